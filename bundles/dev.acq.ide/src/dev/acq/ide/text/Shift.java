package dev.acq.ide.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;

/**
 * Follows places from an earlier text into a later one. Lines that occur once in each anchor the
 * comparison, and between anchors the texts are matched from both ends.
 */
public final class Shift {
  /** A run of characters that both texts have. */
  private record Match(int from, int to, int length) {}

  private final String earlier;
  private final String later;
  private final NavigableMap<Integer, Match> matches = new TreeMap<>();

  public Shift(String earlier, String later) {
    this.earlier = earlier;
    this.later = later;
    if (earlier.equals(later)) {
      add(0, 0, earlier.length());
    } else {
      align(new Span(0, earlier.length()), new Span(0, later.length()), 0);
    }
  }

  /** Where the character at an offset is now; empty if it was deleted or replaced. */
  public OptionalInt follow(int offset) {
    Map.Entry<Integer, Match> entry = matches.floorEntry(offset);
    if (entry == null || offset >= entry.getKey() + entry.getValue().length()) {
      return OptionalInt.empty();
    }
    return OptionalInt.of(entry.getValue().to() + offset - entry.getKey());
  }

  /** Where a span is now, if both its ends are still there. */
  public Optional<Span> follow(Span span) {
    OptionalInt start = follow(span.offset());
    OptionalInt last = follow(Math.max(span.offset(), span.end() - 1));
    if (start.isEmpty() || last.isEmpty() || last.getAsInt() < start.getAsInt()) {
      return Optional.empty();
    }
    return Optional.of(
        Span.between(start.getAsInt(), last.getAsInt() + Math.min(1, span.length())));
  }

  private void align(Span from, Span to, int depth) {
    int shorter = Math.min(from.length(), to.length());
    int head = commonHead(from, to, shorter);
    if (head == from.length() && head == to.length()) {
      add(from.offset(), to.offset(), head);
      return;
    }
    // Whole lines first: a new line often starts like the one that it pushes down.
    int headLines =
        Math.max(0, earlier.lastIndexOf('\n', from.offset() + head - 1) + 1 - from.offset());
    add(from.offset(), to.offset(), headLines);
    Span restFrom = Span.between(from.offset() + headLines, from.end());
    Span restTo = Span.between(to.offset() + headLines, to.end());
    if (depth < 2 && anchor(restFrom, restTo, depth)) {
      return;
    }
    int tail = commonTail(from, to, shorter - headLines);
    int rest = Math.min(head, shorter - tail) - headLines;
    add(restFrom.offset(), restTo.offset(), rest);
    add(from.end() - tail, to.end() - tail, tail);
  }

  private boolean anchor(Span from, Span to, int depth) {
    Map<String, Integer> inLater = uniqueLines(later, to);
    List<Match> anchors = new ArrayList<>();
    uniqueLines(earlier, from)
        .forEach(
            (line, offset) -> {
              int other = inLater.getOrDefault(line, -1);
              if (other >= 0) {
                anchors.add(new Match(offset, other, line.length()));
              }
            });
    int fromAt = from.offset();
    int toAt = to.offset();
    for (Match anchor : anchors) {
      add(anchor.from(), anchor.to(), anchor.length());
      // A line that moved is followed, but bounds no stretch.
      if (anchor.to() >= toAt) {
        align(Span.between(fromAt, anchor.from()), Span.between(toAt, anchor.to()), depth + 1);
        fromAt = anchor.from() + anchor.length();
        toAt = anchor.to() + anchor.length();
      }
    }
    if (!anchors.isEmpty()) {
      align(Span.between(fromAt, from.end()), Span.between(toAt, to.end()), depth + 1);
    }
    return !anchors.isEmpty();
  }

  /** The lines of a span that occur once, without their padding, with their offsets, in order. */
  private static Map<String, Integer> uniqueLines(String text, Span span) {
    Map<String, Integer> lines = new LinkedHashMap<>();
    for (int start = span.offset(); start < span.end(); ) {
      int lineEnd = text.indexOf('\n', start);
      int end = lineEnd < 0 ? span.end() : Math.min(span.end(), lineEnd + 1);
      String line = text.substring(start, end).stripLeading();
      if (!line.isEmpty()) {
        lines.merge(line.stripTrailing(), end - line.length(), (first, second) -> -1);
      }
      start = end;
    }
    lines.values().removeIf(offset -> offset < 0);
    return lines;
  }

  private int commonHead(Span from, Span to, int limit) {
    int length = 0;
    while (length < limit
        && earlier.charAt(from.offset() + length) == later.charAt(to.offset() + length)) {
      length++;
    }
    return length;
  }

  private int commonTail(Span from, Span to, int limit) {
    int length = 0;
    while (length < limit
        && earlier.charAt(from.end() - 1 - length) == later.charAt(to.end() - 1 - length)) {
      length++;
    }
    return length;
  }

  private void add(int from, int to, int length) {
    if (length > 0) {
      matches.putIfAbsent(from, new Match(from, to, length));
    }
  }
}
