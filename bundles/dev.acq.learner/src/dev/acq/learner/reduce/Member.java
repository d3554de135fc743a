package dev.acq.learner.reduce;

import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Given;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.TermPrinter;
import dev.acq.core.term.Terms;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One line of a reduced network. */
public sealed interface Member {
  /** How sure it is that a member holds. */
  enum Standing {
    GIVEN,
    ACCEPTED,
    FIXED,
    LIKELY,
    OPEN;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The condition. That of a clique is {@link Operator#ALL_DIFFERENT} on its variables. */
  Term term(Vocabulary vocabulary);

  /** The ids of the candidates that it stands for, ascending; none for a given. */
  List<Integer> candidates();

  /** The caption of its given or candidate. */
  @Nullable String name();

  Standing standing();

  /**
   * For an open line, the fixed candidates that it takes in, ascending: the fixed pairs of a
   * clique, or the tightest bound that is fixed. Whoever shows the line should show these too.
   */
  List<Integer> fixedWithin();

  /** As a .acq expression. */
  default String source(Vocabulary vocabulary) {
    return TermPrinter.print(term(vocabulary), vocabulary);
  }

  /** Its name, or else its expression. */
  default String title(Vocabulary vocabulary) {
    String name = name();
    return name == null ? source(vocabulary) : name;
  }

  /** A rule as it is printed, which need be no single candidate. */
  record Chosen(Constraint constraint, @Nullable String name, Standing standing) implements Member {
    @Override
    public Term term(Vocabulary vocabulary) {
      return constraint.term();
    }

    @Override
    public String source(Vocabulary vocabulary) {
      return constraint.source(vocabulary);
    }

    @Override
    public List<Integer> candidates() {
      return List.of();
    }

    @Override
    public List<Integer> fixedWithin() {
      return List.of();
    }
  }

  /** A given, as written. */
  record Known(Given given) implements Member {
    @Override
    public Term term(Vocabulary vocabulary) {
      return given.constraint().term();
    }

    @Override
    public List<Integer> candidates() {
      return List.of();
    }

    @Override
    public @Nullable String name() {
      return given.name();
    }

    @Override
    public Standing standing() {
      return Standing.GIVEN;
    }

    @Override
    public List<Integer> fixedWithin() {
      return List.of();
    }
  }

  /** One candidate, as written. */
  record Single(Candidate candidate, Standing standing, List<Integer> fixedWithin)
      implements Member {
    @Override
    public Term term(Vocabulary vocabulary) {
      return candidate.constraint().term();
    }

    @Override
    public List<Integer> candidates() {
      return List.of(candidate.id());
    }

    @Override
    public @Nullable String name() {
      return candidate.name();
    }
  }

  /**
   * Three or more variables, ascending, with a candidate {@code !=} on every pair. It is fixed if
   * all of those are.
   */
  record Clique(
      List<Integer> variables,
      List<Integer> candidates,
      Standing standing,
      List<Integer> fixedWithin)
      implements Member {
    public Clique {
      variables = List.copyOf(variables);
      candidates = List.copyOf(candidates);
    }

    @Override
    public Term term(Vocabulary vocabulary) {
      return new Term.Apply(
          Operator.ALL_DIFFERENT,
          variables.stream().map(variable -> Terms.variable(vocabulary, variable)).toList());
    }

    @Override
    public @Nullable String name() {
      return null;
    }
  }
}
