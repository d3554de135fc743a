package dev.acq.ui.navigation;

import dev.acq.ide.Document;
import dev.acq.ide.navigation.Occurrence;
import dev.acq.ide.navigation.Occurrences;
import dev.acq.ui.Latest;
import dev.acq.ui.UiThread;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.editor.AnnotationLayer;
import dev.acq.ui.editor.EditorFeature;
import dev.acq.ui.model.LiveModel;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.core.commands.State;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.RegistryToggleState;

/** Shades the occurrences of the name at the caret, while the editor's Toggle Highlight is on. */
public final class OccurrenceMarks extends EditorFeature {
  private static final String TYPE = "org.eclipse.ui.genericeditor.text";
  private static final String SWITCH = "org.eclipse.ui.genericeditor.togglehighlight";
  private static final int CARET_PAUSE_MILLIS = 200;

  /** Of a name in thousands of examples, those nearest to the caret. */
  private static final int MOST_MARKS = 200;

  @Override
  protected void start(AcqEditor editor) {
    LiveModel model = editor.model();
    var layer = new AnnotationLayer(editor);
    Latest latest = Latest.quiet(editor.widget(), "Marking occurrences");
    State toggle =
        editor
            .part()
            .getSite()
            .getService(ICommandService.class)
            .getCommand(SWITCH)
            .getState(RegistryToggleState.STATE_ID);
    Runnable update =
        () -> {
          int caret = editor.selection().getOffset();
          int version = model.version();
          boolean on = toggle == null || Boolean.TRUE.equals(toggle.getValue());
          latest.request(
              CARET_PAUSE_MILLIS,
              cancellation -> on ? marks(model.document(), caret) : Map.<Annotation, Position>of(),
              marks -> {
                if (version == model.version()) {
                  layer.show(marks);
                }
              });
        };
    editor.widget().addCaretListener(event -> UiThread.later(event.widget, update));
    editor.viewer().addPostSelectionChangedListener(event -> update.run());
    editor.track(update);
  }

  private static Map<Annotation, Position> marks(Document document, int caret) {
    return Occurrences.near(
            document, Math.max(0, Math.min(caret, document.text().length())), MOST_MARKS)
        .stream()
        .map(Occurrence::span)
        .collect(
            Collectors.toMap(
                span -> new Annotation(TYPE, false, null),
                span -> new Position(span.offset(), span.length())));
  }
}
