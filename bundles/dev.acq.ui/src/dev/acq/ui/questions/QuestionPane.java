package dev.acq.ui.questions;

import dev.acq.ide.findings.Counts;
import dev.acq.ide.questions.Answer;
import dev.acq.ide.questions.Asking;
import dev.acq.ide.text.Sentences;
import dev.acq.ui.UiThread;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;

/** The widgets of the Questions view. The keys Y, N, S and U work wherever its focus is. */
final class QuestionPane {
  private final ScrolledComposite scroller;
  private final Composite content;
  private final Label wording;
  private final GridCanvas grids;
  private final Label tests;
  private final ProgressBar bar;
  private final Label progress;
  private final List<Button> answers = new ArrayList<>();
  private final Map<Character, Runnable> keys = new HashMap<>();
  private final Button undo;
  private boolean layoutDue;

  QuestionPane(Composite parent, Consumer<Answer> answer, Runnable takeBack) {
    GridLayoutFactory.fillDefaults().margins(8, 8).applyTo(parent);
    GridDataFactory wide = GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT);
    var buttons = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(4).equalWidth(true).spacing(4, 0).applyTo(buttons);
    wide.applyTo(buttons);
    answers.add(button(buttons, "Yes", () -> answer.accept(Answer.YES)));
    answers.add(button(buttons, "No", () -> answer.accept(Answer.NO)));
    answers.add(button(buttons, "Skip", () -> answer.accept(Answer.SKIP)));
    undo = button(buttons, "Undo", takeBack);

    scroller = new ScrolledComposite(parent, SWT.H_SCROLL | SWT.V_SCROLL);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(scroller);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    content = new Composite(scroller, SWT.NONE);
    GridLayoutFactory.fillDefaults().margins(0, 4).applyTo(content);
    scroller.setContent(content);
    scroller.addListener(SWT.Resize, event -> layOutSoon());
    wording = new Label(content, SWT.WRAP);
    wording.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
    wide.applyTo(wording);
    grids = new GridCanvas(content);
    tests = new Label(content, SWT.WRAP);
    wide.applyTo(tests);

    bar = new ProgressBar(parent, SWT.SMOOTH);
    wide.applyTo(bar);
    progress = new Label(parent, SWT.WRAP);
    wide.applyTo(progress);
    grids.addListener(SWT.KeyDown, this::pressed);
    for (Control control : List.of(parent, content, wording, grids, tests)) {
      control.addListener(SWT.MouseDown, event -> setFocus());
    }
  }

  void setFocus() {
    grids.forceFocus();
  }

  void ask(Asking question) {
    grids.show(question.grids());
    show(
        question.wording(),
        Stream.concat(question.nearness().stream(), question.tests().stream())
            .collect(Collectors.joining("\n")),
        question.progress());
  }

  void say(String message) {
    // While a statement is half typed the same message comes after every pause.
    if (wording.getText().equals(message)) {
      return;
    }
    grids.show(List.of());
    show(message, "", Counts.NONE);
  }

  void enable(boolean canAnswer, boolean canUndo) {
    if (undo.getDisplay().getFocusControl() instanceof Button focused
        && focused.getParent().equals(undo.getParent())) {
      setFocus();
    }
    answers.forEach(button -> button.setEnabled(canAnswer));
    undo.setEnabled(canUndo);
  }

  private void show(String headline, String detail, Counts counts) {
    wording.setText(headline.replace("&", "&&"));
    tests.setText(Sentences.plain(detail).replace("&", "&&"));
    bar.setVisible(counts.total() > 0);
    bar.setMaximum(Math.max(1, counts.total()));
    bar.setSelection(counts.total() - counts.open());
    progress.setText(
        counts.total() > 0 ? counts.text() + "\nKeys in this view: Y, N, S and U" : "");
    // Each of the two layouts takes long enough to be felt, so keys get their turn in between.
    UiThread.later(
        scroller,
        () -> {
          scroller.getParent().layout();
          layOutSoon();
        });
  }

  private void layOutSoon() {
    if (!layoutDue) {
      layoutDue = true;
      UiThread.later(scroller, this::layOut);
    }
  }

  private void layOut() {
    layoutDue = false;
    int least = grids.computeSize(SWT.DEFAULT, SWT.DEFAULT).x;
    scroller.setMinSize(
        least, content.computeSize(Math.max(least, scroller.getClientArea().width), SWT.DEFAULT).y);
    content.layout(false);
  }

  private Button button(Composite row, String name, Runnable action) {
    var button = new Button(row, SWT.PUSH);
    button.setText(name);
    button.setToolTipText("Press " + name.charAt(0));
    GridDataFactory.fillDefaults().grab(true, false).applyTo(button);
    button.addListener(SWT.Selection, event -> action.run());
    button.addListener(SWT.KeyDown, this::pressed);
    keys.put(name.charAt(0), action);
    return button;
  }

  private void pressed(Event key) {
    Runnable action = keys.get(Character.toUpperCase(key.character));
    if (action != null && (key.stateMask & ~SWT.SHIFT & SWT.MODIFIER_MASK) == 0) {
      action.run();
    }
  }
}
