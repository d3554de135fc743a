package dev.acq.analysis.starter;

import dev.acq.core.Numerals;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.tables.Survey;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.text.Texts;
import dev.acq.tables.values.ColumnProfile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells the user what a draft has guessed. */
final class Remarks {
  private static final int MOST_LISTED = 8;

  private final Draft draft;
  private final Survey survey;

  Remarks(Draft draft) {
    this.draft = draft;
    this.survey = draft.parts().get(0).survey();
  }

  /**
   * @param table the examples with their labels
   */
  List<String> about(Problem table) {
    List<String> lines = new ArrayList<>(List.of(layout(), types()));
    if (!draft.selection().reasons().isEmpty()) {
      lines.add(
          "Skipped: "
              + Numerals.some(
                  List.copyOf(draft.selection().reasons().entrySet()),
                  MOST_LISTED,
                  each ->
                      (each.getKey().isEmpty() ? "a column" : Texts.shown(each.getKey()))
                          + " ("
                          + each.getValue()
                          + ")")
              + ".");
    }
    if (!draft.exact().isEmpty()) {
      lines.add(
          "Letter case counts in "
              + listed(draft.exact())
              + ", since rows that differ only by case have different labels.");
    }
    lines.add(label(table));
    return lines;
  }

  private String layout() {
    TableOptions layout = survey.table().layout();
    StringBuilder line = new StringBuilder("Read ");
    line.append(
        Numerals.count(draft.parts().stream().mapToInt(part -> part.survey().rows()).sum(), "row"));
    layout
        .single(TableOption.SHEET)
        .ifPresent(sheet -> line.append(" of the sheet ").append(Texts.shown(sheet)));
    List<String> keys = draft.parts().stream().flatMap(part -> part.key().stream()).toList();
    if (!keys.isEmpty()) {
      line.append(" under ").append(listed(keys));
    }
    if (survey.table().width() > 1) {
      layout
          .single(TableOption.SEPARATOR)
          .ifPresent(
              separator ->
                  line.append(", with ").append(plural(separator)).append(" between the cells"));
    }
    List<String> header =
        layout.list(TableOption.HEADER).stream()
            .sorted(Comparator.comparingInt(Integer::parseInt))
            .toList();
    line.append('.');
    if (!survey.headed()) {
      line.append(" There is no header: the first row is taken as data.");
    } else if (!header.isEmpty()) {
      line.append(" The header is ")
          .append(Numerals.agreeing(header.size(), "row ", "rows "))
          .append(String.join(" and ", header))
          .append('.');
    }
    if (!survey.otherSheets().isEmpty()) {
      line.append(" Not read: ")
          .append(Numerals.agreeing(survey.otherSheets().size(), "the sheet ", "the sheets "))
          .append(listed(survey.otherSheets()))
          .append('.');
    }
    return line.toString();
  }

  private String types() {
    Map<ColumnProfile.Type, List<String>> names = new EnumMap<>(ColumnProfile.Type.class);
    for (Feature feature : draft.features()) {
      String axes = feature.isArray() ? "[" + String.join(", ", feature.axes()) + "]" : "";
      names.computeIfAbsent(feature.type(), unused -> new ArrayList<>()).add(feature.name() + axes);
    }
    List<String> sentences = new ArrayList<>();
    names.forEach((type, some) -> sentences.add(plural(type) + ": " + listed(some) + "."));
    return String.join(" ", sentences);
  }

  private String label(Problem table) {
    if (!draft.isLabelled()) {
      return "There is no label, so every row counts as allowed."
          + draft
              .guess()
              .map(guess -> " If " + shown(guess) + " says which rows are, name it as the label.")
              .orElse("");
    }
    Optional<Labels> labels = draft.labels();
    int unlabelled = table.count(Label.UNLABELLED);
    return labels.map(found -> "The label is " + shown(found)).orElse("The lists give the labels")
        + ": "
        + Numerals.count(table.count(Label.POSITIVE), "positive row")
        + values(labels, true)
        + (unlabelled > 0 ? ", " : " and ")
        + Numerals.number(table.count(Label.NEGATIVE))
        + " negative"
        + values(labels, false)
        + (unlabelled > 0 ? " and " + Numerals.number(unlabelled) + " unlabelled." : ".");
  }

  private String shown(Labels labels) {
    return survey.headed()
        ? Texts.shown(labels.column().name())
        : "column " + (survey.columns().indexOf(labels.column()) + 1);
  }

  private static String values(Optional<Labels> labels, boolean truth) {
    return labels
        .map(found -> found.meaning(truth))
        .filter(values -> !values.isEmpty())
        .map(values -> " (" + listed(values) + ")")
        .orElse("");
  }

  private static String listed(List<String> names) {
    return Numerals.some(names, MOST_LISTED, Texts::shown);
  }

  private static String plural(String separator) {
    return switch (separator) {
      case "," -> "commas";
      case ";" -> "semicolons";
      case "tab", "space" -> separator + "s";
      default -> Texts.shown(separator);
    };
  }

  private static String plural(ColumnProfile.Type type) {
    return switch (type) {
      case EMPTY -> "Empty";
      case TRUTH -> "Truth values";
      case INTEGER -> "Whole numbers";
      case DECIMAL -> "Decimals";
      case LARGE -> "Long numbers";
      case DATE -> "Dates";
      case TIME -> "Times";
      case DATE_TIME -> "Dates with times";
      case SYMBOL -> "Symbols";
    };
  }
}
