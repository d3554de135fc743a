package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.await;
import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;

class QuickFixTest extends InWorkbench {
  private static final String COLLAPSED =
      TALKS + "negative typo { keynote = 1, demo = 2, panel = 4 }\n";

  @Test
  void mendsMistakesEachInOneUndoStep() throws Exception {
    OpenModel model = open(TALKS);
    for (List<String> mistake :
        List.of(
            List.of("demo = 2", "dmeo = 2", "Change to", "demo = 2"),
            List.of("9", "9", "Widen the domain", "1..9"),
            List.of("monday", "library", "Quote it", "positive 'library'"))) {
      model
          .editor()
          .buffer()
          .set(
              TALKS
                  .replace("panel = 4", mistake.get(0).equals("9") ? "panel = 9" : "panel = 4")
                  .replace(mistake.get(0), mistake.get(1)));
      model.learned();
      String broken = model.text();
      model.caretAt(broken.lastIndexOf(mistake.get(1)));
      model.quickFix(mistake.get(2));
      assertTrue(model.text().contains(mistake.get(3)), model.text());
      assertEquals(List.of(), model.marked("error"));
      model.undo();
      assertEquals(broken, model.text());
    }
  }

  @Test
  void addsQuestionsForAScopeAndPartialOnesAndPinsWhatIsFixed() throws Exception {
    OpenModel model = open(TALKS);
    Map<String, String> insertions =
        Map.of(
            "Add a discriminating example for",
            "unlabelled {",
            "Add a partial",
            "whatever the rest?",
            "Pin the fixed",
            "expect fixed demo != panel");
    for (Map.Entry<String, String> fix : new TreeMap<>(insertions).entrySet()) {
      model.learned();
      model.caretAt("relations");
      model.quickFix(fix.getKey());
      assertTrue(model.text().contains(fix.getValue()), model.text());
      model.undo();
      assertEquals(TALKS, model.text());
    }
  }

  @Test
  void mendsACollapse() throws Exception {
    OpenModel model = open(COLLAPSED);
    for (String fix : List.of("Relabel", "Ignore")) {
      await(() -> model.marked("error"), found -> found.toString().contains("typo"));
      model.caretAt("typo");
      model.quickFix(fix);
      assertEquals(List.of(), model.marked("error"));
      model.undo();
      model.learned();
    }
  }

  @Test
  void fixesFromTheHover() throws Exception {
    OpenModel model = open(TALKS.replace("demo = 2", "dmeo = 2"));
    model.caretAt("meo");
    Ui.clickLink(model.hover(), "Change to");
    await(model::text, TALKS::equals);
    await(Ui::popups, List::isEmpty);
  }

  @Test
  void fixesFromAMarkerAfterFurtherEdits() throws Exception {
    OpenModel model = open(TALKS.replace("demo = 2", "dmeo = 2"));
    IMarker marker =
        await(() -> markers(project, IMarker.SEVERITY_ERROR), found -> !found.isEmpty()).get(0);
    model.replace("var", "// One more line.\nvar");
    IMarkerResolution[] fixes = IDE.getMarkerHelpRegistry().getResolutions(marker);
    assertEquals(1, fixes.length);
    model.replace("library", "library talks");
    fixes[0].run(marker);
    await(model::text, ("// One more line.\n" + TALKS.replace("library", "library talks"))::equals);
  }

  @Test
  void ignoresATableRowFromItsMarker() throws Exception {
    write("log.csv", "a,b,ok\n1,2,yes\n2,3,yes\n1,3,no\n");
    write(
        "model.acq",
        "var a, b : 1..3\nlibrary { relations < }\nexamples from \"log.csv\" labelled by ok\n");
    IMarker row =
        await(
                () ->
                    markers(project.getFile("log.csv"), IMarker.SEVERITY_ERROR).stream()
                        .filter(marker -> marker.getAttribute(IMarker.LINE_NUMBER, 0) == 4)
                        .findFirst(),
                Optional::isPresent)
            .get();
    Stream.of(IDE.getMarkerHelpRegistry().getResolutions(row))
        .filter(fix -> fix.getLabel().startsWith("Ignore"))
        .findFirst()
        .orElseThrow()
        .run(row);
    OpenModel model = OpenModel.active();
    waitFor("ignore \"log.csv: a = ", model::text);
    model.save();
    await(() -> errors(project), List::isEmpty);
  }
}
