package dev.acq.ui.builder;

import static java.util.Objects.requireNonNull;

import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.core.source.Severity;
import dev.acq.ui.files.Editors;
import dev.acq.ui.files.WorkspaceFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ui.ide.IDE;

/** Keeps a project's markers equal to its models' problems. */
public final class Markers {
  /** The type of all of Acq's markers. */
  public static final String PROBLEM = "dev.acq.ui.problem";

  /** The subtype for a problem in the very model that has it, which its editor finds by itself. */
  private static final String OWN_PROBLEM = "dev.acq.ui.ownProblem";

  private static final String MODEL = "model";
  private static final String CODE = "code";
  private static final String COLUMN = "column";
  private static final String DATA = "data";

  /** A marker's attribute holds at most 65,535 bytes. */
  private static final int LONGEST = 20_000;

  /** A diagnostic, and the model whose analysis found it. */
  public record Problem(Path model, Diagnostic diagnostic) {}

  private record Marker(IResource resource, String type, Map<String, Object> attributes) {}

  private Markers() {}

  static void clear(IProject project) throws CoreException {
    project.deleteMarkers(PROBLEM, true, IResource.DEPTH_INFINITE);
  }

  /** Leaves alone the markers that are still right. What several models find is marked once. */
  static void update(IProject project, Map<IFile, List<Diagnostic>> problems) throws CoreException {
    Map<Diagnostic, Marker> distinct = new LinkedHashMap<>();
    problems.forEach(
        (model, diagnostics) ->
            diagnostics.forEach(
                diagnostic ->
                    distinct.merge(
                        diagnostic,
                        describe(model, diagnostic),
                        (first, next) -> next.type().equals(OWN_PROBLEM) ? next : first)));
    Set<Marker> missing = new LinkedHashSet<>(distinct.values());
    for (IMarker marker : project.findMarkers(PROBLEM, true, IResource.DEPTH_INFINITE)) {
      if (!missing.remove(
          new Marker(marker.getResource(), marker.getType(), marker.getAttributes()))) {
        marker.delete();
      }
    }
    for (Marker marker : missing) {
      marker.resource().createMarker(marker.type(), marker.attributes());
    }
  }

  /** A problem in a file outside the project is marked on the model, with its place in words. */
  private static Marker describe(IFile model, Diagnostic diagnostic) {
    Location place = diagnostic.location();
    Path modelPath = WorkspaceFiles.pathOf(model).orElseThrow();
    boolean own = place.file().equals(modelPath);
    Optional<IFile> file =
        own
            ? Optional.of(model)
            : WorkspaceFiles.find(place.file())
                .filter(found -> found.exists() && found.getProject().equals(model.getProject()));
    String prefix =
        file.isPresent() ? "" : place.format(requireNonNull(modelPath.getParent())) + ": ";
    Map<String, Object> attributes = new HashMap<>();
    attributes.put(IMarker.MESSAGE, cut(prefix + diagnostic.message()));
    attributes.put(IMarker.SEVERITY, severity(diagnostic.severity()));
    attributes.put(IMarker.LINE_NUMBER, file.isPresent() ? place.line() : 1);
    if (file.isPresent()) {
      attributes.put(IMarker.CHAR_START, place.offset());
      attributes.put(IMarker.CHAR_END, place.end());
      attributes.put(IDE.EDITOR_ID_ATTR, Editors.GENERIC_EDITOR);
      attributes.put(MODEL, model.getProjectRelativePath().toPortableString());
      attributes.put(COLUMN, place.column());
      attributes.put(CODE, diagnostic.code());
      for (int index = 0; index < diagnostic.data().size(); index++) {
        attributes.put(DATA + index, cut(diagnostic.data().get(index)));
      }
    }
    return new Marker(file.orElse(model), own ? OWN_PROBLEM : PROBLEM, attributes);
  }

  /** The problem behind a marker; empty if the marker is gone or is not at the problem's place. */
  public static Optional<Problem> read(IMarker marker) {
    String model = marker.getAttribute(MODEL, "");
    if (model.isEmpty()) {
      return Optional.empty();
    }
    int start = marker.getAttribute(IMarker.CHAR_START, 0);
    int length = marker.getAttribute(IMarker.CHAR_END, start) - start;
    int level = marker.getAttribute(IMarker.SEVERITY, IMarker.SEVERITY_ERROR);
    Severity severity =
        Stream.of(Severity.values())
            .filter(each -> severity(each) == level)
            .findFirst()
            .orElseThrow();
    List<String> data =
        Stream.iterate(0, index -> index + 1)
            .map(index -> marker.getAttribute(DATA + index, null))
            .takeWhile(Objects::nonNull)
            .toList();
    return WorkspaceFiles.pathOf(marker.getResource())
        .map(
            file ->
                new Location(
                    file,
                    marker.getAttribute(IMarker.LINE_NUMBER, 1),
                    marker.getAttribute(COLUMN, 1),
                    start,
                    length))
        .map(
            place ->
                new Diagnostic(
                    severity,
                    place,
                    marker.getAttribute(IMarker.MESSAGE, ""),
                    marker.getAttribute(CODE, ""),
                    data))
        .flatMap(
            diagnostic ->
                WorkspaceFiles.pathOf(marker.getResource().getProject().getFile(model))
                    .map(path -> new Problem(path, diagnostic)));
  }

  private static int severity(Severity severity) {
    return switch (severity) {
      case ERROR -> IMarker.SEVERITY_ERROR;
      case WARNING -> IMarker.SEVERITY_WARNING;
      case NOTE -> IMarker.SEVERITY_INFO;
    };
  }

  private static String cut(String text) {
    return text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text;
  }
}
