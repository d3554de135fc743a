package dev.acq.analysis.questions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelFileTest {
  private static final String MODEL = "\uFEFFvar é : 1..2\r\n// the end";

  @TempDir Path folder;

  @Test
  void appendsInTheModelsLineEndsAndUndoesToTheByte() throws IOException {
    Path path = Files.writeString(folder.resolve("m.acq"), MODEL);
    ModelFile file = new ModelFile(path);
    assertEquals(4, file.append("positive { é = 1 }"));
    assertEquals(5, file.append("negative { é = 2 }"));
    assertEquals(9, file.append("negative {\n  é = 2\n}"));
    assertEquals(
        MODEL
            + "\r\n\r\npositive { é = 1 }\r\nnegative { é = 2 }\r\n\r\nnegative {\r\n  é = 2\r\n}\r\n",
        Files.readString(path));
    assertTrue(file.undo() && file.undo() && file.undo());
    assertFalse(file.undo() || file.wasEdited());
    assertEquals(MODEL, Files.readString(path));
  }

  @Test
  void aFullDiskLeavesNoHalfStatement() throws IOException {
    Path path = Files.writeString(folder.resolve("m.acq"), MODEL);
    ModelFile file =
        new ModelFile(
            path,
            (channel, bytes) -> {
              channel.write(bytes.limit(9));
              throw new IOException("No space left on device");
            });
    assertThrows(IOException.class, () -> file.append("positive { é = 1 }"));
    assertEquals(MODEL, Files.readString(path));
  }

  @Test
  void undoNeverCutsOffWhatSomeoneElseWrote() throws IOException {
    Path path = Files.writeString(folder.resolve("m.acq"), MODEL);
    ModelFile file = new ModelFile(path);
    file.append("positive { é = 1 }");
    String edited = Files.readString(path) + "given é > 0";
    Files.writeString(path, edited);
    assertFalse(file.undo());
    assertTrue(file.wasEdited());
    assertEquals(edited, Files.readString(path));
  }
}
