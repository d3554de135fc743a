package dev.acq.ide.navigation;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.ide.Texts;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NavigationTest {
  private static final String[] FILES = {
    "common.acq", "domain Shift = {early, off}\nvar s : Shift\n",
    "zoo.csv", "Animals\nname;Legs;ok\ncat;4;yes\n",
    "user.acq", "import \"main.acq\"\ngiven x > 1\n",
    "stranger.acq", "var x : 1..2\n"
  };

  private static String target(String text) {
    return Definitions.at(Texts.document(text, FILES), Texts.caret(text))
        .map(link -> link.target().format(Texts.FOLDER))
        .orElse("none");
  }

  @Test
  void leadsIntoImports() {
    assertEquals("common.acq:1:24", target("import \"common.acq\"\npositive { s = o¦ff }"));
    assertEquals("common.acq:1:1", target("import \"com¦mon.acq\""));
    assertEquals("none", target("import \"miss¦ing.acq\""));
  }

  @Test
  void leadsIntoTables() {
    assertEquals("zoo.csv:2:6", target("variables from \"zoo.csv\"\ngiven Legs¦ > 0"));
    assertEquals("zoo.csv:2:11", target("examples from \"zoo.csv\" labelled by ¦ok"));
    assertEquals("zoo.csv:3:1", target("positive from \"zoo.csv\"\nignore \"zoo.¦csv:3\""));
  }

  @Test
  void aParameterHidesADeclaration() {
    String text = "var x : 1..3\ngiven all(¦x > 0 for x in 1..2) and x > 1";
    assertEquals("main.acq:2:21", target(text));
    assertEquals(
        List.of(false, true),
        Occurrences.at(Texts.document(text), Texts.caret(text)).stream()
            .map(Occurrence::isDeclaration)
            .toList());
  }

  @Test
  void worksBesideAHalfTypedStatement() {
    assertEquals("main.acq:1:5", target("var x : 1..3\ngiven (x +\npositive { x¦ = 1 }"));
  }

  @Test
  void findsUsesInModelsThatImportThisOne() {
    List<Path> models = Stream.of("user.acq", "stranger.acq").map(Texts.FOLDER::resolve).toList();
    assertEquals(
        List.of("main.acq", "user.acq"),
        Occurrences.everywhere(Texts.document("var x : 1..3", FILES), 4, models).stream()
            .map(found -> found.file().getFileName().toString())
            .toList());
  }
}
