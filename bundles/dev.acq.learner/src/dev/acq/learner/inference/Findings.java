package dev.acq.learner.inference;

import dev.acq.core.Assignment;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Inference;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** What inference has found out. It no longer changes once {@link Theory#infer} has returned it. */
public final class Findings {
  private final BitSet fixed = new BitSet();
  private final BitSet undecided;
  private final BitSet backboneSuspects = new BitSet();
  private final Map<Inference, BitSet> fixedByLevel = new EnumMap<>(Inference.class);
  private final Map<Integer, GroundRule> rules = new HashMap<>();
  private final @Nullable Witness[] witnesses;
  private @Nullable Assignment solution;
  private boolean unsatisfiable;
  private int left;
  private int witnessed;

  Findings(BitSet wanted) {
    undecided = (BitSet) wanted.clone();
    witnesses = new Witness[wanted.length()];
    left = wanted.cardinality();
  }

  void fix(int candidate, Inference level) {
    fixed.set(candidate);
    fixedByLevel.computeIfAbsent(level, key -> new BitSet()).set(candidate);
    decide(candidate);
  }

  void fixByRule(GroundRule rule) {
    rules.put(rule.conclusion(), rule);
    fix(rule.conclusion(), Inference.RULES);
  }

  void suspect(BitSet candidates) {
    backboneSuspects.or(candidates);
  }

  void refute(int candidate, Witness witness) {
    witnesses[candidate] = witness;
    witnessed++;
    decide(candidate);
  }

  private void decide(int candidate) {
    left -= undecided.get(candidate) ? 1 : 0;
    undecided.clear(candidate);
  }

  void solved(Assignment found) {
    solution = found;
  }

  void unsolvable() {
    unsatisfiable = true;
  }

  boolean isUndecided(int candidate) {
    return undecided.get(candidate);
  }

  /** The first undecided candidate from this id on, or -1. */
  int nextUndecided(int from) {
    return undecided.nextSetBit(from);
  }

  /**
   * Visits, while the condition holds, each candidate that is still undecided when its turn comes.
   */
  void forEachUndecided(BooleanSupplier condition, IntConsumer visitor) {
    for (int id = nextUndecided(0);
        id >= 0 && condition.getAsBoolean();
        id = nextUndecided(id + 1)) {
      visitor.accept(id);
    }
  }

  /** How many candidates are undecided. */
  int left() {
    return left;
  }

  boolean hasWitness() {
    return witnessed > 0;
  }

  public boolean isFixed(int candidate) {
    return fixed.get(candidate);
  }

  public BitSet fixed() {
    return (BitSet) fixed.clone();
  }

  /** The wanted candidates that are neither fixed nor have a witness. */
  public BitSet undecided() {
    return (BitSet) undecided.clone();
  }

  /**
   * The candidates of which the budget did not suffice to tell whether they are in the backbone.
   */
  public BitSet backboneSuspects() {
    return (BitSet) backboneSuspects.clone();
  }

  public Optional<Inference> fixedAt(int candidate) {
    return fixedByLevel.entrySet().stream()
        .filter(each -> each.getValue().get(candidate))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  public Optional<GroundRule> ruleFor(int candidate) {
    return Optional.ofNullable(rules.get(candidate));
  }

  public Optional<Assignment> witness(int candidate) {
    return Optional.ofNullable(candidate < witnesses.length ? witnesses[candidate] : null)
        .map(Witness::assignment);
  }

  public Optional<Assignment> solution() {
    return Optional.ofNullable(solution);
  }

  public boolean isUnsatisfiable() {
    return unsatisfiable;
  }
}
