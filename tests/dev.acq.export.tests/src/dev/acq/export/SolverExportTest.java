package dev.acq.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Evaluator;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.TermPrinter;
import dev.acq.core.term.Terms;
import dev.acq.export.minizinc.Gecode;
import dev.acq.export.program.Program;
import dev.acq.export.xcsp3.Xcsp3Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Solves exports, and compares all their solutions with brute force. */
class SolverExportTest {
  @TempDir Path folder;

  @Test
  void gecodeFindsExactlyTheSolutions() throws Exception {
    assumeTrue(Gecode.isInstalled() || System.getenv("CI") != null, "minizinc is not installed");
    for (Program program : programs(2, 150, 4)) {
      assertSolutions(program, Gecode.solve(program, folder));
    }
  }

  @Test
  void chocosParserFindsExactlyTheSolutions() throws Exception {
    try (ChocoParser choco = new ChocoParser()) {
      for (Program program : programs(20, 5, 100)) {
        assertSolutions(program, choco.solve(program, folder));
      }
    }
  }

  @Test
  void minionInputHasExactlyTheSolutions() {
    for (Program program : programs(5, 20, 100)) {
      assertSolutions(program, MinionInterpreter.solve(program));
    }
  }

  @Test
  void refusesWhatWouldGrowWithoutBound() {
    Vocabulary vocabulary = new RandomTerms(0, 0).vocabulary();
    Term nested = Terms.variable(vocabulary, 0);
    for (int depth = 0; depth < 40; depth++) {
      nested = Terms.apply(Operator.DIV, nested, Terms.variable(vocabulary, 1));
    }
    Program program =
        program(vocabulary, List.of(Terms.compare(nested, Comparison.EQUAL, Terms.integer(1))));
    String message =
        assertThrows(
                InvalidInputException.class, () -> Xcsp3Writer.write(program, Cancellation.NEVER))
            .getMessage();
    assertTrue(message.contains("to xcsp3: its divisions nest too deeply"), message);
  }

  /**
   * Programs that tie each of many conditions to a flag, then programs that simply post one, then
   * the special forms.
   */
  private static List<Program> programs(int flagged, int flags, int plain) {
    List<Program> programs = new ArrayList<>();
    for (int seed = 0; seed < flagged; seed++) {
      RandomTerms terms = new RandomTerms(seed, flags);
      programs.add(
          program(
              terms.vocabulary(),
              IntStream.range(0, flags)
                  .mapToObj(
                      flag ->
                          Terms.compare(
                              Terms.variable(terms.vocabulary(), RandomTerms.FREE + flag),
                              Comparison.EQUAL,
                              terms.condition(3)))
                  .toList()));
    }
    RandomTerms terms = new RandomTerms(-1, 0);
    Stream.generate(() -> List.of(terms.condition(3)))
        .limit(plain)
        .forEach(each -> programs.add(program(terms.vocabulary(), each)));
    programs.add(program(terms.vocabulary(), terms.globals()));
    return programs;
  }

  private static Program program(Vocabulary vocabulary, List<Term> conditions) {
    List<Program.Entry> entries =
        conditions.stream().map(each -> new Program.Entry(each, "", Program.Kind.OPEN)).toList();
    return new Program(
        List.of("a heading --> with\na break --"),
        vocabulary,
        entries,
        Location.startOf(Path.of("model.acq")));
  }

  private static void assertSolutions(Program program, List<List<Integer>> found) {
    Vocabulary vocabulary = program.vocabulary();
    int[] scope = IntStream.range(0, vocabulary.size()).toArray();
    List<Evaluator> conditions =
        program.entries().stream().map(entry -> Evaluator.of(entry.condition())).toList();
    Supplier<String> source =
        () ->
            program.entries().stream()
                .map(entry -> TermPrinter.print(entry.condition(), vocabulary))
                .collect(Collectors.joining("\n"));
    for (List<Integer> solution : found) {
      int[] values = solution.stream().mapToInt(value -> value).toArray();
      assertTrue(
          Arrays.stream(scope).allMatch(each -> vocabulary.domain(each).contains(values[each])),
          solution::toString);
      for (int i = 0; i < conditions.size(); i++) {
        Term condition = program.entries().get(i).condition();
        assertTrue(
            conditions.get(i).holds(values, scope),
            () ->
                solution.subList(0, RandomTerms.FREE)
                    + " breaks "
                    + TermPrinter.print(condition, vocabulary));
      }
    }
    boolean flagged = vocabulary.size() > RandomTerms.FREE;
    long expected =
        count(
            vocabulary,
            new int[scope.length],
            0,
            values -> flagged || conditions.stream().allMatch(each -> each.holds(values, scope)));
    assertEquals(expected, Set.copyOf(found).size(), source);
    assertEquals(expected, found.size(), source);
  }

  private static long count(
      Vocabulary vocabulary, int[] values, int variable, Predicate<int[]> isSolution) {
    if (variable == RandomTerms.FREE) {
      return isSolution.test(values) ? 1 : 0;
    }
    long count = 0;
    for (int value : vocabulary.domain(variable).values().toArray()) {
      values[variable] = value;
      count += count(vocabulary, values, variable + 1, isSolution);
    }
    return count;
  }
}
