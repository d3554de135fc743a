package dev.acq.language.names;

import dev.acq.core.source.Location;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Statement;
import dev.acq.language.acq.Text;
import dev.acq.language.parsing.Syntax;
import java.util.Locale;

/**
 * What a name means.
 *
 * @param node the {@link Name} that introduces it; for a symbol, its first mention in a written
 *     domain, which may be a {@link Text}
 */
public record Definition(Kind kind, String name, Expression node) {
  /** The sorts of things that have names. */
  public enum Kind {
    CONSTANT,
    DOMAIN,
    VARIABLE,
    RELATION,
    /** Of a relation, rule or generator. */
    PARAMETER,
    SYMBOL,
    /** A candidate's caption. */
    CANDIDATE,
    /** A given's caption. */
    GIVEN,
    RULE,
    LIBRARY,
    EXAMPLE;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Location location() {
    return Syntax.locate(node);
  }

  /** The statement that holds it. */
  public Statement statement() {
    return Syntax.enclosing(node, Statement.class).orElseThrow();
  }
}
