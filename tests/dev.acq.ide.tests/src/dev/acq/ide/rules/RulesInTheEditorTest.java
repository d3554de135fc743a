package dev.acq.ide.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Deferred;
import dev.acq.core.problem.Candidate;
import dev.acq.ide.Document;
import dev.acq.ide.Rota;
import dev.acq.ide.Texts;
import dev.acq.ide.annotations.Annotations;
import dev.acq.ide.completion.Completions;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.findings.Results;
import dev.acq.ide.fixes.Fix;
import dev.acq.ide.fixes.Fixes;
import dev.acq.ide.hover.Hovers;
import dev.acq.ide.learned.LearnedModel;
import dev.acq.ide.questions.Query;
import dev.acq.ide.questions.Questionnaire;
import dev.acq.ide.text.Outcome;
import dev.acq.ide.text.StyledLine;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class RulesInTheEditorTest {
  private static final String BUILT_IN =
      Rota.MODEL.replaceAll("(?s)given.*\n}", "library { patterns }");

  private static Document document(String text) {
    return Texts.document(text, "past.csv", Rota.PAST, "other.csv", Rota.table(5, 20));
  }

  private static List<RuleRow> rows(Findings findings) {
    return findings.fresh().orElseThrow().rules().knownRows();
  }

  private static String hover(Document document, Findings findings, String word) {
    return Hovers.at(document, findings, document.text().indexOf(word) + 1)
        .orElseThrow()
        .lines()
        .stream()
        .map(StyledLine::text)
        .collect(Collectors.joining("\n"));
  }

  @Test
  void noFeatureGroundsABuiltInCandidate() throws ReflectiveOperationException {
    Document document =
        document(
            BUILT_IN
                + "positive from \"other.csv\" { into = post, row = Guard }\n"
                + "positive few { Guard = [Ida, Olaf], Day = [\"2031-01-01\"], post = [[gate], [rest]] }\n"
                + "negative both { Guard = [Ida, Olaf], Day = [\"2031-01-01\"], post = [[gate], [gate]] }\n"
                + "unlabelled none { Guard = [Ida, Olaf], Day = [\"2031-01-01\"], post = [[rest], [rest]] }");
    Findings findings = Texts.learn(document);
    assertEquals(List.of(), findings.problems());
    Annotations.of(document, findings);
    for (int caret = 0; caret < document.text().length(); caret += 3) {
      Hovers.at(document, findings, caret);
      Fixes.at(document, findings, caret);
      Completions.at(document, findings, caret);
    }
    LearnedModel candidates = LearnedModel.of(findings).orElseThrow();
    assertEquals(List.of(), candidates.variables());
    candidates.rows().stream()
        .limit(50)
        .forEach(row -> candidates.explain(row, Cancellation.NEVER));
    assertInstanceOf(
        Query.class, Questionnaire.next(findings, false, Set.of(), Cancellation.NEVER));

    var ground = Deferred.class.getDeclaredField("ground");
    ground.setAccessible(true);
    for (Candidate candidate : findings.analysis().orElseThrow().problem().candidates()) {
      assertNull(ground.get(candidate.constraint()), candidate::name);
    }
    assertTrue(hover(document, findings, "patterns").contains(rows(findings).get(0).sentence()));
    assertTrue(
        hover(document, findings, "post[")
            .matches("(?s)var post\\[Guard, Day].*\n\\d+ rules?\n.*"));
  }

  @Test
  void theNetworkOutlivesOnlyEditsThatCannotChangeIt() {
    Document document = document(BUILT_IN);
    Findings first = Texts.learn(document);
    assertSame(
        rows(first),
        rows(first.update(Texts.edited(document, "// a note\n" + BUILT_IN), Cancellation.NEVER)));
    for (Document changed :
        List.of(
            document(BUILT_IN.replace("positive", "unlabelled")),
            document(BUILT_IN + "inference clauses"),
            Texts.document(BUILT_IN, "past.csv", Rota.PAST.replace("Guard A", "Ida")),
            Texts.document(BUILT_IN, "past.csv", Rota.PAST.replaceFirst("gate", "rest")))) {
      assertNotSame(
          first.fresh().orElseThrow().rules(),
          first.update(changed, Cancellation.NEVER).fresh().orElseThrow().rules());
    }
  }

  @Test
  void aQuickFixAcceptsARuleOnce() {
    Document document = document(BUILT_IN);
    Findings findings = Texts.learn(document);
    Fix accept = Fixes.at(document, findings, BUILT_IN.indexOf("patterns")).get(0);
    assertEquals("Accept: " + rows(findings).get(0).sentence(), accept.label());
    Document accepted = Texts.after(document, accept.apply(document, Cancellation.NEVER));
    Findings after = Texts.learn(accepted);
    assertEquals("accepted", rows(after).get(0).status());
    assertTrue(hover(accepted, after, "accept ").startsWith("accepted "));
    assertInstanceOf(Outcome.Refusal.class, accept.apply(accepted, Cancellation.NEVER));
  }

  @Test
  void aBoundIsOneLineAndSaysWhereItIsReached() {
    Document document = document(Rota.MODEL);
    Findings findings = Texts.learn(document);
    assertEquals("load: at most 2 is open", Annotations.of(document, findings).get(1).text());
    List<RuleRow> load =
        rows(findings).stream().filter(row -> row.sentence().startsWith("load")).toList();
    assertEquals(1, load.size());
    Results results = findings.fresh().orElseThrow();
    String details =
        RuleDetails.of(load.get(0), results.rules(), results.model()).stream()
            .map(StyledLine::text)
            .collect(Collectors.joining("\n"));
    assertTrue(
        details.contains("at most 2 always held") && details.contains("At the bound\npast.csv: "),
        details);
  }

  @Test
  void aNoteNamesTheTightestOfListedBounds() {
    Document document =
        Texts.document(
            "var n : 1..20\nlibrary { candidate n <= k for k in 1..15 }\npositive { n = 3 }\nnegative { n = 6 }");
    assertEquals(
        "n <= 3 is open (n <= 5 is fixed)",
        Annotations.of(document, Texts.learn(document)).get(1).text());
  }

  @Test
  void aTablesRulesAreListedWithTheValuesOfTheirExceptionsAndAskedAbout() {
    Random random = new Random(1);
    StringBuilder table = new StringBuilder("net,tax,gross\n");
    for (int row = 0; row < 200; row++) {
      int net = 100 + random.nextInt(900);
      int tax = 1 + random.nextInt(90);
      table.append(row == 7 ? "500,20,999" : net + "," + tax + "," + (net + tax)).append('\n');
    }
    Findings findings =
        Texts.learn(
            Texts.document(
                "variables from \"t.csv\" positive from \"t.csv\" conjectures { about = gross }",
                "t.csv",
                table.toString()));
    Results results = findings.fresh().orElseThrow();
    RuleRow sum =
        results.rules().rows(Cancellation.NEVER).stream()
            .filter(row -> row.sentence().contains("+"))
            .findFirst()
            .orElseThrow();
    List<String> details =
        RuleDetails.of(sum, results.rules(), results.model()).stream()
            .map(StyledLine::text)
            .toList();
    assertTrue(details.contains("t.csv:9: net = 500, tax = 20, gross = 999"), details::toString);
    assertEquals(
        "Is this a rule?",
        ((Query) Questionnaire.next(findings, false, Set.of(), Cancellation.NEVER)).wording());
  }
}
