package dev.acq.language.names;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.core.source.UnreadableException;
import dev.acq.language.Codes;
import dev.acq.language.Limits;
import dev.acq.language.acq.ImportStatement;
import dev.acq.language.acq.Statement;
import dev.acq.language.acq.Text;
import dev.acq.language.parsing.SourceFile;
import dev.acq.language.parsing.Syntax;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a file and its imports, each once. */
final class Loader {
  private final Sources sources;
  private final Map<Path, SourceFile> parsed = new HashMap<>();
  private final Cancellation cancellation;
  private final Set<Path> seen = new HashSet<>();
  private final Set<Path> paths = new LinkedHashSet<>();
  private final List<SourceFile> files = new ArrayList<>();
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private final Deque<Iterator<Statement>> open = new ArrayDeque<>();

  Loader(Sources sources, List<SourceFile> parsed, Cancellation cancellation) {
    this.sources = sources;
    this.cancellation = cancellation;
    parsed.forEach(file -> this.parsed.put(file.path(), file));
  }

  Program load(Path root) {
    enter(root, Location.startOf(root), "the file");
    List<Statement> statements = new ArrayList<>();
    while (!open.isEmpty()) {
      if (!open.element().hasNext()) {
        open.pop();
        continue;
      }
      Statement statement = open.element().next();
      if (!(statement instanceof ImportStatement imported)) {
        statements.add(statement);
      } else if (imported.getPath() != null && diagnostics.size() < Limits.ERRORS) {
        follow(imported.getPath());
      }
    }
    return new Program(files, statements, List.copyOf(paths), diagnostics);
  }

  private void follow(Text path) {
    try {
      enter(Program.resolve(path), Syntax.locate(path), Syntax.text(path));
    } catch (InvalidInputException e) {
      diagnostics.addAll(e.diagnostics());
    }
  }

  private void enter(Path file, Location reference, String shown) {
    paths.add(file);
    if (!seen.add(identity(file))) {
      return;
    } else if (files.size() == Limits.FILES) {
      diagnostics.add(Limits.exceeded(reference, "this import passes", Limits.FILES, "files"));
      return;
    }
    try {
      String text = sources.read(file, Limits.FILE_MEGABYTES);
      SourceFile known = parsed.get(file);
      SourceFile source =
          known == null
              ? SourceFile.parse(file, text, cancellation)
              : known.edited(text, cancellation);
      files.add(source);
      diagnostics.addAll(source.diagnostics());
      open.push(source.model().getStatements().iterator());
    } catch (UnreadableException e) {
      diagnostics.add(
          Diagnostic.error(reference, shown + " " + e.reason()).withCode(Codes.UNREADABLE));
    }
  }

  /** The same for every path that reaches a file, through links or in another letter case. */
  private static Path identity(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException e) {
      return file;
    }
  }
}
