package dev.acq.ui.wizards;

import static java.util.Objects.requireNonNullElse;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.dialogs.ContainerGenerator;
import org.eclipse.ui.dialogs.WizardNewFileCreationPage;

/** Asks for the folder and name of a new model, and for one more thing of the wizard's choosing. */
final class ModelFilePage extends WizardNewFileCreationPage {
  private final Consumer<Composite> choice;
  private String suggested = "";
  private Supplier<Optional<String>> objection = Optional::empty;

  /** The choice adds a label and up to two controls to a row of three columns. */
  ModelFilePage(
      String title,
      String description,
      IStructuredSelection selection,
      Consumer<Composite> choice) {
    super("file", selection);
    this.choice = choice;
    setTitle(title);
    setDescription(description);
    setFileExtension("acq");
  }

  /** Takes the place of the options for linked files, but goes first. */
  @Override
  protected void createAdvancedControls(Composite parent) {
    var row = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(3).applyTo(row);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
    choice.accept(row);
    row.moveAbove(null);
  }

  @Override
  protected IStatus validateLinkedResource() {
    return Status.OK_STATUS;
  }

  @Override
  protected boolean validatePage() {
    if (!super.validatePage()) {
      return false;
    }
    Optional<String> reason = objection.get();
    reason
        .filter(text -> !text.isEmpty())
        .ifPresent(text -> setErrorMessage(text.replace("&", "&&")));
    return reason.isEmpty();
  }

  /** Keeps the page incomplete while there is a reason, which is shown unless it is empty. */
  void refuseWhile(Supplier<Optional<String>> reason) {
    objection = reason;
  }

  /** Proposes a name after another file's, unless the user has typed one. */
  void suggest(String like) {
    String stem =
        requireNonNullElse(IPath.fromOSString(like).removeFileExtension().lastSegment(), "model");
    if (suggested.isEmpty() || getFileName().equals(suggested)) {
      suggested = stem + ".acq";
      setFileName(suggested);
    }
    if (getControl() != null) {
      setPageComplete(validatePage());
    }
  }

  IFile file() {
    return createFileHandle(getContainerFullPath().append(getFileName()));
  }

  /** Fails rather than replace a file, even one that the workspace has not seen yet. */
  static void create(IFile file, String text) throws CoreException {
    new ContainerGenerator(file.getParent().getFullPath()).generateContainer(null);
    file.create(text.getBytes(StandardCharsets.UTF_8), IResource.NONE, null);
  }
}
