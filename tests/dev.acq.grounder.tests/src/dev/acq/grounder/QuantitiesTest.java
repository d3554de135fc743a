package dev.acq.grounder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.problem.Problem;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Evaluator;
import dev.acq.core.term.Term;
import dev.acq.core.term.TermPrinter;
import dev.acq.tables.options.TableSource;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuantitiesTest {
  private static final String VARIABLES =
      """
      var kg : 0.0..20.0
      var price : 0.00..2000000.00
      var rate : "0%".."100%"
      var n : 1..2
      var ordered, due : "2024-01-01".."2024-12-31"
      var start, end : "06:00".."22:00"
      var lap : "00:00:00".."01:00:00"
      var stamp : "2024-03-01 00:00".."2024-03-31 23:59"
      var slot : {"08:00", "12:30"}
      const fee[1..2] = [0.5, 1.25]
      const deadline = "1 March 2024"
      """;

  /** An expression, and its exact value for the amounts of the variables a, b and c. */
  private record Sample(String text, Function<BigDecimal[], BigDecimal> value) {}

  private static Sample sample(Random random, int depth) {
    if (depth == 0) {
      int choice = random.nextInt(4);
      BigDecimal literal = BigDecimal.valueOf(random.nextInt(30), random.nextInt(3));
      return choice == 3
          ? new Sample(literal.toPlainString(), amounts -> literal)
          : new Sample("abc".substring(choice, choice + 1), amounts -> amounts[choice]);
    }
    List<String> forms =
        List.of(
            "(%s + %s)", "(%s - %s)", "(%s * %s)", "min(%s, %s)", "abs(%s - %s)", "sum(%s, %s)");
    List<BinaryOperator<BigDecimal>> meanings =
        List.of(
            BigDecimal::add,
            BigDecimal::subtract,
            BigDecimal::multiply,
            BigDecimal::min,
            (x, y) -> x.subtract(y).abs(),
            BigDecimal::add);
    int choice = random.nextInt(forms.size());
    Sample left = sample(random, random.nextInt(depth));
    Sample right = sample(random, 0);
    return new Sample(
        forms.get(choice).formatted(left.text, right.text),
        amounts ->
            meanings.get(choice).apply(left.value.apply(amounts), right.value.apply(amounts)));
  }

  private static Term given(GroundModel model) {
    return model.problem().givens().get(0).constraint().term();
  }

  private static String printed(GroundModel model) {
    return TermPrinter.print(given(model), model.vocabulary());
  }

  @Test
  void arithmeticAcrossDecimalsIsExactAndPrintsAsSourceThatMeansTheSame() {
    Random random = new Random(7);
    String variables = "var a : -1..2\nvar b : -0.2..0.3\nvar c : {0.05, 0.2, 1.25}\ngiven ";
    for (int round = 0; round < 60; round++) {
      Sample left = sample(random, 2);
      Sample right = sample(random, 1);
      Comparison comparison = Comparison.values()[random.nextInt(6)];
      String text = "a + " + left.text + " " + comparison.sign() + " " + right.text;
      GroundModel model = Texts.model(variables + text);
      List<Evaluator> both =
          List.of(
              Evaluator.of(given(model)),
              Evaluator.of(given(Texts.model(variables + printed(model)))));
      for (int tuple = 0; tuple < 4 * 6 * 3; tuple++) {
        int[] values = new int[3];
        BigDecimal[] amounts = new BigDecimal[3];
        for (int each = 0, rest = tuple; each < 3; each++) {
          Domain domain = model.vocabulary().domain(each);
          values[each] = domain.value(rest % domain.size());
          amounts[each] = new BigDecimal(model.vocabulary().text(each, values[each]));
          rest /= domain.size();
        }
        int order = amounts[0].add(left.value.apply(amounts)).compareTo(right.value.apply(amounts));
        for (Evaluator evaluator : both) {
          assertEquals(
              comparison.test(order, 0), evaluator.holds(values, new int[] {0, 1, 2}), text);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          kg <= 15.55                      | kg = 15.5 | kg = 15.6
          kg in 1.0..5.0                   | kg = 4.9  | kg = 5.1
          n in {1, 2.5}                    | n = 1     | n = 2
          price * rate <= 1.9              | price = 10, rate = "19%" | price = 10.01, rate = 0.19
          rate <= "19%"                    | rate = "19%" | rate = "20%"
          kg + fee[n] <= 2                 | kg = 1.5, n = 1 | kg = 0.8, n = 2
          due - ordered <= 14              | ordered = "2024-02-20", due = "2024-03-05" | ordered = "2024-02-20", due = "2024-03-06"
          due + 7 <= "2024-03-01"          | due = "2024-02-23" | due = deadline
          due in {"2024-03-01", "2024-04-01"} | due = deadline | due = deadline + 1
          end - start >= 90                | start = "9:00", end = "10:30" | start = "09:01", end = "10:30"
          lap <= end - start               | start = "9:00", end = "9:01", lap = "0:01:00" | start = "9:00", end = "9:01", lap = "0:01:01"
          start mod 15 == 0                | start = "9:45" | start = "9:50"
          slot + 30 <= start               | slot = "12:30", start = "1 pm" | slot = "12:30", start = "12:59"
          stamp <= due + end               | stamp = "2024-03-02 07:00", due = "2024-03-02", end = "07:00" | stamp = "2024-03-02 07:01", due = "2024-03-02", end = "07:00"
          stamp < due                      | stamp = "2024-03-01 23:59", due = "2024-03-02" | stamp = "2024-03-02", due = "2024-03-02"
          """)
  void aConditionSeparatesItsExamplesAndPrintsAsWritten(
      String condition, String meets, String breaks) {
    String variables =
        condition.contains("rate") ? VARIABLES.replace("2000000", "2000") : VARIABLES;
    GroundModel model =
        Texts.model(
            variables
                + "given "
                + condition
                + " unlabelled { "
                + meets
                + " } unlabelled { "
                + breaks
                + " }");
    assertEquals(List.of(), model.diagnostics());
    assertEquals(condition, printed(model));
    assertEquals(
        List.of(false, true),
        model.problem().examples().stream()
            .map(each -> model.problem().givens().get(0).constraint().isViolatedBy(each.values()))
            .toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          given due <= 2024-03-01       | has no meaning for a date and a number; a date or a time stands in double quotes
          given start <= 9              | has no meaning for a time and a number
          given due + ordered > due     | has no meaning for a date and a date
          given due + 0.5 > ordered     | moves a date by a part of a day
          given due < "01/02/2024"      | compares a date with a symbol
          given price * kg < 1          | needs more than nine digits
          given fee[1.0] < kg           | is a decimal, and so no index
          positive { kg = 1.25 }        | `1.25` is outside the domain of `kg`, which is `0.0..20.0`
          var x[0.5..1.5] : bool        | an index set holds integers, symbols, dates or times
          """)
  void refusesWhatHasNoMeaning(String statement, String cause) {
    List<String> messages = Texts.messages(Texts.ground(VARIABLES + statement).diagnostics());
    assertTrue(messages.get(0).contains(cause), messages::toString);
  }

  @ParameterizedTest
  @CsvSource({"<", "<=", "==", "!=", ">", ">="})
  void millionsCompareWithMillionths(String sign) {
    List<String> fine = List.of("-2.0", "-1.999999", "0.000001", "3.0");
    List<String> coarse = List.of("-7000000", "-3", "-2", "0", "3", "4", "9000000");
    Comparison comparison =
        Stream.of(Comparison.values())
            .filter(each -> each.sign().equals(sign))
            .findAny()
            .orElseThrow();
    StringBuilder text =
        new StringBuilder(
            "var a : {%s} var b : {%s} given a %s b"
                .formatted(String.join(", ", fine), String.join(", ", coarse), sign));
    List<Boolean> expected = new ArrayList<>();
    for (String a : fine) {
      for (String b : coarse) {
        text.append(" unlabelled { a = %s, b = %s }".formatted(a, b));
        expected.add(comparison.test(new BigDecimal(a).compareTo(new BigDecimal(b)), 0));
      }
    }
    Problem problem = Texts.model(text.toString()).problem();
    assertEquals(
        expected,
        problem.examples().stream()
            .map(each -> !problem.givens().get(0).constraint().isViolatedBy(each.values()))
            .toList());
  }

  @Test
  void relationsPairOnlyWhatCanBeCompared() {
    assertEquals(
        List.of("kg < n", "n < kg", "due < stamp", "stamp < due"),
        Texts.titles(
                Texts.model(VARIABLES + "library { relations < over kg, n, due, stamp, start }"))
            .stream()
            .sorted(Comparator.comparing(String::length))
            .toList());
  }

  @Test
  void numbersBeyondAnIntKeepTheirOrder() {
    GroundModel model =
        Texts.model(
            "variables from \"t.csv\" library { relations < candidate debt >= 100.5 candidate debt"
                + " < \"20000000000\" }",
            "t.csv",
            "debt,cap\n90000000000,7\n8,30000000000\n101,9\n");
    assertEquals(
        List.of("debt < cap", "cap < debt", "debt > '8'", "debt <= '101'"), Texts.titles(model));
  }

  private static String domainAfter(String statements, String table) {
    GroundModel model =
        Texts.model(
            "variables from \"t.csv\" " + statements, "t.csv", table, "u.csv", "v\n0.25\n9\n");
    return model.vocabulary().source(model.vocabulary().domain(0));
  }

  @Test
  void theNumbersOfOtherTablesAndExamplesJoinADomain() {
    assertEquals(
        "{-3, 0.25, 1, 5, 9}",
        domainAfter("positive from \"u.csv\" negative { v = -3 }", "v\n1\n5\n"));
  }

  @Test
  void aModelThatTreatsAColumnInOneWayKeepsThatType() {
    assertEquals("{'01', '12'}", domainAfter("given v != '01'", "v\n01\n12\n"));
    assertEquals("{1, 12}", domainAfter("given x <= 6 for x in [v]", "v\n01\n12\n"));
    assertEquals(
        "{'1/2/24', '1/13/24'}", domainAfter("given v != \"1/2/24\"", "v\n1/2/24\n1/13/24\n"));
    assertEquals("{'9:00', '8:00'}", domainAfter("given v != '9:00'", "v\n9:00\n8:00\n"));
  }

  @Test
  void manyCasesDoNotSwellTheLibrary() {
    String cases =
        IntStream.range(0, 1000)
            .mapToObj(each -> each + ".5\n")
            .collect(Collectors.joining("", "v\n", ""));
    GroundModel model =
        new Grounder()
            .ground(
                Texts.MODEL,
                Texts.sources(
                    "variables from \"t.csv\" library { candidate v <= a for a in values(v) }",
                    "t.csv",
                    "v\n100\n",
                    "u.csv",
                    cases),
                List.of(TableSource.of(Texts.FOLDER.resolve("u.csv"))),
                Cancellation.NEVER)
            .orThrow();
    assertEquals(1001, model.vocabulary().domain(0).size());
    assertEquals(List.of("v <= 99.5", "v <= 100", "v <= 100.5"), Texts.titles(model));
  }

  @Test
  void aRuleIsProvedInTheUnitsOfItsVariables() {
    String model =
        "var a : 1..3 var b : 0.5..3.5 var c : 1.00..1.20 library { relations < } inference rules"
            + " rule chain(x, y, z): x < y and y < z -> x < z";
    assertEquals(List.of(), Texts.ground(model).diagnostics());
  }
}
