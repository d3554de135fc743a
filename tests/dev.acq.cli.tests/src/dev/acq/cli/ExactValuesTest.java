package dev.acq.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.cli.common.ExitStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Decimals and dates from a table to the output of each command. */
class ExactValuesTest {
  private static final String EXAMPLES = "\nexamples from \"engines.csv\" labelled by ok\n";
  private static final String BOUNDS =
      "library { candidate litres <= a for a in values(litres) }\n";

  private Path folder = Path.of("");

  @BeforeEach
  void writeTables(@TempDir Path temporary) throws IOException {
    folder = temporary;
    write(
        "engines.csv",
        "litres,ok\n0.8,yes\n1.2,yes\n1.6,yes\n2.0,yes\n2.4,yes\n3.1,no\n4.4,no\n5.7,no\n");
    write("cases.csv", "litres\n0.1\n1.95\n2.9\n9.9\n");
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  private List<String> verdicts() {
    return Run.in(folder, "classify", "m.acq", "cases.csv")
        .out()
        .lines()
        .skip(1)
        .map(line -> line.substring(line.lastIndexOf(',') + 1))
        .toList();
  }

  @Test
  void newNumbersAreJudgedAndAGapIsUnknown() throws IOException {
    write("m.acq", "variables from \"engines.csv\"" + EXAMPLES + BOUNDS);
    assertEquals(List.of("positive", "positive", "unknown", "negative"), verdicts());
  }

  @Test
  void aCaseWithFinerDecimalsTakesNoComparisonAway() throws IOException {
    write(
        "engines.csv",
        "litres,tank,ok\n1.5,2,yes\n70.5,800000,yes\n0.5,1,yes\n2.5,2,no\n9.5,4,no\n");
    write("cases.csv", "litres,tank\n60.5,3\n1.2345,2\n");
    write("m.acq", "variables from \"engines.csv\"" + EXAMPLES + "library { relations < }");
    assertEquals(List.of("negative", "positive"), verdicts());
  }

  @Test
  void aNumberWithTooManyDigitsLeavesOnlyItsOwnRowUnknown() throws IOException {
    write("m.acq", "variables from \"engines.csv\"" + EXAMPLES + BOUNDS);
    write("cases.csv", "litres\n1.0\n1.33333333333333\n12345678901\n9.9\n");
    assertEquals(List.of("positive", "unknown", "unknown", "negative"), verdicts());
    String warnings = Run.in(folder, "classify", "m.acq", "cases.csv").err();
    assertTrue(warnings.contains("cases.csv:3:1: warning"), warnings);

    write("cases.csv", "litres\n1.0\nlarge\n");
    assertEquals(ExitStatus.INVALID, Run.in(folder, "classify", "m.acq", "cases.csv").status());
  }

  @Test
  void aModelWithTheOptionBandsKeepsThem() throws IOException {
    write("m.acq", "variables from \"engines.csv\" { bands = 7 }" + EXAMPLES + BOUNDS);
    assertEquals(List.of("positive", "positive", "positive", "negative"), verdicts());
  }

  @Test
  void aModelThatNamesABandKeepsThem() throws IOException {
    write(
        "m.acq",
        "variables from \"engines.csv\""
            + EXAMPLES
            + BOUNDS
            + "expect fixed litres <= '2.4..3.1' expect excluded litres <= '..1.6' expect converged"
            + " unlabelled { litres = \"1.7\" } expect accepts { litres = 1.7 }");
    assertEquals(ExitStatus.FINE, Run.in(folder, "check", "m.acq").status());
    assertEquals(List.of("positive", "positive", "positive", "negative"), verdicts());
  }

  @Test
  void aLibraryOfAllPairsOfManyDecimalsGetsBandsAndSaysSo() throws IOException {
    write(
        "engines.csv",
        IntStream.range(0, 3000)
            .mapToObj(each -> each + ".5," + each % 97 + ".25,yes\n")
            .collect(Collectors.joining("", "litres,kg,ok\n", "")));
    write(
        "m.acq",
        "variables from \"engines.csv\""
            + EXAMPLES
            + "library { candidate x != a or y != b for x in variables, a in values(x), y in"
            + " variables, b in values(y) }");
    Run run = Run.in(folder, "learn", "m.acq");
    assertTrue(run.out().contains("Of 35 candidates"), run.out());
    assertTrue(run.err().contains("are cut into bands"), run.err());
  }

  @Test
  void aHeldOutTableWithoutAColumnFailsUnlessItIsSkipped() throws IOException {
    String model =
        "var litres : 0.00..9.99 var doors : 2..5 library { candidate litres <= 9.9 } expect"
            + " accepts from \"cases.csv\"";
    write("m.acq", model);
    Run run = Run.in(folder, "check", "m.acq");
    assertNotEquals(ExitStatus.FINE, run.status());
    assertTrue(
        (run.out() + run.err()).contains("has no column for `doors`"), run.out() + run.err());
    write("m.acq", model + " { skip = [doors] }");
    assertEquals(ExitStatus.FINE, Run.in(folder, "check", "m.acq").status());
  }

  @Test
  void solutionsAreSpelledAsInTheTableAndAnExportHasTheSame() throws IOException {
    write("jobs.csv", "in,out,fee\n03.01.2024,09.01.2024,$1.50\n20.01.2024,22.01.2024,$12.00\n");
    write(
        "m.acq",
        "variables from \"jobs.csv\" given out - 'in' in 0..3 given fee < 2 conjectures {}");
    assertEquals(
        "in,out,fee\n20.01.2024,22.01.2024,$1.50\n",
        Run.in(folder, "solve", "m.acq", "--count", "all").out());
    write("again.acq", Run.in(folder, "export", "m.acq", "--to", "acq").out() + "\nconjectures {}");
    assertEquals(
        "in,out,fee\n2024-01-20,2024-01-22,1.5\n",
        Run.in(folder, "solve", "again.acq", "--count", "all").out());
  }
}
