package dev.acq.ui.wizards;

import static java.util.Objects.requireNonNull;

import dev.acq.analysis.starter.Starter;
import dev.acq.ui.files.WorkspaceFiles;
import java.io.File;
import java.nio.file.Path;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.INewWizard;
import org.jspecify.annotations.Nullable;

/** Creates a starter model for a table, as {@code acq init} does. The table stays where it is. */
public final class ModelFromTableWizard extends AcqWizard implements INewWizard {
  public static final String ID = "dev.acq.ui.modelFromTable";

  private @Nullable ModelFilePage page;
  private String table = "";

  public ModelFromTableWizard() {
    super("New Acq Model from a Table");
  }

  @Override
  public void addPages() {
    if (selection().getFirstElement() instanceof IFile file && !WorkspaceFiles.isModel(file)) {
      table = WorkspaceFiles.pathOf(file).map(Path::toString).orElse("");
    }
    page =
        new ModelFilePage(
            "Acq Model from a Table",
            "Choose a CSV file with a header row. Its columns become the variables.",
            selection(),
            this::addChoice);
    page.require(() -> new File(table).isAbsolute() && new File(table).isFile());
    page.suggest(table);
    addPage(page);
  }

  private void addChoice(Composite row) {
    Text path = PathField.create(row, "&Table:", SWT.OPEN);
    path.setText(table);
    path.addModifyListener(
        event -> {
          table = path.getText().strip();
          requireNonNull(page).suggest(table);
        });
  }

  @Override
  public boolean performFinish() {
    IFile file = requireNonNull(page).file();
    boolean created =
        perform(
            monitor -> {
              Path folder =
                  WorkspaceFiles.pathOf(file.getParent())
                      .orElseThrow(
                          () ->
                              new CoreException(Status.error("Choose a folder on a local disk.")));
              ModelFilePage.create(
                  file,
                  Starter.model(
                      Path.of(table).normalize(),
                      folder,
                      WorkspaceFiles.EDITED,
                      monitor::isCanceled));
            });
    if (created) {
      show(file);
    }
    return created;
  }
}
