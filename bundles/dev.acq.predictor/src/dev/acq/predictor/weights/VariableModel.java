package dev.acq.predictor.weights;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.predictor.conjectures.Conjecture;
import dev.acq.predictor.conjectures.MiningSettings;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.mining.Mined;
import dev.acq.predictor.mining.Target;
import dev.acq.predictor.mining.Voter;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The weighted conjectures about one variable. Immutable. */
public final class VariableModel {
  private final Target target;
  private final PremiseIndex index;
  private final Calibration calibration;
  private final double[] weights;
  private final List<Conjecture> voters;
  private final List<Conjecture> conjectures;
  private final boolean exhaustive;

  private VariableModel(Mined mined, Calibration calibration, Cancellation cancellation) {
    this.target = mined.target();
    this.index = new PremiseIndex(mined);
    this.calibration = calibration;
    this.weights = new WeightFitter(mined).fit(calibration.penalty(), cancellation);
    this.exhaustive = mined.exhaustive();
    this.voters =
        IntStream.range(0, weights.length)
            .mapToObj(
                i ->
                    mined
                        .voters()
                        .get(i)
                        .conjecture()
                        .withWeight(weights[i] * calibration.factor(0)))
            .toList();
    Set<Conjecture> chosen =
        mined.voters().stream().map(Voter::conjecture).collect(Collectors.toSet());
    this.conjectures =
        Stream.concat(
                voters.stream(), mined.exact().stream().filter(each -> !chosen.contains(each)))
            .toList();
  }

  /** Mines, weighs and calibrates. The columns are those of the examples, one for each variable. */
  public static VariableModel learn(
      List<Column> columns,
      int variable,
      List<Assignment> examples,
      MiningSettings settings,
      Cancellation cancellation) {
    Column column = columns.get(variable);
    Mined mined =
        Mined.of(
            columns,
            new Target(column, column.knownRows(), settings, settings.subjects(columns.size())),
            settings,
            cancellation);
    Calibration calibration =
        mined.voters().isEmpty()
            ? Calibration.NEUTRAL
            : HoldOut.calibrate(columns, column, examples, settings, cancellation);
    return new VariableModel(mined, calibration, cancellation);
  }

  /** Those with a weight, and the other exact ones. */
  public List<Conjecture> conjectures() {
    return conjectures;
  }

  /** Whether the budget sufficed to find and keep every exact conjecture. */
  public boolean isExhaustive() {
    return exhaustive;
  }

  /** How the conjectures vote on this variable in a case. */
  public Vote vote(Assignment values) {
    int[] applying = index.applying(values);
    return new Vote(
        target,
        calibration.odds(
            index.softmax(), index.votes(applying, weights), Calibration.missing(values)),
        Arrays.stream(applying).mapToObj(voters::get).toList());
  }
}
