package dev.acq.ui.plan;

import dev.acq.ide.plan.Entries;
import dev.acq.ide.plan.OpenPlan;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.files.Editors;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.ui.texteditor.ITextEditor;

/**
 * Takes new values to where a plan is kept. A text has its editor for that, with its own undo. For
 * a workbook or a question this holds them, and their history.
 */
final class PlanWriter {
  /** Values that were typed faster than the text could be read again. */
  private final Deque<Map<Integer, Integer>> waiting = new ArrayDeque<>();

  private final Deque<Entries> done = new ArrayDeque<>();
  private final Deque<Entries> undone = new ArrayDeque<>();
  private final Runnable entriesChanged;
  private final Consumer<String> refuse;

  PlanWriter(Runnable entriesChanged, Consumer<String> refuse) {
    this.entriesChanged = entriesChanged;
    this.refuse = refuse;
  }

  Entries entries() {
    return done.isEmpty() ? Entries.NONE : done.element();
  }

  /** Gives variables these values, as one step to undo. */
  void enter(OpenPlan plan, Map<Integer, Integer> values) {
    switch (plan.medium()) {
      case TEXT -> {
        waiting.add(values);
        resume(plan);
      }
      case WORKBOOK, QUESTION -> hold(plan.enter(entries(), values));
      case NONE -> refuse.accept("This example is only shown here. Edit it in its file.");
    }
  }

  /** Replaces the entries, as one step to undo. */
  void hold(Entries next) {
    if (!next.equals(entries())) {
      done.push(next);
      undone.clear();
      entriesChanged.run();
    }
  }

  /** Writes waiting values until one changes the text. The others wait for the next reading. */
  void resume(OpenPlan plan) {
    Optional<ITextEditor> editor = waiting.isEmpty() ? Optional.empty() : PlanFile.open(plan);
    if (editor.isEmpty()) {
      waiting.clear();
    } else if (AcqEditor.of(editor.get())
        .map(AcqEditor::model)
        .filter(live -> live.isCurrent() && live.findings().fresh().isEmpty())
        .isPresent()) {
      waiting.clear();
      refuse.accept("Mend the model's errors first.");
    }
    while (!waiting.isEmpty() && plan.isOf(Editors.documentOf(editor.orElseThrow()).get())) {
      PlanFile.apply(editor.get(), plan.set(waiting.remove())).ifPresent(refuse);
    }
  }

  /** As {@link #enter}, for values that are right only for the very text that was read. */
  void apply(OpenPlan plan, Map<Integer, Integer> values) {
    if (PlanFile.open(plan)
        .filter(editor -> !plan.isOf(Editors.documentOf(editor).get()))
        .isPresent()) {
      refuse.accept("The file has changed since. Nothing was applied.");
    } else {
      enter(plan, values);
    }
  }

  /** Undoes or redoes, by an operation of {@link ITextOperationTarget}. */
  void operate(Optional<OpenPlan> plan, int operation) {
    plan.flatMap(PlanFile::open).ifPresent(editor -> PlanFile.operate(editor, operation));
    Deque<Entries> from = operation == ITextOperationTarget.UNDO ? done : undone;
    if (!from.isEmpty()) {
      (operation == ITextOperationTarget.UNDO ? undone : done).push(from.pop());
      entriesChanged.run();
    }
  }

  /** Drops the values that wait for a text which cannot be read. */
  void giveUp() {
    waiting.clear();
  }

  void forget() {
    waiting.clear();
    done.clear();
    undone.clear();
  }
}
