package dev.acq.install;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** A program that ran in a folder outside the checkout, with all that it printed. */
record Outside(int status, String output) {
  static final Path CHECKOUT = Path.of("../..").toAbsolutePath().normalize();
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();
  static final String LIBRARY = "var a, b : 1..3\nlibrary { relations <=, != }\n";
  static final String GOOD =
      LIBRARY + "positive { a = 1, b = 2 }\nnegative { a = 2, b = 2 }\nexpect fixed a != b\n";
  static final String COLLAPSED =
      LIBRARY + "positive yes { a = 1, b = 2 }\nnegative no { a = 1, b = 2 }\n";

  static Outside run(Path folder, String... command) throws IOException, InterruptedException {
    Path log = Files.createTempFile(folder, "output", ".log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    // The Maven that runs these tests must not leak into the one that they start.
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.startsWith("MAVEN_") || name.equals("M2_HOME"));
    Process process = builder.start();
    try {
      assertTrue(process.waitFor(5, TimeUnit.MINUTES), "It hangs: " + String.join(" ", command));
    } finally {
      process.destroyForcibly();
    }
    return new Outside(process.exitValue(), Files.readString(log));
  }

  static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  /** Each row has its cells between commas. */
  static void writeWorkbook(Path file, String... rows) throws IOException {
    try (var workbook = new XSSFWorkbook();
        var out = Files.newOutputStream(file)) {
      Sheet sheet = workbook.createSheet();
      for (String cells : rows) {
        Row row = sheet.createRow(sheet.getPhysicalNumberOfRows());
        for (String cell : cells.split(",")) {
          row.createCell(row.getPhysicalNumberOfCells()).setCellValue(cell);
        }
      }
      workbook.write(out);
    }
  }

  /** The first block of code in this language on a page of the manual. */
  static String quoted(String page, String language) throws IOException {
    return Files.readString(CHECKOUT.resolve("docs").resolve(page))
        .split("```" + language + "\n")[1]
        .split("```")[0];
  }

  Outside endedWith(int expected) {
    assertEquals(expected, status, output);
    return this;
  }

  Outside printed(String text) {
    assertTrue(output.contains(text), () -> "No '" + text + "' in:\n" + output);
    return this;
  }
}
