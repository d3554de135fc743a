package dev.acq.learner.questions;

import dev.acq.core.Assignment;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Part;
import dev.acq.core.term.Term;
import dev.acq.learner.questions.search.Menus;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Picks, from domains too wide to search whole, the values that are likeliest to tell candidates
 * apart.
 */
final class Wishes {
  private static final int QUANTILES = 5;

  private Wishes() {}

  /**
   * @param kept assignments whose values must be on the menus
   */
  static Menus menus(Board board, List<Assignment> kept) {
    Vocabulary vocabulary = board.problem.vocabulary();
    if (vocabulary.shapes().stream().allMatch(shape -> shape.domain().size() <= Menus.SIZE)) {
      return Menus.of(vocabulary, variable -> IntStream.empty());
    }
    Map<Integer, TreeSet<Integer>> thresholds = new HashMap<>();
    for (int candidate :
        board.aim().stream().filter(each -> board.beliefs.chance(each) < 1).toArray()) {
      for (Part part : board.problem.candidates().get(candidate).constraint().parts()) {
        if (part.scope().length == 1) {
          constants(part.relation().term())
              .forEach(thresholds.computeIfAbsent(part.scope()[0], key -> new TreeSet<>())::add);
        }
      }
    }
    return Menus.of(
        vocabulary,
        variable ->
            IntStream.concat(
                    kept.stream().mapToInt(values -> values.get(variable)),
                    quantiles(List.copyOf(thresholds.getOrDefault(variable, new TreeSet<>()))))
                .flatMap(value -> IntStream.of(value, value - 1, value + 1)));
  }

  private static IntStream constants(Term term) {
    return term instanceof Term.Constant constant
        ? IntStream.of(constant.value())
        : term.operands().stream().flatMapToInt(Wishes::constants);
  }

  private static IntStream quantiles(List<Integer> sorted) {
    return IntStream.rangeClosed(1, sorted.isEmpty() ? 0 : QUANTILES)
        .map(step -> sorted.get((int) ((long) step * sorted.size() / (QUANTILES + 1))));
  }
}
