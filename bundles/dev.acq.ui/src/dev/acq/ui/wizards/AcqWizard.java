package dev.acq.ui.wizards;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.ide.text.Sentences;
import dev.acq.ui.AcqPlugin;
import dev.acq.ui.UiThread;
import dev.acq.ui.files.Editors;
import dev.acq.ui.files.WorkspaceFiles;
import dev.acq.ui.help.Topic;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.IWizardPage;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/** A wizard that does its work off the UI thread, and stays open with the reason if that fails. */
abstract class AcqWizard extends Wizard implements IWorkbenchWizard {
  private IStructuredSelection selection = StructuredSelection.EMPTY;

  AcqWizard(String title) {
    setWindowTitle(title);
    setNeedsProgressMonitor(true);
    setHelpAvailable(false);
  }

  /** Without a selected resource, the active editor's file or the only project stands for one. */
  @Override
  public void init(IWorkbench workbench, IStructuredSelection selected) {
    IEditorPart editor = UiThread.page().getActiveEditor();
    IProject[] projects = ResourcesPlugin.getWorkspace().getRoot().getProjects();
    List<IResource> resources =
        Stream.of(selected.toArray())
            .flatMap(each -> Stream.ofNullable(Adapters.adapt(each, IResource.class)))
            .toList();
    selection =
        !resources.isEmpty()
            ? new StructuredSelection(resources)
            : Optional.ofNullable(editor)
                .<IResource>map(part -> part.getEditorInput().getAdapter(IFile.class))
                .or(() -> projects.length == 1 ? Optional.of(projects[0]) : Optional.empty())
                .map(StructuredSelection::new)
                .orElse(StructuredSelection.EMPTY);
  }

  @Override
  public void createPageControls(Composite container) {
    super.createPageControls(container);
    Topic.WIZARDS.attachTo(container.getShell());
    for (IWizardPage page : getPages()) {
      Topic.WIZARDS.attachTo(page.getControl());
    }
  }

  final IStructuredSelection selection() {
    return selection;
  }

  /** Returns whether the work was done. */
  final boolean perform(ICoreRunnable work) {
    try {
      getContainer()
          .run(
              true,
              true,
              monitor -> {
                try {
                  work.run(monitor);
                } catch (CoreException e) {
                  throw new InvocationTargetException(e);
                } catch (CancellationException e) {
                  throw new InterruptedException();
                }
              });
      return true;
    } catch (InvocationTargetException e) {
      ((WizardPage) getContainer().getCurrentPage())
          .setErrorMessage(Sentences.plain(reason(requireNonNull(e.getCause()))));
      return false;
    } catch (InterruptedException cancelled) {
      return false;
    }
  }

  final void show(IFile file) {
    BasicNewResourceWizard.selectAndReveal(file, UiThread.page().getWorkbenchWindow());
    WorkspaceFiles.pathOf(file).ifPresent(Editors::open);
  }

  static String located(Diagnostic diagnostic) {
    return diagnostic.location().file().getFileName()
        + ":"
        + diagnostic.location().line()
        + ": "
        + Sentences.plain(diagnostic.message());
  }

  private static String reason(Throwable failure) {
    if (failure instanceof InvalidInputException invalid) {
      return located(invalid.diagnostics().get(0));
    }
    if (!(failure instanceof CoreException)) {
      AcqPlugin.log("A wizard failed", failure);
    }
    return requireNonNullElse(failure.getMessage(), failure.toString());
  }
}
