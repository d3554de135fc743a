package dev.acq.ui.wizards;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.Status;
import org.eclipse.ui.dialogs.ContainerGenerator;

/**
 * Copies of some tables beside a new model. One table goes there by itself, and several keep their
 * folder.
 *
 * @param base from where the tables have the paths that their copies have from the model
 */
record TableCopies(List<Path> tables, Path base) {
  /** Empty if the tables, which are absolute, are on different drives. */
  static Optional<TableCopies> of(List<Path> tables) {
    return Stream.iterate(tables.get(0).getParent(), Objects::nonNull, Path::getParent)
        .filter(folder -> tables.stream().allMatch(table -> table.startsWith(folder)))
        .findFirst()
        .map(
            folder ->
                new TableCopies(
                    tables,
                    tables.size() == 1 ? folder : requireNonNullElse(folder.getParent(), folder)));
  }

  /** The file or folder that the first copy is, or is in. */
  String name() {
    return base.relativize(tables.get(0)).getName(0).toString();
  }

  /** Fails rather than replace a file. */
  void createIn(IContainer folder) throws CoreException {
    for (Path table : tables) {
      IFile copy = folder.getFile(IPath.fromPath(base.relativize(table)));
      new ContainerGenerator(copy.getParent().getFullPath()).generateContainer(null);
      try (InputStream content = Files.newInputStream(table)) {
        copy.create(content, IResource.NONE, null);
      } catch (IOException e) {
        throw new CoreException(Status.error("Cannot read " + table, e));
      }
    }
  }
}
