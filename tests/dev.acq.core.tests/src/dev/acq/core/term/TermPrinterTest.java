package dev.acq.core.term;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.core.Domain;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TermPrinterTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "other|AND|5|all(b[1], b[2], b[3], b[4], b[5])",
        "all|AND|5|b[1] and b[2] and b[3] and b[4] and b[5]",
        "any|OR|1|b[1]",
        "any|OR|0|false",
        "alldifferent|ALL_DIFFERENT|3|b[1] != b[2] and b[1] != b[3] and b[2] != b[3]"
      })
  void callsNoFunctionThatTheModelHides(
      String declared, Operator operator, int operands, String expected) {
    var builder = new Vocabulary.Builder(new Symbols());
    builder.declare("b", List.of(Domain.range(1, 5)), Domain.TRUTH);
    builder.reserve(declared);
    Vocabulary vocabulary = builder.build();
    Term term =
        new Term.Apply(
            operator,
            IntStream.range(0, operands).mapToObj(i -> Terms.variable(vocabulary, i)).toList());
    assertEquals(expected, TermPrinter.print(term, vocabulary));
  }
}
