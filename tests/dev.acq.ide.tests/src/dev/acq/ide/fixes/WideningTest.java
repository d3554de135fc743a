package dev.acq.ide.fixes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.core.Cancellation;
import dev.acq.ide.Document;
import dev.acq.ide.Texts;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WideningTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"08:00", "12:30"} | "17:15" | {"08:00", "12:30", "17:15"}
          {0.5, 1.25} | 2.75 | {0.5, 1.25, 2.75}
          0.50..1.25 | 2.5 | 0.50..2.50
          0.5..1.5 | -1 | -1.0..1.5
          0.5..1.5 | 2.75 |
          1..3 | 3.5 |
          """)
  void keepsTheKindAndTheStepOfADomain(String domain, String value, String widened) {
    String rest = "\nlibrary { candidate x == x }\npositive { x = " + value + " }";
    Document document = Texts.document("var x : " + domain + rest);

    assertEquals(
        widened == null ? List.of() : List.of("var x : " + widened + rest),
        Fixes.at(document, Texts.learn(document), document.text().length() - 2).stream()
            .filter(fix -> fix.label().startsWith("Widen"))
            .map(fix -> Texts.after(document, fix.apply(document, Cancellation.NEVER)).text())
            .toList());
  }
}
