package dev.acq.analysis.solve;

import dev.acq.analysis.rules.NetworkRule;
import dev.acq.core.term.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that a plan must meet, and that a conflict can name. */
sealed interface Demand {
  Term condition();

  record OfRule(NetworkRule rule, Term condition) implements Demand {
    // A rule may have a million terms, which are not to be hashed again and again.
    @Override
    public boolean equals(@Nullable Object other) {
      return this == other;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(this);
    }
  }

  record OfCell(int variable, Term condition) implements Demand {}

  record OfReserved(String text, Term condition) implements Demand {}

  static List<Term> conditions(List<Demand> demands) {
    return demands.stream().map(Demand::condition).toList();
  }
}
