package dev.acq.learner.questions.search;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import dev.acq.learner.questions.settings.Settings.Sampling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The values that a search may give each variable: its domain, or {@link #SIZE} of its values if it
 * is wider, so that a set of them is one {@code long}. Searches speak of a value by its position in
 * that search domain, and an assignment there is a position for each variable.
 */
public final class SearchDomains {
  static final int SIZE = Long.SIZE;

  /** The position of a variable that has no value. */
  public static final int NONE = -1;

  private final List<Domain> domains;

  private SearchDomains(List<Domain> domains) {
    this.domains = domains;
  }

  /**
   * A variable with a wide domain gets the first of the positions in it that are preferred, among
   * others.
   */
  public static SearchDomains of(
      Vocabulary vocabulary, Sampling sampling, IntFunction<Collection<Integer>> preferred) {
    List<Domain> domains = new ArrayList<>();
    Map<Domain, Domain> shared = new HashMap<>();
    for (int variable = 0; variable < vocabulary.size(); variable++) {
      Domain domain = vocabulary.domain(variable);
      Domain searched =
          isSampled(domain) ? sample(domain, sampling, preferred.apply(variable)) : domain;
      domains.add(shared.computeIfAbsent(searched, each -> each));
    }
    return new SearchDomains(domains);
  }

  /** If not, what a search finds impossible may be possible with other values. */
  public static boolean holdAllValues(Vocabulary vocabulary) {
    return vocabulary.shapes().stream().noneMatch(shape -> isSampled(shape.domain()));
  }

  public static boolean isSampled(Domain domain) {
    return domain.size() > SIZE;
  }

  /** A run of neighbours lets close values be compared, and an even spread distant ones. */
  private static Domain sample(Domain domain, Sampling sampling, Collection<Integer> preferred) {
    Set<Integer> positions = new LinkedHashSet<>();
    preferred.stream().limit(sampling.preferred()).forEach(positions::add);
    IntStream.range(0, sampling.lowest()).forEach(positions::add);
    int spread = SIZE - sampling.preferred() - sampling.lowest();
    for (long step = 1; step <= spread; step++) {
      positions.add((int) (step * (domain.size() - 1) / spread));
    }
    for (int position = sampling.lowest(); positions.size() < SIZE; position++) {
      positions.add(position);
    }
    return Domain.of(domain.sort(), positions.stream().sorted().mapToInt(domain::value).toArray());
  }

  public int variables() {
    return domains.size();
  }

  Domain of(int variable) {
    return domains.get(variable);
  }

  /** Every position of the variable's search domain. */
  long all(int variable) {
    return -1L >>> (SIZE - domains.get(variable).size());
  }

  /** Positions at which no variable has a value. */
  public int[] blank() {
    int[] positions = new int[domains.size()];
    Arrays.fill(positions, NONE);
    return positions;
  }

  /** A value that is not in its search domain counts as missing. */
  public int[] positions(Assignment values) {
    int[] positions = blank();
    values
        .assigned()
        .forEach(variable -> positions[variable] = of(variable).indexOf(values.get(variable)));
    return positions;
  }

  public Assignment values(int[] positions) {
    int[] values = new int[positions.length];
    Arrays.setAll(
        values,
        each -> positions[each] == NONE ? Assignment.MISSING : of(each).value(positions[each]));
    return Assignment.of(values);
  }

  boolean isSameAs(SearchDomains other) {
    return domains.equals(other.domains);
  }
}
