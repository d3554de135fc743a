package dev.acq.ide.hover;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import dev.acq.ide.Document;
import dev.acq.ide.Texts;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.text.StyledLine;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HoversTest {
  private static final String MODEL =
      """
      var g[1..2, 1..2] : 1..4
      var n : 1..4
      relation far(a, b) = abs(a - b) > 1
      library {
        relations <=, far over g[1, ..]
        candidate big: n > k for k in 1..2
      }
      rule less: n > 2 -> n > 1
      positive up { g = [[1, 3], [2, 2]], n = 3 }
      negative small { n = 2 }
      positive from "t.csv"
      expect open big[2]
      """;
  private static final Document DOCUMENT =
      Texts.document(MODEL, "t.csv", "\"g[1,1]\",\"g[1,2]\"\n1,3\n1,2\n");
  private static final Findings FINDINGS = Texts.learn(DOCUMENT);

  private static List<StyledLine> lines(Document document, Findings findings, String marked) {
    int caret = document.text().indexOf(marked.replace("¦", "")) + Texts.caret(marked);
    return Hovers.at(document, findings, caret).orElseThrow().lines();
  }

  private static String text(String marked) {
    return lines(DOCUMENT, FINDINGS, marked).stream()
        .map(StyledLine::text)
        .collect(Collectors.joining("\n"));
  }

  private static List<String> links(List<StyledLine> lines) {
    return lines.stream()
        .flatMap(line -> line.runs().stream())
        .flatMap(run -> run.link().stream())
        .map(link -> link.format(Texts.FOLDER))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          var ¦n             | n : 1..4/2 fixed/big[1]/rule less/big[2]/small
          var ¦g             | g (4 cells) : 1..4/1 open/2 excluded/t.csv:3
          [[1, ¦3]           | g[1,2] : 1..4/1 open/2 excluded
          [¦2, 2]]           | g[2,1] : 1..4
          relation ¦far      | relation far(a, b)/1 excluded/t.csv:3
          relations ¦<=      | relation <=/1 open/1 excluded
          ¦candidate         | 2 fixed
          ¦library           | 2 fixed/1 open/2 excluded
          rule ¦less         | rule less fixes 1 candidate/big[1]
          ¦negative          | small/fixes big[2]/1 fixed
          positive ¦up       | up/excludes/1 excluded
          ¦from              | 2 positive/1 excluded/t.csv:3
          ¦expect            | fails/but it is fixed
          ¦abs(              | abs: the absolute value
          n > ¦k             | k in 1..2
          """)
  void says(String marked, String phrases) {
    String pattern =
        Splitter.on('/')
            .splitToStream(phrases)
            .map(Pattern::quote)
            .collect(Collectors.joining(".*"));
    assertTrue(Pattern.compile(pattern, Pattern.DOTALL).matcher(text(marked)).find(), text(marked));
  }

  @Test
  void linksToExamplesAndRowsAlsoAfterAnEdit() {
    assertTrue(
        links(lines(DOCUMENT, FINDINGS, "var ¦g"))
            .containsAll(List.of("main.acq:9:1", "t.csv:3:1")));
    List<StyledLine> stale = lines(Texts.edited(DOCUMENT, "\n\n" + MODEL), FINDINGS, "var ¦g");
    assertTrue(links(stale).contains("main.acq:11:1"));
    assertTrue(stale.get(stale.size() - 1).text().startsWith("Out of date"));
  }

  @Test
  void saysWhyAnExampleAddsNothingAndWhichRowsToMend() {
    Document document =
        Texts.document(
            MODEL + "negative again { n = 1 }\nnegative from \"u.csv\"",
            "t.csv",
            "n\n3\n",
            "u.csv",
            "n\n4\n");
    Findings findings = Texts.learn(document);
    assertTrue(
        lines(document, findings, "negative ¦again").toString().contains(" already shows that "));
    assertTrue(
        lines(document, findings, "negative ¦from").stream()
            .anyMatch(line -> line.text().startsWith("Relabel u.csv:2 as positive")));
  }

  @Test
  void summarisesABigModel() {
    Document big =
        Texts.document(
            "var g[1..9, 1..9] : 1..9 inference clauses\nlibrary { relations ==, !=, <, <= }");
    List<StyledLine> lines = lines(big, Texts.learn(big), "¦relations");
    assertEquals(7, lines.size());
    assertEquals("and 19,435 more", lines.get(6).text());
  }

  @Test
  void givesTheReasonsForAPrediction() {
    Document document =
        Texts.document(
            "variables from \"z.csv\"\npositive from \"z.csv\"\nconjectures\npredict { legs = 4 }",
            "z.csv",
            "legs,kind\n" + "4,cat\n2,bird\n".repeat(10));
    List<StyledLine> lines = lines(document, Texts.learn(document), "¦predict");
    assertTrue(lines.get(0).text().startsWith("kind = cat"));
    assertTrue(
        lines.stream().skip(1).anyMatch(line -> line.text().contains("legs")), lines.toString());
  }
}
