package dev.acq.ui.problems;

import static java.util.Objects.requireNonNull;

import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.core.source.Severity;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.text.Sentences;
import dev.acq.ide.text.Span;
import dev.acq.ide.text.StyledLine;
import dev.acq.ide.text.Tone;
import dev.acq.ui.Latest;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.editor.AnnotationLayer;
import dev.acq.ui.model.LiveModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
  private final Latest placing;

  private ProblemAnnotations(AcqEditor editor) {
    this.editor = editor;
    layer = new AnnotationLayer(editor);
    placing = Latest.quiet(editor.widget(), "Placing problems");
  }

  /** A problem of this text, or one that it has through the file that it names here. */
  public static final class Problem extends Annotation {
    private final Diagnostic diagnostic;
    private final String place;

    private Problem(Diagnostic diagnostic, String place) {
      super(
          typeOf(diagnostic.severity()),
          false,
          (place.isEmpty() ? "" : place + ": ") + Sentences.plain(diagnostic.message()));
      this.diagnostic = diagnostic;
      this.place = place;
    }

    /** The message, after a link to its place if that is in another file. */
    public List<StyledLine.Run> runs() {
      List<StyledLine.Run> runs = new ArrayList<>();
      if (!place.isEmpty()) {
        runs.add(
            new StyledLine.Run(
                place, StyledLine.Style.PLAIN, Tone.PLAIN, Optional.of(diagnostic.location())));
        runs.add(StyledLine.Run.of(": ", StyledLine.Style.PLAIN));
      }
      runs.addAll(Sentences.ofMessage(diagnostic.message()).runs());
      return runs;
    }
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
    placing.cancel();
    if (model.isCurrent()) {
      Findings findings = model.findings();
      int version = model.version();
      placing.request(
          0,
          cancellation -> annotations(findings),
          annotations -> {
            if (version == model.version()) {
              layer.show(annotations);
            }
          });
    }
  }

  private static Map<Annotation, Position> annotations(Findings findings) {
    Path file = findings.document().file();
    String text = findings.document().text();
    Map<Annotation, Position> annotations = new LinkedHashMap<>();
    Map<Path, Integer> quoted = new HashMap<>();
    for (Diagnostic problem : findings.problems()) {
      Location place = problem.location();
      if (place.file().equals(file)) {
        annotations.put(new Problem(problem, ""), visible(Span.of(place), text));
      } else if (problem.isError() && quoted.merge(place.file(), 1, Integer::sum) <= MOST_QUOTED) {
        annotations.put(
            new Problem(problem, place.format(requireNonNull(file.getParent()))),
            visible(findings.mentionOf(place.file()).orElse(new Span(0, 0)), text));
      }
    }
    return annotations;
  }

  /** At least one character, so that something is underlined. */
  private static Position visible(Span span, String text) {
    int start = Math.max(0, Math.min(span.offset(), text.length() - 1));
    return new Position(start, Math.min(Math.max(1, span.length()), text.length() - start));
  }
}
