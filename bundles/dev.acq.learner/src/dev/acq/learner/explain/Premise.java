package dev.acq.learner.explain;

import java.util.List;

/** One thing in a model that evidence may rest on. */
sealed interface Premise {
  record Positive(int example) implements Premise {}

  record Negative(int example) implements Premise {}

  record Known(int given) implements Premise {}

  record Rule(String name) implements Premise {}

  static <T extends Premise> List<T> only(Class<T> kind, List<Premise> premises) {
    return premises.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
