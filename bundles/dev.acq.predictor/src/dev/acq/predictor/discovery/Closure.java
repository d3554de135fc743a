package dev.acq.predictor.discovery;

import dev.acq.predictor.rules.Claim;
import dev.acq.predictor.rules.TableRule;
import java.util.BitSet;
import java.util.Collection;

/** What follows from some variables by way of the rules. */
public final class Closure {
  private Closure() {}

  /** These variables, and all that the rules work out from them step by step. */
  public static BitSet of(Collection<Integer> variables, Collection<TableRule> rules) {
    BitSet known = new BitSet();
    variables.forEach(known::set);
    for (boolean grown = true; grown; ) {
      grown = false;
      for (TableRule rule : rules) {
        int unknown = onlyUnknown(rule, known);
        if (unknown >= 0 && rule.scope().length > 1 && rule.claim().determines(unknown)) {
          known.set(unknown);
          grown = true;
        }
      }
    }
    return known;
  }

  /** Whether the rules work out a claim's target from its inputs. */
  static boolean implies(Collection<TableRule> rules, Claim claim) {
    return of(claim.inputs(), rules).get(claim.target());
  }

  private static int onlyUnknown(TableRule rule, BitSet known) {
    int unknown = -1;
    for (int variable : rule.scope()) {
      if (!known.get(variable)) {
        if (unknown >= 0) {
          return -1;
        }
        unknown = variable;
      }
    }
    return unknown;
  }
}
