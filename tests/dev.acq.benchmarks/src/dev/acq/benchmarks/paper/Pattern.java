package dev.acq.benchmarks.paper;

import dev.acq.core.term.Comparison;
import java.util.List;

/** The kinds of target in the paper's Table 3: a path of one relation through some variables. */
enum Pattern {
  NONE("none", 0, false, 1000),
  LOOSE_THIRD("n/3 loose", Library.VARIABLES / 3, false, 360),
  LOOSE_HALF("n/2 loose", Library.VARIABLES / 2, false, 190),
  LOOSE_WHOLE("n loose", Library.VARIABLES, false, 90),
  TIGHT_THIRD("n/3 tight", Library.VARIABLES / 3, true, 280),
  TIGHT_HALF("n/2 tight", Library.VARIABLES / 2, true, 170),
  TIGHT_WHOLE("n tight", Library.VARIABLES, true, 70, 1000);

  private final String title;
  private final int variables;
  private final boolean tight;
  private final List<Integer> rows;

  Pattern(String title, int variables, boolean tight, Integer... rows) {
    this.rows = List.of(rows);
    this.title = title;
    this.variables = variables;
    this.tight = tight;
  }

  String title() {
    return title;
  }

  int variables() {
    return variables;
  }

  /** The numbers of examples at which the paper reports on it. */
  List<Integer> rows() {
    return rows;
  }

  List<Comparison> relations() {
    return tight
        ? List.of(Comparison.LESS, Comparison.EQUAL, Comparison.GREATER)
        : List.of(Comparison.AT_MOST, Comparison.AT_LEAST);
  }
}
