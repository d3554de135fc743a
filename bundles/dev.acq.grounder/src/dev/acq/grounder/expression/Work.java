package dev.acq.grounder.expression;

import dev.acq.core.Cancellation;
import dev.acq.language.Limits;
import dev.acq.language.acq.Arithmetic;
import org.eclipse.emf.ecore.EObject;

/** Holds one stage of grounding to its limits, and polls for cancellation. For one thread. */
public final class Work {
  /** The steps that it costs to work a relation or rule out for one combination of domains. */
  public static final int COMBINATION = 100;

  /** The steps that it costs to look for a constraint among the candidates. */
  public static final int LOOK_UP = 2;

  /** The steps that a value of a constant or a domain costs, since it stays in memory. */
  static final int KEPT_VALUE = 40;

  private final Cancellation cancellation;
  private long steps;
  private long nextPoll;
  private long evaluations;
  private int depth;

  public Work(Cancellation cancellation) {
    this.cancellation = cancellation;
  }

  public Cancellation cancellation() {
    return cancellation;
  }

  public long steps() {
    return steps;
  }

  public void spend(long more, EObject node) {
    steps += more;
    if (steps >= nextPoll) {
      cancellation.check();
      expect(0, node);
      nextPoll = steps + 1024;
    }
  }

  /** Refuses at once what is sure to take too many steps. */
  public void expect(long more, EObject node) {
    if (more > Limits.STEPS - steps) {
      throw Fault.limit(node, "unfolding this takes more than", Limits.STEPS, "generator steps");
    }
  }

  /** Charges for trying a constraint on tuples of values. */
  public void evaluate(long operations, EObject node) {
    cancellation.check();
    expectEvaluations(operations, node);
    evaluations += operations;
  }

  /** Refuses at once what is sure to take too many operations. */
  public void expectEvaluations(long operations, EObject node) {
    if (evaluations + operations > Limits.EVALUATIONS) {
      throw Fault.limit(
          node,
          "trying these constraints on their domains takes more than",
          Limits.EVALUATIONS,
          "operations");
    }
  }

  /** Goes one level down; {@link #leave} must follow unless this throws. */
  void enter(EObject node) {
    spend(1, node);
    if (depth == Limits.DEPTH) {
      throw tooDeep(node);
    }
    depth++;
  }

  void leave() {
    depth--;
  }

  /** The value, if it is within the limits on size and depth. */
  static <T extends Value> T checked(T value, EObject node) {
    if (value.depth() > Limits.DEPTH) {
      throw tooDeep(node);
    }
    checkSize(value.size(), node);
    return value;
  }

  static void checkSize(long size, EObject node) {
    if (size > Limits.EXPRESSION_SIZE) {
      throw Fault.limit(node, "this unfolds to more than", Limits.EXPRESSION_SIZE, "terms");
    }
  }

  private static Fault tooDeep(EObject node) {
    String hint = node instanceof Arithmetic ? "; write a long sum as `sum(a, b, ...)`" : "";
    return Fault.limit(node, "this unfolds deeper than", Limits.DEPTH, "levels" + hint);
  }
}
