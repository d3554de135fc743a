package dev.acq.tables.options;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the files that a path with {@code *} stands for. */
public final class Wildcards {
  private Wildcards() {}

  /**
   * By name; the source itself if its path has no {@code *}. Hidden files and the lock files of
   * spreadsheets never match.
   *
   * @throws InvalidInputException if no file matches
   */
  public static List<TableSource> expand(TableSource source) {
    if (!source.path().contains("*") || Files.exists(source.file())) {
      return List.of(source);
    }
    List<Path> found = List.of(source.file().getRoot());
    for (Path step : source.file()) {
      List<Path> next = new ArrayList<>();
      found.forEach(folder -> next.addAll(matching(folder, step.toString(), source)));
      found = next;
    }
    List<TableSource> sources =
        found.stream()
            .filter(Files::isRegularFile)
            .map(
                file ->
                    new TableSource(file, shown(source, file), source.options(), source.asked()))
            .toList();
    if (sources.isEmpty()) {
      throw source.error("no file matches \"" + source.path() + '"');
    }
    return sources;
  }

  private static List<Path> matching(Path folder, String step, TableSource source) {
    if (!step.contains("*")) {
      return List.of(folder.resolve(step));
    } else if (!Files.isDirectory(folder)) {
      return List.of();
    }
    String pattern =
        "(?![.~])"
            + Stream.of(step.split("\\*+", -1))
                .map(java.util.regex.Pattern::quote)
                .collect(Collectors.joining(".*"));
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .filter(child -> child.getFileName().toString().matches(pattern))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw source.error("the folder of \"" + source.path() + "\" cannot be listed");
    }
  }

  /** As the user would write it: the path up to its first {@code *}, and the file's from there. */
  private static String shown(TableSource source, Path file) {
    String path = source.path().replace('\\', '/');
    String start = path.substring(0, path.lastIndexOf('/', path.indexOf('*')) + 1);
    int steps = path.substring(start.length()).split("/").length;
    return start
        + file.subpath(file.getNameCount() - steps, file.getNameCount())
            .toString()
            .replace('\\', '/');
  }
}
