package dev.acq.ide.plan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.analysis.solve.Progress;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Sources;
import dev.acq.ide.Document;
import dev.acq.ide.Rota;
import dev.acq.ide.Texts;
import dev.acq.ide.findings.Results;
import dev.acq.ide.fixes.Fix;
import dev.acq.ide.fixes.Fixes;
import dev.acq.ide.text.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OpenPlanTest {
  private static final PlanChoice DRAFT =
      PlanChoice.InFile.of(Texts.FOLDER.resolve("may.csv"), 1, 1);

  private static Document with(String draft) {
    return Texts.document(Rota.MODEL, "past.csv", Rota.PAST, "may.csv", draft);
  }

  private static OpenPlan open(PlanChoice choice, Document model) {
    return OpenPlan.of(
        choice,
        Optional.empty(),
        Entries.NONE,
        Texts.learn(model).fresh().orElseThrow(),
        model.sources(),
        Cancellation.NEVER);
  }

  private static Document typed(PlanChoice choice, Document model, int variable, String letters) {
    OpenPlan plan = open(choice, model);
    return Texts.after(
        model,
        plan.set(
            Map.of(
                variable,
                letters.isEmpty()
                    ? Assignment.MISSING
                    : plan.sheet().value(variable, letters).orElseThrow())));
  }

  @Test
  void showsAGridWithTotalsAndTheCellsOfABrokenRule() {
    PlanSheet sheet = open(DRAFT, with(Rota.DRAFT)).sheet();
    PlanGrid grid = sheet.grids().get(0);
    assertEquals(List.of("Mo\n5", "Tu\n6", "We\n7"), grid.headings());
    assertEquals(
        new PlanGrid.Totals("rest", sheet.colour(1), List.of("1", "2"), List.of("1", "2", "0")),
        sheet.totals(grid).get(1));
    assertEquals(
        List.of(List.of(1, 4)),
        sheet.problems().stream().map(PlanSheet.Problem::variables).toList());
    assertTrue(sheet.problems(4).get(0).message().contains("cover"));
    assertNotEquals(sheet.colour(0), sheet.colour(1));
  }

  @Test
  void typingChangesOneCellAndKeepsTheLayout() {
    String draft =
        Rota.DRAFT.replace(',', ';').replace("\n", "\r\n").replace("Ida;gate", "Ida;gaet");
    assertEquals("gaet", open(DRAFT, with(draft)).sheet().text(0));
    assertEquals(1, open(DRAFT, with(draft)).sheet().problems(0).size());
    assertEquals(
        draft.replace("gaet", "gate"), Texts.textOf(typed(DRAFT, with(draft), 0, "G"), "may.csv"));
    assertEquals(
        draft.replace("gaet", ""), Texts.textOf(typed(DRAFT, with(draft), 0, ""), "may.csv"));
    assertEquals(
        draft.replace("rest;rest;", "rest;rest;gate"),
        Texts.textOf(typed(DRAFT, with(draft), 5, "g"), "may.csv"));
  }

  @Test
  void fillNamesAConflictThatMendResolves() {
    Document model = with(Rota.DRAFT);
    Proposal filled = open(DRAFT, model).solve(false, List.of(), Progress.NONE, Cancellation.NEVER);
    assertEquals(Optional.empty(), filled.sheet());
    assertTrue(filled.lines().get(1).startsWith("cover: "), filled.lines()::toString);

    Proposal mended = open(DRAFT, model).solve(true, List.of(), Progress.NONE, Cancellation.NEVER);
    assertEquals("Apply would fill 2 cells and change 1 cell.", mended.lines().get(0));
    assertEquals(3, IntStream.range(0, 6).filter(mended.sheet().orElseThrow()::isChanged).count());
    assertTrue(
        open(DRAFT, Texts.after(model, open(DRAFT, model).set(mended.values())))
            .sheet()
            .summary()
            .matches("No rule is broken \\(.*\\)\\."));
  }

  @Test
  void aCollapsedModelMendsNoPlan() {
    Document model =
        Texts.document(
            "var a, b : 1..3\nlibrary { relations != }\npositive { a = 1, b = 2 }\nnegative { a = 1, b = 2 }");
    assertEquals(
        List.of("The model is collapsed. Mend that first."),
        open(new PlanChoice.InModel("the negative", 1), model)
            .solve(true, List.of(), Progress.NONE, Cancellation.NEVER)
            .lines());
  }

  @Test
  void editsAnExampleInBracesValueByValue() {
    String text =
        "var x[1..3] : -5..20 var on : bool\nlibrary { relations < over x }\npositive { x = [-1, /* late */ 2, 3] }";
    Document model = Texts.document(text);
    PlanChoice example =
        PlanChoice.at(model, Texts.learn(model).fresh().orElseThrow(), text.indexOf("late"))
            .orElseThrow();
    assertEquals(
        List.of("x", "Single values"),
        open(example, model).sheet().grids().stream().map(PlanGrid::title).toList());
    assertEquals(text.replace("[-1", "[12"), typed(example, model, 0, "12").text());
    assertEquals(text.replace(" 2,", " _,"), typed(example, model, 1, "").text());
    assertEquals(text.replace("3] }", "3], on = true }"), typed(example, model, 3, "t").text());
    Document computed = Texts.document(text.replaceAll("= \\[.*]", "= [i for i in 1..3]"));
    assertInstanceOf(Outcome.Refusal.class, open(example, computed).set(Map.of(0, 7)));
  }

  @Test
  void namesAnInputWithAnUnknownValue() {
    Document model =
        Texts.document(
            "domain Guard domain Day const Rank[Guard] : {high, low} var post[Guard, Day] : {gate, rest}\nlibrary { candidate all(count(post[g, ..] == gate) <= _ for g in Guard) }\npositive from \"past.csv\" { into = post, row = Guard }",
            "past.csv",
            "Guard,Rank,1,2\nIda,low,gate,rest\n",
            "may.csv",
            "Guard,Rank,1,2\nIda,hihg,gate,rest\n");
    String message =
        assertThrows(InvalidInputException.class, () -> open(DRAFT, model))
            .diagnostics()
            .get(0)
            .message();
    assertTrue(message.startsWith("Line 2: ") && message.contains("hihg"), message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"var a : 1..3 var c : {red, blue}", "const n var a : 1..n var c : {red, blue}"})
  void editsOnePlanOfAJsonLineAndKeepsTheRest(String declarations) {
    String json =
        "[{\"a\":1,\"c\":\"red\"},{\"a\":2,\"c\":\"blue\"},{\"a\":1,\"c\":\"red\"}]"
            .replace("{", declarations.startsWith("const") ? "{\"n\":3," : "{");
    Document model =
        Texts.document(
            declarations + "\nlibrary { candidate a < 3 }\npositive from \"t.json\"",
            "t.json",
            json);
    PlanChoice second = PlanChoice.all(Texts.learn(model).fresh().orElseThrow(), 10).get(1);
    assertEquals(
        json.replace(":2", ":3"),
        Texts.textOf(typed(second, model, 0, "3"), "t.json").replaceAll("\\s", ""));
    assertEquals(
        json.replace("\"blue\"", "null"),
        Texts.textOf(typed(second, model, 1, ""), "t.json").replaceAll("\\s", ""));
  }

  @Test
  void editsTheChosenRowOfATable() {
    Document model =
        Texts.document(
            "var a, b : 1..3\nlibrary { relations < }\npositive from \"t.csv\"",
            "t.csv",
            "a,b\n1,2\n1,3\n2,3\n");
    PlanChoice second = PlanChoice.all(Texts.learn(model).fresh().orElseThrow(), 10).get(1);
    assertEquals("a,b\n1,2\n2,3\n2,3\n", Texts.textOf(typed(second, model, 0, "2"), "t.csv"));
  }

  @Test
  void marksTheChangedCellsOfAQuestion() {
    OpenPlan question =
        open(
            new PlanChoice.NextQuestion(),
            Texts.document(
                "var a, b : 1..3\nlibrary { relations <=, != }\npositive { a = 1, b = 2 }"));
    assertTrue(question.sheet().firstChanged().isPresent());
    assertEquals(Optional.empty(), question.file());
  }

  @Test
  void anExpectationPutsErrorsOnTheDraftsOwnCells() {
    Document model = with(Rota.DRAFT);
    Document marking =
        Texts.after(model, OpenPlan.expectVerified(Texts.FOLDER.resolve("may.csv"), model));
    assertTrue(
        Texts.learn(marking).problems().stream()
            .anyMatch(problem -> problem.location().format(Texts.FOLDER).equals("may.csv:2:10")));
  }

  @Test
  void aQuickFixMendsTheDraftThatTheModelVerifies() {
    Document model =
        Texts.edited(with(Rota.DRAFT), Rota.MODEL + "expect verified from \"may.csv\"");
    List<Fix> fixes = Fixes.at(model, Texts.learn(model), model.text().indexOf("expect"));
    assertInstanceOf(Outcome.Refusal.class, fixes.get(0).apply(model, Cancellation.NEVER));
    assertEquals("Mend may.csv with the fewest changes", fixes.get(1).label());
    Document mended = Texts.after(model, fixes.get(1).apply(model, Cancellation.NEVER));
    assertTrue(Texts.learn(mended).problems().stream().noneMatch(Diagnostic::isError));
  }

  @Test
  void showsTheInputsAndWarnsOfASymbolThatNoExampleHas() {
    Document model =
        Texts.document(
            """
    domain Guard domain Day domain Ranks const Rank[Guard] : Ranks var post[Guard, Day] : {gate, rest}
    given all(post[g, d] == rest for g in Guard where Rank[g] == low, d in Day)
    library { candidate all(count(post[g, ..] == gate) <= _ for g in Guard) }
    positive from "past.csv" { into = post, row = Guard }
    """,
            "past.csv",
            "Guard,Rank,1,2\nIda,high,gate,rest\nUwe,low,rest,rest\n",
            "may.csv",
            "Guard,Rank,1,2\nIda,lowest,gate,rest\nUwe,low,rest,rest\n");
    assertEquals(
        List.of(new PlanGrid.Input("Rank", List.of("lowest", "low"))),
        open(DRAFT, model).sheet().grids().get(0).inputs());
    List<String> warnings = open(DRAFT, model).sheet().warnings();
    assertTrue(warnings.toString().contains("No example has Rank 'lowest'"), warnings::toString);
  }

  @Test
  void eachSheetOfAWorkbookIsAPlanOfItsOwn(@TempDir Path folder) throws IOException {
    try (var book = new XSSFWorkbook();
        var out = Files.newOutputStream(folder.resolve("past.xlsx"))) {
      for (String month : List.of("gate", "rest")) {
        var sheet = book.createSheet("All " + month);
        List<String> rows = List.of("Guard,1,2", "Ida," + month + "," + month);
        for (int row = 0; row < rows.size(); row++) {
          var cells = sheet.createRow(row);
          Stream.of(rows.get(row).split(","))
              .forEach(
                  text -> cells.createCell(Math.max(0, cells.getLastCellNum())).setCellValue(text));
        }
      }
      book.write(out);
    }
    Document model =
        new Document(
            folder.resolve("m.acq"),
            Rota.MODEL.replace("past.csv", "past.xlsx").replaceFirst("given .*", ""),
            Sources.DISK);
    Optional<Results> results = Texts.learn(model).fresh();
    Optional<PlanChoice> whole =
        Optional.of(PlanChoice.InFile.of(folder.resolve("past.xlsx"), 1, 1));
    List<PlanChoice> menu =
        PlanChoice.menu(results, whole, Optional.of(open(whole.get(), model)), 10);
    assertEquals(
        List.of(
            "past.xlsx: gate",
            "past.xlsx[All gate]: gate",
            "past.xlsx[All rest]: rest",
            "past.xlsx[All gate] (positive): gate",
            "past.xlsx[All rest] (positive): rest"),
        menu.stream()
            .filter(PlanChoice.InFile.class::isInstance)
            .map(each -> each.title() + ": " + open(each, model).sheet().text(0))
            .toList());
  }
}
