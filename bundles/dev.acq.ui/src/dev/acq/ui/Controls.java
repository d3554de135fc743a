package dev.acq.ui;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Scrollable;

/** What the toolkit leaves to each view. */
public final class Controls {
  private Controls() {}

  /** Shows or hides a control of a grid, leaving no gap. */
  public static void include(Control control, boolean visible) {
    var place = (GridData) control.getLayoutData();
    if (place.exclude == visible) {
      place.exclude = !visible;
      control.requestLayout();
    }
    control.setVisible(visible);
  }

  /**
   * Gives the scroll bars room of their own, since one that shows only under the mouse does not
   * tell that there is more. The action runs soon after the room that is left has changed, for
   * which no event is reliable.
   */
  public static void showScrollBars(Scrollable control, Runnable refit) {
    control.setScrollbarsMode(SWT.NONE);
    Rectangle[] last = {control.getClientArea()};

    control.addListener(
        SWT.Paint,
        event -> {
          if (!last[0].equals(control.getClientArea())) {
            last[0] = control.getClientArea();
            UiThread.later(control, refit);
          }
        });
  }
}
