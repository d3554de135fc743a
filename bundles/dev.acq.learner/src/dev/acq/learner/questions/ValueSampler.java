package dev.acq.learner.questions;

import dev.acq.core.Assignment;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Part;
import dev.acq.core.term.Term;
import dev.acq.learner.questions.search.SearchDomains;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Picks, from domains too wide to search whole, the values that are likeliest to tell candidates
 * apart.
 */
final class ValueSampler {

  private ValueSampler() {}

  /**
   * @param kept assignments whose values must be in the search domains
   */
  static SearchDomains domains(QuestionContext context, List<Assignment> kept) {
    Vocabulary vocabulary = context.problem.vocabulary();
    if (SearchDomains.holdAllValues(vocabulary)) {
      return SearchDomains.of(
          vocabulary, context.settings.sampling(), variable -> IntStream.empty());
    }
    Map<Integer, IntStream.Builder> preferred = new HashMap<>();
    for (Assignment values : kept) {
      values
          .assigned()
          .forEach(
              variable ->
                  preferred
                      .computeIfAbsent(variable, key -> IntStream.builder())
                      .add(values.get(variable)));
    }
    // The middle of a clause of bounds halves it.
    context
        .theory
        .weighed()
        .forEach(clause -> preferThresholds(context, Arrays.stream(clause), 1, preferred));
    preferThresholds(
        context, context.aim().stream(), context.settings.sampling().quantiles(), preferred);
    return SearchDomains.of(
        vocabulary,
        context.settings.sampling(),
        variable ->
            preferred
                .getOrDefault(variable, IntStream.builder())
                .build()
                .flatMap(value -> IntStream.of(value, value - 1, value + 1)));
  }

  /**
   * For each variable, adds some quantiles of the constants that these candidates compare it with.
   */
  private static void preferThresholds(
      QuestionContext context,
      IntStream candidates,
      int count,
      Map<Integer, IntStream.Builder> preferred) {
    Map<Integer, TreeSet<Integer>> thresholds = new HashMap<>();
    for (int candidate : candidates.toArray()) {
      for (Part part : context.problem.candidates().get(candidate).constraint().parts()) {
        if (part.scope().length == 1) {
          constants(part.relation().term())
              .forEach(
                  constant ->
                      thresholds
                          .computeIfAbsent(part.scope()[0], key -> new TreeSet<>())
                          .add(constant));
        }
      }
    }
    thresholds.forEach(
        (variable, constants) -> {
          List<Integer> sorted = List.copyOf(constants);
          for (long step = 1; step <= count; step++) {
            preferred
                .computeIfAbsent(variable, key -> IntStream.builder())
                .add(sorted.get((int) (step * sorted.size() / (count + 1))));
          }
        });
  }

  private static IntStream constants(Term term) {
    return term instanceof Term.Constant constant
        ? IntStream.of(constant.value())
        : term.operands().stream().flatMapToInt(ValueSampler::constants);
  }
}
