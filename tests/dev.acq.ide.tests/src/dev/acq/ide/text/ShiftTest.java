package dev.acq.ide.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShiftTest {
  @Test
  void followsTextBetweenTwoDistantEdits() {
    String earlier = "one\ntwo words\nthree\n";
    String later = "zero\none\nsay two words\nthree\nfour\n";
    assertEquals(
        Optional.of(new Span(later.indexOf("words"), 5)),
        new Shift(earlier, later).follow(new Span(earlier.indexOf("words"), 5)));
  }

  @Test
  void isNotMisledByANewLineThatStartsAlike() {
    String earlier = "unlabelled { x = 1 }\n";
    String later = "unlabelled { x = 2 }\nunlabelled { x = 1 }\n";
    assertEquals(OptionalInt.of(21), new Shift(earlier, later).follow(0));
  }

  @Test
  void losesWhatWasDeleted() {
    String earlier = "unlabelled { x = 1 }\nunlabelled { x = 2 }\n";
    assertEquals(OptionalInt.empty(), new Shift(earlier, earlier.substring(21)).follow(0));
  }

  @Test
  void followsEveryUntouchedLineThroughRandomEdits() {
    for (int seed = 0; seed < 500; seed++) {
      Random random = new Random(seed);
      List<String> lines = IntStream.range(0, 20).mapToObj(i -> "x = " + i + ";\n").toList();
      List<String> changed = new ArrayList<>(lines);
      for (int i = 0; i < 5; i++) {
        String taken = changed.remove(random.nextInt(changed.size()));
        String put = random.nextBoolean() ? taken : "x = " + (100 + i) + ";\n";
        changed.add(random.nextInt(changed.size()), put);
      }
      String earlier = String.join("", lines);
      String later = String.join("", changed);
      Shift shift = new Shift(earlier, later);
      for (String line : lines) {
        if (changed.contains(line)) {
          assertEquals(
              OptionalInt.of(later.indexOf(line)),
              shift.follow(earlier.indexOf(line)),
              "seed " + seed);
        }
      }
    }
  }
}
