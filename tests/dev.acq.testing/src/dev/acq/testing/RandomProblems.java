package dev.acq.testing;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.core.problem.Rules;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Terms;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Draws problems that are small enough for {@link BruteForce}: up to four variables and 256
 * complete assignments.
 */
public final class RandomProblems {
  /**
   * A problem and the network that labelled its examples.
   *
   * @param target some of the candidates, and the givens; it has a solution
   */
  public record Planted(Problem problem, List<Constraint> target) {
    /** The label that the target gives. */
    public Label label(Assignment values) {
      return target.stream().anyMatch(each -> each.isViolatedBy(values))
          ? Label.NEGATIVE
          : Label.POSITIVE;
    }
  }

  private final Random random;
  private final boolean orders;
  private final Vocabulary vocabulary;
  private final Constraints constraints;
  private final RandomTerms terms;
  private final List<Assignment> rows;

  private RandomProblems(long seed) {
    // Generators with neighbouring seeds begin alike.
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    orders = seed % 3 == 0;
    vocabulary = orders ? integers(4, Domain.range(1, 3)) : vocabulary(random);
    constraints = new Constraints(vocabulary);
    terms = new RandomTerms(vocabulary, random);
    rows = BruteForce.assignments(vocabulary);
  }

  /**
   * Examples that agree with a hidden network. Every third seed gives orders, on which rules and
   * the backbone matter.
   */
  public static Planted planted(long seed) {
    return new RandomProblems(seed).draw();
  }

  /**
   * As {@link #planted}, but for about one seed in four with wrong labels, so that it may collapse
   * or have no solution.
   */
  public static Problem of(long seed) {
    RandomProblems drawing = new RandomProblems(seed);
    Problem problem = drawing.draw().problem();
    return drawing.random.nextInt(4) == 0 ? drawing.mislabelled(problem) : problem;
  }

  /** The variables {@code x1}, {@code x2} and so on, over one domain. */
  public static Vocabulary integers(int count, Domain domain) {
    Vocabulary.Builder builder = new Vocabulary.Builder(new Symbols());
    IntStream.rangeClosed(1, count)
        .forEach(number -> builder.declare("x" + number, List.of(), domain));
    return builder.build();
  }

  /** Three or four variables over small domains of all sorts. */
  public static Vocabulary vocabulary(Random random) {
    Symbols symbols = new Symbols();
    int off = symbols.intern("off");
    Domain shifts = Domain.of(Sort.SYMBOL, symbols.intern("early"), symbols.intern("night"), off);
    int low = random.nextInt(-2, 2);
    Domain numbers = Domain.range(low, low + random.nextInt(2, 4));
    List<Domain> domains =
        List.of(numbers, numbers, numbers, shifts, Domain.TRUTH, Domain.of(Sort.INTEGER, 5, -1, 2));
    Vocabulary.Builder builder = new Vocabulary.Builder(symbols);
    for (int i = 0, count = random.nextInt(3, 5); i < count; i++) {
      builder.declare(
          "x" + (i + 1), List.of(), i == 0 ? numbers : domains.get(random.nextInt(domains.size())));
    }
    return builder.build();
  }

  private Planted draw() {
    List<Constraint> library = library();
    Assignment solution = rows.get(random.nextInt(rows.size()));
    List<Constraint> target =
        new ArrayList<>(
            some(
                library.stream().filter(each -> !each.isViolatedBy(solution)).toList(),
                random.nextInt(2, 6)));
    List<Given> givens = new ArrayList<>();
    for (int attempts = orders ? 0 : random.nextInt(4); attempts > 0; attempts--) {
      Constraint given = constraints.of(terms.condition(1));
      if (!given.isViolatedBy(solution)) {
        givens.add(new Given(givens.size(), given, null));
        target.add(given);
      }
    }
    List<Candidate> candidates =
        IntStream.range(0, library.size())
            .mapToObj(id -> new Candidate(id, library.get(id), null))
            .toList();
    Planted bare =
        new Planted(
            new Problem(constraints, candidates, givens, Rules.of(trueRules(library)), List.of()),
            target);
    return new Planted(bare.problem().withExamples(examples(bare)), List.copyOf(target));
  }

  private List<Constraint> library() {
    Set<Constraint> library = new LinkedHashSet<>();
    List<Comparison> signs =
        orders
            ? List.of(Comparison.AT_MOST, Comparison.UNEQUAL)
            : some(List.of(Comparison.values()), random.nextInt(1, 3));
    for (Comparison sign : signs) {
      for (int left = 0; left < vocabulary.size(); left++) {
        for (int right = 0; right < vocabulary.size(); right++) {
          if (left != right
              && vocabulary.domain(left).sort() == Sort.INTEGER
              && vocabulary.domain(right).sort() == Sort.INTEGER) {
            library.add(
                constraints.of(
                    Terms.compare(
                        Terms.variable(vocabulary, left),
                        sign,
                        Terms.variable(vocabulary, right))));
          }
        }
      }
    }
    library.removeIf(Constraint::isAlwaysTrue);
    for (int size = library.size() + (orders ? 0 : random.nextInt(3, 9)); library.size() < size; ) {
      library.add(
          constraints.of(
              random.nextInt(4) == 0 ? terms.total() : terms.condition(random.nextInt(3))));
      library.removeIf(Constraint::isAlwaysTrue);
    }
    return List.copyOf(library);
  }

  /**
   * Most of the implications from one or two candidates to another that are true on the domains.
   */
  private List<GroundRule> trueRules(List<Constraint> library) {
    List<BitSet> solutions = library.stream().map(this::solutionsOf).toList();
    List<GroundRule> rules = new ArrayList<>();
    for (int first = 0; first < library.size(); first++) {
      for (int second = first; second < library.size(); second++) {
        for (int conclusion = 0; conclusion < library.size(); conclusion++) {
          BitSet counterexamples = (BitSet) solutions.get(first).clone();
          counterexamples.and(solutions.get(second));
          counterexamples.andNot(solutions.get(conclusion));
          if (conclusion != first
              && conclusion != second
              && counterexamples.isEmpty()
              && random.nextInt(4) > 0) {
            rules.add(
                new GroundRule(
                    "implied",
                    first == second ? List.of(first) : List.of(first, second),
                    conclusion));
          }
        }
      }
    }
    return rules;
  }

  private BitSet solutionsOf(Constraint constraint) {
    BitSet solutions = new BitSet();
    IntStream.range(0, rows.size())
        .filter(row -> !constraint.isViolatedBy(rows.get(row)))
        .forEach(solutions::set);
    return solutions;
  }

  private List<Example> examples(Planted planted) {
    List<Assignment> chosen =
        new ArrayList<>(
            some(
                rows.stream().filter(row -> planted.label(row) == Label.POSITIVE).toList(),
                random.nextInt(9)));
    for (Assignment row : some(rows, random.nextInt(2, 15))) {
      int[] values = row.toArray();
      for (int blanks = random.nextInt(3); blanks > 0; blanks--) {
        values[random.nextInt(values.length)] = Assignment.MISSING;
      }
      chosen.add(Assignment.of(values));
    }
    List<Example> examples = new ArrayList<>();
    for (Assignment values : some(chosen, chosen.size())) {
      examples.add(
          new Example(
              "e" + examples.size(),
              random.nextInt(12) == 0 ? Label.UNLABELLED : planted.label(values),
              values));
    }
    return examples;
  }

  private Problem mislabelled(Problem problem) {
    boolean allNegative = random.nextInt(3) == 0;
    List<Example> examples = new ArrayList<>();
    for (Example example : problem.examples()) {
      Label other =
          example.label() == Label.NEGATIVE && !allNegative ? Label.POSITIVE : Label.NEGATIVE;
      examples.add(
          allNegative || random.nextInt(6) == 0
              ? new Example(example.name(), other, example.values())
              : example);
    }
    return problem.withExamples(examples);
  }

  private <T> List<T> some(List<T> items, int count) {
    List<T> shuffled = new ArrayList<>(items);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, Math.min(count, shuffled.size()));
  }
}
