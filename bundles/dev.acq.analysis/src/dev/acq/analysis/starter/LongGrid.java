package dev.acq.analysis.starter;

import dev.acq.tables.text.Weekdays;
import dev.acq.tables.values.ColumnProfile;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A list with a row for each name and day, where one column alone depends on both. */
record LongGrid(PlanColumn names, PlanColumn days, PlanColumn cells) {
  private static final int FEWEST_DAYS = 3;
  private static final double LEAST_DENSITY = 0.4;

  /**
   * @param decided none if the user has not said
   */
  static Optional<LongGrid> find(List<PlanColumn> columns, List<PlanColumn> decided) {
    List<PlanColumn> keys =
        columns.stream().filter(each -> !decided.contains(each) && each.blanks() == 0).toList();
    for (PlanColumn days :
        keys.stream()
            .filter(each -> mayBeDays(each, decided))
            .sorted(Comparator.comparing(each -> each.type() != ColumnProfile.Type.DATE))
            .toList()) {
      for (PlanColumn names : keys) {
        if (names != days
            && (names.type() == ColumnProfile.Type.SYMBOL
                || (names.type() == ColumnProfile.Type.INTEGER
                    && days.type() == ColumnProfile.Type.DATE))
            && span(names, days)) {
          // Remarks on a few rows do not count.
          List<PlanColumn> both =
              columns.stream()
                  .filter(each -> !each.dependsOn(names) && !each.dependsOn(days))
                  .filter(each -> decided.contains(each) || 4 * each.blanks() < 3 * each.size())
                  .toList();
          if (both.size() == 1 && (decided.isEmpty() || decided.equals(both))) {
            return Optional.of(new LongGrid(names, days, both.get(0)));
          }
        }
      }
    }
    return Optional.empty();
  }

  private static boolean mayBeDays(PlanColumn column, List<PlanColumn> decided) {
    return switch (column.type()) {
      case DATE -> true;
      case INTEGER -> !decided.isEmpty();
      case SYMBOL -> Weekdays.inOrder(column.texts()).isPresent();
      default -> false;
    };
  }

  /** With dates, a cell may lack its row. Without, only a full grid is told from chance. */
  private static boolean span(PlanColumn names, PlanColumn days) {
    double density = days.type() == ColumnProfile.Type.DATE ? LEAST_DENSITY : 1;
    for (int plan = 0; plan < names.cells().size(); plan++) {
      List<String> down = names.cells().get(plan);
      List<String> across = days.cells().get(plan);
      long pairs =
          IntStream.range(0, down.size())
              .mapToObj(row -> List.of(down.get(row), across.get(row)))
              .distinct()
              .count();
      int height = Set.copyOf(down).size();
      int width = Set.copyOf(across).size();
      if (pairs < down.size()
          || height < 2
          || width < FEWEST_DAYS
          || pairs < density * height * width) {
        return false;
      }
    }
    return true;
  }
}
