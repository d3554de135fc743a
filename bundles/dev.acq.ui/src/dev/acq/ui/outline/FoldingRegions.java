package dev.acq.ui.outline;

import dev.acq.core.source.Lines;
import dev.acq.ide.Document;
import dev.acq.ide.folding.Fold;
import dev.acq.ide.folding.Folding;
import dev.acq.ui.Latest;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.editor.EditorFeature;
import dev.acq.ui.model.LiveModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotationModel;
import org.jspecify.annotations.Nullable;

/** Keeps the folds up to date. One that is still there is left alone, so it stays collapsed. */
public final class FoldingRegions extends EditorFeature {
  private static final int TYPING_PAUSE_MILLIS = 300;

  /** The ruler slows every keystroke with more than this, so only the longest folds are kept. */
  private static final int MOST_FOLDS = 500;

  private int version = -1;

  @Override
  protected void start(AcqEditor editor) {
    LiveModel model = editor.model();
    Latest latest = Latest.quiet(editor.widget(), "Folding the model");
    editor.track(
        () -> {
          int wanted = model.version();
          if (version != wanted) {
            latest.request(
                version < 0 ? 0 : TYPING_PAUSE_MILLIS,
                cancellation -> regions(model.document()),
                regions -> {
                  if (wanted == model.version()) {
                    show(editor.viewer().getProjectionAnnotationModel(), regions);
                  }
                });
            version = wanted;
          }
        });
  }

  /** Whole lines, as the projection wants them. */
  private static Set<Position> regions(Document document) {
    Lines lines = document.lines();
    return Folding.of(document).stream()
        .map(Fold::span)
        .sorted(
            Comparator.comparingInt(span -> lines.lineOf(span.offset()) - lines.lineOf(span.end())))
        .limit(MOST_FOLDS)
        .map(
            span -> {
              int start = lines.start(lines.lineOf(span.offset()));
              int last = lines.lineOf(span.end());
              return new Position(
                  start,
                  (last < lines.count() ? lines.start(last + 1) : document.text().length())
                      - start);
            })
        .collect(Collectors.toCollection(HashSet::new));
  }

  private static void show(@Nullable ProjectionAnnotationModel folds, Set<Position> regions) {
    if (folds == null) {
      return;
    }
    List<Annotation> gone = new ArrayList<>();
    folds
        .getAnnotationIterator()
        .forEachRemaining(
            fold -> {
              if (!regions.remove(folds.getPosition(fold))) {
                gone.add(fold);
              }
            });
    Map<Annotation, Position> added = new HashMap<>();
    regions.forEach(region -> added.put(new ProjectionAnnotation(), region));
    if (!gone.isEmpty() || !added.isEmpty()) {
      folds.modifyAnnotations(gone.toArray(Annotation[]::new), added, null);
    }
  }
}
