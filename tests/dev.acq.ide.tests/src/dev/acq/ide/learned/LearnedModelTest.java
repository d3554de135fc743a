package dev.acq.ide.learned;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Cancellation;
import dev.acq.ide.Document;
import dev.acq.ide.Texts;
import dev.acq.ide.findings.ConjectureRow;
import dev.acq.ide.findings.Counts;
import dev.acq.ide.text.Outcome;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class LearnedModelTest {
  private static LearnedModel of(Document document) {
    return LearnedModel.of(Texts.learn(document)).orElseThrow();
  }

  @Test
  void hasRowsAMatrixAndExplanations() {
    Document document =
        Texts.document(
            """
            var a, b, c : 1..3
            library { relations < over [a, b] candidate alldifferent(a, b, c) candidate c > 1 }
            positive up { a = 1, b = 2, c = 3 }
            negative { c = 1 }
            """);
    LearnedModel model = of(document);
    assertEquals(List.of("a", "b", "c"), model.variables());
    assertEquals(new Counts(0, 1, 2), model.counts(1, 0));
    assertEquals(new Counts(0, 0, 1), model.counts(0, 2));
    assertEquals(
        List.of("c > 1"), model.rows(2, 2).stream().map(CandidateRow::constraint).toList());

    CandidateRow excluded = model.rows().get(1);
    assertTrue(model.explain(excluded, Cancellation.NEVER).get(0).text().contains("up"));
    assertEquals(Optional.empty(), model.discriminate(excluded));
    Outcome outcome =
        model.discriminate(model.rows().get(0)).orElseThrow().apply(document, Cancellation.NEVER);
    assertTrue(Texts.after(document, outcome).text().contains("unlabelled"));
  }

  @Test
  void listsConjectures() {
    List<ConjectureRow> rows =
        of(Texts.document(
                "variables from \"z.csv\"\npositive from \"z.csv\"\nconjectures",
                "z.csv",
                "legs,kind\n" + "4,cat\n2,bird\n".repeat(10)))
            .conjectures();
    assertTrue(
        rows.stream()
            .anyMatch(
                row ->
                    row.text().contains("cat") && row.support() == 10 && row.confidence() == 100),
        rows.toString());
  }
}
