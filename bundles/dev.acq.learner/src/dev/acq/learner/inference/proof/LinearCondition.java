package dev.acq.learner.inference.proof;

import java.util.ArrayList;
import java.util.List;

/**
 * A condition in linear arithmetic: the forms are all at most zero, and from each choice one
 * condition holds.
 *
 * @param choices an empty choice makes it false
 */
record LinearCondition(List<Linear> forms, List<List<LinearCondition>> choices) {
  static final LinearCondition TRUE = new LinearCondition(List.of(), List.of());

  static LinearCondition atMostZero(Linear... forms) {
    return new LinearCondition(List.of(forms), List.of());
  }

  static LinearCondition all(List<LinearCondition> conditions) {
    List<Linear> forms = new ArrayList<>();
    List<List<LinearCondition>> choices = new ArrayList<>();
    for (LinearCondition condition : conditions) {
      forms.addAll(condition.forms);
      choices.addAll(condition.choices);
    }
    return new LinearCondition(forms, choices);
  }

  static LinearCondition any(List<LinearCondition> conditions) {
    return conditions.size() == 1
        ? conditions.get(0)
        : new LinearCondition(List.of(), List.of(conditions));
  }

  LinearCondition and(LinearCondition other) {
    return all(List.of(this, other));
  }

  boolean holdsAt(long[] point) {
    return forms.stream().allMatch(form -> form.at(point) <= 0)
        && choices.stream().allMatch(choice -> isMet(choice, point));
  }

  static boolean isMet(List<LinearCondition> choice, long[] point) {
    return choice.stream().anyMatch(way -> way.holdsAt(point));
  }
}
