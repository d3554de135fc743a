package dev.acq.ui.wizards;

import static java.util.Objects.requireNonNull;

import dev.acq.ui.files.WorkspaceFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.INewWizard;
import org.jspecify.annotations.Nullable;

/**
 * Creates a starter model for a table or for past plans, as {@code acq init} does. The files stay
 * where they are.
 */
public final class ModelFromTableWizard extends AcqWizard implements INewWizard {
  public static final String ID = "dev.acq.ui.modelFromTable";

  private @Nullable ModelFilePage page;
  private List<String> tables = List.of("");
  private final StarterPage starter = new StarterPage(this::choice);

  public ModelFromTableWizard() {
    super("New Acq Model from a Table");
  }

  @Override
  public void addPages() {
    tables =
        PathField.split(
            PathField.joined(
                Stream.of(selection().toArray())
                    .flatMap(
                        each ->
                            each instanceof IFile file && !WorkspaceFiles.isModel(file)
                                ? WorkspaceFiles.pathOf(file).stream()
                                : Stream.empty())
                    .map(Path::toString)));
    page =
        new ModelFilePage(
            "Acq Model from a Table",
            "Choose a CSV, JSON or Excel file with an example in each row, or several past plans.",
            selection(),
            this::addChoice);
    page.require(
        () -> tables.stream().map(File::new).allMatch(file -> file.isAbsolute() && file.isFile()));
    page.suggest(namesake());
    addPage(page);
    addPage(starter);
  }

  private Optional<StarterPage.Choice> choice() {
    return WorkspaceFiles.pathOf(requireNonNull(page).file().getParent())
        .map(
            folder ->
                new StarterPage.Choice(
                    tables.stream().map(table -> Path.of(table).normalize()).toList(), folder));
  }

  /** A model is named after its table, or after the folder of its plans. */
  private String namesake() {
    return tables.size() == 1
        ? tables.get(0)
        : Objects.requireNonNullElse(new File(tables.get(0)).getParent(), "");
  }

  private void addChoice(Composite row) {
    Text path = PathField.create(row, "&Tables:", SWT.OPEN | SWT.MULTI);
    path.setText(PathField.joined(tables.stream()));
    path.addModifyListener(
        event -> {
          tables = PathField.split(path.getText());
          requireNonNull(page).suggest(namesake());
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
