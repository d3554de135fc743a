package dev.acq.patterns.listed;

import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Relation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the candidates that the positive examples keep too regularly for chance, and that no others
 * make needless. Evidence is minus the log of the chance of so few violations.
 */
final class Regularity {
  /** An exception needs so many examples, and so many violations that chance would have made. */
  static final int EXAMPLES_PER_EXCEPTION = 40;

  private static final int EXPECTED_PER_EXCEPTION = 10;

  /** So many candidates of one relation vouch for each other. */
  private static final int FEWEST_ALIKE = 5;

  /** In nats: about one in seven of them may hold by chance. */
  private static final double MARGIN_AMONG_ALIKE = 2;

  /** The part of what they need that lets in one more, since each estimate is a little off. */
  private static final double LEEWAY = 0.45;

  /** From this part of the needed evidence on, a candidate nearly makes it. */
  private static final double NEARLY = 0.5;

  /** Fewer chance rows tell nothing. */
  private static final int FEWEST_ROWS = 64;

  private static final double DEVIATIONS = 2;
  private static final int ASSUMED = -1;

  private record Kept(int id, int exceptions) {}

  /** Equal only to itself, through its rows. */
  private record Tested(int id, List<Integer> scope, int exceptions, Rows byChance) {}

  private final Listing listing;
  private final int examples;
  private final Cancellation cancellation;
  private final ChanceRows chance;
  private final List<Tested> tested;
  private final IdentityHashMap<Relation, Double> neededAmongAlike = new IdentityHashMap<>();
  private final Map<Integer, Set<Tested>> takenOn = new HashMap<>();
  private final Set<Tested> taken = new LinkedHashSet<>();

  /** For at least one example. */
  Regularity(
      Listing listing, List<int[]> positives, boolean allowsExceptions, Cancellation cancellation) {
    this.listing = listing;
    this.examples = positives.size();
    this.cancellation = cancellation;
    int mostExceptions = allowsExceptions ? examples / EXAMPLES_PER_EXCEPTION : 0;
    List<Kept> kept =
        IntStream.concat(listing.eligibleFound(), listing.eligible())
            .parallel()
            .mapToObj(id -> kept(id, positives, listing.isFound(id) ? examples : mostExceptions))
            .flatMap(Optional::stream)
            .toList();
    this.chance =
        new ChanceRows(listing.problem().vocabulary(), positives, kept.size(), cancellation);
    this.tested =
        kept.parallelStream()
            .map(each -> test(each.id(), listing.candidate(each.id()), each.exceptions()))
            .filter(each -> listing.isFound(each.id()) || evidence(each) >= 1)
            .sorted(
                Comparator.comparing((Tested each) -> !listing.isFound(each.id()))
                    .thenComparing(each -> each.exceptions() > 0)
                    .thenComparingDouble(each -> -evidence(each)))
            .toList();
    poolAlike();
  }

  private Optional<Kept> kept(int id, List<int[]> positives, int mostExceptions) {
    cancellation.check();
    return Rows.violating(listing.candidate(id), positives, mostExceptions)
        .map(rows -> new Kept(id, rows.size()));
  }

  private Tested test(int id, Constraint constraint, int exceptions) {
    cancellation.check();
    return new Tested(
        id,
        Arrays.stream(constraint.scope()).boxed().toList(),
        exceptions,
        chance.violating(constraint));
  }

  private double evidence(Tested candidate) {
    return evidence(candidate, candidate.byChance().size(), chance.size());
  }

  /** If so many of so many chance rows violate it. */
  private double evidence(Tested candidate, int violations, int rows) {
    double rate = Math.max(0, violations - Math.sqrt(violations)) / rows;
    int exceptions = candidate.exceptions();
    if (rate * examples <= EXPECTED_PER_EXCEPTION * exceptions) {
      return 0;
    }
    double seen = (double) exceptions / examples;
    return (examples - exceptions) * StrictMath.log((1 - seen) / (1 - rate))
        + (exceptions == 0 ? 0 : exceptions * StrictMath.log(seen / rate));
  }

  /**
   * Where far more candidates of one relation hold than chance allows, each needs less: the rule of
   * Benjamini and Hochberg, with the choice of the relation shared among them.
   */
  private void poolAlike() {
    IdentityHashMap<Relation, Integer> listed = new IdentityHashMap<>();
    listing.eligible().forEach(id -> listed.merge(relation(id), 1, Integer::sum));
    IdentityHashMap<Relation, Integer> ranks = new IdentityHashMap<>();
    for (Tested each : tested) {
      if (!listing.isFound(each.id()) && each.exceptions() == 0) {
        Relation relation = relation(each.id());
        int rank = ranks.merge(relation, 1, Integer::sum);
        double needed =
            StrictMath.log((double) listed.getOrDefault(relation, rank) / rank)
                + MARGIN_AMONG_ALIKE
                + StrictMath.log(listed.size()) / rank;
        if (rank >= FEWEST_ALIKE && evidence(each) >= needed) {
          neededAmongAlike.put(relation, LEEWAY * needed);
        }
      }
    }
  }

  private Relation relation(int id) {
    return listing.candidate(id).part(0).relation();
  }

  private double needed(Tested candidate) {
    if (listing.isFound(candidate.id())) {
      return Listing.MARGIN;
    }
    return candidate.exceptions() > 0
        ? listing.threshold()
        : neededAmongAlike.getOrDefault(relation(candidate.id()), listing.threshold());
  }

  /** Chooses once, beside constraints that explain what they can. */
  ListedChoice choose(List<Constraint> assumed) {
    assumed.forEach(each -> take(test(ASSUMED, each, 0)));
    List<Tested> chosen = takeEach(1);
    for (int at = chosen.size() - 1; at >= 0; at--) {
      Tested doubted = chosen.get(at);
      drop(doubted);
      if (hasEnough(doubted, 1)) {
        take(doubted);
      } else {
        chosen.remove(at);
      }
    }
    Map<Integer, Double> likely = strengths(chosen.stream());
    return new ListedChoice(
        likely, strengths(takeEach(NEARLY).stream().filter(each -> each.exceptions() == 0)));
  }

  private Map<Integer, Double> strengths(Stream<Tested> candidates) {
    Map<Integer, Double> strengths = new LinkedHashMap<>();
    candidates.forEach(each -> strengths.put(each.id(), evidence(each) / listing.threshold()));
    return strengths;
  }

  private List<Tested> takeEach(double share) {
    List<Tested> more = new ArrayList<>();
    for (Tested each : tested) {
      if (!taken.contains(each) && hasEnough(each, share)) {
        take(each);
        more.add(each);
      }
    }
    return more;
  }

  private void take(Tested rule) {
    taken.add(rule);
    rule.scope().forEach(variable -> takenOn(variable).add(rule));
  }

  private void drop(Tested rule) {
    taken.remove(rule);
    rule.scope().forEach(variable -> takenOn(variable).remove(rule));
  }

  private Set<Tested> takenOn(int variable) {
    return takenOn.computeIfAbsent(variable, unused -> new LinkedHashSet<>());
  }

  /** Judges it among the chance rows that keep those of the taken rules which bear on it. */
  private boolean hasEnough(Tested candidate, double share) {
    cancellation.check();
    double needed = share * needed(candidate);
    if (!listing.isFound(candidate.id()) && evidence(candidate) < needed) {
      return false;
    }
    List<Tested> near =
        candidate.scope().stream()
            .flatMap(variable -> takenOn(variable).stream())
            .distinct()
            .toList();
    Rows left = chance.none();
    // One rule may bear on it only once another is kept, as in a chain.
    for (int pass = 0; pass < 2; pass++) {
      for (Tested rule : near) {
        if (chance.size() - left.size() - rule.byChance().countOutside(left) < FEWEST_ROWS) {
          if (left.size() == 0 && defines(rule, candidate)) {
            return false;
          }
        } else if (goTogether(candidate.byChance(), rule.byChance(), left)) {
          left = left.or(rule.byChance());
        }
      }
    }
    return left.size() == 0
        || evidence(candidate, candidate.byChance().countOutside(left), chance.size() - left.size())
            >= needed;
  }

  /** A rule that chance nearly never keeps, as an equation, says all about its last variable. */
  private static boolean defines(Tested rule, Tested candidate) {
    return rule.scope().containsAll(candidate.scope())
        && candidate.scope().size() > 1
        && candidate.scope().contains(rule.scope().get(rule.scope().size() - 1));
  }

  private boolean goTogether(Rows first, Rows second, Rows left) {
    double rows = chance.size() - left.size();
    int firsts = first.countOutside(left);
    int both = first.countSharedOutside(second, left);
    double share = second.countOutside(left) / rows;
    double variance = firsts * share * (1 - share) * (1 - firsts / rows);
    return both > 0 && (both == firsts || both > firsts * share + DEVIATIONS * Math.sqrt(variance));
  }
}
