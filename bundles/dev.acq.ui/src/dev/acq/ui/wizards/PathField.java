package dev.acq.ui.wizards;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** A label, a path and a Browse button, in a row of three columns. */
final class PathField {
  private static final String BETWEEN = " | ";

  private PathField() {}

  /** Several paths as the text of a field. */
  static String joined(Stream<String> paths) {
    return paths.collect(Collectors.joining(BETWEEN));
  }

  static List<String> split(String text) {
    return Stream.of(text.split(Pattern.quote(BETWEEN), -1)).map(String::strip).toList();
  }

  /** The style is {@link SWT#SAVE}, or {@link SWT#OPEN} with or without {@link SWT#MULTI}. */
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
          var current = new File(split(path.getText()).get(0));
          dialog.setFilterPath(current.getParent());
          dialog.setText(label.replaceAll("[&:]", ""));
          // GTK ignores the folder along with a name that it cannot open.
          dialog.setFileName(style == SWT.SAVE ? current.getName() : "");
          if (dialog.open() != null) {
            path.setText(
                joined(
                    Stream.of(dialog.getFileNames())
                        .map(name -> Path.of(dialog.getFilterPath()).resolve(name).toString())));
          }
        });
    return path;
  }
}
