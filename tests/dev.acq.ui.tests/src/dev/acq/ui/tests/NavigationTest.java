package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.await;
import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.ui.UiThread;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.source.projection.ProjectionAnnotationModel;
import org.eclipse.ltk.core.refactoring.RefactoringCore;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.views.contentoutline.ContentOutline;
import org.junit.jupiter.api.Test;

class NavigationTest extends InWorkbench {
  private static final String OPEN_DECLARATION = "org.eclipse.ui.edit.text.open.hyperlink";
  private static final String IMPORTING =
      """
      import "common.acq"
      library { relations < }
      positive from "good.csv"
      negative { start = 2, end = 1 }
      """;

  @Test
  void outlinesTheModelAndLeadsToAStatement() throws Exception {
    OpenModel model = open(TALKS);
    var outline = (ContentOutline) UiThread.page().showView(IPageLayout.ID_OUTLINE);
    Tree tree =
        await(
                () -> Ui.all(Tree.class, outline.getCurrentPage().getControl()),
                found -> !found.isEmpty())
            .get(0);
    waitFor("clash", () -> Stream.of(tree.getItems()).map(TreeItem::getText).toList());
    tree.setSelection(tree.getItem(tree.getItemCount() - 1));
    tree.notifyListeners(
        SWT.Selection,
        new Event() {
          {
            item = tree.getSelection()[0];
          }
        });
    assertEquals("clash", model.editor().selection().getText());

    model.append("positive friday { demo = 3 }\n");
    waitFor("friday", () -> Stream.of(tree.getItems()).map(TreeItem::getText).toList());
  }

  @Test
  void keepsAFoldCollapsedThroughEdits() throws Exception {
    OpenModel model = open(TALKS);
    ProjectionAnnotationModel folds = model.editor().viewer().getProjectionAnnotationModel();
    folds.collapse(await(() -> OpenModel.annotations(folds), found -> found.size() == 1).get(0));
    assertFalse(model.editor().widget().getText().contains("relations"));

    model.replace("var", "given all(\n  true)\nvar");
    await(() -> OpenModel.annotations(folds), found -> found.size() == 2);
    assertFalse(model.editor().widget().getText().contains("relations"));
  }

  @Test
  void marksOccurrencesButNotWordsInComments() throws Exception {
    OpenModel model = open("// demo\n" + TALKS);
    model.caretAt("demo = 2");
    await(() -> model.marked("genericeditor.text"), List.of("demo", "demo", "demo")::equals);
  }

  @Test
  void goesToDeclarationsInImportsAndToTables() throws Exception {
    OpenModel model = openImporting();
    model.caretAt("end = 1");
    model.run(OPEN_DECLARATION);
    assertEquals("common.acq", UiThread.page().getActiveEditor().getTitle());
    assertEquals("end", OpenModel.active().editor().selection().getText());

    model.caretAt("ood.csv");
    model.run(OPEN_DECLARATION);
    assertEquals("good.csv", UiThread.page().getActiveEditor().getTitle());
  }

  @Test
  void renamesAcrossModelsAndTablesAndUndoesItAll() throws Exception {
    OpenModel model = openImporting();
    model.caretAt("end = 1");
    Ui.whenAsked(
        "New na",
        dialog -> {
          Ui.field(dialog, "New name").setText("finish");
          Ui.click(Ui.button(dialog, "OK"));
        });
    model.run("dev.acq.ui.rename");
    assertTrue(model.text().contains("finish = 1"), model.text());
    assertEquals("var start, finish : 1..3\n", project.getFile("common.acq").readString());
    assertEquals("start,finish\n1,2\n", project.getFile("good.csv").readString());

    Ui.whenAsked("Rename to finish", dialog -> Ui.click(Ui.button(dialog, "OK")));
    RefactoringCore.getUndoManager().performUndo(null, null);
    assertEquals(IMPORTING, model.text());
    assertEquals("start,end\n1,2\n", project.getFile("good.csv").readString());
  }

  private OpenModel openImporting() throws CoreException {
    write("common.acq", "var start, end : 1..3\n");
    write("good.csv", "start,end\n1,2\n");
    return open(IMPORTING);
  }
}
