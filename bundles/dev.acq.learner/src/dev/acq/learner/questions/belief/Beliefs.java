package dev.acq.learner.questions.belief;

import dev.acq.core.Cancellation;
import dev.acq.learner.questions.settings.Settings.Estimation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Each unsettled candidate's odds of belonging to the network. The prior is a regression on the
 * candidates settled so far, in which the members of an open clause count by their posterior
 * (expectation maximisation).
 */
public final class Beliefs {
  private final Estimation estimation;
  private final ClausalTheory theory;
  private final List<int[]> clauses;
  private final BeliefPropagation propagation;
  private final int[] rows;
  private final double[] priorOdds;

  public Beliefs(
      CandidateFeatures candidates,
      ClausalTheory theory,
      Estimation estimation,
      Cancellation cancellation) {
    this.estimation = estimation;
    this.theory = theory;
    clauses = theory.weighed();
    propagation = new BeliefPropagation(clauses, candidates.candidates());
    rows = new int[candidates.candidates()];
    List<int[]> rowFeatures = new ArrayList<>();
    List<Double> offsets = new ArrayList<>();
    double[] variances = candidates.variances();
    int firstOfNeighbours = variances.length;
    variances = Arrays.copyOf(variances, firstOfNeighbours + CommonNeighbours.CODES);
    Arrays.fill(variances, firstOfNeighbours, variances.length, estimation.neighbourVariance());
    CommonNeighbours neighbours = new CommonNeighbours(candidates, theory.fixed(), theory.alive());
    int[] rowIds = new int[candidates.size() * CommonNeighbours.CODES];
    for (int candidate = 0; candidate < rows.length; candidate++) {
      int profile = candidates.of(candidate);
      int code = neighbours.of(candidate);
      if (rowIds[profile * CommonNeighbours.CODES + code] == 0) {
        int[] own = candidates.features(profile);
        int[] all = code == 0 ? own : Arrays.copyOf(own, own.length + 1);
        Arrays.fill(all, own.length, all.length, firstOfNeighbours + code);
        rowFeatures.add(all);
        offsets.add(candidates.logOdds(profile));
        rowIds[profile * CommonNeighbours.CODES + code] = rowFeatures.size();
      }
      rows[candidate] = rowIds[profile * CommonNeighbours.CODES + code] - 1;
    }
    LogisticRegression regression =
        fit(
            rowFeatures.toArray(int[][]::new),
            offsets.stream().mapToDouble(Double::doubleValue).toArray(),
            variances,
            cancellation);
    priorOdds =
        IntStream.range(0, rowFeatures.size())
            .mapToDouble(row -> bounded(regression.predictedOdds(row)))
            .toArray();
    for (int pass = 0; pass < estimation.passes(); pass++) {
      propagation.pass(candidate -> priorOdds[rows[candidate]]);
    }
  }

  private LogisticRegression fit(
      int[][] rowFeatures, double[] offsets, double[] variances, Cancellation cancellation) {
    BitSet members = new BitSet();
    clauses.forEach(clause -> Arrays.stream(clause).forEach(members::set));
    double[] counts = new double[rowFeatures.length];
    double[] fixed = new double[rowFeatures.length];
    for (int candidate = 0; candidate < rows.length; candidate++) {
      boolean isFixed = theory.fixed().get(candidate);
      counts[rows[candidate]] +=
          isFixed || members.get(candidate) || !theory.alive().get(candidate) ? 1 : 0;
      fixed[rows[candidate]] += isFixed ? 1 : 0;
    }
    int[] observed = IntStream.range(0, counts.length).filter(row -> counts[row] > 0).toArray();
    LogisticRegression regression =
        new LogisticRegression(rowFeatures, offsets, variances, observed, estimation);
    for (int round = estimation.rounds(); round > 0; round--) {
      cancellation.check();
      propagation.pass(candidate -> bounded(regression.odds(rows[candidate])));
      double[] successes = fixed.clone();
      for (int member = members.nextSetBit(0);
          member >= 0;
          member = members.nextSetBit(member + 1)) {
        successes[rows[member]] +=
            chanceOf(bounded(regression.odds(rows[member])) * propagation.lift(member));
      }
      regression.improve(successes, counts);
    }
    return regression;
  }

  private double bounded(double odds) {
    return Math.max(estimation.leastOdds(), Math.min(estimation.greatestOdds(), odds));
  }

  private static double chanceOf(double odds) {
    return odds / (1 + odds);
  }

  /** Given the clauses. */
  public double odds(int candidate) {
    return priorOdds[rows[candidate]] * propagation.lift(candidate);
  }

  /** Given the clauses. */
  public double chance(int candidate) {
    return chanceOf(odds(candidate));
  }

  /** By its likeness to settled candidates alone. */
  public double priorChance(int candidate) {
    return chanceOf(priorOdds[rows[candidate]]);
  }

  /** The odds of a member of one of {@link ClausalTheory#weighed}, given all the other clauses. */
  public double oddsWithout(int clause, int member) {
    return priorOdds[rows[clauses.get(clause)[member]]] * propagation.liftWithout(clause, member);
  }
}
