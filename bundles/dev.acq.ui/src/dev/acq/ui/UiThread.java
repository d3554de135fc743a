package dev.acq.ui;

import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/** Hands work to the UI thread, and drops it where the workbench is closing. */
public final class UiThread {
  private UiThread() {}

  /** Runs an action on the UI thread soon. */
  public static void later(Runnable action) {
    if (PlatformUI.isWorkbenchRunning() && !PlatformUI.getWorkbench().isClosing()) {
      PlatformUI.getWorkbench().getDisplay().asyncExec(action);
    }
  }

  /** Runs an action on the UI thread soon, unless a widget is gone by then. */
  public static void later(Widget owner, Runnable action) {
    later(
        () -> {
          if (!owner.isDisposed()) {
            action.run();
          }
        });
  }

  /** The page of the active window, or of the first one while another program has the focus. */
  public static IWorkbenchPage page() {
    IWorkbench workbench = PlatformUI.getWorkbench();
    IWorkbenchWindow active = workbench.getActiveWorkbenchWindow();
    return (active != null ? active : workbench.getWorkbenchWindows()[0]).getActivePage();
  }
}
