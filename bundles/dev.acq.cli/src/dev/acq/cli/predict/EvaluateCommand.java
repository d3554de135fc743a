package dev.acq.cli.predict;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.predict.Predictions;
import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.ModelArgument;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.Diagnostic;
import dev.acq.language.Spelling;
import dev.acq.predictor.evaluation.CrossValidation;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code acq evaluate}. */
@Command(
    name = "evaluate",
    description = "Measure prediction on positive examples that it has not seen.")
public final class EvaluateCommand implements Subcommand {
  private static final int DEFAULT_FOLDS = 10;

  @Mixin ModelArgument argument = new ModelArgument();

  @Option(
      names = "--column",
      paramLabel = "NAME",
      description = "The variable to predict. Default: the last that conjectures are about.")
  @Nullable String column;

  @Option(
      names = "--folds",
      paramLabel = "K",
      description = "Predict each K-th part of the examples from the rest. Default: 10.")
  @Nullable Integer folds;

  @Option(
      names = "--missing",
      paramLabel = "PERCENT",
      description = "Hide this share of the other cells in each example that is predicted.")
  double missing;

  @Override
  public ExitStatus run(Terminal terminal) {
    double hidden = Options.share("--missing", missing);
    if (folds != null && folds < 2) {
      throw new CommandException("--folds takes a number from 2 up");
    }
    Analysis analysis = argument.analyzeConsistent(terminal);
    Predictions predictions = analysis.predictions();
    Vocabulary vocabulary = analysis.vocabulary();
    int variable = column == null ? lastSubject(analysis) : Options.variable(vocabulary, column);
    int known = predictions.examplesWith(variable);
    int parts = folds == null ? Math.max(2, Math.min(DEFAULT_FOLDS, known)) : folds;
    String name = Spelling.code(vocabulary.variable(variable).name());
    if (known < parts) {
      throw new CommandException(
          parts
              + " folds need as many positive examples with a value for "
              + name
              + ", and there "
              + Numerals.agreeing(known, "is ", "are ")
              + known);
    }
    Options.noteIfNothingIsMined(analysis, terminal);
    if (predictions.hasConjectures() && !predictions.isAbout(variable)) {
      terminal.report(
          List.of(
              Diagnostic.note(
                  analysis.model().conjectures().orElseThrow().location(),
                  "`about` leaves out " + name + ", so no conjecture predicts it")));
    }
    CrossValidation validation = new CrossValidation(variable, parts, hidden);
    new EvaluationReport(
            vocabulary,
            validation,
            predictions.evaluate(validation, terminal::working, Cancellation.NEVER),
            terminal.out())
        .print();
    return ExitStatus.FINE;
  }

  private static int lastSubject(Analysis analysis) {
    int size = analysis.vocabulary().size();
    if (size == 0) {
      throw new CommandException("the model has no variable to predict");
    }
    return IntStream.range(0, size).filter(analysis.predictions()::isAbout).max().orElse(size - 1);
  }
}
