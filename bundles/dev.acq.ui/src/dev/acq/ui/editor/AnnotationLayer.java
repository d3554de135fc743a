package dev.acq.ui.editor;

import java.util.Map;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.eclipse.swt.SWT;
import org.jspecify.annotations.Nullable;

/** One feature's annotations in an editor, which it replaces as a whole. */
public final class AnnotationLayer {
  private final AcqEditor editor;
  private Annotation[] shown = {};
  private @Nullable IAnnotationModelExtension holder;

  public AnnotationLayer(AcqEditor editor) {
    this.editor = editor;
    editor.widget().addListener(SWT.Dispose, event -> clear());
  }

  public void show(Map<? extends Annotation, Position> annotations) {
    if (editor.viewer().getAnnotationModel() instanceof IAnnotationModelExtension model) {
      if (!model.equals(holder)) {
        clear();
      }
      if (shown.length > 0 || !annotations.isEmpty()) {
        model.replaceAnnotations(shown, annotations);
      }
      holder = model;
      shown = annotations.keySet().toArray(Annotation[]::new);
    }
  }

  private void clear() {
    if (holder != null) {
      holder.replaceAnnotations(shown, Map.of());
    }
    shown = new Annotation[0];
  }
}
