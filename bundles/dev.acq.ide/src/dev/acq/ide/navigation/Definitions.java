package dev.acq.ide.navigation;

import dev.acq.core.source.Location;
import dev.acq.ide.Document;
import dev.acq.ide.names.Declaration;
import dev.acq.ide.names.Declarations;
import dev.acq.ide.names.Glossary;
import dev.acq.ide.names.Resolver;
import dev.acq.ide.names.TableCells;
import dev.acq.language.formatting.Statement;
import dev.acq.language.formatting.Syntax;
import dev.acq.language.formatting.Token;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Leads from a name to its declaration, and from a path, a column or a row into its file. */
public final class Definitions {
  private static final Pattern ROW = Pattern.compile("(.+):(\\d{1,9})");

  private Definitions() {}

  public static Optional<Definition> at(Document document, int caret) {
    int index = document.tokenAt(caret);
    Token token = document.syntax().token(index);
    if (!token.isName() && token.kind() != Token.Kind.STRING) {
      return Optional.empty();
    }
    return Resolver.of(document)
        .resolve(index)
        .map(Declaration::location)
        .or(() -> inFile(document, index))
        .map(target -> new Definition(document.span(index), target));
  }

  private static Optional<Location> inFile(Document document, int index) {
    Syntax syntax = document.syntax();
    String value = syntax.token(index).value();
    Statement statement = syntax.statementOf(index).orElseThrow();
    if (syntax.token(index - 1).is("import") || syntax.token(index - 1).is("from")) {
      return document.resolve(value).flatMap(document::open).map(d -> Location.startOf(d.file()));
    }
    if (statement.kind() == Statement.Kind.IGNORE) {
      return row(document, value);
    }
    if (Glossary.describe(syntax, statement, index).isPresent()) {
      return Optional.empty();
    }
    int from = syntax.find(statement, "from");
    Stream<Path> tables =
        from >= 0
            ? document.resolve(syntax.token(from + 1).value()).stream()
            : document.declarations().tables().stream()
                .filter(table -> table.reader() == Statement.Kind.VARIABLES)
                .map(Declarations.Table::file);
    return tables
        .flatMap(file -> document.open(file).stream())
        .flatMap(table -> TableCells.find(table.text(), value).limit(1).map(table::locate))
        .findFirst();
  }

  private static Optional<Location> row(Document document, String name) {
    Matcher row = ROW.matcher(name);
    if (!row.matches()) {
      return Optional.empty();
    }
    int line = Integer.parseInt(row.group(2));
    Optional<Path> written = document.resolve(row.group(1));
    return document.declarations().tables().stream()
        .map(Declarations.Table::file)
        .filter(
            file ->
                written.equals(Optional.of(file))
                    || String.valueOf(file.getFileName()).equals(row.group(1)))
        .flatMap(file -> document.open(file).stream())
        .filter(table -> line >= 1 && line <= table.lines().count())
        .map(table -> table.lines().locate(table.lines().start(line), 0))
        .findFirst();
  }
}
