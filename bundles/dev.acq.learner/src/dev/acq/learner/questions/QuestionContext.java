package dev.acq.learner.questions;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.questions.belief.Beliefs;
import dev.acq.learner.questions.belief.CandidateFeatures;
import dev.acq.learner.questions.belief.ClausalTheory;
import dev.acq.learner.questions.settings.Settings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** What is known and believed while one question is chosen. */
final class QuestionContext {
  final VersionSpace space;
  final Problem problem;
  final ClausalTheory theory;
  final CandidateFeatures features;
  final Ladders ladders;
  final Beliefs beliefs;
  final Request request;
  final Settings settings;
  final Cancellation cancellation;
  final Random random;

  /** The complete positive examples. */
  final List<Example> solutions = new ArrayList<>();

  /** The values of the unlabelled examples. */
  final Set<Assignment> skipped = new LinkedHashSet<>();

  QuestionContext(
      VersionSpace space,
      ClausalTheory theory,
      CandidateFeatures features,
      Ladders ladders,
      Request request,
      Settings settings,
      Cancellation cancellation) {
    this.settings = settings;
    this.space = space;
    problem = space.problem();
    this.theory = theory;
    this.features = features;
    this.ladders = ladders;
    this.request = request;
    this.cancellation = cancellation;
    beliefs = new Beliefs(features, theory, settings.estimation(), cancellation);
    random = new Random(new SplittableRandom(problem.examples().size()).nextLong());
    for (Example example : problem.examples()) {
      if (example.label() == Label.UNLABELLED) {
        skipped.add(example.values());
      } else if (example.label() == Label.POSITIVE && example.values().isComplete()) {
        solutions.add(example);
      }
    }
  }

  /** The candidates of which the question must test one, as a new set. */
  BitSet aim() {
    BitSet aim = theory.unsettled();
    if (!request.aim().isEmpty()) {
      BitSet wanted = new BitSet();
      request.aim().forEach(wanted::set);
      aim.and(wanted);
    }
    return aim;
  }

  /** How many of the last examples in a row have this label. */
  int streak(Label label) {
    List<Example> examples = problem.examples();
    int streak = 0;
    while (streak < examples.size()
        && examples.get(examples.size() - 1 - streak).label() == label) {
      streak++;
    }
    return streak;
  }

  /** The known solution that a complete question starts from. */
  Optional<Assignment> reference() {
    return request.partial() || solutions.isEmpty()
        ? Optional.empty()
        : Optional.of(solutions.get(solutions.size() - 1).values());
  }

  /**
   * Whether the plain evaluator agrees that the values violate no given, and not all of any clause.
   */
  boolean isAdmissible(Assignment values) {
    BitSet violated = space.violatedBy(values);
    return !violated.intersects(theory.fixed())
        && theory.clauses().stream()
            .noneMatch(clause -> Arrays.stream(clause).allMatch(violated::get))
        && problem.givens().stream().noneMatch(given -> given.constraint().isViolatedBy(values));
  }

  /**
   * @param open the candidates not known to be settled
   */
  Question question(Assignment values, BitSet open) {
    BitSet violated = space.violatedBy(values);
    BitSet unsettled = (BitSet) open.clone();
    unsettled.or(violated);
    List<Candidate> tested =
        violated.stream()
            .mapToObj(problem.candidates()::get)
            .sorted(Comparator.comparingDouble(candidate -> -beliefs.odds(candidate.id())))
            .toList();
    Optional<Example> near =
        request.partial()
            ? Optional.empty()
            : solutions.stream()
                .min(Comparator.comparingLong(each -> distance(each.values(), values)));
    return new Question(
        values, request.partial(), tested, near, unsettled.cardinality(), skipped.contains(values));
  }

  private static long distance(Assignment some, Assignment others) {
    return IntStream.range(0, some.size())
        .filter(variable -> some.get(variable) != others.get(variable))
        .count();
  }
}
