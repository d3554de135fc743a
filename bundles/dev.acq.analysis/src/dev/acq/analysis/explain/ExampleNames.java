package dev.acq.analysis.explain;

import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.source.Location;
import dev.acq.grounder.GroundModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Refers to examples by position. One that has no name is told by its label and its line. */
final class ExampleNames {
  private static final Pattern ROW_NAME = Pattern.compile("(.+):(\\d+)");

  private final GroundModel model;

  ExampleNames(GroundModel model) {
    this.model = model;
  }

  /** As {@code late}, or {@code the negative at line 7}. */
  Sentence of(int position) {
    return of(List.of(position), 1);
  }

  /** In a long list, rows of one table name it once: {@code log.csv:3, 8, 15}. */
  Sentence of(List<Integer> positions, int limit) {
    if (positions.stream().allMatch(this::isUnnamed)
        && positions.stream().map(each -> place(each).file()).distinct().count() == 1) {
      return atLines(positions, limit);
    }
    List<Object> names = new ArrayList<>();
    boolean isLong = Math.min(positions.size(), limit) > Words.FEW;
    String table = "";
    for (int position : positions) {
      String name = example(position).name();
      Matcher row = ROW_NAME.matcher(name);
      boolean isRow = isLong && row.matches();
      String shown = isRow && row.group(1).equals(table) ? row.group(2) : name;
      names.add(isUnnamed(position) ? of(position) : Span.name(shown, place(position)));
      table = isRow ? row.group(1) : "";
    }
    return Words.list(names, name -> name, "and", limit);
  }

  /** As {@code negative late}, or {@code the negative at line 7}. */
  Sentence labelled(int position) {
    return labelled(List.of(position));
  }

  /** All of some examples that share a label, as {@code positives up and down}. */
  Sentence labelled(List<Integer> positions) {
    Sentence names = of(positions, positions.size());
    return positions.stream().anyMatch(this::isUnnamed)
        ? names
        : Sentence.of(label(positions.get(0)), Words.agree(positions, " ", "s "), names);
  }

  private Sentence atLines(List<Integer> positions, int limit) {
    int first = positions.get(0);
    String noun = "example";
    if (positions.stream().map(this::label).distinct().count() == 1) {
      noun = example(first).label() == Label.UNLABELLED ? "unlabelled example" : label(first);
    }
    Function<Integer, Object> line =
        each ->
            Span.name(
                (each == first ? Words.agree(positions, "line ", "lines ") : "")
                    + place(each).line(),
                place(each));
    return Sentence.of(
        "the " + noun + Words.agree(positions, " at ", "s at "),
        Words.list(positions, line, "and", limit),
        place(first).file().equals(model.file()) ? "" : " of " + place(first).file().getFileName());
  }

  private boolean isUnnamed(int position) {
    return example(position).name().equals("line " + place(position).line());
  }

  private String label(int position) {
    return example(position).label().name().toLowerCase(Locale.ROOT);
  }

  private Example example(int position) {
    return model.problem().examples().get(position);
  }

  private Location place(int position) {
    return model.trace().example(position);
  }
}
