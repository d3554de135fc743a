package dev.acq.solver.encoding;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Part;
import dev.acq.core.constraint.Relation;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Comparison;
import dev.acq.solver.sat.Meter;
import dev.acq.solver.sat.SatResult;
import dev.acq.solver.sat.SatSolver;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Writes parts of constraints into a SAT solver. A variable gets its literals when something first
 * mentions it.
 */
public final class Encoder {
  /** A literal that always holds. */
  public static final int TRUE = Gates.TRUE;

  private static final int UNARY_VALUES = 256;
  private static final int TABULATED_PAIRS = 1024;
  private static final int LISTED_CONFLICTS = 2;

  private final Vocabulary vocabulary;
  private final Gates gates;
  private final TermEncoder terms;
  private final Pigeonholes cliques;
  private final Map<Relation, Boolean> sparse = new HashMap<>();
  private final Map<Integer, Quantity> variables = new LinkedHashMap<>();

  /** For a solver that has no atom yet. */
  public Encoder(Vocabulary vocabulary, SatSolver sat) {
    this.vocabulary = vocabulary;
    this.gates = new Gates(sat);
    this.terms = new TermEncoder(gates, this::variable);
    this.cliques = new Pigeonholes(gates, index -> (Unary) variable(index));
  }

  /** Charges the clauses that are written from now on to this meter. */
  public void chargeTo(Meter meter) {
    gates.chargeTo(meter);
  }

  /** Makes the guard imply that the part has this truth value. */
  public void enforce(int guard, Part part, boolean truth) {
    int[] scope = part.scope();
    if (scope.length == 2
        && variable(scope[0]) instanceof Unary first
        && variable(scope[1]) instanceof Unary second) {
      Optional<Comparison> plain =
          part.relation().comparison().map(each -> truth ? each : each.negated());
      if (plain.isPresent()) {
        new UnaryArithmetic(gates).enforce(guard, first, plain.get(), second);
        if (guard == TRUE && plain.get() == Comparison.UNEQUAL) {
          cliques.differ(scope[0], scope[1]);
        }
        return;
      } else if (isWorthATable(part.relation())) {
        enforceTable(guard, part, truth, 0);
        enforceTable(guard, part, truth, 1);
        return;
      }
    }
    if (scope.length == 1 && guard == TRUE && variable(scope[0]) instanceof Unary) {
      cliques.restrict(
          scope[0],
          value -> part.relation().holds(new int[] {(int) value}, new int[] {0}) == truth);
    }
    int holds = terms.condition(part.term());
    gates.clause(-guard, truth ? holds : -holds);
  }

  /** Whether it is small, or allows or refuses only a few partners for each value. */
  private boolean isWorthATable(Relation relation) {
    return relation.tuples() <= TABULATED_PAIRS
        || sparse.computeIfAbsent(
            relation,
            key -> {
              long few =
                  (long) LISTED_CONFLICTS
                      * key.domains().stream().mapToInt(Domain::size).min().orElse(0);
              return key.table()
                  .map(BitSet::cardinality)
                  .filter(allowed -> allowed <= few || key.tuples() - allowed <= few)
                  .isPresent();
            });
  }

  /**
   * For each value in one slot, its supports in the other, or its conflicts if they are few. That
   * is arc consistent.
   */
  private void enforceTable(int guard, Part part, boolean truth, int slot) {
    Unary own = (Unary) variable(part.scope()[slot]);
    Unary other = (Unary) variable(part.scope()[1 - slot]);
    int[] slots = {slot, 1 - slot};
    gates.charge(part.relation().tuples() / 2);
    for (int i = 0; i < own.size(); i++) {
      int[] supports = Arrays.copyOf(new int[] {-guard, -own.isAt(i)}, other.size() + 2);
      int[] conflicts = new int[other.size()];
      int refused = 0;
      for (int j = 0; j < other.size(); j++) {
        boolean allowed =
            part.relation().holds(new int[] {(int) own.value(i), (int) other.value(j)}, slots)
                == truth;
        supports[j + 2] = allowed ? other.isAt(j) : Gates.FALSE;
        if (!allowed) {
          conflicts[refused++] = other.isAt(j);
        }
      }
      if (refused > LISTED_CONFLICTS) {
        gates.clause(supports);
      } else if (slot == 0) {
        for (int j = 0; j < refused; j++) {
          gates.clause(-guard, -own.isAt(i), -conflicts[j]);
        }
      }
    }
  }

  /** Adds clauses that follow from those written so far and shorten the search. */
  public void strengthen() {
    cliques.strengthen();
  }

  /** The literal that says that a variable has a value. */
  public int is(int variable, int value) {
    return variable(variable).is(value);
  }

  /**
   * The literals that give these variables their values, in that order, as far as the variables are
   * mentioned.
   */
  public int[] spell(int[] order, int[] values) {
    IntStream.Builder literals = IntStream.builder();
    for (int variable : order) {
      Quantity quantity = variables.get(variable);
      if (quantity != null) {
        quantity.spell(values[variable], literals);
      }
    }
    return literals.build().toArray();
  }

  /** Overwrites the values of the variables that are mentioned with those of the model. */
  public void read(SatResult.Satisfiable model, int[] values) {
    variables.forEach((variable, quantity) -> values[variable] = (int) quantity.valueIn(model));
  }

  private Quantity variable(int index) {
    return variables.computeIfAbsent(index, key -> unknown(vocabulary.domain(key)));
  }

  private Quantity unknown(Domain domain) {
    if (domain.size() > UNARY_VALUES && domain.sort() == Sort.INTEGER && domain.isInterval()) {
      return Binary.over(gates, Bounds.of(domain));
    }
    Unary unknown = Unary.over(gates, domain.values().sorted().asLongStream().toArray());
    for (int position = 0; position < unknown.size(); position++) {
      unknown.isAt(position);
    }
    return unknown;
  }
}
