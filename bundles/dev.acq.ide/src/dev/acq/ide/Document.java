package dev.acq.ide;

import com.google.common.base.Suppliers;
import dev.acq.core.Cancellation;
import dev.acq.core.source.Lines;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.core.source.UnreadableException;
import dev.acq.ide.text.Span;
import dev.acq.language.names.Definition;
import dev.acq.language.names.Program;
import dev.acq.language.names.Resolver;
import dev.acq.language.parsing.Layout;
import dev.acq.language.parsing.Segment;
import dev.acq.language.parsing.SourceFile;
import dev.acq.language.parsing.Token;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/**
 * One version of a model's text. Immutable and safe to share between threads. Making one is free:
 * its tokens, lines and imports are read on first use, so keep it until the text changes.
 */
public final class Document {
  private static final int MEGABYTES = 100;

  private final Path file;
  private final String text;
  private final Sources others;
  private final Supplier<Layout> layout;
  private final Supplier<Lines> lines;
  private final Supplier<Resolver> resolver;

  private final Latest latest;

  /** Shared by the versions of one text, so that none keeps those before it alive. */
  private static final class Latest {
    volatile @Nullable Layout layout;
    volatile List<SourceFile> parsed = List.of();
  }

  /**
   * For a file that need not exist.
   *
   * @param others where imports and tables come from, unsaved buffers first
   */
  public Document(Path file, String text, Sources others) {
    this(file, text, others, new Latest());
  }

  private Document(Path file, String text, Sources others, Latest latest) {
    this.latest = latest;
    this.file = file.toAbsolutePath().normalize();
    this.text = text;
    this.others = others;
    layout = Suppliers.memoize(this::layOut);
    lines = Suppliers.memoize(() -> new Lines(file(), text));
    resolver = Suppliers.memoize(this::resolveNames);
  }

  /** A later version, of which only what has changed is split into tokens and parsed. */
  public Document edited(String later) {
    return edited(later, others);
  }

  /** The same, with other sources for its imports and tables. */
  public Document edited(String later, Sources sources) {
    return new Document(file, later, sources, latest);
  }

  /**
   * Takes over what grounding has read, so that this version and later ones need not read it again.
   */
  public void reuse(Program parsed) {
    latest.parsed = parsed.files();
    parsed.file(file).ifPresent(own -> latest.layout = own.layout());
  }

  private Layout layOut() {
    Layout last = latest.layout;
    Layout own = last == null ? new Layout(text) : last.edited(text);
    latest.layout = own;
    return own;
  }

  private Resolver resolveNames() {
    Program program = Program.load(file, sources(), latest.parsed, Cancellation.NEVER);
    latest.parsed = program.files();
    return new Resolver(program);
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

  public Layout layout() {
    return layout.get();
  }

  public Lines lines() {
    return lines.get();
  }

  /** The names of this model and its imports. The first call parses them all. */
  public Resolver resolver() {
    return resolver.get();
  }

  /** What the name that a caret touches means or introduces. */
  public Optional<Definition> definitionAt(int caret) {
    Token token = layout().token(tokenAt(caret));
    if (!token.isName() && token.kind() != Token.Kind.TEXT) {
      return Optional.empty();
    }
    return nodeAt(token.offset()).flatMap(resolver()::resolve);
  }

  /** The innermost node of the syntax tree that a caret touches. */
  public Optional<EObject> nodeAt(int caret) {
    return resolver().program().file(file).map(source -> source.nodeAt(caret));
  }

  /** A model or a table; empty if it cannot be read, which validation reports. */
  public static Optional<Document> read(Path file, Sources sources) {
    try {
      return Optional.of(new Document(file, sources.read(file, MEGABYTES), sources));
    } catch (UnreadableException e) {
      return Optional.empty();
    }
  }

  /** Another file, which sees this text in place of its own. */
  public Optional<Document> open(Path other) {
    return other.equals(file) ? Optional.of(this) : read(other, sources());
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
    return Span.between(layout().token(firstToken).offset(), layout().token(lastToken).end());
  }

  public Span span(Segment statement) {
    return span(statement.first(), statement.last());
  }

  public Location locate(Span span) {
    return lines().locate(span.offset(), span.length());
  }

  /** The token that a caret touches, a word before a sign; or -1. */
  public int tokenAt(int caret) {
    int index = layout().indexAt(caret);
    Token token = layout().token(index);
    Token before = layout().token(index - 1);
    if (token.kind() == Token.Kind.SIGN && before.end() == caret && index > 0) {
      return before.kind() == Token.Kind.SIGN ? index : index - 1;
    }
    return caret <= token.end() ? index : -1;
  }

  /** The library entry or statement around a caret, or else one on the caret's line. */
  public Optional<Segment> statementAt(int caret) {
    int index = layout().indexAt(caret);
    int line = lines().lineOf(caret);
    Token next = layout().token(index + 1);
    boolean afterToken = index >= 0 && lines().lineOf(layout().token(index).end()) == line;
    if (!afterToken && index + 1 < layout().size() && lines().lineOf(next.offset()) == line) {
      return layout().statementOf(index + 1);
    }
    return layout().statementOf(index).filter(found -> afterToken || found.last() > index);
  }

  /** The offset of the line end that follows an offset, or the text's length. */
  public int endOfLine(int offset) {
    int line = lines().lineOf(offset);
    if (line == lines().count()) {
      return text.length();
    }
    int next = lines().start(line + 1);
    return Math.max(offset, next - (text.startsWith("\r\n", next - 2) ? 2 : 1));
  }

  /** Some tokens on one line, cut off after about {@code limit} characters. */
  public String excerpt(int firstToken, int lastToken, int limit) {
    StringBuilder excerpt = new StringBuilder();
    for (int i = firstToken; i <= lastToken; i++) {
      if (excerpt.length() > limit) {
        return excerpt + " …";
      }
      Token token = layout().token(i);
      boolean apart = i > firstToken && layout().token(i - 1).end() < token.offset();
      excerpt.append(apart ? " " : "").append(token.text());
    }
    return excerpt.toString();
  }
}
