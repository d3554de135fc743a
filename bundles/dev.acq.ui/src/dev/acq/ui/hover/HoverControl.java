package dev.acq.ui.hover;

import static java.util.Objects.requireNonNull;

import dev.acq.core.source.Location;
import dev.acq.ide.fixes.Fix;
import dev.acq.ide.fixes.RuleFix;
import dev.acq.ide.text.StyledLine;
import dev.acq.ui.UiThread;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.fixes.FixRunner;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jface.text.AbstractInformationControl;
import org.eclipse.jface.text.IInformationControl;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IInformationControlExtension2;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.editors.text.EditorsUI;
import org.jspecify.annotations.Nullable;

/**
 * The pop-up of a hover. It is drawn with styled text, since many machines lack a browser widget.
 */
final class HoverControl extends AbstractInformationControl
    implements IInformationControlExtension2 {
  private static final int WIDEST = 720;
  private static final int TALLEST = 420;

  /** Room for a scroll bar, so that no line wraps because of it. */
  private static final int SLACK = 20;

  /** What a hover shows. The fixes follow the problems, or without any, what is learned. */
  record Content(
      AcqEditor editor, List<StyledLine> problems, List<Fix> fixes, List<StyledLine> learned) {}

  private @Nullable LinkedText text;

  private HoverControl(Shell parent, String status) {
    super(parent, status);
    create();
  }

  private HoverControl(Shell parent) {
    super(parent, true);
    create();
  }

  static IInformationControl passive(Shell parent) {
    return new HoverControl(parent, EditorsUI.getTooltipAffordanceString());
  }

  static IInformationControl focusable(Shell parent) {
    return new HoverControl(parent);
  }

  @Override
  protected void createContent(Composite parent) {
    text = new LinkedText(parent, SWT.V_SCROLL);
    text.widget().setForeground(parent.getForeground());
    text.widget().setBackground(parent.getBackground());
  }

  @Override
  public void setInput(Object input) {
    LinkedText target = requireNonNull(text);
    target.edit(() -> show((Content) input, target));
  }

  private void show(Content content, LinkedText target) {
    Consumer<Location> follow = place -> closeAnd(() -> content.editor().reveal(place, true));
    boolean troubled = !content.problems().isEmpty();
    List<Fix> others = content.fixes().stream().filter(fix -> !(fix instanceof RuleFix)).toList();
    Function<Fix, Runnable> applying =
        fix -> () -> closeAnd(() -> FixRunner.run(content.editor().model().file(), fix));

    Consumer<StyledLine> withDecisions =
        line -> {
          target.append(line, follow);
          for (Fix fix : content.fixes()) {
            if (fix instanceof RuleFix decision && decision.isAbout(line)) {
              target.appendLink("  ", decision.verb(), applying.apply(fix));
            }
          }
        };
    target.show(content.problems(), follow);
    if (!troubled) {
      content.learned().forEach(withDecisions);
    }
    others.forEach(fix -> target.appendAction(fix.label(), applying.apply(fix)));
    if (troubled && !content.learned().isEmpty()) {
      target.append(new StyledLine(0, List.of()), follow);
      content.learned().forEach(withDecisions);
    }
  }

  /** Closes as Escape does, so that the viewer knows and can show the next pop-up. */
  private void closeAnd(Runnable action) {
    UiThread.later(action);
    getShell().notifyListeners(SWT.Deactivate, new Event());
    setVisible(false);
  }

  @Override
  public boolean hasContents() {
    return text != null && text.widget().getCharCount() > 0;
  }

  @Override
  public void setFocus() {
    super.setFocus();
    requireNonNull(text).widget().setFocus();
  }

  @Override
  public Point computeSizeHint() {
    StyledText widget = requireNonNull(text).widget();
    Point natural = widget.computeSize(SWT.DEFAULT, SWT.DEFAULT);
    int width = Math.min(natural.x + SLACK, WIDEST);
    int height = width < WIDEST ? natural.y : widget.computeSize(WIDEST - 2 * SLACK, SWT.DEFAULT).y;
    Rectangle trim = computeTrim();
    return new Point(width + trim.width, Math.min(height, TALLEST) + trim.height);
  }

  @Override
  public Point computeSizeConstraints(int widthInChars, int heightInChars) {
    return new Point(WIDEST, TALLEST);
  }

  @Override
  public IInformationControlCreator getInformationPresenterControlCreator() {
    return HoverControl::focusable;
  }
}
