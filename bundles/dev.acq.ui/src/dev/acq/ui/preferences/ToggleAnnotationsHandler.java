package dev.acq.ui.preferences;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.jspecify.annotations.Nullable;

/** Shows or hides the learned model in all editors. */
public final class ToggleAnnotationsHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    Preference.ANNOTATIONS.set(!Preference.ANNOTATIONS.isOn());
    return null;
  }
}
