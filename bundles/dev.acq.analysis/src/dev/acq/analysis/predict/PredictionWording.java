package dev.acq.analysis.predict;

import dev.acq.core.Vocabulary;
import dev.acq.predictor.Possibility;
import dev.acq.predictor.PredictedValue;
import dev.acq.predictor.Prediction;
import java.util.ArrayList;
import java.util.List;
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

  /** As {@code type = mammal (97%)}. */
  public String summary(PredictedValue value) {
    String certainty =
        value.basis() == PredictedValue.Basis.FORCED ? "forced" : percent(value.confidence());
    return vocabulary.variable(value.variable()).name()
        + " = "
        + vocabulary.text(value.variable(), value.value())
        + " ("
        + certainty
        + ")";
  }

  /** As it would stand in an example. */
  public String assignment(PredictedValue value) {
    return vocabulary.source(value.variable())
        + " = "
        + vocabulary.source(vocabulary.domain(value.variable()).sort(), value.value());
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
                  "no conjecture decides, so it goes by how often each value occurs in the examples");
          case DISPLACED ->
              Stream.of(
                  "with the other predictions, a likelier value would break a hard constraint");
          case CONJECTURES -> Stream.empty();
        };
    return Stream.concat(
            basis,
            value.reasons().stream()
                .map(each -> each.words(vocabulary) + " (" + each.evidence() + ")"))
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
            "the solver's budget did not suffice to tell which values the hard constraints allow, so nothing is predicted")
        : Optional.empty();
  }

  /** A probability in whole percent, which never rounds a doubt away. */
  public static String percent(double probability) {
    long rounded = Math.round(100 * probability);
    return rounded == 0 ? "<1%" : rounded == 100 ? ">99%" : rounded + "%";
  }

  private static String listed(List<String> items) {
    String shown = String.join(", ", items.subList(0, Math.min(MOST_LISTED, items.size())));
    return items.size() > MOST_LISTED ? shown + " and others" : shown;
  }
}
