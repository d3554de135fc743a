package dev.acq.learner.inference;

import dev.acq.core.Budget;
import dev.acq.solver.sat.Meter;
import java.util.function.Consumer;

/**
 * Lets one method go on only while it pays: its work is debited, and each candidate that it decides
 * earns more.
 */
final class Credit {
  /** Work on one candidate. */
  interface Attempt {
    void make(int candidate, Meter meter);
  }

  private final Budget budget;
  private final Findings findings;
  private final long reward;
  private long balance;

  Credit(Budget budget, Findings findings, long advance, long reward) {
    this.budget = budget;
    this.findings = findings;
    this.balance = advance;
    this.reward = reward;
  }

  /** Whether there is something left to decide, and something to pay with. */
  boolean lasts() {
    return balance > 0 && findings.left() > 0 && !budget.isExhausted();
  }

  /** Runs work on a share of at most so many steps. */
  void spend(long most, Consumer<Budget> work) {
    Budget share = budget.share(Math.min(most, balance));
    int before = findings.left();
    work.accept(share);
    balance += reward * (before - findings.left()) - share.spent();
  }

  /**
   * Makes an attempt at each undecided candidate, while what the earlier ones earned pays for it.
   */
  void spendOnEach(Attempt attempt) {
    int[] next = {0};
    while (lasts() && findings.nextUndecided(next[0]) >= 0) {
      spend(
          Long.MAX_VALUE,
          share -> {
            Meter meter = new Meter(share);
            for (int id = findings.nextUndecided(next[0]);
                id >= 0 && meter.isRunning();
                id = findings.nextUndecided(id + 1)) {
              attempt.make(id, meter);
              next[0] = id + 1;
            }
          });
    }
  }
}
