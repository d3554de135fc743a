package dev.acq.core.source;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourcesTest {
  @TempDir Path folder;

  private static String refusal(Path file) {
    return assertThrows(UnreadableException.class, () -> Sources.DISK.read(file, 1)).reason();
  }

  @Test
  void saysWhyAFileCannotBeRead() throws IOException {
    assertEquals("does not exist", refusal(folder.resolve("none.csv")));
    assertEquals("is a folder", refusal(folder));
    assertTrue(
        refusal(Files.writeString(folder.resolve("old.csv"), "café", StandardCharsets.ISO_8859_1))
            .contains("CSV UTF-8"));
    assertEquals(
        "is larger than the limit of 1 MB",
        refusal(Files.write(folder.resolve("big.csv"), new byte[1_000_001])));
  }

  @Test
  void unsavedTextHidesTheFile() throws Exception {
    Path file = Files.writeString(folder.resolve("a.acq"), "saved");
    assertEquals("typed", Sources.DISK.overlaid(Map.of(file, "typed")).read(file, 1));
    assertEquals("saved", Sources.DISK.overlaid(Map.of()).read(file, 1));
  }

  @Test
  void linesEndInThreeWays() {
    Lines lines = new Lines(folder, "a\r\nb\rc\nde");
    assertEquals(4, lines.count());
    assertEquals(new Location(folder, 4, 2, 8, 1), lines.locate(8, 1));
  }
}
