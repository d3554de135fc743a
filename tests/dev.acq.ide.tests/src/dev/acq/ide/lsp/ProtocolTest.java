package dev.acq.ide.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProtocolTest {
  @ParameterizedTest
  @CsvSource({
    "file:///ward/a.acq, /ward/a.acq",
    "file:/ward/../a.acq, /a.acq",
    "FILE://LocalHost/ward/a.acq, /ward/a.acq",
    "file:///ward [old]/{a}^|#1?.acq, /ward [old]/{a}^|#1?.acq",
    "file:///ward%20%5Bold%5d/a+b%2B.acq, /ward [old]/a+b+.acq",
    "file:///100%/50%25.acq, /100%/50%.acq",
    "file://localhost.old/share/a.acq, //localhost.old/share/a.acq"
  })
  void readsAFileUriHoweverItIsEscaped(String uri, String path) {
    assertEquals(Path.of(path), Protocol.path(uri));
  }
}
