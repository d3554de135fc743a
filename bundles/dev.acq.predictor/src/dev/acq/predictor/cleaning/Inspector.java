package dev.acq.predictor.cleaning;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.predictor.discovery.SpellingSearch;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.rules.TableRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Finds the wrong cells of a row. Immutable. */
public final class Inspector {
  /** A cell that is copied or worked out from others is taken to be wrong so much more often. */
  private static final double TARGET_PRONENESS = 3;

  private static final int MOST_STUDIED_ROWS = 2_000;

  private final TableRules rules;
  private final Derivation.Filter filter;
  private final ErrorModel errors;

  /**
   * Learns from the examples that break rules which columns are error-prone.
   *
   * @param filter the values that may be expected of a cell
   */
  public Inspector(
      TableRules rules,
      Vocabulary vocabulary,
      List<Assignment> examples,
      List<Column> columns,
      Derivation.Filter filter,
      Cancellation cancellation) {
    this.rules = rules;
    this.filter = filter;
    List<Double> proneness = new ArrayList<>(Collections.nCopies(vocabulary.size(), 1.0));
    rules.listed().forEach(rule -> proneness.set(rule.target(), TARGET_PRONENESS));
    ErrorModel prior = new ErrorModel(vocabulary, columns, List.copyOf(proneness));
    rules.listed().stream()
        .flatMap(rule -> rule.exceptions().stream())
        .distinct()
        .sorted()
        .limit(MOST_STUDIED_ROWS)
        .forEach(
            row -> {
              cancellation.check();
              for (Suspicion each : inspect(examples.get(row), prior)) {
                add(proneness, each.variable(), each.certainty());
                each.rivals()
                    .forEach(
                        rival ->
                            add(proneness, rival, (1 - each.certainty()) / each.rivals().size()));
              }
            });
    this.errors = new ErrorModel(vocabulary, columns, List.copyOf(proneness));
  }

  private static void add(List<Double> sums, int variable, double share) {
    sums.set(variable, sums.get(variable) + share);
  }

  /** At most one for each variable. */
  public List<Suspicion> inspect(Assignment row) {
    return inspect(row, errors);
  }

  /**
   * What a cell should hold whose text is no value of its variable.
   *
   * @param row has no value for the variable
   */
  public Optional<Derivation> expected(Assignment row, int variable) {
    return Optional.ofNullable(Derivation.all(rules, row, filter).get(variable));
  }

  /** The usual value of a variable for which a text, though no example has it, is a plain slip. */
  public OptionalInt meant(int variable, String text) {
    return SpellingSearch.meant(errors.vocabulary(), errors.columns().get(variable), text, 1);
  }

  private List<Suspicion> inspect(Assignment row, ErrorModel model) {
    Diagnosis best = new Diagnosis(rules, model, filter, row).complete().explain();
    if (!row.isComplete() && best.size() > 0) {
      // A blank cell that was worked out from a wrong one bears false witness.
      Diagnosis other = new Diagnosis(rules, model, filter, row).explain().complete().explain();
      best = other.size() <= best.size() ? other : best;
    }
    return best.suspicions();
  }
}
