package dev.acq.language.lexing;

import dev.acq.language.parser.antlr.internal.InternalAcqParser;
import java.util.List;
import java.util.Objects;
import org.antlr.runtime.Token;
import org.eclipse.xtext.parser.antlr.AntlrDatatypeRuleToken;
import org.jspecify.annotations.Nullable;

/** What the syntax tree keeps of a token, whichever parser builds it. */
public final class TokenValues {
  private static final int UNLABELED = List.of(InternalAcqParser.tokenNames).indexOf("'unlabeled'");

  private TokenValues() {}

  /** A token as text; a node stays as it is. */
  public static @Nullable Object of(@Nullable Object value) {
    if (value instanceof Token token) {
      // The one keyword with a second spelling that the tree keeps.
      return token.getType() == UNLABELED ? "unlabelled" : plain(token.getText());
    }
    return value instanceof AntlrDatatypeRuleToken token ? plain(token.getText()) : value;
  }

  /** A token's text without its quotes, and an operator in its main spelling. */
  public static String plain(@Nullable String written) {
    String text = Objects.requireNonNullElse(written, "");
    if (text.startsWith("'") || text.startsWith("\"")) {
      boolean closed = text.length() > 1 && text.charAt(text.length() - 1) == text.charAt(0);
      String inner = text.substring(1, text.length() - (closed ? 1 : 0));
      return text.startsWith("'") ? inner.replace("''", "'") : inner;
    }
    return switch (text) {
      case "=" -> "==";
      case "≠" -> "!=";
      case "≤" -> "<=";
      case "≥" -> ">=";
      default -> text;
    };
  }
}
