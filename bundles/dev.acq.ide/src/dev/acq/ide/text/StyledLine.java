package dev.acq.ide.text;

import dev.acq.core.source.Location;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A line of a hover or an explanation, nested {@code indent} levels deep. */
public record StyledLine(int indent, List<Run> runs) {
  /** How a run is set. */
  public enum Style {
    PLAIN,
    HEADING,
    CODE,
    FAINT
  }

  /** Text in one style, which is never markup. A click on it leads to the link. */
  public record Run(String text, Style style, Tone tone, Optional<Location> link) {
    public static Run of(String text, Style style) {
      return new Run(text, style, Tone.PLAIN, Optional.empty());
    }
  }

  public static StyledLine of(int indent, String text, Style style) {
    return new StyledLine(indent, List.of(Run.of(text, style)));
  }

  /** The words alone, without the indentation. */
  public String text() {
    return runs.stream().map(Run::text).collect(Collectors.joining());
  }
}
