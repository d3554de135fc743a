package dev.acq.language.bridge;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Sources;
import java.nio.file.Path;
import java.util.List;

/**
 * Finds the mistakes in a model. The grounder provides it, as a {@link java.util.ServiceLoader}.
 */
@FunctionalInterface
public interface Checker {
  /** The errors and warnings of a model, its imports and its tables. */
  List<Diagnostic> check(Path model, Sources sources, Cancellation cancellation);
}
