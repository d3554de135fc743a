package dev.acq.ide.navigation;

import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.ide.Document;
import dev.acq.ide.names.FileNames;
import dev.acq.ide.names.Glossary;
import dev.acq.language.acq.VariablesStatement;
import dev.acq.language.names.Definition;
import dev.acq.language.parsing.Layout;
import dev.acq.language.parsing.Segment;
import dev.acq.language.parsing.Token;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Leads from a name to its declaration, and from a path, a column or a row into its file. */
public final class Definitions {
  private static final Pattern ROW = Pattern.compile("(.+?):(?:(\\d{1,9})| .+)");

  private Definitions() {}

  public static Optional<Link> at(Document document, int caret) {
    int index = document.tokenAt(caret);
    Token token = document.layout().token(index);
    if (!token.isName() && token.kind() != Token.Kind.TEXT) {
      return Optional.empty();
    }
    return document
        .definitionAt(caret)
        .map(Definition::location)
        .or(() -> inFile(document, index))
        .map(target -> new Link(document.span(index), target));
  }

  private static Optional<Location> inFile(Document document, int index) {
    Layout layout = document.layout();
    String value = layout.token(index).value();
    Segment statement = layout.statementOf(index).orElseThrow();
    if (layout.token(index - 1).is("import") || layout.token(index - 1).is("from")) {
      return document.resolve(value).flatMap(document::open).map(d -> Location.startOf(d.file()));
    }
    if (statement.kind() == Segment.Kind.IGNORE) {
      return row(document, value);
    }
    if (Glossary.describe(layout, statement, index).isPresent()) {
      return Optional.empty();
    }
    int from = layout.find(statement, "from");
    Stream<Path> tables =
        from >= 0
            ? document.resolve(layout.token(from + 1).value()).stream()
            : FileNames.readBy(document.resolver().program().all(VariablesStatement.class));
    return tables
        .flatMap(file -> FileNames.search(document, file).stream())
        .flatMap(
            table ->
                table.headings(value).stream().findFirst().or(() -> table.value(value)).stream())
        .findFirst();
  }

  private static Optional<Location> row(Document document, String name) {
    Matcher row = ROW.matcher(name);
    if (!row.matches()) {
      return Optional.empty();
    }
    // A row that is pinned by its content leads to its table.
    int line = row.group(2) == null ? 1 : Integer.parseInt(row.group(2));
    Optional<Path> written = document.resolve(row.group(1));
    return FileNames.readBy(document.resolver().program().statements())
        .filter(
            file ->
                written.equals(Optional.of(file))
                    || String.valueOf(file.getFileName()).equals(row.group(1)))
        .flatMap(file -> document.open(file).stream())
        .flatMap(table -> startOf(line, table).stream())
        .findFirst();
  }

  /** A workbook has rows, but no text. */
  private static Optional<Location> startOf(int line, Document table) {
    if (Sources.isWorkbook(table.file())) {
      return Optional.of(Location.startOf(table.file()));
    }
    return line >= 1 && line <= table.lines().count()
        ? Optional.of(table.lines().locate(table.lines().start(line), 0))
        : Optional.empty();
  }
}
