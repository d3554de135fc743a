package dev.acq.language.names;

import dev.acq.core.source.Diagnostic;
import dev.acq.language.parsing.Layout;
import dev.acq.language.parsing.Segment;
import dev.acq.language.parsing.Segment.Kind;
import dev.acq.language.parsing.SourceFile;
import dev.acq.language.parsing.Token;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What can still be checked of a program with syntax errors: all but the broken statements and
 * library entries, and those that might be wrong only for the lack of them.
 */
public final class SoundParts {
  private static final Set<Kind> DECLARING =
      EnumSet.of(Kind.CONST, Kind.DOMAIN, Kind.VAR, Kind.RELATION);
  private static final Set<Kind> READING =
      EnumSet.of(
          Kind.POSITIVE, Kind.NEGATIVE, Kind.UNLABELLED, Kind.EXAMPLES, Kind.PREDICT, Kind.EXPECT);

  /** Each reads all the text, and only a name that is used before its declaration needs another. */
  private static final int ROUNDS = 20;

  /** A statement or an entry. */
  private record Part(SourceFile file, Segment segment) {
    Kind kind() {
      return segment.kind();
    }

    int start() {
      return file.layout().token(segment.first()).offset();
    }

    int end() {
      return file.layout().token(segment.last()).end();
    }

    boolean holds(Path other, int offset) {
      return file.path().equals(other) && start() <= offset && offset < end();
    }

    boolean readsTable() {
      return file.layout().find(segment, "from") >= 0;
    }

    /** Also where its first word is missing, so that it has run into the statement before. */
    boolean mayDeclareAnything() {
      return kind() == Kind.IMPORT
          || (DECLARING.contains(kind()) && !file.layout().token(segment.first() + 1).isName())
          || (readsTable() && !READING.contains(kind()))
          || words().anyMatch(word -> word.value().endsWith(".acq"));
    }

    Stream<Token> words() {
      return IntStream.rangeClosed(segment.first(), segment.last())
          .mapToObj(file.layout()::token)
          .filter(token -> token.isName() || token.kind() == Token.Kind.TEXT);
    }
  }

  private final Resolver resolver;
  private final List<Part> kept = new ArrayList<>();
  private final List<Part> dropped = new ArrayList<>();
  private final Set<Kind> droppedKinds = EnumSet.noneOf(Kind.class);

  /** The names that a dropped part may have been meant to declare. */
  private final Set<String> doubtful = new HashSet<>();

  private SoundParts(Program program) {
    resolver = new Resolver(program);
  }

  /**
   * The texts of the program's files, with spaces in place of the other parts so that every place
   * stays. Empty if nothing can be checked, as when a whole file's declarations are missing.
   */
  public static Optional<Map<Path, String>> of(Program program) {
    SoundParts parts = new SoundParts(program);
    for (SourceFile file : program.files()) {
      List<Diagnostic> errors =
          program.diagnostics().stream()
              .filter(error -> error.location().file().equals(file.path()))
              .toList();
      file.layout().statements().forEach(each -> parts.sort(new Part(file, each), errors));
    }
    boolean hasColumns = parts.kept.stream().anyMatch(part -> part.kind() == Kind.VARIABLES);
    if (!parts.dropDependants()) {
      return Optional.empty();
    }
    // The domain of a column has the values of every table.
    boolean lacksTable = hasColumns && parts.dropped.stream().anyMatch(Part::readsTable);
    return parts.dropped.isEmpty()
            || lacksTable
            || parts.dropped.stream().anyMatch(Part::mayDeclareAnything)
        ? Optional.empty()
        : Optional.of(parts.texts());
  }

  private void sort(Part statement, List<Diagnostic> errors) {
    SourceFile file = statement.file();
    List<Part> entries =
        statement.segment().entries().stream().map(entry -> new Part(file, entry)).toList();
    List<Integer> offsets =
        errors.stream()
            .map(error -> error.location().offset())
            .filter(offset -> statement.holds(file.path(), offset))
            .toList();
    Layout layout = file.layout();
    boolean byEntry =
        !entries.isEmpty()
            && layout.partner(layout.find(statement.segment(), "{")) == statement.segment().last()
            && offsets.stream()
                .allMatch(at -> entries.stream().anyMatch(entry -> entry.holds(file.path(), at)));
    for (Part part : byEntry ? entries : List.of(statement)) {
      Optional<Integer> error =
          offsets.stream().filter(offset -> part.holds(file.path(), offset)).findFirst();
      // An entry outside a library has no error of its own if that library lost its brace.
      if (error.isPresent() || (!byEntry && part.kind().isEntry())) {
        drop(part, error.orElse(part.end()));
      } else {
        kept.add(part);
      }
    }
  }

  /** What follows an error could be anything, also a declaration in another language's words. */
  private void drop(Part part, int error) {
    dropped.add(part);
    droppedKinds.add(part.kind());
    Stream<Token> declared =
        part.kind() == Kind.RELATION
            ? part.words().limit(1)
            : part.words().filter(word -> DECLARING.contains(part.kind()));
    Stream.concat(declared, part.words().filter(word -> word.offset() >= error))
        .map(Token::value)
        .filter(name -> !isDeclaredOutside(name, part))
        .forEach(doubtful::add);
  }

  private boolean isDeclaredOutside(String name, Part part) {
    return resolver
        .declaration(name)
        .or(() -> resolver.symbol(name).filter(symbol -> !DECLARING.contains(part.kind())))
        .map(Definition::location)
        .filter(place -> !part.holds(place.file(), place.offset()))
        .isPresent();
  }

  /** False if they are still not all found after {@link #ROUNDS}. */
  private boolean dropDependants() {
    for (int known = 0, round = 0; known < dropped.size(); round++) {
      if (round == ROUNDS) {
        return false;
      }
      known = dropped.size();
      List<Part> rest = List.copyOf(kept);
      kept.clear();
      for (Part part : rest) {
        if (isDependant(part)) {
          drop(part, part.end());
        } else {
          kept.add(part);
        }
      }
    }
    return true;
  }

  private boolean isDependant(Part part) {
    boolean lacksVariables = lacks(Kind.VAR) || !doubtful.isEmpty();
    boolean lacksCandidates =
        lacksVariables || lacks(Kind.LIBRARY, Kind.RELATIONS, Kind.CANDIDATE, Kind.PATTERNS);
    boolean byKind =
        switch (part.kind()) {
          case EXPECT -> lacksCandidates;
          case RULE -> lacksCandidates || lacks(Kind.GIVEN);
          case IGNORE -> lacks(Kind.POSITIVE, Kind.NEGATIVE, Kind.UNLABELLED, Kind.EXAMPLES);
          default -> part.kind() != Kind.VARIABLES && lacksVariables && part.readsTable();
        };
    return byKind
        || (!doubtful.isEmpty() && part.words().map(Token::value).anyMatch(doubtful::contains));
  }

  private boolean lacks(Kind... kinds) {
    return Stream.of(kinds).anyMatch(droppedKinds::contains);
  }

  private Map<Path, String> texts() {
    Map<SourceFile, char[]> blanked = new HashMap<>();
    for (Part part : dropped) {
      char[] text = blanked.computeIfAbsent(part.file(), file -> file.text().toCharArray());
      for (int at = part.start(), end = part.end(); at < end; at++) {
        text[at] = text[at] == '\n' || text[at] == '\r' ? text[at] : ' ';
      }
    }
    Map<Path, String> texts = new HashMap<>();
    blanked.forEach((file, text) -> texts.put(file.path(), new String(text)));
    return texts;
  }
}
