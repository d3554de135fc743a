package dev.acq.grounder.library;

import dev.acq.core.problem.Side;
import dev.acq.language.acq.And;
import dev.acq.language.acq.Blank;
import dev.acq.language.acq.Call;
import dev.acq.language.acq.Compared;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Implication;
import dev.acq.language.acq.Or;
import dev.acq.language.acq.Parenthesized;
import dev.acq.language.names.Resolver;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/** Tells from the syntax whether something in a candidate's body is a bound. */
final class BoundSite {
  private static final Set<String> MONOTONE_CALLS = Set.of("all", "any");

  /** The functions whose last argument is a bound. */
  private static final Map<String, Side> BOUNDED_CALLS =
      Map.of("maxrun", Side.AT_MOST, "minrun", Side.AT_LEAST, "cumulative", Side.AT_MOST);

  private BoundSite() {}

  /**
   * The sides from which a node bounds the other side of its comparison, or its function: both for
   * {@code ==}, and none unless the body is the easier to keep, the looser that comparison is.
   */
  static List<Side> sides(Expression node, Expression body, Resolver resolver) {
    if (node.eContainer() instanceof Call call
        && !(node instanceof Blank)
        && resolver.declaration(call.getFunction().getText()).isEmpty()
        && call.getItems().indexOf(node) == call.getItems().size() - 1
        && isMonotone(call, body, resolver)) {
      return Stream.ofNullable(BOUNDED_CALLS.get(call.getFunction().getText())).toList();
    }
    if (!(node.eContainer() instanceof Compared compared)
        || !isMonotone(compared, body, resolver)) {
      return List.of();
    }
    Side ofLess = compared.getRight().equals(node) ? Side.AT_MOST : Side.AT_LEAST;
    return switch (compared.getOperator()) {
      case "<", "<=", "≤" -> List.of(ofLess);
      case ">", ">=", "≥" -> List.of(ofLess.opposite());
      case "==", "=" -> List.of(Side.AT_LEAST, Side.AT_MOST);
      default -> List.of();
    };
  }

  private static boolean isMonotone(EObject inner, Expression body, Resolver resolver) {
    if (inner.equals(body)) {
      return true;
    }
    EObject outer = inner.eContainer();
    boolean passesOn =
        outer instanceof And
            || outer instanceof Or
            || outer instanceof Parenthesized
            || (outer instanceof Implication rule && rule.getConclusion().equals(inner))
            || (outer instanceof Call call
                && MONOTONE_CALLS.contains(call.getFunction().getText())
                && resolver.declaration(call.getFunction().getText()).isEmpty());
    return passesOn && isMonotone(outer, body, resolver);
  }
}
