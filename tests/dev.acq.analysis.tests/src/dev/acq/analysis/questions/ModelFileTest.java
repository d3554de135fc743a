package dev.acq.analysis.questions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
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
            + "\r\n\r\n"
            + "positive { é = 1 }\r\n"
            + "negative { é = 2 }\r\n\r\n"
            + "negative {\r\n"
            + "  é = 2\r\n"
            + "}\r\n",
        Files.readString(path));
    assertTrue(file.undo() && file.undo() && file.undo());
    assertFalse(file.undo() || file.wasEdited());
    assertEquals(MODEL, Files.readString(path));
  }

  @Test
  void leavesAFileAloneThatWasSavedInAnotherEncoding() throws IOException {
    Path path = Files.writeString(folder.resolve("m.acq"), MODEL);
    ModelFile file = new ModelFile(path);
    Files.writeString(path, "var é : 1..3", StandardCharsets.ISO_8859_1);
    assertThrows(IOException.class, () -> file.append("positive { é = 1 }"));
    assertEquals("var é : 1..3", Files.readString(path, StandardCharsets.ISO_8859_1));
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
