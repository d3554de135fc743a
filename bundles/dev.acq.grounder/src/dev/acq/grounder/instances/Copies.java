package dev.acq.grounder.instances;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.source.Location;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.language.names.Definition;
import dev.acq.patterns.instances.Plan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * One vocabulary with a copy of the variables for each instance. Each instance without a complete
 * positive example also has a switch, under which alone its copy is constrained, since it may have
 * no solution. Immutable.
 */
public final class Copies {
  private record Copy(GroundInstance instance, int first, int toggle) {
    int end() {
      return first + instance.vocabulary().size();
    }
  }

  private final Map<GroundInstance, Copy> copies = new LinkedHashMap<>();
  private final Constraints constraints;
  private final int[] variables;
  private final boolean isPlain;

  /** The copies stand in the order of their size. */
  public Copies(List<GroundInstance> instances, Predicate<GroundInstance> hasSolution) {
    isPlain = instances.size() == 1 && hasSolution.test(instances.get(0));
    if (isPlain) {
      copies.put(instances.get(0), new Copy(instances.get(0), 0, -1));
      constraints = instances.get(0).constraints();
      variables = IntStream.range(0, constraints.vocabulary().size()).toArray();
      return;
    }
    Vocabulary.Builder all = new Vocabulary.Builder(instances.get(0).vocabulary().symbols());
    int size = 0;
    for (GroundInstance instance :
        instances.stream()
            .sorted(Comparator.comparingInt(each -> each.vocabulary().size()))
            .toList()) {
      int first = size;
      instance
          .vocabulary()
          .shapes()
          .forEach(shape -> all.declare(shape.name(), shape.axes(), shape.domain()));
      size += instance.vocabulary().size();
      copies.put(instance, new Copy(instance, first, hasSolution.test(instance) ? -1 : size));
      size +=
          hasSolution.test(instance) ? 0 : all.declare("instance", List.of(), Domain.TRUTH).size();
    }
    instances.get(0).environment().resolver().definitions().stream()
        .map(Definition::name)
        .filter(instances.get(0).vocabulary()::declares)
        .forEach(all::reserve);
    constraints = new Constraints(all.build());
    variables = IntStream.range(0, size).toArray();
  }

  public static Copies of(GroundInstance only) {
    return new Copies(List.of(only), each -> true);
  }

  public Constraints constraints() {
    return constraints;
  }

  /** Whether its vocabulary is just that of its one instance. */
  public boolean isPlain() {
    return isPlain;
  }

  /** The variables of the copies that {@link #plans} finds in some values. */
  public int[] variablesIn(int[] values) {
    return isPlain || plans(values).isEmpty()
        ? variables
        : copies.values().stream()
            .filter(copy -> isOn(copy, values))
            .flatMapToInt(copy -> IntStream.range(copy.first(), copy.end()))
            .toArray();
  }

  /** All variables. The array must not be changed. */
  public int[] variables() {
    return variables;
  }

  /** The smallest first. */
  public List<GroundInstance> instances() {
    return List.copyOf(copies.keySet());
  }

  /** Where each variable is declared. */
  public List<Location> locations() {
    List<Location> locations = new ArrayList<>();
    for (Copy copy : copies.values()) {
      locations.addAll(copy.instance().environment().variableLocations());
      if (copy.toggle() >= 0) {
        locations.add(locations.get(0));
      }
    }
    return locations;
  }

  /** The values of one instance, with all other copies missing. */
  public Assignment lift(GroundInstance instance, int[] values) {
    Copy copy = Objects.requireNonNull(copies.get(instance));
    int[] all = Assignment.blank(constraints.vocabulary().size());
    System.arraycopy(values, 0, all, copy.first(), values.length);
    if (copy.toggle() >= 0) {
      all[copy.toggle()] = 1;
    }
    return Assignment.of(all);
  }

  /** What some values say of each instance that is switched on and has any, the smallest first. */
  public List<Plan> plans(int[] values) {
    return copies.values().stream()
        .filter(copy -> isOn(copy, values))
        .map(
            copy ->
                new Plan(
                    "",
                    copy.instance().instance(),
                    isPlain ? values : Arrays.copyOfRange(values, copy.first(), copy.end())))
        .toList();
  }

  private boolean isOn(Copy copy, int[] values) {
    return copy.toggle() >= 0
        ? values[copy.toggle()] == 1
        : copies.size() == 1
            || Arrays.stream(values, copy.first(), copy.end())
                .anyMatch(value -> value != Assignment.MISSING);
  }

  /** The conjunction of a condition's copies. */
  public Constraint conjunction(Function<GroundInstance, Term> condition) {
    if (isPlain) {
      return constraints.of(condition.apply(instances().get(0)));
    }
    List<Term> parts = new ArrayList<>();
    for (Copy copy : copies.values()) {
      Term moved =
          Terms.substitute(
              condition.apply(copy.instance()),
              each -> new Term.Var(each.sort(), copy.first() + each.index()));
      for (Term part : Terms.conjuncts(moved)) {
        parts.add(
            copy.toggle() < 0
                ? part
                : Terms.apply(Operator.IMPLIES, new Term.Var(Sort.TRUTH, copy.toggle()), part));
      }
    }
    return constraints.of(new Term.Apply(Operator.AND, parts));
  }
}
