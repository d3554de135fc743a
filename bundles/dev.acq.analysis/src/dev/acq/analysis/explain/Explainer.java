package dev.acq.analysis.explain;

import dev.acq.core.Budget;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Label;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.general.General;
import dev.acq.learner.Learned;
import dev.acq.learner.Learner;
import dev.acq.learner.Status;
import dev.acq.learner.explain.Conflict;
import dev.acq.learner.explain.Conflicts;
import dev.acq.learner.explain.NearMiss;
import dev.acq.learner.explain.NearMisses;
import dev.acq.learner.explain.Reason;
import dev.acq.learner.explain.Reasons;
import dev.acq.learner.explain.Satisfiability;
import dev.acq.learner.reduce.Member;
import dev.acq.learner.repair.Repair;
import dev.acq.learner.repair.Repairs;
import java.util.AbstractList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Explains one learned model. It does no work until asked, and an answer never depends on what was
 * asked before. Thread-safe; a cancelled call leaves nothing behind. Methods may call a solver
 * unless they say otherwise, so keep them off a user interface's thread.
 */
public final class Explainer {
  /** The repair's steps are dear, and a few thousand suffice unless the labels are mostly noise. */
  private static final int REPAIR_DIVISOR = 25;

  private final Learned learned;
  private final Optional<General> withInputs;
  private final boolean hasBuiltIns;
  private final long steps;
  private final Words words;
  private final Reasons reasons;
  private final Map<Integer, Explanation> candidates = new ConcurrentHashMap<>();
  private final Memo<List<ExplainedConflict>> conflicts = new Memo<>();
  private final Memo<List<NearMiss>> nearMisses = new Memo<>();
  private final Memo<Optional<Explanation>> core = new Memo<>();
  private final Memo<Optional<Explanation>> contradiction = new Memo<>();
  private final Memo<Satisfiability> satisfiability = new Memo<>();
  private final Memo<ExplainedRepair> repair = new Memo<>();

  public Explainer(GroundModel model, Learned learned) {
    this(model, learned, Learner.DEFAULT_BUDGET);
  }

  /** With the steps that learning had. Each explanation gets a share of as many. */
  public Explainer(GroundModel model, Learned learned, long steps) {
    this.learned = learned;
    this.steps = steps;
    withInputs = model.general().filter(General::hasInputs);
    hasBuiltIns = model.general().filter(General::hasBuiltIns).isPresent();
    words = new Words(model);
    reasons = new Reasons(learned);
  }

  /** The state and the counts. Immediate, unless the model is broken. */
  public Explanation summary(Cancellation cancellation) {
    cancellation.check();
    return learned.state().isBroken() && contradiction(cancellation).isPresent()
        ? Explanation.of(
            Sentence.of("The givens contradict each other, so the model has no solution."))
        : Summary.of(learned);
  }

  /** Why a candidate has its status, in full. */
  public Explanation candidate(int id, Cancellation cancellation) {
    Explanation explanation = candidates.get(id);
    if (explanation == null) {
      Reason reason =
          withInputs.isPresent() && learned.status(id) == Status.OPEN
              ? SmallestWitness.of(
                  withInputs.get(), learned, id, reasons, () -> budget(cancellation))
              : reasons.of(id, budget(cancellation));
      Optional<NearMiss> miss = new NearMisses(reasons.exclusions()).of(id);
      explanation = candidateWording().of(id, reason, miss, cancellation);
      candidates.put(id, explanation);
    }
    return explanation;
  }

  /** Why a candidate has its status, in one sentence that does not name it. It calls no solver. */
  public Sentence brief(int id) {
    return candidateWording().brief(id);
  }

  /** As {@link #brief}, to follow the status and a colon: {@code positive up violates it ...}. */
  public Sentence because(int id) {
    return candidateWording().because(id);
  }

  /** As {@code negative late}, or {@code the negative at line 7} if it has no name. */
  public Sentence mention(int position) {
    return words.labelled(position);
  }

  /** What the example at a position teaches, in full. */
  public Explanation example(int position, Cancellation cancellation) {
    return exampleWording()
        .of(position, reasons.contribution(position, budget(cancellation)), cancellation);
  }

  /**
   * What the example at a position teaches, in a few words with no capital or full stop: {@code
   * excludes 3 candidates}. Cheap enough to ask of every example; only the verdict on an unlabelled
   * one under givens may call a solver.
   */
  public Sentence contribution(int position, Cancellation cancellation) {
    return exampleWording().brief(position, cancellation);
  }

  /** Whether it is labelled and teaches nothing new. All such examples can be removed together. */
  public boolean addsNothing(int position) {
    return exampleWording().addsNothing(position);
  }

  /** Every conflict, in the order of the examples. It calls no solver. */
  public List<ExplainedConflict> conflicts(Cancellation cancellation) {
    return conflicts.get(
        () -> learned.space().conflicts().stream().map(c -> conflict(c, cancellation)).toList());
  }

  /** The conflict of one example among {@link dev.acq.learner.VersionSpace#conflicts}. */
  public ExplainedConflict conflict(int position, Cancellation cancellation) {
    Conflict conflict = Conflicts.of(reasons.exclusions(), position, cancellation);
    return new ExplainedConflict(conflict, conflictWording().conflict(conflict, cancellation));
  }

  /** The likeliest true rules first. There may be very many; each is worded when it is read. */
  public List<ExplainedNearMiss> nearMisses(Cancellation cancellation) {
    List<NearMiss> all =
        nearMisses.get(() -> new NearMisses(reasons.exclusions()).all(cancellation));
    return new AbstractList<>() {
      @Override
      public ExplainedNearMiss get(int index) {
        NearMiss miss = all.get(index);
        return new ExplainedNearMiss(
            miss.candidate(), miss.violators(), candidateWording().nearMiss(miss));
      }

      @Override
      public int size() {
        return all.size();
      }
    };
  }

  /**
   * Why the givens contradict each other, if that can be shown in the budget. No change to an
   * example mends that, so it comes before any conflict.
   */
  public Optional<Explanation> contradiction(Cancellation cancellation) {
    return contradiction.get(
        () ->
            // An instance may have no solution, and a positive that breaks a given is a conflict.
            learned.problem().givens().isEmpty() || withInputs.isPresent()
                ? Optional.empty()
                : networkCore(new BitSet(), cancellation));
  }

  /**
   * Why the givens, or all consistent networks, have no solution. Empty unless that is so; below
   * entailment only the givens are looked at.
   */
  public Optional<Explanation> core(Cancellation cancellation) {
    return core.get(
        () -> {
          Optional<Explanation> ofGivens = contradiction(cancellation);
          return ofGivens.isPresent() || learned.level() != Inference.ENTAILMENT
              ? ofGivens
              : reasons
                  .unsatisfiability(budget(cancellation))
                  .map(evidence -> evidenceWording().unsatisfiable(evidence, cancellation));
        });
  }

  /** Why the givens and these candidates have no solution, if that can be shown in the budget. */
  public Optional<Explanation> networkCore(BitSet network, Cancellation cancellation) {
    return coreIn(reasons.satisfiability(network, budget(cancellation)));
  }

  /**
   * Why the learned network has no solution though the model is sound, as can be until there is a
   * complete positive example.
   */
  public Optional<Explanation> learnedNetworkCore(Cancellation cancellation) {
    return learned.state().isBroken() ? Optional.empty() : coreIn(satisfiability(cancellation));
  }

  /** What a reader of a sound model's learned network must know if it has no known solution. */
  public Optional<Explanation> learnedNetworkWarning(Cancellation cancellation) {
    return !learned.state().isBroken()
            && satisfiability(cancellation) instanceof Satisfiability.Undecided
        ? Optional.of(
            Explanation.of(
                Sentence.of(
                    withInputs.isEmpty() && !hasBuiltIns
                        ? "The budget ran out before a solution of the learned network was found, so it"
                        : "No solution of the learned network is known, so it",
                    " may have none. A complete positive example gives it one.")))
        : learnedNetworkCore(cancellation);
  }

  /** Whether the learned network has a solution. */
  public Satisfiability satisfiability(Cancellation cancellation) {
    return satisfiability.get(
        () ->
            withInputs.isEmpty() && !hasBuiltIns
                ? reasons.satisfiability(learned.space().alive(), budget(cancellation))
                : knownSolution());
  }

  /** Grounding all that survives, in all instances, would cost more than learning. */
  private Satisfiability knownSolution() {
    return IntStream.range(0, learned.problem().examples().size())
        .filter(
            position ->
                words.exampleAt(position).label() == Label.POSITIVE
                    && words.isComplete(position)
                    && !learned.space().conflicts().contains(position))
        .<Satisfiability>mapToObj(
            position -> new Satisfiability.Solvable(words.exampleAt(position).values()))
        .findFirst()
        .orElseGet(Satisfiability.Undecided::new);
  }

  private Optional<Explanation> coreIn(Satisfiability found) {
    return found instanceof Satisfiability.Unsolvable unsolvable
        ? Optional.of(evidenceWording().core(unsolvable.core()))
        : Optional.empty();
  }

  /**
   * A line of a network as a person reads it: its title, and what is fixed within it though it is
   * open. It calls no solver.
   */
  public String line(Member member) {
    String title = member.title(words.vocabulary());
    List<Integer> fixed = member.fixedWithin();
    if (fixed.isEmpty()) {
      return title;
    }
    String part =
        member instanceof Member.Clique
            ? Numerals.number(fixed.size())
                + " of "
                + Numerals.count(member.candidates().size(), "pair")
            : Numerals.some(fixed, Words.FEW, id -> words.candidate(id).text());
    return title + "  (" + part + Words.agree(fixed, " is", " are") + " fixed)";
  }

  /** The fewest examples to change. Empty unless the model has collapsed, and its givens agree. */
  public Optional<ExplainedRepair> repair(Cancellation cancellation) {
    if (!learned.space().isCollapsed() || contradiction(cancellation).isPresent()) {
      return Optional.empty();
    }
    return Optional.of(
        repair.get(
            () -> {
              Budget budget = Budget.of(steps / REPAIR_DIVISOR, cancellation);
              Repair found = Repairs.of(reasons.exclusions(), budget);
              int count = learned.space().conflicts().size();
              return new ExplainedRepair(found, conflictWording().repair(found, count));
            }));
  }

  /** A step of the repair as something that has been done. It calls no solver. */
  public Sentence change(Repair.Step step, boolean relabelled) {
    return conflictWording().change(step, relabelled);
  }

  private Budget budget(Cancellation cancellation) {
    return Budget.of(steps / Reasons.BUDGET_DIVISOR, cancellation);
  }

  private CandidateWording candidateWording() {
    return new CandidateWording(words, learned, reasons);
  }

  private ExampleWording exampleWording() {
    return new ExampleWording(words, learned, reasons);
  }

  private EvidenceWording evidenceWording() {
    return new EvidenceWording(words, reasons.exclusions());
  }

  private ConflictWording conflictWording() {
    return new ConflictWording(words, reasons.exclusions());
  }
}
