package dev.acq.tables.options;

import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import java.nio.file.Path;
import java.util.List;

/**
 * A table as a statement or a command asks for it.
 *
 * @param file absolute and normalised
 * @param path as the user wrote it; rows are named after it, as in {@code log.csv:15}
 * @param asked where to report what concerns the table as a whole
 */
public record TableSource(Path file, String path, TableOptions options, Location asked) {
  /** For a file that a command names. */
  public static TableSource of(Path file) {
    Path absolute = file.toAbsolutePath().normalize();
    return new TableSource(
        absolute, file.toString(), TableOptions.NONE, Location.startOf(absolute));
  }

  public TableSource with(TableOption option, List<String> value) {
    return new TableSource(file, path, options.with(option, value), asked);
  }

  public String shown() {
    return "'" + path + "'";
  }

  public InvalidInputException error(String message) {
    return new InvalidInputException(asked, message);
  }
}
