package dev.acq.ui.wizards;

import java.io.File;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** A label, a path and a Browse button, in a row of three columns. */
final class PathField {
  private PathField() {}

  /** The style is {@link SWT#OPEN} or {@link SWT#SAVE}. */
  static Text create(Composite row, String label, int style) {
    new Label(row, SWT.NONE).setText(label);
    var path = new Text(row, SWT.BORDER);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(320, SWT.DEFAULT)
        .applyTo(path);
    var browse = new Button(row, SWT.PUSH);
    browse.setText("Browse...");
    browse.addListener(
        SWT.Selection,
        event -> {
          var dialog = new FileDialog(row.getShell(), style);
          var current = new File(path.getText());
          dialog.setFilterPath(current.getParent());
          dialog.setFileName(current.getName());
          Optional.ofNullable(dialog.open()).ifPresent(path::setText);
        });
    return path;
  }
}
