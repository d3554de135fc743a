package dev.acq.grounder;

import dev.acq.core.Vocabulary;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.language.names.Program;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What came of grounding a file.
 *
 * @param program its syntax, also where that has errors
 * @param diagnostics file by file, in the order of their places
 * @param files every model and table that was read or missed, the model itself first
 * @param vocabulary present if the variables could all be declared
 * @param model present unless a diagnostic is an error
 */
public record Grounding(
    Program program,
    List<Diagnostic> diagnostics,
    List<Path> files,
    Optional<Vocabulary> vocabulary,
    Optional<GroundModel> model) {
  public Grounding {
    diagnostics = List.copyOf(diagnostics);
    files = List.copyOf(files);
  }

  /**
   * The model.
   *
   * @throws InvalidInputException with all diagnostics, if there is none
   */
  public GroundModel orThrow() {
    return model.orElseThrow(() -> new InvalidInputException(diagnostics));
  }
}
