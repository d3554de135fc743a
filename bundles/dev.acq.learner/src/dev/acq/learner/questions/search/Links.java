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
 * A problem's givens and candidates, compiled on demand for one choice of menus. For one thread.
 */
public final class Links {
  private static final double ROWS_PER_TABLE = 1 << 20;
  private static final double ROWS_IN_ALL = 1 << 22;

  private record Form(Relation relation, List<Domain> menus) {}

  private final Problem problem;
  private final Menus menus;
  private final Map<Form, Table> tables = new HashMap<>();
  private final Link[][] candidates;
  private final List<Link> givens = new ArrayList<>();
  private double rows;

  public Links(Problem problem, Menus menus) {
    this.problem = problem;
    this.menus = menus;
    candidates = new Link[problem.candidates().size()][];
    problem.givens().forEach(given -> givens.addAll(Arrays.asList(compile(given.constraint()))));
  }

  public Menus menus() {
    return menus;
  }

  public boolean isFor(Menus others) {
    return menus.isSameAs(others);
  }

  int candidates() {
    return candidates.length;
  }

  List<Link> givens() {
    return givens;
  }

  Link[] of(int candidate) {
    if (candidates[candidate] == null) {
      candidates[candidate] = compile(problem.candidates().get(candidate).constraint());
    }
    return candidates[candidate];
  }

  /** Whether a part of the candidate has all its positions and is false. */
  public boolean isViolated(int candidate, int[] at) {
    for (Link link : of(candidate)) {
      if (link.isViolated(at)) {
        return true;
      }
    }
    return false;
  }

  /** Those among some candidates that are {@link #isViolated}. */
  public BitSet violated(BitSet among, int[] at) {
    BitSet violated = new BitSet();
    for (int candidate = among.nextSetBit(0);
        candidate >= 0;
        candidate = among.nextSetBit(candidate + 1)) {
      if (isViolated(candidate, at)) {
        violated.set(candidate);
      }
    }
    return violated;
  }

  /**
   * The positions of the variables of the first part of the candidate that they violate, and no
   * others.
   */
  public int[] breach(int candidate, int[] at) {
    int[] breach = menus.blank();
    Arrays.stream(of(candidate))
        .filter(link -> link.isViolated(at))
        .limit(1)
        .flatMapToInt(link -> Arrays.stream(link.scope()))
        .forEach(variable -> breach[variable] = at[variable]);
    return breach;
  }

  private Link[] compile(Constraint constraint) {
    List<Link> links = new ArrayList<>();
    for (Part part : constraint.parts()) {
      List<Domain> slots = new ArrayList<>();
      for (int variable : part.scope()) {
        slots.add(menus.of(variable));
      }
      if (!slots.isEmpty()) {
        links.add(
            new Link(
                part, tables.computeIfAbsent(new Form(part.relation(), slots), this::tabulate)));
      }
    }
    return links.toArray(Link[]::new);
  }

  private Table tabulate(Form form) {
    double needed = Table.rowCount(form.menus());
    boolean remembers = needed <= ROWS_PER_TABLE && rows + needed <= ROWS_IN_ALL;
    rows += remembers ? needed : 0;
    return new Table(form.relation(), form.menus(), remembers);
  }
}
