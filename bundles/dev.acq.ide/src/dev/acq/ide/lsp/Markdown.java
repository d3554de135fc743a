package dev.acq.ide.lsp;

import dev.acq.ide.text.StyledLine;
import dev.acq.ide.text.StyledLine.Run;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes hover lines as Markdown in which names from a model or a table stay text. */
final class Markdown {
  private Markdown() {}

  static String of(List<StyledLine> lines, Function<Path, String> uris) {
    StringBuilder markdown = new StringBuilder();
    int depth = 0;
    for (StyledLine line : lines) {
      int next = Math.min(line.indent(), depth + 1);
      if (!markdown.isEmpty()) {
        markdown.append(next == 0 || depth == 0 ? "\n\n" : "\n");
      }
      depth = next;
      markdown.append(depth == 0 ? "" : "  ".repeat(depth - 1) + "- ");
      line.runs().forEach(run -> markdown.append(of(run, uris)));
    }
    return markdown.toString();
  }

  static String plain(List<StyledLine> lines) {
    return lines.stream()
        .map(line -> "  ".repeat(line.indent()) + line.text())
        .collect(Collectors.joining("\n"));
  }

  private static String of(Run run, Function<Path, String> uris) {
    String text = run.text().replaceAll("\\R", " ");
    if (text.isBlank()) {
      return text;
    }
    String styled =
        switch (run.style()) {
          case CODE -> code(text);
          case HEADING -> "**" + escape(text.strip()) + "**" + (text.endsWith(" ") ? " " : "");
          case PLAIN, FAINT -> escape(text);
        };
    return run.link()
        .map(to -> "[" + styled + "](" + target(uris.apply(to.file())) + "#L" + to.line() + ")")
        .orElse(styled);
  }

  private static String target(String uri) {
    return uri.replace("(", "%28").replace(")", "%29").replace(" ", "%20");
  }

  private static String code(String text) {
    String fence = "`";
    while (text.contains(fence)) {
      fence += "`";
    }
    String padding = text.contains("`") ? " " : "";
    return fence + padding + text + padding + fence;
  }

  private static String escape(String text) {
    return text.replaceAll("[\\\\`*_\\[\\]<>&#|~]", "\\\\$0");
  }
}
