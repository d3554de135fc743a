package dev.acq.predictor.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * How well one variable was predicted in examples that were not learned from. Shares are from 0 to
 * 1.
 */
public record Evaluation(int variable, List<Trial> trials) {
  /** Where the bands of confidence begin, in percent. */
  private static final List<Integer> BANDS = List.of(0, 40, 50, 60, 70, 80, 90, 99);

  /**
   * The predictions with a confidence from {@code from} percent to below {@code to}; the last band
   * includes 100.
   */
  public record Band(int from, int to, int predictions, double confidence, double accuracy) {}

  public Evaluation {
    trials = List.copyOf(trials);
  }

  /** An example without a prediction counts as wrong. */
  public double accuracy() {
    return share(trials, Trial::isRight);
  }

  /** The accuracy of always guessing the most frequent value. */
  public double majorityAccuracy() {
    return share(trials, trial -> trial.majority() == trial.actual());
  }

  public int count(Predicate<Trial> which) {
    return (int) trials.stream().filter(which).count();
  }

  /**
   * The bands that have predictions. Confidence is calibrated if it is near the accuracy in each.
   */
  public List<Band> calibration() {
    List<Band> bands = new ArrayList<>();
    for (int i = 0; i < BANDS.size(); i++) {
      int from = BANDS.get(i);
      int to = i + 1 < BANDS.size() ? BANDS.get(i + 1) : 100;
      List<Trial> within =
          trials.stream()
              .filter(
                  trial ->
                      trial.isAnswered()
                          && 100 * trial.confidence() >= from
                          && (100 * trial.confidence() < to || to == 100))
              .toList();
      if (!within.isEmpty()) {
        bands.add(
            new Band(
                from,
                to,
                within.size(),
                within.stream().mapToDouble(Trial::confidence).average().orElseThrow(),
                share(within, Trial::isRight)));
      }
    }
    return bands;
  }

  /** The gap between confidence and accuracy, averaged over the bands by their sizes. */
  public double calibrationError() {
    return calibration().stream()
            .mapToDouble(band -> band.predictions() * Math.abs(band.confidence() - band.accuracy()))
            .sum()
        / Math.max(1, count(Trial::isAnswered));
  }

  private static double share(List<Trial> trials, Predicate<Trial> which) {
    return (double) trials.stream().filter(which).count() / trials.size();
  }
}
