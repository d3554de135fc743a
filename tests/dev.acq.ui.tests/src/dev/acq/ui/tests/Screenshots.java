package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.waitFor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/** Saves pictures of the screen into the folder that the property {@code screenshots} names. */
final class Screenshots {
  private Screenshots() {}

  /** Takes a picture once two in a row are alike, so that nothing in it is half drawn. */
  static void take(String name, Control control) {
    byte[][] last = {{}};
    int[] alike = {0};
    waitFor(
        () -> {
          Ui.settle();
          byte[] now = grab(control).data;
          alike[0] = Arrays.equals(now, last[0]) ? alike[0] + 1 : 0;
          last[0] = now;
          return alike[0] >= 8;
        });
    save(name, control);
  }

  static void save(String name, Control control) {
    var loader = new ImageLoader();
    loader.data = new ImageData[] {grab(control)};
    try {
      Path folder =
          Files.createDirectories(Path.of(System.getProperty("screenshots", "target/screenshots")));
      loader.save(folder.resolve(name + ".png").toString(), SWT.IMAGE_PNG);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ImageData grab(Control control) {
    Point size =
        control instanceof Shell shell
            ? new Point(shell.getSize().x, shell.getSize().y)
            : control.getSize();
    Point corner = control instanceof Shell shell ? shell.getLocation() : control.toDisplay(0, 0);
    var image = new Image(control.getDisplay(), size.x, size.y);
    var screen = new GC(control.getDisplay());
    try {
      screen.copyArea(image, corner.x, corner.y);
      return image.getImageData();
    } finally {
      screen.dispose();
      image.dispose();
    }
  }
}
