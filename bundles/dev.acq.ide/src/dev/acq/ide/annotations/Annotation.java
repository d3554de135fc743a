package dev.acq.ide.annotations;

import dev.acq.ide.text.Tone;

/**
 * A line of text that is drawn in the editor but is no part of the file.
 *
 * @param offset for {@link Placement#ABOVE} the statement's start, where several annotations are
 *     one line each, in order; for {@link Placement#BESIDE} the end of a line
 */
public record Annotation(int offset, Placement placement, String text, Tone tone) {
  /** Where an annotation is drawn. */
  public enum Placement {
    ABOVE,
    BESIDE
  }
}
