package dev.acq.cli.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.cli.Run;
import dev.acq.cli.common.ExitStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
  private static final String MODEL = "var a, b : 1..3\nlibrary { relations <, != }\n";

  @TempDir Path folder;

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  @Test
  void aFileThatIsOnlyImportedPassesWithItsImporter() throws IOException {
    write("main.acq", MODEL + "import \"examples.acq\"");
    write("examples.acq", "positive { a = 1, b = 2 }");
    assertEquals(ExitStatus.FINE, Run.in(folder, "check", ".").status());
    assertEquals(ExitStatus.INVALID, Run.in(folder, "check", "examples.acq").status());
    write("examples.acq", "positive { a = 7 }");
    Run run = Run.in(folder, "check", ".");
    assertEquals(ExitStatus.INVALID, run.status());
    assertEquals(1, run.err().lines().count(), run.err());
  }

  @Test
  void invalidFilesThatImportEachOtherDoNotPass() throws IOException {
    write("a.acq", "import \"b.acq\" given nobody");
    write("b.acq", "import \"a.acq\"");
    assertTrue(Run.in(folder, "check", ".").out().endsWith("0 passed, 2 failed\n"));
  }

  @Test
  void theReportKeepsTheUsersTextAsText() throws Exception {
    write(
        "m.acq",
        "var '</a>&\u0001', b : 1..3\nlibrary { relations != }\nexpect fixed '</a>&\u0001' != b");
    assertEquals(
        ExitStatus.FAILED, Run.in(folder, "check", "m.acq", "--junit", "out/report.xml").status());
    var report =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(folder.resolve("out/report.xml").toFile());
    assertEquals(
        "expect fixed '</a>&?' != b",
        XPathFactory.newInstance().newXPath().evaluate("//testcase[failure]/@name", report));
  }

  @Test
  void theReportNeverOverwritesAModel() throws IOException {
    write("m.acq", MODEL);
    assertEquals(ExitStatus.INVALID, Run.in(folder, "check", "--junit", "m.acq", ".").status());
    assertEquals(MODEL, Files.readString(folder.resolve("m.acq")));
  }
}
