package dev.acq.analysis.explain;

import dev.acq.core.Assignment;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.constraint.Deferred;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.Problem;
import dev.acq.core.problem.Rules;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.learner.compare.Alignment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Brings two models whose candidates keep their quantifiers to one library. Their instances may
 * differ, so each keeps its own variables, and candidates are matched by their sources.
 */
final class SideBySide {
  private final Problem first;
  private final Problem second;
  private final Constraints constraints;
  private final int[] variables;

  /** A constraint of both: an example is judged by that of its own model. */
  private final class Pair extends Deferred {
    private final Constraint left;
    private final Constraint right;

    Pair(Constraint left, Constraint right) {
      this.left = left;
      this.right = right;
    }

    @Override
    protected Constraint unfold() {
      Term moved =
          Terms.substitute(
              right.term(), each -> new Term.Var(each.sort(), border() + each.index()));
      return constraints.of(Terms.apply(Operator.AND, left.term(), moved));
    }

    @Override
    public String source(Vocabulary vocabulary) {
      return left.source(first.vocabulary());
    }

    @Override
    public int[] scope() {
      return variables;
    }

    @Override
    public boolean isViolatedBy(int[] values) {
      return Arrays.stream(values, border(), values.length)
              .anyMatch(value -> value != Assignment.MISSING)
          ? right.isViolatedBy(Arrays.copyOfRange(values, border(), values.length))
          : left.isViolatedBy(Arrays.copyOf(values, border()));
    }
  }

  SideBySide(Problem first, Problem second) {
    this.first = first;
    this.second = second;
    Vocabulary.Builder both = new Vocabulary.Builder(first.vocabulary().symbols());
    Stream.of(first, second)
        .flatMap(each -> each.vocabulary().shapes().stream())
        .forEach(shape -> both.declare(shape.name(), shape.axes(), shape.domain()));
    constraints = new Constraints(both.build());
    variables = IntStream.range(0, constraints.vocabulary().size()).toArray();
  }

  private int border() {
    return first.vocabulary().size();
  }

  /** A candidate or a given that one has and the other lacks. */
  Optional<Alignment.Mismatch> mismatch() {
    return Stream.of(
            stray(Alignment.Subject.CANDIDATE, candidates(first), candidates(second), true),
            stray(Alignment.Subject.CANDIDATE, candidates(second), candidates(first), false),
            stray(Alignment.Subject.GIVEN, givens(first), givens(second), true),
            stray(Alignment.Subject.GIVEN, givens(second), givens(first), false))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private static Optional<Alignment.Mismatch> stray(
      Alignment.Subject subject, List<String> own, List<String> other, boolean inFirst) {
    Set<String> shared = new HashSet<>(other);
    return IntStream.range(0, own.size())
        .filter(id -> !shared.contains(own.get(id)))
        .mapToObj(id -> new Alignment.Mismatch(subject, inFirst, id))
        .findFirst();
  }

  /** Without a {@link #mismatch}, the two problems over the first one's candidates. */
  List<Problem> problems() {
    Map<String, Constraint> twins = new HashMap<>();
    Stream.concat(
            second.candidates().stream().map(Candidate::constraint),
            second.givens().stream().map(Given::constraint))
        .forEach(each -> twins.put(key(each, second), each));
    UnaryOperator<Constraint> paired =
        own -> new Pair(own, Objects.requireNonNull(twins.get(key(own, first))));
    Problem library =
        new Problem(
            constraints,
            first.candidates().stream()
                .map(each -> new Candidate(each.id(), paired.apply(each.constraint()), each.name()))
                .toList(),
            first.givens().stream()
                .map(each -> new Given(each.id(), paired.apply(each.constraint()), each.name()))
                .toList(),
            Rules.NONE,
            List.of());
    return List.of(
        library.withExamples(padded(first, 0)), library.withExamples(padded(second, border())));
  }

  private List<Example> padded(Problem problem, int offset) {
    List<Example> examples = new ArrayList<>();
    for (Example example : problem.examples()) {
      int[] values = Assignment.blank(variables.length);
      System.arraycopy(example.values().view(), 0, values, offset, example.values().size());
      examples.add(new Example(example.name(), example.label(), Assignment.of(values)));
    }
    return examples;
  }

  private static List<String> candidates(Problem problem) {
    return problem.candidates().stream().map(each -> key(each.constraint(), problem)).toList();
  }

  private static List<String> givens(Problem problem) {
    return problem.givens().stream().map(each -> key(each.constraint(), problem)).toList();
  }

  private static String key(Constraint constraint, Problem problem) {
    return constraint.source(problem.vocabulary()).replace(" ", "");
  }
}
