package dev.acq.grounder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.grounder.examples.ConjectureSettings;
import dev.acq.grounder.examples.Expectation;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class ExamplesTest {
  private static final String ROSTER =
      "domain Nurse = {ana, bo}  var roster[Nurse, 1..2] : {early, off}  var n : -1..1\n";

  private static List<String> examples(GroundModel model) {
    return model.problem().examples().stream()
        .map(each -> each.name() + " " + each.label() + " " + Texts.values(model, each.values()))
        .toList();
  }

  @Test
  void valuesMayBeNestedFlatSlicedGeneratedOrMissing() {
    GroundModel model =
        Texts.model(
            ROSTER
                + """
                positive a { roster = [[early, _], _], n = -1, }
                negative { roster = [_, off, _, early] }
                unlabeled 'the third' { roster[.., 2] = [off for who in Nurse] }
                """);

    assertEquals(
        List.of(
            "a POSITIVE roster[ana,1]=early n=-1",
            "line 3 NEGATIVE roster[ana,2]=off roster[bo,2]=early",
            "the third UNLABELLED roster[ana,2]=off roster[bo,2]=off"),
        examples(model));
  }

  @Test
  void tablesAndWrittenExamplesKeepTheirOrderAndTheirPlaces() {
    String text =
        ROSTER
            + "positive gone { n = 0 }\n"
            + "examples from \"log.csv\" labelled by ok { yes = 1, no = [-1, \"n/a\"] }\n"
            + "negative last { n = 1 }\n"
            + "ignore gone, \"log.csv:3\"";
    GroundModel model = Texts.model(text, "log.csv", "n,ok\n1,1\n0,-1\n-1,n/a\n");

    assertEquals(
        List.of("log.csv:2 POSITIVE n=1", "log.csv:4 NEGATIVE n=-1", "last NEGATIVE n=1"),
        examples(model));
    assertEquals("log.csv:4:1", model.trace().example(1).format(Texts.FOLDER));
    assertEquals(3, model.trace().exampleStatement(1).line());
    assertEquals("negative last { n = 1 }", Texts.at(text, model.trace().example(2)));
  }

  @Test
  void optionsReachTheReaders() {
    GroundModel model =
        Texts.model(
            ROSTER
                + """
                const nothing = off
                positive from "grid.csv" { into = roster, example = Week, row = Nurse, blank = nothing }
                negative from "bare.txt" { columns = [roster[bo, ..], n] }
                unlabelled from "list.json" { at = rows }
                """,
            "grid.csv",
            "Week,Nurse,1,2\nw1,ana,early,\nw1,bo,,early\n",
            "bare.txt",
            "off early 1\n",
            "list.json",
            "{\"rows\": [{\"n\": 0}]}");

    assertEquals(
        List.of(
            "w1 POSITIVE roster[ana,1]=early roster[ana,2]=off roster[bo,1]=off roster[bo,2]=early",
            "bare.txt:1 NEGATIVE roster[bo,1]=off roster[bo,2]=early n=1",
            "list.json:1 UNLABELLED n=0"),
        examples(model));
  }

  @Test
  void aTableDeclaresItsOtherColumns() {
    GroundModel model =
        Texts.model(
            "variables from \"t.csv\" { skip = id }  var legs : 0..8  examples from \"t.csv\""
                + " labelled by ok { example = name }",
            "t.csv",
            "id,name,legs,milk,kind,ok\n1,cow,4,true,mammal,y\n2,hen,2,false,bird,n\n");

    assertEquals(
        List.of(
            "cow POSITIVE legs=4 milk=true kind=mammal",
            "hen NEGATIVE legs=2 milk=false kind=bird"),
        examples(model));
  }

  @Test
  void aWrittenNumberFallsIntoItsBand() {
    GroundModel model =
        Texts.model(
            "var size : {'..1.5', '1.5..'}  positive a { size = 1 }  positive b { size = \"1.75\""
                + " }");

    assertEquals(List.of("a POSITIVE size=..1.5", "b POSITIVE size=1.5.."), examples(model));
  }

  @Test
  void aMissingTableIsAmongTheFilesToWatch() {
    assertEquals(
        List.of(Texts.MODEL, Texts.FOLDER.resolve("later.csv")),
        Texts.ground(ROSTER + "positive from \"later.csv\"").files());
  }

  @Test
  void expectationsAreGroundOnePerBindingAndRow() {
    GroundModel model =
        Texts.model(
            """
            var x : 1..4
            library { candidate above: x > k for k in 0..3 }
            expect converged
            expect fixed above[k] for k in 1..2
            expect open above
            expect excluded x == 2
            expect rejects from "t.csv"
            expect member { above[1], [x > 2, x != 4] }
            """,
            "t.csv",
            "x\n1\n2\n");

    assertEquals(
        List.of(
            "3 converged",
            "4 fixed above[1] 0",
            "4 fixed above[2] 1",
            "5 open above[1] 0",
            "5 open above[2] 1",
            "5 open above[3] 2",
            "6 excluded x == 2 -1",
            "7 false t.csv:2",
            "7 false t.csv:3",
            "8 members 3"),
        model.expectations().stream()
            .map(each -> each.location().line() + " " + describe(each))
            .toList());
  }

  private static String describe(Expectation expectation) {
    if (expectation instanceof Expectation.Status status) {
      return status.word() + " " + status.title() + " " + status.candidate().orElse(-1);
    } else if (expectation instanceof Expectation.Verdict verdict) {
      return verdict.accepts() + " " + verdict.name();
    }
    return expectation instanceof Expectation.Member member
        ? "members " + member.constraints().size()
        : "converged";
  }

  @Test
  void predictionHasItsSettingsAndCases() {
    GroundModel model =
        Texts.model(
            ROSTER
                + "conjectures { premises = 1 + 1, about = [n, roster[bo, ..]] }  predict odd { n ="
                + " 7, roster[ana, 1] = late, roster[bo, 1] = off }  predict from \"t.csv\"",
            "t.csv",
            "n\n1\n");
    ConjectureSettings settings = model.conjectures().orElseThrow();

    assertEquals(OptionalInt.of(2), settings.premises());
    assertEquals(OptionalInt.empty(), settings.support());
    assertEquals(List.of(4, 2, 3), settings.about());
    assertEquals(
        List.of("odd roster[bo,1]=off", "t.csv:2 n=1"),
        model.cases().stream()
            .map(each -> each.name() + " " + Texts.values(model, each.values()))
            .toList());
    assertEquals(2, model.diagnostics().size());
    assertTrue(model.problem().examples().isEmpty());
  }
}
