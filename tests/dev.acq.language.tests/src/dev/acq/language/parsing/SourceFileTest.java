package dev.acq.language.parsing;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Cancellation;
import dev.acq.core.Names;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.language.Codes;
import dev.acq.language.acq.Compared;
import dev.acq.language.acq.Entry;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Name;
import dev.acq.language.parser.antlr.internal.InternalAcqParser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceFileTest {
  private static final Path FILE = Path.of("model.acq").toAbsolutePath();
  private static final Tokens NO_TOKENS = new Tokens(FILE, new Layout(""));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          var x «1»..3 | expected `,` or `:`, found `1`
          «var» | expected a name after `var`
          given x == «given» y | expected an expression, found `given`
          given x «==» | expected an expression after `==`
          given («x» | expected `)` after `x`
          given x for i «1»..3 | expected `in`
          var x : «}» | expected a set
          positive { x = «1» | expected `,` or `}` after `1`
          positive { x «==» 1 } | expected `=`, found `==`
          import «common» | expected a path in double quotes
          examples from "a.csv" labelled «ok» | expected `by`
          examples from "a.csv" labelled by «"is ok"» | a name takes single quotes
          library { relations «}» | expected a comparison or a relation's name
          «postive» { x = 1 } | did you mean `positive`?
          expect «fixd» x | did you mean `fixed`?
          library { «candidat» x } | did you mean `candidate`?
          «candidate» x | belongs inside `library { ... }`
          given a < b «<» c | comparisons do not chain
          given x == «{»1, 2} | a set cannot stand here
          given 2«x» > 1 | a product needs `*`
          given a «&&» b | write `and` in place of `&&`
          given a «=>» b | write `->` in place of `=>`
          given x «/» 2 > 1 | write `div` in place of `/`
          given x == 1«.» | digits on both sides
          given x == 1.5«.»2 | digits on both sides
          given 1.5«x» > 1 | a product needs `*`
          const n «5» | expected `:` or `=`, found `5`
          domain Shift «:» {a, b} | expected `=`, found `:`
          var x : bool«;» | needs no mark at its end
          given x == «“»a” | use straight quotes
          var a«€» : bool | needs single quotes
          given «'open» | the closing ' is missing
          import «"open» | the closing " is missing
          given x «/*» open | never closed
          var «rule», x : bool | `rule` is a reserved word
          var x : {«positive», other} | 'positive'
          positive { «in» = 3 } | `in` is a reserved word
          given all(«variables») | write `[v for v in variables]`
          given a <«->» b | write an equivalence
          given a < 1 «<=»> b | write an equivalence
          given a «AND» b | write `and` in lower case
          given a «implies» b | write `->`
          given if «a» then b | as `A -> B`
          given a == «not» b | needs brackets
          given x «^» 2 > 1 | no powers
          ~given «|»x - y| > 1~ | write `abs(a)`
          ~given a «|» b | c~ | write `or`
          «%» a remark | a comment starts with `//`
          var x : 1..«.»3 | two dots
          var cap«-»shape : bool | needs single quotes
          given g[1]«[»2] | one pair of brackets
          given g[1, «:»] | whole dimension
          positive { x = «?» } | write `_`
          given x > 1 «where» y | belongs to a generator
          given x for i in s «if» i | write `where`
          given x for i in s «for» j in s | write one `for`
          given x for i«,» j in s | its own set
          given x for i in s, i «>» 1 | follows `where`
          examples from «"a.csv"» | `labelled by` and the column
          positive from "a.csv" «labelled» by ok | only with `examples from`
          library { «relation» < } | did you mean `relations`?
          library { relations «<» rule r: a -> b  given a  candidate a } | closing `}` before `rule`
          given «domain» < 3 | `domain` is a reserved word
          """)
  void namesASyntaxErrorAtItsPlace(String marked, String message) {
    String text = marked.replaceAll("[«»]", "");
    List<Diagnostic> errors = SourceFile.parse(FILE, text).diagnostics();

    assertEquals(1, errors.size(), errors.toString());
    Location place = errors.get(0).location();
    assertEquals(
        marked,
        new StringBuilder(text).insert(place.end(), '»').insert(place.offset(), '«').toString());
    assertTrue(errors.get(0).message().contains(message), errors.get(0).message());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "\uFEFFvar\u00A0x : bool // no line end",
        "var open, count, label, class, support, fixed, member, converged : bool  expect open open "
            + " expect fixed fixed[1]",
        "var größe, 变量, नाम, e\u0301, _x1, \uD835\uDC65, 'O''Brien', 'a // b' : bool",
        "const a = [1, 2,]  var b[1..2,] : {1,}  relation r(p,) = max(p,) > sum(i for i in 1..2,) "
            + " positive { b[1,] = 1, }",
        "examples from \"C:\\data\\log.csv\" labeled by ok  unlabeled { }",
        "library { relations <, r, candidate x for i in 1..2, patterns < over q, candidate y, }",
        "const n  const edge[1..m, 1..2]  domain Nurse  const contract[Nurse] : {full, part}",
        "library { patterns }  library { patterns over a, b  patterns, patterns candidate x }",
        "var accept, reject : bool  accept accept  reject (reject)  given accept reject -x > 0",
        "positive accept { reject =\naccept } conjectures accept x  expect open\nreject",
        "library { relations <,\nrelatons  patterns\nrelatons }",
        "given a≠b and a≤b or a≥b -> a=b",
        "given x != y for x in variables variables from \"t.csv\"",
        "var x : bool\rgiven x // comment\rgiven not x"
      })
  void accepts(String text) {
    assertEquals(List.of(), SourceFile.parse(FILE, text).diagnostics());
  }

  @ParameterizedTest
  @CsvSource({
    "1..9, 1 .. 9",
    "1.5..2.5, 1.5 .. 2.5",
    "1..2.50, 1 .. 2.50",
    "-0.5..10, - 0.5 .. 10"
  })
  void tellsDecimalsFromRanges(String set, String tokens) {
    assertEquals(List.of(tokens.split(" ")), Token.split(set).stream().map(Token::text).toList());
    assertEquals(List.of(), SourceFile.parse(FILE, "var x : " + set).diagnostics());
  }

  @Test
  void anErrorSpoilsNoOtherStatement() {
    SourceFile file =
        SourceFile.parse(
            FILE, "var x : 1..\nlibrary { relations <\r\n} }\npositive { x = }\nconst n = 1");

    assertEquals(
        List.of(1, 3, 4), file.diagnostics().stream().map(each -> each.location().line()).toList());
    assertEquals(4, file.model().getStatements().size());
    assertEquals("const n = 1", Syntax.text(file.model().getStatements().get(3)));
  }

  @Test
  void eachEntryOfALibraryHasItsOwnError() {
    SourceFile file =
        SourceFile.parse(
            FILE,
            """
            library {
              candidate a ==
              candidate sound
              relations < over
              candidat b
              candidate (c
              patterns
            }
            postive { x = 1 }
            """);

    assertEquals(
        List.of(2, 5, 6, 9),
        file.diagnostics().stream().map(d -> d.location().line()).toList(),
        file.diagnostics().toString());
    List<String> entries =
        Syntax.within(file.model(), Entry.class).stream().map(Syntax::text).toList();
    assertTrue(entries.containsAll(List.of("candidate sound", "patterns")), entries.toString());
  }

  @Test
  void anEditedFileIsWhatAFirstParseGives() {
    List<String> statements =
        List.of(
            "var x, 'a b'[1..2] : 1.5..3\n",
            "positive p { x = [[1, _], [2, -3]] } ",
            "library { relations <, r\n candidate c: not x /* why */ for i in s where true\n}\n",
            "accept x ≤ \"t\"\r\n",
            "conjectures\n");
    List<String> slips = List.of("", "", "\n", "/*", "*/", "//", "'", "}", "[", "rule ", "1", ".");
    Random random = new Random(3);
    for (int round = 0; round < 150; round++) {
      StringBuilder text = new StringBuilder();
      random.ints(6, 0, statements.size()).forEach(i -> text.append(statements.get(i)));
      SourceFile file = SourceFile.parse(FILE, text.toString());
      for (int edit = 0; edit < 6; edit++) {
        int at = random.nextInt(text.length());
        List<String> pieces = random.nextInt(3) == 0 ? statements : slips;
        text.replace(at, at + random.nextInt(3), pieces.get(random.nextInt(pieces.size())));
        List<Object> before = contents(file);
        SourceFile edited = file.edited(text.toString(), Cancellation.NEVER);
        SourceFile first = SourceFile.parse(FILE, text.toString());

        assertTrue(EcoreUtil.equals(first.model(), edited.model()), text::toString);
        assertEquals(contents(first), contents(edited), text::toString);
        assertEquals(before, contents(file));
        file = edited;
      }
    }
  }

  private static List<Object> contents(SourceFile file) {
    return List.of(
        file.diagnostics(),
        Syntax.within(file.model(), EObject.class).stream()
            .map(node -> List.of(Syntax.locate(node), Syntax.text(node)))
            .toList());
  }

  @Test
  void nodesKnowTheirPlacesAndNamesLoseTheirQuotes() {
    Expression tree = SourceFile.parseExpression(FILE, " 'O''Brien'[i] + 2 * 3 /* six */ ≤ f(x) ");

    assertEquals(
        List.of(
            "'O''Brien'[i] + 2 * 3 /* six */ ≤ f(x)",
            "'O''Brien'[i] + 2 * 3",
            "'O''Brien'[i]",
            "'O''Brien'",
            "i",
            "2 * 3",
            "2",
            "3",
            "f(x)",
            "f",
            "x"),
        Syntax.within(tree, Expression.class).stream().map(Syntax::text).toList());
    assertEquals("O'Brien", Syntax.within(tree, Name.class).get(0).getText());
    assertEquals("<=", ((Compared) tree).getOperator());
  }

  @Test
  void theGrammarReservesExactlyTheWordsThatAreQuotedWhenPrinted() {
    for (String word : InternalAcqParser.tokenNames) {
      if (word.matches("'[a-z]+'")) {
        String name = word.replace("'", "");
        assertEquals(
            Names.isBare(name),
            SourceFile.parse(FILE, "var " + name + " : bool").diagnostics().isEmpty(),
            name);
      }
    }
    Names.RESERVED.forEach(
        word ->
            assertEquals(
                Codes.RESERVED_WORD,
                SourceFile.parse(FILE, "var " + word + " : bool").diagnostics().get(0).code(),
                word));
  }

  @Test
  void theKindsOfStatementAreThoseOfTheGrammar() {
    for (int type = org.antlr.runtime.Token.MIN_TOKEN_TYPE; type < TokenTypes.COUNT; type++) {
      TokenWindow window = new TokenWindow(NO_TOKENS, new TokenWindow.Stretch(0, 0), type);
      Segment.Kind kind = Segment.Kind.ofType(type);
      assertEquals(
          TreeBuilder.parse(NO_TOKENS, window, false, Cancellation.NEVER).error() > 0,
          kind != Segment.Kind.OTHER && !kind.isEntry(),
          InternalAcqParser.tokenNames[type]);
    }
  }

  @Test
  void randomTextNeverThrows() {
    List<String> pieces = new ArrayList<>(new TreeSet<>(Names.RESERVED));
    pieces.addAll(
        List.of(
            "( ) [ ] { } , : .. = < -> + - x y 1 'a \"b\" _ /* \n \uFFFF \uD800 open".split(" ")));
    for (int seed = 0; seed < 2000; seed++) {
      Random random = new Random(seed);
      String text =
          random
              .ints(random.nextInt(25), 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(Collectors.joining(" "));
      SourceFile file = assertDoesNotThrow(() -> SourceFile.parse(FILE, text), text);
      Syntax.within(file.model(), EObject.class)
          .forEach(
              node ->
                  assertTrue(
                      Syntax.start(node) <= Syntax.end(node) && Syntax.end(node) <= text.length(),
                      text));
    }
  }
}
