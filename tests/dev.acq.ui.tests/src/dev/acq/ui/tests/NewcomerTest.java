package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.ui.UiThread;
import dev.acq.ui.learned.LearnedModelView;
import dev.acq.ui.product.AcqPerspective;
import dev.acq.ui.product.Startup;
import dev.acq.ui.questions.QuestionsView;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.jobs.Job;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a newcomer does after {@code acq ide}. Its last picture is the README's. */
class NewcomerTest extends InWorkbench {
  @Test
  void opensTheExamplesAddsAnExampleLabelsItAndSeesFewerOpen(@TempDir Path folder)
      throws Exception {
    project.delete(true, null);
    Path examples = folder.resolve("examples");
    start(examples);
    OpenModel model = OpenModel.active();
    assertEquals("first-steps.acq", model.editor().part().getTitle());
    assertEquals(AcqPerspective.ID, UiThread.page().getPerspective().getId());
    IProject imported = workspace.getRoot().getProject("examples");
    IFile file = imported.getFile("first-steps.acq");
    int atFirst = model.openCandidates();

    model.append("positive tuesday { keynote = 2, demo = 4, panel = 3 }\n");
    model.save();
    int edited = model.openCandidates();
    assertTrue(edited < atFirst, edited + " of " + atFirst);
    String scopes = model.inline().toString();
    assertTrue(scopes.matches("(?s).*demo, panel +fixed != +excluded <=, >=.*"), scopes);
    waitFor(() -> !markers(file, IMarker.SEVERITY_INFO).isEmpty());

    model.caretAt("relations");
    model.quickFix("Add the most useful discriminating example");
    assertEquals(1, model.text().split("\nunlabelled", -1).length - 1, model.text());
    assertEquals(edited, model.openCandidates());

    boolean allowed = followsTheRules(model.text().substring(model.text().indexOf("\nunlabelled")));
    model.quickFix(allowed ? "Label it positive" : "Label it negative");
    model.save();
    assertTrue(model.openCandidates() < edited, model.text());
    assertEquals(model.text(), Files.readString(examples.resolve("first-steps.acq")));

    Ui.built();
    Ui.view(QuestionsView.ID);
    Ui.view(LearnedModelView.ID);
    model.caretAt("\nvar");
    Screenshots.take("editor", Ui.window());
    assertEquals(List.of(), errors(imported));
  }

  @Test
  void aLaterStartLeavesTheEditorsAsTheyWere(@TempDir Path folder) throws Exception {
    Path examples = folder.resolve("examples");
    start(examples);
    OpenModel.active();
    OpenModel.of(workspace.getRoot().getProject("examples").getFile("roster.acq"));

    start(examples);
    Startup.open(examples);
    waitFor(
        () ->
            Stream.of(Job.getJobManager().find(null))
                .noneMatch(job -> job.getName().startsWith("Opening")));
    Ui.settle();
    assertEquals("roster.acq", UiThread.page().getActiveEditor().getTitle());
  }

  @Test
  void opensAFileAndKeepsTheProjectDescriptionThatIsThere(@TempDir Path folder) throws Exception {
    String description = "<projectDescription><name>models</name></projectDescription>";
    Files.writeString(folder.resolve(".project"), description);
    Startup.open(Files.writeString(folder.resolve("talks.acq"), TALKS));
    OpenModel model = OpenModel.active();
    assertEquals(TALKS, model.text());
    assertEquals(
        "models-2",
        model.editor().part().getEditorInput().getAdapter(IFile.class).getProject().getName());
    assertEquals(description, Files.readString(folder.resolve(".project")));
  }

  /** The keynote comes before both other talks, and those two never share a slot. */
  static boolean followsTheRules(String example) {
    int[] slots =
        Stream.of("keynote", "demo", "panel")
            .mapToInt(
                talk ->
                    Integer.parseInt(example.replaceFirst("(?s).*?" + talk + " = (\\d).*", "$1")))
            .toArray();
    return slots[0] < slots[1] && slots[0] < slots[2] && slots[1] != slots[2];
  }

  private static void start(Path examples) {
    System.setProperty("acq.examples", examples.toString());
    try {
      new Startup().earlyStartup();
    } finally {
      System.clearProperty("acq.examples");
    }
  }
}
