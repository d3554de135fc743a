package dev.acq.ui.inline;

import static java.util.Objects.requireNonNull;

import dev.acq.ide.annotations.Annotation;
import dev.acq.ide.annotations.Annotations;
import dev.acq.ui.AcqPlugin;
import dev.acq.ui.Latest;
import dev.acq.ui.UiThread;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.fixes.Offer;
import dev.acq.ui.model.LiveModel;
import dev.acq.ui.preferences.Preference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.JFaceTextUtil;
import org.eclipse.jface.text.codemining.AbstractCodeMiningProvider;
import org.eclipse.jface.text.codemining.ICodeMining;
import org.eclipse.jface.text.source.ISourceViewerExtension5;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorPart;
import org.jspecify.annotations.Nullable;

/**
 * Turns the annotations into code minings. They are worked out in the background and handed over on
 * the UI thread, only while the text is still theirs; until then the earlier ones stay in place.
 */
public final class InlineProvider extends AbstractCodeMiningProvider {
  private static final int TYPING_PAUSE_MILLIS = 60;

  /** The platform's cost per keystroke and mouse move grows with all minings, seen or not. */
  private static final int LINES_AROUND_VIEW = 120;

  private @Nullable AcqEditor editor;
  private @Nullable IDocument annotated;
  private List<Annotation> annotations = List.of();
  private int version = -1;
  private int topLine;
  private boolean disposed;

  @Override
  public CompletableFuture<List<? extends ICodeMining>> provideCodeMinings(
      ITextViewer viewer, IProgressMonitor monitor) {
    var minings = new CompletableFuture<List<? extends ICodeMining>>();
    if (Display.getCurrent() == null && viewer instanceof ISourceViewerExtension5 mined) {
      // A prompt answer would be rendered on the asking thread, in a race with the UI thread.
      UiThread.later(mined::updateCodeMinings);
      return minings;
    }
    if (isReady(viewer)) {
      deliver(minings, requireNonNull(editor));
      return minings;
    }
    UiThread.later(
        () -> {
          if (disposed || viewer.getTextWidget() == null) {
            return;
          }
          if (editor == null) {
            AcqEditor.of(viewer).ifPresent(this::start);
          }
          if (editor == null) {
            minings.complete(List.of());
          } else if (!editor.buffer().equals(annotated)) {
            // After a move the platform would reuse the old buffer's annotations, and show none.
            if (!isSuperseded(monitor)) {
              annotated = editor.buffer();
              minings.complete(List.of());
              editor.viewer().updateCodeMinings();
            }
          } else if (version == editor.model().version()) {
            deliver(minings, editor);
          }
        });
    return minings;
  }

  private boolean isReady(ITextViewer viewer) {
    return !disposed
        && viewer.getTextWidget() != null
        && editor != null
        && editor.buffer().equals(annotated)
        && version == editor.model().version();
  }

  private void deliver(CompletableFuture<List<? extends ICodeMining>> minings, AcqEditor shown) {
    minings.complete(minings(shown));
    // The platform leaves the note of a removed last line painted.
    shown.widget().redraw();
  }

  /** The platform's monitor throws where others answer. */
  private static boolean isSuperseded(IProgressMonitor monitor) {
    try {
      return monitor.isCanceled();
    } catch (CancellationException e) {
      return true;
    }
  }

  private void start(AcqEditor opened) {
    editor = opened;
    LiveModel model = opened.model();
    Latest latest = Latest.quiet(opened.widget(), "Annotating the model");
    opened.track(
        () -> {
          if (!disposed) {
            latest.request(
                model.isCurrent() ? 0 : TYPING_PAUSE_MILLIS,
                cancellation ->
                    Map.entry(model.version(), Annotations.of(model.document(), model.findings())),
                fresh -> {
                  version = fresh.getKey();
                  annotations = fresh.getValue();
                  opened.viewer().updateCodeMinings();
                });
          }
        });
    opened
        .viewer()
        .addViewportListener(
            pixels -> {
              if (!disposed
                  && Math.abs(opened.widget().getTopIndex() - topLine) > LINES_AROUND_VIEW / 2) {
                topLine = opened.widget().getTopIndex();
                opened.viewer().updateCodeMinings();
              }
            });
    keepTopInSight(opened.widget());
    // A save may have changed the encoding, and with it the offers.
    opened
        .part()
        .addPropertyListener(
            (part, property) -> {
              if (!disposed && property == IEditorPart.PROP_DIRTY && !opened.part().isDirty()) {
                opened.viewer().updateCodeMinings();
              }
            });
    Preference.onChange(opened.widget(), opened.viewer()::updateCodeMinings);
    IResourceChangeListener natures =
        event -> {
          if (Stream.of(event.getDelta().getAffectedChildren())
              .anyMatch(project -> (project.getFlags() & IResourceDelta.DESCRIPTION) != 0)) {
            UiThread.later(opened.viewer()::updateCodeMinings);
          }
        };
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(natures, IResourceChangeEvent.POST_CHANGE);
    opened
        .widget()
        .addListener(
            SWT.Dispose,
            event -> ResourcesPlugin.getWorkspace().removeResourceChangeListener(natures));
  }

  /** To make room above the first line the widget scrolls, which would hide the model's state. */
  private static void keepTopInSight(StyledText widget) {
    int[] room = {0};
    widget.addPaintListener(
        paint ->
            UiThread.later(
                widget,
                () -> {
                  int now = widget.getLineVerticalIndent(0);
                  if (now > room[0] && widget.getLinePixel(0) >= room[0] - now) {
                    widget.setTopPixel(0);
                  }
                  room[0] = now;
                }));
  }

  private List<ICodeMining> minings(AcqEditor shown) {
    IDocument text = shown.buffer();
    topLine = shown.widget().getTopIndex();
    int bottomLine = JFaceTextUtil.getPartialBottomIndex(shown.widget());
    int from = offsetOf(shown, topLine - LINES_AROUND_VIEW);
    int to = offsetOf(shown, bottomLine + LINES_AROUND_VIEW);
    List<ICodeMining> minings = new ArrayList<>();
    Map<Integer, List<Annotation>> above = new LinkedHashMap<>();
    try {
      for (var annotation : Preference.ANNOTATIONS.isOn() ? annotations : List.<Annotation>of()) {
        int offset = annotation.offset();
        if (annotation.placement() == Annotation.Placement.ABOVE) {
          above
              .computeIfAbsent(text.getLineOfOffset(offset), first -> new ArrayList<>())
              .add(annotation);
        } else if (from <= offset
            && offset <= to
            && shown.viewer().modelLine2WidgetLine(text.getLineOfOffset(offset)) >= 0) {
          minings.add(new NoteBeside(text.getLineOfOffset(offset), text, this, annotation));
        }
      }
      for (var group : above.entrySet()) {
        minings.add(new LinesAbove(group.getKey(), text, this, group.getValue()));
      }
      for (Offer offer : Offer.in(shown)) {
        minings.add(0, new OfferLink(text, this, offer));
      }
    } catch (BadLocationException e) {
      AcqPlugin.log("An annotation is outside the text", e);
    }
    return minings;
  }

  /** In the text, of the start of a line of the widget; past its last line, the end of the text. */
  private static int offsetOf(AcqEditor shown, int line) {
    return line >= shown.widget().getLineCount()
        ? shown.buffer().getLength()
        : shown
            .viewer()
            .widgetOffset2ModelOffset(shown.widget().getOffsetAtLine(Math.max(0, line)));
  }

  @Override
  public void dispose() {
    disposed = true;
    super.dispose();
  }
}
