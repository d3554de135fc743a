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
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;

class RulesTest extends InWorkbench {
  private static final String LOAD = "load: For each Guard, post is gate at most 2 times";

  private OpenModel openRota() throws CoreException {
    write("past.csv", Rota.PAST);
    return open(Rota.MODEL);
  }

  @Test
  void theViewOpensOnSentencesAndAcceptsOne() throws Exception {
    OpenModel model = openRota();
    Composite view = Ui.view(LearnedModelView.ID);
    Table rules = Ui.all(Table.class, view).get(2);
    waitFor("likely | " + LOAD + " | held", () -> Ui.rows(rules));
    assertTrue(rules.isVisible());
    rules.select(1);
    rules.notifyListeners(SWT.Selection, new Event());
    assertFalse(Ui.button(view, "Accept").isEnabled(), "a given needs no decision");
    rules.select(0);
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
    waitFor(LOAD, () -> Ui.textOf(view));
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
  void keepsEveryChangedCellInSightAndOffersTheNextStep() throws Exception {
    OpenModel model =
        open(
            """
      var g[1..20, 1..60] : {work, rest}
      library { candidate far: g[2, 2] == work or g[19, 58] == work }
      positive { g = [[work for d in 1..60] for n in 1..20] }
      """);
    Composite view = Ui.view(QuestionsView.ID);
    waitFor("far: ", () -> Ui.textOf(view));
    Screenshots.take("question-wide", Ui.window());
    GridCanvas grid = Ui.first(GridCanvas.class, view);
    Rectangle room = grid.getParent().getClientArea();
    assertEquals(2, grid.changed().size());
    grid.changed().forEach(cell -> assertEquals(cell, cell.intersection(room)));
    assertEquals(new Point(0, 0), grid.getLocation());
    Ui.press(grid, 'n');
    Ui.clickLink(Ui.first(StyledText.class, view), "Pin the fixed");
    waitFor("expect fixed far", model::text);
  }

  @Test
  void aWrittenFamilyIsAskedInWordsAndPointsToItsRow() throws Exception {
    OpenModel model =
        open(
            """
      domain Nurse = {ana, ben}
      var roster[Nurse, 1..5] : {work, off}
      library { candidate most: all(count(roster[n, ..] == off) <= k for n in Nurse) for k in 2..3 }
      positive { roster = [[work, work, work, work, work], [off, work, off, work, work]] }
      """);
    String sentence = "most[2]: For each Nurse, roster is off at most 2 times";
    Table rules = Ui.all(Table.class, Ui.view(LearnedModelView.ID)).get(2);
    waitFor("open | " + sentence, () -> Ui.rows(rules));
    Composite view = Ui.view(QuestionsView.ID);
    waitFor(sentence + "\nopen: ", () -> Ui.textOf(view));
    Ui.press(Ui.button(view, "Yes"), '1');
    waitFor(" times (Nurse ", () -> Ui.textOf(view));

    model.caretAt("candidate");
    model.quickFix("Accept: most[2]");
    waitFor("converged", model::inline);
  }
}
