package dev.acq.predictor.mining;

import dev.acq.core.Cancellation;
import dev.acq.predictor.conjectures.Conjecture;
import dev.acq.predictor.conjectures.MiningSettings;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The conjectures about one variable, as yet without weights.
 *
 * @param voters those chosen for prediction
 * @param exact those that no example breaks, whether chosen or not
 * @param exhaustive whether the budget sufficed to find and keep every exact conjecture
 */
public record Mined(Target target, List<Voter> voters, List<Conjecture> exact, boolean exhaustive) {
  /** So many conjectures speak for each example, if there are that many. */
  private static final int VOTERS_PER_EXAMPLE = 30;

  public static Mined of(
      List<Column> columns, Target target, MiningSettings settings, Cancellation cancellation) {
    Classifications classifications = new Classifications(columns, target, settings, cancellation);
    PremiseSearch search = new PremiseSearch(classifications, settings, cancellation);
    List<Voter> voters = choose(search.weighable(), classifications, cancellation);
    List<Conjecture> exact = search.exact().stream().map(classifications::conjecture).toList();
    return new Mined(target, voters, exact, search.isExhaustive());
  }

  /**
   * Takes the best conjectures that are right about an example which few are yet right about. To
   * take just the best would spend them all on the common, easy examples.
   */
  private static List<Voter> choose(
      List<MinedConjecture> bestFirst, Classifications classifications, Cancellation cancellation) {
    Target target = classifications.target();
    Covers covers = new Covers(target.column(), target.rows());
    List<long[]> meeting = target.conclusions().stream().map(covers::meeting).toList();
    // Many conjectures rule out one value with ease, and would crowd out those that name one.
    Quota naming = new Quota(target.size());
    Quota narrowing = new Quota(target.size());
    List<Voter> voters = new ArrayList<>();
    // Each value needs a few voters of its own, however small the budget.
    int most =
        Math.min(MiningLimits.WEIGHTED, target.share(MiningLimits.WEIGHTED) + 4 * target.classes());
    for (int i = 0; i < bestFirst.size() && voters.size() < most; i++) {
      cancellation.check();
      MinedConjecture finding = bestFirst.get(i);
      long[] right = classifications.cover(finding.premise());
      Bits.intersect(right, meeting.get(finding.conclusion()), right);
      boolean wanted =
          (target.classesOf(finding.conclusion()).length == 1 ? naming : narrowing).serve(right);
      // Single conditions are what is left to go by in a case with few values.
      if (wanted || (finding.premise().size() == 1 && voters.size() < most / 2)) {
        voters.add(
            new Voter(
                classifications.conjecture(finding),
                finding.conclusion(),
                BitSet.valueOf(classifications.cover(finding.premise()))));
      }
    }
    return voters;
  }

  /** Counts the conjectures that are right about each example. */
  private static final class Quota {
    private final long[] wanting;
    private final int[] served;

    Quota(int examples) {
      wanting = Bits.all(examples);
      served = new int[examples];
    }

    /** Whether any of these examples still wanted a conjecture. Overwrites the set. */
    boolean serve(long[] examples) {
      Bits.intersect(examples, wanting, examples);
      int[] positions = Bits.members(examples);
      for (int position : positions) {
        if (++served[position] == VOTERS_PER_EXAMPLE) {
          wanting[position >> 6] &= ~(1L << position);
        }
      }
      return positions.length > 0;
    }
  }
}
