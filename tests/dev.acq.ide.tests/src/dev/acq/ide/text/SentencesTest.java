package dev.acq.ide.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.ide.text.StyledLine.Run;
import dev.acq.ide.text.StyledLine.Style;
import java.util.List;
import org.junit.jupiter.api.Test;

class SentencesTest {
  @Test
  void setsWhatAMessageQuotesAsCode() {
    assertEquals(
        List.of(Run.of("$1", Style.CODE), Run.of(" is no ` sign", Style.PLAIN)),
        Sentences.ofMessage("`$1` is no ` sign").runs());
    assertEquals("write ‘and’ for ‘$1’", Sentences.plain("write `and` for `$1`"));
  }
}
