package dev.acq.grounder;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Sources;
import dev.acq.grounder.examples.KnownValues;
import dev.acq.grounder.examples.TableReader;
import dev.acq.language.parsing.SourceFile;
import dev.acq.tables.options.TableSource;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Validates and grounds models; it never learns. Keep one for each model file: a run reuses the
 * syntax of unchanged statements, the values of unchanged examples and tables and, if only
 * examples, expectations or settings changed, the very same vocabulary, candidates, givens and
 * rules. The result is what a first run would give. Thread-safe.
 */
public final class Grounder {
  /** What one run leaves for the next. */
  record Memory(
      List<SourceFile> files,
      Optional<GroundLibrary> library,
      TableReader.Memory tables,
      KnownValues values) {}

  private volatile Memory memory =
      new Memory(List.of(), Optional.empty(), new TableReader.Memory(), KnownValues.NONE);

  /**
   * Whatever is wrong with the input ends up in the diagnostics.
   *
   * @throws CancellationException if it is cancelled
   */
  public Grounding ground(Path file, Sources sources, Cancellation cancellation) {
    return ground(file, sources, List.of(), cancellation);
  }

  /**
   * The same for a command that will classify or fill in these tables, whose numbers then join the
   * domains that {@code variables from} infers.
   */
  public Grounding ground(
      Path file, Sources sources, List<TableSource> cases, Cancellation cancellation) {
    GroundingRun run = new GroundingRun(file, sources, cases, memory, cancellation);
    Grounding grounding = run.ground();
    memory = run.memory();
    return grounding;
  }
}
