package dev.acq.ide.completion;

import dev.acq.ide.Document;
import dev.acq.ide.text.Span;
import dev.acq.language.parsing.Token;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Proposes the files and folders that continue a path. */
final class FileProposals {
  private FileProposals() {}

  /** For a caret inside the string after {@code import} or {@code from}. */
  static List<Completion> at(Document document, int string, int caret) {
    Token token = document.layout().token(string);
    String typed = document.text().substring(token.offset() + 1, caret);
    int nameStart = typed.lastIndexOf('/') + 1;
    Span span = Span.between(token.offset() + 1 + nameStart, caret);
    Proposals proposals = new Proposals(document, span, typed.substring(nameStart));
    String wanted = document.layout().token(string - 1).is("import") ? "acq" : "csv|tsv|txt|json";
    Optional<Path> folder = document.resolve(typed.substring(0, nameStart) + ".");
    for (Path file : folder.map(FileProposals::list).orElse(List.of())) {
      String name = String.valueOf(file.getFileName());
      if (name.startsWith(".")
          || name.matches("(?s).*[\"\r\n].*")
          || file.equals(document.file())) {
        continue;
      }
      if (Files.isDirectory(file)) {
        proposals.add(name + "/", Completion.Kind.FILE, "folder");
      } else if (name.matches("(?i).*\\.(" + wanted + ")")) {
        proposals.add(name, Completion.Kind.FILE, "");
      }
    }
    return proposals.list();
  }

  private static List<Path> list(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    } catch (IOException | UncheckedIOException e) {
      // A path that is being typed often names no folder.
      return List.of();
    }
  }
}
