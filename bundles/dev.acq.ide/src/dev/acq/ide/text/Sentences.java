package dev.acq.ide.text;

import dev.acq.analysis.explain.Explanation;
import dev.acq.analysis.explain.Sentence;
import dev.acq.core.Numerals;
import dev.acq.core.source.Location;
import dev.acq.ide.text.StyledLine.Run;
import dev.acq.ide.text.StyledLine.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sets explanations as styled lines, and words numbers. */
public final class Sentences {
  private static final Pattern CODE = Pattern.compile("`([^`]+)`");

  private static final Pattern LINE_BREAK = Pattern.compile("\\s*\\R\\s*");

  private Sentences() {}

  /** A diagnostic's message, with what it has in backticks set as code. */
  public static StyledLine ofMessage(String message) {
    List<Run> runs = new ArrayList<>();
    int copied = 0;
    for (Matcher code = CODE.matcher(message); code.find(); copied = code.end()) {
      runs.add(Run.of(message.substring(copied, code.start()), Style.PLAIN));
      runs.add(Run.of(code.group(1), Style.CODE));
    }
    runs.add(Run.of(message.substring(copied), Style.PLAIN));
    return new StyledLine(0, runs.stream().filter(run -> !run.text().isEmpty()).toList());
  }

  /** The same for a place without styles: with quotation marks in place of backticks. */
  public static String plain(String message) {
    return CODE.matcher(message).replaceAll("‘$1’");
  }

  public static List<StyledLine> lines(Explanation explanation) {
    List<StyledLine> lines = new ArrayList<>(List.of(line(0, explanation.headline())));
    explanation.reasons().forEach(reason -> lines.add(line(1, reason)));
    return lines;
  }

  public static StyledLine line(int indent, Sentence sentence) {
    return new StyledLine(
        indent,
        sentence.spans().stream()
            .map(s -> new Run(s.text(), s.code() ? Style.CODE : Style.PLAIN, Tone.PLAIN, s.link()))
            .toList());
  }

  /** An item of a list: a name that leads to its place, then a text. */
  public static StyledLine about(String name, Location place, String text) {
    return new StyledLine(
        1,
        List.of(
            new Run(name, Style.CODE, Tone.PLAIN, Optional.of(place)),
            Run.of(": " + text, Style.PLAIN)));
  }

  /** The last item of a list that leaves some out; no line if it leaves none out. */
  public static List<StyledLine> more(int left) {
    return left > 0 ? List.of(StyledLine.of(1, Numerals.andMore(left), Style.FAINT)) : List.of();
  }

  /** An example's name without the folders of its file. */
  public static String withoutFolders(String name) {
    return name.replaceFirst("^.*[/\\\\]", "");
  }

  /** On one line, and cut off at {@code limit} characters. */
  public static String shortened(String text, int limit) {
    if (text.codePointCount(0, text.length()) <= limit) {
      return LINE_BREAK.matcher(text).replaceAll(" ");
    }
    return shortened(text.substring(0, text.offsetByCodePoints(0, limit)), limit) + "…";
  }
}
