package dev.acq.ui.files;

import dev.acq.core.source.Sources;
import dev.acq.core.source.UnreadableException;
import dev.acq.language.Limits;
import dev.acq.tables.options.Wildcards;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.filesystem.IFileStore;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.text.IDocument;

/** Finds the workspace file and the open buffer of a path, and the other way round. */
public final class WorkspaceFiles {
  /** Saved text. Offsets leave out a byte order mark, as those of Eclipse's documents do. */
  public static final Sources SAVED =
      (file, megabytes) -> {
        OutsideFiles.aboutToRead(file);
        String text = Sources.DISK.read(file, megabytes);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
      };

  /** Text as the user sees it: from its editor where it has unsaved changes. */
  public static final Sources EDITED =
      (file, megabytes) -> {
        Map<Path, String> unsaved =
            buffer(file)
                .filter(buffer -> buffer.isDirty() && !Sources.isWorkbook(file))
                .map(buffer -> Map.of(file, buffer.getDocument().get()))
                .orElse(Map.of());
        return SAVED.overlaid(unsaved).read(file, megabytes);
      };

  private WorkspaceFiles() {}

  /** The saved text of a model; one past the language's limit is refused unread. */
  public static String savedModel(Path file) throws UnreadableException {
    return SAVED.read(file, Limits.FILE_MEGABYTES);
  }

  /** The text of a model as the user sees it. */
  public static String editedModel(Path file) throws UnreadableException {
    return EDITED.read(file, Limits.FILE_MEGABYTES);
  }

  /**
   * The handle of a path inside an open project, whether or not the workspace has seen the file.
   */
  public static Optional<IFile> find(Path file) {
    return findAll(file).findFirst();
  }

  /** Every such handle, as links and nested projects give several. Those that exist come first. */
  public static Stream<IFile> findAll(Path file) {
    IWorkspaceRoot root = ResourcesPlugin.getWorkspace().getRoot();
    return Stream.concat(
            Stream.ofNullable(root.getFileForLocation(IPath.fromPath(file))),
            Stream.of(root.findFilesForLocationURI(store(file).toURI())))
        .distinct()
        .filter(found -> found.getProject().isOpen())
        .sorted(Comparator.comparing(found -> !found.exists()));
  }

  /** Empty for a resource that is not on a local disk. */
  public static Optional<Path> pathOf(IResource resource) {
    return Optional.ofNullable(resource.getLocation()).map(IPath::toPath);
  }

  /** Empty for a document that no local file backs, such as an old revision. */
  public static Optional<Path> pathOf(IDocument document) {
    return Optional.ofNullable(FileBuffers.getTextFileBufferManager().getTextFileBuffer(document))
        .flatMap(WorkspaceFiles::pathOf);
  }

  /** Empty for a buffer that no local file backs. */
  public static Optional<Path> pathOf(IFileBuffer buffer) {
    return Optional.ofNullable(buffer.getFileStore())
        .map(IFileStore::toURI)
        .filter(uri -> EFS.SCHEME_FILE.equals(uri.getScheme()))
        .map(uri -> Path.of(uri).normalize());
  }

  /** The buffer of a file that is open in an editor. */
  public static Optional<ITextFileBuffer> buffer(Path file) {
    ITextFileBufferManager buffers = FileBuffers.getTextFileBufferManager();
    return findAll(file)
        .map(found -> buffers.getTextFileBuffer(found.getFullPath(), LocationKind.IFILE))
        .filter(Objects::nonNull)
        .findFirst()
        .or(() -> Optional.ofNullable(buffers.getFileStoreTextFileBuffer(store(file))));
  }

  public static boolean isTable(Path file) {
    return Sources.isWorkbook(file) || file.toString().matches("(?i).*\\.(csv|tsv|json)");
  }

  public static boolean isModel(IResource resource) {
    return resource instanceof IFile && "acq".equalsIgnoreCase(resource.getFileExtension());
  }

  /** The models in a project or folder, without derived copies. */
  public static List<IFile> models(IContainer container) throws CoreException {
    List<IFile> models = new ArrayList<>();
    container.accept(
        proxy -> {
          if (proxy.getType() == IResource.FILE
              && !proxy.isDerived()
              && isModel(proxy.requestResource())
              && pathOf(proxy.requestResource()).isPresent()) {
            models.add((IFile) proxy.requestResource());
          }
          return !proxy.isDerived();
        },
        IResource.NONE);
    return models;
  }

  /** The models of all open projects. */
  public static List<Path> allModels() {
    try {
      return models(ResourcesPlugin.getWorkspace().getRoot()).stream()
          .flatMap(model -> pathOf(model).stream())
          .toList();
    } catch (CoreException e) {
      throw new IllegalStateException("Could not list the workspace", e);
    }
  }

  /** The files that a delta adds, removes or rewrites. */
  public static Set<Path> changed(IResourceDelta delta) throws CoreException {
    Set<Path> files = new HashSet<>();
    delta.accept(
        change -> {
          if (change.getResource() instanceof IFile file
              && (change.getKind() != IResourceDelta.CHANGED
                  || (change.getFlags() & (IResourceDelta.CONTENT | IResourceDelta.REPLACED))
                      != 0)) {
            pathOf(file).ifPresent(files::add);
          }
          return true;
        });
    return files;
  }

  /** Changes whenever the file on disk does, or the list of those that a wildcard matches. */
  public static String stamp(Path file) {
    if (Wildcards.hasWildcard(file)) {
      return Wildcards.files(file).toString();
    }
    return file.toFile().lastModified()
        + " "
        + file.toFile().length()
        + " "
        + find(file).map(IFile::getModificationStamp).orElse((long) IResource.NULL_STAMP);
  }

  static IFileStore store(Path file) {
    return EFS.getLocalFileSystem().getStore(IPath.fromPath(file));
  }
}
