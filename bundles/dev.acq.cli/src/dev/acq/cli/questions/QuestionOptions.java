package dev.acq.cli.questions;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Analyzer;
import dev.acq.analysis.questions.Questions;
import dev.acq.cli.common.ModelArgument;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Inference;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.general.General;
import dev.acq.learner.Learner;
import dev.acq.learner.questions.Request;
import dev.acq.learner.questions.Suggestion;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code suggest} and {@code ask} both take, as a picocli mixin. */
final class QuestionOptions {
  @Mixin ModelArgument model = new ModelArgument();

  @Option(
      names = "--for",
      paramLabel = "CONSTRAINT",
      description = "Test this candidate, given by its name or as an expression.")
  @Nullable String aim;

  @Option(
      names = "--partial",
      description = "Allow questions that leave variables out. Far fewer are needed.")
  boolean partial;

  Path file(Terminal terminal) {
    return model.file(terminal);
  }

  /**
   * Learns the model at entailment, unless that would ground all built-in candidates. One that is
   * invalid, collapsed or unsatisfiable ends the command.
   */
  Analysis load(Terminal terminal) {
    GroundModel ground = model.ground(terminal);
    boolean hasBuiltIns = ground.general().filter(General::hasBuiltIns).isPresent();
    Analysis analysis =
        new Analyzer(file(terminal))
            .learn(
                ground,
                hasBuiltIns ? Inference.BACKBONE : Inference.ENTAILMENT,
                Learner.DEFAULT_BUDGET,
                Cancellation.NEVER);
    return model.requireConsistent(analysis, terminal);
  }

  /** Why there is no question, with the option that may help. */
  static String whyNone(Questions questions, Suggestion.None reason, Request request) {
    boolean partialMayHelp = reason == Suggestion.None.BUDGET && !request.partial();
    return questions.whyNone(reason, request)
        + (partialMayHelp ? " 'acq ask --partial' may settle them." : "");
  }

  Request request(GroundModel ground) {
    Request any = partial ? Request.PARTIAL : Request.COMPLETE;
    return aim == null ? any : any.aimedAt(List.of(ground.candidate(aim).id()));
  }
}
