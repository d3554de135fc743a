package dev.acq.ide.names;

import dev.acq.core.source.Location;
import dev.acq.ide.Document;
import dev.acq.language.formatting.Statement;

/** The token that introduces a name. */
public record Declaration(Kind kind, Document document, int token) {
  /** What is declared. */
  public enum Kind {
    CONSTANT,
    DOMAIN,
    VARIABLE,
    RELATION,
    SYMBOL,
    PARAMETER,
    /** The name of a library entry's candidates. */
    CAPTION,
    EXAMPLE,
    /** The name of a library, a rule or a given, to which nothing refers. */
    TITLE
  }

  public String name() {
    return document.syntax().token(token).value();
  }

  public Statement statement() {
    return document.syntax().statementOf(token).orElseThrow();
  }

  public Location location() {
    return document.locate(document.span(token));
  }

  /** Whether both are the same token, though perhaps read twice. */
  public boolean isSame(Declaration other) {
    return token == other.token && document.file().equals(other.document.file());
  }
}
