package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.ui.questions.QuestionsView;
import dev.acq.ui.wizards.NewModelWizard;
import dev.acq.ui.wizards.NewProjectWizard;
import java.util.List;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;

/**
 * Follows docs/tutorial.md from an empty workspace to a converged model, and takes its pictures.
 */
class TutorialTest extends InWorkbench {
  /** The height of the views below the editor. */
  private static final int LOWER_VIEWS = 345;

  @Test
  void goesFromAnEmptyProjectToAConvergedModel() throws Exception {
    project.delete(true, null);
    WizardDialog dialog = Ui.wizard(NewProjectWizard.ID);
    Ui.field(dialog.getShell(), "Project name").setText("conference");
    Ui.finish(dialog);
    dialog = Ui.wizard(NewModelWizard.ID);
    Ui.field(dialog.getShell(), "File name").setText("talks.acq");
    Screenshots.take("tutorial-new-model", dialog.getShell());
    Ui.finish(dialog);
    OpenModel model = OpenModel.active();
    assertEquals(List.of(), model.marked("error"));

    model.editor().buffer().set(TALKS);
    model.save();
    assertEquals(5, model.openCandidates());
    Ui.built();
    model.caretAt("demo, panel");
    assertTrue(model.hover().getText().contains("clash"));
    Screenshots.take("tutorial-hover", Ui.window(), LOWER_VIEWS);
    model.closePopup();

    model.caretAt("relations");
    Table fixes = model.proposals(ISourceViewer.QUICK_ASSIST);
    Screenshots.take("tutorial-quick-fix", Ui.window(), LOWER_VIEWS);
    model.pick(fixes, "Add the most useful");
    assertEquals(5, model.openCandidates());
    boolean allowed = NewcomerTest.followsTheRules(model.text().substring(TALKS.length()));
    model.quickFix(allowed ? "Label it positive" : "Label it negative");
    assertTrue(model.openCandidates() < 5);

    Composite questions = Ui.view(QuestionsView.ID);
    Button yes = Ui.button(questions, "Yes");
    while (model.openCandidates() > 0) {
      waitFor(yes::isEnabled);
      String question = Ui.spoken(questions).replace(":", " =");
      Ui.press(yes, NewcomerTest.followsTheRules(question) ? 'y' : 'n');
      if (Ui.textOf(questions).contains("Which rule does it break?")) {
        Ui.press(yes, 's');
      }
    }
    waitFor("1: converged", model::inline);

    model.caretAt("relations");
    model.quickFix("Pin the fixed");
    model.save();
    model.openCandidates();
    Ui.built();
    model.caretAt(0);
    model.editor().widget().setTopPixel(0);
    Screenshots.take("tutorial-converged", Ui.window());
    for (String rule :
        List.of(
            "keynote <= demo",
            "keynote != demo",
            "keynote <= panel",
            "keynote != panel",
            "demo != panel")) {
      assertTrue(model.text().contains("expect fixed " + rule), model.text());
    }
    assertEquals(List.of(), errors(workspace.getRoot()));
  }
}
