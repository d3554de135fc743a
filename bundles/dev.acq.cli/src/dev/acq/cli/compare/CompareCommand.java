package dev.acq.cli.compare;

import dev.acq.analysis.explain.ModelComparison;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.ModelArgument;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.core.source.Location;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The command {@code acq compare}. */
@Command(
    name = "compare",
    description = "Say how the version spaces of two models relate.",
    footer =
        "%nThe first line says what A is to B: equal, subset (A has learned more), superset,"
            + " overlapping or disjoint. The models must share variables, candidates and givens.")
public final class CompareCommand implements Subcommand {
  @Parameters(index = "0", paramLabel = "A", description = "A .acq file.")
  Path first = Path.of("");

  @Parameters(index = "1", paramLabel = "B", description = "Another.")
  Path second = Path.of("");

  @Override
  public ExitStatus run(Terminal terminal) {
    ModelComparison comparison =
        ModelComparison.of(named(first, terminal), named(second, terminal), Cancellation.NEVER);
    terminal.out().println(comparison.kind().word());
    comparison.evidence().forEach(each -> each.text().lines().forEach(terminal.out()::println));
    return comparison.collapsed() ? ExitStatus.FAILED : ExitStatus.FINE;
  }

  private static ModelComparison.Named named(Path typed, Terminal terminal) {
    return new ModelComparison.Named(
        Location.shown(terminal.resolve(typed), terminal.folder()),
        ModelArgument.ground(typed, terminal));
  }
}
