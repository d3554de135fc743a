package dev.acq.ui.help;

import dev.acq.ui.AcqPlugin;
import dev.acq.ui.files.Editors;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.IPath;
import org.eclipse.help.HelpSystem;
import org.eclipse.help.IContext;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.help.AbstractHelpUI;

/**
 * Shows the manual in the web browser. It serves the stand-alone IDE, since Eclipse's own help
 * window needs Java 21.
 */
public final class BrowserHelp extends AbstractHelpUI {
  /** Where the workbench keeps a control's context. */
  private static final String CONTEXT = "org.eclipse.ui.help";

  @Override
  public void displayHelp() {
    displayHelpResource("index.html");
  }

  @Override
  public void displaySearch() {
    displayHelp();
  }

  @Override
  public void displayDynamicHelp() {
    Stream.iterate(Display.getCurrent().getFocusControl(), Objects::nonNull, Control::getParent)
        .map(
            control ->
                control.getData(CONTEXT) instanceof String id ? HelpSystem.getContext(id) : null)
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresentOrElse(context -> displayContext(context, 0, 0), this::displayHelp);
  }

  @Override
  public void displayContext(IContext context, int x, int y) {
    Stream.of(context.getRelatedTopics())
        .findFirst()
        .ifPresentOrElse(topic -> displayHelpResource(topic.getHref()), this::displayHelp);
  }

  @Override
  public void displayHelpResource(String href) {
    try {
      Path manual =
          IPath.fromOSString(
                  FileLocator.toFileURL(AcqPlugin.instance().getBundle().getEntry("help/"))
                      .getPath())
              .toPath();
      Editors.browse(URI.create(manual.toUri() + href.substring(href.lastIndexOf('/') + 1)));
    } catch (IOException e) {
      AcqPlugin.log("Could not unpack the manual", e);
    }
  }

  @Override
  public boolean isContextHelpDisplayed() {
    return false;
  }
}
