package dev.acq.learner.questions.search;

import dev.acq.learner.questions.search.RiskModel.Membership;
import dev.acq.learner.questions.search.RiskModel.Occurrence;
import java.util.Arrays;

/**
 * An assignment with the gain and the risk of what it violates, kept incrementally. It changes one
 * variable at a time: {@link #unassign} takes its value away and scores every position, and {@link
 * #assign} gives it one.
 */
final class ScoredAssignment {
  private final RiskModel riskModel;
  private final double[] gains;
  private final int[] assignment;
  private final int[] violatedParts;
  private final double[] violatedMemberRisks;
  private double gain;
  private double risk;
  private long work;

  // What the last unassign found: the parts that depend on its variable, and what each position
  // would add.
  private final int[] owners;
  private final long[] masks;
  private int parts;
  private final double[] addedGain = new double[SearchDomains.SIZE];
  private final double[] addedRisk = new double[SearchDomains.SIZE];
  private final double[][] addedMemberRisks;
  private final long[] clauseMasks;
  private final int[] touchedClauses;

  /**
   * @param gains by candidate, the utility of testing it
   */
  ScoredAssignment(RiskModel riskModel, double[] gains) {
    this.riskModel = riskModel;
    this.gains = Arrays.copyOf(gains, riskModel.risks.length);
    assignment = riskModel.library.domains().blank();
    violatedParts = new int[riskModel.risks.length];
    violatedMemberRisks = new double[riskModel.clauses()];
    owners =
        new int
            [Arrays.stream(riskModel.occurrences)
                .mapToInt(occurrences -> occurrences.length)
                .max()
                .orElse(0)];
    masks = new long[owners.length];
    addedMemberRisks = new double[riskModel.clauses()][];
    clauseMasks = new long[riskModel.clauses()];
    touchedClauses = new int[riskModel.clauses()];
    for (Occurrence bounded : riskModel.boundedParts) {
      if (bounded.part().isViolated(assignment) && violatedParts[bounded.owner()]++ == 0) {
        account(bounded.owner(), 1);
      }
    }
  }

  /** Live. */
  int[] assignment() {
    return assignment;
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
    if (assignment[variable] != position) {
      release(variable);
      assign(variable, position);
    }
  }

  void unassign(int variable) {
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
        add(addedRisk, mask, riskModel.risks[owner]);
        touched = addMemberships(owner, mask, touched);
      }
    }
    for (int i = 0; i < touched; i++) {
      scoreClause(touchedClauses[i]);
    }
  }

  /** For the variable just unassigned. */
  void assign(int variable, int position) {
    assignment[variable] = position;
    count(position, 1);
  }

  /** Takes the variable's value away, and finds the parts that a value for it could violate. */
  private void release(int variable) {
    int position = assignment[variable];
    assignment[variable] = SearchDomains.NONE;
    parts = 0;
    for (Occurrence occurrence : riskModel.occurrences[variable]) {
      long mask = newlyViolating(occurrence.part(), occurrence.slot());
      if (mask != 0) {
        owners[parts] = occurrence.owner();
        masks[parts++] = mask;
      }
    }
    work += riskModel.occurrences[variable].length + SearchDomains.SIZE / 2;
    count(position, -1);
  }

  /** A part that is violated without the slot stays so, whatever its position. */
  private long newlyViolating(CompiledPart part, int slot) {
    if (part.hasBounds()) {
      work += part.isAssignedButFor(slot, assignment) ? 0 : part.arity();
      if (part.isViolated(assignment)) {
        return 0;
      }
    }
    return part.violating(slot, assignment);
  }

  /** A variable without a value in a part that is violated through its bounds, or -1. */
  int missingFromViolatedPart() {
    for (Occurrence bounded : riskModel.boundedParts) {
      if (violatedParts[bounded.owner()] > 0 && bounded.part().isViolated(assignment)) {
        for (int variable : bounded.part().part().scope()) {
          if (assignment[variable] == SearchDomains.NONE) {
            return variable;
          }
        }
      }
    }
    return -1;
  }

  private void count(int position, int sign) {
    for (int part = 0; part < parts && position != SearchDomains.NONE; part++) {
      if (Masks.has(masks[part], position)) {
        int owner = owners[part];
        violatedParts[owner] += sign;
        if (violatedParts[owner] == Math.max(0, sign)) {
          account(owner, sign);
        }
      }
    }
  }

  private void account(int owner, int sign) {
    gain += sign * gains[owner];
    risk += sign * riskModel.risks[owner];
    work += 4L * riskModel.memberships[owner].length;
    for (Membership membership : riskModel.memberships[owner]) {
      risk -= riskModel.clauseRisk(membership.clause(), violatedMemberRisks[membership.clause()]);
      violatedMemberRisks[membership.clause()] += sign * membership.risk();
      risk += riskModel.clauseRisk(membership.clause(), violatedMemberRisks[membership.clause()]);
    }
  }

  private int addMemberships(int owner, long mask, int alreadyTouched) {
    int touched = alreadyTouched;
    for (Membership membership : riskModel.memberships[owner]) {
      int clause = membership.clause();
      work++;
      if (addedMemberRisks[clause] == null) {
        addedMemberRisks[clause] = new double[SearchDomains.SIZE];
      }
      if (clauseMasks[clause] == 0) {
        touchedClauses[touched++] = clause;
      }
      clauseMasks[clause] |= mask;
      add(addedMemberRisks[clause], mask, membership.risk());
    }
    return touched;
  }

  private void scoreClause(int clause) {
    work += 2L * Long.bitCount(clauseMasks[clause]);
    double present = riskModel.clauseRisk(clause, violatedMemberRisks[clause]);
    for (long rest = clauseMasks[clause]; rest != 0; rest &= rest - 1) {
      int position = Masks.first(rest);
      addedRisk[position] +=
          riskModel.clauseRisk(
                  clause, violatedMemberRisks[clause] + addedMemberRisks[clause][position])
              - present;
      addedMemberRisks[clause][position] = 0;
    }
    clauseMasks[clause] = 0;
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
