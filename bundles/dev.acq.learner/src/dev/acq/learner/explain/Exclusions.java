package dev.acq.learner.explain;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.learner.VersionSpace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Which positive examples exclude which candidates. A version space keeps only the first for each;
 * this finds the others on demand. Thread-safe.
 */
public final class Exclusions {
  /** Up to so many evaluations, a cover is chosen greedily among all positives, for brevity. */
  private static final long GREEDY_WORK = 2_000_000;

  private static final long MAX_CACHED_BITS = 400_000_000;

  private final VersionSpace space;
  private final Problem problem;
  private final List<Integer> positives;
  private final Map<Integer, BitSet> violations = new ConcurrentHashMap<>();

  public Exclusions(VersionSpace space) {
    this.space = space;
    problem = space.problem();
    positives =
        IntStream.range(0, problem.examples().size())
            .filter(example -> problem.examples().get(example).label() == Label.POSITIVE)
            .boxed()
            .toList();
  }

  public VersionSpace space() {
    return space;
  }

  /** The positions of the positive examples. */
  public List<Integer> positives() {
    return positives;
  }

  /** All the candidates that an example violates, excluded or not, as the caller's own set. */
  public BitSet violatedBy(int example, Cancellation cancellation) {
    return (BitSet) shared(example, cancellation).clone();
  }

  private BitSet shared(int example, Cancellation cancellation) {
    cancellation.check();
    BitSet violated = violations.get(example);
    if (violated == null) {
      List<Integer> block = blockAround(example);
      List<BitSet> found =
          space.allViolatedBy(block.stream().map(this::valuesOf).toList(), cancellation);
      if ((long) violations.size() * problem.candidates().size() >= MAX_CACHED_BITS) {
        violations.clear();
      }
      for (int i = 0; i < block.size(); i++) {
        violations.put(block.get(i), found.get(i));
      }
      violated = found.get(block.indexOf(example));
    }
    return violated;
  }

  /**
   * Covers draw on the first positives and conflicts are read in order, so the neighbours of such
   * an example will be asked for too.
   */
  private List<Integer> blockAround(int example) {
    List<Integer> kin =
        problem.examples().get(example).label() == Label.POSITIVE ? positives : space.conflicts();
    int rank = Collections.binarySearch(kin, example);
    int from = rank - rank % Long.SIZE;
    return rank < 0 ? List.of(example) : kin.subList(from, Math.min(kin.size(), from + Long.SIZE));
  }

  Assignment valuesOf(int example) {
    return problem.examples().get(example).values();
  }

  boolean violates(int example, int candidate) {
    return problem.candidates().get(candidate).constraint().isViolatedBy(valuesOf(example));
  }

  /** The first positives that violate a candidate, at most {@code limit} of them. */
  public List<Integer> violators(int candidate, int limit) {
    List<Integer> found = new ArrayList<>();
    for (int i = 0; i < positives.size() && found.size() < limit; i++) {
      if (violates(positives.get(i), candidate)) {
        found.add(positives.get(i));
      }
    }
    return found;
  }

  /** How many positives violate a candidate or have a value for all its variables. */
  int tested(int candidate) {
    Constraint constraint = problem.candidates().get(candidate).constraint();
    int tested = 0;
    for (int example : positives) {
      Assignment values = valuesOf(example);
      int[] scope = constraint.scopeIn(values.view());
      int assigned = 0;
      while (assigned < scope.length && values.has(scope[assigned])) {
        assigned++;
      }
      tested += assigned == scope.length || violates(example, candidate) ? 1 : 0;
    }
    return tested;
  }

  /** What these examples violate between them. */
  BitSet excludedBy(List<Integer> examples, Cancellation cancellation) {
    BitSet excluded = new BitSet();
    examples.forEach(example -> excluded.or(shared(example, cancellation)));
    return excluded;
  }

  /** The positives that are the first to exclude one of these excluded candidates. */
  List<Integer> firstViolators(BitSet candidates) {
    BitSet first = new BitSet();
    candidates.stream().forEach(id -> first.set(space.excludedBy(id).orElseThrow()));
    return first.stream().boxed().toList();
  }

  /** A subset-minimal list of positives, ascending, that exclude all these excluded candidates. */
  List<Integer> cover(BitSet candidates, Cancellation cancellation) {
    boolean small = (long) positives.size() * problem.candidates().size() <= GREEDY_WORK;
    List<Integer> pool = small ? greedyCover(candidates, cancellation) : firstViolators(candidates);
    return cover(candidates, pool, cancellation);
  }

  /** The same from among some positives that suffice. */
  public List<Integer> cover(BitSet candidates, List<Integer> pool, Cancellation cancellation) {
    BitSet[] later = new BitSet[pool.size() + 1];
    later[pool.size()] = new BitSet();
    for (int i = pool.size() - 1; i >= 0; i--) {
      later[i] = violatedBy(pool.get(i), cancellation);
      later[i].or(later[i + 1]);
    }
    List<Integer> cover = new ArrayList<>();
    BitSet left = (BitSet) candidates.clone();
    for (int i = 0; i < pool.size(); i++) {
      BitSet needed = (BitSet) left.clone();
      needed.andNot(later[i + 1]);
      if (!needed.isEmpty()) {
        cover.add(pool.get(i));
        left.andNot(shared(pool.get(i), cancellation));
      }
    }
    cover.sort(null);
    return cover;
  }

  private List<Integer> greedyCover(BitSet candidates, Cancellation cancellation) {
    List<Integer> cover = new ArrayList<>();
    BitSet left = (BitSet) candidates.clone();
    while (!left.isEmpty()) {
      int best = space.excludedBy(left.nextSetBit(0)).orElseThrow();
      int most = 0;
      for (int example : positives) {
        BitSet covered = violatedBy(example, cancellation);
        covered.and(left);
        if (covered.cardinality() > most) {
          best = example;
          most = covered.cardinality();
        }
      }
      cover.add(best);
      left.andNot(shared(best, cancellation));
    }
    return cover;
  }
}
