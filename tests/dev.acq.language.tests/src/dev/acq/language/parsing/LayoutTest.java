package dev.acq.language.parsing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayoutTest {
  private static List<String> statements(String text) {
    Layout layout = new Layout(text);
    return layout.statements().stream()
        .flatMap(each -> Stream.concat(Stream.of(each), each.entries().stream()))
        .map(
            each ->
                text.substring(
                    layout.token(each.first()).offset(), layout.token(each.last()).end()))
        .toList();
  }

  private static List<Object> contents(Layout layout) {
    return List.of(
        layout.statements(),
        layout.comments(),
        IntStream.range(0, layout.size())
            .mapToObj(i -> List.of(layout.token(i), layout.partner(i), layout.parent(i)))
            .toList());
  }

  @Test
  void anEditedLayoutIsThatOfItsText() {
    String[] pieces =
        "\n|\n|\n|\r\n|\r| |/*|*/|*/|//|/|*|'|\"|{|}|[|]|expect |expect\n|fixed|open|positive |library {|candidate |x|12|<|=|."
            .split("\\|", -1);
    Random random = new Random(1);
    Layout layout = new Layout("");
    for (int edit = 0; edit < 20_000; edit++) {
      StringBuilder text = new StringBuilder(layout.text());
      int at = random.nextInt(text.length() + 1);
      int end = Math.min(text.length(), at + random.nextInt(1 + text.length() / 30));
      text.replace(at, end, random.nextInt(4) == 0 ? "" : pieces[random.nextInt(pieces.length)]);
      layout = layout.edited(text.toString());
      assertEquals(contents(new Layout(text.toString())), contents(layout), text::toString);
    }
  }

  @Test
  void splitsStatementsAndEntriesOnOneLine() {
    String library =
        "library { relations ==, < candidate x for x in variables patterns != over g }";
    assertEquals(
        List.of(
            "var x : bool",
            library,
            "relations ==, <",
            "candidate x for x in variables",
            "patterns != over g",
            "conjectures",
            "variables from \"t.csv\""),
        statements("var x : bool " + library + " conjectures variables from \"t.csv\""));
  }

  @Test
  void findsEveryStatementOfAValidTextWhereverItsLinesBreak() {
    List<String> valid =
        List.of(
            """
            const n;domain accept;const c [ n ] : bool;var reject , postive : 1 .. 2.5;\
            variables from "t";relation r ( ) = _;given - accept [ .. ];given x in variables;\
            given ( a ) -> true;accept reject;reject [ gven ];inference rules;conjectures;\
            library { };library accept { patterns };library { relations ≤ patterns , candidate reject };\
            library { patterns librar patterns != , candidate - x , relations = over candidat , };\
            rule accept : a;positive reject { accept = reject };unlabeled from "t";\
            examples from "t" labelled by open;ignore accept , line 5;expect converged;\
            expect open accept;expect fixed fixed;expect member { reject };import "i\"\
            """
                .split(";"));
    Random random = new Random(2);
    for (int round = 0; round < 500; round++) {
      List<String> chosen = random.ints(4, 0, valid.size()).mapToObj(valid::get).toList();
      StringBuilder text = new StringBuilder();
      for (String token : String.join(" ", chosen).split(" ")) {
        text.append(token).append(random.nextBoolean() ? ' ' : '\n');
      }
      SourceFile file = SourceFile.parse(Path.of("model.acq"), text.toString());

      assertEquals(List.of(), file.diagnostics(), text::toString);
      assertEquals(
          chosen,
          file.model().getStatements().stream()
              .map(each -> Syntax.text(each).replace('\n', ' '))
              .toList());
    }
  }

  @Test
  void anUnclosedBracketEndsWithItsStatement() {
    assertEquals(
        List.of("positive { g = [1, (2", "negative { x = 1 }"),
        statements("positive { g = [1, (2\nnegative { x = 1 }"));
  }

  @Test
  void aReservedWordInPlaceOfANameStartsNoStatement() {
    assertEquals(
        List.of("var a, positive : bool", "negative {\n positive = true }"),
        statements("var a, positive : bool\nnegative {\n positive = true }"));
  }

  @Test
  void readsQuotesAndComments() {
    Layout layout = new Layout("'O''Brien' /* \" */ \"a // b\" 'open\n1..2");
    assertEquals(
        List.of("O'Brien", "a // b", "open", "1", "..", "2"),
        IntStream.range(0, layout.size()).mapToObj(i -> layout.token(i).value()).toList());
    assertTrue(layout.token(2).isUnclosed());
    assertEquals(1, layout.comments().size());
  }
}
