package dev.acq.ui.wizards;

import dev.acq.ui.UiThread;
import dev.acq.ui.builder.AcqNature;
import java.net.URI;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.dialogs.WizardNewProjectCreationPage;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/** Creates a project with the Acq builder, empty or with the examples. */
public final class NewProjectWizard extends AcqWizard implements INewWizard {
  public static final String ID = "dev.acq.ui.newProject";

  private boolean withExamples;
  private final WizardNewProjectCreationPage page =
      new WizardNewProjectCreationPage("project") {
        @Override
        public void createControl(Composite parent) {
          super.createControl(parent);
          var examples = new Button((Composite) getControl(), SWT.CHECK);
          examples.setText("Add the &example models");
          examples.addListener(SWT.Selection, event -> withExamples = examples.getSelection());
        }
      };

  public NewProjectWizard() {
    super("New Acq Project");
  }

  @Override
  public void addPages() {
    page.setTitle("Acq Project");
    page.setDescription("Create a project whose models are learned on every save.");
    addPage(page);
  }

  @Override
  public boolean performFinish() {
    IProject project = page.getProjectHandle();
    IWorkspace workspace = project.getWorkspace();
    URI location = page.useDefaults() ? null : page.getLocationURI();
    boolean created =
        perform(
            outer ->
                workspace.run(
                    monitor -> {
                      IProjectDescription description =
                          workspace.newProjectDescription(project.getName());
                      description.setLocationURI(location);
                      project.create(description, null);
                      project.open(null);
                      AcqNature.set(project, true, null);
                      if (withExamples) {
                        Examples.copyAll(project);
                      }
                    },
                    outer));
    if (created) {
      IFile first = project.getFile("first-steps.acq");
      if (first.exists()) {
        show(first);
      } else {
        IWorkbenchPage workbench = UiThread.page();
        BasicNewResourceWizard.selectAndReveal(project, workbench.getWorkbenchWindow());
        // The next wizard takes its folder from the active part.
        Optional.ofNullable(workbench.findView(IPageLayout.ID_PROJECT_EXPLORER))
            .ifPresent(workbench::activate);
      }
    }
    return created;
  }
}
