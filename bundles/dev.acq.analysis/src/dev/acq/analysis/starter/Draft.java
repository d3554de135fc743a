package dev.acq.analysis.starter;

import dev.acq.core.Names;
import dev.acq.core.problem.Label;
import dev.acq.tables.Survey;
import dev.acq.tables.Tables;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.text.Spellings;
import dev.acq.tables.text.Texts;
import dev.acq.tables.values.ColumnProfile;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What a table seems to hold, and the statements that read it so. */
final class Draft {
  private static final String CELLS = "x";
  private static final String LABEL = "ok";

  private final TableSource source;
  private final List<RowList> parts;
  private final Survey survey;
  private final Optional<Labels> labels;
  private final Optional<Labels> guess;
  private final Selection selection;
  private final List<String> columnNames = new ArrayList<>();
  private final List<Feature> features;
  private final List<Feature> declared;
  private final List<String> exact;

  /**
   * @param label the column of the labels, if the user has named it, or {@link Starter#NO_LABEL}
   */
  Draft(TableSource source, Optional<String> label, Tables tables) {
    this.source = source;
    this.parts = RowList.of(source, tables);
    this.survey = parts.get(0).survey();
    if (parts.stream().allMatch(part -> part.survey().rows() == 0)) {
      throw source.error("the table has no rows to learn from");
    }
    List<ColumnProfile> columns = RowList.merged(parts);
    boolean guessing = parts.size() == 1 && label.isEmpty();
    this.labels = guessing ? Labels.find(columns) : label.flatMap(name -> named(name, columns));
    this.guess = guessing && labels.isEmpty() ? Labels.guess(columns) : Optional.empty();
    List<ColumnProfile> others =
        columns.stream()
            .filter(column -> labels.isEmpty() || !labels.get().column().equals(column))
            .toList();
    this.selection = new Selection(others, survey, isLabelled());
    boolean oneArray =
        !survey.headed()
            && others.size() > 1
            && columns.subList(0, others.size()).equals(selection.kept())
            && others.stream().allMatch(column -> column.type() == ColumnProfile.Type.INTEGER);
    if (oneArray) {
      features = List.of(new Feature(CELLS, List.of("1.." + others.size()), others));
      columnNames.add(CELLS);
      labels.ifPresent(unused -> columnNames.add(LABEL));
    } else {
      features = Feature.of(selection.kept());
      columns.stream()
          .filter(column -> !survey.headed())
          .map(this::nameOf)
          .forEach(columnNames::add);
    }
    if (features.isEmpty()) {
      throw source.error("no column of the table has both a name of its own and values");
    }
    // `variables from` sees only the first part.
    Set<ColumnProfile> seen = new HashSet<>(survey.columns());
    Set<String> names = features.stream().map(Feature::name).collect(Collectors.toSet());
    this.declared =
        features.stream()
            .filter(
                feature ->
                    feature.isArray()
                        || (!seen.containsAll(feature.columns()) && feature.isWritable(names)))
            .toList();
    this.exact =
        labels.map(found -> LetterCase.decisive(survey, inferred(), found)).orElse(List.of());
  }

  List<RowList> parts() {
    return parts;
  }

  List<Feature> features() {
    return features;
  }

  Selection selection() {
    return selection;
  }

  Optional<Labels> labels() {
    return labels;
  }

  /** A column that only might be the label. */
  Optional<Labels> guess() {
    return guess;
  }

  /** The columns in which letter case is to count. */
  List<String> exact() {
    return exact;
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
   * The variables, and the statements that read the rows.
   *
   * @param observing whether to read all rows as positive, with the label as one more variable. The
   *     rows that a JSON file keeps apart as negative are then left out
   */
  List<String> statements(boolean observing) {
    boolean inferring = !inferred().isEmpty() || (observing && labels.isPresent());
    List<String> lines = new ArrayList<>();
    declared.forEach(feature -> lines.add(feature.declaration()));
    if (inferring) {
      Map<TableOption, List<String>> options = options(parts.get(0), true);
      options.putAll(ColumnProfile.options(typed()));
      putList(options, TableOption.EXACT, exact);
      lines.add(Source.statement("variables from " + path(), new TableOptions(options)));
    }
    if (observing || labels.isEmpty()) {
      parts.stream()
          .filter(part -> !observing || part.label() == Label.POSITIVE)
          .forEach(part -> lines.add(rows(part, !inferring)));
    } else {
      lines.add(labelled(labels.get(), !inferring));
    }
    return lines;
  }

  /** The columns whose type is stated. An option cannot tell {@code a} from {@code A}. */
  private List<ColumnProfile> typed() {
    Map<String, Long> uses =
        survey.columns().stream()
            .collect(
                Collectors.groupingBy(
                    column -> Texts.folded(column.name()), Collectors.counting()));
    return inferred().stream()
        .filter(
            column ->
                !exact.contains(column.name())
                    && uses.getOrDefault(Texts.folded(column.name()), 0L) == 1)
        .toList();
  }

  private List<ColumnProfile> inferred() {
    Set<String> written = declared.stream().map(Feature::name).collect(Collectors.toSet());
    return features.stream()
        .filter(feature -> !written.contains(feature.name()))
        .flatMap(feature -> feature.columns().stream())
        .toList();
  }

  private Optional<Labels> named(String name, List<ColumnProfile> columns) {
    List<String> names = columns.stream().map(ColumnProfile::name).toList();
    Optional<String> found = Spellings.of(names).find(name);
    if (found.isEmpty() && !name.equals(Starter.NO_LABEL)) {
      throw source.error(
          source.shown()
              + " has no column "
              + Texts.shown(name)
              + " for the labels; it has "
              + Texts.listed(names));
    }
    return found.map(each -> Labels.of(columns.get(names.indexOf(each))));
  }

  private String labelled(Labels found, boolean first) {
    Map<TableOption, List<String>> options = options(parts.get(0), first);
    if (!found.yes().isEmpty() && !found.no().isEmpty()) {
      options.put(TableOption.YES, found.yes());
      options.put(TableOption.NO, found.no());
    }
    String start =
        "examples from " + path() + " labelled by " + Names.quoted(nameOf(found.column()));
    return Source.statement(start, new TableOptions(options));
  }

  private String rows(RowList part, boolean first) {
    String start = (part.label() == Label.POSITIVE ? "positive" : "negative") + " from " + path();
    return Source.statement(start, new TableOptions(options(part, first)));
  }

  /**
   * @param first whether no {@code variables from} has said how the file is written
   */
  private Map<TableOption, List<String>> options(RowList part, boolean first) {
    Map<TableOption, List<String>> options = new EnumMap<>(TableOption.class);
    if (first) {
      TableOptions given = survey.table().source().options();
      options.putAll(given.values());
      options.putAll(survey.table().layout().values());
      // A sheet that is the only choice may be renamed.
      if (!given.has(TableOption.SHEET)) {
        options.remove(TableOption.SHEET);
      }
      putList(options, TableOption.SKIP, selection.skipped());
    }
    part.key().ifPresent(key -> options.put(TableOption.AT, List.of(key)));
    putList(options, TableOption.COLUMNS, columnNames);
    return options;
  }

  private static void putList(
      Map<TableOption, List<String>> options, TableOption option, List<String> values) {
    if (!values.isEmpty()) {
      options.put(option, values);
    }
  }

  private String nameOf(ColumnProfile column) {
    return !survey.headed() && labels.isPresent() && labels.get().column().equals(column)
        ? LABEL
        : column.name();
  }

  private String path() {
    return '"' + source.path() + '"';
  }
}
