package dev.acq.learner.inference;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.Domain;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Label;
import dev.acq.learner.inference.proof.LocalProver;
import dev.acq.solver.Outcome;
import dev.acq.solver.sat.Meter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Decides for each candidate whether the formula implies it, cheapest method first: chains of
 * comparisons, witnesses one cell away from a solution, proofs among a few variables, and then
 * local and global search in turns, with growing effort. Each method has a {@link Credit}, so that
 * hopeless proofs use up only a small part of the budget.
 */
final class Entailment {
  /** A method may spend this fraction of the budget with nothing to show for it. */
  private static final int PATIENCE = 250;

  private static final int LEAST_PATIENCE = 2000;

  /** How much more patient global search is while convergence is at stake. */
  private static final int ENDGAME = 10;

  private static final int QUICK_STARTS = 64;
  private static final int FIRST_SHARE = 50;
  private static final int GROWTH = 4;
  private static final int LONGEST_CLAUSE_FOR_PROOFS = 32;

  private final Formula formula;
  private final Findings findings;
  private final Budget budget;
  private final long patience;
  private final Random random = new Random(0);
  private final List<Assignment> positives;
  private final List<Assignment> starts = new ArrayList<>();
  private final LocalSearch local;
  private final Witnesses witnesses;
  private @Nullable GlobalSearch global;
  private int startsUsed;

  Entailment(Formula formula, Findings findings, Budget budget) {
    this.formula = formula;
    this.findings = findings;
    this.budget = budget;
    this.patience = Math.max(LEAST_PATIENCE, budget.remaining() / PATIENCE);
    this.positives =
        formula.theory().problem().examples().stream()
            .filter(example -> example.label() == Label.POSITIVE)
            .map(Example::values)
            .toList();
    this.local = new LocalSearch(formula, random);
    this.witnesses = new Witnesses(formula, findings);
  }

  void run() {
    findSolution();
    if (findings.isUnsatisfiable() || findings.left() == 0) {
      return;
    }
    LocalProver prover = prover();
    proveOrders(prover);
    Credit quick = credit(patience / 4, 1);
    if (!starts.isEmpty()) {
      searchLocally(0, new Credit(budget, findings, budget.remaining() / 2, 0));
    }
    proveLocally(prover);
    if (starts.isEmpty()) {
      return;
    }
    for (int before = -1, round = 0;
        before != findings.left() && round < QUICK_STARTS && quick.lasts();
        round++) {
      before = findings.left();
      searchLocally(0, quick);
    }
    searchInTurns();
  }

  /** Fills {@link #starts} with solutions, unless there are none or the search is too hard. */
  private void findSolution() {
    Meter meter = new Meter(budget);
    positives.stream().filter(Assignment::isComplete).forEach(starts::add);
    // A positive example meets every clause, but in a collapsed model it may break a given.
    while (!starts.isEmpty() && !local.startAt(starts.get(starts.size() - 1), meter)) {
      starts.remove(starts.size() - 1);
    }
    if (starts.isEmpty()) {
      Assignment guess = guess();
      local.startAt(guess, meter);
      Outcome outcome =
          local
              .solve(new Meter(budget.share(Math.min(patience, budget.remaining()) / 10)))
              .<Outcome>map(Outcome.Found::new)
              .orElseGet(() -> global().solve(guess, budget.share(budget.remaining() / 4)));
      outcome.found().ifPresent(starts::add);
      if (outcome instanceof Outcome.Infeasible) {
        findings.unsolvable();
      }
    }
    if (!starts.isEmpty()) {
      findings.solved(starts.get(starts.size() - 1));
    }
  }

  /** The fullest positive example, filled up at random. */
  private Assignment guess() {
    int[] values =
        positives.stream()
            .max(Comparator.comparingLong(positive -> positive.assigned().count()))
            .map(Assignment::toArray)
            .orElse(Assignment.blank(formula.vocabulary().size()));
    for (int variable = 0; variable < values.length; variable++) {
      Domain domain = formula.vocabulary().domain(variable);
      if (values[variable] == Assignment.MISSING) {
        values[variable] = domain.value(random.nextInt(domain.size()));
      }
    }
    return Assignment.of(values);
  }

  private LocalProver prover() {
    LocalProver prover = new LocalProver(formula.vocabulary());
    formula.theory().givens().forEach(given -> prover.assume(given.constraint()));
    findings.fixed().stream().forEach(id -> prover.assume(formula.candidate(id)));
    formula.clauses().stream()
        .filter(
            clause ->
                clause.size() <= LONGEST_CLAUSE_FOR_PROOFS && clause.find(findings::isFixed) < 0)
        .forEach(clause -> prover.assumeAny(clause.stream().mapToObj(formula::candidate).toList()));
    return prover;
  }

  private void proveOrders(LocalProver prover) {
    Meter meter = new Meter(budget);
    List<Integer> proven = new ArrayList<>();
    for (int id = findings.nextUndecided(0);
        id >= 0 && meter.isRunning();
        id = findings.nextUndecided(id + 1)) {
      if (prover.followsByOrder(formula.candidate(id), meter)) {
        findings.fix(id, Inference.ENTAILMENT);
        proven.add(id);
      }
    }
    proven.forEach(id -> prover.assume(formula.candidate(id)));
  }

  /**
   * First within each candidate's own variables, then with one more, for as long as proofs lead to
   * proofs.
   */
  private void proveLocally(LocalProver prover) {
    Credit credit = credit(patience + findings.left(), 20);
    for (int before = -1; before != findings.left() && credit.lasts(); ) {
      before = findings.left();
      for (boolean wide : new boolean[] {false, true}) {
        credit.spend(Long.MAX_VALUE, share -> proveEach(prover, wide, new Meter(share)));
      }
      proveOrders(prover);
    }
  }

  private void proveEach(LocalProver prover, boolean wide, Meter meter) {
    for (int id = findings.nextUndecided(0);
        id >= 0 && meter.isRunning();
        id = findings.nextUndecided(id + 1)) {
      if (prover.proves(formula.candidate(id), wide, meter)) {
        findings.fix(id, Inference.ENTAILMENT);
        prover.assume(formula.candidate(id));
      }
    }
  }

  private void searchInTurns() {
    Credit near = credit(patience, 10);
    Credit far = credit(patience, 100);
    searchLocally(2, near);
    boolean endgame = !findings.hasWitness();
    int repairs = 8;
    for (long share = FIRST_SHARE;
        near.lasts() || far.lasts();
        share = Math.min(share * GROWTH, patience * ENDGAME)) {
      searchLocally(repairs, near);
      searchGlobally(share, far);
      repairs = (int) Math.min((long) repairs * GROWTH, Integer.MAX_VALUE);
      if (endgame && !far.lasts() && !findings.hasWitness()) {
        far.add(patience * ENDGAME);
        endgame = false;
      }
    }
  }

  /** One attempt for each undecided candidate, from the next start. */
  private void searchLocally(int repairs, Credit credit) {
    if (!credit.lasts()) {
      return;
    }
    Assignment start = nextStart();
    credit.spend(
        Long.MAX_VALUE,
        share -> {
          Meter meter = new Meter(share);
          if (local.startAt(start, meter)) {
            witnesses.found(start, meter);
            for (int id = findings.nextUndecided(0);
                id >= 0 && meter.isRunning();
                id = findings.nextUndecided(id + 1)) {
              local.violate(formula.candidate(id), repairs, witnesses, meter);
            }
          }
          share.spend(1);
        });
  }

  /** The known solutions from the last to the first, and after those a witness. */
  private Assignment nextStart() {
    List<Witness> found = witnesses.all();
    int turn = startsUsed++;
    return turn < starts.size() || found.isEmpty()
        ? starts.get(starts.size() - 1 - turn % starts.size())
        : found.get(random.nextInt(found.size())).assignment();
  }

  private void searchGlobally(long most, Credit credit) {
    for (int id = findings.nextUndecided(0);
        id >= 0 && credit.lasts();
        id = findings.nextUndecided(id + 1)) {
      int candidate = id;
      credit.spend(most, share -> decide(candidate, share));
    }
  }

  private void decide(int candidate, Budget share) {
    Outcome outcome =
        global().violate(formula.candidate(candidate), starts.get(starts.size() - 1), share);
    if (outcome instanceof Outcome.Found found) {
      witnesses.found(found.solution(), new Meter(share));
    } else if (outcome instanceof Outcome.Infeasible) {
      findings.fix(candidate, Inference.ENTAILMENT);
    }
  }

  private GlobalSearch global() {
    if (global == null) {
      global = new GlobalSearch(formula);
    }
    return global;
  }

  private Credit credit(long advance, long reward) {
    return new Credit(budget, findings, advance, reward);
  }
}
