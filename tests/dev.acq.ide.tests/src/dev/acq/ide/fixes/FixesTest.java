package dev.acq.ide.fixes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.analysis.questions.Wording;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.source.Diagnostic;
import dev.acq.ide.Document;
import dev.acq.ide.Texts;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.findings.Results;
import dev.acq.ide.formatting.Formatting;
import dev.acq.ide.text.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixesTest {
  private static final String MODEL =
      """
      var a, b : 1..3
      library { relations <=, != }
      positive up { a = 1, b = 2 }
      """;

  private static List<Fix> fixes(String text, String... others) {
    Document document = Texts.document(text, others);
    return Fixes.at(document, Texts.learn(document), Texts.caret(text));
  }

  private static Fix choose(List<Fix> fixes, String label) {
    return fixes.stream()
        .filter(fix -> fix.label().contains(label))
        .findFirst()
        .orElseThrow(
            () -> new AssertionError(label + " in " + fixes.stream().map(Fix::label).toList()));
  }

  /** Applies a fix after an edit before and after everything, and takes that edit out again. */
  private static Document fixed(String label, String text, String... others) {
    Fix fix = choose(fixes(text, others), label);
    Document edited =
        Texts.document("/* new */ " + text.replaceFirst("\r?\n", " /* new */ $0"), others);
    Document after = Texts.after(edited, fix.apply(edited, Cancellation.NEVER));
    return Texts.edited(after, after.text().replaceAll(" ?/\\* new \\*/ ", ""));
  }

  private static Results valid(Document document) {
    Findings findings = Texts.learn(document);
    assertEquals(
        List.of(),
        findings.problems().stream().filter(Diagnostic::isError).toList(),
        document.text());
    return findings.fresh().orElseThrow();
  }

  private static List<String> testedByLast(Document document) {
    Results results = valid(document);
    List<Example> examples = results.model().problem().examples();
    return results.learned().space().violatedBy(examples.get(examples.size() - 1).values()).stream()
        .mapToObj(id -> results.model().problem().candidates().get(id).title(results.vocabulary()))
        .toList();
  }

  @Test
  void anAddedExampleSettlesSomethingOnceLabelled() {
    Document asked = fixed("most useful", MODEL.replace("relations", "¦relations"));
    assertTrue(asked.text().startsWith(MODEL + "\nunlabelled {"), asked.text());
    Document labelled = fixed("positive", asked.text().replace("unlabelled", "unlab¦elled"));
    assertTrue(valid(labelled).counts().open() < valid(asked).counts().open());
  }

  @Test
  void addsAnExampleForAScopeOrACandidate() {
    String three = MODEL.replace("a, b", "a, b, c").replace("relations", "¦relations");
    assertTrue(
        testedByLast(fixed("for a, c", three)).stream()
            .anyMatch(each -> each.matches("[ac] .. [ac]")));
    assertTrue(
        testedByLast(fixed("for a != b", MODEL + "expect open a ¦!= b\n")).contains("a != b"));
  }

  @Test
  void aPartialExampleComesWithItsWording() {
    assertTrue(fixed("partial", "¦" + MODEL).text().contains("// " + Wording.PARTIAL));
  }

  @Test
  void insertsFormattedGridsWithQuotesAndTheFilesLineEnds() {
    String model =
        "¦var 'in'[1..2, 1..2] : {'a b', 'O''Brien', c, d}\r\nlibrary { relations != }\r\n";
    Document asked = fixed("most useful", model);
    assertFalse(testedByLast(asked).isEmpty());
    assertTrue(asked.text().contains("'in' = [\r\n"), asked.text());
    assertFalse(asked.text().replace("\r\n", "").contains("\n"));
    assertEquals(List.of(), Formatting.of(asked));
  }

  @Test
  void refusesWhenItsExampleHasGone() {
    Fix label = choose(fixes(MODEL + "¦unlabelled { a = 1 }\nunlabelled { a = 2 }\n"), "negative");
    Document without = Texts.document(MODEL + "unlabelled { a = 2 }\n");
    assertInstanceOf(Outcome.Refusal.class, label.apply(without, Cancellation.NEVER));
  }

  @Test
  void tellsExamplesThatStartAlikeApart() {
    String first = "unlabelled {\n  a = 1\n}\n";
    String second = "unlabelled {\n  a = 2\n}\n";
    Fix label = choose(fixes(MODEL + "¦" + first), "negative");
    Document pushedDown = Texts.document(MODEL + second + first);
    assertEquals(
        MODEL + second + first.replace("unlabelled", "negative"),
        Texts.after(pushedDown, label.apply(pushedDown, Cancellation.NEVER)).text());
    assertInstanceOf(
        Outcome.Refusal.class, label.apply(Texts.document(MODEL + second), Cancellation.NEVER));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Quote    | var ¦rule : bool                          | var 'rule' : bool
          size     | var size : 1..2 given ¦sise > 1           | var size : 1..2 given size > 1
          and      | given a > 0 ¦&& b > 1                     | given a > 0 and b > 1
          Widen    | var c : 1..3 unlabelled { c = ¦7 }        | var c : 1..7 unlabelled { c = 7 }
          Widen    | var c : 1..3 unlabelled { c = ¦-2 }       | var c : -2..3 unlabelled { c = -2 }
          Widen    | var c : {p, q,} unlabelled { c = ¦'x y' } | var c : {p, q, 'x y',} unlabelled { c = 'x y' }
          Widen    | const n = 3 var c : 1..n unlabelled { c = ¦5 } | const n = 3 var c : 1..5 unlabelled { c = 5 }
          """)
  void mendsAMistake(String label, String mistake, String mended) {
    Document document = fixed(label, MODEL + mistake);
    assertEquals(MODEL + mended, document.text());
    valid(document);
  }

  @Test
  void widensADomainForACellOfATable() {
    Document document = fixed("Widen", MODEL + "¦positive from \"t.csv\"\n", "t.csv", "a,b\n1,5\n");
    assertTrue(document.text().startsWith("var a, b : 1..5\n"), document.text());
    valid(document);
  }

  @Test
  void widensADomainInAnImport() {
    Document document = fixed("Widen", "import \"c.acq\"\npositive { a = ¦4 }\n", "c.acq", MODEL);
    assertEquals(MODEL.replace("1..3", "1..4"), Texts.textOf(document, "c.acq"));
  }

  @Test
  void namesAnExampleSoThatItCanBeIgnored() {
    Document document = fixed("Name", MODEL + "negative { a = 1, b = 3 }\nignore ¦line 4\n");
    assertEquals(1, valid(document).model().problem().examples().size());
  }

  @Test
  void relabelsOrIgnoresAnExampleInConflict() {
    String collapsed = MODEL + "positive { a = 2, b = 3 }\n¦negative { a = 1, b = 3 }\n";
    assertEquals(
        3, valid(fixed("Relabel line 5", collapsed)).model().problem().count(Label.POSITIVE));
    assertEquals(2, valid(fixed("Ignore line 5", collapsed)).model().problem().examples().size());
  }

  @Test
  void mendsACollapseInATableAndLeavesTheTableAlone() {
    String[] log = {"log.csv", "a,b,ok\n1,3,no\n2,1,no\n2,3,no\n1,2,yes\n1,3,yes\n2,3,yes\n"};
    Document document = fixed("Mend", MODEL + "¦examples from \"log.csv\" labelled by ok\n", log);
    assertTrue(
        document
            .text()
            .endsWith(
                "ignore \"log.csv: a = 1, b = 3, negative\", \"log.csv: a = 2, b = 3,"
                    + " negative\"\n"),
        document.text());
    assertEquals(log[1], Texts.textOf(document, "log.csv"));
    valid(document);
  }

  @Test
  void aMarkerOnARowIsFixedWithoutFindings() {
    Document document =
        Texts.document(MODEL + "negative from \"log.csv\"\n", "log.csv", "a,b\n2,1\n1,3\n");
    Diagnostic marker =
        Texts.learn(document).problems().stream()
            .filter(each -> each.location().file().endsWith("log.csv"))
            .findFirst()
            .orElseThrow();
    Outcome outcome =
        choose(Fixes.of(document, marker), "Ignore").apply(document, Cancellation.NEVER);
    assertTrue(
        Texts.after(document, outcome)
            .text()
            .endsWith("ignore \"log.csv: a = 1, b = 3, negative\"\n"));
  }

  @Test
  void relabelsOneRowAfterAnotherAndLeavesTheTableAlone() {
    String[] log = {"log.csv", "a,b\n1,3\n2,1\n2,3\n"};
    String model =
        MODEL
            + "positive { a = 1, b = 3 }\npositive { a = 2, b = 3 }\n¦negative from \"log.csv\"\n";
    Fix first = choose(fixes(model, log), "Relabel log.csv:2");
    Fix second = choose(fixes(model, log), "Relabel log.csv:4");
    Document document = Texts.document(model, log);
    for (Fix fix : List.of(first, second)) {
      document = Texts.after(document, fix.apply(document, Cancellation.NEVER));
    }
    assertEquals(
        model.replace("¦", "")
            + """

            ignore "log.csv: a = 1, b = 3, negative" // relabelled below
            positive { a = 1, b = 3 }

            ignore "log.csv: a = 2, b = 3, negative" // relabelled below
            positive { a = 2, b = 3 }
            """,
        document.text());
    assertEquals(log[1], Texts.textOf(document, "log.csv"));
    assertEquals(5, valid(document).model().problem().count(Label.POSITIVE));
    assertEquals(List.of(), Formatting.of(document));
    assertInstanceOf(Outcome.Refusal.class, first.apply(document, Cancellation.NEVER));
  }

  @Test
  void neverIgnoresANamesakeToo() {
    String named = MODEL + "¦negative from \"x/t.csv\" { example = id }\n";
    Document document = fixed("Ignore t.csv:2", named, "x/t.csv", "id,a,b\nup,1,3\n");
    assertEquals(1, valid(document).model().problem().count(Label.POSITIVE));

    String twins = MODEL + "import \"y/m.acq\"\n¦negative from \"t.csv\"\n";
    String[] tables = {
      "t.csv", "a,b\n1,3\n", "y/m.acq", "negative from \"t.csv\"", "y/t.csv", "a,b\n2,1\n"
    };
    assertEquals(1, valid(fixed("Ignore", twins, tables)).model().problem().count(Label.NEGATIVE));

    String written = MODEL + "import \"y/m.acq\"\n¦negative odd { a = 1, b = 3 }\n";
    String[] imported = {"y/m.acq", "negative odd { a = 2, b = 1 }"};
    Fix fix = choose(fixes(written, imported), "Ignore");
    assertInstanceOf(
        Outcome.Refusal.class, fix.apply(Texts.document(written, imported), Cancellation.NEVER));
  }

  @Test
  void callsAWideScopeAsItsMarkerDoes() {
    String model = "var g[1..9] : 1..9\nlibrary { ¦candidate sum(g) < 50 }\n";
    assertEquals(
        "Add a discriminating example for g", choose(fixes(model), "example for g").label());
  }

  @Test
  void pinsWhatIsFixedOnce() {
    String model =
        """
        ¦var s : {'Jo-Ann', bo, cy}
        library { candidate never: s != v for v in values(s) }
        negative { s = 'Jo-Ann' }
        negative { s = bo }
        """;
    Document pinned = fixed("Pin", model);
    assertTrue(
        pinned.text().endsWith("expect fixed s != 'Jo-Ann'\nexpect fixed never[bo]\n"),
        pinned.text());
    valid(pinned);
    assertTrue(fixes("¦" + pinned.text()).stream().noneMatch(fix -> fix.label().contains("Pin")));
  }

  @Test
  void fillsInTheBlanksOfAGridAndOfASlice() {
    String model =
        "var g[1..2, 1..2] : 1..2\n"
            + "given alldifferent(g[r, ..]) for r in 1..2\n"
            + "conjectures\n"
            + "positive { g = [[1, 2], [2, 1]] }\n";
    assertEquals(
        model + "predict { g = [[2, 1], [1, 2]] }",
        fixed("Fill in", model + "¦predict { g = [[2, _], [_, 2]] }").text());
    assertEquals(
        model + "predict { g[2, ..] = [1, 2], g[1, 1] = 2, g[1, 2] = 1 }",
        fixed("Fill in", model + "¦predict { g[2, ..] = [_, 2], g[1, 1] = 2 }").text());
  }

  @Test
  void fillsInACase() {
    String model = "variables from \"z.csv\"\npositive from \"z.csv\"\nconjectures\n";
    String table = "legs,kind\n" + "4,big cat\n2,bird\n".repeat(10);
    assertEquals(
        model + "predict it { legs = 4, kind = 'big cat' } // why\n",
        fixed("Fill in", model + "¦predict it { legs = 4 } // why\n", "z.csv", table).text());
    assertEquals(
        model + "predict { kind = bird, legs = 2 }",
        fixed("Fill in", model + "¦predict { kind = _, legs = 2 }", "z.csv", table).text());
  }
}
