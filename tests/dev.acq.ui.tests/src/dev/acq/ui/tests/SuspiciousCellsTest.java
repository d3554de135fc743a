package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.await;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.ui.files.Editors;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;

class SuspiciousCellsTest extends InWorkbench {
  private static final List<String> FARES =
      List.of("bus,2.40", "tram,2.90", "ferry,6.00", "train,11.50");
  private static final String CLEAN =
      IntStream.range(0, 80)
          .mapToObj(row -> FARES.get(row % 4) + "," + row * 37 % 101 + "\n")
          .collect(Collectors.joining("", "line,fare,riders\n", ""));

  @Test
  void marksAWrongCellInItsTableAndMendsIt() throws Exception {
    IFile table = write("rides.csv", CLEAN.replace("bus,2.40,47\n", "bus,24.00,47\n"));
    write(
        "model.acq",
        "variables from \"rides.csv\"\npositive from \"rides.csv\"\nconjectures { }\n");

    List<IMarker> found =
        await(() -> markers(table, IMarker.SEVERITY_WARNING), all -> !all.isEmpty());
    assertEquals(1, found.size());
    IMarker marker = found.get(0);
    assertEquals(6, marker.getAttribute(IMarker.LINE_NUMBER, 0));
    String message = marker.getAttribute(IMarker.MESSAGE, "");
    assertTrue(message.startsWith("fare is 24.00, expected 2.40. line determines fare"), message);

    IMarkerResolution[] fixes = IDE.getMarkerHelpRegistry().getResolutions(marker);
    assertEquals("Change 24.00 to 2.40 in rides.csv, line 6", fixes[0].getLabel());
    fixes[0].run(marker);
    ITextEditor rows = Editors.open(table.getLocation().toPath()).orElseThrow();
    await(() -> Editors.documentOf(rows).get(), CLEAN::equals);

    rows.doSave(new NullProgressMonitor());
    await(() -> markers(table, IMarker.SEVERITY_WARNING), List::isEmpty);
  }
}
