package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.waitFor;

import java.net.URL;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.ui.browser.AbstractWebBrowser;
import org.eclipse.ui.browser.AbstractWorkbenchBrowserSupport;
import org.eclipse.ui.browser.IWebBrowser;

/** Takes the place of the web browser, and notes what it was to show. */
public final class NoBrowser extends AbstractWorkbenchBrowserSupport {
  private static final List<URL> SHOWN = new CopyOnWriteArrayList<>();

  /** Waits for a page to be shown. */
  static String next() {
    waitFor(() -> !SHOWN.isEmpty());
    return SHOWN.remove(0).toString();
  }

  @Override
  public IWebBrowser createBrowser(int style, String id, String name, String tooltip) {
    return createBrowser(id);
  }

  @Override
  public IWebBrowser createBrowser(String id) {
    return new AbstractWebBrowser(id) {
      @Override
      public void openURL(URL page) {
        SHOWN.add(page);
      }
    };
  }
}
