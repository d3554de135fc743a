package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.await;
import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.ui.Latest;
import dev.acq.ui.UiThread;
import dev.acq.ui.builder.AcqNature;
import dev.acq.ui.files.Editors;
import dev.acq.ui.learned.LearnedModelView;
import dev.acq.ui.model.LiveModel;
import dev.acq.ui.preferences.Preference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.preference.PreferenceDialog;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InlineTest extends InWorkbench {
  @AfterEach
  void showAnnotations() {
    Preference.ANNOTATIONS.set(true);
  }

  @Test
  void annotatesEntriesExamplesAndExpectations() throws Exception {
    OpenModel model =
        open(TALKS + "unlabelled { keynote = 2, demo = 3, panel = 4 }\nexpect converged\n");
    model.openCandidates();
    Map<String, String> wanted =
        Map.of(
            "1: ",
            "1 positive",
            "4: ",
            "keynote, demo",
            "7: ",
            "excludes",
            "9: ",
            "positive",
            "10: ",
            "fail");
    List<String> shown = model.inline();
    wanted.forEach(
        (line, words) ->
            assertTrue(
                shown.stream().anyMatch(label -> label.startsWith(line) && label.contains(words)),
                line + words + " in " + shown));
    waitFor(
        () ->
            model.editor().widget().getLineVerticalIndent(3)
                == 4 * model.editor().widget().getLineHeight());
  }

  @Test
  void keepsAnnotationsInPlaceAndSaysThatTheyAreOutOfDateWhileTheTextIsBroken() throws Exception {
    OpenModel model = open(TALKS);
    StyledText text = model.editor().widget();
    model.openCandidates();
    waitFor(() -> text.getLineVerticalIndent(3) > 0);
    int top = text.getLinePixel(6);
    List<Integer> painted = new ArrayList<>();
    text.addPaintListener(event -> painted.add(text.getLinePixel(6)));

    model.append("positive {");
    waitFor("out of date", model::inline);
    model.learned();
    model.append(" demo = 1, panel = 1 }");
    model.openCandidates();
    assertEquals(Set.of(top), Set.copyOf(painted));
  }

  @Test
  void switchesAnnotationsOffAndOn() throws Exception {
    OpenModel model = open(TALKS);
    model.openCandidates();
    model.run("dev.acq.ui.toggleAnnotations");
    await(model::inline, List::isEmpty);

    PreferenceDialog dialog =
        PreferencesUtil.createPreferenceDialogOn(
            Ui.window(), "dev.acq.ui.preferences", new String[] {"dev.acq.ui.preferences"}, null);
    dialog.setBlockOnOpen(false);
    dialog.open();
    Ui.click(Ui.button(dialog.getShell(), "Show the learned model"));
    Ui.click(Ui.button(dialog.getShell(), "Apply and Close"));
    waitFor("fixed", model::inline);
  }

  @Test
  void annotatesTheExamplesInSightOfALongFile() throws Exception {
    OpenModel model = open(TALKS + "positive { keynote = 1, demo = 2 }\n".repeat(1_000));
    model.openCandidates();
    assertTrue(model.inline().size() < 300);
    StyledText text = model.editor().widget();
    waitFor(() -> text.getLineVerticalIndent(0) > 0 && text.getLinePixel(0) == 0);
    model.caretAt(model.text().length());
    waitFor("1008: ", model::inline);
    waitFor(() -> text.getStyleRangeAtOffset(model.text().lastIndexOf("positive")) != null);
  }

  @Test
  void hoverGivesStatusesAndLeadsToTheTableRowBehindOne() throws Exception {
    write("good.csv", "a,b\n1,1\n1,2\n");
    OpenModel model =
        open("var a, b : 1..3\nlibrary { relations <=, >= }\npositive from \"good.csv\"\n");
    model.caretAt("a, b");
    StyledText hover = model.hover();
    assertTrue(
        hover.getText().contains("a >= b") && hover.getText().contains("xcluded"), hover.getText());
    Ui.clickLink(hover, "good.csv:3");
    waitFor("good.csv", () -> UiThread.page().getActiveEditor().getTitle());
    assertEquals(2, ((ITextSelection) UiThread.page().getSelection()).getStartLine());
  }

  @Test
  void predictsBesideACaseFillsItInAndListsTheConjectures() throws Exception {
    write("pets.csv", "legs,sound\n" + "4,bark\n2,tweet\n".repeat(12));
    OpenModel model =
        open(
            "variables from \"pets.csv\"\n"
                + "positive from \"pets.csv\"\n"
                + "conjectures {}\n"
                + "predict stray { legs = 4 }\n");
    waitFor("sound = bark", model::inline);
    Composite view = Ui.view(LearnedModelView.ID);
    Ui.settle();
    Ui.click(Ui.button(view, "Conjectures"));
    Table conjectures = Ui.all(Table.class, view).get(1);
    waitFor("100.0%", () -> Ui.rows(conjectures));
    assertTrue(conjectures.isVisible());

    model.caretAt("stray");
    StyledText hover = model.hover();
    assertTrue(hover.getText().contains("12"), hover.getText());
    model.closePopup();
    model.quickFix("Fill in");
    assertTrue(model.text().contains("{ legs = 4, sound = bark }"), model.text());
  }

  @Test
  void repeatsTheErrorOfATableWhereTheModelNamesIt() throws Exception {
    write("good.csv", "a,b\n1,7\n");
    OpenModel model =
        open("var a, b : 1..3\nlibrary { relations <= }\npositive from \"good.csv\"\n");
    await(() -> model.marked("error"), found -> found.contains("\"good.csv\""));
    model.caretAt("good");
    waitFor("good.csv:2:3", model.hover()::getText);
  }

  @Test
  void followsUnsavedEditsToAnImport() throws Exception {
    OpenModel imported = OpenModel.of(write("talks.acq", TALKS));
    OpenModel model = open("import \"talks.acq\"\nexpect excluded demo <= panel\n");
    await(() -> model.marked("error"), found -> found.size() == 1);
    imported.append("positive { demo = 3, panel = 2 }\n");
    await(() -> model.marked("error"), List::isEmpty);
  }

  @Test
  void showsOnlyTheResultOfTheLastEdit() throws Exception {
    OpenModel model = open(TALKS);
    LiveModel live = model.editor().model();
    List<String> analysed = new ArrayList<>();
    live.addListener(() -> analysed.add(live.findings().document().text()));
    model.append("positive { demo = 3, panel = 2 }\n");
    live.learnNow();
    model.replace("demo = 3, panel = 2", "demo = 2, panel = 3");
    assertEquals(5, model.openCandidates());
    analysed.removeIf(TALKS::equals);
    assertEquals(Set.of(model.text()), Set.copyOf(analysed));
  }

  @Test
  void followsItsFileWhenItIsRenamed() throws Exception {
    OpenModel model = open(TALKS);
    model.openCandidates();
    project.getFile("model.acq").move(project.getFullPath().append("moved.acq"), true, null);
    waitFor("moved.acq", () -> model.editor().model().file());
    assertEquals(5, model.openCandidates());
    model.replace("demo = 2", "dmeo = 2");
    await(() -> model.marked("error"), List.of("dmeo")::equals);
  }

  @Test
  void worksOutsideTheWorkspace(@TempDir Path folder) throws Exception {
    Editors.open(Files.writeString(folder.resolve("outside.acq"), TALKS));
    OpenModel model = OpenModel.active();
    assertEquals(5, model.openCandidates());
    model.caretAt("relations");
    model.quickFix("Add the most useful");
    assertTrue(model.text().contains("unlabelled"));
  }

  @Test
  void worksWithoutTheNatureAndOffersTheBuilder() throws Exception {
    AcqNature.set(project, false, null);
    OpenModel model = open(TALKS);
    assertEquals(5, model.openCandidates());
    waitFor("Enable the Acq builder", model::inline);
    StyledText text = model.editor().widget();
    waitFor(
        () -> {
          Ui.click(text, new Point(text.getLeftMargin() + 8, 6));
          return AcqNature.isOn(project);
        });
    waitFor(() -> !markers(project, IMarker.SEVERITY_INFO).isEmpty());
    waitFor(() -> !model.inline().toString().contains("Enable"));
  }

  @Test
  void learnsAgainOnSaveAfterTheUserCancels() throws Exception {
    OpenModel model = open(TALKS);
    model.openCandidates();
    Job.getJobManager().suspend();
    try {
      model.append("positive { demo = 3, panel = 2 }\n");
      Job learning =
          await(
                  () ->
                      Stream.of(Job.getJobManager().find(Latest.FAMILY))
                          .filter(job -> job.getName().equals("Learning model.acq"))
                          .findFirst(),
                  Optional::isPresent)
              .get();
      assertFalse(learning.isSystem());
      learning.cancel();
    } finally {
      Job.getJobManager().resume();
    }
    waitFor("out of date", model::inline);
    model.save();
    assertTrue(model.openCandidates() < 5);
  }
}
