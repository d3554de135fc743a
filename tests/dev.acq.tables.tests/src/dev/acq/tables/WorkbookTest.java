package dev.acq.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Cancellation;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Sources;
import dev.acq.tables.formats.Table;
import dev.acq.tables.formats.TableFiles;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableSource;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkbookTest {
  @TempDir Path folder;
  private final XSSFWorkbook book = new XSSFWorkbook();

  /** Each row as {@code a,1,,b}. */
  private Sheet sheet(String name, String... rows) {
    Sheet sheet = book.createSheet(name);
    for (int at = 0; at < rows.length; at++) {
      Row row = sheet.createRow(at);
      String[] texts = rows[at].split(",");
      for (int column = 0; column < texts.length; column++) {
        if (texts[column].matches("\\d+")) {
          row.createCell(column).setCellValue(Integer.parseInt(texts[column]));
        } else if (!texts[column].isEmpty()) {
          row.createCell(column).setCellValue(texts[column]);
        }
      }
    }
    return sheet;
  }

  private Cell formatted(String format) {
    CellStyle style = book.createCellStyle();
    style.setDataFormat(book.createDataFormat().getFormat(format));
    Cell cell = sheet("Data", "value").createRow(1).createCell(0);
    cell.setCellStyle(style);
    return cell;
  }

  private TableSource saved() throws IOException {
    Path file = folder.resolve("t.xlsx");
    try (OutputStream out = Files.newOutputStream(file)) {
      book.write(out);
    }
    return source(file);
  }

  private static TableSource source(Path file) {
    TableSource whole = TableSource.of(file);
    return new TableSource(file, file.getFileName().toString(), whole.options(), whole.asked());
  }

  private static Table read(TableSource source, Predicate<String> known) {
    return new TableFiles(Sources.DISK, Cancellation.NEVER, remark -> {})
        .table(source, known, List.of());
  }

  private static Table read(TableSource source) {
    return read(source, name -> false);
  }

  private static List<String> rows(Table table) {
    return IntStream.range(0, table.rowCount())
        .mapToObj(
            row ->
                IntStream.range(0, table.width())
                    .mapToObj(column -> table.text(row, column))
                    .collect(Collectors.joining(",")))
        .toList();
  }

  private static void assertRefused(String part, Executable reading) {
    String message = assertThrows(InvalidInputException.class, reading).getMessage();
    assertTrue(message.contains(part), message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          General | 0.30000000000000004 | 0.3
          General | 1200 | 1200
          0.00 | 1.5 | 1.50
          0 | 2.4 | 2.4
          #,##0.00 "days";[Red]-#,##0.00 | -1234.5 | -1234.50
          [$€-407] #,##0.00 | 7 | 7.00
          0.00E+00 | 1500 | 1500
          0% | 0.19 | 19%
          0.0% | 0.07 | 7.0%
          00000 | 1067 | 01067
          m/d/yy | 45352 | 2024-03-01
          [$-407]d\\. mmmm yyyy;@ | 45352.5 | 2024-03-01 12:00
          dd.mm.yyyy hh:mm | 45352 | 2024-03-01 00:00
          h:mm AM/PM | 0.39583333333333331 | 09:30
          hh:mm:ss | 0.75 | 18:00:00
          [h]:mm | 1.25 | 30:00
          """)
  void spellsANumberByItsKindWithoutRounding(String format, double value, String text)
      throws IOException {
    formatted(format).setCellValue(value);
    assertEquals(List.of(text), rows(read(saved())));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void readsBothCalendars(boolean from1904) throws IOException {
    book.getCTWorkbook().getWorkbookPr().setDate1904(from1904);
    formatted("d-mmm-yy").setCellValue(LocalDateTime.of(2023, 11, 5, 0, 0));
    assertEquals(List.of("2023-11-05"), rows(read(saved())));
  }

  @Test
  void readsTheSavedResultsOfFormulas() throws IOException {
    Row row = sheet("Data", "n,twice,word,nothing,big,fault", "4").getRow(1);
    List<String> formulas = List.of("A2*2", "\"a\"&A2", "\"\"", "A2>3");
    IntStream.range(0, 4).forEach(at -> row.createCell(at + 1).setCellFormula(formulas.get(at)));
    row.createCell(5).setCellErrorValue(FormulaError.NA.getCode());
    assertRefused(
        "the formula in cell B2 of the sheet 'Data' has no saved result", () -> read(saved()));
    book.getCreationHelper().createFormulaEvaluator().evaluateAll();
    assertEquals(List.of("4,8,a4,,true,#N/A"), rows(read(saved())));
  }

  @Test
  void spreadsMergedCellsButNotATitle() throws IOException {
    Sheet sheet =
        sheet(
            "Data",
            "Rota",
            "",
            "week,who,Mon,Tue",
            "w1,ana,leave",
            ",bo,early,late",
            "w2,ana,late");
    List.of("A1:D1", "A4:A5", "C4:D4")
        .forEach(range -> sheet.addMergedRegion(CellRangeAddress.valueOf(range)));
    Table table = read(saved());
    assertEquals(List.of("w1,ana,leave,leave", "w1,bo,early,late", "w2,ana,late,"), rows(table));
    assertEquals("t.xlsx:5", table.rowName(1));
    assertEquals(
        "t.xlsx:5:3: error: row 5, column 'Mon': odd", table.aboutCell(1, 2, "odd").format(folder));
  }

  @Test
  void takesTheOnlySheetThatCanBeMeant() throws IOException {
    sheet("Read me", "Made in May", "by the shop");
    sheet("Blank");
    sheet("Old", "a,b", "0,0");
    book.setSheetHidden(2, true);
    sheet("Orders", "a,b", "1,2");
    assertEquals(List.of("1,2"), rows(read(saved())));
    sheet("Prices", "part,euros", "door,90");
    TableSource source = saved();
    assertRefused("choose among 'Orders', 'Prices' with the option 'sheet'", () -> read(source));
    assertEquals(List.of("door,90"), rows(read(source, "euros"::equals)));
    Table old = read(source.with(TableOption.SHEET, List.of("old")));
    assertEquals(List.of("0,0"), rows(old));
    assertEquals("t.xlsx[old]:2", old.rowName(0));
    assertRefused(
        "has no sheet 'June'", () -> read(source.with(TableOption.SHEET, List.of("June"))));
  }

  @Test
  void refusesOtherFilesByName() throws IOException {
    ByteArrayOutputStream compound = new ByteArrayOutputStream();
    try (POIFSFileSystem empty = new POIFSFileSystem()) {
      empty.writeFilesystem(compound);
    }
    assertRefused(
        "is encrypted with a password", () -> read(written("t.xlsx", compound.toByteArray())));
    assertRefused(
        "is an Excel 97-2003 workbook", () -> read(written("t.xls", compound.toByteArray())));
    sheet("Data", "a", "1");
    byte[] zip = Files.readAllBytes(saved().file());
    assertRefused("is an OpenDocument spreadsheet", () -> read(written("t.ods", zip)));
    assertRefused("is damaged", () -> read(written("t.xlsx", Arrays.copyOf(zip, zip.length / 2))));
    assertRefused(
        "is not an Excel workbook", () -> read(written("t.xlsx", new byte[] {'a', ',', 'b'})));
  }

  @ParameterizedTest
  @CsvSource({
    "xl/worksheets/sheet1.xml, 300000000, over the limit of 250 MB unpacked",
    "xl/styles.xml, 30000000, over the limit of 20 MB of styles",
    "xl/worksheets/sheet1.xml, 100, is damaged"
  })
  void unpacksNoMoreThanTheLimitOrTheDeclaredSize(String part, int size, String error)
      throws IOException {
    sheet("Data", "a", "1");
    byte[] zip = Files.readAllBytes(saved().file());
    // In the archive's directory, a part's unpacked size starts 22 bytes before its name.
    int name = new String(zip, StandardCharsets.ISO_8859_1).lastIndexOf(part);
    ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(name - 22, size);
    assertRefused(error, () -> read(written("t.xlsx", zip)));
  }

  private TableSource written(String name, byte[] bytes) throws IOException {
    return source(Files.write(folder.resolve(name), bytes));
  }
}
