package dev.acq.grounder.rules;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.BranchAndBound;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.grounder.expression.Fault;
import dev.acq.grounder.expression.Work;
import dev.acq.grounder.library.ConstraintMaker;
import dev.acq.language.Limits;
import dev.acq.solver.Outcome;
import dev.acq.solver.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;

/**
 * Decides whether a rule's premises imply its conclusion, once for each form and combination of
 * domains.
 */
final class RuleCheck {
  /** The operations to spend before the solver is called, which takes long to load. */
  private static final long PLAIN_EFFORT = 2_000_000;

  /** That the premises hold and the conclusion does not, over variables that count from 0. */
  private record Breach(Term term, List<Domain> domains) {
    static Breach of(List<Term> atoms, int[] scope, IntFunction<Domain> domains) {
      Term term =
          Terms.substitute(
              conjunction(atoms),
              each -> new Term.Var(each.sort(), Arrays.binarySearch(scope, each.index())));
      return new Breach(term, IntStream.of(scope).mapToObj(domains).toList());
    }

    static Term conjunction(List<Term> atoms) {
      List<Term> terms = new ArrayList<>(atoms.subList(0, atoms.size() - 1));
      terms.add(Terms.apply(Operator.NOT, atoms.get(atoms.size() - 1)));
      return new Term.Apply(Operator.AND, terms);
    }
  }

  private final Work work;
  private final Budget solverSteps;
  private final Map<Breach, Outcome> quick = new HashMap<>();
  private final Map<Breach, Outcome> thorough = new HashMap<>();

  RuleCheck(Work work) {
    this.work = work;
    this.solverSteps = Budget.of(Limits.RULE_SOLVER_STEPS, work.cancellation());
  }

  /** Whether a short search shows that the atoms but the last imply the last. */
  boolean isPlainlyTrue(List<Term> atoms, IntFunction<Domain> domains, EObject node) {
    return quickly(Breach.of(atoms, Terms.scope(Breach.conjunction(atoms)), domains), node)
        instanceof Outcome.Infeasible;
  }

  /** A value for each variable of the atoms such that all but the last hold, if there are such. */
  Optional<Map<Integer, Integer>> counterexample(
      List<Term> atoms, IntFunction<Domain> domains, EObject node) {
    int[] scope = Terms.scope(Breach.conjunction(atoms));
    Breach breach = Breach.of(atoms, scope, domains);
    Outcome outcome = quickly(breach, node);
    if (outcome instanceof Outcome.Stopped) {
      outcome = thorough.computeIfAbsent(breach, key -> solve(key, node));
    }
    if (!(outcome instanceof Outcome.Found found)) {
      return Optional.empty();
    }
    Map<Integer, Integer> values = new TreeMap<>();
    IntStream.range(0, scope.length).forEach(i -> values.put(scope[i], found.solution().get(i)));
    return Optional.of(values);
  }

  private Outcome solve(Breach breach, EObject node) {
    Vocabulary.Builder slots = new Vocabulary.Builder(new Symbols());
    breach.domains().forEach(domain -> slots.declare("", List.of(), domain));
    Vocabulary vocabulary = slots.build();
    Constraint constraint =
        new ConstraintMaker(new Constraints(vocabulary), work)
            .make(breach.term(), ConstraintMaker.sizeOf(breach.term()), node);
    Outcome outcome = new Solver(vocabulary).require(constraint).solve(solverSteps);
    if (outcome instanceof Outcome.Stopped) {
      throw Fault.limit(
          node,
          "checking that the rules up to this one are true takes more than",
          Limits.RULE_SOLVER_STEPS,
          "solver steps");
    }
    return outcome;
  }

  private Outcome quickly(Breach breach, EObject node) {
    return quick.computeIfAbsent(
        breach,
        key -> holdsInAnyOrder(key, node) ? new Outcome.Infeasible(List.of()) : search(key, node));
  }

  /**
   * Comparisons between n variables can do nothing on any domains that they cannot do on n values.
   */
  private boolean holdsInAnyOrder(Breach breach, EObject node) {
    List<Domain> small =
        Collections.nCopies(breach.domains().size(), Domain.range(1, breach.domains().size()));
    return onlyComparesVariables(breach.term())
        && search(new Breach(breach.term(), small), node) instanceof Outcome.Infeasible;
  }

  private static boolean onlyComparesVariables(Term term) {
    if (term instanceof Term.Compare) {
      return term.operands().stream()
          .allMatch(operand -> operand instanceof Term.Var && operand.sort() == Sort.INTEGER);
    }
    return term instanceof Term.Apply
        && term.sort() == Sort.TRUTH
        && term.operands().stream().allMatch(RuleCheck::onlyComparesVariables);
  }

  private Outcome search(Breach breach, EObject node) {
    long size = ConstraintMaker.sizeOf(breach.term());
    BranchAndBound.Maximum truth =
        new BranchAndBound(breach.term(), breach.domains())
            .maximise(Assignment.blank(breach.domains().size()), 1, 0, 1 + PLAIN_EFFORT / size);
    work.evaluate(truth.evaluations() * size, node);
    if (truth.point().isPresent()) {
      return new Outcome.Found(
          Assignment.of(truth.point().get().stream().mapToInt(value -> value).toArray()));
    }
    return truth.stopped() ? new Outcome.Stopped() : new Outcome.Infeasible(List.of());
  }
}
