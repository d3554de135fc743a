package dev.acq.ui.wizards;

import dev.acq.analysis.starter.Starter;
import dev.acq.analysis.starter.StarterModel;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Sources;
import dev.acq.ide.text.Sentences;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableSource;
import dev.acq.ui.Latest;
import dev.acq.ui.files.WorkspaceFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Shows what a table was taken to be, and the model that it gives, before anything is written. */
final class StarterPage extends WizardPage {
  private static final int TYPING_PAUSE_MILLIS = 400;
  private static final int MOST_WARNINGS = 5;

  /** At least one file, and the folder of the model. */
  record Choice(List<Path> tables, Path folder) {}

  private final Supplier<Optional<Choice>> choice;
  private Optional<StarterModel> model = Optional.empty();
  private Runnable read = () -> {};

  StarterPage(Supplier<Optional<Choice>> choice) {
    super("starter");
    this.choice = choice;
    setTitle("What the Table Holds");
    setDescription("Check what Acq took the table to be.");
    setPageComplete(false);
  }

  /** The model's text, once the page is complete. */
  String text() {
    return model.orElseThrow().text();
  }

  @Override
  public void createControl(Composite parent) {
    var form = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(4).applyTo(form);
    Text label = field(form, "&Label column, or ‘" + Starter.NO_LABEL + "’:", "guessed");
    Text sheet = field(form, "&Sheet:", "the first with data");
    Text decided =
        field(form, "&Decided columns:", "for plans that are lists, with commas between");
    ((GridData) decided.getLayoutData()).horizontalSpan = 3;
    Text remarks = area(form, SWT.WRAP, 130);
    Text preview = area(form, SWT.H_SCROLL, 170);
    preview.setFont(JFaceResources.getTextFont());
    Latest reading = Latest.withProgress(form, "Reading the table");

    read =
        () -> {
          reading.cancel();
          model = Optional.empty();
          setPageComplete(false);
          setErrorMessage(null);
          preview.setText("");
          if (!form.isVisible()) {
            return;
          }
          Optional<Choice> chosen = choice.get();
          if (chosen.isEmpty()) {
            setErrorMessage("Choose a folder on a local disk.");
            return;
          }
          sheet.setEnabled(chosen.get().tables().stream().allMatch(Sources::isWorkbook));
          Optional<String> column = textOf(label);
          Optional<String> name = textOf(sheet);
          List<String> columns =
              Stream.of(decided.getText().split(","))
                  .map(String::strip)
                  .filter(each -> !each.isEmpty())
                  .toList();
          remarks.setText("Reading the table…");
          reading.<Runnable>request(
              column.isEmpty() && name.isEmpty() && columns.isEmpty() ? 0 : TYPING_PAUSE_MILLIS,
              cancellation -> {
                try {
                  StarterModel found = start(chosen.get(), column, name, columns, cancellation);
                  return () -> {
                    model = Optional.of(found);
                    remarks.setText(remarksOn(found));
                    preview.setText(found.text());
                    setPageComplete(true);
                  };
                } catch (InvalidInputException e) {
                  return () -> {
                    remarks.setText(
                        AcqWizard.located(e.diagnostics().get(0))
                            .replace("with --decide", "under Decided columns"));
                    setErrorMessage("The table cannot be read like this.");
                  };
                }
              },
              Runnable::run);
        };
    label.addListener(SWT.Modify, event -> read.run());
    sheet.addListener(SWT.Modify, event -> read.run());
    decided.addListener(SWT.Modify, event -> read.run());
    setControl(form);
  }

  @Override
  public void setVisible(boolean visible) {
    super.setVisible(visible);
    read.run();
  }

  private static StarterModel start(
      Choice choice,
      Optional<String> label,
      Optional<String> sheet,
      List<String> decided,
      Cancellation cancellation) {
    List<TableSource> files =
        choice.tables().stream()
            .map(TableSource::of)
            .map(
                table ->
                    sheet.map(name -> table.with(TableOption.SHEET, List.of(name))).orElse(table))
            .toList();
    return Starter.start(
        new Starter.Request(files, label, decided),
        choice.folder(),
        WorkspaceFiles.EDITED,
        cancellation);
  }

  private static String remarksOn(StarterModel model) {
    List<String> lines = new ArrayList<>(model.remarks());
    model.warnings().stream().limit(MOST_WARNINGS).map(AcqWizard::located).forEach(lines::add);
    if (model.warnings().size() > MOST_WARNINGS) {
      lines.add(
          "The Problems view will list all "
              + Numerals.count(model.warnings().size(), "warning")
              + ".");
    }
    return Sentences.plain(String.join("\n", lines));
  }

  private static Optional<String> textOf(Text field) {
    return Optional.of(field.getText().strip())
        .filter(text -> field.getEnabled() && !text.isEmpty());
  }

  private static Text field(Composite form, String label, String hint) {
    new Label(form, SWT.NONE).setText(label);
    var field = new Text(form, SWT.BORDER);
    field.setMessage(hint);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(field);
    return field;
  }

  private static Text area(Composite form, int style, int height) {
    var area = new Text(form, style | SWT.BORDER | SWT.MULTI | SWT.READ_ONLY | SWT.V_SCROLL);
    GridDataFactory.fillDefaults().grab(true, true).span(4, 1).hint(600, height).applyTo(area);
    return area;
  }
}
