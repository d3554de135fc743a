package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.ui.UiThread;
import dev.acq.ui.files.Editors;
import dev.acq.ui.learned.LearnedModelView;
import dev.acq.ui.plan.PlanCanvas;
import dev.acq.ui.plan.PlanView;
import dev.acq.ui.questions.QuestionsView;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.actions.ActionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PlanViewTest extends InWorkbench {
  @AfterEach
  void showTheLearnedModelAgain() {
    Ui.view(LearnedModelView.ID);
  }

  private static void move(Control grid, int key) {
    var event = new Event();
    event.keyCode = key;
    grid.notifyListeners(SWT.KeyDown, event);
  }

  private IDocument openDraft(String text) throws CoreException {
    write("past.csv", Rota.PAST);
    open(Rota.MODEL);
    Ui.view(PlanView.ID);
    Ui.settle();
    return Editors.documentOf(
        Editors.open(write("may.csv", text).getLocation().toPath()).orElseThrow());
  }

  @Test
  void keysEditTheDraftAndBrokenRulesFollow() throws Exception {
    IDocument draft = openDraft(Rota.DRAFT);
    Composite view = Ui.view(PlanView.ID);
    PlanCanvas grid = Ui.first(PlanCanvas.class, view);
    waitFor("post[Ida,2031-05-06]: rest", grid::spoken);
    assertTrue(grid.spoken().contains("cover"), grid.spoken());
    Ui.press(grid, 'g');
    move(grid, SWT.ARROW_RIGHT);
    Ui.press(grid, 'r');
    move(grid, SWT.ARROW_DOWN);
    Ui.press(grid, 'g');
    waitFor("Ida,gate,gate,rest\nOlaf,rest,rest,gate", draft::get);
    waitFor("No rule is broken", () -> Ui.textOf(view));

    UiThread.page()
        .findView(PlanView.ID)
        .getViewSite()
        .getActionBars()
        .getGlobalActionHandler(ActionFactory.UNDO.getId())
        .run();
    waitFor("2031-05-07]: empty", grid::spoken);
    draft.set(Rota.DRAFT.replace("Ida,gate", "Ida,rest"));
    waitFor("2 problems", () -> Ui.textOf(view));
    UiThread.page().closeEditor(UiThread.page().getActiveEditor(), false);
    waitFor("1 problem", () -> Ui.textOf(view));
  }

  @Test
  void mendShowsItsChangesBeforeTheyAreApplied() throws Exception {
    IDocument draft = openDraft(Rota.DRAFT);
    Composite view = Ui.view(PlanView.ID);
    waitFor("1 problem", () -> Ui.textOf(view));
    Ui.click(Ui.button(view, "Fill"));
    Ui.click(Ui.button(view, "Discard"));
    Ui.settle();
    assertTrue(Ui.textOf(view).contains("1 problem"), "a cancelled search shows nothing");
    Ui.click(Ui.button(view, "Mend"));
    waitFor("rest becomes gate", () -> Ui.textOf(view));
    assertEquals(Rota.DRAFT, draft.get());
    Ui.click(Ui.button(view, "Apply"));
    assertEquals(3, Pattern.compile("gate").matcher(draft.get()).results().count());
    waitFor("No rule is broken", () -> Ui.textOf(view));
  }

  @Test
  void addsMarkersToTheDraft() throws Exception {
    openDraft(Rota.DRAFT);
    Composite view = Ui.view(PlanView.ID);
    waitFor("1 problem", () -> Ui.textOf(view));
    Ui.click(Ui.button(view, "Add Markers"));
    UiThread.page().saveAllEditors(false);
    waitFor(
        "may.csv:2: ",
        () -> {
          Ui.built();
          return errors(project);
        });
  }

  @Test
  void editsTheExampleAtTheCaret() throws Exception {
    OpenModel model = open(TALKS);
    Composite view = Ui.view(PlanView.ID);
    PlanCanvas grid = Ui.first(PlanCanvas.class, view);
    model.caretAt("clash");
    waitFor("demo != panel", () -> Ui.textOf(view));
    Ui.press(grid, '4');
    move(grid, SWT.ARROW_DOWN);
    Ui.press(grid, '4');
    waitFor("clash { keynote = 1, demo = 4, panel = 4 }", model::text);
  }

  @Test
  void aQuestionOpensWholeIsChangedAndGetsALabel() throws Exception {
    OpenModel model =
        open("var x[1..3] : 1..4\nlibrary { relations < }\npositive { x = [1, 2, 3] }\n");
    Ui.clickLink(Ui.first(StyledText.class, Ui.view(QuestionsView.ID)), "Show it in the Plan view");
    Composite view = Ui.view(PlanView.ID);
    waitFor(Ui.button(view, "Add as Invalid")::isVisible);
    PlanCanvas grid = Ui.first(PlanCanvas.class, view);
    move(grid, SWT.PAGE_UP);
    for (char value : "431".toCharArray()) {
      Ui.press(grid, value);
      move(grid, SWT.ARROW_DOWN);
    }
    Ui.click(Ui.button(view, "Add as Invalid"));
    assertTrue(model.text().endsWith("negative { x = [4, 3, 1] }\n"), model.text());
  }
}
