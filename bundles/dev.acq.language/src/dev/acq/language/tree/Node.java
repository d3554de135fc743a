package dev.acq.language.tree;

import dev.acq.core.source.Lines;
import java.nio.file.Path;
import java.util.Objects;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;
import org.jspecify.annotations.Nullable;

/** The base of the generated syntax classes. It keeps the place that the quick parser gives it. */
public abstract class Node extends MinimalEObjectImpl.Container {
  /** The text that a tree was parsed from. */
  public record Origin(Path file, String text, Lines lines) {}

  private @Nullable Origin origin;
  private int start;
  private int end;

  public void place(Origin origin, int start, int end) {
    this.origin = origin;
    this.start = start;
    this.end = end;
  }

  public Origin origin() {
    return Objects.requireNonNull(origin, "not a node of a SourceFile");
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }
}
