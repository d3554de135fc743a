package dev.acq.ui.setup;

import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.editor.EditorFeature;
import dev.acq.ui.fixes.QuickAssist;
import dev.acq.ui.help.Topic;
import dev.acq.ui.hover.ModelHover;
import dev.acq.ui.problems.ProblemAnnotations;
import dev.acq.ui.syntax.ClosingBrackets;
import org.eclipse.ui.contexts.IContextService;

/** Adds to a Generic Editor what it has no extension point for. */
public final class EditorSetup extends EditorFeature {
  private static final String CONTEXT = "dev.acq.ui.editing";

  @Override
  protected void start(AcqEditor editor) {
    editor.part().getSite().getService(IContextService.class).activateContext(CONTEXT);
    ProblemAnnotations.install(editor);
    ModelHover.install(editor);
    QuickAssist.install(editor);
    ClosingBrackets.install(editor);
    Topic.EDITOR.attachTo(editor.widget());
  }
}
