package dev.acq.analysis.starter;

import dev.acq.core.source.WrittenPaths;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.options.Wildcards;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Names many files in few words. */
final class PlanPaths {
  private PlanPaths() {}

  /** For the files of each folder a path with {@code *}, if one matches just them, or else each. */
  static List<String> of(List<TableSource> files) {
    Map<String, List<TableSource>> folders = new LinkedHashMap<>();
    files.forEach(
        file -> folders.computeIfAbsent(folder(file), unused -> new ArrayList<>()).add(file));
    List<String> paths = new ArrayList<>();
    folders.forEach(
        (folder, within) ->
            paths.addAll(
                pattern(within)
                    .map(name -> List.of(folder + name))
                    .orElse(within.stream().map(TableSource::path).toList())));
    return paths;
  }

  private static String folder(TableSource file) {
    return file.path().substring(0, file.path().lastIndexOf('/') + 1);
  }

  /** The word before the first number stays, so that a draft saved beside them is no example. */
  private static Optional<String> pattern(List<TableSource> files) {
    List<String> names = files.stream().map(file -> file.file().getFileName().toString()).toList();
    String start = names.get(0);
    for (String name : names) {
      while (!name.startsWith(start)) {
        start = start.substring(0, start.length() - 1);
      }
    }
    String ending = names.get(0).substring(Math.max(0, names.get(0).lastIndexOf('.')));
    Set<Path> wanted = files.stream().map(TableSource::file).collect(Collectors.toSet());
    Path first = files.get(0).file();
    return List.of(start.replaceFirst("\\d.*", ""), start).stream()
        .map(each -> each + "*" + ending)
        .filter(
            name ->
                files.size() > 1
                    && Set.copyOf(Wildcards.files(WrittenPaths.resolve(first, name)))
                        .equals(wanted))
        .findFirst();
  }
}
