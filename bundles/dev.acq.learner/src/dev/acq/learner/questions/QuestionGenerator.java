package dev.acq.learner.questions;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.problem.Label;
import dev.acq.learner.questions.search.Backtracker;
import dev.acq.learner.questions.search.CompiledLibrary;
import dev.acq.learner.questions.search.ConstraintGraph;
import dev.acq.learner.questions.search.IteratedLocalSearch.Optimum;
import dev.acq.learner.questions.search.Prober;
import dev.acq.learner.questions.search.SearchDomains;
import dev.acq.learner.questions.search.SearchResult;
import dev.acq.learner.questions.settings.Settings.Effort;
import dev.acq.learner.questions.settings.Settings.Selection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Builds questions in order of promise until one is good enough, and otherwise takes the best. */
final class QuestionGenerator {
  private record Proposal(Optimum optimum, double utility) {}

  private final Effort effort;
  private final Selection selection;
  private final QuestionContext context;
  private final CompiledLibrary library;
  private final EntailmentFilter entailment;
  private final QuestionOptimizer optimizer;
  private final BitSet aim;

  /** What was built but not good enough to be asked at once. */
  private final List<Proposal> reserved = new ArrayList<>();

  private Priorities priorities;

  QuestionGenerator(QuestionContext context, CompiledLibrary library, BitSet implied) {
    this.context = context;
    effort = context.settings.effort();
    selection = context.settings.selection();
    this.library = library;
    entailment = new EntailmentFilter(context, library, implied);
    optimizer = new QuestionOptimizer(context, library, entailment.open());
    aim = context.aim();
    priorities = new Priorities(context, entailment.open());
  }

  /**
   * Empty if these searches find no question that has not been skipped; a solver may yet find one.
   */
  Optional<Question> generate() {
    for (int round = 0; round < effort.rounds() && aim.intersects(entailment.open()); round++) {
      int open = entailment.open().cardinality();
      Optional<Question> question =
          priorities.isLocating() ? groups().or(this::singles) : singles().or(this::groups);
      question = question.or(this::bestReserved);
      if (question.isPresent()) {
        return question;
      }
      entailment.confirms((BitSet) entailment.open().clone());
      if (entailment.open().cardinality() == open) {
        break;
      }
      priorities = new Priorities(context, entailment.open());
    }
    return anyOpen();
  }

  private Optional<Question> groups() {
    double[] gains = priorities.gains();
    List<Optimum> optima = new ArrayList<>();
    for (int target : priorities.targets(gains, effort.groupAttempts())) {
      seed(target, false)
          .map(seed -> optimizer.group(gains, priorities.riskAversion(), seed))
          .ifPresent(optima::add);
    }
    optima.sort(Comparator.comparingDouble(optimum -> -optimum.score()));
    for (Optimum optimum : optima) {
      double utility = utility(optimum);
      if (utility < selection.goodEnough()) {
        reserved.add(new Proposal(optimum, utility));
        break;
      }
      Optional<Question> question = validated(optimum);
      if (question.isPresent()) {
        return question;
      }
    }
    return Optional.empty();
  }

  private Optional<Question> singles() {
    int tries = effort.singleAttempts();
    for (int candidate : priorities.singles()) {
      Optional<int[]> seed = seed(candidate, true);
      if (seed.isEmpty()) {
        continue;
      }
      Optimum optimum = optimizer.single(candidate, seed.get());
      double utility = utility(optimum);
      if (utility >= selection.goodEnough()
          && context.request.partial()
          && isRedundant(candidate, optimum)) {
        utility *= selection.redundantUtility();
      }
      if (utility < selection.goodEnough()) {
        reserved.add(new Proposal(optimum, utility));
      } else {
        Optional<Question> question = validated(optimum);
        if (question.isPresent()) {
          return question;
        }
      }
      if (--tries == 0) {
        break;
      }
    }
    return Optional.empty();
  }

  private Optional<Question> bestReserved() {
    reserved.sort(Comparator.comparingDouble(proposal -> -proposal.utility()));
    Optional<Question> question = reserved.stream().findFirst().flatMap(this::drawnInstead);
    for (int i = 0; i < reserved.size() && question.isEmpty(); i++) {
      question = validated(reserved.get(i).optimum());
    }
    reserved.clear();
    return question;
  }

  /**
   * Until a solution is known, every assignment breaks many rungs of the ladders on counts and
   * sums. Each negative answer is then expected, moves no estimate, and leads to a like question.
   * Random values then hit on a solution sooner.
   */
  private Optional<Question> drawnInstead(Proposal best) {
    int refusals = context.streak(Label.NEGATIVE);
    if (best.utility() >= selection.hopeless()
        || refusals < selection.patience()
        || refusals % selection.patience() == 0
        || context.reference().isPresent()
        || !optimizer.hasBounds()) {
      return Optional.empty();
    }
    int[] wanted = best.optimum().assignment();
    return entailment
        .extension(library.domains().blank())
        .flatMap(
            solution -> {
              int[] drawn = wanted.clone();
              Arrays.setAll(
                  drawn,
                  each -> wanted[each] == SearchDomains.NONE ? SearchDomains.NONE : solution[each]);
              return validated(optimizer.unchanged(drawn));
            });
  }

  private Optional<Question> anyOpen() {
    int attempts = 0;
    for (int candidate = aim.nextSetBit(0);
        candidate >= 0 && attempts < effort.singleAttempts();
        candidate = aim.nextSetBit(candidate + 1)) {
      Optional<int[]> seed = seed(candidate, false);
      if (seed.isPresent()) {
        attempts++;
        Optional<Question> question =
            validated(optimizer.single(candidate, seed.get()))
                .or(() -> validated(optimizer.unchanged(seed.get())));
        if (question.isPresent()) {
          return question;
        }
      }
    }
    return Optional.empty();
  }

  /** Positions that violate the candidate, unless it turns out to be settled or none are found. */
  private Optional<int[]> seed(int candidate, boolean sparingLikely) {
    if (!entailment.open().get(candidate)) {
      return Optional.empty();
    }
    SearchResult found = SearchResult.Nothing.UNDECIDED;
    if (sparingLikely && !context.request.partial()) {
      BitSet spared = new BitSet();
      spared.set(candidate);
      found =
          new Backtracker(likelyBut(spared), context.random)
              .witness(
                  candidate,
                  optimizer.reference(),
                  Budget.of(effort.deadEndsPerSeed(), context.cancellation));
    }
    if (!(found instanceof SearchResult.Positions)) {
      found = entailment.witness(candidate, optimizer.reference());
    }
    if (found == SearchResult.Nothing.IMPOSSIBLE) {
      optimizer.forbid(candidate);
    } else if (found == SearchResult.Nothing.UNDECIDED && context.request.partial()) {
      found = entailment.violatingTuple(candidate);
    }
    return found instanceof SearchResult.Positions positions
        ? Optional.of(
            context.request.partial()
                ? library.violatingTuple(candidate, positions.assignment())
                : positions.assignment())
        : Optional.empty();
  }

  /** Whether it will follow for free if the other likely candidates hold. */
  private boolean isRedundant(int candidate, Optimum optimum) {
    return new Prober(
            likelyBut(library.violated(priorities.likely(), optimum.assignment())),
            effort,
            context.cancellation)
        .isImplied(candidate);
  }

  private ConstraintGraph likelyBut(BitSet spared) {
    BitSet required = (BitSet) priorities.likely().clone();
    required.or(context.theory.fixed());
    required.andNot(spared);
    return new ConstraintGraph(library, required, context.theory.clauses());
  }

  /**
   * The bits that the answer carries, plus the chance that it points at a single candidate, as each
   * true one needs.
   */
  private double utility(Optimum optimum) {
    double yes = Math.max(1e-12, Math.min(1 - 1e-12, StrictMath.exp(-optimum.risk())));
    double bits =
        -(yes * StrictMath.log(yes) + (1 - yes) * StrictMath.log(1 - yes)) / StrictMath.log(2);
    BitSet tested = library.violated(entailment.open(), optimum.assignment());
    double single =
        yes
            * tested.stream()
                .filter(each -> !priorities.followsFromClause(each))
                .mapToDouble(context.beliefs::odds)
                .sum();
    return (bits + Math.min(1 - yes, single))
        * (tested.stream().allMatch(priorities::wasSkipped) ? selection.skippedUtility() : 1);
  }

  /** The question, if its verdict is unknown and it is what was asked for. */
  private Optional<Question> validated(Optimum optimum) {
    Assignment values = library.domains().values(optimum.assignment());
    if (!context.isAdmissible(values)) {
      return Optional.empty();
    }
    if (entailment.extension(optimum.assignment()).isEmpty()
        && (!context.request.partial()
            || context.space.givensExplain(values, context.cancellation))) {
      return Optional.empty();
    }
    BitSet tested = library.violated(context.theory.alive(), optimum.assignment());
    if (!entailment.confirms(tested)) {
      optimizer.keepTo(entailment.open());
      return Optional.empty();
    }
    BitSet open =
        SearchDomains.holdAllValues(context.problem.vocabulary())
            ? entailment.open()
            : context.theory.unsettled();
    return tested.intersects(aim) && !context.skipped.contains(values)
        ? Optional.of(context.question(values, open))
        : Optional.empty();
  }
}
