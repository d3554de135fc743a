package dev.acq.analysis.starter;

import dev.acq.core.Cancellation;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Sources;
import dev.acq.tables.formats.TableFiles;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.options.Wildcards;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Writes a first model for a table with an example in each row, or for past plans. The model is
 * tried before it is handed out, so it runs as it is.
 */
public final class Starter {
  /** In place of the label's name, says that the table has none. */
  public static final String NO_LABEL = "none";

  /**
   * What a model is wanted for.
   *
   * @param files at least one, all with the options that the user has given; the others are guessed
   * @param label the column of a table's labels, or {@link #NO_LABEL}; guessed if this is empty
   * @param decided the columns that are decided in plans that are lists
   */
  public record Request(List<TableSource> files, Optional<String> label, List<String> decided) {}

  private Starter() {}

  /** As {@link #start(Request, Path, Sources, Cancellation)}, for one file. */
  public static StarterModel start(
      TableSource table,
      Optional<String> label,
      Path modelFolder,
      Sources sources,
      Cancellation cancellation) {
    return start(new Request(List.of(table), label, List.of()), modelFolder, sources, cancellation);
  }

  /**
   * A model that is to be saved in a folder, and names its files by relative paths where there are
   * any.
   *
   * @throws InvalidInputException if a file cannot be read, or if the plans are lists and the
   *     request names no decided column
   */
  public static StarterModel start(
      Request request, Path modelFolder, Sources sources, Cancellation cancellation) {
    Path folder = modelFolder.toAbsolutePath().normalize();
    List<TableSource> relative = new ArrayList<>();
    for (TableSource table : expanded(request.files())) {
      Path file = table.file();
      Path path = Objects.equals(file.getRoot(), folder.getRoot()) ? folder.relativize(file) : file;
      relative.add(new TableSource(file, path.toString(), table.options(), table.asked()));
    }
    return startAsWritten(
        new Request(relative, request.label(), request.decided()), folder, sources, cancellation);
  }

  /** As {@link #start}, with the paths as they are: absolute, or relative to the folder. */
  public static StarterModel startAsWritten(
      Request request, Path modelFolder, Sources sources, Cancellation cancellation) {
    List<TableSource> files = expanded(request.files()).stream().map(Starter::written).toList();
    TableSource first = files.get(0);
    UnsavedModel unsaved = new UnsavedModel(first, modelFolder, sources, cancellation);
    PlanStarter plans = plans(files, request.decided(), sources, cancellation);
    if (request.label().isPresent() && (files.size() > 1 || !request.decided().isEmpty())) {
      throw first.error(
          "a label is for one table with an example in each row, while all plans count as good");
    } else if (request.label().isPresent() || !plans.holdsPlans()) {
      return new TableStarter(first, request.label(), unsaved, cancellation).write();
    }
    PlanStarter.Written written = plans.write();
    unsaved.keepWarnings(unsaved.ground(written.text()));
    return new StarterModel(written.text(), written.remarks(), unsaved.warnings());
  }

  /**
   * The columns, or keys in JSON, that a request may name as decided. A grid has none.
   *
   * @throws InvalidInputException if a file cannot be read
   */
  public static List<String> decidable(
      List<TableSource> files, Sources sources, Cancellation cancellation) {
    return plans(expanded(files), List.of(), sources, cancellation).decidable();
  }

  /** Warnings come from trying the model, which reads the files as it will later. */
  private static PlanStarter plans(
      List<TableSource> files, List<String> decided, Sources sources, Cancellation cancellation) {
    return new PlanStarter(files, decided, new TableFiles(sources, cancellation, warning -> {}));
  }

  /** Each file once. Not every shell expands {@code *}. */
  private static List<TableSource> expanded(List<TableSource> files) {
    Map<Path, TableSource> all = new LinkedHashMap<>();
    files.forEach(
        each -> Wildcards.expand(each).forEach(file -> all.putIfAbsent(file.file(), file)));
    return List.copyOf(all.values());
  }

  private static TableSource written(TableSource table) {
    if (table.path().contains("\"") || table.path().chars().anyMatch(Character::isISOControl)) {
      throw table.error(
          "a model cannot name a path with a double quote or a line break in it; rename the file");
    }
    String path = table.path().replace(File.separatorChar, '/');
    return new TableSource(table.file(), path, table.options(), table.asked());
  }
}
