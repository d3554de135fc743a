package dev.acq.cli.predict;

import dev.acq.analysis.Analysis;
import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.ModelArgument;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.predictor.conjectures.Conjecture;
import dev.acq.predictor.conjectures.ConjectureList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code acq conjectures}. */
@Command(
    name = "conjectures",
    description = "List the implications that the positive examples suggest.")
public final class ConjecturesCommand implements Subcommand {
  @Mixin ModelArgument argument = new ModelArgument();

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
    Vocabulary vocabulary = analysis.vocabulary();
    OptionalInt wanted =
        about == null ? OptionalInt.empty() : OptionalInt.of(Options.variable(vocabulary, about));
    ConjectureList all = analysis.predictions().conjectures(Cancellation.NEVER);
    List<Conjecture> shown = choose(all, wanted);
    ConjectureReport report = new ConjectureReport(vocabulary, all, shown);
    if (json) {
      report.printJson(terminal.out());
    } else {
      report.printText(terminal.out(), analysis.predictions().program().examples().size());
    }
    return ExitStatus.FINE;
  }

  private List<Conjecture> choose(ConjectureList all, OptionalInt wanted) {
    Map<Integer, Integer> taken = new HashMap<>();
    List<Conjecture> chosen = new ArrayList<>();
    for (Conjecture each : exact ? all.exact() : all.conjectures()) {
      boolean fits =
          wanted.isEmpty()
              || each.conclusion().stream()
                  .anyMatch(condition -> condition.variable() == wanted.getAsInt());
      if (fits && taken.merge(each.subject(), 1, Integer::sum) <= top) {
        chosen.add(each);
      }
    }
    return chosen;
  }
}
