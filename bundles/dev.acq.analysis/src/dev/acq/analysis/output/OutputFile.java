package dev.acq.analysis.output;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Collection;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/**
 * A file to write, as UTF-8. It is written whole or not at all, so a full disk or an interruption
 * keeps the old one. Links are followed, permissions are kept, and missing folders are made.
 */
public final class OutputFile {
  /** What goes into a file. Whatever it throws leaves the file as it was. */
  @FunctionalInterface
  public interface Content {
    void writeTo(PrintWriter out) throws IOException;
  }

  @FunctionalInterface
  private interface Bytes {
    void writeTo(OutputStream out) throws IOException;
  }

  private static final int LONGEST_CHAIN_OF_LINKS = 40;

  private final Path file;

  private OutputFile(Path file) {
    this.file = file.toAbsolutePath();
  }

  /**
   * For a result, which may replace an earlier one.
   *
   * @param inputs the files that the result is made from
   * @throws UnwritableException if the file is one of these, or holds a model's examples
   */
  public static OutputFile replacing(Path file, Collection<Path> inputs)
      throws UnwritableException {
    OutputFile output = new OutputFile(file);
    try {
      Optional<String> objection = ProtectedFiles.objectionTo(output.file, inputs);
      if (objection.isPresent()) {
        throw new UnwritableException(output.file, objection.get() + "; choose another file");
      }
    } catch (IOException e) {
      throw output.failure(e);
    }
    return output;
  }

  /**
   * For a new model.
   *
   * @throws UnwritableException if the file exists
   */
  public static OutputFile creating(Path file) throws UnwritableException {
    if (Files.isRegularFile(file)) {
      throw new UnwritableException(file, "it exists already, and is left as it is");
    }
    return new OutputFile(file);
  }

  /** For a model or a draft that the user asked to change. */
  public static OutputFile editing(Path file) {
    return new OutputFile(file);
  }

  public void write(String text) throws UnwritableException {
    write(out -> out.print(text));
  }

  public void write(Content content) throws UnwritableException {
    store(stream -> fill(stream, content));
  }

  public void write(byte[] bytes) throws UnwritableException {
    store(stream -> stream.write(bytes));
  }

  private void store(Bytes content) throws UnwritableException {
    try {
      if (Files.isDirectory(file)) {
        throw new UnwritableException(file, "it is a folder");
      } else if (isStream()) {
        try (OutputStream stream = Files.newOutputStream(file, APPEND)) {
          content.writeTo(stream);
        }
      } else {
        replace(behindLinks(), content);
      }
    } catch (IOException e) {
      throw failure(e);
    } catch (UncheckedIOException e) {
      throw failure(Objects.requireNonNull(e.getCause()));
    }
  }

  /** Removes an earlier result. A link stays, and its target goes. */
  public void delete() throws UnwritableException {
    try {
      if (Files.exists(file) && !isStream()) {
        Files.delete(behindLinks());
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** A device, a pipe or a descriptor such as /dev/stdout must stay what it is. */
  private boolean isStream() {
    return file.toString().matches("/dev/(stdout|stderr|fd/.*)|/proc/.*")
        || (Files.exists(file) && !Files.isRegularFile(file));
  }

  /** Unlike the real path, this also exists for a link to a file that does not. */
  private Path behindLinks() throws IOException {
    Path target = file;
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == LONGEST_CHAIN_OF_LINKS) {
        throw new UnwritableException(file, "its links form a circle");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  private void replace(Path target, Bytes content) throws IOException {
    boolean exists = Files.exists(target);
    // Renaming asks only the folder for permission.
    if (exists && !Files.isWritable(target)) {
      throw new UnwritableException(file, "it is read-only");
    }
    Path folder = Objects.requireNonNull(target.getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path draft = folder.resolve(".acq-" + UUID.randomUUID() + ".tmp");
    draft.toFile().deleteOnExit();
    try {
      try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        if (exists) {
          copyAccess(target, draft);
        }
        content.writeTo(Channels.newOutputStream(channel));
        channel.force(false);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void copyAccess(Path from, Path to) throws IOException {
    var view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
    if (view == null) {
      return;
    }
    PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
    if (!old.permissions().equals(view.readAttributes().permissions())) {
      view.setPermissions(old.permissions());
    }
    try {
      view.setGroup(old.group());
      view.setOwner(old.owner());
    } catch (FileSystemException ignored) {
      // Only an administrator may give a file away. It is then the writer's, as after any editor.
    }
  }

  private static void fill(OutputStream stream, Content content) throws IOException {
    var out =
        new PrintWriter(
            new BufferedWriter(
                new OutputStreamWriter(new Unchecked(stream), StandardCharsets.UTF_8)));
    content.writeTo(out);
    out.flush();
  }

  private UnwritableException failure(IOException cause) {
    if (cause instanceof UnwritableException worded) {
      return worded;
    }
    String reason = cause instanceof FileSystemException e ? e.getReason() : cause.getMessage();
    if (cause instanceof AccessDeniedException) {
      reason = "permission denied";
    } else if (cause instanceof FileAlreadyExistsException e) {
      reason = e.getFile() + " is not a folder";
    }
    var failure =
        new UnwritableException(file, Objects.requireNonNullElse(reason, "it cannot be made"));
    failure.initCause(cause);
    return failure;
  }

  /** Gets failures past a {@link PrintWriter}, which swallows the checked ones. */
  private static final class Unchecked extends OutputStream {
    private final OutputStream stream;

    Unchecked(OutputStream stream) {
      this.stream = stream;
    }

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      try {
        stream.write(bytes, offset, length);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
