package dev.acq.ui.problems;

import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.core.source.Severity;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.editor.AnnotationLayer;
import dev.acq.ui.model.LiveModel;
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
    int length = editor.buffer().getLength();
    Map<Annotation, Position> annotations = new LinkedHashMap<>();
    for (Diagnostic problem : model.findings().problems()) {
      Location place = problem.location();
      if (place.file().equals(model.file())) {
        int start = Math.max(0, Math.min(place.offset(), length - 1));
        annotations.put(
            new Annotation(typeOf(problem.severity()), false, problem.message()),
            new Position(start, Math.min(Math.max(1, place.length()), length - start)));
      }
    }
    layer.show(annotations);
  }
}
