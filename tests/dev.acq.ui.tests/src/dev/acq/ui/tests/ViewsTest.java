package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.await;
import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.ui.UiThread;
import dev.acq.ui.learned.LearnedModelView;
import dev.acq.ui.preferences.Preference;
import dev.acq.ui.questions.GridCanvas;
import dev.acq.ui.questions.QuestionsView;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ViewsTest extends InWorkbench {
  @AfterEach
  void forgetSortingAndFilters() {
    UiThread.page().hideView(UiThread.page().findView(LearnedModelView.ID));
    Ui.view(LearnedModelView.ID);
  }

  private static Table candidatesIn(Composite view) {
    Ui.settle();
    Ui.click(Ui.button(view, "Candidates"));
    Table table = Ui.first(Table.class, view);
    await(table::getItemCount, rows -> rows == 9);
    return table;
  }

  @Test
  void listsFiltersSortsAndExplainsCandidates() throws Exception {
    OpenModel model = open(TALKS);
    Composite view = Ui.view(LearnedModelView.ID);
    Table table = candidatesIn(view);

    table.getColumn(0).notifyListeners(SWT.Selection, new Event());
    await(
        () -> Ui.rows(table),
        rows -> rows.get(0).startsWith("excluded") && rows.get(8).startsWith("open"));
    Ui.first(Text.class, view).setText("Demo panel");
    await(() -> Ui.rows(table), rows -> rows.size() == 3);
    Ui.choose(Ui.first(Combo.class, view), "fixed");
    await(() -> Ui.rows(table), List.of("fixed | demo, panel | demo != panel")::equals);

    table.notifyListeners(SWT.Selection, new Event());
    assertEquals(3, model.editor().selection().getStartLine());
    Ui.settle();
    Ui.clickLink(Ui.first(StyledText.class, view), "clash");
    assertEquals(7, model.editor().selection().getStartLine());

    Ui.first(Text.class, view).setText("");
    Ui.choose(Ui.first(Combo.class, view), "any");
    await(() -> Ui.rows(table), rows -> rows.size() == 9);
  }

  @Test
  void narrowsToTheScopeThatIsClickedInTheMatrix() throws Exception {
    OpenModel model = open(TALKS);
    Composite view = Ui.view(LearnedModelView.ID);
    Table table = candidatesIn(view);
    Control matrix = Ui.first(SashForm.class, view).getChildren()[1];
    int[] x = {0};
    waitFor(
        () -> {
          x[0] += 5;
          Ui.click(matrix, new Point(x[0], 110));
          Ui.settle();
          return table.getItemCount() == 3;
        });
    assertEquals(1, Ui.rows(table).stream().map(row -> row.split("\\|")[1]).distinct().count());
    assertEquals(3, model.editor().selection().getStartLine());
    Ui.click(Ui.button(view, "×"));
    await(() -> Ui.rows(table), rows -> rows.size() == 9);
  }

  @Test
  void followsTheFrontEditor() throws Exception {
    Composite view = Ui.view(LearnedModelView.ID);
    OpenModel talks = open(TALKS);
    OpenModel.of(
        write(
            "sudoku.acq",
            Sudoku.model(300, "!=") + "negative { grid[1, 1] = 4, grid[1, 2] = 4 }\n"));
    Ui.click(Ui.button(view, "Candidates"));
    waitFor("The first 2,000 of 3,240", () -> Ui.textOf(view));
    Ui.maximise(LearnedModelView.ID, true);
    Screenshots.take("learned-model", Ui.window());
    Ui.maximise(LearnedModelView.ID, false);
    talks.caretAt(0);
    Ui.settle();
    candidatesIn(view);
    talks.append("positive {");
    talks.learned();
    Ui.settle();
    waitFor("out of date", () -> Ui.textOf(view));
    UiThread.page().closeAllEditors(false);
    waitFor("Open a model", () -> Ui.textOf(view));
  }

  @Test
  void turnsKeysIntoExamplesAndUndoesThem() throws Exception {
    OpenModel model = open(TALKS);
    Composite view = Ui.view(QuestionsView.ID);
    Button yes = Ui.button(view, "Yes");
    for (Map.Entry<Character, String> key :
        new TreeMap<>(Map.of('y', "positive", 'n', "negative", 's', "unlabelled")).entrySet()) {
      waitFor(yes::isEnabled);
      Ui.press(yes, key.getKey());
      String answered = model.text();
      assertTrue(answered.substring(TALKS.length()).strip().startsWith(key.getValue()), answered);
      Ui.press(yes, key.getKey());
      assertEquals(
          answered, model.text(), "a key pressed before the next question answers nothing");
      Ui.press(yes, 'u');
      assertEquals(TALKS, model.text());
    }
    assertFalse(Ui.button(view, "Undo").isEnabled());
  }

  @Test
  void keepsTheKeyboardAfterTheAnswerThatConverges() throws Exception {
    String text = "var a, b : 1..2\nlibrary { relations == }\n";
    OpenModel model = open(text);
    Composite view = Ui.view(QuestionsView.ID);
    waitFor(Ui.button(view, "Yes")::isEnabled);
    Control grid = Ui.first(GridCanvas.class, view);
    Ui.focus(grid);
    Ui.press(grid, 'y');
    waitFor("onverged", () -> Ui.textOf(view));
    Screenshots.take("converged", Ui.window());

    assertSame(grid, Display.getCurrent().getFocusControl());
    Ui.press(grid, 'u');
    assertEquals(text, model.text());
  }

  @Test
  void asksPartialQuestionsWhenToldTo() throws Exception {
    open(TALKS);
    Composite view = Ui.view(QuestionsView.ID);
    Preference.PARTIAL_QUESTIONS.set(true);
    try {
      waitFor("whatever the rest?", () -> Ui.textOf(view));
    } finally {
      Preference.PARTIAL_QUESTIONS.set(false);
    }
  }
}
