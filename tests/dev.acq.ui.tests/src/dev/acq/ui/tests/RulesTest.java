package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.ui.learned.LearnedModelView;
import dev.acq.ui.questions.GridCanvas;
import dev.acq.ui.questions.QuestionsView;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;

class RulesTest extends InWorkbench {
  private OpenModel openRota() throws CoreException {
    write("past.csv", Rota.PAST);
    return open(Rota.MODEL);
  }

  @Test
  void theViewOpensOnSentencesAndAcceptsOne() throws Exception {
    OpenModel model = openRota();
    Composite view = Ui.view(LearnedModelView.ID);
    Table rules = Ui.all(Table.class, view).get(2);
    waitFor("likely | load: at most 2 | held", () -> Ui.rows(rules));
    assertTrue(rules.isVisible());
    assertFalse(Ui.button(view, "Accept").isEnabled(), "a given needs no decision");
    rules.select(1);
    rules.notifyListeners(SWT.Selection, new Event());
    waitFor("At the bound", () -> Ui.textOf(view));
    waitFor("load: at most 2 is open", model::inline);
    Ui.press(rules, 'a');
    waitFor("accepted | ", () -> Ui.rows(rules));
  }

  @Test
  void aHoverAndAQuickFixDecideARule() throws Exception {
    OpenModel model = openRota();
    model.caretAt("candidate");
    Ui.clickLink(model.hover(), "Reject");
    waitFor("\nreject ", model::text);
    model.undo();
    model.learned();
    model.caretAt("candidate");
    model.quickFix("Accept: load");
    assertTrue(model.text().contains("\naccept "));
  }

  @Test
  void questionsAboutRulesComeFirst() throws Exception {
    OpenModel model = openRota();
    Composite view = Ui.view(QuestionsView.ID);
    waitFor("Is this a rule? load: at most 2.", () -> Ui.textOf(view));
    assertTrue(Ui.textOf(view).contains("model.acq"));
    Button yes = Ui.button(view, "Yes, accept it");
    Ui.click(yes);
    assertTrue(model.text().contains("\naccept "));
    Ui.press(yes, 'u');
    assertEquals(Rota.MODEL, model.text());
  }

  @Test
  void aDigitAfterNoNamesTheBrokenRule() throws Exception {
    OpenModel model = open("var a, b, c : 1..3\nlibrary { relations <=, != }\n");
    Composite view = Ui.view(QuestionsView.ID);
    Button yes = Ui.button(view, "Yes");
    waitFor(yes::isEnabled);
    Ui.press(yes, 'n');
    model.learned();
    assertTrue(Ui.textOf(view).contains("Which rule does it break?"));
    Ui.press(yes, '2');
    assertTrue(model.text().matches("(?s).*negative .*\ngiven .*"), model.text());
    waitFor(yes::isEnabled);
  }

  @Test
  void scrollsToAChangedCellAndOffersTheNextStep() throws Exception {
    OpenModel model =
        open(
            """
        var g[1..6, 1..30] : 0..1
        library { candidate late: g[6, 29] + g[6, 30] <= 1 }
        positive { g = [[0 for d in 1..30] for n in 1..6] }
        """);
    Composite view = Ui.view(QuestionsView.ID);
    waitFor("late (row 6)", () -> Ui.textOf(view));
    Ui.settle();
    GridCanvas grid = Ui.first(GridCanvas.class, view);
    Rectangle changed = grid.firstChanged();
    assertTrue(
        grid.getParent()
            .getClientArea()
            .contains(
                changed.x + grid.getLocation().x + changed.width,
                changed.y + grid.getLocation().y));
    Screenshots.take("question-wide", Ui.window());
    Ui.press(grid, 'n');
    Ui.clickLink(Ui.first(StyledText.class, view), "Pin the fixed");
    waitFor("expect fixed late", model::text);
  }
}
