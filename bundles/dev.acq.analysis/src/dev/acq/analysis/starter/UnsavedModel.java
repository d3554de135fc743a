package dev.acq.analysis.starter;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Sources;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.Grounder;
import dev.acq.tables.Tables;
import dev.acq.tables.options.TableSource;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tries the texts of a model that has no file yet, and gathers the warnings. */
final class UnsavedModel {
  private final TableSource table;
  private final Sources sources;
  private final Cancellation cancellation;
  private final Path modelFile;
  private final Set<Diagnostic> warnings = new LinkedHashSet<>();
  private final Grounder grounder = new Grounder();

  UnsavedModel(TableSource table, Path folder, Sources sources, Cancellation cancellation) {
    this.table = table;
    this.sources = sources;
    this.cancellation = cancellation;
    this.modelFile = folder.resolve(table.file().getFileName() + ".acq");
  }

  Tables tables() {
    return new Tables(sources, cancellation, warnings::add);
  }

  void keepWarnings(GroundModel model) {
    model.diagnostics().stream().map(this::atTable).forEach(warnings::add);
  }

  List<Diagnostic> warnings() {
    return List.copyOf(warnings);
  }

  /** The model is not saved yet, so what is said about its statements goes to the table. */
  private Diagnostic atTable(Diagnostic diagnostic) {
    if (!diagnostic.location().file().equals(modelFile)) {
      return diagnostic;
    }
    return switch (diagnostic.severity()) {
      case ERROR -> Diagnostic.error(table.asked(), diagnostic.message());
      case WARNING -> Diagnostic.warning(table.asked(), diagnostic.message());
      default -> Diagnostic.note(table.asked(), diagnostic.message());
    };
  }

  GroundModel ground(String model) {
    try {
      return grounder
          .ground(modelFile, sources.overlaid(Map.of(modelFile, model)), cancellation)
          .orThrow();
    } catch (InvalidInputException e) {
      throw new InvalidInputException(e.diagnostics().stream().map(this::atTable).toList());
    }
  }
}
