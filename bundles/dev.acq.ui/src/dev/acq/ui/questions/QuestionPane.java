package dev.acq.ui.questions;

import dev.acq.analysis.questions.Grid;
import dev.acq.core.Numerals;
import dev.acq.ide.findings.Counts;
import dev.acq.ide.fixes.Fix;
import dev.acq.ide.questions.Answer;
import dev.acq.ide.questions.Query;
import dev.acq.ui.Controls;
import dev.acq.ui.UiThread;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.fixes.FixRunner;
import dev.acq.ui.hover.LinkedText;
import dev.acq.ui.plan.PlanView;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;

/** The widgets of the Questions view. Its keys work wherever its focus is. */
final class QuestionPane {
  private static final int MARGIN = 6;

  /** A lower view has no room for both a grid and a list of options. */
  private static final int TALL = 500;

  private final Supplier<Optional<AcqEditor>> editor;
  private final IntConsumer pick;
  private final Composite root;
  private final Composite verdicts;
  private final Label wording;
  private final ScrolledComposite scroller;
  private final GridCanvas grids;
  private final LinkedText details;
  private final ProgressBar bar;
  private final Label progress;
  private final Map<Answer, Button> answers = new EnumMap<>(Answer.class);
  private final Map<Character, Runnable> keys = new HashMap<>();
  private final Button undo;
  private String model = "";
  private Counts counts = Counts.NONE;
  private List<Grid> shown = List.of();
  private boolean hasOptions;
  private boolean layoutDue;

  QuestionPane(
      Composite parent,
      Consumer<Answer> answer,
      IntConsumer pick,
      Runnable takeBack,
      Supplier<Optional<AcqEditor>> editor) {
    this.root = parent;
    this.pick = pick;
    this.editor = editor;
    GridLayoutFactory.fillDefaults().margins(MARGIN, 4).spacing(0, 4).applyTo(parent);
    GridDataFactory wide = GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT);

    verdicts = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).equalWidth(true).spacing(4, 2).applyTo(verdicts);
    wide.applyTo(verdicts);
    for (Answer each : List.of(Answer.YES, Answer.NO)) {
      answers.put(each, button(verdicts, plainLabel(each), () -> answer.accept(each)));
    }
    for (char digit = '1'; digit <= '9'; digit++) {
      int option = digit - '1';
      keys.put(digit, () -> pick.accept(option));
    }

    wording = new Label(parent, SWT.WRAP);
    wording.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
    wide.applyTo(wording);
    scroller = new ScrolledComposite(parent, SWT.H_SCROLL | SWT.V_SCROLL);
    wide.applyTo(scroller);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    grids = new GridCanvas(scroller);
    scroller.setContent(grids);
    details = new LinkedText(parent, SWT.V_SCROLL);
    details.widget().setMargins(0, 0, 0, 0);
    GridDataFactory.fillDefaults().grab(true, true).hint(100, 20).applyTo(details.widget());
    bar = new ProgressBar(parent, SWT.SMOOTH);
    wide.applyTo(bar);
    var footer = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(3).spacing(4, 0).applyTo(footer);
    wide.applyTo(footer);
    progress = new Label(footer, SWT.NONE);
    wide.applyTo(progress);
    Button skip = button(footer, plainLabel(Answer.SKIP), () -> answer.accept(Answer.SKIP));
    answers.put(Answer.SKIP, skip);
    undo = button(footer, "Undo", takeBack);
    List.of(skip, undo).forEach(GridDataFactory.swtDefaults()::applyTo);

    parent.addListener(SWT.Resize, event -> layOutSoon());
    grids.addListener(SWT.KeyDown, this::pressed);
    details.widget().addListener(SWT.KeyDown, this::pressed);
    for (Control control : List.of(parent, wording, grids)) {
      control.addListener(SWT.MouseDown, event -> setFocus());
    }
  }

  private static String plainLabel(Answer answer) {
    return answer.name().charAt(0) + answer.name().substring(1).toLowerCase(Locale.ROOT);
  }

  void setFocus() {
    grids.forceFocus();
  }

  /** Says which model the questions are about. */
  void name(String file) {
    if (!file.equals(model)) {
      model = file;
      showProgress();
    }
  }

  void ask(Query question) {
    answers.forEach(
        (answer, button) -> button.setText(question.label(answer).orElse(plainLabel(answer))));
    Controls.include(verdicts, question.label(Answer.YES).isPresent());
    shown = question.grids();
    grids.show(shown);
    hasOptions = !question.options().isEmpty();
    details.edit(() -> describe(question));
    show(question.wording(), question.progress());
  }

  private void describe(Query question) {
    details.show(
        question.details(), place -> editor.get().ifPresent(open -> open.reveal(place, true)));
    for (int at = 0; at < question.options().size(); at++) {
      int option = at;
      details.appendOption(
          Integer.toString(at + 1), question.options().get(at).label(), () -> pick.accept(option));
    }
    question
        .plan()
        .ifPresent(
            plan ->
                details.appendAction(
                    "Show it in the Plan view", () -> PlanView.open(Optional.of(plan))));
  }

  void say(String message, List<Fix> steps, boolean offersDraft) {
    details.show(List.of(), place -> {});
    if (offersDraft) {
      details.appendAction("Check or fill in a draft", () -> PlanView.open(Optional.empty()));
    }
    steps.forEach(
        fix ->
            details.appendAction(
                fix.label(),
                () -> editor.get().ifPresent(open -> FixRunner.run(open.model().file(), fix))));
    // While a statement is half typed the same message comes after every pause.
    if (!wording.getText().equals(message)) {
      Controls.include(verdicts, false);
      shown = List.of();
      grids.show(shown);
      show(message, Counts.NONE);
    }
  }

  void enable(Optional<Query> question, boolean canUndo) {
    if (undo.getDisplay().getFocusControl() instanceof Button focused
        && focused.getParent().getParent().equals(root)) {
      setFocus();
    }
    answers.forEach(
        (answer, button) ->
            button.setEnabled(question.flatMap(asked -> asked.label(answer)).isPresent()));
    undo.setEnabled(canUndo);
  }

  private void show(String headline, Counts settled) {
    wording.setText(headline.replace("&", "&&"));
    details.widget().setBackground(root.getBackground());
    counts = settled;
    showProgress();
  }

  private void showProgress() {
    bar.setVisible(counts.total() > 0);
    bar.setMaximum(Math.max(1, counts.total()));
    bar.setSelection(counts.total() - counts.open());
    progress.setText(
        model.replace("&", "&&")
            + (counts.total() > 0 ? ": " + Numerals.number(counts.open()) + " open" : "")
            + "\n"
            + (counts.total() == 0
                ? ""
                : verdicts.getVisible() ? "Keys: Y, N, S, U" : "Keys: 1 to 9, S, U"));
    layOutSoon();
  }

  /** A layout takes long enough to be felt, so keys get their turn first. */
  private void layOutSoon() {
    if (!layoutDue) {
      layoutDue = true;
      UiThread.later(scroller, this::layOut);
    }
  }

  /** The grids leave room for the words, and scroll to the changed cells. */
  private void layOut() {
    layoutDue = false;
    Rectangle whole = root.getClientArea();
    int room = Math.max(1, whole.height * 9 / 20);
    grids.show(hasOptions && whole.height < TALL ? List.of() : shown);
    Point size = grids.fit(whole.width - 2 * MARGIN, room);
    scroller.setMinSize(size);
    ((GridData) scroller.getLayoutData()).heightHint = Math.min(size.y, room);
    root.layout(true, true);
    Rectangle area = scroller.getClientArea();
    Rectangle changed = grids.changed().stream().findFirst().orElse(new Rectangle(0, 0, 0, 0));
    scroller.setOrigin(
        centring(changed.x, changed.width, area.width),
        centring(changed.y, changed.height, area.height));
  }

  private static int centring(int start, int length, int room) {
    return start + length <= room ? 0 : start + length - room * 2 / 3;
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
