package dev.acq.learner.questions.belief;

import dev.acq.core.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Each doubtful candidate's odds of belonging to the network. The prior is a regression on the
 * candidates settled so far, in which the members of an open clause count by their posterior
 * (expectation maximisation).
 */
public final class Beliefs {
  private static final double COMPANY_VARIANCE = 1;
  private static final int ROUNDS = 24;
  private static final int PASSES = 4;
  private static final double LEAST_ODDS = 1e-7;
  private static final double GREATEST_ODDS = 1e3;

  private final Evidence evidence;
  private final List<int[]> clauses;
  private final Messages messages;
  private final int[] rows;
  private final double[] priorOdds;

  public Beliefs(Profiles profiles, Evidence evidence, Cancellation cancellation) {
    this.evidence = evidence;
    clauses = evidence.weighed();
    messages = new Messages(clauses, profiles.candidates());
    rows = new int[profiles.candidates()];
    List<int[]> features = new ArrayList<>();
    List<Double> offsets = new ArrayList<>();
    double[] variances = profiles.variances();
    int firstOfCompany = variances.length;
    variances = Arrays.copyOf(variances, firstOfCompany + Company.CODES);
    Arrays.fill(variances, firstOfCompany, variances.length, COMPANY_VARIANCE);
    Company company = new Company(profiles, evidence.certain(), evidence.alive());
    int[] rowIds = new int[profiles.size() * Company.CODES];
    for (int candidate = 0; candidate < rows.length; candidate++) {
      int profile = profiles.of(candidate);
      int code = company.of(candidate);
      if (rowIds[profile * Company.CODES + code] == 0) {
        int[] own = profiles.features(profile);
        int[] all = code == 0 ? own : Arrays.copyOf(own, own.length + 1);
        Arrays.fill(all, own.length, all.length, firstOfCompany + code);
        features.add(all);
        offsets.add(profiles.logOdds(profile));
        rowIds[profile * Company.CODES + code] = features.size();
      }
      rows[candidate] = rowIds[profile * Company.CODES + code] - 1;
    }
    Regression regression =
        fit(
            features.toArray(int[][]::new),
            offsets.stream().mapToDouble(Double::doubleValue).toArray(),
            variances,
            cancellation);
    priorOdds =
        IntStream.range(0, features.size())
            .mapToDouble(row -> bounded(regression.predictedOdds(row)))
            .toArray();
    for (int pass = 0; pass < PASSES; pass++) {
      messages.pass(candidate -> priorOdds[rows[candidate]]);
    }
  }

  private Regression fit(
      int[][] features, double[] offsets, double[] variances, Cancellation cancellation) {
    BitSet members = new BitSet();
    clauses.forEach(clause -> Arrays.stream(clause).forEach(members::set));
    double[] counts = new double[features.length];
    double[] certain = new double[features.length];
    for (int candidate = 0; candidate < rows.length; candidate++) {
      boolean isCertain = evidence.certain().get(candidate);
      counts[rows[candidate]] +=
          isCertain || members.get(candidate) || !evidence.alive().get(candidate) ? 1 : 0;
      certain[rows[candidate]] += isCertain ? 1 : 0;
    }
    int[] observed = IntStream.range(0, counts.length).filter(row -> counts[row] > 0).toArray();
    Regression regression = new Regression(features, offsets, variances, observed);
    for (int round = ROUNDS; round > 0; round--) {
      cancellation.check();
      messages.pass(candidate -> bounded(regression.odds(rows[candidate])));
      double[] successes = certain.clone();
      for (int member = members.nextSetBit(0);
          member >= 0;
          member = members.nextSetBit(member + 1)) {
        successes[rows[member]] +=
            chanceOf(bounded(regression.odds(rows[member])) * messages.lift(member));
      }
      regression.improve(successes, counts);
    }
    return regression;
  }

  private static double bounded(double odds) {
    return Math.max(LEAST_ODDS, Math.min(GREATEST_ODDS, odds));
  }

  private static double chanceOf(double odds) {
    return odds / (1 + odds);
  }

  /** Given the clauses. */
  public double odds(int candidate) {
    return priorOdds[rows[candidate]] * messages.lift(candidate);
  }

  /** Given the clauses. */
  public double chance(int candidate) {
    return chanceOf(odds(candidate));
  }

  /** By its likeness to settled candidates alone. */
  public double priorChance(int candidate) {
    return chanceOf(priorOdds[rows[candidate]]);
  }

  /** The odds of a member of one of {@link Evidence#weighed}, given all the other clauses. */
  public double oddsWithout(int clause, int member) {
    return priorOdds[rows[clauses.get(clause)[member]]] * messages.liftWithout(clause, member);
  }
}
