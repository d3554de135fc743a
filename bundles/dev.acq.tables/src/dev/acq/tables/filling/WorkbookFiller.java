package dev.acq.tables.filling;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Unit;
import dev.acq.tables.options.TableOption;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.usermodel.FormulaEvaluator;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.util.CellUtil;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** Writes into a copy of a workbook, which keeps its styles, formulas and other sheets. */
final class WorkbookFiller {
  private WorkbookFiller() {}

  static byte[] fill(byte[] original, Collection<TableEdits> tables) throws IOException {
    try (XSSFWorkbook book = new XSSFWorkbook(new ByteArrayInputStream(original))) {
      for (TableEdits edits : tables) {
        fill(book.getSheet(edits.table().layout().single(TableOption.SHEET).orElseThrow()), edits);
      }
      recalculate(book);
      return bytes(book);
    }
  }

  /** A new workbook of one sheet. */
  static byte[] create(List<List<Content>> rows) throws IOException {
    try (XSSFWorkbook book = new XSSFWorkbook()) {
      Sheet sheet = book.createSheet();
      for (int at = 0; at < rows.size(); at++) {
        Row row = sheet.createRow(at);
        for (int column = 0; column < rows.get(at).size(); column++) {
          write(row.createCell(column), rows.get(at).get(column));
        }
      }
      return bytes(book);
    }
  }

  private static void fill(Sheet sheet, TableEdits edits) {
    int rowCount = edits.table().rowCount();
    int added = edits.rows().tailMap(rowCount).size();
    int below = edits.line(rowCount - 1);
    if (added > 0 && below <= sheet.getLastRowNum()) {
      sheet.shiftRows(below, sheet.getLastRowNum(), added);
    }
    edits
        .rows()
        .forEach(
            (index, cells) -> {
              Row row = CellUtil.getRow(edits.line(index) - 1, sheet);
              // A file may leave out its cells' addresses, and the library then writes empty ones.
              row.forEach(
                  cell -> ((XSSFCell) cell).getCTCell().setR(cell.getAddress().formatAsString()));
              cells.forEach(
                  (column, content) -> {
                    Cell cell = row.getCell(column);
                    if (cell == null) {
                      cell = row.createCell(column);
                      Cell neighbour =
                          index >= rowCount
                              ? sheet.getRow(below - 1).getCell(column)
                              : column >= edits.table().width() ? row.getCell(column - 1) : null;
                      CellStyle style =
                          neighbour != null && (index >= rowCount || index == TableEdits.HEADER)
                              ? neighbour.getCellStyle()
                              : row.isFormatted()
                                  ? row.getRowStyle()
                                  : sheet.getColumnStyle(column);
                      cell.setCellStyle(style);
                    }
                    write(cell, content);
                  });
            });
  }

  /** Numbers become numbers, unless the cell's format would then show them as something else. */
  private static void write(Cell cell, Content content) {
    cell.setBlank();
    Domain domain = content.domain();
    CellStyle style = cell.getCellStyle();
    String format = Objects.requireNonNullElse(style.getDataFormatString(), "");
    boolean showsMoment = DateUtil.isADateFormat(style.getDataFormat(), format);
    Unit unit = domain == null ? Unit.INTEGER : domain.unit();
    if (content.text().isEmpty()) {
      return;
    } else if (domain == null || format.equals("@")) {
      cell.setCellValue(content.text());
    } else if (domain.sort() == Sort.TRUTH) {
      writeTruth(cell, content);
    } else if (showsMoment == unit.kind().isNumber()
        || (unit.kind() == Unit.Kind.PERCENT && !format.contains("%"))) {
      cell.setCellValue(content.text());
    } else if (unit.kind().hasDate()) {
      long amount = unit.amount(content.value()).longValue();
      cell.setCellValue(
          Unit.ORIGIN
              .atStartOfDay()
              .plusSeconds(unit.kind().hasClock() ? amount : amount * Unit.SECONDS_A_DAY));
    } else {
      cell.setCellValue(
          unit.amount(content.value()).doubleValue() / (showsMoment ? Unit.SECONDS_A_DAY : 1));
    }
  }

  private static void writeTruth(Cell cell, Content content) {
    switch (content.text()) {
      case "true", "false" -> cell.setCellValue(content.value() == 1);
      case "0", "1" -> cell.setCellValue(content.value());
      default -> cell.setCellValue(content.text());
    }
  }

  /** Totals at the edge must show the new plan, also where nothing recalculates on opening. */
  private static void recalculate(XSSFWorkbook book) {
    FormulaEvaluator evaluator = book.getCreationHelper().createFormulaEvaluator();
    evaluator.setIgnoreMissingWorkbooks(true);
    for (Sheet sheet : book) {
      for (Row row : sheet) {
        for (Cell cell : row) {
          try {
            if (cell.getCellType() == CellType.FORMULA) {
              evaluator.evaluateFormulaCell(cell);
            }
          } catch (RuntimeException ignored) {
            // The library lacks some functions. The spreadsheet is told below to work them out.
          }
        }
      }
    }
    book.setForceFormulaRecalculation(true);
  }

  private static byte[] bytes(XSSFWorkbook book) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    book.write(out);
    return out.toByteArray();
  }
}
