package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.await;
import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.acq.core.Cancellation;
import dev.acq.ide.findings.Findings;
import dev.acq.language.Limits;
import dev.acq.ui.UiThread;
import dev.acq.ui.builder.AcqNature;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.files.WorkspaceFiles;
import dev.acq.ui.model.Learning;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;

class BuilderTest extends InWorkbench {
  private static final String FROM_TABLE =
      """
      import "common.acq"
      library { relations < }
      examples from "log.csv" labelled by ok
      """;

  @Test
  void marksOpenScopesAsInformation() throws Exception {
    write("model.acq", TALKS);
    IMarker open =
        await(() -> markers(project, IMarker.SEVERITY_INFO), found -> !found.isEmpty()).get(0);
    assertEquals(4, open.getAttribute(IMarker.LINE_NUMBER, 0));
    assertEquals(List.of(), errors(project));
  }

  @Test
  void rebuildsWhenAnImportOrATableChangesAndMarksConflictsOnRows() throws Exception {
    write("model.acq", FROM_TABLE);
    waitFor("model.acq:1", () -> errors(project));
    write("common.acq", "var a, b : 1..3\n");
    waitFor("model.acq:3", () -> errors(project));
    write("log.csv", "a,b,ok\n1,2,yes\n2,1,no\n");
    await(() -> errors(project), List::isEmpty);

    write("log.csv", "a,b,ok\n1,2,yes\n2,1,no\n1,3,no\n");
    waitFor("log.csv:4", () -> errors(project));
    project.getFile("model.acq").delete(true, null);
    await(() -> errors(project.getFile("log.csv")), List::isEmpty);
  }

  @Test
  void marksAFaultInAnImportOnce() throws Exception {
    write("common.acq", "var a, b : Missing\n");
    write("one.acq", "import \"common.acq\"\nlibrary { relations < }\n");
    write("two.acq", "import \"common.acq\"\nlibrary { relations > }\n");
    waitFor("common.acq:1", () -> errors(project));
    Ui.built();
    assertEquals(1, errors(project.getFile("common.acq")).size());
  }

  @Test
  void leavesNoMarkerAfterRenamingCleaningOrDisabling() throws Exception {
    IFile broken = write("model.acq", "var x : Missing\n");
    waitFor("model.acq:1", () -> errors(project));
    broken.move(project.getFullPath().append("model.txt"), true, null);
    await(() -> errors(project), List::isEmpty);

    write("other.acq", "var x : Missing\n");
    waitFor("other.acq:1", () -> errors(project));
    workspace.run(
        monitor -> {
          project.build(IncrementalProjectBuilder.CLEAN_BUILD, null);
          assertEquals(List.of(), errors(project));
        },
        null);
    waitFor("other.acq:1", () -> errors(project));
    AcqNature.set(project, false, null);
    assertEquals(List.of(), errors(project));
  }

  @Test
  void redoesOnlyWhatACancelledBuildLeft() throws Exception {
    write("done.acq", TALKS);
    waitFor(() -> !markers(project, IMarker.SEVERITY_INFO).isEmpty());
    Ui.built();
    workspace.run(
        outer -> {
          write("model.acq", "var x : Missing\n");
          IProgressMonitor impatient =
              new NullProgressMonitor() {
                @Override
                public void subTask(String name) {
                  setCanceled(isCanceled() || name.contains("Learning"));
                }
              };
          assertThrows(
              OperationCanceledException.class,
              () -> project.build(IncrementalProjectBuilder.INCREMENTAL_BUILD, impatient));
          assertEquals(List.of(), errors(project));
          assertEquals(List.of("Learning model.acq"), build());
        },
        null);
    waitFor("model.acq:1", () -> errors(project));
  }

  @Test
  void learnsOnlyTheModelsThatChanged() throws Exception {
    write("one.acq", TALKS);
    write("two.acq", TALKS);
    waitFor(() -> !markers(project.getFile("two.acq"), IMarker.SEVERITY_INFO).isEmpty());
    Ui.built();
    workspace.run(
        outer -> {
          write("two.acq", TALKS + "// edited\n");
          assertEquals(List.of("Learning two.acq"), build());
        },
        null);
  }

  /** Builds, and returns what the progress view would say of models. */
  private List<String> build() throws CoreException {
    List<String> tasks = new ArrayList<>();
    project.build(
        IncrementalProjectBuilder.INCREMENTAL_BUILD,
        new NullProgressMonitor() {
          @Override
          public void subTask(String name) {
            tasks.add(name);
          }
        });
    return tasks.stream().filter(name -> name.contains("Learning")).toList();
  }

  @Test
  void sharesAnAnalysisUntilAFileThatItReadChanges() throws Exception {
    write("common.acq", "var a, b : 1..3\n");
    write("log.csv", "a,b,ok\n1,2,yes\n");
    Ui.built();
    Path file = project.getFile("model.acq").getLocation().toPath();
    Supplier<Findings> analyse =
        () -> Learning.ANALYSES.of(file, FROM_TABLE, WorkspaceFiles.SAVED, Cancellation.NEVER);
    Findings first = analyse.get();
    assertSame(first, analyse.get());
    write("log.csv", "a,b,ok\n1,3,yes\n");
    assertNotSame(first, analyse.get());
  }

  @Test
  void warnsOfAnImpossibleCaseAndLeavesTheMiningToTheEditor() throws Exception {
    String text =
        "var a, b : 1..3\ngiven a < b\nconjectures {}\npredict { a = 3 }\npredict { a = 2 }\n"
            + "positive { a = 1, b = 2 }\n";
    write("model.acq", text);
    List<IMarker> warnings =
        await(() -> markers(project, IMarker.SEVERITY_WARNING), found -> !found.isEmpty());
    assertEquals(
        List.of(4),
        warnings.stream().map(each -> each.getAttribute(IMarker.LINE_NUMBER, 0)).toList());
    Ui.built();
    Path file = project.getFile("model.acq").getLocation().toPath();
    Findings built = Learning.ANALYSES.check(file, text, WorkspaceFiles.SAVED, Cancellation.NEVER);
    assertEquals(Optional.empty(), built.fresh());

    OpenModel model = OpenModel.of(project.getFile("model.acq"));
    waitFor("b = 3", model::inline);
    assertEquals(built.problems(), model.editor().model().findings().problems());
  }

  @Test
  void countsOffsetsWithoutAByteOrderMark() throws Exception {
    write("model.acq", "\uFEFFvar x : Missing\n");
    IMarker error =
        await(() -> markers(project, IMarker.SEVERITY_ERROR), found -> !found.isEmpty()).get(0);
    assertEquals("var x : ".length(), error.getAttribute(IMarker.CHAR_START, 0));
  }

  @Test
  void refusesOversizedModelsAndBuildsTheRest() throws Exception {
    IFile huge = write("huge.acq", ("x ".repeat(500) + "\n").repeat(Limits.FILE_MEGABYTES * 1_000));
    write("wide.acq", "var x[1..100000, 1..100000] : 1..2\nlibrary { relations < }\n");
    project
        .getFile("latin.acq")
        .write("// caf\u00e9 noir".getBytes(StandardCharsets.ISO_8859_1), true, false, false, null);
    OpenModel deep =
        open("var x : 1..2\ngiven " + "(\n".repeat(5_000) + "x == 1" + ")".repeat(5_000) + "\n");
    for (String refusal :
        List.of("larger than the limit", "wide.acq:1", "not UTF-8", "model.acq:")) {
      waitFor(refusal, () -> errors(project));
    }
    deep.caretAt("x == 1");
    Ui.settle();
    assertFalse(deep.marked("error").isEmpty());

    IEditorPart plain = IDE.openEditor(UiThread.page(), huge);
    Ui.settle();
    assertEquals(Optional.empty(), AcqEditor.of(plain));
  }
}
