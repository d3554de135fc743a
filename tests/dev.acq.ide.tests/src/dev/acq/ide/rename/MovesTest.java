package dev.acq.ide.rename;

import static dev.acq.ide.Texts.FOLDER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.acq.ide.Document;
import dev.acq.ide.Texts;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.navigation.Reference;
import dev.acq.ide.text.Outcome;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MovesTest {
  private static final String MAIN =
      """
      import "parts/base.acq"
      positive from "./data/*.csv"
      ignore "../data/old.csv:3", "../data/old.csv: x = 1, negative", other
      """;
  private static final String BASE =
      "var x : 1..3\n  given x > 1\nnegative from \"../data/old.csv\"\n";
  private static final Document MODEL = Texts.document(MAIN, "parts/base.acq", BASE);

  private static Outcome move(String from, String to) {
    return Moves.of(
        Map.of(FOLDER.resolve(from), FOLDER.resolve(to)),
        List.of(MODEL.file(), FOLDER.resolve("parts/base.acq")),
        MODEL.sources());
  }

  private static List<String> after(String from, String to) {
    Document later = Texts.after(MODEL, move(from, to));
    return List.of(later.text(), Texts.textOf(later, "parts/base.acq"));
  }

  @Test
  void aRenamedImportIsFollowed() {
    assertEquals(
        List.of(MAIN.replace("base.acq", "core.acq"), BASE),
        after("parts/base.acq", "parts/core.acq"));
  }

  @Test
  void aMovedModelKeepsItsOwnFiles() {
    assertEquals(
        List.of(MAIN.replace("\"parts/", "\"../parts/").replace("\"./", "\"../"), BASE),
        after("main.acq", "ward/main.acq"));
  }

  @Test
  void ignoredRowsFollowTheirTableIntoARenamedFolder() {
    assertEquals(
        List.of(MAIN.replace("\"./", "\"").replace("data", "logs"), BASE.replace("data", "logs")),
        after("data", "logs"));
  }

  @Test
  void whatMovesTogetherStaysAsItIsWritten() {
    assertEquals(new Outcome.Change(Map.of()), move("", "elsewhere"));
  }

  @Test
  void refusesANameThatWouldEndItsPath() {
    assertInstanceOf(Outcome.Refusal.class, move("parts", "a\" import \"b"));
  }

  @Test
  void findsWhereAModelMentionsAFile() {
    assertEquals(Optional.of("\"parts/base.acq\""), mention("data/old.csv"));
    assertEquals(Optional.of("\"./data/*.csv\""), mention("data/new.csv"));
    assertEquals(Optional.empty(), mention("data/deep/new.csv"));
  }

  private static Optional<String> mention(String file) {
    return Findings.none(MODEL).mentionOf(FOLDER.resolve(file)).map(span -> span.of(MAIN));
  }

  @Test
  void referencesComeWithTheirLines() {
    Document base = MODEL.open(FOLDER.resolve("parts/base.acq")).orElseThrow();

    assertEquals(
        List.of("1 var x : 1..3 true", "2 given x > 1 false"),
        Reference.all(base, "var ".length(), List.of(MODEL.file())).stream()
            .map(each -> each.location().line() + " " + each.line() + " " + each.isDeclaration())
            .toList());
  }
}
