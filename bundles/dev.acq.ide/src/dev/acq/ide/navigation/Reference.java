package dev.acq.ide.navigation;

import dev.acq.core.source.Location;
import dev.acq.ide.Document;
import dev.acq.ide.text.Sentences;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A use of a name, as a list of search results shows it.
 *
 * @param line the text of its line, without indentation and cut off if it is long
 */
public record Reference(Location location, String line, boolean isDeclaration) {
  private static final int LONGEST_LINE = 160;

  /**
   * Those to the name at a caret, by file and place.
   *
   * @param models the other models of the project, some of which may import this one
   */
  public static List<Reference> all(Document document, int caret, Collection<Path> models) {
    Map<Path, Document> files = new HashMap<>();
    return Occurrences.everywhere(document, caret, models).stream()
        .sorted(Comparator.comparing(Occurrence::file).thenComparing(each -> each.span().offset()))
        .map(
            each ->
                of(each, files.computeIfAbsent(each.file(), f -> document.open(f).orElseThrow())))
        .toList();
  }

  private static Reference of(Occurrence occurrence, Document file) {
    Location location = file.locate(occurrence.span());
    int start = file.lines().start(location.line());
    int end = Math.min(file.endOfLine(start), start + 2 * LONGEST_LINE);
    String line = Sentences.shortened(file.text().substring(start, end).strip(), LONGEST_LINE);
    return new Reference(location, line, occurrence.isDeclaration());
  }
}
