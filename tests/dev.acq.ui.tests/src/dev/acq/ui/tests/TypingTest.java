package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.await;
import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.ui.Palette;
import dev.acq.ui.UiThread;
import dev.acq.ui.files.Editors;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.eclipse.jface.bindings.Binding;
import org.eclipse.jface.text.link.LinkedModeModel;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.keys.IBindingService;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.junit.jupiter.api.Test;

class TypingTest extends InWorkbench {
  @Test
  void coloursKeywordsCommentsAndNumbersButNotQuotedNames() throws Exception {
    OpenModel model = open("/* var\n of */ var 'positive' : 1..4 // library\n");
    assertEquals(Palette.COMMENT.color(), colourAt(model, "var\n"));
    assertEquals(Palette.KEYWORD.color(), colourAt(model, "var '"));
    assertEquals(Palette.NUMBER.color(), colourAt(model, "4"));
    assertEquals(Palette.COMMENT.color(), colourAt(model, "library"));
    assertNull(colourAt(model, "positive"));

    model.replace("*/", "");
    assertEquals(Palette.COMMENT.color(), colourAt(model, "var '"));
  }

  @Test
  void togglesCommentsInOneUndoStep() throws Exception {
    OpenModel model = open(TALKS);
    model.editor().part().selectAndReveal(TALKS.indexOf("library"), "library {\n  rel".length());
    model.run("dev.acq.ui.toggleComment");
    assertTrue(model.text().contains("// library {\n//   relations <=, !=, >=\n}"), model.text());
    model.undo();
    assertEquals(TALKS, model.text());

    model.caretAt("relations");
    model.run("dev.acq.ui.toggleComment");
    assertTrue(model.text().contains("  // relations"));
    model.run("dev.acq.ui.toggleComment");
    assertEquals(TALKS, model.text());
  }

  @Test
  void matchesBracketsPastOnesInComments() throws Exception {
    OpenModel model = open("library { // }\n}\n");
    model.caretAt(" // }");
    model.run("org.eclipse.ui.genericeditor.gotoMatchingBracket");
    assertEquals(model.text().lastIndexOf('}'), model.editor().selection().getOffset());
  }

  @Test
  void indentsBlocks() throws Exception {
    OpenModel model = open("");
    model.type("library {\rrelations <\r}");
    assertEquals("library {\n  relations <\n}", model.text().replace("\r", ""));
  }

  @Test
  void closesBracketsAndStepsOverWhatItAdded() throws Exception {
    OpenModel model = open("");
    model.type("given abs(x[");
    assertEquals("given abs(x[])", model.text());
    model.type("\b[1]) > 0 // (");
    assertEquals("given abs(x[1]) > 0 // (", model.text());

    model.caretAt("abs");
    model.type("(");
    model.caretAt(") >");
    model.type(")");
    assertEquals("given (abs(x[1])) > 0 // (", model.text());
  }

  @Test
  void takesNoKeyFromThePlatformButForTheSameJob() {
    Map<String, Set<String>> commands = new TreeMap<>();
    for (Binding binding :
        PlatformUI.getWorkbench().getService(IBindingService.class).getBindings()) {
      if (binding.getParameterizedCommand() != null
          && binding.getSchemeId().endsWith("defaultAcceleratorConfiguration")
          && binding.getPlatform() == null) {
        commands
            .computeIfAbsent(binding.getTriggerSequence().toString(), key -> new TreeSet<>())
            .add(binding.getParameterizedCommand().getId());
      }
    }
    commands.values().removeIf(ids -> !ids.toString().contains("dev.acq."));
    assertTrue(commands.size() > 4, commands.toString());
    commands.values().removeIf(ids -> ids.size() == 1);
    assertEquals(Map.of(), commands);
  }

  @Test
  void setsCodeInMessagesWithoutBackticks() throws Exception {
    OpenModel model = open(TALKS.replace("demo = 2", "dmeo = 2"));
    waitFor("‘dmeo’", () -> errors(project));
    waitFor("dmeo", () -> model.marked("error"));
    model.caretAt("meo");
    String hover = model.hover().getText();
    assertTrue(hover.contains("dmeo") && !hover.contains("`"), hover);
  }

  @Test
  void formatsInOneUndoStep() throws Exception {
    String messy = TALKS.replace(" = ", "=").replace("  relations", "relations");
    OpenModel model = open(messy);
    model.run("dev.acq.ui.format");
    assertEquals(TALKS, model.text());
    model.undo();
    assertEquals(messy, model.text());
  }

  @Test
  void validatesWithoutSavingAndShowsASavedProblemOnce() throws Exception {
    OpenModel model = open(TALKS);
    model.replace("demo = 2", "dmeo = 2");
    await(() -> model.marked("error"), List.of("dmeo")::equals);
    assertEquals(List.of(), errors(project));

    model.save();
    waitFor("model.acq:7", () -> errors(project));
    Ui.built();
    Ui.settle();
    assertEquals(List.of("dmeo"), model.marked("error"));

    model.replace("dmeo", "demo");
    await(() -> model.marked("error"), List::isEmpty);
  }

  @Test
  void reportsEachStatementsOwnMistakeBesideASyntaxError() throws Exception {
    OpenModel model =
        open(TALKS.replace("demo = 2", "dmeo = 2") + "given (keynote < 3\ngiven pannel > 1\n");
    await(
        () -> model.marked("error"),
        marked -> marked.size() == 3 && marked.containsAll(List.of("dmeo", "pannel")));
  }

  @Test
  void formatAlignsTheColumnsOfAnExample() throws Exception {
    OpenModel model =
        open("var g[1..2, 1..2] : 1..100\npositive {\n  g = [[1, 20],\n       [100, 3]]\n}\n");
    model.run("dev.acq.ui.format");
    List<String> rows = model.text().lines().skip(2).limit(2).toList();
    assertEquals(rows.get(0).indexOf(']'), rows.get(1).indexOf(']'), model.text());
  }

  @Test
  void offersOnlyTheParametersInScope() throws Exception {
    OpenModel model =
        open(
            "var x[1..3] : 1..3\ngiven all(x[inner] > 0 for inner in 1..3) and x[] > 0 for index in 1..3\n");
    model.caretAt("] > 0 for index");
    Table proposals = model.proposals(ISourceViewer.CONTENTASSIST_PROPOSALS);
    String offered = await(() -> Ui.rows(proposals).toString(), rows -> rows.contains("index"));
    assertFalse(offered.contains("inner"), offered);
  }

  @Test
  void completesKeywordsNamesAndValues() throws Exception {
    OpenModel model =
        open(
            "domain Shift = {early, evening}\n"
                + "var today, tomorrow : Shift\n"
                + "library { relations != }\n");
    model.caretAt(model.text().length());
    for (List<String> step :
        List.of(
            List.of("", "negative"), List.of(" { to", "tomorrow"), List.of(" = e", "evening"))) {
      model.type(step.get(0));
      model.pick(model.proposals(ISourceViewer.CONTENTASSIST_PROPOSALS), step.get(1));
    }
    assertTrue(model.text().endsWith("negative { tomorrow = evening}"), model.text());
  }

  @Test
  void selectsTheFirstFieldOfATemplate() throws Exception {
    OpenModel model = open("");
    model.pick(model.proposals(ISourceViewer.CONTENTASSIST_PROPOSALS), "var – integers");
    assertTrue(LinkedModeModel.hasInstalledModel(model.editor().buffer()));
    model.type("speed");
    assertTrue(model.text().startsWith("var speed"), model.text());
  }

  @Test
  void leavesOtherFilesInTheGenericEditorAlone() throws Exception {
    IEditorPart notes =
        IDE.openEditor(UiThread.page(), write("notes.txt", TALKS), Editors.GENERIC_EDITOR);
    Ui.settle();
    assertNull(notes.getAdapter(IContentOutlinePage.class));
    assertFalse(
        notes
            .getSite()
            .getService(ICommandService.class)
            .getCommand("dev.acq.ui.format")
            .isHandled());
  }

  private static Color colourAt(OpenModel model, String text) {
    StyleRange range = model.editor().widget().getStyleRangeAtOffset(model.text().indexOf(text));
    return range == null ? null : range.foreground;
  }
}
