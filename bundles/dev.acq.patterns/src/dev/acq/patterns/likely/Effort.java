package dev.acq.patterns.likely;

/** How many plans are drawn to judge rules by. A closer call gets more. */
enum Effort {
  QUICK(1, 2),
  FAIR(2, 2),
  CAREFUL(5, 1.4),
  THOROUGH(14, 1);

  private final int work;
  private final double trusted;

  Effort(int work, double trusted) {
    this.work = work;
    this.trusted = trusted;
  }

  int work() {
    return work;
  }

  /** The strength from which a draw of this size settles that a rule is likely. */
  double trusted() {
    return trusted;
  }

  Effort next() {
    return values()[ordinal() + 1];
  }
}
