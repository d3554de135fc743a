package dev.acq.grounder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Names;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.term.ConstantArray;
import dev.acq.core.term.Term;
import dev.acq.core.term.TermPrinter;
import dev.acq.grounder.library.LibraryEntry;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LibraryTest {
  @Test
  void relationsMergeAndKeepTheirVariablesInOrder() {
    assertEquals(
        List.of("x <= y", "x != y", "x >= y"),
        Texts.titles(Texts.model("var x, y : 1..3  library { relations <=, !=, >= }")));
    assertEquals(
        List.of("x < y", "y < x"),
        Texts.titles(Texts.model("var x, y : 1..3  library { relations < }")));
  }

  @Test
  void relationsTakeOnlyVariablesWhoseTypesFit() {
    GroundModel model =
        Texts.model(
            """
            var n : 1..3  var p, q : bool  var a, b : {low, high}  var c : {high, top}  var d : {red}
            const cost = [4, 5, 6]  var m : 1..4
            relation dear(i) = cost[i] > 4
            library { relations ==, <, dear }
            """);

    assertEquals(
        List.of(
            "n == m", "n < m", "m < n", "p == q", "a == b", "a < b", "b < a", "a == c", "b == c",
            "dear"),
        Texts.titles(model).stream().map(title -> title.replace("cost[n] > 4", "dear")).toList());
  }

  @Test
  void whatIsAlwaysTrueIsDroppedScopeByScope() {
    assertEquals(
        List.of("high <= low"),
        Texts.titles(Texts.model("var low : 1..2  var high : 2..3  library { relations <= }")));
  }

  @Test
  void aRelationMayNameVariablesOfItsOwn() {
    GroundModel model =
        Texts.model(
            "var cap, x, y : 1..3  relation fits(a) = a <= cap  library { relations fits }");

    assertEquals(List.of("x <= cap", "y <= cap"), Texts.titles(model));
  }

  @Test
  void relationsMayHideTheFunctionsThatResultsAreWrittenWith() {
    GroundModel model =
        Texts.model(
            """
            var v[1..4] : 1..4
            relation all(a, b) = a < b
            relation any(a) = a == 1 or a == 2 or a == 3 or a == 5 or a == 6
            relation alldifferent(a, b) = a == b
            library { patterns all, != over v  relations any }
            """);

    for (Candidate each : model.problem().candidates()) {
      String text = TermPrinter.print(each.constraint().term(), model.vocabulary());
      assertEquals(each, model.candidate(text), text);
    }
    assertEquals(16, model.problem().candidates().size());
  }

  @Test
  void aListOrAConstantMayGiveAnOrderedDomainItsSymbols() {
    GroundModel model =
        Texts.model(
            """
            var size : [small, "large"]  const least = small  var fit : {least, huge}
            library { candidate size < large  candidate fit < huge }
            """);

    assertEquals(model.candidate("size == small"), model.problem().candidates().get(0));
    assertEquals(model.candidate("fit == small"), model.problem().candidates().get(1));
  }

  @Test
  void anEmptyInnerFamilyAddsNoPart() {
    GroundModel model =
        Texts.model(
            """
            var v[1..3] : 1..3
            library {
              candidate all(all(v[i] != v[j] for j in i + 1..3) for i in 1..3)
              candidate all(alldifferent(v[1..i]) for i in 0..3)
              candidate alldifferent(v)
            }
            """);

    assertEquals(1, model.problem().candidates().size());
    assertEquals(3, model.problem().candidates().get(0).constraint().parts().size());
  }

  @Test
  void wideDomainsMergeByForm() {
    GroundModel model =
        Texts.model(
            "var x[1..4] : 0..1000  relation distinct(a, b, c, d) = abs(a - b) != abs(c - d) "
                + " library { relations distinct }");

    assertEquals(3, model.problem().candidates().size());
  }

  @Test
  void theTraceLeadsToEveryEntryAndRelationThatMadeACandidate() {
    String text =
        "var x, y : 1..3  library { relations <, >, != }  library { candidate up: y > x  candidate"
            + " x == y }";
    GroundModel model = Texts.model(text);
    Trace trace = model.trace();

    assertEquals(List.of("up", "x > y", "x != y", "x == y"), Texts.titles(model));
    assertEquals("relations <, >, !=", Texts.at(text, trace.candidate(0)));
    assertEquals("candidate x == y", Texts.at(text, trace.candidate(3)));
    assertEquals(List.of(List.of(0, 1, 2), List.of(0), List.of(3)), ids(trace.entries()));
    assertEquals(List.of(List.of(0, 1), List.of(0, 1), List.of(2)), ids(trace.relations()));
    assertEquals("y", Texts.at(text, trace.variable(1)));
  }

  private static List<List<Integer>> ids(List<LibraryEntry> entries) {
    return entries.stream().map(entry -> entry.candidates().boxed().toList()).toList();
  }

  @Test
  void aUsersTextFindsACandidateByNameOrByMeaning() {
    GroundModel model =
        Texts.model(
            """
            domain Task = {cut, 'spot weld'}  var start[Task] : 1..5
            library { candidate gap: start[i] + d <= start[j] for i in Task, j in Task where i != j, d in 1..2 }
            """);

    for (String text :
        List.of(
            "gap[cut,spot weld,2]",
            "gap[cut, 'spot weld', 1 + 1]",
            "start['spot weld'] - start[cut] > 1")) {
      assertEquals("gap[cut,spot weld,2]", model.candidate(text).name());
    }
    Map.of(
            "gap",
            "stands for 4",
            "start[cut] == 1",
            "is no candidate",
            "start[cut] > 0",
            "always true",
            "start[",
            "expected",
            "",
            "expected",
            "gpa",
            "did you mean `gap`")
        .forEach(
            (text, complaint) -> {
              String message =
                  assertThrows(InvalidInputException.class, () -> model.candidate(text))
                      .getMessage();
              assertTrue(message.contains(complaint), message);
            });
  }

  @Test
  void everyPrintedConstraintParsesBackToItself() {
    String declarations =
        """
        var a, b, 'in' : -2..2  var p, q : bool  var s, t : {low, 'Jo-Ann', high}  var g[{low, high}, 1..2] : {1, 3, 4}
        """;
    GroundModel model = Texts.model(declarations);
    int compared = 0;
    for (int seed = 0; seed < 400; seed++) {
      Term term =
          new dev.acq.testing.RandomTerms(model.vocabulary(), new Random(seed)).condition(3);
      StringBuilder constants = new StringBuilder();
      declareArrays(term, model.vocabulary(), new HashSet<>(), constants);
      String source = TermPrinter.print(term, model.vocabulary());
      GroundModel again = Texts.model(declarations + constants + "given " + source);
      Constraint parsed = again.problem().givens().get(0).constraint();
      Constraint original = model.problem().constraints().of(term);
      Random random = new Random(seed);
      for (int trial = 0; trial < 20; trial++, compared++) {
        int[] values =
            model.vocabulary().variables().stream()
                .mapToInt(each -> each.domain().value(random.nextInt(each.domain().size())))
                .toArray();
        assertEquals(original.isViolatedBy(values), parsed.isViolatedBy(values), source);
      }
      assertEquals(parsed, again.constraint(parsed.source(again.vocabulary())), source);
    }
    assertEquals(8000, compared);
  }

  private static void declareArrays(
      Term term, Vocabulary vocabulary, Set<String> seen, StringBuilder text) {
    if (term instanceof Term.Lookup lookup && seen.add(lookup.array().name())) {
      ConstantArray array = lookup.array();
      text.append("const ")
          .append(Names.quoted(array.name()))
          .append(array.axes().stream().map(vocabulary::source).toList());
      text.append(" = ")
          .append(
              array.cells().stream().map(cell -> vocabulary.source(array.sort(), cell)).toList())
          .append('\n');
    }
    term.operands().forEach(operand -> declareArrays(operand, vocabulary, seen, text));
  }

  @Test
  void everyCandidateIsFoundByItsTitleAndByItsSource() {
    GroundModel model = Texts.model(Texts.resource("everything.acq"), Texts.companions());

    for (Candidate candidate : model.problem().candidates()) {
      assertSame(candidate, model.candidate(candidate.title(model.vocabulary())));
      assertSame(candidate, model.candidate(candidate.constraint().source(model.vocabulary())));
    }
    assertTrue(model.problem().candidates().size() > 50);
  }
}
