package dev.acq.grounder.library;

import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Family;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Term;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.RelationsEntry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Grounds a {@code relations} entry. It goes scope by scope, so that of equal candidates the one
 * that is kept has its variables in their written order.
 */
final class RelationTuples {
  /** A form on some order of a scope's variables, and the listed relations that say just that. */
  private record Placement(Family family, Form form, int[] order, List<BitSet> makers) {
    int[] arguments(int[] scope) {
      int[] arguments = new int[order.length];
      for (int i = 0; i < arguments.length; i++) {
        arguments[i] = scope[order[i]];
      }
      return arguments;
    }
  }

  private final RelationsEntry entry;
  private final Interpreter interpreter;
  private final ConstraintMaker maker;
  private final Candidates candidates;
  private final Vocabulary vocabulary;
  private final Map<List<Domain>, List<Placement>> placements = new HashMap<>();

  RelationTuples(
      RelationsEntry entry, Interpreter interpreter, ConstraintMaker maker, Candidates candidates) {
    this.entry = entry;
    this.interpreter = interpreter;
    this.maker = maker;
    this.candidates = candidates;
    this.vocabulary = maker.constraints().vocabulary();
  }

  /** The ordered tuples, summed over the relations. */
  double count(Bindings bindings) {
    int variables = variables(bindings).length;
    return entry.getRelations().stream()
        .mapToDouble(relation -> Tuples.count(variables, interpreter.calls().arity(relation)))
        .sum();
  }

  void ground(RelationForms forms, Bindings bindings) {
    int[] variables = variables(bindings);
    Map<Integer, List<Expression>> byArity = new LinkedHashMap<>();
    for (Expression relation : entry.getRelations()) {
      byArity
          .computeIfAbsent(interpreter.calls().arity(relation), arity -> new ArrayList<>())
          .add(relation);
    }
    byArity.forEach(
        (arity, relations) ->
            Tuples.combinations(variables, arity, scope -> ground(forms, relations, scope)));
  }

  private void ground(RelationForms forms, List<Expression> relations, int[] scope) {
    List<Domain> domains = new ArrayList<>(scope.length);
    for (int variable : scope) {
      domains.add(vocabulary.domain(variable));
    }
    interpreter.work().spend(1, entry);
    for (Placement placement :
        placements.computeIfAbsent(
            domains, key -> distinctPlacements(forms, relations, domains, scope))) {
      Constraint constraint = maker.place(placement.form(), placement.arguments(scope), entry);
      int id = candidates.add(constraint, placement.family(), List.of());
      if (candidates.keepsOrigins()) {
        int[] cells = placement.arguments(scope);
        String source =
            Origin.call(
                placement.family().title(),
                IntStream.of(cells).mapToObj(vocabulary::source).toList());
        candidates.note(id, new Origin(Optional.of(source), cells));
      }
      for (int i = 0; i < placement.makers().size() && id != Candidates.DROPPED; i++) {
        placement.makers().get(i).set(id);
      }
    }
  }

  /** What merges on one scope does so on every scope with the same domains. */
  private List<Placement> distinctPlacements(
      RelationForms forms, List<Expression> relations, List<Domain> domains, int[] scope) {
    Map<Object, Placement> distinct = new LinkedHashMap<>();
    Map<Comparison, Object> comparisons = new EnumMap<>(Comparison.class);
    Tuples.permutations(
        IntStream.range(0, scope.length).toArray(),
        scope.length,
        order -> {
          List<Domain> ordered = IntStream.of(order).mapToObj(domains::get).toList();
          for (Expression relation : relations) {
            Optional<Form> form = forms.of(relation, ordered);
            if (form.isPresent()) {
              Placement placement =
                  new Placement(
                      forms.family(relation), form.get(), order.clone(), new ArrayList<>(1));
              distinct
                  .computeIfAbsent(meaning(placement, scope, comparisons), key -> placement)
                  .makers()
                  .add(forms.madeBy(relation));
            }
          }
        });
    return List.copyOf(distinct.values());
  }

  /**
   * What is equal for placements that merge. A mirrored comparison is known to, and so need not be
   * compiled.
   */
  private Object meaning(Placement placement, int[] scope, Map<Comparison, Object> comparisons) {
    if (placement.form().ownVariables().length > 0) {
      // It may merge on one scope and not on the next.
      return new Object();
    }
    Supplier<Object> compiled =
        () -> maker.place(placement.form(), placement.arguments(scope), entry);
    if (scope.length == 2
        && placement.form().on(placement.order()) instanceof Term.Compare compare
        && compare.left() instanceof Term.Var left
        && compare.right() instanceof Term.Var right
        && left.index() != right.index()) {
      return comparisons.computeIfAbsent(
          left.index() == 0 ? compare.comparison() : compare.comparison().mirrored(),
          key -> compiled.get());
    }
    return compiled.get();
  }

  private int[] variables(Bindings bindings) {
    if (entry.getOver().isEmpty()) {
      interpreter.work().spend(vocabulary.size(), entry);
      return IntStream.range(0, vocabulary.size()).toArray();
    }
    IntStream.Builder variables = IntStream.builder();
    for (Expression node : entry.getOver()) {
      interpreter
          .variables(interpreter.sets().valueOrMembers(node, bindings), node)
          .forEach(variables);
    }
    return variables.build().distinct().toArray();
  }
}
