package dev.acq.language.formatting;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.language.parsing.Layout;
import dev.acq.language.parsing.Token;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FormatterTest {
  private static final String MODEL =
      """
      // A roster.
      import "common.acq"
      const cost[1..2] = [-3, 4]
      domain Nurse = {ana, 'Jo-Ann', 'O''Brien'}
      var roster[Nurse, 1..2], spare[1..2] : {early, off}   // aligned by hand
      relation apart(a, b) = abs(a - b) > -1
      given rest: roster[n, 2] in {off} for n in Nurse
      given not (a -> b) or -x * (y - -1) >= 2

      library main {
        relations ==, <, apart over roster[n, ..] for n in Nurse
        /* Two families. */
        candidate gap: count(roster[.., d] == off) <= k
          for d in 1..2, k in d + 1..3 where k != 2
        // Nothing follows.
      }

      rule transitive(x, y, z): x <= y and y <= z -> x <= z
      positive monday {
        roster = [
          [early,   off], // ana
          [  off, early],
          [    _,     _]
        ],
        spare[1] = off
      }
      negative {}
      examples from "log.csv" labelled by ok { yes = ok, no = [void, "no way"] }
      expect fixed -x < 0
      expect open (a or b)
      expect member { a == b, c in {1} }
      conjectures
      ignore monday, "log.csv:3"
      """;

  @Test
  void leavesAFormattedModelAlone() {
    assertEquals(MODEL, Formatter.format(MODEL));
    assertEquals(List.of(), Formatter.gaps(new Layout(MODEL)));
  }

  @Test
  void spacesAndIndents() {
    assertEquals(
        """
        var x, y : 1..3
        var b : {p, q}

        library {
          relations <=, !=
          candidate c: x + 1 > y
        }
        positive { x = 1, y = -2 }
        """,
        Formatter.format(
            "\n  var x ,y:1 .. 3 var b:{ p,q }  \n\n\n\nlibrary{\n\t\trelations<= ,!=\n"
                + "candidate c :x+1>y\n   }\npositive{x=1,y=- 2}"));
  }

  @Test
  void movesAGridAsAWhole() {
    assertEquals(
        """
        positive { g = [[ 1,  2],
                        [10, 11]] }
        """,
        Formatter.format("positive{g=[[ 1,  2],\n            [10, 11]]}"));
  }

  @Test
  void alignsTheColumnsOfAGrid() {
    assertEquals(
        """
        positive {
          roster = [
            [early,   off, _], // ana
            [  off, night, _]
          ],
          g = [[ 1, -2],
               [10,  3]],
          flat = [
              1, 22,
            333,  4
          ]
        }
        """,
        Formatter.format(
            "positive {\nroster = [\n[early,off , _], // ana\n      [ off,night,_]\n],\n"
                + "g=[[1,- 2],\n[10,3]],\nflat = [\n1, 22,\n333, 4\n]\n}"));
  }

  @Test
  void leavesAGridThatIsAlignedByHandOrHasNoColumns() {
    String text =
        """
        const blocks = [
          1, 2,   3, 4,
          3, 4,   1, 2
        ]
        const left = [
          [early, off],
          [off,   night]
        ]
        const wrapped = [1, 22, 3,
          4, 5]
        const sums = [
          [1 + 1, 2],
          [30, 4]
        ]
        """;
    assertEquals(text, Formatter.format(text));
  }

  @Test
  void keepsLineEndsAndTheByteOrderMark() {
    assertEquals(
        "\uFEFFvar x : bool\r\nvar y : bool\r\ngiven x\r\n",
        Formatter.format("\uFEFFvar x:bool\r\nvar y:bool given x"));
  }

  @Test
  void leavesABrokenStatementAsItIs() {
    assertEquals(
        "var x : bool\npositive {x=[1,  2\nvar y : bool\n",
        Formatter.format("var x:bool\npositive {x=[1,  2\n  var y:bool"));
  }

  @Test
  void neverJoinsTwoSignsIntoOne() {
    assertEquals("given - > 0\n", Formatter.format("given -  > 0"));
  }

  @Test
  void anyPaddingFormatsToTheSameText() {
    String model = MODEL.replaceAll("(?s)positive monday.*?\n}\n", "").replaceAll(" +// al.*", "");
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed);
      StringBuilder padded = new StringBuilder();
      int copied = 0;
      for (Token token : Token.split(model)) {
        padded.append(model, copied, token.offset()).append(" \t ".substring(random.nextInt(4)));
        padded.append(token.text());
        copied = token.end();
      }
      assertEquals(model, Formatter.format(padded.toString()), "seed " + seed);
    }
  }

  @Test
  void keepsEveryTokenAndCommentAndIsIdempotentOnAnyText() {
    List<String> noise =
        List.of(
            "\n",
            "\r\n",
            "\n\n\n  ",
            " ",
            "\t",
            "// c\n",
            "/* c */",
            "/* a\n b */",
            "/*",
            "'",
            "\"",
            "[",
            "]",
            "{",
            "}",
            ")",
            "-",
            ">",
            "=",
            "/",
            ".",
            " given ",
            "#");
    for (int seed = 0; seed < 1000; seed++) {
      Random random = new Random(seed);
      StringBuilder text = new StringBuilder(MODEL);
      int kinds = seed % 2 == 0 ? 8 : noise.size();
      for (int i = random.nextInt(30); i >= 0; i--) {
        int at = random.nextInt(text.length());
        int cut = seed % 3 == 0 ? random.nextInt(4) : 0;
        text.replace(at, at + cut, noise.get(random.nextInt(kinds)));
      }
      String once = Formatter.format(text.toString());
      assertEquals(spellings(text.toString()), spellings(once), "seed " + seed);
      assertEquals(once, Formatter.format(once), "seed " + seed);
    }
  }

  private static List<String> spellings(String text) {
    return Token.split(text).stream().map(Token::text).toList();
  }
}
