package dev.acq.ide.rename;

import dev.acq.core.Cancellation;
import dev.acq.core.Names;
import dev.acq.core.source.Sources;
import dev.acq.core.source.WrittenPaths;
import dev.acq.ide.names.FileNames;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.ide.text.Span;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.IgnoreStatement;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Text;
import dev.acq.language.names.Program;
import dev.acq.language.names.Resolver;
import dev.acq.language.parsing.SourceFile;
import dev.acq.language.parsing.Syntax;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** Keeps the paths in models right when files or folders are renamed or moved. */
public final class Moves {
  private final Map<Path, Path> moves;
  private final Map<Path, NavigableMap<Integer, Edit>> edits = new TreeMap<>();
  private final List<String> unwritable = new ArrayList<>();

  private Moves(Map<Path, Path> moves) {
    this.moves = moves;
  }

  /**
   * The edits to make before the move, by the files' old paths; perhaps none. They mend imports,
   * the paths of tables, and the rows after {@code ignore}, which are called by those paths.
   *
   * @param moves the new place of each file or folder; all absolute and normalised
   * @param models all models that might name one of them, or move themselves
   */
  public static Outcome of(Map<Path, Path> moves, Collection<Path> models, Sources sources) {
    Moves all = new Moves(moves);
    Map<Path, SourceFile> parsed = new HashMap<>();
    for (Path model : models) {
      Program program =
          Program.load(model, sources, List.copyOf(parsed.values()), Cancellation.NEVER);
      program.files().forEach(file -> parsed.put(file.path(), file));
      all.mend(program);
    }
    if (!all.unwritable.isEmpty()) {
      return new Outcome.Refusal(
          "A model cannot name " + all.unwritable.get(0) + ": it holds a quote or a line break.");
    }
    Map<Path, List<Edit>> byFile = new TreeMap<>();
    all.edits.forEach((file, own) -> byFile.put(file, List.copyOf(own.values())));
    return new Outcome.Change(byFile);
  }

  private void mend(Program program) {
    Map<String, String> renamed = new TreeMap<>();
    for (Text path : program.files().stream().flatMap(FileNames::in).toList()) {
      rewritten(path)
          .ifPresent(
              later -> {
                renamed.put(path.getText(), later);
                replace(path, later);
              });
    }
    for (IgnoreStatement statement : program.all(IgnoreStatement.class)) {
      for (Expression reference : Syntax.within(statement, Expression.class)) {
        String row = Resolver.textOf(reference);
        renamed.forEach(
            (earlier, later) -> {
              if (row.startsWith(earlier + ":")) {
                replace(reference, later + row.substring(earlier.length()));
              }
            });
      }
    }
  }

  /** Empty if the path as it is written still leads to its file. */
  private Optional<String> rewritten(Text path) {
    Path model = moved(Syntax.file(path));
    return FileNames.resolve(path)
        .map(this::moved)
        .filter(target -> !WrittenPaths.resolve(model, path.getText()).equals(target))
        .map(
            target ->
                new File(path.getText()).isAbsolute()
                        || !Objects.equals(model.getRoot(), target.getRoot())
                    ? target
                    : model.resolveSibling("").normalize().relativize(target))
        .map(WrittenPaths::text);
  }

  private Path moved(Path file) {
    for (Path outer = file; outer != null; outer = outer.getParent()) {
      Path later = moves.get(outer);
      if (later != null) {
        return later.resolve(outer.relativize(file));
      }
    }
    return file;
  }

  private void replace(Expression node, String text) {
    if (text.lines().count() > 1 || text.contains("\"")) {
      unwritable.add(text);
    }
    String source = node instanceof Name ? Names.quoted(text) : '"' + text + '"';
    edits
        .computeIfAbsent(Syntax.file(node), file -> new TreeMap<>())
        .put(Syntax.start(node), new Edit(Span.of(Syntax.locate(node)), source));
  }
}
