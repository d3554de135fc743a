package dev.acq.core.constraint;

import dev.acq.core.Domain;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Puts one relation on many tuples of variables without building a term for each. Thread-safe. */
public final class Template {
  /** What decides the relation: the arguments' domains, and their order in the scope. */
  private record Signature(List<Domain> domains, List<Integer> ranks) {}

  /** A relation, and the argument that goes into each of its slots. */
  private record Placement(Relation relation, List<Integer> arguments) {}

  private final Constraints constraints;
  private final Term body;
  private final boolean singlePart;
  private final Map<Signature, Placement> placements = new ConcurrentHashMap<>();

  Template(Constraints constraints, Term body) {
    this.constraints = constraints;
    this.body = body;
    this.singlePart = Terms.conjuncts(body).size() == 1;
  }

  /** The constraint on these distinct variables, whose sorts must be those of the body's. */
  public Constraint on(int... variables) {
    if (!singlePart) {
      return constraints.of(Terms.rename(body, variables));
    }
    Signature signature = signatureOf(variables);
    Placement placement = placements.get(signature);
    if (placement == null) {
      placement = place(variables);
      placements.put(signature, placement);
    }
    int[] scope = new int[placement.arguments().size()];
    for (int slot = 0; slot < scope.length; slot++) {
      scope[slot] = variables[placement.arguments().get(slot)];
    }
    return new Constraint(placement.relation(), constraints.shared(scope));
  }

  private Signature signatureOf(int[] variables) {
    List<Domain> domains = new ArrayList<>(variables.length);
    List<Integer> ranks = new ArrayList<>(variables.length);
    for (int variable : variables) {
      int rank = 0;
      for (int other : variables) {
        rank += other < variable ? 1 : 0;
      }
      domains.add(constraints.vocabulary().domain(variable));
      ranks.add(rank);
    }
    return new Signature(domains, ranks);
  }

  private Placement place(int[] variables) {
    Part part = constraints.of(Terms.rename(body, variables)).parts().get(0);
    List<Integer> arguments = new ArrayList<>();
    for (int variable : part.scope()) {
      int argument = 0;
      while (variables[argument] != variable) {
        argument++;
      }
      arguments.add(argument);
    }
    return new Placement(part.relation(), arguments);
  }
}
