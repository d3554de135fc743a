package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.await;
import static dev.acq.ui.tests.Ui.waitFor;
import static java.util.Objects.requireNonNullElse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.fail;

import dev.acq.ui.Latest;
import dev.acq.ui.UiThread;
import dev.acq.ui.editor.FollowingView;
import dev.acq.ui.questions.GridCanvas;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;

/** Drives the workbench from its own thread. It polls, and needs no window manager. */
final class Ui {
  private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("acq.patience", 90));

  /** The errors that were logged during the test. */
  static final List<IStatus> LOGGED = new CopyOnWriteArrayList<>();

  private Ui() {}

  static void failIfLogged() {
    if (!LOGGED.isEmpty()) {
      fail("Logged: " + LOGGED, LOGGED.get(0).getException());
    }
  }

  /** Lets the workbench run until a value passes a test, and returns that value. */
  static <T> T await(Callable<T> value, Predicate<T> wanted) {
    long end = System.nanoTime() + PATIENCE.toNanos();
    try {
      while (true) {
        failIfLogged();
        T seen = value.call();
        if (wanted.test(seen)) {
          return seen;
        }
        if (System.nanoTime() > end) {
          Screenshots.save("failure-" + Instant.now().getEpochSecond(), window());
          return fail("Gave up waiting; last saw: " + seen);
        }
        dispatch();
      }
    } catch (Exception e) {
      throw new AssertionError(e);
    }
  }

  static void waitFor(Callable<Boolean> condition) {
    await(condition, holds -> holds);
  }

  /** Waits until what is seen, written out, holds a text. */
  static void waitFor(String text, Callable<?> seen) {
    await(() -> String.valueOf(seen.call()), written -> written.contains(text));
  }

  /** Waits for the editors' and the views' jobs, and for what they hand to the UI thread. */
  static void settle() {
    await(
        () -> {
          List<Job> jobs = List.of(Job.getJobManager().find(Latest.FAMILY));
          return Display.getCurrent().readAndDispatch() ? List.of("events") : jobs;
        },
        List::isEmpty);
  }

  static void built() {
    waitFor(() -> Job.getJobManager().find(ResourcesPlugin.FAMILY_AUTO_BUILD).length == 0);
  }

  private static void dispatch() throws InterruptedException {
    // The platform puts a build off by up to a second.
    Job.getJobManager().wakeUp(ResourcesPlugin.FAMILY_AUTO_BUILD);
    int events = 0;
    while (events < 50 && Display.getCurrent().readAndDispatch()) {
      events++;
    }
    if (events == 0) {
      Thread.sleep(5);
    }
  }

  static Shell window() {
    return UiThread.page().getWorkbenchWindow().getShell();
  }

  static void focus(Control control) {
    waitFor(
        () -> {
          control.getShell().forceActive();
          control.forceFocus();
          settle();
          return control.isFocusControl();
        });
  }

  static List<Shell> popups() {
    return Stream.of(Display.getCurrent().getShells())
        .filter(shell -> !shell.equals(window()) && shell.isVisible())
        .toList();
  }

  static <T> List<T> all(Class<T> type, Control root) {
    Stream<T> below =
        root instanceof Composite parent
            ? Stream.of(parent.getChildren()).flatMap(child -> all(type, child).stream())
            : Stream.empty();
    return Stream.concat(type.isInstance(root) ? Stream.of(type.cast(root)) : Stream.empty(), below)
        .toList();
  }

  static <T> T first(Class<T> type, Control root) {
    return all(type, root).get(0);
  }

  /** All the words in a control and its children, but for tables. */
  static String textOf(Control root) {
    return Stream.of(
            all(Label.class, root).stream().map(Label::getText),
            all(CLabel.class, root).stream().map(CLabel::getText),
            all(Text.class, root).stream().map(Text::getText),
            all(StyledText.class, root).stream().map(StyledText::getText))
        .flatMap(texts -> texts)
        .collect(Collectors.joining("\n"));
  }

  /** What a screen reader is told of the question in a view. */
  static String spoken(Control view) {
    return first(GridCanvas.class, view).spoken();
  }

  static List<String> rows(Table table) {
    return Stream.of(table.getItems())
        .map(
            item ->
                IntStream.range(0, Math.max(1, table.getColumnCount()))
                    .mapToObj(item::getText)
                    .collect(Collectors.joining(" | ")))
        .toList();
  }

  /** Shows a view and returns the parent of its widgets. */
  static Composite view(String id) {
    try {
      return ((FollowingView) UiThread.page().showView(id)).control();
    } catch (PartInitException e) {
      throw new AssertionError(e);
    }
  }

  static void maximise(String view, boolean wanted) {
    IWorkbenchPartReference part = UiThread.page().findViewReference(view);
    if (wanted != (UiThread.page().getPartState(part) == IWorkbenchPage.STATE_MAXIMIZED)) {
      UiThread.page().toggleZoom(part);
    }
  }

  static Button button(Control root, String label) {
    return all(Button.class, root).stream()
        .filter(button -> button.getText().replace("&", "").contains(label))
        .findFirst()
        .orElseThrow();
  }

  static void click(Button button) {
    waitFor(button::isEnabled);
    button.setSelection(!button.getSelection());
    button.notifyListeners(SWT.Selection, new Event());
  }

  static void click(Control control, Point place) {
    for (int type : new int[] {SWT.MouseMove, SWT.MouseDown, SWT.MouseUp}) {
      var event = new Event();
      event.x = place.x;
      event.y = place.y;
      event.button = 1;
      event.count = 1;
      control.notifyListeners(type, event);
    }
  }

  static void clickLink(StyledText text, String label) {
    waitFor(label, text::getText);
    int offset = text.getText().indexOf(label);
    text.setSelection(offset);
    Rectangle letter = text.getTextBounds(offset + 1, offset + 1);
    click(text, new Point(letter.x + letter.width / 2, letter.y + letter.height / 2));
  }

  static void choose(Combo combo, String item) {
    combo.select(
        IntStream.range(0, combo.getItemCount())
            .filter(index -> combo.getItem(index).contains(item))
            .findFirst()
            .orElseThrow());
    combo.notifyListeners(SWT.Selection, new Event());
  }

  static void press(Control control, char key) {
    var event = new Event();
    event.character = key;
    event.keyCode = key;
    control.notifyListeners(SWT.KeyDown, event);
  }

  /** Answers a modal dialog that is about to open, from within its own event loop. */
  static void whenAsked(String words, Consumer<Shell> answer) {
    Display.getCurrent()
        .timerExec(
            20,
            () ->
                popups().stream()
                    .filter(shell -> textOf(shell).contains(words))
                    .findFirst()
                    .ifPresentOrElse(answer, () -> whenAsked(words, answer)));
  }

  /** Opens one of Acq's wizards without blocking. */
  static WizardDialog wizard(String id, Object... selected) throws CoreException {
    IWorkbench workbench = PlatformUI.getWorkbench();
    IWorkbenchWizard wizard =
        requireNonNullElse(
                workbench.getNewWizardRegistry().findWizard(id),
                workbench.getExportWizardRegistry().findWizard(id))
            .createWizard();
    wizard.init(workbench, new StructuredSelection(selected));
    var dialog = new WizardDialog(window(), wizard);
    dialog.setBlockOnOpen(false);
    dialog.open();
    return dialog;
  }

  /** The field that follows a label. */
  static Text field(Control root, String label) {
    return all(Control.class, root).stream()
        .dropWhile(
            control ->
                !(control instanceof Label named
                    && named.getText().replace("&", "").startsWith(label)))
        .filter(Text.class::isInstance)
        .map(Text.class::cast)
        .findFirst()
        .orElseThrow();
  }

  static void finish(WizardDialog dialog) {
    click(button(dialog.getShell(), "Finish"));
    assertNull(dialog.getShell(), dialog::getErrorMessage);
  }
}
