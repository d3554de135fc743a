package dev.acq.learner.inference;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.problem.Inference;
import dev.acq.solver.LazySolver;
import dev.acq.solver.Outcome;
import dev.acq.solver.sat.Meter;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Decides for each candidate whether the formula implies it, cheapest method first: ladders of
 * bounds, chains of comparisons, witnesses one cell away from a solution, proofs among a few
 * variables, and then local and global search in turns, with growing effort. Each method has a
 * {@link Credit}, so that hopeless proofs use up only a small part of the budget.
 */
final class Entailment {
  /** A method may spend this fraction of the budget with nothing to show for it. */
  private static final int PATIENCE = 250;

  private static final int LEAST_PATIENCE = 2000;
  private static final long MOST_PATIENCE = Long.MAX_VALUE >> 16;

  /**
   * How much more patient the proofs are while no witness shows that the model has not converged.
   */
  private static final int ENDGAME = 25;

  /**
   * From so many undecided candidates on, it pays to seek witnesses that violate a great many at
   * once.
   */
  private static final int CROWD = 2000;

  // The steps that each method earns for a decided candidate.
  private static final int ONE_CELL_REWARD = 1;
  private static final int PROOF_REWARD = 20;
  private static final int LOCAL_REWARD = 10;
  private static final int GLOBAL_REWARD = 100;

  private static final int FIRST_REPAIRS = 2;
  private static final int FIRST_SHARE = 50;
  private static final int GROWTH = 4;

  private final Formula formula;
  private final Findings findings;
  private final Budget budget;
  private final long patience;
  private final Starts starts;
  private final LocalSearch local;
  private final Witnesses witnesses;
  private @Nullable LazySolver global;

  Entailment(Formula formula, Findings findings, Budget budget) {
    this.formula = formula;
    this.findings = findings;
    this.budget = budget;
    this.patience =
        Math.max(LEAST_PATIENCE, Math.min(budget.remaining() / PATIENCE, MOST_PATIENCE));
    Random random = new Random(0);
    this.starts = new Starts(formula, random, new Meter(budget));
    this.local = new LocalSearch(formula, random);
    this.witnesses = new Witnesses(formula, findings);
  }

  void run() {
    if (starts.isEmpty()) {
      findSolution();
    }
    if (!starts.isEmpty()) {
      findings.solved(starts.first());
      thinOutCrowd(new Meter(budget.share(budget.remaining() / 4)));
    }
    if (findings.isUnsatisfiable() || findings.left() == 0) {
      return;
    }
    LocalProofs proofs = new LocalProofs(formula, findings, budget.cancellation());
    proofs.followOrders(new Meter(budget));
    // The first advances grow with the candidates, so that these two methods get to see most of
    // them.
    Credit oneCell = credit(patience / 4 + findings.left() / 8, ONE_CELL_REWARD);
    for (int before = -1; before != findings.left() && !starts.isEmpty(); ) {
      before = findings.left();
      searchLocally(0, oneCell);
    }
    proofs.prove(credit(patience + findings.left() / 4, PROOF_REWARD));
    if (starts.isEmpty()) {
      return;
    }
    searchInTurns(patience);
    for (int before = -1; before != findings.left() && !findings.hasWitness(); ) {
      before = findings.left();
      proofs.prove(credit(patience * ENDGAME, PROOF_REWARD));
      searchInTurns(patience * ENDGAME);
    }
    formula.rungs().fixLooser(findings);
  }

  /**
   * Local and global search in turns. The state depends on it, so it may take a good part of the
   * budget.
   */
  private void findSolution() {
    Budget allowed = budget.share(budget.remaining() / 4);
    Assignment guess = starts.guess();
    local.startAt(guess, new Meter(allowed));
    Outcome outcome;
    long share = FIRST_SHARE;
    do {
      share = Math.min(share * GROWTH, patience * ENDGAME);
      Optional<Assignment> near = local.solve(new Meter(allowed.share(share)));
      outcome =
          near.isPresent()
              ? new Outcome.Found(near.get())
              : global().solve(guess, allowed.share(share * GROWTH));
    } while (outcome instanceof Outcome.Stopped && !allowed.isExhausted());
    outcome.found().ifPresent(starts::add);
    if (outcome instanceof Outcome.Infeasible) {
      findings.unsolvable();
    }
  }

  /**
   * Tries the extremes, then random solutions while each is the witness of a tenth of what is left.
   */
  private void thinOutCrowd(Meter meter) {
    for (Assignment extreme : starts.extremes()) {
      if (findings.left() >= CROWD && local.startAt(extreme, meter)) {
        witnesses.found(extreme, meter);
      }
    }
    Assignment solution = starts.first();
    for (long before = Integer.MAX_VALUE;
        findings.left() >= CROWD && findings.left() < before * 9 / 10; ) {
      before = findings.left();
      local.startAt(solution, meter);
      solution = local.scatter(meter);
      witnesses.found(solution, meter);
    }
  }

  private void searchInTurns(long globalAdvance) {
    Credit nearby = credit(patience, LOCAL_REWARD);
    Credit anywhere = credit(globalAdvance, GLOBAL_REWARD);
    long repairs = FIRST_REPAIRS;
    searchLocally(repairs, nearby);
    for (long share = FIRST_SHARE; nearby.lasts() || anywhere.lasts(); ) {
      repairs = Math.min(repairs * GROWTH, Integer.MAX_VALUE);
      searchLocally(repairs, nearby);
      long most = share;
      findings.forEachUndecided(
          anywhere::lasts, id -> anywhere.spend(most, steps -> decide(id, steps)));
      share = Math.min(share * GROWTH, patience * ENDGAME);
    }
  }

  /** One attempt at each undecided candidate, from the next start. */
  private void searchLocally(long repairs, Credit credit) {
    if (!credit.lasts()) {
      return;
    }
    Assignment start = starts.next(witnesses.all());
    credit.spend(
        Long.MAX_VALUE,
        share -> {
          share.spend(1);
          if (local.startAt(start, new Meter(share))) {
            witnesses.found(start, new Meter(share));
          }
        });
    if (local.isAtSolution()) {
      credit.spendOnEach(
          (id, meter) -> local.violate(formula.candidate(id), (int) repairs, witnesses, meter));
    }
  }

  private void decide(int candidate, Budget share) {
    Outcome outcome = global().violate(formula.candidate(candidate), starts.first(), share);
    if (outcome instanceof Outcome.Found found) {
      witnesses.found(found.solution(), new Meter(share));
    } else if (outcome instanceof Outcome.Infeasible) {
      findings.fix(candidate, Inference.ENTAILMENT);
    }
  }

  private LazySolver global() {
    if (global == null) {
      global = formula.newSolver();
    }
    return global;
  }

  private Credit credit(long advance, long reward) {
    return new Credit(budget, findings, advance, reward);
  }
}
