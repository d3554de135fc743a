package dev.acq.cli.explain;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.explain.Explainer;
import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.InferenceOptions;
import dev.acq.cli.common.ModelArgument;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Example;
import dev.acq.grounder.GroundModel;
import dev.acq.language.Spelling;
import dev.acq.learner.Learned;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code acq explain}. */
@Command(
    name = "explain",
    description =
        "Say why a candidate has its status, or why a model collapsed and how to mend it.")
public final class ExplainCommand implements Subcommand {
  @Mixin ModelArgument argument = new ModelArgument();

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "CONSTRAINT",
      description =
          "A candidate or a rule: its name, its sentence, or an expression such as 'x < y'.")
  @Nullable String constraint;

  @Option(names = "--example", paramLabel = "NAME", description = "Say what one example teaches.")
  @Nullable String example;

  @Option(names = "--all", description = "List every example, conflict and near miss.")
  boolean all;

  @Mixin InferenceOptions inference = new InferenceOptions();

  @Override
  public ExitStatus run(Terminal terminal) {
    GroundModel model = argument.ground(terminal);
    Optional<Candidate> candidate =
        Optional.ofNullable(constraint)
            .filter(text -> model.general().isEmpty())
            .map(model::candidate);
    List<Integer> examples = example == null ? List.of() : examplesCalled(example, model);
    Analysis analysis = inference.analyze(model);
    Learned learned = analysis.learned();
    Explainer explainer = analysis.explainer();
    terminal.working("Explaining");
    candidate.ifPresent(
        each ->
            Overview.print(explainer.candidate(each.id(), Cancellation.NEVER), "", terminal.out()));
    if (constraint != null && model.general().isPresent()) {
      new RuleExplanation(analysis, terminal.out()).write(constraint);
    }
    for (int position : examples) {
      Overview.print(explainer.example(position, Cancellation.NEVER), "", terminal.out());
    }
    if (constraint == null && examples.isEmpty()) {
      new Overview(analysis, argument.shown(terminal), terminal.out(), all).write();
    }
    return learned.state().isBroken() ? ExitStatus.FAILED : ExitStatus.FINE;
  }

  private static List<Integer> examplesCalled(String name, GroundModel model) {
    List<String> names = model.problem().examples().stream().map(Example::name).toList();
    if (!names.contains(name)) {
      throw new CommandException(
          "no example is called "
              + Spelling.code(name)
              + Spelling.didYouMean(Spelling.nearest(name, names)));
    }
    return IntStream.range(0, names.size()).filter(i -> names.get(i).equals(name)).boxed().toList();
  }
}
