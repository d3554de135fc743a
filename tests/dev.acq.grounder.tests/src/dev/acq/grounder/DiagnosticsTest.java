package dev.acq.grounder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DiagnosticsTest {
  private static final String DECLARATIONS =
      """

      domain Shift = {early, night, off}
      var size, x[1..3], grid[1..2, 1..2] : 1..3
      var shift : Shift
      var rush : bool
      relation apart(a, b) = abs(a - b) > 1
      """;

  static Stream<Arguments> errors() {
    List<String> lines =
        Texts.resource("errors.txt")
            .lines()
            .filter(line -> !line.isEmpty() && !line.startsWith("#"))
            .toList();
    return IntStream.range(0, lines.size() / 2)
        .mapToObj(i -> Arguments.of(lines.get(2 * i), lines.get(2 * i + 1).substring(2)));
  }

  @ParameterizedTest
  @MethodSource("errors")
  void namesTheCauseAtItsPlace(String marked, String expected) {
    String text = marked.replaceAll("[«»]", "") + DECLARATIONS;
    List<Diagnostic> errors =
        Texts.ground(text).diagnostics().stream().filter(Diagnostic::isError).toList();

    assertEquals(1, errors.size(), marked + Texts.messages(errors));
    Location place = errors.get(0).location();
    assertEquals(
        marked + DECLARATIONS,
        new StringBuilder(text).insert(place.end(), '»').insert(place.offset(), '«').toString());
    String[] codeAndMessage = expected.split(": ", 2);
    assertEquals(codeAndMessage[0], errors.get(0).code(), errors.get(0).message());
    assertTrue(errors.get(0).message().contains(codeAndMessage[1]), errors.get(0).message());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "library { candidate size >= 1 } | makes no candidate: what it says is always true",
        "library { candidate size > k for k in 1..0 } | its `for` has no binding",
        "library { relations < over size } | too few variables",
        "library { relations < over shift, rush } | no variables here fit `<`",
        "given size >= a for a in size | its values are `values(size)`",
        "relation both(a, b) = a and b  library { relations both, < } | no variables here fit"
            + " `both`",
        "library { relations < }  rule r(a, b): a < b -> a != b | never applies",
        "domain Day = {Mon}  given shift != Mon | have no value in common",
        "positive e { size = 1 }  negative e { size = 2 } | is also called `e`",
        "predict { size = 9 } | counts as missing",
        "expect fixed size > k for k in 1..0 | tests nothing"
      })
  void warnsOfWhatHasNoEffect(String text, String expected) {
    List<Diagnostic> warnings = Texts.model(text + DECLARATIONS).diagnostics();

    assertEquals(1, warnings.size(), Texts.messages(warnings).toString());
    assertTrue(warnings.get(0).message().contains(expected), warnings.get(0).message());
  }

  @Test
  void reportsIndependentErrorsTogetherAndInOrder() {
    Grounding grounding =
        Texts.ground(
            """
            positive { size = 9, x = [0, 1, 7] }
            given sise > wieght
            library { candidate x[4] > 1  candidate rush + 1 > 0 }
            """
                + DECLARATIONS);

    assertEquals(
        List.of(1, 1, 1, 2, 2, 3, 3),
        grounding.diagnostics().stream().map(each -> each.location().line()).toList());
    assertTrue(grounding.model().isEmpty());
    assertTrue(grounding.vocabulary().isPresent());
  }

  @Test
  void aFaultyDeclarationIsReportedOnceHoweverOftenItIsUsed() {
    Grounding grounding =
        Texts.ground("const n = 1 div 0  var x[1..n] : 1..n  given x[1] > n  positive { x = [1] }");

    assertEquals(1, grounding.diagnostics().size());
  }

  @Test
  void aFaultyDeclarationCausesNoWarningAboutTheLibrary() {
    assertEquals(1, Texts.ground("var x, y : 1..n  library { relations < }").diagnostics().size());
  }

  @Test
  void aWrittenVariableCannotDependOnATable() {
    Grounding grounding =
        Texts.ground("variables from \"t.csv\"  var y : values(x)", "t.csv", "x\n1\n2\n");

    assertEquals(1, grounding.diagnostics().size());
    assertTrue(grounding.diagnostics().get(0).message().contains("cannot depend on"));
  }

  @Test
  void saysWhyALibraryLeavesNothingToLearn() {
    String text = "var p, q : bool  library { relations < }";
    Diagnostic error = Texts.model(text).nothingToLearn().orElseThrow();

    assertEquals("<", Texts.at(text, error.location()));
    assertTrue(error.message().contains("orders truth values"), error.message());
  }

  @Test
  void carriesWhatQuickFixesNeed() {
    List<Diagnostic> errors =
        Texts.ground(
                "given sise > 1  positive { x[2] = 7, shift = nigth }  ignore line 12"
                    + DECLARATIONS)
            .diagnostics();

    assertEquals(
        List.of(
            List.of("size"), List.of("x", "7"), List.of("shift", "nigth", "night"), List.of("12")),
        errors.stream().map(Diagnostic::data).toList());
  }

  @Test
  void anErrorInATableIsAlsoShownAtItsStatement() {
    Grounding grounding =
        Texts.ground("positive from \"log.csv\"" + DECLARATIONS, "log.csv", "size\n1\n9\n");

    assertEquals(
        List.of("model.acq:1:15", "log.csv:3:1"),
        grounding.diagnostics().stream()
            .map(each -> each.location().format(Texts.FOLDER))
            .toList());
  }

  @Test
  void leavesItToTheCallerWhetherAModelNeedsCandidates() {
    assertTrue(Texts.model(DECLARATIONS).nothingToLearn().isPresent());
    assertTrue(Texts.model("conjectures {}" + DECLARATIONS).nothingToLearn().isEmpty());
    assertTrue(Texts.model("library { relations < }" + DECLARATIONS).nothingToLearn().isEmpty());
  }
}
