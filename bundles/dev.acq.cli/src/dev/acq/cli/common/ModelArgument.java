package dev.acq.cli.common;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Analyzer;
import dev.acq.core.Cancellation;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.grounder.GroundModel;
import dev.acq.tables.options.TableSource;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Parameters;

/**
 * A command's first parameter, as a picocli mixin. An invalid model ends the command with its
 * errors.
 */
public final class ModelArgument {
  private static final int CONFLICTS_SHOWN = 10;

  @Parameters(index = "0", paramLabel = "MODEL", description = "A .acq file.")
  Path typed = Path.of("");

  public Path file(Terminal terminal) {
    return terminal.resolve(typed);
  }

  /** The file as messages name it. */
  public String shown(Terminal terminal) {
    return Location.shown(file(terminal), terminal.folder());
  }

  /** Validates and grounds it, and reports its warnings. */
  public GroundModel ground(Terminal terminal) {
    return ground(typed, terminal);
  }

  /** The same for any other model that a command takes. */
  public static GroundModel ground(Path typed, Terminal terminal) {
    return ground(typed, List.of(), terminal);
  }

  private static GroundModel ground(Path typed, List<TableSource> cases, Terminal terminal) {
    terminal.working("Reading " + typed.getFileName());
    GroundModel model =
        Analyzer.learnable(
            new Analyzer(terminal.resolve(typed)).ground(Sources.DISK, cases, Cancellation.NEVER));
    terminal.report(model.diagnostics());
    terminal.working("Learning");
    return model;
  }

  /** Learns it at its own level. It may turn out collapsed or unsatisfiable. */
  public Analysis analyze(Terminal terminal) {
    return new Analyzer(file(terminal)).learn(ground(terminal), Cancellation.NEVER);
  }

  /**
   * As {@link #analyze}, but a collapsed or unsatisfiable model ends the command with its errors.
   */
  public Analysis analyzeConsistent(Terminal terminal) {
    return requireConsistent(analyze(terminal), terminal);
  }

  /** The same for a command that will read these tables of cases. */
  public Analysis analyzeConsistent(Terminal terminal, List<TableSource> cases) {
    return requireConsistent(analyze(terminal, cases), terminal);
  }

  /** As {@link #analyze(Terminal)}, for a command that will read these tables. */
  public Analysis analyze(Terminal terminal, List<TableSource> cases) {
    GroundModel model = ground(typed, cases, terminal);
    return new Analyzer(model.file()).learn(model, Cancellation.NEVER);
  }

  /** Only the first few conflicts, so that what to do about them stays in view. */
  public static void reportInconsistencies(Analysis analysis, Terminal terminal) {
    terminal.report(analysis.inconsistencies(CONFLICTS_SHOWN, Cancellation.NEVER));
  }

  /** Ends the command with the model's errors if it is collapsed or unsatisfiable. */
  public Analysis requireConsistent(Analysis analysis, Terminal terminal) {
    if (analysis.learned().state().isBroken()) {
      reportInconsistencies(analysis, terminal);
      throw new CommandException(
          ExitStatus.FAILED,
          "the model is "
              + analysis.learned().state().word()
              + "; 'acq explain "
              + shown(terminal)
              + "' says how to mend it");
    }
    return analysis;
  }
}
