package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.await;
import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.ui.UiThread;
import dev.acq.ui.files.Editors;
import dev.acq.ui.learned.LearnedModelView;
import dev.acq.ui.plan.PlanCanvas;
import dev.acq.ui.plan.PlanView;
import dev.acq.ui.questions.QuestionsView;
import dev.acq.ui.wizards.Examples;
import dev.acq.ui.wizards.ModelFromTableWizard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/editor-tutorial.md from past rosters to the next, and takes its pictures. */
class PlannerTutorialTest extends InWorkbench {
  /** The height that a maximised Plan view leaves empty. */
  private static final int BELOW_THE_PLAN = 160;

  @AfterEach
  void showTheLearnedModelAgain() {
    Ui.maximise(PlanView.ID, false);
    Ui.view(LearnedModelView.ID);
  }

  @Test
  void goesFromPastRostersToTheNext(@TempDir Path outside) throws Exception {
    Ui.window().setSize(1280, 800);
    Examples.copyAll(outside);
    Path ward = outside.resolve("ward");
    OpenModel model = start(ward.resolve("rosters"));
    confirmTheRules(model);

    Composite view = show(ward.resolve("july-draft.csv"));
    waitFor("2 problems", () -> Ui.textOf(view));
    Ui.maximise(PlanView.ID, true);
    Screenshots.take("planner-draft", Ui.window(), BELOW_THE_PLAN);
    PlanCanvas grid = Ui.first(PlanCanvas.class, view);
    assertFalse(grid.getHorizontalBar().isVisible(), "the whole month is in sight");
    Ui.press(grid, 'l');
    waitFor("1 problem", () -> Ui.textOf(view));
    Ui.first(Text.class, view).setText("leave");
    Ui.click(Ui.button(view, "Mend"));
    waitFor("Apply would change 2 cells", () -> Ui.textOf(view));
    Screenshots.take("planner-mend", Ui.window(), BELOW_THE_PLAN);
    Ui.click(Ui.button(view, "Apply"));
    waitFor("No rule is broken (7 rules tested).", () -> Ui.textOf(view));
    Ui.maximise(PlanView.ID, false);

    show(ward.resolve("august-leave.csv"));
    waitFor("cells are empty", () -> Ui.textOf(view));
    Ui.click(Ui.button(view, "Fill"));
    waitFor("Apply would fill", () -> Ui.textOf(view));
    Ui.click(Ui.button(view, "Apply"));
    await(() -> Ui.textOf(view), text -> text.endsWith("No rule is broken (7 rules tested)."));
    UiThread.page().saveAllEditors(false);
    assertFalse(project.getFile("august-leave.csv").readString().contains(",,"));

    Screenshots.take("planner-filled", Ui.window());
  }

  private OpenModel start(Path rosters) throws CoreException {
    WizardDialog dialog = Ui.wizard(ModelFromTableWizard.ID, project);
    Ui.field(dialog.getShell(), "Tables").setText(rosters.toString());
    Ui.click(Ui.button(dialog.getShell(), "Next"));
    waitFor("Read 6 plans", () -> Ui.textOf(dialog.getShell()));
    Screenshots.take("planner-wizard", dialog.getShell());
    Ui.finish(dialog);
    assertEquals(6, project.getFolder("rosters").members().length);
    return OpenModel.active();
  }

  private static void confirmTheRules(OpenModel model) throws Exception {
    waitFor("7 likely rules", model::inline);
    Composite rules = Ui.view(LearnedModelView.ID);
    waitFor("At the bound", () -> Ui.textOf(rules));
    Composite questions = Ui.view(QuestionsView.ID);
    Button yes = Ui.button(questions, "Yes");
    waitFor(yes::isEnabled);
    Screenshots.take("planner-rules", Ui.window());
    for (int rule = 0; rule < 7; rule++) {
      assertTrue(yes.isEnabled(), "after a yes the next rule comes at once");
      Ui.press(yes, 'y');
    }
    waitFor("7 accepted rules", model::inline);
    waitFor("may well be chance", () -> Ui.textOf(questions));
    Ui.press(yes, 'n');
    waitFor("Check or fill in a draft", () -> Ui.textOf(questions));
    model.save();
  }

  /** Copies a draft into the project and opens it. */
  private Composite show(Path draft) throws CoreException, IOException {
    Editors.open(
        write(draft.getFileName().toString(), Files.readString(draft)).getLocation().toPath());
    return Ui.view(PlanView.ID);
  }
}
