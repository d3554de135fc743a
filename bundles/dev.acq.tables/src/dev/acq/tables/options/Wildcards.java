package dev.acq.tables.options;

import dev.acq.core.source.WrittenPaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
    List<TableSource> sources =
        files(source.file()).stream()
            .map(
                file ->
                    new TableSource(file, shown(source, file), source.options(), source.asked()))
            .toList();
    if (sources.isEmpty()) {
      throw source.error("no file matches \"" + source.path() + '"');
    }
    return sources;
  }

  /**
   * The files that an absolute path stands for now, by name. A folder that cannot be listed has
   * none.
   */
  public static List<Path> files(Path named) {
    List<Path> found = List.of(named.getRoot());
    for (Path step : named) {
      found = found.stream().flatMap(folder -> matching(folder, step).stream()).toList();
    }
    return found.stream().filter(Files::isRegularFile).toList();
  }

  /** Whether a file, which need not exist, is the one named or matches its {@code *}. */
  public static boolean matches(Path named, Path file) {
    return named.equals(file)
        || (hasWildcard(named)
            && named.getNameCount() == file.getNameCount()
            && IntStream.range(0, file.getNameCount())
                .allMatch(at -> matchesStep(named.getName(at), file.getName(at))));
  }

  public static boolean hasWildcard(Path named) {
    return WrittenPaths.text(named).contains("*");
  }

  private static boolean matchesStep(Path step, Path name) {
    return step.equals(name)
        || name.toString()
            .matches(
                "(?![.~])"
                    + Stream.of(WrittenPaths.text(step).split("\\*+", -1))
                        .map(Pattern::quote)
                        .collect(Collectors.joining(".*")));
  }

  private static List<Path> matching(Path folder, Path step) {
    if (!hasWildcard(step)) {
      return List.of(folder.resolve(step));
    }
    String[] names = folder.toFile().list();
    return names == null
        ? List.of()
        : Stream.of(names)
            .map(folder::resolve)
            .filter(child -> matchesStep(step, child.getFileName()))
            .sorted()
            .toList();
  }

  /** As the user would write it: the path up to its first {@code *}, and the file's from there. */
  private static String shown(TableSource source, Path file) {
    String path = source.path().replace('\\', '/');
    String start = path.substring(0, path.lastIndexOf('/', path.indexOf('*')) + 1);
    int steps = path.substring(start.length()).split("/").length;
    return start
        + WrittenPaths.text(file.subpath(file.getNameCount() - steps, file.getNameCount()));
  }
}
