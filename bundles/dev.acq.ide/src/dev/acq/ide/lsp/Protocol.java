package dev.acq.ide.lsp;

import dev.acq.core.source.Severity;
import dev.acq.ide.Document;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Span;
import java.io.File;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Translates between offsets and paths on our side, and positions and URIs on the client's. */
final class Protocol {
  private static final Pattern FILE_URI =
      Pattern.compile("(?is)file:(?://(?:localhost(?=/)|([^/]*)))?(/.*)");

  private Protocol() {}

  /**
   * Clients escape more or less of a path, and {@code URI.create} would refuse the less. A buffer
   * that was never saved has no path, and stands in the working folder.
   */
  static Path path(String uri) {
    Matcher file = FILE_URI.matcher(uri);
    if (file.matches()) {
      String escaped = file.group(2).replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B");
      String host = file.group(1) == null || file.group(1).isEmpty() ? "" : "//" + file.group(1);
      try {
        // Unlike Path, File reads "/C:/models" on Windows.
        return new File(host + URLDecoder.decode(escaped, StandardCharsets.UTF_8))
            .toPath()
            .normalize();
      } catch (InvalidPathException e) {
        // Its text comes from the client all the same.
      }
    }
    return Path.of(uri.replaceAll("[^\\w.-]", "_")).toAbsolutePath();
  }

  /** A position beyond the end of its line, or of the text, means that end. */
  static int offset(Document document, Position position) {
    if (position.getLine() >= document.lines().count()) {
      return document.text().length();
    }
    int start = document.lines().start(Math.max(0, position.getLine()) + 1);
    return start
        + Math.max(0, Math.min(position.getCharacter(), document.endOfLine(start) - start));
  }

  static Span span(Document document, Range range) {
    int start = offset(document, range.getStart());
    return Span.between(start, Math.max(start, offset(document, range.getEnd())));
  }

  static Position position(Document document, int offset) {
    int within = Math.min(offset, document.text().length());
    int line = document.lines().lineOf(within);
    return new Position(line - 1, within - document.lines().start(line));
  }

  static Range range(Document document, Span span) {
    return new Range(position(document, span.offset()), position(document, span.end()));
  }

  /** For a place in a file whose text is not at hand; it ends with its first line at the latest. */
  static Range range(dev.acq.core.source.Location location) {
    int line = location.line() - 1;
    int start = location.column() - 1;
    return new Range(new Position(line, start), new Position(line, start + location.length()));
  }

  static List<TextEdit> edits(Document document, List<Edit> edits) {
    return edits.stream().map(e -> new TextEdit(range(document, e.span()), e.text())).toList();
  }

  static Diagnostic diagnostic(Document model, dev.acq.core.source.Diagnostic found) {
    dev.acq.core.source.Location location = found.location();
    Range range =
        location.file().equals(model.file())
            ? range(model, new Span(location.offset(), location.length()))
            : range(location);
    Diagnostic diagnostic =
        new Diagnostic(range, found.message(), severity(found.severity()), "acq");
    if (!found.code().isEmpty()) {
      diagnostic.setCode(Either.forLeft(found.code()));
    }
    return diagnostic;
  }

  private static DiagnosticSeverity severity(Severity severity) {
    return switch (severity) {
      case ERROR -> DiagnosticSeverity.Error;
      case WARNING -> DiagnosticSeverity.Warning;
      case NOTE -> DiagnosticSeverity.Information;
    };
  }
}
