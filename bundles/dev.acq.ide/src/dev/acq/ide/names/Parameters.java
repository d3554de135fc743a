package dev.acq.ide.names;

import dev.acq.language.formatting.Statement;
import dev.acq.language.formatting.Syntax;
import dev.acq.language.formatting.Token;
import java.util.ArrayList;
import java.util.List;

/** The parameters of generators, relations and rules. */
public final class Parameters {
  private Parameters() {}

  /** The tokens that declare the parameters which a token can see, the innermost first. */
  public static List<Integer> visibleAt(Syntax syntax, Statement statement, int token) {
    List<Integer> binders = new ArrayList<>();
    int level = syntax.parent(token);
    for (; level > statement.first(); level = syntax.parent(level)) {
      int close = syntax.partner(level);
      collect(syntax, level + 1, close < 0 ? statement.last() : close - 1, token, binders);
    }
    collect(syntax, statement.first(), statement.last(), token, binders);
    int open = statement.first() + 2;
    boolean hasList =
        statement.kind() == Statement.Kind.RELATION || statement.kind() == Statement.Kind.RULE;
    if (hasList && syntax.token(open).is("(")) {
      for (int i = open + 1; i <= statement.last() && syntax.parent(i) == open; i++) {
        if (syntax.token(i).isName()) {
          binders.add(i);
        }
      }
    }
    return binders;
  }

  /** A generator's name is seen by the body before {@code for} and by all after its own source. */
  private static void collect(Syntax syntax, int first, int last, int token, List<Integer> found) {
    int innermost = found.size();
    int loop = -1;
    int binder = -1;
    for (int i = first; i <= last; i = Math.max(i, syntax.partner(i)) + 1) {
      Token current = syntax.token(i);
      boolean afterSeparator = i - 1 == loop || syntax.token(i - 1).is(",");
      if (current.is("for")) {
        loop = i;
      } else if (loop >= 0 && afterSeparator && current.isName() && syntax.token(i + 1).is("in")) {
        binder = i;
        if (token <= loop || token == i) {
          found.add(innermost, binder);
          binder = -1;
        }
      } else if (binder >= 0 && (current.is(",") || current.is("where"))) {
        if (token >= i) {
          found.add(innermost, binder);
        }
        binder = -1;
      }
    }
  }
}
