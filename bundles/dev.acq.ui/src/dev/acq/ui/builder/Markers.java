package dev.acq.ui.builder;

import static java.util.Objects.requireNonNull;

import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.core.source.Severity;
import dev.acq.ide.text.Sentences;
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

  /**
   * The subtype for a marker on the very model that has the problem, which its editor finds by
   * itself.
   */
  private static final String OWN_PROBLEM = "dev.acq.ui.ownProblem";

  private static final String MODEL = "model";
  private static final String CODE = "code";
  private static final String FILE = "file";
  private static final String LINE = "line";
  private static final String COLUMN = "column";
  private static final String OFFSET = "offset";
  private static final String LENGTH = "length";
  private static final String DATA = "data";

  /** A marker's attribute holds at most 65,535 bytes. */
  private static final int LONGEST = 20_000;

  /** A diagnostic, and the model whose analysis found it. */
  public record Problem(Path model, Diagnostic diagnostic) {}

  /** A diagnostic, and the place where its model names the file that has it. */
  record Found(Diagnostic diagnostic, Location mention) {}

  private record Marker(IResource resource, String type, Map<String, Object> attributes) {}

  private Markers() {}

  static void clear(IProject project) throws CoreException {
    project.deleteMarkers(PROBLEM, true, IResource.DEPTH_INFINITE);
  }

  /** Leaves alone the markers that are still right. What several models find is marked once. */
  static void update(IProject project, Map<IFile, List<Found>> problems) throws CoreException {
    Map<Diagnostic, Marker> distinct = new LinkedHashMap<>();
    problems.forEach(
        (model, found) ->
            found.forEach(
                problem ->
                    distinct.merge(
                        problem.diagnostic(),
                        describe(model, problem),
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

  /** A problem in a file outside the project is marked where the model names that file. */
  private static Marker describe(IFile model, Found found) {
    Diagnostic diagnostic = found.diagnostic();
    Location place = diagnostic.location();
    Path modelPath = found.mention().file();
    Optional<IFile> file =
        place.file().equals(modelPath)
            ? Optional.of(model)
            : WorkspaceFiles.findAll(place.file())
                .filter(each -> each.exists() && each.getProject().equals(model.getProject()))
                .findFirst();
    String prefix =
        file.isPresent() ? "" : place.format(requireNonNull(modelPath.getParent())) + ": ";
    Location shown = file.isPresent() ? place : found.mention();

    Map<String, Object> attributes = new HashMap<>();
    attributes.put(IMarker.MESSAGE, cut(prefix + Sentences.plain(diagnostic.message())));
    attributes.put(IMarker.SEVERITY, severity(diagnostic.severity()));
    attributes.put(IMarker.LINE_NUMBER, shown.line());
    attributes.put(IMarker.CHAR_START, shown.offset());
    attributes.put(IMarker.CHAR_END, shown.end());
    attributes.put(IDE.EDITOR_ID_ATTR, Editors.editorFor(shown.file()));
    attributes.put(MODEL, model.getProjectRelativePath().toPortableString());
    attributes.put(FILE, place.file().toString());
    attributes.put(LINE, place.line());
    attributes.put(COLUMN, place.column());
    attributes.put(OFFSET, place.offset());
    attributes.put(LENGTH, place.length());
    attributes.put(CODE, diagnostic.code());
    for (int index = 0; index < diagnostic.data().size(); index++) {
      attributes.put(DATA + index, cut(diagnostic.data().get(index)));
    }
    IFile marked = file.orElse(model);
    return new Marker(marked, marked.equals(model) ? OWN_PROBLEM : PROBLEM, attributes);
  }

  /** The problem behind a marker; empty if the marker is gone. */
  public static Optional<Problem> read(IMarker marker) {
    String file = marker.getAttribute(FILE, "");
    if (file.isEmpty()) {
      return Optional.empty();
    }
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
    var place =
        new Location(
            Path.of(file),
            marker.getAttribute(LINE, 1),
            marker.getAttribute(COLUMN, 1),
            marker.getAttribute(OFFSET, 0),
            marker.getAttribute(LENGTH, 0));
    var diagnostic =
        new Diagnostic(
            severity,
            place,
            marker.getAttribute(IMarker.MESSAGE, ""),
            marker.getAttribute(CODE, ""),
            data);
    return WorkspaceFiles.pathOf(
            marker.getResource().getProject().getFile(marker.getAttribute(MODEL, "")))
        .map(model -> new Problem(model, diagnostic));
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
