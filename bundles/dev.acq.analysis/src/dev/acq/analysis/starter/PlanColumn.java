package dev.acq.analysis.starter;

import dev.acq.tables.formats.Table;
import dev.acq.tables.text.Texts;
import dev.acq.tables.values.ColumnProfile;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** What one column, or the cells of a grid, hold in all plans. */
final class PlanColumn {
  /** Its columns in one plan. */
  record Part(Table table, List<Integer> columns) {}

  private final String name;
  private final List<Part> parts;
  private final List<List<String>> cells = new ArrayList<>();
  private final List<List<String>> values = new ArrayList<>();
  private final Map<String, String> spellings = new LinkedHashMap<>();
  private final ColumnProfile.Type type;
  private long filled;

  PlanColumn(String name, List<Part> parts) {
    this.name = name;
    this.parts = parts;
    Set<ColumnProfile.Type> types = EnumSet.noneOf(ColumnProfile.Type.class);
    for (Part part : parts) {
      List<String> texts = new ArrayList<>();
      List<String> typed = new ArrayList<>();
      for (int column : part.columns()) {
        ColumnProfile profile = ColumnProfile.of(part.table(), column);
        types.add(profile.type());
        typed.addAll(profile.values());
        filled += profile.filled();
        for (int row = 0; row < part.table().rowCount(); row++) {
          String text = part.table().text(row, column);
          String key = Table.isMissing(text) ? "" : Texts.folded(text);
          texts.add(key);
          spellings.computeIfAbsent(key, unused -> Texts.normal(text));
        }
      }
      cells.add(texts);
      values.add(typed.stream().distinct().toList());
    }
    spellings.remove("");
    types.remove(ColumnProfile.Type.EMPTY);
    // In a grid of numbers, a rare word or a dash is a value as well.
    boolean hasWords = isGrid() && filled + blanks() < size();
    this.type = hasWords ? ColumnProfile.Type.SYMBOL : common(types);
  }

  private static ColumnProfile.Type common(Set<ColumnProfile.Type> types) {
    if (types.equals(EnumSet.of(ColumnProfile.Type.INTEGER, ColumnProfile.Type.DECIMAL))) {
      return ColumnProfile.Type.DECIMAL;
    } else if (types.equals(EnumSet.of(ColumnProfile.Type.DATE, ColumnProfile.Type.DATE_TIME))) {
      return ColumnProfile.Type.DATE_TIME;
    }
    return types.size() > 1 || types.contains(ColumnProfile.Type.LARGE)
        ? ColumnProfile.Type.SYMBOL
        : types.stream().findFirst().orElse(ColumnProfile.Type.EMPTY);
  }

  String name() {
    return name;
  }

  ColumnProfile.Type type() {
    return type;
  }

  boolean isGrid() {
    return parts.get(0).columns().size() > 1;
  }

  boolean isNumeric() {
    return type == ColumnProfile.Type.INTEGER || type == ColumnProfile.Type.DECIMAL;
  }

  /** For each plan, the folded text of each cell. */
  List<List<String>> cells() {
    return cells;
  }

  /** For each plan its different values, spelled as {@link ColumnProfile} has them. */
  List<List<String>> values() {
    return type == ColumnProfile.Type.SYMBOL
        ? cells.stream()
            .map(
                plan ->
                    plan.stream()
                        .distinct()
                        .filter(spellings::containsKey)
                        .map(this::spelling)
                        .toList())
            .toList()
        : values;
  }

  private String spelling(String key) {
    return spellings.getOrDefault(key, key);
  }

  /** The different texts of all plans, as first spelled and in the order met. */
  List<String> texts() {
    return List.copyOf(spellings.values());
  }

  long size() {
    return cells.stream().mapToLong(List::size).sum();
  }

  long blanks() {
    return cells.stream().flatMap(List::stream).filter(String::isEmpty).count();
  }

  /** The first row with an empty cell, such as {@code may.csv:7}. */
  Optional<String> firstBlank() {
    return IntStream.range(0, parts.size())
        .filter(plan -> cells.get(plan).contains(""))
        .mapToObj(plan -> parts.get(plan).table().rowName(cells.get(plan).indexOf("")))
        .findFirst();
  }

  /** Whether no two rows of a plan have the same text, and none is without. */
  boolean isUnique() {
    return blanks() == 0 && cells.stream().allMatch(plan -> Set.copyOf(plan).size() == plan.size());
  }

  /** Whether all rows of each plan agree. */
  boolean isConstant() {
    return cells.stream().allMatch(plan -> Set.copyOf(plan).size() == 1);
  }

  /** Whether rows of one plan that agree in another column agree in this, or leave it empty. */
  boolean dependsOn(PlanColumn key) {
    for (int plan = 0; plan < cells.size(); plan++) {
      Map<String, String> seen = new LinkedHashMap<>();
      for (int row = 0; row < cells.get(plan).size(); row++) {
        String text = cells.get(plan).get(row);
        if (!text.isEmpty()
            && !seen.computeIfAbsent(key.cells.get(plan).get(row), unused -> text).equals(text)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Whether more than half of the texts of one of the two stand in the other too. */
  boolean sharesValuesWith(PlanColumn other) {
    Set<String> common = new HashSet<>(spellings.keySet());
    common.retainAll(other.spellings.keySet());
    return 2 * common.size() > Math.min(spellings.size(), other.spellings.size());
  }

  boolean isWithin(PlanColumn other) {
    return IntStream.range(0, cells.size())
        .allMatch(plan -> new HashSet<>(other.cells.get(plan)).containsAll(cells.get(plan)));
  }
}
