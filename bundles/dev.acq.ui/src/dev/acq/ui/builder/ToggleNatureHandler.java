package dev.acq.ui.builder;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/** Switches the builder on or off for the selected projects. */
public final class ToggleNatureHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    for (Object selected : HandlerUtil.getCurrentStructuredSelection(event)) {
      IProject project = Adapters.adapt(selected, IProject.class);
      if (project != null) {
        AcqNature.setLater(project, !AcqNature.isOn(project));
      }
    }
    return null;
  }
}
