package dev.acq.ui.wizards;

import static java.util.Objects.requireNonNull;

import dev.acq.ui.files.WorkspaceFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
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
  private final StarterPage starter = new StarterPage(this::choice);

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
            "Choose a CSV, JSON or Excel file. Its columns become the variables.",
            selection(),
            this::addChoice);
    page.require(() -> new File(table).isAbsolute() && new File(table).isFile());
    page.suggest(table);
    addPage(page);
    addPage(starter);
  }

  private Optional<StarterPage.Choice> choice() {
    return WorkspaceFiles.pathOf(requireNonNull(page).file().getParent())
        .map(folder -> new StarterPage.Choice(Path.of(table).normalize(), folder));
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
    String text = starter.text();
    boolean created = perform(monitor -> ModelFilePage.create(file, text));
    if (created) {
      show(file);
    }
    return created;
  }
}
