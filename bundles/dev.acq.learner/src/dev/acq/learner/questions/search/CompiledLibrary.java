package dev.acq.learner.questions.search;

import dev.acq.core.Domain;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;
import dev.acq.core.constraint.Relation;
import dev.acq.core.problem.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A problem's givens and candidates, compiled on demand for one choice of search domains. For one
 * thread.
 */
public final class CompiledLibrary {
  private static final double ROWS_PER_TABLE = 1 << 20;
  private static final double ROWS_IN_ALL = 1 << 22;

  private record Form(Relation relation, List<Domain> domains) {}

  private final Problem problem;
  private final SearchDomains domains;
  private final Map<Form, ViolationTable> tables = new HashMap<>();
  private final CompiledPart[][] candidates;
  private final List<CompiledPart> givens = new ArrayList<>();
  private final int[] values;
  private double rows;

  public CompiledLibrary(Problem problem, SearchDomains domains) {
    this.problem = problem;
    this.domains = domains;
    values = new int[domains.variables()];
    candidates = new CompiledPart[problem.candidates().size()][];
    problem.givens().forEach(given -> givens.addAll(Arrays.asList(compile(given.constraint()))));
  }

  public SearchDomains domains() {
    return domains;
  }

  public boolean isFor(SearchDomains others) {
    return domains.isSameAs(others);
  }

  int candidates() {
    return candidates.length;
  }

  List<CompiledPart> givens() {
    return givens;
  }

  CompiledPart[] of(int candidate) {
    if (candidates[candidate] == null) {
      candidates[candidate] = compile(problem.candidates().get(candidate).constraint());
    }
    return candidates[candidate];
  }

  /** As {@link Constraint#isViolatedBy(int[])}, on positions. */
  public boolean isViolated(int candidate, int[] assignment) {
    for (CompiledPart part : of(candidate)) {
      if (part.isViolated(assignment)) {
        return true;
      }
    }
    return false;
  }

  /** Those among some candidates that are {@link #isViolated}. */
  public BitSet violated(BitSet among, int[] assignment) {
    BitSet violated = new BitSet();
    for (int candidate = among.nextSetBit(0);
        candidate >= 0;
        candidate = among.nextSetBit(candidate + 1)) {
      if (isViolated(candidate, assignment)) {
        violated.set(candidate);
      }
    }
    return violated;
  }

  /**
   * The positions of the variables of the first part of the candidate that they violate, and no
   * others.
   */
  public int[] violatingTuple(int candidate, int[] assignment) {
    int[] tuple = domains.blank();
    Arrays.stream(of(candidate))
        .filter(part -> part.isViolated(assignment))
        .limit(1)
        .flatMapToInt(part -> Arrays.stream(part.scope()))
        .forEach(variable -> tuple[variable] = assignment[variable]);
    return tuple;
  }

  private CompiledPart[] compile(Constraint constraint) {
    List<CompiledPart> parts = new ArrayList<>();
    for (Part part : constraint.parts()) {
      if (part.scope().length > 0) {
        parts.add(compile(part, part.scope()));
      } else if (values.length > 0 && part.isViolatedBy(values)) {
        // Searches reach a part only through a variable, and for 1 > 2 any will do.
        parts.add(compile(part, new int[] {0}));
      }
    }
    return parts.toArray(CompiledPart[]::new);
  }

  private CompiledPart compile(Part part, int[] scope) {
    List<Domain> slots = new ArrayList<>();
    for (int variable : scope) {
      slots.add(domains.of(variable));
    }
    ViolationTable table =
        tables.computeIfAbsent(
            new Form(part.relation(), slots),
            form -> new ViolationTable(part, scope, slots, values, reserveRows(slots)));
    return new CompiledPart(part, scope, table);
  }

  private boolean reserveRows(List<Domain> slots) {
    double needed = ViolationTable.rowCount(slots);
    boolean fits = needed <= ROWS_PER_TABLE && rows + needed <= ROWS_IN_ALL;
    rows += fits ? needed : 0;
    return fits;
  }
}
