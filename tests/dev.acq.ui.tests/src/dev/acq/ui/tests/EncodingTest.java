package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.await;
import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.ui.files.Editors;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EncodingTest extends InWorkbench {
  private static final Charset WINDOWS = Charset.forName("windows-1252");
  private static final String MODEL = "// Caf\u00e9 for 3 \u20ac\n" + TALKS;

  @Test
  void showsTheAccentsOfAWindowsModelAndOffersToConvertIt() throws Exception {
    IFile file = project.getFile("model.acq");
    file.write(MODEL.getBytes(WINDOWS), true, false, false, null);
    OpenModel model = OpenModel.of(file);
    assertEquals(MODEL, model.text());
    waitFor("not UTF-8", () -> errors(project));
    waitFor("Convert from windows-1252 to UTF-8", model::inline);

    model.caretAt("var");
    Table fixes = model.proposals(ISourceViewer.QUICK_ASSIST);
    fixes.setSelection(fixes.getItemCount() - 1);
    fixes.notifyListeners(SWT.DefaultSelection, new Event());
    await(() -> errors(project), List::isEmpty);
    assertArrayEquals(MODEL.getBytes(StandardCharsets.UTF_8), file.readAllBytes());
    await(model::inline, shown -> !shown.toString().contains("Convert"));
  }

  @Test
  void savingKeepsTheAccentsOfModelsAndTables(@TempDir Path outside) throws Exception {
    for (Path folder : List.of(project.getLocation().toPath(), outside)) {
      for (String name : List.of("model.acq", "log.csv")) {
        Path file = Files.writeString(folder.resolve(name), MODEL, WINDOWS);
        project.refreshLocal(IResource.DEPTH_ONE, null);
        assertEquals(MODEL + "\n", savedWithANewLine(file), file.toString());
      }
    }
  }

  @Test
  void keepsAByteOrderMarkOutOfTheTextAndInTheFile() throws Exception {
    IFile file = write("model.acq", "\uFEFF" + MODEL);
    assertEquals(MODEL, OpenModel.of(file).text());
    assertEquals("\uFEFF" + MODEL + "\n", savedWithANewLine(file.getLocation().toPath()));
  }

  private static String savedWithANewLine(Path file) throws Exception {
    ITextEditor editor = Editors.open(file).orElseThrow();
    Editors.documentOf(editor).replace(Editors.documentOf(editor).getLength(), 0, "\n");
    editor.doSave(new NullProgressMonitor());
    return Files.readString(file);
  }
}
