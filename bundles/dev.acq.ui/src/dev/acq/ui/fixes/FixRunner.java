package dev.acq.ui.fixes;

import dev.acq.core.Cancellation;
import dev.acq.ide.Document;
import dev.acq.ide.fixes.Fix;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.ui.Latest;
import dev.acq.ui.UiThread;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.files.Editors;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.ui.texteditor.ITextEditor;

/** Applies a fix to a model as it is now, whatever was typed since the fix was offered. */
public final class FixRunner {
  private FixRunner() {}

  /** Opens the model and fixes it. Any thread may call this; the text changes a little later. */
  public static void run(Path model, Fix fix) {
    UiThread.later(
        () -> Editors.open(model).flatMap(AcqEditor::of).ifPresent(editor -> attempt(editor, fix)));
  }

  private static void attempt(AcqEditor editor, Fix fix) {
    Document document = editor.model().document();
    if (!fix.isSlow()) {
      apply(editor, fix.apply(document, Cancellation.NEVER));
      return;
    }
    int version = editor.model().version();
    Latest.withProgress(editor.widget(), fix.label())
        .request(
            0,
            cancellation -> fix.apply(document, cancellation),
            outcome -> {
              if (editor.model().version() == version) {
                apply(editor, outcome);
              } else {
                attempt(editor, fix);
              }
            });
  }

  /** Makes the edits and shows the last of them, or says why there are none. */
  public static boolean apply(AcqEditor editor, Outcome outcome) {
    if (outcome instanceof Outcome.Refusal refusal) {
      editor.refuse(refusal.reason());
      return false;
    }
    boolean applied = true;
    for (Map.Entry<Path, List<Edit>> file : ((Outcome.Change) outcome).edits().entrySet()) {
      Optional<ITextEditor> target =
          file.getKey().equals(editor.model().file())
              ? Optional.of(editor.part())
              : Editors.open(file.getKey());
      if (target.isEmpty() || !edit(target.get(), file.getValue())) {
        editor.refuse(file.getKey().getFileName() + " cannot be changed.");
        applied = false;
      }
    }
    return applied;
  }

  private static boolean edit(ITextEditor part, List<Edit> edits) {

    if (!Editors.apply(part, edits)) {
      return false;
    }
    AcqEditor.of(part).ifPresent(editor -> editor.model().learnNow());
    showLast(part, edits);
    return true;
  }

  /** The caret lands on the new text, where the next fix (a label, say) is one keystroke away. */
  private static void showLast(ITextEditor part, List<Edit> edits) {
    if (edits.isEmpty()) {
      return;
    }
    Edit last = edits.get(edits.size() - 1);
    int growth = edits.stream().mapToInt(edit -> edit.text().length() - edit.span().length()).sum();
    int end = last.span().end() + growth;
    int start = end - last.text().stripLeading().length();
    Matcher comments = Pattern.compile("(?://.*\\s+)*").matcher(last.text().stripLeading());
    part.selectAndReveal(start + (comments.lookingAt() ? comments.end() : 0), 0);
    Optional.ofNullable(part.getAdapter(ITextViewer.class))
        .ifPresent(viewer -> viewer.revealRange(start, end - start));
  }
}
