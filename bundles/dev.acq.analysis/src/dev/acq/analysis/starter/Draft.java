package dev.acq.analysis.starter;

import dev.acq.core.Names;
import dev.acq.core.problem.Label;
import dev.acq.core.source.InvalidInputException;
import dev.acq.tables.Survey;
import dev.acq.tables.Tables;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.values.ColumnProfile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What a table seems to hold, and the statements that read it so. */
final class Draft {
  private static final String CELLS = "x";
  private static final String LABEL = "ok";

  private final String path;
  private final List<RowList> parts;
  private final Optional<Labels> labels;
  private final Optional<Labels> guess;
  private final List<String> skipped = new ArrayList<>();
  private final List<String> columnNames = new ArrayList<>();
  private final List<Feature> features;
  private final List<Feature> declared;

  Draft(TableSource source, Tables tables) {
    this.path = '"' + source.path() + '"';
    this.parts = RowList.of(source, tables);
    Survey survey = parts.get(0).survey();
    List<ColumnProfile> columns = RowList.merged(parts);
    this.labels = parts.size() == 1 ? Labels.find(columns) : Optional.empty();
    this.guess =
        parts.size() == 1 && labels.isEmpty() && survey.headed()
            ? Labels.guess(columns)
            : Optional.empty();
    List<ColumnProfile> others =
        columns.stream()
            .filter(column -> labels.isEmpty() || !labels.get().column().equals(column))
            .toList();
    boolean oneArray =
        !survey.headed()
            && others.size() > 1
            && columns.subList(0, others.size()).equals(others)
            && others.stream().allMatch(column -> column.type() == ColumnProfile.Type.INTEGER)
            && !Identifying.isIdentifier(others.get(0), true);
    if (oneArray) {
      features = List.of(Feature.array(CELLS, List.of("1.." + others.size()), others));
      columnNames.add(CELLS);
      labels.ifPresent(unused -> columnNames.add(LABEL));
    } else {
      features = Feature.of(describing(others, survey));
      columns.stream()
          .filter(column -> !survey.headed())
          .map(this::nameOf)
          .forEach(columnNames::add);
    }
    if (features.isEmpty()) {
      throw new InvalidInputException(
          source.asked(),
          survey.rows() == 0
              ? "the table has no rows to learn from"
              : "no column of the table has both a name of its own and values");
    }
    // `variables from` sees only the first part.
    Set<List<String>> seen =
        survey.columns().stream()
            .map(column -> List.of(column.name(), column.values().toString()))
            .collect(Collectors.toSet());
    this.declared =
        features.stream()
            .filter(
                feature ->
                    feature.isArray()
                        || !seen.contains(List.of(feature.name(), feature.values().toString())))
            .toList();
  }

  List<Feature> features() {
    return features;
  }

  /** Whether some rows are negative, or may be. */
  boolean isLabelled() {
    return labels.isPresent() || parts.stream().anyMatch(part -> part.label() == Label.NEGATIVE);
  }

  /** The label column as source. */
  Optional<String> label() {
    return labels.map(found -> Names.quoted(nameOf(found.column())));
  }

  /**
   * @param withLabel whether the label column is to be a variable like the others
   */
  List<String> declarations(boolean withLabel) {
    List<String> lines = new ArrayList<>();
    declared.forEach(feature -> lines.add(feature.declaration()));
    if (declared.size() < features.size() || (withLabel && labels.isPresent())) {
      lines.add("variables from " + path + options(parts.get(0), List.of()));
    }
    return lines;
  }

  /** The statements that read the rows with their labels. */
  List<String> examples() {
    if (labels.isEmpty()) {
      return parts.stream().map(this::rows).toList();
    }
    return List.of(labelled(labels.get()));
  }

  /** The statement to use if a column that only might be the label is one. */
  Optional<String> guessedExamples() {
    return guess.map(this::labelled);
  }

  private String labelled(Labels found) {
    List<String> values =
        found.yes().isEmpty()
            ? List.of()
            : List.of(option("yes", found.yes()), option("no", found.no()));
    return "examples from "
        + path
        + " labelled by "
        + Names.quoted(nameOf(found.column()))
        + options(parts.get(0), values);
  }

  /**
   * The statements that read all rows as positive, but for those that a JSON file keeps apart as
   * negative.
   */
  List<String> observations() {
    return parts.stream().filter(part -> part.label() == Label.POSITIVE).map(this::rows).toList();
  }

  private List<ColumnProfile> describing(List<ColumnProfile> columns, Survey survey) {
    Map<String, Long> uses =
        columns.stream().collect(Collectors.groupingBy(ColumnProfile::name, Collectors.counting()));
    List<ColumnProfile> usable =
        columns.stream()
            .filter(
                column ->
                    !column.name().isEmpty()
                        && column.type() != ColumnProfile.Type.EMPTY
                        && uses.getOrDefault(column.name(), 0L) == 1)
            .toList();
    String first = survey.columns().isEmpty() ? "" : survey.columns().get(0).name();
    // `skip` takes whole JSON keys, and the cells of an array identify nothing anyway.
    List<ColumnProfile> kept =
        usable.stream()
            .filter(
                column ->
                    column.name().endsWith("]")
                        || !Identifying.isIdentifier(column, column.name().equals(first)))
            .toList();
    List<ColumnProfile> result = kept.isEmpty() ? usable : kept;
    Set<String> names = result.stream().map(ColumnProfile::name).collect(Collectors.toSet());
    columns.stream()
        .map(ColumnProfile::name)
        .filter(name -> !name.isEmpty() && !names.contains(name))
        .distinct()
        .forEach(skipped::add);
    return result;
  }

  private String nameOf(ColumnProfile column) {
    return !parts.get(0).survey().headed()
            && labels.isPresent()
            && labels.get().column().equals(column)
        ? LABEL
        : column.name();
  }

  private String rows(RowList part) {
    return (part.label() == Label.POSITIVE ? "positive" : "negative")
        + " from "
        + path
        + options(part, List.of());
  }

  private String options(RowList part, List<String> more) {
    List<String> options = new ArrayList<>(more);
    part.key().ifPresent(key -> options.add(option("at", List.of(key))));
    if (!columnNames.isEmpty()) {
      options.add(option("columns", columnNames));
    }
    if (!skipped.isEmpty()) {
      options.add(option("skip", skipped));
    }
    return options.isEmpty() ? "" : " { " + String.join(", ", options) + " }";
  }

  private static String option(String name, List<String> values) {
    String list = values.stream().map(Names::quoted).collect(Collectors.joining(", "));
    return name + " = " + (values.size() == 1 ? list : "[" + list + "]");
  }
}
