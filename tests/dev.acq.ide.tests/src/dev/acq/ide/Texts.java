package dev.acq.ide;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Sources;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Models held in memory. In a text, {@code ¦} marks the caret. */
public final class Texts {
  public static final Path FOLDER = Path.of("models").toAbsolutePath();

  private Texts() {}

  /** The model {@code main.acq}, beside other files given as name, text, name, text. */
  public static Document document(String text, String... others) {
    Map<Path, String> files = new HashMap<>();
    for (int i = 0; i < others.length; i += 2) {
      files.put(FOLDER.resolve(others[i]), others[i + 1]);
    }
    return new Document(
        FOLDER.resolve("main.acq"), text.replace("¦", ""), Sources.DISK.overlaid(files));
  }

  public static Findings learn(Document document) {
    return Findings.none(document).update(document, Cancellation.NEVER);
  }

  public static int caret(String text) {
    return text.indexOf('¦');
  }

  /** The same file with another text. */
  public static Document edited(Document document, String text) {
    return new Document(document.file(), text, document.sources());
  }

  /** The document after a change, which may also touch the files that it reads. */
  public static Document after(Document document, Outcome outcome) {
    Map<Path, String> texts = new HashMap<>(Map.of(document.file(), document.text()));
    assertInstanceOf(Outcome.Change.class, outcome, outcome::toString)
        .edits()
        .forEach(
            (file, edits) ->
                texts.put(file, Edit.apply(document.open(file).orElseThrow().text(), edits)));
    return new Document(
        document.file(), texts.get(document.file()), document.sources().overlaid(texts));
  }

  public static String textOf(Document document, String other) {
    return document.open(FOLDER.resolve(other)).orElseThrow().text();
  }
}
