package dev.acq.grounder.expression;

import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Severity;
import dev.acq.language.Codes;
import dev.acq.language.Limits;
import dev.acq.language.Spelling;
import dev.acq.language.parsing.Syntax;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** Ends the work on one statement or entry. {@link Report#attempt} catches it. */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  // Null where the cause, a faulty declaration, has been reported already.
  private final transient @Nullable Diagnostic diagnostic;
  private final boolean hasBindings;

  private Fault(@Nullable Diagnostic diagnostic, boolean hasBindings) {
    super(null, null, false, false);
    this.diagnostic = diagnostic;
    this.hasBindings = hasBindings;
  }

  public static Fault of(Diagnostic diagnostic) {
    return new Fault(diagnostic, false);
  }

  public static Fault at(EObject node, String code, String message) {
    return of(Diagnostic.error(Syntax.locate(node), message).withCode(code));
  }

  public static Fault limit(EObject node, String subject, long limit, String what) {
    return of(Limits.exceeded(Syntax.locate(node), subject, limit, what));
  }

  static Fault reportedAlready() {
    return new Fault(null, true);
  }

  /** A node as a message quotes it. */
  public static String quote(EObject node) {
    return Spelling.code(Syntax.text(node));
  }

  public Optional<Diagnostic> diagnostic() {
    return Optional.ofNullable(diagnostic);
  }

  public boolean is(String code) {
    return diagnostic != null && diagnostic.code().equals(code);
  }

  /** Whether other variables in the same place might have done. */
  public boolean isMisfit() {
    return is(Codes.TYPE) || is(Codes.ORDER) || is(Codes.INDEX_DOMAIN);
  }

  /** The same fault, but shown at the call of the relation in whose body it arose. */
  public Fault inCall(EObject call, String relation) {
    if (diagnostic == null || is(Codes.UNKNOWN_NAME) || is(Codes.ARITY)) {
      return this;
    }
    boolean named = is(Codes.LIMIT) || diagnostic.message().startsWith("in `");
    String message = (named ? "" : "in " + Spelling.code(relation) + ", ") + diagnostic.message();
    return new Fault(
        Diagnostic.error(Syntax.locate(call), message).withCode(diagnostic.code()), hasBindings);
  }

  /** The same fault, which also says for which values of the parameters it arose. */
  public Fault withBindings(Supplier<String> bindings) {
    if (diagnostic == null
        || hasBindings
        || is(Codes.UNKNOWN_NAME)
        || is(Codes.ARITY)
        || is(Codes.LIMIT)) {
      return this;
    }
    String message = diagnostic.message() + " (for " + bindings.get() + ")";
    return new Fault(
        new Diagnostic(
            Severity.ERROR, diagnostic.location(), message, diagnostic.code(), diagnostic.data()),
        true);
  }
}
