package dev.acq.learner.questions;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Part;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.term.Term;
import dev.acq.learner.questions.search.SearchDomains;
import dev.acq.learner.questions.settings.Settings.Sampling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Picks, from domains too wide to search whole, the values that are likeliest to tell candidates
 * apart: those on either side of an open bound, while the other variables keep a base value.
 */
final class ValueSampler {
  private final QuestionContext context;
  private final Vocabulary vocabulary;
  private final Sampling sampling;
  private final int[] base;

  /** By variable, positions in its whole domain, the most wanted first. */
  private final List<Set<Integer>> preferred = new ArrayList<>();

  private ValueSampler(QuestionContext context, List<Assignment> kept) {
    this.context = context;
    vocabulary = context.problem.vocabulary();
    sampling = context.settings.sampling();
    base = new int[vocabulary.size()];
    for (int variable = 0; variable < base.length; variable++) {
      Domain domain = vocabulary.domain(variable);
      base[variable] = domain.value(domain.size() / 2);
      preferred.add(new LinkedHashSet<>());
    }
    // Values that were accepted are the likeliest to break nothing else.
    for (Example example : context.problem.examples()) {
      if (example.label() == Label.POSITIVE) {
        takeAsBase(example.values());
      }
    }
    kept.forEach(this::takeAsBase);
    for (Assignment values : kept) {
      values.assigned().forEach(variable -> preferAround(variable, values.get(variable)));
    }
    for (int variable = 0; variable < base.length; variable++) {
      preferAround(variable, base[variable]);
    }
  }

  /**
   * @param kept assignments whose values must be in the search domains
   */
  static SearchDomains domains(QuestionContext context, List<Assignment> kept) {
    Vocabulary vocabulary = context.problem.vocabulary();
    Sampling sampling = context.settings.sampling();
    if (SearchDomains.holdAllValues(vocabulary)) {
      return SearchDomains.of(vocabulary, sampling, variable -> List.of());
    }
    ValueSampler sampler = new ValueSampler(context, kept);
    sampler.preferOpenBounds();
    return SearchDomains.of(vocabulary, sampling, sampler.preferred::get);
  }

  private void takeAsBase(Assignment values) {
    values.assigned().forEach(variable -> base[variable] = values.get(variable));
  }

  private void preferOpenBounds() {
    BitSet aim = context.aim();
    aim.andNot(context.ladders.looserThan(context.theory.fixed()));
    // The middle of a clause of bounds halves it.
    for (int[] clause : context.theory.weighed()) {
      BitSet members = new BitSet();
      Arrays.stream(clause).forEach(members::set);
      series(members).forEach(each -> preferBoundary(each[each.length / 2]));
    }
    List<int[]> open = series(aim);
    // There may be room for only some of them, so each question favours others.
    Collections.shuffle(open, context.random);
    open.forEach(each -> preferBoundary(each[0]));
    for (int parts = 2; parts <= sampling.quantiles() + 1; parts *= 2) {
      for (int[] each : open) {
        for (long step = 1; step < parts; step += 2) {
          preferBoundary(each[(int) (step * each.length / parts)]);
        }
      }
    }
  }

  /** These candidates by ladder, the tightest first, and the other unary ones by variable. */
  private List<int[]> series(BitSet candidates) {
    Map<Integer, IntStream.Builder> unary = new TreeMap<>();
    for (int candidate : candidates.stream().toArray()) {
      int[] scope = context.features.scope(candidate);
      if (scope.length == 1 && !context.ladders.isRung(candidate)) {
        unary.computeIfAbsent(scope[0], variable -> IntStream.builder()).add(candidate);
      }
    }
    List<int[]> series = new ArrayList<>(context.ladders.within(candidates));
    unary.values().forEach(each -> series.add(each.build().toArray()));
    return series;
  }

  private void preferBoundary(int candidate) {
    context.cancellation.check();
    for (Part part : context.problem.candidates().get(candidate).constraint().parts()) {
      for (int variable : part.scope()) {
        if (SearchDomains.isSampled(vocabulary.domain(variable))
            && preferred.get(variable).size() < sampling.preferred()) {
          preferBoundary(part, variable);
        }
      }
    }
  }

  /**
   * Bisects between landmarks at which the part's truth differs. The landmarks include the values
   * that the variable is compared with, since {@code !=} or a least distance fails only near those.
   */
  private void preferBoundary(Part part, int variable) {
    Domain domain = vocabulary.domain(variable);
    IntStream compared =
        IntStream.concat(
            Arrays.stream(part.scope()).map(each -> base[each]), constants(part.relation().term()));
    int[] landmarks =
        IntStream.concat(IntStream.of(0, domain.size() - 1), compared.map(domain::indexOf))
            .filter(position -> position >= 0)
            .sorted()
            .distinct()
            .toArray();
    for (int i = 1; i < landmarks.length; i++) {
      int low = landmarks[i - 1];
      int high = landmarks[i];
      boolean holdsBelow = holds(part, variable, low);
      if (holdsBelow != holds(part, variable, high)) {
        while (high - low > 1) {
          int middle = (low + high) >>> 1;
          if (holds(part, variable, middle) == holdsBelow) {
            low = middle;
          } else {
            high = middle;
          }
        }
        preferred.get(variable).addAll(List.of(low, high));
      }
    }
  }

  private boolean holds(Part part, int variable, int position) {
    int own = base[variable];
    base[variable] = vocabulary.domain(variable).value(position);
    boolean holds = part.holds(base);
    base[variable] = own;
    return holds;
  }

  private void preferAround(int variable, int value) {
    Domain domain = vocabulary.domain(variable);
    int position = domain.indexOf(value);
    IntStream.of(position, position - 1, position + 1)
        .filter(each -> each >= 0 && each < domain.size())
        .forEach(preferred.get(variable)::add);
  }

  private static IntStream constants(Term term) {
    return term instanceof Term.Constant constant
        ? IntStream.of(constant.value())
        : term.operands().stream().flatMapToInt(ValueSampler::constants);
  }
}
