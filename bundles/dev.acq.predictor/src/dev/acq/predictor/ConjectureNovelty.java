package dev.acq.predictor;

import dev.acq.core.Assignment;
import dev.acq.predictor.conjectures.Conjecture;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Tells whether a conjecture forbids much that others do not, although they may not imply it. It
 * tries them on examples in which the concluded variable has another example's value.
 */
final class ConjectureNovelty {
  private static final int TRIALS = 2_000;

  private final List<Assignment> examples;
  private final List<Conjecture> shown = new ArrayList<>();

  ConjectureNovelty(List<Assignment> examples) {
    this.examples = examples;
  }

  void add(Conjecture conjecture) {
    shown.add(conjecture);
  }

  /** Whether those added so far let most of the rows pass that this one forbids. */
  boolean isNew(Conjecture conjecture) {
    SplittableRandom random = new SplittableRandom(1);
    int subject = conjecture.subject();
    int balance = 0;
    for (int i = 0; i < TRIALS && Math.abs(balance) < 20; i++) {
      Assignment example = examples.get(random.nextInt(examples.size()));
      if (conjecture.appliesTo(example)) {
        Assignment changed =
            example.with(subject, examples.get(random.nextInt(examples.size())).get(subject));
        if (conjecture.isBrokenBy(changed)) {
          balance += shown.stream().anyMatch(each -> each.isBrokenBy(changed)) ? -1 : 1;
        }
      }
    }
    return balance >= 0;
  }
}
