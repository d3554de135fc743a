package dev.acq.install;

import static dev.acq.install.Outside.CHECKOUT;
import static dev.acq.install.Outside.JAVA;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.osgi.framework.Version;

/** A copy of a built Eclipse product, outside the checkout. */
record Eclipse(Path home) {
  /** An installed bundle. */
  record Bundle(String name, String version, Path jar) {}

  static Eclipse copy(String products, Path folder) throws Exception {
    Path plugins = launcherIn(CHECKOUT.resolve(products)).getParent();
    Path home = folder.resolve("my eclipse");
    Outside.run(folder, "cp", "-R", plugins.getParent().toString(), home.toString()).endedWith(0);
    return new Eclipse(home);
  }

  Outside run(String application, String... arguments) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                JAVA,
                "-jar",
                launcherIn(home).toString(),
                "-nosplash",
                "-consoleLog",
                "-application",
                application));
    command.addAll(List.of(arguments));
    return Outside.run(home.getParent(), command.toArray(String[]::new));
  }

  /** The versions of one bundle are in ascending order. */
  List<Bundle> bundles() throws IOException {
    return Files.readAllLines(
            home.resolve("configuration/org.eclipse.equinox.simpleconfigurator/bundles.info"))
        .stream()
        .filter(line -> !line.startsWith("#"))
        .map(line -> line.split(","))
        .map(fields -> new Bundle(fields[0], fields[1], home.resolve(fields[2])))
        .sorted(Comparator.comparing(bundle -> Version.parseVersion(bundle.version())))
        .toList();
  }

  List<String> versionsOf(String name) throws IOException {
    return bundles().stream()
        .filter(bundle -> bundle.name().equals(name))
        .map(bundle -> bundle.version().replaceFirst("(\\d+\\.\\d+).*", "$1"))
        .toList();
  }

  private static Path launcherIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> file.getFileName().toString().startsWith("org.eclipse.equinox.launcher_"))
          .findFirst()
          .orElseThrow();
    }
  }
}
