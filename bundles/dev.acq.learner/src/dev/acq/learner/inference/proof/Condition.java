package dev.acq.learner.inference.proof;

import java.util.ArrayList;
import java.util.List;

/**
 * A condition in linear arithmetic: the forms are all at most zero, and from each choice one
 * condition holds.
 *
 * @param choices an empty choice makes it false
 */
record Condition(List<Linear> forms, List<List<Condition>> choices) {
  static final Condition TRUE = new Condition(List.of(), List.of());

  static Condition atMostZero(Linear... forms) {
    return new Condition(List.of(forms), List.of());
  }

  static Condition all(List<Condition> conditions) {
    List<Linear> forms = new ArrayList<>();
    List<List<Condition>> choices = new ArrayList<>();
    for (Condition condition : conditions) {
      forms.addAll(condition.forms);
      choices.addAll(condition.choices);
    }
    return new Condition(forms, choices);
  }

  static Condition any(List<Condition> conditions) {
    return conditions.size() == 1
        ? conditions.get(0)
        : new Condition(List.of(), List.of(conditions));
  }

  Condition and(Condition other) {
    return all(List.of(this, other));
  }

  boolean holdsAt(long[] point) {
    return forms.stream().allMatch(form -> form.at(point) <= 0)
        && choices.stream().allMatch(choice -> isMet(choice, point));
  }

  static boolean isMet(List<Condition> choice, long[] point) {
    return choice.stream().anyMatch(way -> way.holdsAt(point));
  }
}
