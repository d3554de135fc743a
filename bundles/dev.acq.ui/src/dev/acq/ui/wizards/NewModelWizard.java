package dev.acq.ui.wizards;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.INewWizard;
import org.jspecify.annotations.Nullable;

/** Creates a model from a skeleton, or as a copy of an example with the files that it reads. */
public final class NewModelWizard extends AcqWizard implements INewWizard {
  public static final String ID = "dev.acq.ui.newModel";

  private static final String SKELETON =
      """
      // The variables and their domains.
      var x, y, z : 1..4

      // The constraints that might hold.
      library {
        relations <=, !=
      }

      // What is allowed and what is not. The Questions view asks for more.
      positive { x = 1, y = 2, z = 3 }
      """;

  private @Nullable ModelFilePage page;
  private Optional<String> example = Optional.empty();

  public NewModelWizard() {
    super("New Acq Model");
  }

  @Override
  public void addPages() {
    page =
        new ModelFilePage(
            "Acq Model",
            "Create a model, from a skeleton or from one of the examples.",
            selection(),
            this::addChoice);
    page.suggest("model");
    addPage(page);
  }

  private void addChoice(Composite row) {
    new Label(row, SWT.NONE).setText("&Start from:");
    var start = new Combo(row, SWT.READ_ONLY);
    GridDataFactory.fillDefaults().grab(true, false).span(2, 1).applyTo(start);
    start.add("A skeleton");
    Examples.models().forEach(start::add);
    start.select(0);
    start.addListener(
        SWT.Selection,
        event -> {
          example = start.getSelectionIndex() > 0 ? Optional.of(start.getText()) : Optional.empty();
          requireNonNull(page).suggest(example.orElse("model"));
        });
  }

  @Override
  public boolean performFinish() {
    IFile file = requireNonNull(page).file();
    boolean created =
        perform(
            outer ->
                file.getWorkspace()
                    .run(
                        monitor -> {
                          ModelFilePage.create(file, example.map(Examples::text).orElse(SKELETON));
                          if (example.isPresent()) {
                            Examples.copyInputs(example.get(), file);
                          }
                        },
                        outer));
    if (created) {
      show(file);
    }
    return created;
  }
}
