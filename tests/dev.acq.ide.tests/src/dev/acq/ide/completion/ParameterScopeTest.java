package dev.acq.ide.completion;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.ide.Document;
import dev.acq.ide.Texts;
import dev.acq.ide.findings.Findings;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParameterScopeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          given all(q[i] > 0 for i in 1..3) and ¦ | ''
          given all(q[i] > 0 for i in 1..3) and q[¦] > 1 for k in 1..2 | k
          given all(q[¦] > 0 for i in 1..3) for k in 1..2 | i k
          given all(q[¦ for i in 1..3) | i
          given q[1] > ¦ for i in 1..3, j in 1..3 | i j
          given true for i in 1..¦, j in 1..3 | ''
          given true for i in 1..3, j in ¦ | i
          given true for i in 1..3 where ¦, j in 1..3 | i
          relation near(a, b) = abs(¦ | a b
          rule step(a): sum(1 for i in 1..2) > a -> ¦ | a
          library { candidate c: true for k in 1..2  candidate d: ¦ for m in 1..2 } | m
          library { relations < over q[¦] for r in 1..2 } | r
          """)
  void offersOnlyTheParametersInScope(String statement, String expected) {
    String text = "var q[1..3] : 1..3\n" + statement;
    Document document = Texts.document(text);

    assertEquals(
        expected,
        Completions.at(document, Findings.none(document), Texts.caret(text)).stream()
            .filter(each -> each.kind() == Completion.Kind.PARAMETER)
            .map(Completion::label)
            .sorted()
            .collect(Collectors.joining(" ")));
  }
}
