package dev.acq.ui.fixes;

import dev.acq.core.source.UnreadableException;
import dev.acq.ide.Document;
import dev.acq.ide.fixes.Fix;
import dev.acq.ide.fixes.Fixes;
import dev.acq.ide.text.Sentences;
import dev.acq.ui.Icon;
import dev.acq.ui.builder.Markers;
import dev.acq.ui.files.WorkspaceFiles;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolution2;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.jspecify.annotations.Nullable;

/** The fixes of a marker, for the Problems view and for the editor of a table. */
public final class MarkerFixes implements IMarkerResolutionGenerator2 {
  @Override
  public boolean hasResolutions(IMarker marker) {
    return Markers.read(marker)
        .filter(problem -> !problem.diagnostic().code().isEmpty())
        .isPresent();
  }

  @Override
  public IMarkerResolution[] getResolutions(IMarker marker) {
    return Markers.read(marker).stream()
        .flatMap(MarkerFixes::resolutions)
        .toArray(IMarkerResolution[]::new);
  }

  /** A marker's offsets are those of the saved text; its fixes find their way from there. */
  private static Stream<Resolution> resolutions(Markers.Problem problem) {
    Path model = problem.model();
    try {
      var saved = new Document(model, WorkspaceFiles.savedModel(model), WorkspaceFiles.SAVED);
      return Fixes.of(saved, problem.diagnostic()).stream().map(fix -> new Resolution(model, fix));
    } catch (UnreadableException e) {
      return Stream.empty();
    }
  }

  private record Resolution(Path model, Fix fix) implements IMarkerResolution2 {
    @Override
    public String getLabel() {
      return Sentences.plain(fix.label());
    }

    @Override
    public @Nullable String getDescription() {
      return null;
    }

    @Override
    public Image getImage() {
      return Icon.FIX.image();
    }

    @Override
    public void run(IMarker marker) {
      FixRunner.run(model, fix);
    }
  }
}
