package dev.acq.install;

import static dev.acq.install.Outside.CHECKOUT;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.eclipse.osgi.util.ManifestElement;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Version;
import org.osgi.framework.VersionRange;

/**
 * Holds Acq's manifests against an installation. Each bundle must require every bundle that its
 * source imports from, at no less than the version there, which is the oldest that was tested.
 */
final class LowerBounds {
  private static final Pattern IMPORT =
      Pattern.compile("(?m)^import (?:static )?((?!dev\\.acq\\.)[a-z0-9.]+\\.[A-Z]\\w*)");

  private final Eclipse eclipse;

  LowerBounds(Eclipse eclipse) {
    this.eclipse = eclipse;
  }

  List<String> faults() throws Exception {
    Map<String, String> owners = new HashMap<>();
    for (Eclipse.Bundle bundle : eclipse.bundles()) {
      if (Files.isRegularFile(bundle.jar())) {
        try (var jar = new JarFile(bundle.jar().toFile(), false)) {
          String host = jar.getManifest().getMainAttributes().getValue("Fragment-Host");
          jar.stream()
              .forEach(
                  entry ->
                      owners.put(
                          entry.getName(), host == null ? bundle.name() : host.split(";")[0]));
        }
      }
    }

    Set<String> faults = new TreeSet<>();
    for (Eclipse.Bundle bundle : own()) {
      Set<String> required = new TreeSet<>();
      for (ManifestElement requirement : header(bundle, "Require-Bundle")) {
        String name = requirement.getValue();
        required.add(name);
        String range = requirement.getAttribute("bundle-version");
        List<String> installed = eclipse.versionsOf(name);
        if (!name.startsWith("dev.acq.")
            && (range == null
                || (!installed.isEmpty()
                    && new VersionRange(range)
                            .getLeft()
                            .compareTo(new Version(installed.get(installed.size() - 1)))
                        < 0))) {
          faults.add(bundle.name() + " must require " + name + " from the last of " + installed);
        }
      }
      List<String> packages =
          header(bundle, "Import-Package").stream().map(ManifestElement::getValue).toList();
      for (Path file : sourcesOf(bundle)) {
        IMPORT
            .matcher(Files.readString(file))
            .results()
            .map(found -> found.group(1))
            .filter(type -> !packages.contains(type.substring(0, type.lastIndexOf('.'))))
            .map(type -> owners.get(type.replace('.', '/') + ".class"))
            .filter(owner -> owner != null && !required.contains(owner))
            .forEach(
                owner -> faults.add(bundle.name() + " uses " + owner + " and must require it"));
      }
    }
    return List.copyOf(faults);
  }

  /** Compiles what uses a library that is installed in an older version than Acq is built with. */
  String errorsAgainst(String library, Path classes) throws IOException {
    List<String> files = new ArrayList<>();
    for (Eclipse.Bundle bundle : own()) {
      for (Path file : sourcesOf(bundle)) {
        if (Files.readString(file).contains(library)) {
          files.add(file.toString());
        }
      }
    }
    String jars =
        eclipse.bundles().stream()
            .map(bundle -> bundle.jar() + File.pathSeparator)
            .collect(Collectors.joining());
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-d",
                classes.toString(),
                "-cp",
                jars + jarOf(Nullable.class)));
    arguments.addAll(files);
    var messages = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, arguments.toArray(String[]::new));
    return status == 0 ? "" : messages.toString(StandardCharsets.UTF_8);
  }

  private List<Eclipse.Bundle> own() throws IOException {
    return eclipse.bundles().stream()
        .filter(bundle -> Files.exists(CHECKOUT.resolve("bundles/" + bundle.name())))
        .toList();
  }

  /** Without the language server, which runs only in the command. */
  private static List<Path> sourcesOf(Eclipse.Bundle bundle) throws IOException {
    try (Stream<Path> files = Files.walk(CHECKOUT.resolve("bundles/" + bundle.name()))) {
      return files
          .filter(
              file -> file.toString().endsWith(".java") && !file.getParent().endsWith("ide/lsp"))
          .toList();
    }
  }

  private static List<ManifestElement> header(Eclipse.Bundle bundle, String name) throws Exception {
    try (var jar = new JarFile(bundle.jar().toFile(), false)) {
      String value = jar.getManifest().getMainAttributes().getValue(name);
      return value == null ? List.of() : List.of(ManifestElement.parseHeader(name, value));
    }
  }

  private static Path jarOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }
}
