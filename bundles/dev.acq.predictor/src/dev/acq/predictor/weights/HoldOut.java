package dev.acq.predictor.weights;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.predictor.conjectures.MiningSettings;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.mining.Mined;
import dev.acq.predictor.mining.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Mines and weighs on part of the examples and predicts the rest, to find a {@link Calibration}.
 * Conjectures flatter the examples that they were mined from, so only unseen ones can tell.
 */
final class HoldOut {
  private static final int LEAST_EXAMPLES = 24;
  private static final int FOLDS = 4;

  /** No further fold is tried once so many examples have been held out. */
  private static final int ENOUGH = 400;

  private static final int MOST_PER_FOLD = 1_000;
  private static final double[] PENALTIES = {1, 8, 64};
  private static final double[] HIDDEN = {0, 0.2, 0.4, 0.7};

  /** Questions with up to these shares of their other values missing get one factor. */
  private static final double[] LEVELS = {0, 0.2, 0.45, 1};

  /** By how many nats a harder penalty must win. */
  private static final double MARGIN = 1;

  /** Keeps one freak example from outweighing a thousand others. */
  private static final double LEAST_PROBABILITY = 0.001;

  private static final double[] FACTOR_STEPS = {1.57, 1.12};
  private static final int MOST_FACTOR_STEPS = 6;

  private final List<Fold> folds = new ArrayList<>();
  private final Cancellation cancellation;

  private HoldOut(Cancellation cancellation) {
    this.cancellation = cancellation;
  }

  static Calibration calibrate(
      List<Column> columns,
      Column column,
      List<Assignment> examples,
      MiningSettings settings,
      Cancellation cancellation) {
    SplittableRandom random = new SplittableRandom(1);
    int[] rows = Shuffle.stratified(column, random);
    if (rows.length < LEAST_EXAMPLES) {
      return Calibration.NEUTRAL;
    }
    HoldOut holdOut = new HoldOut(cancellation);
    // Its answers cost more the more classes there are, and only the range of a number needs them.
    int parts = Math.max(FOLDS, rows.length / (column.isWide() ? ENOUGH : MOST_PER_FOLD));
    for (int part = 0; part < parts && part * (rows.length / parts) < ENOUGH; part++) {
      int held = part;
      int[] training =
          IntStream.range(0, rows.length)
              .filter(i -> i % parts != held)
              .map(i -> rows[i])
              .toArray();
      Fold fold =
          new Fold(
              Mined.of(
                  columns,
                  new Target(column, training, settings, settings.subjects(columns.size())),
                  settings,
                  cancellation));
      for (int i = held; i < rows.length; i += parts) {
        for (double share : HIDDEN) {
          fold.ask(
              Shuffle.hiding(examples.get(rows[i]), column.variable(), share, random),
              column.code(rows[i]));
        }
      }
      holdOut.folds.add(fold);
    }
    return holdOut.best(column);
  }

  private Calibration best(Column column) {
    List<Answer> answers = List.of();
    Calibration best = Calibration.NEUTRAL;
    double least = Double.POSITIVE_INFINITY;
    for (double penalty : PENALTIES) {
      Map<Integer, List<Answer>> byLevel =
          folds.stream()
              .flatMap(fold -> fold.answers(penalty, cancellation))
              .collect(
                  Collectors.groupingBy(
                      answer -> answer.question.level, TreeMap::new, Collectors.toList()));
      List<Calibration.Scale> scales = new ArrayList<>();
      double loss = 0;
      for (List<Answer> some : byLevel.values()) {
        double factor = bestFactor(some);
        scales.add(
            new Calibration.Scale(
                some.stream().mapToInt(answer -> answer.question.missing).average().orElse(0),
                factor));
        loss += loss(some, factor);
      }
      if (loss > least - MARGIN) {
        break;
      }
      least = loss;
      best = new Calibration(penalty, scales, new Reliability(), new Reliability());
      answers = byLevel.values().stream().flatMap(List::stream).toList();
    }
    // Among many numbers it is the range that matters, and not the likeliest one.
    for (Answer answer : column.isWide() ? List.<Answer>of() : answers) {
      double[] probabilities = new double[answer.votes.length];
      answer.softmax.probabilities(
          answer.votes, best.factor(answer.question.missing), probabilities);
      best.reliability(answer.question.missing).add(probabilities, answer.question.actual);
    }
    return best;
  }

  /** Walks downhill from 1, in ever shorter steps. */
  private double bestFactor(List<Answer> answers) {
    double factor = 1;
    double least = loss(answers, factor);
    for (double step : FACTOR_STEPS) {
      double by = loss(answers, factor / step) < least ? 1 / step : step;
      for (int taken = 0; taken < MOST_FACTOR_STEPS; taken++) {
        double loss = loss(answers, factor * by);
        if (loss >= least) {
          break;
        }
        least = loss;
        factor *= by;
      }
    }
    return factor;
  }

  /**
   * The log loss, and a pull toward a factor of 1 that matters only where there are few answers.
   */
  private double loss(List<Answer> answers, double factor) {
    cancellation.check();
    double distance = StrictMath.log(factor);
    double loss = distance * distance;
    for (Answer answer : answers) {
      double[] probabilities = new double[answer.votes.length];
      answer.softmax.probabilities(answer.votes, factor, probabilities);
      loss -= StrictMath.log(probabilities[answer.question.actual] + LEAST_PROBABILITY);
    }
    return loss;
  }

  /** The conjectures from the other folds, and this fold's examples as questions. */
  private static final class Fold {
    private final Target target;
    private final WeightFitter fitter;
    private final PremiseIndex index;
    private final List<Question> questions = new ArrayList<>();

    Fold(Mined mined) {
      target = mined.target();
      fitter = new WeightFitter(mined);
      index = new PremiseIndex(mined);
    }

    void ask(Assignment values, int actualCode) {
      int missing = Calibration.missing(values);
      int level =
          (int)
              Arrays.stream(LEVELS)
                  .filter(share -> missing - 1 > share * (values.size() - 1))
                  .count();
      questions.add(
          new Question(level, missing, index.applying(values), target.classOf(actualCode)));
    }

    Stream<Answer> answers(double penalty, Cancellation cancellation) {
      double[] weights = fitter.fit(penalty, cancellation);
      return questions.stream()
          .map(
              question ->
                  new Answer(question, index.softmax(), index.votes(question.applying, weights)));
    }
  }

  private static final class Question {
    private final int level;
    private final int missing;
    private final int[] applying;
    private final int actual;

    Question(int level, int missing, int[] applying, int actual) {
      this.level = level;
      this.missing = missing;
      this.applying = applying;
      this.actual = actual;
    }
  }

  private static final class Answer {
    private final Question question;
    private final Softmax softmax;
    private final double[] votes;

    Answer(Question question, Softmax softmax, double[] votes) {
      this.question = question;
      this.softmax = softmax;
      this.votes = votes;
    }
  }
}
