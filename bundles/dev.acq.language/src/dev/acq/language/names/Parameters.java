package dev.acq.language.names;

import dev.acq.language.acq.Generator;
import dev.acq.language.acq.Loop;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.RelationStatement;
import dev.acq.language.acq.RuleStatement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Finds the parameters of relations, rules and generators that are in scope. */
public final class Parameters {
  private Parameters() {}

  /** The parameters that an expression in the place of this node may use, innermost first. */
  public static List<Name> visibleAt(EObject node) {
    List<Name> visible = new ArrayList<>();
    for (EObject inner = node, outer = node.eContainer();
        outer != null;
        inner = outer, outer = outer.eContainer()) {
      if (outer instanceof Generator generator) {
        if (inner.equals(generator.getCondition()) && generator.getName() != null) {
          visible.add(generator.getName());
        }
      } else if (outer instanceof Loop loop) {
        addNames(loop.getGenerators().subList(0, loop.getGenerators().indexOf(inner)), visible);
      } else {
        if (!(inner instanceof Loop)) {
          loopOf(outer).ifPresent(loop -> addNames(loop.getGenerators(), visible));
        }
        visible.addAll(of(outer));
      }
    }
    return visible;
  }

  /** The {@code for} of a statement, entry, list or call. */
  public static Optional<Loop> loopOf(EObject node) {
    EStructuralFeature feature = node.eClass().getEStructuralFeature("loop");
    return feature == null ? Optional.empty() : Optional.ofNullable((Loop) node.eGet(feature));
  }

  /** The parameters in brackets of a relation or rule; none for any other node. */
  public static List<Name> of(EObject node) {
    if (node instanceof RelationStatement relation) {
      return relation.getParameters();
    }
    return node instanceof RuleStatement rule ? rule.getParameters() : List.of();
  }

  private static void addNames(List<Generator> generators, List<Name> visible) {
    for (int i = generators.size() - 1; i >= 0; i--) {
      if (generators.get(i).getName() != null) {
        visible.add(generators.get(i).getName());
      }
    }
  }
}
