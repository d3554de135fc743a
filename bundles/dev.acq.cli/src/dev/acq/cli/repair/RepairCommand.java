package dev.acq.cli.repair;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.explain.ExplainedRepair;
import dev.acq.analysis.explain.Sentence;
import dev.acq.analysis.repair.Repairer;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.ModelArgument;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.source.Location;
import dev.acq.learner.repair.Repair;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The command {@code acq repair}. */
@Command(
    name = "repair",
    description = "Mend a collapsed model by relabelling or ignoring the fewest examples.",
    footer = "%nIt changes no table. 'acq explain MODEL' shows the repair without making it.")
public final class RepairCommand implements Subcommand {
  @Mixin ModelArgument argument = new ModelArgument();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Analysis analysis = argument.analyze(terminal);
    terminal.working("Repairing");
    Optional<ExplainedRepair> found = analysis.explainer().repair(Cancellation.NEVER);
    PrintWriter out = terminal.out();
    if (found.isEmpty()) {
      argument.requireConsistent(analysis, terminal);
      out.println("The model has no conflict, and is left as it is.");
      return ExitStatus.FINE;
    }
    Repair repair = found.get().repair();
    Repairer.Repaired repaired = Repairer.repair(analysis, repair, Cancellation.NEVER);
    out.println(
        "Changed "
            + Numerals.count(repair.steps().size(), "example")
            + " in "
            + Numerals.some(
                repaired.files(),
                Integer.MAX_VALUE,
                file -> Location.shown(file, terminal.folder()))
            + ", which removes "
            + Numerals.count(analysis.learned().space().conflicts().size(), "conflict")
            + (repair.fewest() ? "." : ". The budget ran out, so fewer may do."));
    repaired.changes().forEach(change -> out.println("  " + change));
    out.println("A repair trusts the library. If you trust an example more, undo its change.");
    out.println();
    repaired.after().explainer().summary(Cancellation.NEVER).sentences().stream()
        .map(Sentence::text)
        .forEach(out::println);
    out.flush();
    argument.requireConsistent(repaired.after(), terminal);
    return ExitStatus.FINE;
  }
}
