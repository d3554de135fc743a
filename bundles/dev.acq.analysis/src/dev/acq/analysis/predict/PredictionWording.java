package dev.acq.analysis.predict;

import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import dev.acq.predictor.Possibility;
import dev.acq.predictor.PredictedValue;
import dev.acq.predictor.Prediction;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Says predictions in the words that every front end uses. All texts are plain, and not escaped.
 */
public final class PredictionWording {
  private static final int MOST_LISTED = 5;

  private final Vocabulary vocabulary;

  public PredictionWording(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  /** As {@code type = mammal (97%)}, or {@code weight is about 70 (80% from 55 to 91)}. */
  public String summary(PredictedValue value) {
    String name = vocabulary.variable(value.variable()).name();
    String text = vocabulary.text(value.variable(), value.value());
    String certainty =
        value.basis() == PredictedValue.Basis.FORCED ? "forced" : percent(value.confidence());
    return range(value)
        .map(range -> name + " is about " + text + " (" + range + ")")
        .orElse(name + " = " + text + " (" + certainty + ")");
  }

  /** As {@code 80% from 55 to 91}, for a number that nothing determines. */
  public Optional<String> range(PredictedValue value) {
    return value
        .range()
        .map(
            range ->
                "%d%% from %s to %s"
                    .formatted(
                        PredictedValue.Range.PERCENT,
                        vocabulary.text(value.variable(), range.low()),
                        vocabulary.text(value.variable(), range.high())));
  }

  /** As it would stand in an example. */
  public String assignment(PredictedValue value) {
    return vocabulary.source(value.variable())
        + " = "
        + vocabulary.source(vocabulary.domain(value.variable()), value.value());
  }

  /** What decided a value, and then which others remain possible: a line each. */
  public List<String> reasons(PredictedValue value) {
    List<String> lines = new ArrayList<>(grounds(value));
    List<String> others =
        value.possible().stream()
            .filter(each -> each.value() != value.value())
            .map(each -> possibility(value.variable(), each))
            .toList();
    if (!others.isEmpty()) {
      lines.add("also possible: " + listed(others));
    }
    return lines;
  }

  /** What decided a value: a line each. */
  public List<String> grounds(PredictedValue value) {
    Stream<String> basis =
        switch (value.basis()) {
          case FORCED -> Stream.of("the hard constraints allow no other value");
          case FREQUENCY ->
              Stream.of(
                  "no conjecture decides, so it goes by how often each value occurs in the"
                      + " examples");
          case DISPLACED -> Stream.of("with the other values, a likelier one would break a rule");
          case LIKELY -> Stream.of("any other value would break a rule of the likely network");
          case FOLLOWING -> Stream.of("it follows from another prediction");
          case TYPICAL -> Stream.of("nothing determines it, so this is a typical value");
          case DETERMINED, CONJECTURES -> Stream.empty();
        };
    return Stream.of(
            basis,
            value.rules().stream().map(each -> each.reason(vocabulary)),
            value.reasons().stream()
                .map(each -> each.words(vocabulary) + " (" + each.evidence() + ")"))
        .flatMap(lines -> lines)
        .toList();
  }

  /** As {@code bird (2%)}. */
  public String possibility(int variable, Possibility possibility) {
    return vocabulary.text(variable, possibility.value())
        + " ("
        + percent(possibility.probability())
        + ")";
  }

  /** Why a case was not filled in; empty if it was. */
  public Optional<String> problem(Prediction prediction) {
    if (prediction instanceof Prediction.Impossible impossible) {
      String titles =
          listed(
              impossible.constraints().stream()
                  .map(each -> "`" + each.title(vocabulary) + "`")
                  .toList());
      boolean one = impossible.constraints().size() == 1;
      return Optional.of(
          impossible.outright()
              ? "this case already breaks " + titles + ", so nothing is predicted"
              : "every way to fill in this case breaks "
                  + (one ? "" : "one of ")
                  + titles
                  + ", so nothing is predicted");
    }
    return prediction instanceof Prediction.Undecided
        ? Optional.of(
            "the solver's budget did not suffice to tell which values the hard constraints allow,"
                + " so nothing is predicted")
        : Optional.empty();
  }

  /** A probability in whole percent, which never rounds a doubt away. */
  public static String percent(double probability) {
    long rounded = Math.round(100 * probability);
    return rounded == 0 ? "<1%" : rounded == 100 ? ">99%" : rounded + "%";
  }

  /** A share from 0 to 1 as {@code 97.5%}, which is 100% only if it is whole. */
  public static String tenths(double share) {
    return String.format(Locale.ROOT, "%.1f%%", share < 1 ? Math.min(99.9, 100 * share) : 100.0);
  }

  private static String listed(List<String> items) {
    return Numerals.some(items, MOST_LISTED, item -> item);
  }
}
