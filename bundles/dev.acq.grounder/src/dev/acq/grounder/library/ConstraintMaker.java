package dev.acq.grounder.library;

import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.constraint.Relation;
import dev.acq.core.constraint.Template;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.grounder.expression.Fault;
import dev.acq.grounder.expression.Scalar;
import dev.acq.grounder.expression.Work;
import dev.acq.language.Limits;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;

/**
 * Compiles conditions to constraints, within the limits on parts and on evaluation. For one thread.
 */
public final class ConstraintMaker {
  /** A term up to this size is tabulated too quickly to need a check beforehand. */
  private static final int LIGHT = 1_000;

  private final Constraints constraints;
  private final Work work;
  private long tabulated;
  private long parts;

  public ConstraintMaker(Constraints constraints, Work work) {
    this.constraints = constraints;
    this.work = work;
    this.tabulated = constraints.tabulatedTuples();
  }

  public Constraints constraints() {
    return constraints;
  }

  public Constraint make(Scalar condition, EObject node) {
    return make(condition.term(), condition.size(), node);
  }

  /** For a condition of so many operators and operands. */
  public Constraint make(Term condition, long size, EObject node) {
    work.spend(size, node);
    long count = partsOf(condition);
    if (count > 1) {
      expectParts(count, node);
      parts += count;
    }
    if (size > LIGHT && !isLight(condition)) {
      Terms.conjuncts(condition).forEach(part -> compileHeavy(part, node));
    }
    Constraint constraint = constraints.of(condition);
    charge(size / Math.max(1, count), node);
    return constraint;
  }

  /**
   * Whether it is a family of comparisons between variables, which has few relations however many
   * parts.
   */
  private static boolean isLight(Term term) {
    if (Terms.is(term, Operator.AND)) {
      return term.operands().stream().allMatch(ConstraintMaker::isLight);
    }
    return (term instanceof Term.Compare || Terms.is(term, Operator.ALL_DIFFERENT))
        && term.operands().stream().allMatch(Term.Var.class::isInstance);
  }

  private void compileHeavy(Term part, EObject node) {
    long size = sizeOf(part);
    if (size > LIGHT) {
      double tuples =
          IntStream.of(Terms.scope(part))
              .mapToDouble(each -> constraints.vocabulary().domain(each).size())
              .reduce(1, (a, b) -> a * b);
      work.expectEvaluations(tuples <= Relation.TABLE_LIMIT ? (long) (tuples * size) : 0, node);
    }
    constraints.of(part);
    charge(size, node);
  }

  /** A condition on placeholders, ready to be put on variables. */
  public Form form(Scalar condition) {
    return form(condition.term(), condition.size());
  }

  public Form form(Term condition, long size) {
    return new Form(condition, size, constraints, size <= LIGHT && partsOf(condition) == 1);
  }

  /** The constraint that a form puts on these distinct variables. */
  public Constraint place(Form form, int[] variables, EObject node) {
    Template template = form.template();
    if (template == null) {
      return make(form.on(variables), form.size(), node);
    }
    work.spend(1, node);
    Constraint constraint = template.on(variables);
    charge(form.size(), node);
    return constraint;
  }

  /** Refuses at once what is sure to have too many parts. */
  void expectParts(long more, EObject node) {
    if (parts + more > Limits.PARTS) {
      throw Fault.limit(
          node, "the constraints up to this one have more than", Limits.PARTS, "parts");
    }
  }

  private void charge(long operationsPerTuple, EObject node) {
    if (constraints.relationCount() > Limits.FORMS) {
      throw Fault.limit(
          node, "the constraints up to this one have more than", Limits.FORMS, "different forms");
    }
    long now = constraints.tabulatedTuples();
    if (now != tabulated) {
      long tuples = now - tabulated;
      tabulated = now;
      work.evaluate(tuples * operationsPerTuple, node);
    }
  }

  private static long partsOf(Term term) {
    if (Terms.is(term, Operator.ALL_DIFFERENT)) {
      return (long) term.operands().size() * (term.operands().size() - 1) / 2;
    }
    return Terms.is(term, Operator.AND)
        ? term.operands().stream().mapToLong(ConstraintMaker::partsOf).sum()
        : 1;
  }

  /** The operations that one evaluation takes. */
  public static long sizeOf(Term term) {
    long size = 1 + (Terms.is(term, Operator.ALL_DIFFERENT) ? partsOf(term) : 0);
    for (Term operand : term.operands()) {
      size += sizeOf(operand);
    }
    return size;
  }
}
