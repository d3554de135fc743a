package dev.acq.ide;

import com.google.common.base.Suppliers;
import dev.acq.core.source.Lines;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.core.source.UnreadableException;
import dev.acq.ide.names.Declarations;
import dev.acq.ide.text.Span;
import dev.acq.language.formatting.Statement;
import dev.acq.language.formatting.Syntax;
import dev.acq.language.formatting.Token;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One version of a model's text. Immutable and safe to share between threads. Making one is free:
 * its tokens, lines and imports are read on first use, so keep it until the text changes.
 */
public final class Document {
  private static final int MEGABYTES = 50;

  private final Path file;
  private final String text;
  private final Sources others;
  private final Supplier<Syntax> syntax;
  private final Supplier<Lines> lines;
  private final Supplier<Declarations> declarations;

  /**
   * For a file that need not exist.
   *
   * @param others where imports and tables come from, unsaved buffers first
   */
  public Document(Path file, String text, Sources others) {
    this.file = file.toAbsolutePath().normalize();
    this.text = text;
    this.others = others;
    syntax = Suppliers.memoize(() -> new Syntax(text));
    lines = Suppliers.memoize(() -> new Lines(file(), text));
    declarations = Suppliers.memoize(() -> new Declarations(this));
  }

  public Path file() {
    return file;
  }

  public String text() {
    return text;
  }

  /** All files, with this text in place of its own. */
  public Sources sources() {
    return others.overlaid(Map.of(file, text));
  }

  public Syntax syntax() {
    return syntax.get();
  }

  public Lines lines() {
    return lines.get();
  }

  /** What this model and its imports declare. */
  public Declarations declarations() {
    return declarations.get();
  }

  /** Another model or a table; empty if it cannot be read, which validation reports. */
  public Optional<Document> open(Path other) {
    if (other.equals(file)) {
      return Optional.of(this);
    }
    try {
      return Optional.of(new Document(other, others.read(other, MEGABYTES), sources()));
    } catch (UnreadableException e) {
      return Optional.empty();
    }
  }

  /** The file that a path written in this model means. */
  public Optional<Path> resolve(String path) {
    try {
      return Optional.of(file.resolveSibling(path).normalize());
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  public Span span(int token) {
    return span(token, token);
  }

  public Span span(int firstToken, int lastToken) {
    return Span.between(syntax().token(firstToken).offset(), syntax().token(lastToken).end());
  }

  public Span span(Statement statement) {
    return span(statement.first(), statement.last());
  }

  public Location locate(Span span) {
    return lines().locate(span.offset(), span.length());
  }

  /** The token that a caret touches, a word before a sign; or -1. */
  public int tokenAt(int caret) {
    int index = syntax().indexAt(caret);
    Token token = syntax().token(index);
    Token before = syntax().token(index - 1);
    if (token.kind() == Token.Kind.SIGN && before.end() == caret && index > 0) {
      return before.kind() == Token.Kind.SIGN ? index : index - 1;
    }
    return caret <= token.end() ? index : -1;
  }

  /** The library entry or statement around a caret, or else one on the caret's line. */
  public Optional<Statement> statementAt(int caret) {
    int index = syntax().indexAt(caret);
    int line = lines().lineOf(caret);
    Token next = syntax().token(index + 1);
    boolean afterToken = index >= 0 && lines().lineOf(syntax().token(index).end()) == line;
    if (!afterToken && index + 1 < syntax().size() && lines().lineOf(next.offset()) == line) {
      return syntax().statementOf(index + 1);
    }
    return syntax().statementOf(index).filter(found -> afterToken || found.last() > index);
  }

  /** The offset of the line end that follows an offset, or the text's length. */
  public int endOfLine(int offset) {
    int end = offset;
    while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
      end++;
    }
    return end;
  }

  /** Some tokens on one line, cut off after about {@code limit} characters. */
  public String excerpt(int firstToken, int lastToken, int limit) {
    StringBuilder excerpt = new StringBuilder();
    for (int i = firstToken; i <= lastToken; i++) {
      if (excerpt.length() > limit) {
        return excerpt + " …";
      }
      Token token = syntax().token(i);
      boolean apart = i > firstToken && syntax().token(i - 1).end() < token.offset();
      excerpt.append(apart ? " " : "").append(token.text());
    }
    return excerpt.toString();
  }
}
