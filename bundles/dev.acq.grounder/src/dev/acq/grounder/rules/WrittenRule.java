package dev.acq.grounder.rules;

import dev.acq.core.source.Diagnostic;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.expression.Fault;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.Scalar;
import dev.acq.language.Codes;
import dev.acq.language.Limits;
import dev.acq.language.acq.And;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Implication;
import dev.acq.language.acq.Parenthesized;
import dev.acq.language.acq.RuleStatement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A rule as its statement has it: premises, then a conclusion. */
final class WrittenRule {
  private final RuleStatement statement;
  private final Interpreter interpreter;
  private final List<Expression> atoms = new ArrayList<>();
  private Optional<String> misfit = Optional.empty();
  private boolean fitted;
  private boolean dependsOnDomains;

  WrittenRule(RuleStatement statement, Interpreter interpreter) {
    this.statement = statement;
    this.interpreter = interpreter;
    if (!(bare(statement.getBody()) instanceof Implication implication)) {
      throw Fault.at(
          statement.getBody(),
          Codes.SHAPE,
          "a rule has the form `A and B -> C`; what simply holds is a `given`");
    }
    addPremises(implication.getPremise());
    atoms.add(implication.getConclusion());
    if (Math.max(atoms.size() - 1, statement.getParameters().size()) > Limits.RULE_SIZE) {
      throw Fault.limit(
          statement, "this rule has more than", Limits.RULE_SIZE, "premises or parameters");
    }
  }

  private void addPremises(Expression node) {
    if (bare(node) instanceof And and) {
      and.getOperands().forEach(this::addPremises);
    } else {
      atoms.add(node);
    }
  }

  private static Expression bare(Expression node) {
    return node instanceof Parenthesized inner ? bare(inner.getInner()) : node;
  }

  RuleStatement statement() {
    return statement;
  }

  /** Visits the atoms under each binding of the generators for which their types fit. */
  void instances(Bindings parameters, Consumer<List<Scalar>> visitor) {
    interpreter
        .loops()
        .forEach(
            statement.getLoop(), parameters, bindings -> evaluate(bindings).ifPresent(visitor));
  }

  private Optional<List<Scalar>> evaluate(Bindings bindings) {
    try {
      List<Scalar> conditions =
          atoms.stream().map(atom -> interpreter.condition(atom, bindings)).toList();
      fitted = true;
      return Optional.of(conditions);
    } catch (Fault fault) {
      if (!fault.isMisfit()) {
        throw fault;
      }
      dependsOnDomains |= fault.is(Codes.INDEX_DOMAIN);
      misfit = misfit.or(() -> fault.diagnostic().map(Diagnostic::message));
      return Optional.empty();
    }
  }

  /** Whether some variables were passed over for their values rather than their sort. */
  boolean dependsOnDomains() {
    return dependsOnDomains;
  }

  /** Why no types fitted, if none did. */
  Optional<String> misfit() {
    return fitted ? Optional.empty() : misfit;
  }
}
