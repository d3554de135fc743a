package dev.acq.learner.questions.belief;

import dev.acq.learner.questions.settings.Settings.Estimation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the examples say about the candidates. Nothing in it may be changed.
 *
 * @param alive the candidates that are not excluded
 * @param fixed those that are alone in a clause
 * @param clauses the other clauses, each ascending, less those that contain another, the shortest
 *     first
 * @param weighed those that estimates heed: all, or of very many the shortest, since a long clause
 *     says little
 */
public record ClausalTheory(BitSet alive, BitSet fixed, List<int[]> clauses, List<int[]> weighed) {

  /** For clauses that are ascending and not empty. */
  public static ClausalTheory of(BitSet alive, List<int[]> clauses, Estimation estimation) {
    BitSet fixed = new BitSet();
    List<int[]> kept = new ArrayList<>();
    Map<Integer, List<int[]>> byFirst = new HashMap<>();
    for (int[] clause :
        clauses.stream().sorted(Comparator.comparingInt(each -> each.length)).toList()) {
      if (clause.length == 1) {
        fixed.set(clause[0]);
      } else if (!isSubsumed(clause, fixed, byFirst)) {
        kept.add(clause);
        byFirst.computeIfAbsent(clause[0], first -> new ArrayList<>()).add(clause);
      }
    }
    return new ClausalTheory(
        alive, fixed, List.copyOf(kept), shortest(kept, estimation.weighedMembers()));
  }

  private static boolean isSubsumed(int[] clause, BitSet fixed, Map<Integer, List<int[]>> byFirst) {
    for (int member : clause) {
      if (fixed.get(member)) {
        return true;
      }
    }
    for (int member : clause) {
      for (int[] shorter : byFirst.getOrDefault(member, List.of())) {
        if (contains(clause, shorter)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean contains(int[] clause, int[] shorter) {
    for (int member : shorter) {
      if (Arrays.binarySearch(clause, member) < 0) {
        return false;
      }
    }
    return true;
  }

  private static List<int[]> shortest(List<int[]> clauses, int mostMembers) {
    int count = 0;
    for (int members = 0; count < clauses.size() && members < mostMembers; count++) {
      members += clauses.get(count).length;
    }
    return List.copyOf(clauses.subList(0, count));
  }

  /** The candidates that are neither excluded nor fixed, as a new set. */
  public BitSet unsettled() {
    BitSet unsettled = (BitSet) alive.clone();
    unsettled.andNot(fixed);
    return unsettled;
  }
}
