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
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Shell;

/** Saves pictures of the screen into the folder that the property {@code screenshots} names. */
final class Screenshots {
  private Screenshots() {}

  /** Takes a picture once two in a row are alike, so that nothing in it is half drawn. */
  static void take(String name, Shell shell) {
    take(name, shell, 0);
  }

  /** Leaves out the bottom of the shell. */
  static void take(String name, Shell shell, int cut) {
    byte[][] last = {{}};
    int[] alike = {0};
    waitFor(
        () -> {
          Ui.settle();
          byte[] now = grab(shell, cut).data;
          alike[0] = Arrays.equals(now, last[0]) ? alike[0] + 1 : 0;
          last[0] = now;
          return alike[0] >= 8;
        });
    save(name, grab(shell, cut));
  }

  static void save(String name, Shell shell) {
    save(name, grab(shell, 0));
  }

  private static void save(String name, ImageData picture) {
    var loader = new ImageLoader();
    loader.data = new ImageData[] {picture};
    try {
      Path folder =
          Files.createDirectories(Path.of(System.getProperty("screenshots", "target/screenshots")));
      loader.save(folder.resolve(name + ".png").toString(), SWT.IMAGE_PNG);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ImageData grab(Shell shell, int cut) {
    // Without a window manager a shell's size counts a frame that is not there.
    Point corner = shell.toDisplay(0, 0);
    Rectangle area = shell.getClientArea();
    int menu = shell.getMenuBar() == null ? 0 : corner.y - shell.getLocation().y;
    corner.y -= menu;
    var size = new Point(area.width, area.height + menu - cut);
    var image = new Image(shell.getDisplay(), size.x, size.y);
    var screen = new GC(shell.getDisplay());
    try {
      screen.copyArea(image, corner.x, corner.y);
      return image.getImageData();
    } finally {
      screen.dispose();
      image.dispose();
    }
  }
}
