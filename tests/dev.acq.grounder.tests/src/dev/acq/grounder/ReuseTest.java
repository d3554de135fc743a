package dev.acq.grounder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Example;
import dev.acq.core.source.Sources;
import dev.acq.grounder.examples.Expectation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ReuseTest {
  private final Grounder grounder = new Grounder();
  private final String text = Texts.resource("everything.acq") + "library { candidate a > -9 }";

  private Grounding ground(String model, String... others) {
    return grounder.ground(Texts.MODEL, Texts.sources(model, others), Cancellation.NEVER);
  }

  @Test
  void aNewExampleKeepsTheLibraryAndTheRowsButMovesTheirPlaces() {
    GroundModel before = ground(text, Texts.companions()).orThrow();
    assertTrue(ground("negative { a = \n" + text, Texts.companions()).model().isEmpty());
    String edited = "negative { a = 2 }\n" + text;
    GroundModel after = ground(edited, Texts.companions()).orThrow();

    assertSame(before.vocabulary(), after.vocabulary());
    assertSame(before.problem().candidates(), after.problem().candidates());
    assertSame(before.problem().givens(), after.problem().givens());
    assertSame(before.problem().rules(), after.problem().rules());
    assertSame(before.problem().examples().get(2), after.problem().examples().get(3));
    assertEquals(
        summary(Texts.ground(edited, Texts.companions())),
        summary(ground(edited, Texts.companions())));
  }

  @Test
  void aChangedDeclarationOrTableIsGroundAgain() {
    String model =
        "variables from \"t.csv\"  positive from \"t.csv\"  library { candidate x != k for k in"
            + " values(x) }";

    assertEquals(
        List.of("x != red", "x != blue"),
        Texts.titles(ground(model, "t.csv", "x\nred\nblue\n").orThrow()));
    assertEquals(
        List.of("x != red", "x != pink"),
        Texts.titles(ground(model, "t.csv", "x\nred\npink\n").orThrow()));
    assertEquals(
        3, ground(model, "t.csv", "x\nred\npink\nred\n").orThrow().problem().examples().size());
    assertEquals(
        List.of("x == red", "x == pink"),
        Texts.titles(ground(model.replace("!=", "=="), "t.csv", "x\nred\npink\n").orThrow()));
  }

  @Test
  void aRunThatIsCancelledAtAnyPointLeavesNoTrace() {
    List<Object> wanted = summary(Texts.ground(text, Texts.companions()));
    for (int polls = 0; polls < 400; polls += 1 + polls / 4) {
      Grounder fresh = new Grounder();
      AtomicInteger left = new AtomicInteger(polls);
      Sources sources = Texts.sources(text, Texts.companions());
      try {
        fresh.ground(Texts.MODEL, sources, () -> left.getAndDecrement() <= 0);
        assertTrue(left.get() >= 0, "a cancellation was swallowed");
      } catch (CancellationException e) {
        assertEquals(-1, left.get());
      }
      assertEquals(wanted, summary(fresh.ground(Texts.MODEL, sources, Cancellation.NEVER)));
    }
  }

  /** All that a front end could show of a run. */
  static List<Object> summary(Grounding grounding) {
    List<Object> facts = new ArrayList<>(List.of(grounding.diagnostics(), grounding.files()));
    grounding
        .model()
        .ifPresent(
            model -> {
              facts.add(Texts.titles(model));
              model
                  .problem()
                  .candidates()
                  .forEach(each -> facts.add(model.trace().candidate(each.id())));
              model.problem().givens().forEach(each -> facts.add(model.trace().given(each.id())));
              model.trace().relations().forEach(each -> facts.add(each.location()));
              List<Example> examples = model.problem().examples();
              for (int i = 0; i < examples.size(); i++) {
                facts.add(
                    List.of(
                        examples.get(i),
                        model.trace().example(i),
                        model.trace().exampleStatement(i)));
              }
              model
                  .expectations()
                  .forEach(
                      each ->
                          facts.add(each instanceof Expectation.Member ? each.location() : each));
              facts.add(model.cases());
            });
    return facts;
  }

  @Test
  void anExampleInBracesIsEvaluatedAgainOnlyIfANameMayMeanSomethingElse() {
    String model = "const k = 2  var x : 1..3  library { candidate x < 3 }  positive { x = k }\n";
    Assignment before = ground(model).orThrow().problem().examples().get(0).values();
    ground("given (\n" + model);
    assertSame(
        before,
        ground("negative { x = 3 }\n" + model).orThrow().problem().examples().get(1).values());
    for (String edited :
        List.of(
            model.replace("k = 2", "k = 1"),
            model.replace("1..3", "3..4"),
            model + "predict { x = 9 }",
            "\n" + model + "predict { x = 9 }",
            model + "positive { x = 9 }")) {
      assertEquals(summary(Texts.ground(edited)), summary(ground(edited)), edited);
    }
  }
}
