package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Cancellation;
import dev.acq.ide.findings.Counts;
import dev.acq.ide.findings.Results;
import dev.acq.ui.files.WorkspaceFiles;
import dev.acq.ui.model.Learning;
import dev.acq.ui.preferences.Preference;
import dev.acq.ui.product.Startup;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens a project as the first release stored it. Its files must never be edited. */
class FirstReleaseTest extends InWorkbench {
  private static final String FOLDER = "/first-release/";

  private static URL stored(String name) {
    return Platform.getBundle("dev.acq.ui.tests").getEntry(FOLDER + name);
  }

  @Test
  void itsProjectBuildsAndItsModelsLearnWhatTheyDid(@TempDir Path folder) throws Exception {
    for (URL entry :
        Collections.list(Platform.getBundle("dev.acq.ui.tests").findEntries(FOLDER, "*.*", true))) {
      Path copy =
          folder.resolve(
              entry.getPath().substring(FOLDER.length()).replace("project.xml", ".project"));
      Files.createDirectories(copy.getParent());
      try (InputStream in = entry.openStream()) {
        Files.copy(in, copy);
      }
    }
    Startup.open(folder);
    OpenModel.active();
    IProject stored = workspace.getRoot().getProject("stored");
    waitFor(() -> !markers(stored.getFile("first-steps.acq"), IMarker.SEVERITY_INFO).isEmpty());
    Ui.built();
    assertEquals(List.of(), errors(stored));

    // Each line has a model, its state, and its fixed, excluded and open candidates.
    List<String> then = Files.readAllLines(folder.resolve("learned.txt"));
    List<String> now = new ArrayList<>();
    for (String line : then) {
      String name = line.split(" ")[0];
      Path model = folder.toRealPath().resolve(name);
      Results results =
          Learning.ANALYSES
              .of(model, Files.readString(model), WorkspaceFiles.SAVED, Cancellation.NEVER)
              .fresh()
              .orElseThrow();
      Counts counts = results.counts();
      now.add(
          "%s %s %s %s %s"
              .formatted(
                  name,
                  results.analysis().learned().state().word(),
                  counts.fixed(),
                  counts.excluded(),
                  counts.open()));
    }
    assertEquals(then, now);
  }

  @Test
  void itsPreferencesHold() throws Exception {
    var settings = new Properties();
    try (InputStream in = stored("dev.acq.ui.prefs").openStream()) {
      settings.load(in);
    }
    IEclipsePreferences node = InstanceScope.INSTANCE.getNode("dev.acq.ui");
    try {
      settings.forEach((key, value) -> node.put((String) key, (String) value));
      assertFalse(Preference.ANNOTATIONS.isOn());
      assertFalse(Preference.OFFER_BUILDER.isOn());
      assertTrue(Preference.PARTIAL_QUESTIONS.isOn());
    } finally {
      settings.stringPropertyNames().forEach(node::remove);
    }
  }
}
