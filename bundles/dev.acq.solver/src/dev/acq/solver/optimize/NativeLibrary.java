package dev.acq.solver.optimize;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.JarFile;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/**
 * Loads the native part of OR-Tools, which is unpacked once into the user's cache. The library's
 * own loader cannot read an OSGi bundle, and unpacks 70 MB in every run.
 */
final class NativeLibrary {
  private static final String VERSION = "9.15.6755";
  private static final String ENTRY = System.mapLibraryName("jniortools");
  private static final String ARTIFACT = "ortools-" + system() + "-" + processor();
  private static final String FOLDER = "/" + ARTIFACT + "/";
  private static final Optional<String> FAILURE = load();

  private NativeLibrary() {}

  /** Why it could not be loaded; empty if it is. */
  static Optional<String> failure() {
    return FAILURE;
  }

  private static String system() {
    String name = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
    return name.startsWith("mac") ? "darwin" : name.startsWith("windows") ? "win32" : name;
  }

  private static String processor() {
    return System.getProperty("os.arch", "").replaceAll("amd64|x86_64", "x86-64");
  }

  private static Optional<String> load() {
    URL entry = NativeLibrary.class.getResource(FOLDER + ENTRY);
    if (entry == null) {
      return Optional.of(
          "its native library, " + ARTIFACT + "-" + VERSION + ".jar, is not installed");
    }
    try {
      link(folder(entry));
      return Optional.empty();
    } catch (IOException | UnsatisfiedLinkError e) {
      return Optional.of("its native library cannot be loaded (" + e.getMessage() + ")");
    }
  }

  private static Path folder(URL entry) throws IOException {

    Path cached =
        Path.of(System.getProperty("user.home"), ".cache", "acq", ARTIFACT + "-" + VERSION);
    if (Files.isRegularFile(cached.resolve(ENTRY))) {
      return cached;
    }
    Path fresh = freshFolder(cached);
    // Whatever is not moved into the cache goes with the process.
    fresh.toFile().deleteOnExit();
    for (String name : names(entry)) {
      try (InputStream content = NativeLibrary.class.getResourceAsStream(FOLDER + name)) {
        fresh.resolve(name).toFile().deleteOnExit();
        Files.copy(Objects.requireNonNull(content), fresh.resolve(name));
      }
    }
    try { // In one step, so that a process beside this one never sees half of it.
      return Files.move(fresh, cached, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException takenOrReadOnly) {
      return fresh;
    }
  }

  /** The files beside the entry, in a jar on the class path or in a fragment of this bundle. */
  private static List<String> names(URL entry) throws IOException {
    List<String> paths;
    if (entry.openConnection() instanceof JarURLConnection archive) {
      archive.setUseCaches(false);
      try (JarFile jar = archive.getJarFile()) {
        paths = jar.stream().map(each -> "/" + each.getName()).toList();
      }
    } else {
      Bundle bundle = FrameworkUtil.getBundle(NativeLibrary.class);
      if (bundle == null) {
        throw new IOException("it is in no jar");
      }
      paths =
          Collections.list(bundle.findEntries(FOLDER, "*", false)).stream()
              .map(URL::getPath)
              .toList();
    }
    return paths.stream()
        .filter(path -> path.matches(FOLDER + "\\w[\\w.+-]*"))
        .map(path -> path.substring(FOLDER.length()))
        .toList();
  }

  private static Path freshFolder(Path cached) throws IOException {
    try {
      if (cached.isAbsolute()) {
        return Files.createTempDirectory(
            Files.createDirectories(Objects.requireNonNull(cached.getParent())), "new");
      }
    } catch (IOException ignored) {
      // A service may have no home to write to.
    }
    return Files.createTempDirectory("acq-ortools");
  }

  private static void link(Path folder) {
    if (system().equals("win32")) {
      // Windows does not look beside a library for those that it needs.
      for (String name :
          "zlib1 bz2 abseil_dll re2 libutf8_validity libprotobuf highs libscip ortools"
              .split(" ")) {
        System.load(folder.resolve(name + ".dll").toString());
      }
    }
    System.load(folder.resolve(ENTRY).toString());
  }
}
