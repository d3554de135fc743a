package dev.acq.ide.rename;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Cancellation;
import dev.acq.ide.Document;
import dev.acq.ide.Texts;
import dev.acq.ide.text.Outcome;
import dev.acq.language.parsing.Token;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class RenameTest {
  private static final String LIBRARY = "library { relations != }\n";

  private static Outcome rename(String text, String name, String... others) {
    List<Path> models =
        Arrays.stream(others)
            .filter(each -> each.endsWith(".acq"))
            .map(Texts.FOLDER::resolve)
            .toList();
    return Rename.of(
        Texts.document(text, others), Texts.caret(text), name, models, Cancellation.NEVER);
  }

  private static Document renamed(String text, String name, String... others) {
    return Texts.after(Texts.document(text, others), rename(text, name, others));
  }

  private static String refusal(String text, String name, String... others) {
    return assertInstanceOf(Outcome.Refusal.class, rename(text, name, others)).reason();
  }

  @Test
  void quotesTheNewNameAndSparesParametersAndComments() {
    assertEquals(
        "var 'it''s', y : 1..2 // x\ngiven 'it''s' > 0 and all(x > 0 for x in 1..2)\n",
        renamed("var ¦x, y : 1..2 // x\ngiven x > 0 and all(x > 0 for x in 1..2)\n", "it's")
            .text());
  }

  @Test
  void reachesImportsAndImporters() {
    Document after =
        renamed(
            "import \"a.acq\"\ngiven s == o¦ff\n",
            "free",
            "a.acq",
            "var s, t : {on, off}\n",
            "b.acq",
            "import \"a.acq\"\ngiven t != \"off\"\n",
            "c.acq",
            "var u : {off}\n");
    assertEquals("var s, t : {on, free}\n", Texts.textOf(after, "a.acq"));
    assertEquals("import \"a.acq\"\ngiven t != \"free\"\n", Texts.textOf(after, "b.acq"));
    assertEquals("var u : {off}\n", Texts.textOf(after, "c.acq"));
  }

  @Test
  void renamesAVariableThatAnImportDeclares() {
    Document after =
        renamed("import \"a.acq\"\ngiven ¦s == off\n", "u", "a.acq", "var s, t : {on, off}\n");
    assertEquals("import \"a.acq\"\ngiven u == off\n", after.text());
    assertEquals("var u, t : {on, off}\n", Texts.textOf(after, "a.acq"));
  }

  @Test
  void renamesAVariableInTheHeaderOfATableAlone() {
    String model = "var ¦size, y : 1..2\n" + LIBRARY + "positive from \"t.csv\" { skip = note }\n";
    Document after = renamed(model, "width", "t.csv", "By size\nSize;y;note\n1;2;size\n");
    assertEquals("By size\nwidth;y;note\n1;2;size\n", Texts.textOf(after, "t.csv"));
  }

  @Test
  void renamesAKeyInEveryObjectOfAJsonFile() {
    String model = "var ¦x, y : 1..2\n" + LIBRARY + "positive from \"t.json\"\n";
    String json = "[{\"x\": 1, \"y\": 2},\n{\"x\": 2, \"y\": 1}]";
    assertEquals(
        json.replace('x', 'z'), Texts.textOf(renamed(model, "z", "t.json", json), "t.json"));
  }

  @Test
  void refusesToRewriteTheDataOfATable() {
    String model = "var s, t : {on, o¦ff}\n" + LIBRARY + "positive from \"t.csv\"\n";
    assertTrue(refusal(model, "free", "t.csv", "s,t\non,off\n").contains("t.csv"));
  }

  @Test
  void refusesANameThatWouldChangeTheMeaning() {
    assertTrue(refusal("var ¦x, y : 1..2\n", "y").contains("already"));
    assertTrue(
        refusal("var ¦x : 1..2\nlibrary { candidate x + 1 > k for k in 1..2 }", "k")
            .contains("meaning"));
    assertTrue(refusal("var ¦x : 1..2\n", "a\nb").contains("line"));
    assertTrue(refusal("var ¦x : 1..2\ngiven x >", "z").contains("error"));
  }

  @Test
  void renamesCaptionsAndExamples() {
    String model =
        "var x : 1..2\nlibrary { candidate big: x > 1 }\npositive one { x = 1 }\nignore one\nexpect open big\n";
    assertEquals(
        model.replace("big", "high"),
        renamed(model.replace("open big", "open ¦big"), "high").text());
    assertEquals(
        model.replace("one", "first"), renamed(model.replace("one {", "¦one {"), "first").text());
  }

  @Test
  void everyNameOfAModelCanBeRenamed() {
    String model =
        """
        const days = 2
        domain Size = {small, large}
        const price[Size] = [3, 5]
        var size[1..days] : Size
        var spare : {idle, busy}
        relation cheap(item) = price[item] < 4
        given known: spare in {idle, busy}
        library main {
          candidate low: cheap(size[day]) for day in 1..days
          relations != over size
        }
        rule same: cheap(size[1]) -> cheap(size[1])
        positive first { size = [small, large] }
        positive from "t.csv" { blank = idle }
        expect open low[1]
        conjectures { about = spare }
        """;
    String[] table = {"t.csv", "spare,other\n,1\n"};
    for (Token token : Token.split(model)) {
      String marked = new StringBuilder(model).insert(token.offset(), '¦').toString();
      if (token.isName()
          && Rename.target(Texts.document(model, table), token.offset()).isPresent()) {
        assertEquals(
            model.replaceAll("\\b" + token.text() + "\\b", "fresh"),
            renamed(marked, "fresh", table).text());
      }
    }
  }
}
