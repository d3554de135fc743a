package dev.acq.ide.names;

import dev.acq.ide.Document;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Finds the models that include a file. */
public final class Importers {
  private Importers() {}

  /**
   * Those of some models, but for the open one, that are a file or import it, however indirectly.
   */
  public static Stream<Document> of(Path file, Document open, Collection<Path> models) {
    return models.stream()
        .filter(model -> !model.equals(open.file()))
        .sorted()
        .flatMap(model -> open.open(model).stream())
        .filter(model -> model.file().equals(file) || model.text().contains("import"))
        .filter(model -> model.resolver().program().file(file).isPresent());
  }

  public static List<Path> inFolderOf(Path file) {
    return under(file.resolveSibling(".").normalize(), 1);
  }

  /** The models down to some depth, passing over hidden folders and links to folders. */
  public static List<Path> under(Path folder, int depth) {
    List<Path> models = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "[!.]*")) {
      for (Path file : files) {
        if (file.toString().endsWith(".acq")) {
          models.add(file);
        } else if (depth > 1 && Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
          models.addAll(under(file, depth - 1));
        }
      }
    } catch (IOException e) {
      // A folder that cannot be listed holds no model that could be read.
    }
    Collections.sort(models);
    return models;
  }
}
