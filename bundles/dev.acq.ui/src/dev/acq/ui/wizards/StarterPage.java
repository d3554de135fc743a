package dev.acq.ui.wizards;

import static java.util.Objects.requireNonNull;

import dev.acq.analysis.starter.Starter;
import dev.acq.analysis.starter.StarterModel;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Sources;
import dev.acq.ide.text.Sentences;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableSource;
import dev.acq.ui.Controls;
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
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** Shows what a table was taken to be, and the model that it gives, before anything is written. */
final class StarterPage extends WizardPage {
  private static final int TYPING_PAUSE_MILLIS = 400;
  private static final int MOST_WARNINGS = 5;

  /** At least one file, and the folder from which the model names them. */
  record Choice(List<Path> tables, Path folder) {}

  private final Supplier<Optional<Choice>> choice;
  private Optional<StarterModel> model = Optional.empty();
  private @Nullable Form form;

  /** The widgets, and the job that fills them. */
  private record Form(
      Combo label, Text sheet, Table decided, Text remarks, Text preview, Latest reading) {}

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
    var page = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(2).applyTo(page);
    var choices = new Composite(page, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 3).applyTo(choices);
    GridDataFactory.fillDefaults().hint(170, SWT.DEFAULT).applyTo(choices);
    caption(choices, "&Label column:");
    var label = new Combo(choices, SWT.READ_ONLY);
    label.setToolTipText(
        "For a table with an example in each row: the column that says which are good");
    caption(choices, "&Sheet:");
    var sheet = new Text(choices, SWT.BORDER);
    sheet.setMessage("the first with data");
    List.of(label, sheet).forEach(GridDataFactory.fillDefaults().grab(true, false)::applyTo);
    caption(choices, "&Decided columns:");
    var decided = new Table(choices, SWT.CHECK | SWT.BORDER);
    decided.setToolTipText("For plans that are lists: the columns that you fill in");
    GridDataFactory.fillDefaults().grab(true, true).hint(100, 60).applyTo(decided);
    var texts = new Composite(page, SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(texts);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(texts);
    form =
        new Form(
            label,
            sheet,
            decided,
            area(texts, SWT.WRAP, 110),
            area(texts, SWT.H_SCROLL, 190),
            Latest.withProgress(page, "Reading the table"));
    form.preview().setFont(JFaceResources.getTextFont());
    label.addListener(SWT.Selection, event -> read(0));
    decided.addListener(
        SWT.Selection,
        event -> {
          if (event.detail == SWT.CHECK) {
            read(0);
          }
        });
    sheet.addListener(SWT.Modify, event -> read(TYPING_PAUSE_MILLIS));
    offer(List.of(), true);
    setControl(page);
  }

  @Override
  public void setVisible(boolean visible) {
    super.setVisible(visible);
    offer(List.of(), true);
    read(0);
  }

  private void read(int delayMillis) {
    Form shown = requireNonNull(form);
    shown.reading().cancel();
    model = Optional.empty();
    setPageComplete(false);
    setErrorMessage(null);
    shown.preview().setText("");
    if (!getControl().isVisible()) {
      return;
    }
    Optional<Choice> chosen = choice.get();
    if (chosen.isEmpty()) {
      setErrorMessage("Choose a folder on a local disk.");
      return;
    }
    include(shown.sheet(), chosen.get().tables().stream().allMatch(Sources::isWorkbook));
    Starter.Request request = request(chosen.get().tables(), shown);
    shown.remarks().setText("Reading the table…");
    shown
        .reading()
        .request(
            delayMillis,
            cancellation -> start(request, chosen.get().folder(), cancellation),
            Runnable::run);
  }

  private static Starter.Request request(List<Path> tables, Form shown) {
    String sheet = shown.sheet().getVisible() ? shown.sheet().getText().strip() : "";
    return new Starter.Request(
        tables.stream()
            .map(TableSource::of)
            .map(table -> sheet.isEmpty() ? table : table.with(TableOption.SHEET, List.of(sheet)))
            .toList(),
        Optional.of(shown.label().getText())
            .filter(unused -> shown.label().getSelectionIndex() > 0),
        Stream.of(shown.decided().getItems())
            .filter(TableItem::getChecked)
            .map(TableItem::getText)
            .toList());
  }

  /** Reads in the background, and gives what to do on the UI thread. */
  private Runnable start(Starter.Request request, Path folder, Cancellation cancellation) {
    List<String> columns = columnsOf(request, cancellation);
    Form shown = requireNonNull(form);
    boolean isOne = request.files().size() == 1;
    try {

      StarterModel found = Starter.start(request, folder, WorkspaceFiles.EDITED, cancellation);
      return () -> {
        offer(columns, isOne);
        model = Optional.of(found);
        shown.remarks().setText(remarksOn(found));
        shown.preview().setText(found.text());
        setPageComplete(true);
      };
    } catch (InvalidInputException e) {
      return () -> {
        offer(columns, isOne);
        String reason = AcqWizard.located(e.diagnostics().get(0));
        boolean lacksChoice = reason.contains("--decide") && request.decided().isEmpty();
        shown
            .remarks()
            .setText(
                lacksChoice
                    ? "Each file is a list, with a row for each item. Which columns are given, and which do you fill in?"
                    : reason);
        setErrorMessage(
            lacksChoice
                ? "Tick the columns that you decide."
                : "The table cannot be read like this.");
      };
    }
  }

  /** None for files that cannot be read as plans; starting the model then says why. */
  private static List<String> columnsOf(Starter.Request request, Cancellation cancellation) {
    try {
      return Starter.decidable(request.files(), WorkspaceFiles.EDITED, cancellation);
    } catch (InvalidInputException e) {
      return List.of();
    }
  }

  /** What has been chosen stays, unless the columns are others. Only one table can have a label. */
  private void offer(List<String> columns, boolean isOne) {
    Form shown = requireNonNull(form);
    if (columns.isEmpty()
        || !Stream.of(shown.decided().getItems())
            .map(TableItem::getText)
            .toList()
            .equals(columns)) {
      shown.decided().removeAll();
      columns.forEach(column -> new TableItem(shown.decided(), SWT.NONE).setText(column));
      shown
          .label()
          .setItems(
              Stream.concat(Stream.of("guessed", Starter.NO_LABEL), columns.stream())
                  .toArray(String[]::new));
      shown.label().select(0);
    }
    include(shown.decided(), !columns.isEmpty());
    include(shown.label(), isOne && !columns.isEmpty());
  }

  private static void caption(Composite choices, String text) {
    var caption = new Label(choices, SWT.NONE);
    caption.setText(text);
    GridDataFactory.swtDefaults().applyTo(caption);
  }

  /** Shows or hides a choice with its caption, and the column of choices if it is then empty. */
  private static void include(Control choice, boolean visible) {
    List<Control> all = List.of(choice.getParent().getChildren());
    Controls.include(choice, visible);
    Controls.include(all.get(all.indexOf(choice) - 1), visible);
    Controls.include(choice.getParent(), all.stream().anyMatch(Control::getVisible));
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

  private static Text area(Composite form, int style, int height) {
    var area = new Text(form, style | SWT.BORDER | SWT.MULTI | SWT.READ_ONLY | SWT.V_SCROLL);
    GridDataFactory.fillDefaults().grab(true, true).hint(560, height).applyTo(area);
    return area;
  }
}
