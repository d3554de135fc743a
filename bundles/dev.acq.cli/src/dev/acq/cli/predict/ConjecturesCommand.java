package dev.acq.cli.predict;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.predict.FoundRule;
import dev.acq.analysis.predict.Predictions;
import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.ModelArgument;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.predictor.ConjectureLister;
import java.io.IOException;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code acq conjectures}. */
@Command(
    name = "conjectures",
    description = "List the rules and implications that the positive examples suggest.")
public final class ConjecturesCommand implements Subcommand {
  private static final int MOST_OUTSTANDING = 20;

  @Mixin ModelArgument argument = new ModelArgument();

  @Option(
      names = "--all",
      description = "Every conjecture with its weight, in place of the short list.")
  boolean all;

  @Option(
      names = "--about",
      paramLabel = "VARIABLE",
      description = "Only those that conclude something about this variable.")
  @Nullable String about;

  @Option(names = "--exact", description = "Only those that no example breaks.")
  boolean exact;

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "Only the N heaviest about each variable.")
  int top = Integer.MAX_VALUE;

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    if (top < 1) {
      throw new CommandException("--top takes a number from 1 up");
    }
    Analysis analysis = argument.analyzeConsistent(terminal);
    if (!analysis.predictions().hasConjectures()) {
      throw new CommandException(
          argument.shown(terminal)
              + " asks for no conjectures; add the line `conjectures { }` to it");
    }
    Options.noteIfNothingIsMined(analysis, terminal);
    Predictions predictions = analysis.predictions();
    int subject = about == null ? -1 : Options.variable(analysis.vocabulary(), about);
    IntPredicate wanted = variable -> subject < 0 || variable == subject;
    terminal.working("Finding the table's rules");
    List<FoundRule> rules =
        predictions.rules(Cancellation.NEVER).stream()
            .filter(rule -> rule.variables().stream().anyMatch(wanted::test))
            .filter(rule -> !exact || rule.exceptions().isEmpty())
            .toList();
    ConjectureLister lister = predictions.lister(terminal::working, Cancellation.NEVER);
    ConjectureReport report =
        new ConjectureReport(analysis.vocabulary(), predictions.exampleCount(), rules);
    if (json) {
      report.printJson(terminal.data(), lister.list(wanted, exact, top));
    } else if (all || exact || about != null || top < Integer.MAX_VALUE) {
      report.printAll(terminal.out(), lister.list(wanted, exact, top));
    } else {
      report.printShort(terminal.out(), () -> lister.outstanding(MOST_OUTSTANDING));
    }
    return ExitStatus.FINE;
  }
}
