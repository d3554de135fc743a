package dev.acq.ui.wizards;

import static java.util.Objects.requireNonNull;

import dev.acq.core.source.WrittenPaths;
import dev.acq.tables.options.Wildcards;
import dev.acq.ui.UiThread;
import dev.acq.ui.files.WorkspaceFiles;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.INewWizard;
import org.jspecify.annotations.Nullable;

/**
 * Creates a starter model for a table or for past plans, as {@code acq init} does. It offers to
 * copy files from outside the project in.
 */
public final class ModelFromTableWizard extends AcqWizard implements INewWizard {
  public static final String ID = "dev.acq.ui.modelFromTable";

  private @Nullable ModelFilePage page;
  private @Nullable Button copying;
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
    page.refuseWhile(this::objection);
    page.suggest(namesake());
    addPage(page);
    addPage(starter);
  }

  /** A folder stands for the tables in it. */
  private static Stream<String> tablesAt(String path) {
    List<String> inside =
        new File(path).isAbsolute() && new File(path).isDirectory()
            ? Wildcards.files(WrittenPaths.resolve(Path.of(path, "any"), "*")).stream()
                .filter(WorkspaceFiles::isTable)
                .map(Path::toString)
                .toList()
            : List.of();
    return inside.isEmpty() ? Stream.of(path) : inside.stream();
  }

  private List<Path> paths() {
    return tables.stream().map(table -> Path.of(table).normalize()).distinct().toList();
  }

  /** It also offers the copies, where a table lies outside the project that is chosen. */
  private Optional<String> objection() {
    Button box = requireNonNull(copying);
    Optional<File> missing =
        tables.stream()
            .map(File::new)
            .filter(file -> !file.isAbsolute() || !file.isFile())
            .findFirst();
    IContainer folder = requireNonNull(page).file().getParent();
    box.setEnabled(
        missing.isEmpty()
            && TableCopies.of(paths()).isPresent()
            && !paths().stream()
                .allMatch(
                    table ->
                        WorkspaceFiles.findAll(table)
                            .anyMatch(own -> own.getProject().equals(folder.getProject()))));
    return missing
        .map(
            file ->
                file.getPath().isEmpty()
                    ? ""
                    : file + " is not the full path of a table, or of a folder of tables.")
        .or(
            () ->
                copies()
                    .map(TableCopies::name)
                    .filter(
                        name ->
                            WorkspaceFiles.pathOf(folder)
                                .filter(place -> Files.exists(place.resolve(name)))
                                .isPresent())
                    .map(
                        name ->
                            folder.getName()
                                + " has a ‘"
                                + name
                                + "’ already. Choose another folder, or do not copy."));
  }

  private Optional<TableCopies> copies() {
    return requireNonNull(copying).getEnabled() && copying.getSelection()
        ? TableCopies.of(paths())
        : Optional.empty();
  }

  private Optional<StarterPage.Choice> choice() {
    return copies()
        .map(TableCopies::base)
        .or(() -> WorkspaceFiles.pathOf(requireNonNull(page).file().getParent()))
        .map(folder -> new StarterPage.Choice(paths(), folder));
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
    path.setMessage("one table, several past plans, or their folder");
    if (tables.get(0).isEmpty()) {
      UiThread.later(path, path::setFocus);
    }
    copying = new Button(row, SWT.CHECK);
    copying.setText("&Copy the tables into the project");
    copying.setToolTipText("Otherwise the model reads them where they are");
    copying.setSelection(true);
    copying.setEnabled(false);
    GridDataFactory.swtDefaults().span(3, 1).applyTo(copying);
    copying.addListener(SWT.Selection, event -> requireNonNull(page).suggest(namesake()));
    path.addModifyListener(
        event -> {
          tables =
              PathField.split(path.getText()).stream()
                  .flatMap(ModelFromTableWizard::tablesAt)
                  .toList();
          requireNonNull(page).suggest(namesake());
        });
  }

  @Override
  public boolean performFinish() {
    IFile file = requireNonNull(page).file();
    String text = starter.text();
    Optional<TableCopies> copies = copies();
    boolean created =
        perform(
            outer ->
                file.getWorkspace()
                    .run(
                        monitor -> {
                          if (copies.isPresent()) {
                            copies.get().createIn(file.getParent());
                          }
                          ModelFilePage.create(file, text);
                        },
                        outer));
    if (created) {
      show(file);
    }
    return created;
  }
}
