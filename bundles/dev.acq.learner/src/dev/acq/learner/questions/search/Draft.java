package dev.acq.learner.questions.search;

import dev.acq.learner.questions.search.Stakes.Seat;
import dev.acq.learner.questions.search.Stakes.Use;
import java.util.Arrays;

/**
 * A question in the making, with the gain and the risk of what it violates. It changes one variable
 * at a time: {@link #lift} takes its value away and prices every position, and {@link #place} gives
 * it one.
 */
final class Draft {
  private final Stakes stakes;
  private final double[] gains;
  private final int[] at;
  private final int[] violatedParts;
  private final double[] violatedSeats;
  private double gain;
  private double risk;
  private long work;

  // What the last lift found: the parts that turn on the lifted variable, and what each position
  // would add.
  private final int[] owners;
  private final long[] masks;
  private int parts;
  private final double[] addedGain = new double[Menus.SIZE];
  private final double[] addedRisk = new double[Menus.SIZE];
  private final double[][] addedSeats;
  private final long[] seatMasks;
  private final int[] touchedClauses;

  /**
   * @param gains by candidate, the worth of testing it
   */
  Draft(Stakes stakes, double[] gains) {
    this.stakes = stakes;
    this.gains = Arrays.copyOf(gains, stakes.risks.length);
    at = stakes.links.menus().blank();
    violatedParts = new int[stakes.risks.length];
    violatedSeats = new double[stakes.clauses()];
    owners = new int[Arrays.stream(stakes.uses).mapToInt(uses -> uses.length).max().orElse(0)];
    masks = new long[owners.length];
    addedSeats = new double[stakes.clauses()][];
    seatMasks = new long[stakes.clauses()];
    touchedClauses = new int[stakes.clauses()];
  }

  /** Live. */
  int[] at() {
    return at;
  }

  double gain() {
    return gain;
  }

  double risk() {
    return risk;
  }

  /** How many parts it has looked at so far. */
  long work() {
    return work;
  }

  double gainWith(int position) {
    return gain + addedGain[position];
  }

  double riskWith(int position) {
    return risk + addedRisk[position];
  }

  void set(int variable, int position) {
    if (at[variable] != position) {
      release(variable);
      place(variable, position);
    }
  }

  void lift(int variable) {
    release(variable);
    Arrays.fill(addedGain, 0);
    Arrays.fill(addedRisk, 0);
    int touched = 0;
    for (int part = 0; part < parts; ) {
      int owner = owners[part];
      long mask = 0;
      while (part < parts && owners[part] == owner) {
        mask |= masks[part++];
      }
      if (violatedParts[owner] == 0) {
        add(addedGain, mask, gains[owner]);
        add(addedRisk, mask, stakes.risks[owner]);
        touched = addSeats(owner, mask, touched);
      }
    }
    for (int i = 0; i < touched; i++) {
      priceClause(touchedClauses[i]);
    }
  }

  /** For the variable just lifted. */
  void place(int variable, int position) {
    at[variable] = position;
    count(position, 1);
  }

  private void release(int variable) {
    parts = 0;
    for (Use use : stakes.uses[variable]) {
      long mask =
          use.link().isAssignedButFor(use.slot(), at) ? use.link().violating(use.slot(), at) : 0;
      if (mask != 0) {
        owners[parts] = use.owner();
        masks[parts++] = mask;
      }
    }
    work += stakes.uses[variable].length + Menus.SIZE / 2;
    count(at[variable], -1);
    at[variable] = Menus.NONE;
  }

  private void count(int position, int sign) {
    for (int part = 0; part < parts && position != Menus.NONE; part++) {
      if (Masks.has(masks[part], position)) {
        int owner = owners[part];
        violatedParts[owner] += sign;
        if (violatedParts[owner] == Math.max(0, sign)) {
          charge(owner, sign);
        }
      }
    }
  }

  private void charge(int owner, int sign) {
    gain += sign * gains[owner];
    risk += sign * stakes.risks[owner];
    work += 4L * stakes.seats[owner].length;
    for (Seat seat : stakes.seats[owner]) {
      risk -= stakes.clauseRisk(seat.clause(), violatedSeats[seat.clause()]);
      violatedSeats[seat.clause()] += sign * seat.risk();
      risk += stakes.clauseRisk(seat.clause(), violatedSeats[seat.clause()]);
    }
  }

  private int addSeats(int owner, long mask, int alreadyTouched) {
    int touched = alreadyTouched;
    for (Seat seat : stakes.seats[owner]) {
      int clause = seat.clause();
      work++;
      if (addedSeats[clause] == null) {
        addedSeats[clause] = new double[Menus.SIZE];
      }
      if (seatMasks[clause] == 0) {
        touchedClauses[touched++] = clause;
      }
      seatMasks[clause] |= mask;
      add(addedSeats[clause], mask, seat.risk());
    }
    return touched;
  }

  private void priceClause(int clause) {
    work += 2L * Long.bitCount(seatMasks[clause]);
    double present = stakes.clauseRisk(clause, violatedSeats[clause]);
    for (long rest = seatMasks[clause]; rest != 0; rest &= rest - 1) {
      int position = Masks.first(rest);
      addedRisk[position] +=
          stakes.clauseRisk(clause, violatedSeats[clause] + addedSeats[clause][position]) - present;
      addedSeats[clause][position] = 0;
    }
    seatMasks[clause] = 0;
  }

  private void add(double[] sums, long mask, double amount) {
    if (amount != 0) {
      work += Long.bitCount(mask) / 4;
      for (long rest = mask; rest != 0; rest &= rest - 1) {
        sums[Masks.first(rest)] += amount;
      }
    }
  }
}
