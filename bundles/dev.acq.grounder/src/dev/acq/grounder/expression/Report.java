package dev.acq.grounder.expression;

import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.language.Codes;
import dev.acq.language.Limits;
import dev.acq.language.parsing.Syntax;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;

/** Collects the diagnostics of a run, each once. */
public final class Report {
  private final Set<Diagnostic> diagnostics = new LinkedHashSet<>();
  private final Set<Location> unknownNames = new HashSet<>();
  private int errors;
  private boolean overLimit;

  public void add(Diagnostic diagnostic) {
    boolean repeated =
        diagnostic.code().equals(Codes.UNKNOWN_NAME) && !unknownNames.add(diagnostic.location());
    if (!repeated
        && !(diagnostic.isError() && errors >= Limits.ERRORS)
        && diagnostics.add(diagnostic)) {
      errors += diagnostic.isError() ? 1 : 0;
      overLimit |= diagnostic.code().equals(Codes.LIMIT);
    }
  }

  public void error(EObject node, String code, String message) {
    add(Diagnostic.error(Syntax.locate(node), message).withCode(code));
  }

  public void warning(EObject node, String code, String message) {
    add(Diagnostic.warning(Syntax.locate(node), message).withCode(code));
  }

  /** Takes back the warnings with this code. */
  public void withdraw(String code) {
    diagnostics.removeIf(each -> !each.isError() && each.code().equals(code));
  }

  /** Runs a piece of work unless the run has given up, and tells whether it went through. */
  public boolean attempt(Runnable work) {
    if (hasGivenUp()) {
      return false;
    }
    try {
      work.run();
      return true;
    } catch (Fault fault) {
      fault.diagnostic().ifPresent(this::add);
    } catch (InvalidInputException e) {
      e.diagnostics().forEach(this::add);
    }
    return false;
  }

  /** Whether a limit is passed, or there are too many errors to look for more. */
  public boolean hasGivenUp() {
    return overLimit || errors >= Limits.ERRORS;
  }

  /** The number of diagnostics. */
  public int size() {
    return diagnostics.size();
  }

  public int errors() {
    return errors;
  }

  public boolean hasErrors() {
    return errors > 0;
  }

  public List<Diagnostic> diagnostics() {
    return List.copyOf(diagnostics);
  }
}
