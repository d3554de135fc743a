package dev.acq.grounder.rules;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.Bounds;
import dev.acq.grounder.expression.Scalar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A model's variables, grouped so that a rule need be worked out only once for each combination of
 * groups.
 */
final class Groups {
  /**
   * Variables that a rule cannot tell apart.
   *
   * @param domain theirs; or, if not {@code exact}, a range that holds all of theirs
   */
  private record Group(Domain domain, boolean exact, int size) {}

  private final int[] groupOf;
  private final List<Group> groups = new ArrayList<>();

  /** Groups by domain, but if {@code coarse} puts all variables of plain integers together. */
  Groups(Vocabulary vocabulary, boolean coarse) {
    groupOf = new int[vocabulary.size()];
    Map<Object, Integer> indices = new HashMap<>();
    for (int variable = 0; variable < groupOf.length; variable++) {
      Domain domain = vocabulary.domain(variable);
      int index =
          indices.computeIfAbsent(
              coarse && domain.sort() == Sort.INTEGER && domain.unit().isPlain()
                  ? Sort.INTEGER
                  : domain,
              key -> groups.size());
      if (index == groups.size()) {
        groups.add(new Group(domain, true, 0));
      }
      Group group = groups.get(index);
      boolean exact = group.exact() && group.domain().equals(domain);
      Domain both =
          exact
              ? domain
              : Domain.range(
                  Math.min(domain.min(), group.domain().min()),
                  Math.max(domain.max(), group.domain().max()));
      groups.set(index, new Group(both, exact, group.size() + 1));
      groupOf[variable] = index;
    }
  }

  int count() {
    return groups.size();
  }

  int of(int variable) {
    return groupOf[variable];
  }

  /** The group of each of these variables. */
  List<Integer> of(int[] variables) {
    List<Integer> found = new ArrayList<>(variables.length);
    for (int variable : variables) {
      found.add(groupOf[variable]);
    }
    return found;
  }

  Domain domain(int group) {
    return groups.get(group).domain();
  }

  /** What stands for any variable of a group. */
  Scalar placeholder(int group, int index) {
    Group each = groups.get(group);
    return each.exact()
        ? Scalar.variable(index, each.domain())
        : Scalar.anyInteger(index, Bounds.of(each.domain()));
  }

  /** Visits each list of so many groups that distinct variables can fill. */
  void combinations(int length, Consumer<List<Integer>> visitor) {
    if (length <= groupOf.length) {
      extend(new ArrayList<>(), length, visitor);
    }
  }

  private void extend(List<Integer> chosen, int length, Consumer<List<Integer>> visitor) {
    if (chosen.size() == length) {
      visitor.accept(List.copyOf(chosen));
      return;
    }
    for (int group = 0; group < groups.size(); group++) {
      if (Collections.frequency(chosen, group) < groups.get(group).size()) {
        chosen.add(group);
        extend(chosen, length, visitor);
        chosen.remove(chosen.size() - 1);
      }
    }
  }
}
