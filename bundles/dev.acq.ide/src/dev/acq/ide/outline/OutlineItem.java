package dev.acq.ide.outline;

import dev.acq.ide.text.Span;
import java.util.List;

/**
 * A statement, or a group of them.
 *
 * @param detail a few words to show after the label; may be empty
 * @param selection the part of {@code span} to select on a click
 */
public record OutlineItem(
    String label, String detail, Kind kind, Span span, Span selection, List<OutlineItem> children) {
  /** What an item stands for. */
  public enum Kind {
    IMPORT,
    CONSTANT,
    DOMAIN,
    VARIABLE,
    RELATION,
    GIVEN,
    LIBRARY,
    CANDIDATE,
    RULE,
    POSITIVE,
    NEGATIVE,
    UNLABELLED,
    TABLE,
    EXPECTATION,
    PREDICTION,
    SETTING,
    /** A long run of examples. */
    GROUP
  }
}
