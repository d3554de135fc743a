package dev.acq.grounder;

import dev.acq.core.source.Lines;
import dev.acq.core.source.Location;
import dev.acq.language.names.Program;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Follows places inside statements that have moved but not changed. */
final class Relocation implements UnaryOperator<Location> {
  private final Map<Path, NavigableMap<Integer, Location>> byOldStart = new HashMap<>();
  private final Map<Path, Lines> lines = new HashMap<>();
  private final Map<Location, Location> moved = new HashMap<>();

  Relocation(List<Location> before, List<Location> after, Program program) {
    for (int i = 0; i < before.size(); i++) {
      byOldStart
          .computeIfAbsent(before.get(i).file(), file -> new TreeMap<>())
          .put(before.get(i).offset(), after.get(i));
    }
    program.files().forEach(file -> lines.put(file.path(), file.lines()));
  }

  @Override
  public Location apply(Location old) {
    return moved.computeIfAbsent(old, this::follow);
  }

  private Location follow(Location old) {
    Map.Entry<Integer, Location> statement =
        Objects.requireNonNull(byOldStart.get(old.file())).floorEntry(old.offset());
    Location now = statement.getValue();
    return Objects.requireNonNull(lines.get(now.file()))
        .locate(now.offset() + old.offset() - statement.getKey(), old.length());
  }
}
