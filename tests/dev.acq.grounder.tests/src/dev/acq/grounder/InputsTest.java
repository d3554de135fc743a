package dev.acq.grounder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.grounder.general.General;
import dev.acq.grounder.general.RuleConstraint;
import dev.acq.grounder.general.Written;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.tables.options.TableSource;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputsTest {
  private static final String CREW =
      """
      domain Cook
      domain Day
      const Grade[Cook] : {junior, senior}
      var duty[Cook, Day] : {on, rest}
      library { candidate all(count(duty[c, ..] == on) <= _ for c in Cook) }
      """;

  /** Each example as its inputs and its values. */
  private static List<String> examples(String model, String... files) {
    General general = Texts.model(model, files).general().orElseThrow();
    return general.examples().stream()
        .map(
            each ->
                String.join(", ", each.instance().inputs(general.instances().schema()))
                    + ": "
                    + each.values()
                        .assigned()
                        .mapToObj(
                            at -> each.instance().vocabulary().text(at, each.values().get(at)))
                        .collect(Collectors.joining(" ")))
        .toList();
  }

  @Test
  void sizesAreWorkedOutFromShapes() {
    assertEquals(
        List.of("n = 1, m = 2, cost = [5, 6]: 1 2 3", "n = 2, m = 1, cost = [9]: 1 2 3 4 5"),
        examples(
            """
            const n const m const cost[1..m]
            var x[0..2 * n] : 1..9
            library { candidate alldifferent(x) }
            positive { cost = [5, 6], x = [1, 2, 3] }
            positive { n = 2, cost = [9], x = [1, 2, 3, 4, 5] }
            """));
  }

  @Test
  void jsonGivesInputsInAndBesideItsListAndEqualOnesShareAnInstance() {
    String model =
        "const n const top var x[1..n] : 1..top library { candidate alldifferent(x) } positive from \"a.json\" { at = plans }";
    String json =
        "{\"top\": 4, \"plans\": [{\"x\": [1, 4]}, {\"x\": [3, 2, 1]}, {\"n\": 2, \"x\": [2, 1]}]}";
    assertEquals(
        List.of("n = 2, top = 4: 1 4", "n = 3, top = 4: 3 2 1", "n = 2, top = 4: 2 1"),
        examples(model, "a.json", json));
    assertEquals(
        2, Texts.model(model, "a.json", json).general().orElseThrow().copies().instances().size());
  }

  @Test
  void aGridGivesWhatItsInlineFormDoes() {
    List<String> read =
        examples(
            CREW + "positive from \"w.csv\" { into = duty, row = Cook }",
            "w.csv",
            "Cook,Grade,2025-02-03,2025-02-04\nMia,senior,on,rest\nJo Ann,junior,on,on\n");
    String inputs =
        "Cook = [Mia, 'Jo Ann'], Day = [\"2025-02-03\", \"2025-02-04\"], Grade = [senior, junior]";
    assertEquals(List.of(inputs + ": on rest on on"), read);
    assertEquals(
        read, examples(CREW + "positive { " + inputs + ", duty = [[on, rest], [on, on]] }"));
  }

  @Test
  void aListGivesARowForEachItem() {
    assertEquals(
        List.of("Crate = [k7, k2], Kg = [30, 12]: 2 1"),
        examples(
            """
            domain Crate const Kg[Crate] var Shelf[Crate] : 1..3
            library { candidate alldifferent(Shelf) }
            positive from "l.csv" { row = Crate }
            """,
            "l.csv",
            "Crate,Kg,Shelf\nk7,30,2\nk2,12,1\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      positive { x = [1, 2] }                                   | does not give the input `top`
      positive { top = 3, n = 3, x = [1, 2] }                   | needs a list of 3
      positive { top = [3], x = [1, 2] }                        | `top` needs a single value, but this is a list of 1
      positive { top = 3, top = 4, x = [1] }                    | `top` is assigned twice
      positive { top = 1 + 2, x = [1] }                         | an input takes plain values
      positive { top = 3, x = [1, 7] }                          | 7
      inference rules                                           | needs an example that gives it
      positive { top = 3, x = [1, 2] } expect member { alldifferent(x) } | matches constraints by their variables
      positive { top = 3, x = [1] } given x[1] <= _             | only in a `candidate`
      positive { top = 3, x = [1] } library { candidate x[1] < _ }                | one whole side of `<=`
      positive { top = 3, x = [1] } library { candidate not x[1] <= _ }           | one whole side of `<=`
      positive { top = 3, x = [1] } library { candidate x[1] <= _ + 1 }           | one whole side of `<=`
      positive { top = 3, x = [1] } library { candidate x[1] <= _ -> x[1] > 1 }   | one whole side of `<=`
      positive { top = 3, x = [1] } library { candidate x[1] <= _ and x[1] >= _ } | one `_` at most
      positive { top = 3, x = [1] } library { candidate x[2] > 1 }                | has no index 2
      """)
  void aMistakeIsNamed(String statements, String message) {
    Grounding grounding =
        Texts.ground(
            "const n const top var x[1..n] : 1..top library { candidate alldifferent(x) }\n"
                + statements);
    List<String> messages = Texts.messages(grounding.diagnostics());
    assertTrue(
        grounding.model().isEmpty() && messages.stream().anyMatch(each -> each.contains(message)),
        messages.toString());
  }

  private static GroundInstance instance(GroundModel model, String json) {
    return model
        .drafts()
        .read(
            TableSource.of(Texts.FOLDER.resolve("d.json")),
            true,
            Texts.sources("", "d.json", json),
            remark -> {},
            Cancellation.NEVER)
        .get(0)
        .instance();
  }

  private static Constraint in(GroundInstance instance, Constraint general) {
    return instance
        .constraints()
        .of(RuleConstraint.term(((RuleConstraint) general).rule(), instance));
  }

  @ParameterizedTest
  @ValueSource(strings = {"x[i] > 1 for i in 1..n", "v > 1 for v in x", "v > 1 for v in variables"})
  void aGivenHoldsForBindingsThatNoExampleHas(String given) {
    GroundModel model =
        Texts.model(
            "const n var x[1..n] : 1..3 library { relations < } positive { x = [2, 3] } given "
                + given);
    GroundInstance larger = instance(model, "[{\"n\": 4}]");
    assertTrue(
        model.problem().givens().stream()
            .anyMatch(each -> in(larger, each.constraint()).isViolatedBy(new int[] {2, 2, 2, 1})));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "patterns <, !=, far",
        "patterns < over g[r, ..] for r in 1..n",
        "patterns != over g[2..n, ..]",
        "relations <, far over g[.., a]",
        "candidate v > k for v in g, k in 1..n"
      })
  void aListedRuleMeansItsSourceInEveryInstance(String entry) {
    GroundModel model =
        Texts.model(
            """
        const n
        var g[1..n, {a, b, c, d}] : 1..5
        relation far(p, q) = abs(p - q) > n - 2
        unlabelled { n = 2 } unlabelled { n = 4 }
        library { %s }
        """
                .formatted(entry));
    Random random = new Random(1);
    for (int n : new int[] {2, 3, 6}) {
      GroundInstance instance = instance(model, "[{\"n\": " + n + "}]");
      for (Candidate candidate : model.problem().candidates()) {
        String source =
            Written.standalone(((RuleConstraint) candidate.constraint()).rule()).orElseThrow();
        Constraint written = instance.constraints().of(instance.condition(source));
        Constraint meant = in(instance, candidate.constraint());
        for (int trial = 0; trial < 60; trial++) {
          // Two values at a time show just which pairs are constrained.
          int[] values = Assignment.blank(4 * n);
          random
              .ints(2 + trial % 3, 0, values.length)
              .forEach(at -> values[at] = 1 + 4 * (random.nextInt(5) / 4));
          assertEquals(meant.isViolatedBy(values), written.isViolatedBy(values), n + ": " + source);
        }
      }
    }
  }

  @Test
  void aCandidateIsFoundByWhatItMeansInAllInstances() {
    GroundModel model =
        Texts.model(
            """
        const n var x[1..n] : 1..4
        library { candidate x[1] < x[2]  candidate x[1] < x[n] }
        positive { x = [1, 2] } positive { x = [1, 2, 3] }
        """);
    assertEquals(0, model.candidate("x[2] > x[1]").id());
    assertEquals(1, model.candidate("x[n] > x[1]").id());
  }
}
