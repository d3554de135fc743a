package dev.acq.grounder;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Sources;
import dev.acq.language.bridge.Checker;
import java.nio.file.Path;
import java.util.List;

/** Validates for Xtext, by grounding. */
public final class GroundingChecker implements Checker {
  @Override
  public List<Diagnostic> check(Path model, Sources sources, Cancellation cancellation) {
    return new Grounder().ground(model, sources, cancellation).diagnostics();
  }
}
