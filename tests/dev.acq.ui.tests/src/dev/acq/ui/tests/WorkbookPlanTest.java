package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.ui.UiThread;
import dev.acq.ui.learned.LearnedModelView;
import dev.acq.ui.plan.PlanCanvas;
import dev.acq.ui.plan.PlanView;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A workbook has no editor, so the Plan view holds its changes until they are saved. */
class WorkbookPlanTest extends InWorkbench {
  private static final String DRAFT =
      "Guard,2031-05-05,2031-05-06\nIda,gate,rest\nOlaf,rest,rest\n";

  private IFile workbook;
  private Composite view;
  private PlanCanvas grid;
  private PlanView part;

  @BeforeEach
  void selectADraft() throws Exception {
    write("past.csv", Rota.PAST);
    open(Rota.MODEL);
    workbook = project.getFile("may.xlsx");
    workbook.write(Workbooks.of(DRAFT), true, false, false, null);
    view = Ui.view(PlanView.ID);
    grid = Ui.first(PlanCanvas.class, view);
    part = (PlanView) UiThread.page().findView(PlanView.ID);
    Ui.settle();
    UiThread.page().showView(IPageLayout.ID_PROJECT_EXPLORER);
    BasicNewResourceWizard.selectAndReveal(workbook, UiThread.page().getWorkbenchWindow());
    waitFor("post[Ida,2031-05-06]: rest", grid::spoken);
  }

  @AfterEach
  void showTheLearnedModelAgain() {
    Ui.click(Ui.button(view, "Discard"));
    Ui.view(LearnedModelView.ID);
  }

  private void run(ActionFactory command) {
    part.getViewSite().getActionBars().getGlobalActionHandler(command.getId()).run();
  }

  @Test
  void keysWaitInTheViewAndSavingKeepsTheOldFileInTheHistory() throws Exception {
    byte[] before = workbook.readAllBytes();
    Ui.press(grid, 'r');
    assertFalse(part.isDirty(), "the same value is no change");
    Ui.press(grid, 'g');
    waitFor("No rule is broken", () -> Ui.textOf(view));
    assertTrue(part.isDirty());
    assertArrayEquals(before, workbook.readAllBytes());

    Ui.click(Ui.button(view, "Discard"));
    waitFor("1 problem", () -> Ui.textOf(view));
    run(ActionFactory.UNDO);
    waitFor("No rule is broken", () -> Ui.textOf(view));

    run(ActionFactory.SAVE);
    assertFalse(part.isDirty(), () -> Ui.textOf(view));
    Ui.settle();
    assertTrue(grid.spoken().endsWith(": gate"), () -> grid.spoken() + Ui.textOf(view));
    assertEquals(1, workbook.getHistory(null).length);
  }

  @Test
  void anEmptiedCellIsSavedEmptyAndFilledAgain() throws Exception {
    Ui.press(grid, SWT.DEL);
    run(ActionFactory.SAVE);
    Ui.settle();
    assertFalse(part.isDirty());
    assertTrue(grid.spoken().endsWith(": empty"), () -> grid.spoken() + Ui.textOf(view));

    Ui.click(Ui.button(view, "Fill"));
    waitFor("Apply would fill 1 cell", () -> Ui.textOf(view));
    Ui.click(Ui.button(view, "Apply"));
    waitFor("2031-05-06]: gate", grid::spoken);
    assertTrue(part.isDirty());
  }

  @Test
  void unsavedValuesOutlastAnotherModelAndAChangeToTheWorkbook() throws Exception {
    Ui.press(grid, 'g');
    OpenModel.of(write("talks.acq", TALKS));
    workbook.write(Workbooks.of(DRAFT + "Uwe,gate,rest\n"), true, false, false, null);
    var monitor = new NullProgressMonitor();
    part.doSave(monitor);
    assertTrue(monitor.isCanceled(), "what the view has not shown is not written over");

    waitFor("post[Uwe,2031-05-05] = gate", () -> Ui.textOf(view));
    assertTrue(grid.spoken().startsWith("post[Ida,2031-05-06]: gate"), grid.spoken());
    run(ActionFactory.SAVE);
    waitFor("by talks.acq", () -> Ui.textOf(view));
  }
}
