package dev.acq.grounder.rules;

import dev.acq.core.problem.Candidate;
import dev.acq.core.term.Term;
import dev.acq.grounder.expression.Work;
import dev.acq.grounder.library.Candidates;
import dev.acq.grounder.library.ConstraintMaker;
import dev.acq.grounder.library.Form;
import dev.acq.grounder.library.Tuples;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;

/**
 * Finds the {@link Matches} of atoms. It tries only the scopes that candidates have, not every
 * tuple of variables.
 */
final class AtomMatcher {
  private record Key(Term term, Groups groups, Set<List<Integer>> combinations) {}

  private final Candidates candidates;
  private final ConstraintMaker maker;
  private final Work work;
  private final Map<Key, Matches> known = new HashMap<>();
  private final Map<Groups, Map<List<Integer>, List<int[]>>> scopesByGroups = new HashMap<>();
  private final List<int[]> scopes = new ArrayList<>();

  AtomMatcher(Candidates candidates, ConstraintMaker maker, Work work) {
    this.candidates = candidates;
    this.maker = maker;
    this.work = work;
    Set<IntBuffer> seen = new HashSet<>();
    int[] last = null;
    for (Candidate candidate : candidates.all()) {
      int[] scope = candidate.constraint().scope();
      if (!Arrays.equals(scope, last) && seen.add(IntBuffer.wrap(scope))) {
        scopes.add(scope);
        work.cancellation().check();
      }
      last = scope;
    }
  }

  /** Where an atom is a candidate, among the tuples whose groups are one of these combinations. */
  Matches match(Atom atom, Groups groups, Set<List<Integer>> combinations, EObject node) {
    return known.computeIfAbsent(
        new Key(atom.term(), groups, combinations),
        key -> search(key, atom.parameters().size(), node));
  }

  private Matches search(Key key, int width, EObject node) {
    Form form = maker.form(key.term(), ConstraintMaker.sizeOf(key.term()));
    IntStream.Builder cells = IntStream.builder();
    IntStream.Builder found = IntStream.builder();
    Consumer<int[]> test =
        tuple -> {
          work.spend(Work.LOOK_UP, node);
          OptionalInt id =
              key.combinations().contains(key.groups().of(tuple))
                  ? candidates.find(maker.place(form, tuple, node))
                  : OptionalInt.empty();
          if (id.isPresent()) {
            found.add(id.getAsInt());
            for (int variable : tuple) {
              cells.add(variable);
            }
          }
        };
    int[] own = form.ownVariables();
    if (width == 0) {
      test.accept(new int[0]);
    } else {
      (own.length == 0 ? scopesIn(key) : scopesAround(own, width, node))
          .forEach(scope -> Tuples.permutations(scope, width, test));
    }
    return new Matches(width, cells.build().toArray(), found.build().toArray());
  }

  private List<int[]> scopesIn(Key key) {
    Map<List<Integer>, List<int[]>> index =
        scopesByGroups.computeIfAbsent(key.groups(), this::index);
    return key.combinations().stream()
        .map(AtomMatcher::sorted)
        .distinct()
        .flatMap(each -> index.getOrDefault(each, List.of()).stream())
        .toList();
  }

  private Map<List<Integer>, List<int[]>> index(Groups groups) {
    Map<List<Integer>, List<int[]>> index = new HashMap<>();
    scopes.forEach(
        scope ->
            index.computeIfAbsent(sorted(groups.of(scope)), key -> new ArrayList<>()).add(scope));
    return index;
  }

  private static List<Integer> sorted(List<Integer> groups) {
    List<Integer> sorted = new ArrayList<>(groups);
    Collections.sort(sorted);
    return sorted;
  }

  /**
   * The scopes that hold an atom's own variables and have room for its parameters, which may be
   * among those.
   */
  private List<int[]> scopesAround(int[] own, int width, EObject node) {
    work.spend(scopes.size(), node);
    return scopes.stream()
        .filter(scope -> scope.length >= width && scope.length <= width + own.length)
        .filter(
            scope ->
                IntStream.of(own).allMatch(variable -> Arrays.binarySearch(scope, variable) >= 0))
        .toList();
  }
}
