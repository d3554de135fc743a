package dev.acq.ui.hover;

import dev.acq.core.Names;
import dev.acq.core.source.Severity;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.fixes.Fixes;
import dev.acq.ide.hover.Hover;
import dev.acq.ide.hover.Hovers;
import dev.acq.ide.text.StyledLine;
import dev.acq.ide.text.Tone;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.problems.ProblemAnnotations;
import java.util.List;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.information.IInformationProvider;
import org.eclipse.jface.text.information.IInformationProviderExtension;
import org.eclipse.jface.text.information.IInformationProviderExtension2;
import org.eclipse.jface.text.information.InformationPresenter;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.swt.SWT;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;
import org.eclipse.ui.texteditor.ITextEditorActionDefinitionIds;
import org.jspecify.annotations.Nullable;

/** One hover for the problems at a place, their fixes, and what is learned there. */
public final class ModelHover
    implements ITextHover,
        ITextHoverExtension,
        ITextHoverExtension2,
        IInformationProvider,
        IInformationProviderExtension,
        IInformationProviderExtension2 {
  private static final int MOST_PROBLEMS = 5;

  private final AcqEditor editor;

  private ModelHover(AcqEditor editor) {
    this.editor = editor;
  }

  /** Replaces the Generic Editor's stack of hovers, which offers no fixes for unsaved text. */
  public static void install(AcqEditor editor) {
    var hover = new ModelHover(editor);
    editor.viewer().removeTextHovers(IDocument.DEFAULT_CONTENT_TYPE);
    editor.viewer().setTextHover(hover, IDocument.DEFAULT_CONTENT_TYPE);

    var presenter = new InformationPresenter(HoverControl::focusable);
    presenter.setInformationProvider(hover, IDocument.DEFAULT_CONTENT_TYPE);
    presenter.setSizeConstraints(100, 12, false, true);
    presenter.install(editor.viewer());
    editor.widget().addListener(SWT.Dispose, event -> presenter.uninstall());
    var show =
        new Action() {
          @Override
          public void run() {
            if (editor.viewer().moveFocusToWidgetToken()) {
              return;
            }
            presenter.showInformation();
          }
        };
    show.setActionDefinitionId(ITextEditorActionDefinitionIds.SHOW_INFORMATION);
    editor.part().setAction(ITextEditorActionConstants.SHOW_INFORMATION, show);
  }

  /** The word at the offset. This runs on the UI thread, so it does not ask the model. */
  @Override
  public IRegion getHoverRegion(ITextViewer viewer, int offset) {
    IDocument text = viewer.getDocument();
    int start = offset;
    int end = offset;
    try {
      while (end < text.getLength() && Names.isPart(text.getChar(end))) {
        end++;
      }
      while (end > offset && start > 0 && Names.isPart(text.getChar(start - 1))) {
        start--;
      }
    } catch (BadLocationException edited) {
      return new Region(offset, 0);
    }
    return new Region(start, end - start);
  }

  @Override
  public @Nullable Object getHoverInfo2(ITextViewer viewer, IRegion region) {
    Document document = editor.model().document();
    Findings findings = editor.model().findings();
    int caret =
        Math.min(region.getOffset() + Math.min(1, region.getLength()), document.text().length());
    List<StyledLine> problems =
        ProblemAnnotations.at(editor.viewer(), caret, 0).keySet().stream()
            .map(ModelHover::line)
            .distinct()
            .limit(MOST_PROBLEMS)
            .toList();
    List<StyledLine> learned =
        Hovers.at(document, findings, caret).map(Hover::lines).orElse(List.of());
    if (problems.isEmpty() && learned.isEmpty()) {
      return null;
    }
    return new HoverControl.Content(editor, problems, Fixes.at(document, findings, caret), learned);
  }

  private static StyledLine line(Annotation problem) {
    Tone tone =
        problem.getType().equals(ProblemAnnotations.typeOf(Severity.ERROR))
            ? Tone.FAILED
            : Tone.PLAIN;
    List<StyledLine.Run> runs =
        problem instanceof ProblemAnnotations.Problem own
            ? own.runs()
            : List.of(StyledLine.Run.of(problem.getText(), StyledLine.Style.PLAIN));
    return new StyledLine(
        0,
        runs.stream()
            .map(run -> new StyledLine.Run(run.text(), run.style(), tone, run.link()))
            .toList());
  }

  @Override
  public IInformationControlCreator getHoverControlCreator() {
    return HoverControl::passive;
  }

  @Override
  public IRegion getSubject(ITextViewer viewer, int offset) {
    return getHoverRegion(viewer, offset);
  }

  @Override
  public @Nullable Object getInformation2(ITextViewer viewer, IRegion subject) {
    return getHoverInfo2(viewer, subject);
  }

  @Override
  public IInformationControlCreator getInformationPresenterControlCreator() {
    return HoverControl::focusable;
  }

  /** Superseded by {@link #getHoverInfo2}. */
  @SuppressWarnings("deprecation")
  @Override
  public @Nullable String getHoverInfo(ITextViewer viewer, IRegion region) {
    return null;
  }

  /** Superseded by {@link #getInformation2}. */
  @SuppressWarnings("deprecation")
  @Override
  public @Nullable String getInformation(ITextViewer viewer, IRegion subject) {
    return null;
  }
}
