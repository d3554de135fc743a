package dev.acq.learner.questions.search;

import dev.acq.learner.questions.belief.Beliefs;
import dev.acq.learner.questions.belief.ClausalTheory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * What violating each candidate does to the chance of a positive label. That chance is {@code
 * exp(-risk)}, where the risk is a sum over the violated candidates plus, for each clause, a term
 * that grows without bound as the violated members come to be all of it.
 */
public final class RiskModel {
  /** The risk of violating what surely holds. */
  private static final double FORBIDDEN = 10_000;

  /** A candidate's place in a clause, with its risk apart from that clause. */
  record Membership(int clause, double risk) {}

  /** A slot of a part, which belongs to a candidate or, past their ids, stands for a given. */
  record Occurrence(CompiledPart part, int slot, int owner) {}

  private static final Membership[] NO_MEMBERSHIPS = {};
  private static final double NOTHING_LEFT = 1e-11;

  final CompiledLibrary library;
  final double[] risks;
  final Membership[][] memberships;

  /** By variable, with those of one owner together. */
  final Occurrence[][] occurrences;

  /** The first slot of each part that {@link CompiledPart#hasBounds}. */
  final List<Occurrence> boundedParts;

  private final double[] clauseRisks;
  private final double[] clauseLogs;

  public RiskModel(CompiledLibrary library, ClausalTheory theory, Beliefs beliefs) {
    this.library = library;
    risks = new double[library.candidates() + library.givens().size()];
    memberships = new Membership[risks.length][];
    Arrays.fill(memberships, NO_MEMBERSHIPS);
    Arrays.fill(risks, library.candidates(), risks.length, FORBIDDEN);
    theory.alive().stream().forEach(each -> risks[each] = Logs.ofOnePlus(beliefs.odds(each)));
    List<int[]> clauses = theory.weighed();
    clauseRisks = new double[clauses.size()];
    clauseLogs = new double[clauseRisks.length];
    for (int clause = 0; clause < clauseRisks.length; clause++) {
      membership(clause, clauses.get(clause), beliefs);
    }
    occurrences = index(theory.alive());
    boundedParts =
        Arrays.stream(occurrences)
            .flatMap(Arrays::stream)
            .filter(each -> each.slot() == 0 && each.part().hasBounds())
            .toList();
  }

  /** The clause's own term replaces what its members would add if they were independent. */
  private void membership(int clause, int[] members, Beliefs beliefs) {
    for (int i = 0; i < members.length; i++) {
      int member = members[i];
      Membership membership =
          new Membership(clause, Logs.ofOnePlus(beliefs.oddsWithout(clause, i)));
      memberships[member] = Arrays.copyOf(memberships[member], memberships[member].length + 1);
      memberships[member][memberships[member].length - 1] = membership;
      risks[member] += membership.risk() - Logs.ofOnePlus(beliefs.odds(member));
      clauseRisks[clause] += membership.risk();
    }
    clauseLogs[clause] = logOfSome(clauseRisks[clause]);
  }

  /** Whether a live candidate or a given can be violated through the bounds of a count or sum. */
  public boolean hasBounds() {
    return !boundedParts.isEmpty();
  }

  public void forbid(int candidate) {
    risks[candidate] = FORBIDDEN;
  }

  private Occurrence[][] index(BitSet alive) {
    List<List<Occurrence>> lists = new ArrayList<>();
    for (int variable = 0; variable < library.domains().variables(); variable++) {
      lists.add(new ArrayList<>());
    }
    for (int candidate = alive.nextSetBit(0);
        candidate >= 0;
        candidate = alive.nextSetBit(candidate + 1)) {
      for (CompiledPart part : library.of(candidate)) {
        index(part, candidate, lists);
      }
    }
    for (int given = 0; given < library.givens().size(); given++) {
      index(library.givens().get(given), library.candidates() + given, lists);
    }
    return lists.stream().map(list -> list.toArray(Occurrence[]::new)).toArray(Occurrence[][]::new);
  }

  private static void index(CompiledPart part, int owner, List<List<Occurrence>> lists) {
    for (int slot = 0; slot < part.arity(); slot++) {
      lists.get(part.scope()[slot]).add(new Occurrence(part, slot, owner));
    }
  }

  int clauses() {
    return clauseRisks.length;
  }

  /** A clause's term, where its violated members have this risk in all. */
  double clauseRisk(int clause, double violated) {
    double spared = clauseRisks[clause] - violated;
    return spared < NOTHING_LEFT ? FORBIDDEN : clauseLogs[clause] - logOfSome(spared);
  }

  /**
   * The log of the chance that some of the candidates with this risk holds, by a rational form of 1
   * - exp(-risk).
   */
  private static double logOfSome(double risk) {
    double odds = risk * (1 + risk / 2 * (1 + risk / 3));
    return Logs.of(odds / (1 + odds));
  }
}
