package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.await;
import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.ui.UiThread;
import dev.acq.ui.files.Editors;
import dev.acq.ui.wizards.ModelFromTableWizard;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tables wherever they are, and in whatever form. */
class TablesTest extends InWorkbench {
  private static final String CONSISTENT = "a,b,ok\n1,2,yes\n2,1,no\n";
  private static final String CONFLICTING = CONSISTENT + "1,3,no\n";

  private static String modelOf(Object table) {
    return "var a, b : 1..3\nlibrary { relations < }\nexamples from \"%s\" labelled by ok\n"
        .formatted(table.toString().replace('\\', '/'));
  }

  @Test
  void followsTheUnsavedEditsOfATableUntilTheyAreDiscarded() throws Exception {
    IFile table = write("log.csv", CONSISTENT);
    OpenModel model = open(modelOf("log.csv"));
    ITextEditor rows = Editors.open(table.getLocation().toPath()).orElseThrow();
    Editors.documentOf(rows).set(CONFLICTING);
    waitFor("log.csv", () -> model.marked("error"));
    assertEquals(List.of(), errors(project));

    UiThread.page().closeEditor(rows, false);
    await(() -> model.marked("error"), List::isEmpty);
  }

  @Test
  void marksTheConflictsOfAnOutsideTableWhereItIsNamedAndKeepsThemFresh(@TempDir Path outside)
      throws Exception {
    Path table = Files.writeString(outside.resolve("log.csv"), CONFLICTING);
    OpenModel model = open(modelOf(table));
    List<String> errors = await(() -> errors(project), found -> !found.isEmpty());
    assertTrue(
        errors.stream().allMatch(error -> error.matches("model.acq:3: .*log.csv:\\d.*")),
        errors.toString());
    assertTrue(
        IDE.getMarkerHelpRegistry()
                .getResolutions(markers(project, IMarker.SEVERITY_ERROR).get(0))
                .length
            > 0);

    waitFor("log.csv", () -> model.marked("error"));
    model.caretAt("og.csv");
    Ui.clickLink(model.hover(), table.toString());
    waitFor("log.csv", () -> UiThread.page().getActiveEditor().getTitle());
    UiThread.page().closeEditor(UiThread.page().getActiveEditor(), false);

    Files.writeString(table, CONSISTENT);
    await(() -> errors(project), List::isEmpty);
    await(() -> model.marked("error"), List::isEmpty);
  }

  @Test
  void buildsAgainWhenANewFileMatchesAWildcard() throws Exception {
    write("log-1.csv", CONSISTENT);
    write("model.acq", modelOf("log-*.csv"));
    Ui.built();
    assertEquals(List.of(), errors(project));
    IFile added = write("log-2.csv", CONFLICTING);
    waitFor("log-2.csv:4", () -> errors(added));
  }

  @Test
  void worksWithLinkedModelsAndTables(@TempDir Path outside) throws Exception {
    Files.writeString(outside.resolve("log.csv"), CONFLICTING);
    Files.writeString(outside.resolve("model.acq"), modelOf("log.csv"));
    IFolder linked = project.getFolder("linked");
    linked.createLink(outside.toRealPath().toUri(), IResource.NONE, null);
    waitFor("log.csv:4", () -> errors(linked.getFile("log.csv")));

    OpenModel model = OpenModel.of(linked.getFile("model.acq"));
    waitFor("log.csv", () -> model.marked("error"));
    ITextEditor rows = Editors.open(outside.toRealPath().resolve("log.csv")).orElseThrow();
    assertEquals(linked.getFile("log.csv"), rows.getEditorInput().getAdapter(IFile.class));
    Editors.documentOf(rows).set(CONSISTENT);
    await(() -> model.marked("error"), List::isEmpty);
  }

  @Test
  void startsFromAWorkbookAndMarksItsRowsWhenItChanges() throws Exception {
    IFile workbook = project.getFile("log.xlsx");
    workbook.write(Workbooks.of(CONSISTENT), true, false, false, null);
    write("model.acq", modelOf("log.xlsx"));
    WizardDialog dialog = Ui.wizard(ModelFromTableWizard.ID, workbook);
    Ui.click(Ui.button(dialog.getShell(), "Next"));
    Ui.finish(dialog);
    waitFor("1 positive", OpenModel.active()::inline);
    Ui.built();
    assertEquals(List.of(), errors(project));

    workbook.write(Workbooks.of(CONFLICTING), true, false, false, null);
    waitFor("log.xlsx:4", () -> errors(workbook));
    assertFalse(IDE.getEditorDescriptor(workbook, true, false).isInternal());
  }
}
