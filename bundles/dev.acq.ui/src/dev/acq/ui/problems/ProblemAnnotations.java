package dev.acq.ui.problems;

import static java.util.Objects.requireNonNull;

import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.core.source.Severity;
import dev.acq.ide.text.Span;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.editor.AnnotationLayer;
import dev.acq.ui.model.LiveModel;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.ISourceViewer;

/** Underlines a model's problems as it is typed. */
public final class ProblemAnnotations {
  private static final String TYPE = "org.eclipse.ui.workbench.texteditor.";

  /** The errors of a table or an import that are repeated where the model names it. */
  private static final int MOST_QUOTED = 3;

  private final AcqEditor editor;
  private final AnnotationLayer layer;

  private ProblemAnnotations(AcqEditor editor) {
    this.editor = editor;
    layer = new AnnotationLayer(editor);
  }

  public static void install(AcqEditor editor) {
    editor.track(new ProblemAnnotations(editor)::update);
  }

  /** The problems that an editor shows around an offset, those of other models' markers too. */
  public static Map<Annotation, Position> at(ISourceViewer viewer, int offset, int length) {
    Map<Annotation, Position> found = new LinkedHashMap<>();
    IAnnotationModel model = viewer.getAnnotationModel();
    if (model != null) {
      model
          .getAnnotationIterator()
          .forEachRemaining(
              annotation -> {
                Position place = model.getPosition(annotation);
                if (Stream.of(Severity.values())
                        .anyMatch(severity -> typeOf(severity).equals(annotation.getType()))
                    && place != null
                    && place.offset <= offset + length
                    && offset <= place.offset + place.length) {
                  found.put(annotation, place);
                }
              });
    }
    return found;
  }

  public static String typeOf(Severity severity) {
    return TYPE
        + switch (severity) {
          case ERROR -> "error";
          case WARNING -> "warning";
          case NOTE -> "info";
        };
  }

  /** Between findings the annotations stay, and move with the text. */
  private void update() {
    LiveModel model = editor.model();
    if (!model.isCurrent()) {
      return;
    }
    String text = model.document().text();
    Map<Annotation, Position> annotations = new LinkedHashMap<>();
    Map<Path, Integer> quoted = new HashMap<>();
    for (Diagnostic problem : model.findings().problems()) {
      Location place = problem.location();
      String type = typeOf(problem.severity());
      if (place.file().equals(model.file())) {
        annotations.put(
            new Annotation(type, false, problem.message()), visible(Span.of(place), text));
      } else if (problem.isError() && quoted.merge(place.file(), 1, Integer::sum) <= MOST_QUOTED) {
        String message =
            place.format(requireNonNull(model.file().getParent())) + ": " + problem.message();
        annotations.put(
            new Annotation(type, false, message), visible(mentionOf(place.file(), text), text));
      }
    }
    layer.show(annotations);
  }

  /** The end of the path that names a file, or the start of the text if an import reads it. */
  private static Span mentionOf(Path file, String text) {
    String name = String.valueOf(file.getFileName());
    int offset = text.indexOf(name + '"');
    return offset < 0 ? new Span(0, 0) : new Span(offset, name.length());
  }

  /** At least one character, so that something is underlined. */
  private static Position visible(Span span, String text) {
    int start = Math.max(0, Math.min(span.offset(), text.length() - 1));
    return new Position(start, Math.min(Math.max(1, span.length()), text.length() - start));
  }
}
