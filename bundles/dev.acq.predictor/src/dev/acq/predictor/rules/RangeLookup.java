package dev.acq.predictor.rules;

import dev.acq.core.Assignment;
import dev.acq.core.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The target goes by the range in which a number lies.
 *
 * @param steps ascending, and at least two
 */
public record RangeLookup(int input, int target, List<Step> steps) implements Claim {
  /**
   * One range. The examples do not show where it ends between its highest number and the lowest of
   * the next, so the rule is silent there.
   *
   * @param start the roundest number at which it may start, for wording
   */
  public record Step(int start, int lowest, int highest, int value) {}

  public RangeLookup {
    steps = List.copyOf(steps);
  }

  @Override
  public List<Integer> inputs() {
    return List.of(input);
  }

  @Override
  public Compliance check(int[] row) {
    int expected = solve(row, target);
    return expected == Assignment.MISSING
        ? Compliance.SILENT
        : Compliance.of(expected == row[target]);
  }

  @Override
  public boolean determines(int variable) {
    return variable == target;
  }

  @Override
  public int solve(int[] row, int variable) {
    int at = 0;
    while (at < steps.size() - 1 && row[input] > steps.get(at).highest()) {
      at++;
    }
    Step step = steps.get(at);
    return at == 0 || row[input] >= step.lowest() ? step.value() : Assignment.MISSING;
  }

  @Override
  public String words(Vocabulary vocabulary) {
    List<String> parts = new ArrayList<>();
    parts.add(
        "%s is %s where %s is below %s"
            .formatted(
                vocabulary.variable(target).name(),
                vocabulary.text(target, steps.get(0).value()),
                vocabulary.variable(input).name(),
                vocabulary.text(input, steps.get(1).start())));
    for (int at = 1; at < steps.size(); at++) {
      parts.add(
          (at == steps.size() - 1 ? "and " : "")
              + vocabulary.text(target, steps.get(at).value())
              + " from "
              + (at == 1 ? "there" : vocabulary.text(input, steps.get(at).start())));
    }
    return String.join(", ", parts);
  }

  @Override
  public Optional<String> source(Vocabulary vocabulary) {
    List<String> parts = new ArrayList<>();
    for (int at = 0; at < steps.size(); at++) {
      List<String> bounds = new ArrayList<>();
      if (at > 0) {
        bounds.add(compare(vocabulary, input, ">=", steps.get(at).start()));
      }
      if (at < steps.size() - 1) {
        bounds.add(compare(vocabulary, input, "<", steps.get(at + 1).start()));
      }
      parts.add(
          "(%s -> %s)"
              .formatted(
                  String.join(" and ", bounds),
                  compare(vocabulary, target, "==", steps.get(at).value())));
    }
    return Optional.of(String.join(" and ", parts));
  }

  private static String compare(Vocabulary vocabulary, int variable, String sign, int value) {
    return String.join(
        " ",
        vocabulary.source(variable),
        sign,
        vocabulary.source(vocabulary.domain(variable), value));
  }
}
