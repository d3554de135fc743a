package dev.acq.predictor.conjectures;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Restricts one variable to some of its values.
 *
 * @param values those that it names: several only for {@link Kind#AMONG}
 */
public record Condition(int variable, Domain domain, Kind kind, List<Integer> values) {
  /** How the variable relates to the named values. */
  public enum Kind {
    AMONG(Comparison.EQUAL, "is %s"),
    OTHER_THAN(Comparison.UNEQUAL, "is not %s"),
    AT_MOST(Comparison.AT_MOST, "is at most %s"),
    AT_LEAST(Comparison.AT_LEAST, "is at least %s");

    private final Comparison comparison;
    private final String phrase;

    Kind(Comparison comparison, String phrase) {
      this.comparison = comparison;
      this.phrase = phrase;
    }
  }

  public Condition {
    values = List.copyOf(values);
  }

  /** Where a value stands in the order of its domain: integers by size, others as written. */
  public static int rank(Domain domain, int value) {
    return domain.sort() == Sort.SYMBOL ? domain.indexOf(value) : value;
  }

  /** Whether it holds for a value of the domain. It never does for {@link Assignment#MISSING}. */
  public boolean allows(int value) {
    if (value == Assignment.MISSING) {
      return false;
    }
    int named = values.get(0);
    return switch (kind) {
      case AMONG -> value == named || (values.size() > 1 && values.contains(value));
      case OTHER_THAN -> value != named;
      case AT_MOST, AT_LEAST -> kind.comparison.test(rank(domain, value), rank(domain, named));
    };
  }

  public Term term() {
    Term subject = new Term.Var(domain.sort(), variable);
    if (values.size() > 1) {
      int[] set = values.stream().mapToInt(value -> value).toArray();
      return new Term.In(subject, domain.with(set), false);
    }
    Term named = Terms.value(domain, values.get(0));
    return domain.sort() == Sort.SYMBOL && kind.comparison.needsOrder()
        ? Terms.compare(
            new Term.Rank(subject, domain), kind.comparison, new Term.Rank(named, domain))
        : Terms.compare(subject, kind.comparison, named);
  }

  /** As {@code colour is red or green}. */
  public String words(Vocabulary vocabulary) {
    String named =
        values.stream()
            .map(value -> vocabulary.text(variable, value))
            .collect(Collectors.joining(" or "));
    return vocabulary.variable(variable).name() + " " + kind.phrase.formatted(named);
  }
}
