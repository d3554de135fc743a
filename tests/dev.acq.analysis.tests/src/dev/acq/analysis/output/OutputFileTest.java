package dev.acq.analysis.output;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private String refusal(Path file, Path... inputs) {
    return assertThrows(
            UnwritableException.class, () -> OutputFile.replacing(file, List.of(inputs)))
        .format(folder);
  }

  @Test
  void aFailureHalfWayKeepsTheOldFileAndLeavesNoOther() throws IOException {
    Path plan = file("plan.csv", "old");
    UnwritableException failure =
        assertThrows(
            UnwritableException.class,
            () ->
                OutputFile.replacing(plan, List.of())
                    .write(
                        out -> {
                          out.print("new".repeat(100_000));
                          throw new IOException("No space left on device");
                        }));
    assertEquals("cannot write plan.csv: No space left on device", failure.format(folder));
    assertEquals("old", Files.readString(plan));
    assertArrayEquals(new String[] {"plan.csv"}, folder.toFile().list());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linksAndPermissionsStay() throws IOException {
    Path plan = file("store/plan.csv", "old");
    Files.setPosixFilePermissions(plan, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link.csv"), Path.of("store/plan.csv"));
    OutputFile.replacing(link, List.of()).write("new");
    assertTrue(Files.isSymbolicLink(link));
    assertEquals("new", Files.readString(plan));
    assertEquals("rw-r-----", PosixFilePermissions.toString(Files.getPosixFilePermissions(plan)));
    assertTrue(refusal(link, plan).contains("read as input"));

    Files.delete(plan);
    OutputFile.replacing(link, List.of()).write("again");
    assertEquals("again", Files.readString(plan));
  }

  @Test
  void theExamplesOfOtherModelsAreKept() throws IOException {
    Path log = file("data/log.csv", "p,q\n1,2\n");
    Path model = file("shop.acq", "var p, q : 1..3\npositive from \"data/log.csv\"\n");
    assertTrue(refusal(log).contains("it holds examples of shop.acq"));
    assertTrue(refusal(model).contains("it is a model with examples"));
    assertThrows(UnwritableException.class, () -> OutputFile.creating(log));
  }

  @Test
  void soAreExamplesThatAWildcardNames() throws IOException {
    file("ward.acq", "var p, q : 1..3\npositive from \"weeks/w*.csv\"\n");
    assertTrue(refusal(file("weeks/w1.csv", "p,q\n1,2\n")).contains("examples of ward.acq"));
    Path result = file("weeks/plan.csv", "old");
    OutputFile.replacing(result, List.of()).write("new");
    assertEquals("new", Files.readString(result));
  }

  @Test
  void earlierResultsAreReplaced() throws IOException {
    file("shop.acq", "import \"rules.acq\"\n// See plan.csv.\npositive from \"old/plan.csv\"\n");
    for (Path result : List.of(file("rules.acq", "var p : 1..3\n"), file("plan.csv", "p\n1\n"))) {
      OutputFile.replacing(result, List.of()).write("new");
      assertEquals("new", Files.readString(result));
    }
  }
}
