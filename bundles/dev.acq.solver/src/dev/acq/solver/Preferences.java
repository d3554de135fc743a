package dev.acq.solver;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The values that a search tries first, and in which order. */
final class Preferences {
  private final Vocabulary vocabulary;
  private Assignment hint;
  private @Nullable Random random;

  Preferences(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    this.hint = Assignment.of(Assignment.blank(vocabulary.size()));
  }

  void stayNear(Assignment other) {
    hint = other;
  }

  void seed(long seed) {
    random = new Random(seed);
  }

  /** A value for every variable; with a seed, a new draw each time. */
  int[] values() {
    int[] values = hint.toArray();
    for (int variable = 0; variable < values.length; variable++) {
      Domain domain = vocabulary.domain(variable);
      if (!domain.contains(values[variable])) {
        values[variable] = domain.value(random == null ? 0 : random.nextInt(domain.size()));
      }
    }
    return values;
  }

  /** All variables, those with a hint first. */
  int[] order() {
    List<Integer> variables =
        new ArrayList<>(IntStream.range(0, vocabulary.size()).boxed().toList());
    if (random != null) {
      Collections.shuffle(variables, random);
    }
    variables.sort((a, b) -> Boolean.compare(hint.has(b), hint.has(a)));
    return variables.stream().mapToInt(variable -> variable).toArray();
  }
}
