package dev.acq.learner.questions.search;

import dev.acq.learner.questions.belief.Beliefs;
import dev.acq.learner.questions.belief.Evidence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * What violating each candidate does to the chance of a positive label. That chance is {@code
 * exp(-risk)}, where the risk is a sum over the violated candidates plus, for each clause, a term
 * that grows without bound as the violated members come to be all of it.
 */
public final class Stakes {
  /** The risk of violating what surely holds. */
  private static final double FORBIDDEN = 10_000;

  /** A candidate's place in a clause, with its risk apart from that clause. */
  record Seat(int clause, double risk) {}

  /** A slot of a part, which belongs to a candidate or, past their ids, stands for a given. */
  record Use(Link link, int slot, int owner) {}

  private static final Seat[] NO_SEATS = {};
  private static final double NOTHING_LEFT = 1e-11;

  final Links links;
  final double[] risks;
  final Seat[][] seats;

  /** By variable, with those of one owner together. */
  final Use[][] uses;

  private final double[] clauseRisks;
  private final double[] clauseLogs;

  public Stakes(Links links, Evidence evidence, Beliefs beliefs) {
    this.links = links;
    risks = new double[links.candidates() + links.givens().size()];
    seats = new Seat[risks.length][];
    Arrays.fill(seats, NO_SEATS);
    Arrays.fill(risks, links.candidates(), risks.length, FORBIDDEN);
    evidence.alive().stream().forEach(each -> risks[each] = Logs.ofOnePlus(beliefs.odds(each)));
    List<int[]> clauses = evidence.weighed();
    clauseRisks = new double[clauses.size()];
    clauseLogs = new double[clauseRisks.length];
    for (int clause = 0; clause < clauseRisks.length; clause++) {
      seat(clause, clauses.get(clause), beliefs);
    }
    uses = index(evidence.alive());
  }

  /** The clause's own term replaces what its members would add if they were independent. */
  private void seat(int clause, int[] members, Beliefs beliefs) {
    for (int i = 0; i < members.length; i++) {
      int member = members[i];
      Seat seat = new Seat(clause, Logs.ofOnePlus(beliefs.oddsWithout(clause, i)));
      seats[member] = Arrays.copyOf(seats[member], seats[member].length + 1);
      seats[member][seats[member].length - 1] = seat;
      risks[member] += seat.risk() - Logs.ofOnePlus(beliefs.odds(member));
      clauseRisks[clause] += seat.risk();
    }
    clauseLogs[clause] = logOfSome(clauseRisks[clause]);
  }

  public void forbid(int candidate) {
    risks[candidate] = FORBIDDEN;
  }

  private Use[][] index(BitSet alive) {
    List<List<Use>> lists = new ArrayList<>();
    for (int variable = 0; variable < links.menus().variables(); variable++) {
      lists.add(new ArrayList<>());
    }
    for (int candidate = alive.nextSetBit(0);
        candidate >= 0;
        candidate = alive.nextSetBit(candidate + 1)) {
      for (Link link : links.of(candidate)) {
        index(link, candidate, lists);
      }
    }
    for (int given = 0; given < links.givens().size(); given++) {
      index(links.givens().get(given), links.candidates() + given, lists);
    }
    return lists.stream().map(list -> list.toArray(Use[]::new)).toArray(Use[][]::new);
  }

  private static void index(Link link, int owner, List<List<Use>> lists) {
    for (int slot = 0; slot < link.arity(); slot++) {
      lists.get(link.scope()[slot]).add(new Use(link, slot, owner));
    }
  }

  int clauses() {
    return clauseRisks.length;
  }

  /** A clause's term, where its violated members' seats have this risk in all. */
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
