package dev.acq.ui.wizards;

import dev.acq.analysis.Network;
import dev.acq.export.Format;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;

/** Asks which model to export, as what, and where to. */
final class ExportPage extends WizardPage {
  /** Without a network, the one that the command would export is meant. */
  record Choice(
      Path model,
      Format format,
      Optional<Network> network,
      boolean conjectures,
      Path target,
      boolean opens) {}

  private static final List<Format> FORMATS =
      Stream.of(Format.values()).filter(format -> !format.needsDraft()).toList();
  private static final List<Network> NETWORKS =
      List.of(Network.LIKELY, Network.LEARNED, Network.FIXED);

  private String model;
  private Format format = FORMATS.get(0);
  private Optional<Network> network = Optional.empty();
  private String target = "";
  private boolean conjectures;
  private boolean opens = true;

  ExportPage(Optional<Path> selected) {
    super("export");
    model = selected.map(Path::toString).orElse("");
    setTitle("Learned Model");
    setDescription("Write a learned model for a solver, or as a report.");
  }

  Choice choice() {
    return new Choice(
        Path.of(model).normalize(),
        format,
        network,
        conjectures && format.needsNetwork(),
        Path.of(target).normalize(),
        opens);
  }

  @Override
  public void createControl(Composite parent) {
    var form = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(3).applyTo(form);
    Text modelField = PathField.create(form, "&Model:", SWT.OPEN);
    modelField.setText(model);
    Combo formats = combo(form, "F&ormat:", FORMATS.stream().map(Format::title).toList());
    Combo networks =
        combo(
            form,
            "Net&work:",
            List.of(
                "The usual one for this model",
                "Likely: what the examples support",
                "Learned: every candidate that is not excluded",
                "Fixed: only what the examples force"));
    Text targetField = PathField.create(form, "&To file:", SWT.SAVE);
    Button withConjectures =
        checkBox(
            form,
            "Add the exact &conjectures, which may reject what the model allows",
            conjectures,
            on -> conjectures = on);
    checkBox(form, "Open the &result", opens, on -> opens = on);

    Listener sourceChanged =
        event -> {
          boolean asSuggested = target.equals(suggestion());
          model = modelField.getText().strip();
          format = FORMATS.get(formats.getSelectionIndex());
          withConjectures.setEnabled(format.needsNetwork());
          if (asSuggested) {
            targetField.setText(suggestion());
          }
          validate();
        };
    modelField.addListener(SWT.Modify, sourceChanged);
    formats.addListener(SWT.Selection, sourceChanged);
    networks.addListener(
        SWT.Selection,
        event ->
            network =
                Optional.of(networks.getSelectionIndex())
                    .filter(index -> index > 0)
                    .map(index -> NETWORKS.get(index - 1)));
    targetField.addModifyListener(
        event -> {
          target = targetField.getText().strip();
          validate();
        });
    targetField.setText(suggestion());
    validate();
    setControl(form);
  }

  private String suggestion() {
    String beside = IPath.fromOSString(model).removeFileExtension().toOSString();
    return model.isEmpty()
        ? ""
        : beside + (format.extension().equals("acq") ? "-learned." : ".") + format.extension();
  }

  private void validate() {
    var source = new File(model);
    var written = new File(target);
    Optional<String> fault = Optional.empty();
    if (!source.isAbsolute() || !source.isFile()) {
      fault = Optional.of("Choose a model.");
    } else if (!written.isAbsolute()
        || written.isDirectory()
        || written.getParentFile() == null
        || !written.getParentFile().isDirectory()) {
      fault = Optional.of("Give the full path of a file in a folder that exists.");
    }
    setErrorMessage(model.isEmpty() ? null : fault.orElse(null));
    setPageComplete(fault.isEmpty());
  }

  private static Button checkBox(Composite form, String label, boolean on, Consumer<Boolean> set) {
    var box = new Button(form, SWT.CHECK);
    GridDataFactory.fillDefaults().span(3, 1).applyTo(box);
    box.setText(label);
    box.setSelection(on);
    box.addListener(SWT.Selection, event -> set.accept(box.getSelection()));
    return box;
  }

  private static Combo combo(Composite form, String label, List<String> items) {
    new Label(form, SWT.NONE).setText(label);
    var combo = new Combo(form, SWT.READ_ONLY);
    GridDataFactory.fillDefaults().span(2, 1).applyTo(combo);
    items.forEach(combo::add);
    combo.select(0);
    return combo;
  }
}
