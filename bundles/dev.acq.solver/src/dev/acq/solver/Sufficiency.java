package dev.acq.solver;

import dev.acq.core.Budget;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Whether some items suffice for a conclusion. */
public sealed interface Sufficiency<T> {
  /** They do, and so do the {@code used} among them. */
  record Suffices<T>(List<T> used) implements Sufficiency<T> {}

  record FallsShort<T>() implements Sufficiency<T> {}

  /** The budget ran out. */
  record Undecided<T>() implements Sufficiency<T> {}

  /** Sufficient items, which are minimal if each was shown to be needed. */
  record Shrunk<T>(List<T> items, boolean minimal) {}

  /**
   * For a search for a solution that the items rule out, and the items that its core stands for.
   */
  static <T> Sufficiency<T> of(Outcome outcome, Function<List<Integer>, List<T>> used) {
    if (outcome instanceof Outcome.Infeasible none) {
      return new Suffices<>(used.apply(none.core()));
    }
    return outcome instanceof Outcome.Found ? new FallsShort<>() : new Undecided<>();
  }

  /**
   * Leaves out one item after another, the last first, wherever the rest still suffice. Of a long
   * list it first tries to leave out whole runs.
   */
  static <T> Shrunk<T> shrink(
      List<T> sufficient, Function<List<T>, Sufficiency<T>> test, Budget budget) {
    List<T> items = sufficient;
    for (int run = items.size() / 2; run >= 8; run = Math.min(run, items.size()) / 2) {
      items = pass(items, run, test, budget).items();
    }
    return pass(items, 1, test, budget);
  }

  private static <T> Shrunk<T> pass(
      List<T> sufficient, int run, Function<List<T>, Sufficiency<T>> test, Budget budget) {
    List<T> items = sufficient;
    boolean minimal = true;
    for (int end = sufficient.size(); end > 0; end -= run) {
      if (!budget.spend(0)) {
        return new Shrunk<>(items, false);
      }
      Set<T> spared = new HashSet<>(sufficient.subList(Math.max(0, end - run), end));
      List<T> rest = items.stream().filter(item -> !spared.contains(item)).toList();
      if (rest.size() < items.size()) {
        Sufficiency<T> trial = test.apply(rest);
        if (trial instanceof Suffices<T> suffices) {
          items = rest.stream().filter(new HashSet<>(suffices.used())::contains).toList();
        }
        minimal &= !(trial instanceof Undecided);
      }
    }
    return new Shrunk<>(items, minimal);
  }
}
