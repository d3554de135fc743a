package dev.acq.ide.completion;

import dev.acq.ide.text.Span;
import java.util.List;

/**
 * A proposal to replace a span by a text.
 *
 * @param detail a few words to show after the label; may be empty
 * @param fields the parts of {@code text} that the user is to type over, in tab order
 */
public record Completion(
    String label, Kind kind, String detail, Span span, String text, List<Span> fields) {
  /** What is proposed. */
  public enum Kind {
    VALUE,
    PARAMETER,
    VARIABLE,
    CONSTANT,
    DOMAIN,
    RELATION,
    CANDIDATE,
    EXAMPLE,
    FUNCTION,
    OPTION,
    FILE,
    KEYWORD,
    TEMPLATE
  }
}
