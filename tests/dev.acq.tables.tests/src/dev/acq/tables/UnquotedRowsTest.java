package dev.acq.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.core.Cancellation;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UnquotedRowsTest {
  @Test
  void splitsAsTheLibraryDoes() {
    Random random = new Random(3);
    String alphabet = "11a,,;\t \n\ré";
    for (int round = 0; round < 2_000; round++) {
      String text =
          random
              .ints(random.nextInt(30), 0, alphabet.length())
              .mapToObj(at -> alphabet.substring(at, at + 1))
              .collect(Collectors.joining());
      char separator = ",;\t".charAt(round % 3);
      // A last row of one empty, quoted cell changes nothing but who reads the text.
      assertEquals(rows(text + "\n\"\"", separator), rows(text, separator), text);
      assertEquals(
          rows(text.replace('\t', ' ') + "\n\"\"", ' '), rows(text.replace('\t', ' '), ' '), text);
    }
  }

  private static List<String> rows(String text, char separator) {
    Cells cells =
        new CsvFile(new TableText(Fixture.FILE, text), separator, Cancellation.NEVER).all();
    return IntStream.range(0, cells.rowCount())
        .mapToObj(
            row ->
                cells.location(row).offset()
                    + ":"
                    + Arrays.stream(cells.row(row)).mapToObj(cells::text).toList())
        .toList();
  }
}
