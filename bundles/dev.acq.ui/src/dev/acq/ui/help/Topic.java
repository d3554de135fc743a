package dev.acq.ui.help;

import dev.acq.ui.AcqPlugin;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.PlatformUI;

/** What F1 shows. {@code contexts.xml} has the pages for each. */
public enum Topic {
  EDITOR("editor"),
  LEARNED_MODEL("learnedModel"),
  QUESTIONS("questions"),
  PLAN("plan"),
  WIZARDS("wizards"),
  PREFERENCES("preferences");

  private final String context;

  Topic(String context) {
    this.context = context;
  }

  /** Makes this the topic of a control and its children. */
  public void attachTo(Control control) {
    PlatformUI.getWorkbench().getHelpSystem().setHelp(control, AcqPlugin.ID + "." + context);
  }
}
