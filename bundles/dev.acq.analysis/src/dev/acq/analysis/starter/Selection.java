package dev.acq.analysis.starter;

import dev.acq.tables.Survey;
import dev.acq.tables.formats.Heading;
import dev.acq.tables.values.ColumnProfile;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Which columns describe the rows, and why the others are skipped. */
final class Selection {
  private final List<ColumnProfile> kept;
  private final Map<String, String> reasons = new LinkedHashMap<>();

  /**
   * @param columns all but the label
   */
  Selection(List<ColumnProfile> columns, Survey survey, boolean labelled) {
    // `skip` takes whole JSON keys.
    Map<String, String> keys = new HashMap<>();
    for (int i = 0; i < survey.columns().size(); i++) {
      Heading heading = survey.table().headings().get(survey.positions().get(i));
      if (!heading.steps().isEmpty()) {
        keys.put(survey.columns().get(i).name(), heading.key());
      }
    }
    Map<String, Long> uses =
        columns.stream().collect(Collectors.groupingBy(ColumnProfile::name, Collectors.counting()));
    for (ColumnProfile column : columns) {
      Optional<String> key = Optional.ofNullable(keys.get(column.name()));
      if (column.name().isEmpty()) {
        reasons.put("", "it has no name");
      } else if (uses.getOrDefault(column.name(), 0L) > 1) {
        reasons.put(
            key.orElse(column.name()),
            key.isPresent() ? "its lists differ in length" : "two columns have this name");
      } else if (column.type() == ColumnProfile.Type.EMPTY
          && key.isEmpty()
          && !keys.containsValue(column.name())) {
        reasons.put(column.name(), "it is empty");
      }
    }
    List<ColumnProfile> usable =
        columns.stream()
            .filter(column -> column.type() != ColumnProfile.Type.EMPTY)
            .filter(column -> !reasons.containsKey(keys.getOrDefault(column.name(), column.name())))
            .toList();
    // The cells of an array identify nothing.
    Map<Boolean, List<ColumnProfile>> identifying =
        usable.stream()
            .collect(
                Collectors.partitioningBy(
                    column ->
                        !column.name().endsWith("]")
                            && Identifying.isIdentifier(
                                column,
                                column.name().equals(survey.columns().get(0).name()),
                                labelled)));
    List<ColumnProfile> describing = identifying.getOrDefault(false, List.of());
    this.kept = describing.isEmpty() ? usable : describing;
    if (!describing.isEmpty()) {
      identifying
          .getOrDefault(true, List.of())
          .forEach(column -> reasons.put(column.name(), "it differs from row to row"));
    }
  }

  List<ColumnProfile> kept() {
    return kept;
  }

  /** The value of the option {@code skip}. */
  List<String> skipped() {
    return List.copyOf(reasons.keySet());
  }

  /** Why each of those is skipped. */
  Map<String, String> reasons() {
    return reasons;
  }
}
