package dev.acq.benchmarks.paper;

import dev.acq.core.term.Comparison;
import java.util.List;

/** The kinds of target in the paper's Table 3: a path of one relation through some variables. */
enum Pattern {
  NONE("none", 0, false),
  LOOSE_THIRD("n/3 loose", Library.VARIABLES / 3, false),
  LOOSE_HALF("n/2 loose", Library.VARIABLES / 2, false),
  LOOSE_WHOLE("n loose", Library.VARIABLES, false),
  TIGHT_THIRD("n/3 tight", Library.VARIABLES / 3, true),
  TIGHT_HALF("n/2 tight", Library.VARIABLES / 2, true),
  TIGHT_WHOLE("n tight", Library.VARIABLES, true);

  private final String title;
  private final int variables;
  private final boolean tight;

  Pattern(String title, int variables, boolean tight) {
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

  List<Comparison> relations() {
    return tight
        ? List.of(Comparison.LESS, Comparison.EQUAL, Comparison.GREATER)
        : List.of(Comparison.AT_MOST, Comparison.AT_LEAST);
  }
}
