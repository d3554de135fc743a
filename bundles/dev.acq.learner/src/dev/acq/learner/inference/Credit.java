package dev.acq.learner.inference;

import dev.acq.core.Budget;
import java.util.function.Consumer;

/**
 * Lets one method go on only while it pays: its work is debited, and each candidate that it decides
 * earns more.
 */
final class Credit {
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

  void add(long steps) {
    balance += steps;
  }

  /** Runs work on a share of at most so many steps. */
  void spend(long most, Consumer<Budget> work) {
    Budget share = budget.share(Math.min(most, balance));
    int before = findings.left();
    work.accept(share);
    balance += reward * (before - findings.left()) - share.spent();
  }
}
