package dev.acq.ide.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class AbbreviationsTest {
  @Test
  void shortensWordsAsFarAsTheyStayApartAndLeavesNumbersWhole() {
    List<String> texts = List.of("Late", "leave", "Night", "day", "daytime", "120", "08:30", "");
    var values = new Abbreviations(texts);
    assertEquals(
        List.of("La", "le", "N", "day", "dayt", "120", "08:30", ""),
        texts.stream().map(values::of).toList());
    assertEquals(List.of("dayt daytime", "La Late", "le leave", "N Night"), values.legend());
  }
}
