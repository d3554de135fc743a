package dev.acq.cli.init;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.cli.Run;
import dev.acq.cli.common.ExitStatus;
import dev.acq.tables.formats.CsvWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever a table's columns are called and hold, {@code init} ends with a model that runs. */
class InitRandomTablesTest {
  private static final List<String> NAMES =
      List.of(
          "x",
          "a",
          "A",
          "d",
          "in",
          "count",
          "values",
          "yes",
          "red",
          "o'clock",
          "say \"it\"",
          "q[1]",
          "q[2]",
          "q",
          "ok",
          "status",
          "2024",
          "id");

  private static final List<List<String>> COLUMNS =
      Stream.of(
              "0|1",
              "yes|no|-",
              "Y|N",
              "true|FALSE|",
              "ok|rejected|pending",
              "red|Red|x|a|count",
              "1|2|3|NA",
              "-1000000000|1000000000|7",
              "1.5|2.25|1e9",
              "$1.50|$20.00",
              "19%|7.5%",
              "01067|1E2|55",
              "12345678901|12345678902",
              "2024-03-01|2024-03-09|1899-01-01",
              "01/02/2024|03/04/2024",
              "09:00|17:30",
              "2024-03-01 09:00|2024-03-02 10:00:30",
              "=1+1|it's|a \"b\"|// c")
          .map(values -> List.of(values.split("\\|", -1)))
          .toList();

  @TempDir Path folder;

  @Test
  void theModelRuns() throws IOException {
    for (int seed = 0; seed < Integer.getInteger("acq.fuzz.rounds", 80); seed++) {
      String table = table(new Random(seed * 7919L));
      Files.writeString(folder.resolve("t.csv"), table);
      Run init = Run.in(folder, "init", "t.csv", "--header", "1");
      assertEquals(ExitStatus.FINE, init.status(), table + init.err());
      Files.writeString(folder.resolve("t.acq"), init.out());
      Run learn = Run.in(folder, "learn", "t.acq");
      assertEquals(ExitStatus.FINE, learn.status(), table + init.out() + learn.out() + learn.err());
    }
  }

  private static String table(Random random) {
    List<String> names = new ArrayList<>(NAMES);
    Collections.shuffle(names, random);
    List<List<String>> columns =
        new ArrayList<>(
            random.ints(random.nextInt(1, 5), 0, COLUMNS.size()).mapToObj(COLUMNS::get).toList());
    columns.add(COLUMNS.get(random.nextInt(6)));
    StringBuilder text = new StringBuilder();
    CsvWriter csv = new CsvWriter(text);
    csv.row(names.subList(0, columns.size()));
    for (int row = random.nextInt(3, 12); row > 0; row--) {
      csv.row(columns.stream().map(values -> values.get(random.nextInt(values.size()))).toList());
    }
    return text.toString();
  }
}
