package dev.acq.ide.lsp;

import dev.acq.core.source.Sources;
import dev.acq.ide.Document;
import dev.acq.ide.names.Importers;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.jspecify.annotations.Nullable;

/** The client's open files and folders. Thread-safe. */
final class Workspace {
  /** A file as the client has it. */
  private record Buffer(String uri, int version, String text) {}

  static final List<String> TABLE_TYPES = List.of("csv", "tsv", "txt", "json", "xlsx", "xlsm");

  private static final int DEEPEST_FOLDER = 12;

  /** A client does not count a byte order mark among a line's characters. */
  private static final Sources DISK =
      (file, megabytes) -> Sources.DISK.read(file, megabytes).replaceFirst("\\A\uFEFF", "");

  private final Map<Path, Buffer> buffers = new TreeMap<>();
  private final Map<Path, Document> documents = new HashMap<>();
  private final Set<Path> folders = new TreeSet<>();

  /** Earlier versions of the open files, whose tokens and trees the next ones reuse. */
  private final Map<Path, Document> earlier = new HashMap<>();

  private final AtomicInteger revision = new AtomicInteger();

  synchronized void put(String uri, int version, String text) {
    buffers.put(Protocol.path(uri), new Buffer(uri, version, text));
    revision.incrementAndGet();
    forgetReadings();
  }

  synchronized void close(Path file) {
    buffers.remove(file);
    earlier.remove(file);
    revision.incrementAndGet();
    forgetReadings();
  }

  /** A number that changes with the text of any open file. */
  int revision() {
    return revision.get();
  }

  /** A document remembers its imports, which any change may have touched. */
  synchronized void forgetReadings() {
    documents.clear();
  }

  synchronized void addFolder(String uri) {
    folders.add(Protocol.path(uri));
  }

  synchronized void removeFolder(String uri) {
    folders.remove(Protocol.path(uri));
  }

  /** The open files, less the tables that a client may send too. */
  private synchronized List<Path> openModels() {
    return buffers.keySet().stream().filter(Workspace::isModel).toList();
  }

  /** A file's text: the client's, else the disk's, else none. */
  synchronized Document document(Path file) {
    Document known = documents.get(file);
    if (known != null) {
      return known;
    }
    Sources sources = sources();
    Buffer buffer = buffers.get(file);
    if (buffer == null) {
      return Document.read(file, sources).orElseGet(() -> new Document(file, "", sources));
    }
    Document last = earlier.get(file);
    Document document =
        last == null
            ? new Document(file, buffer.text(), sources)
            : last.edited(buffer.text(), sources);
    documents.put(file, document);
    earlier.put(file, document);
    return document;
  }

  /** All files as they are now. */
  synchronized Sources sources() {
    Map<Path, String> texts = new HashMap<>();
    buffers.forEach((path, buffer) -> texts.put(path, buffer.text()));
    return DISK.overlaid(texts);
  }

  Document document(TextDocumentIdentifier identifier) {
    return document(Protocol.path(identifier.getUri()));
  }

  /** The client's own spelling, if it has given one. */
  synchronized String uri(Path file) {
    Buffer buffer = buffers.get(file);
    return buffer == null ? file.toUri().toString() : buffer.uri();
  }

  synchronized @Nullable Integer version(Path file) {
    Buffer buffer = buffers.get(file);
    return buffer == null ? null : buffer.version();
  }

  /** The models that might import a file: those open, in a workspace folder, or beside it. */
  Set<Path> modelsAround(Path file) {
    Set<Path> models = new TreeSet<>(openModels());
    List<Path> roots;
    synchronized (this) {
      roots = List.copyOf(folders);
    }
    roots.forEach(root -> models.addAll(Importers.under(root, DEEPEST_FOLDER)));
    models.addAll(Importers.inFolderOf(file));
    return models;
  }

  static boolean isModel(Path file) {
    return !file.toString().matches("(?i).*\\.(" + String.join("|", TABLE_TYPES) + ")");
  }
}
