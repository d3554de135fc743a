package dev.acq.tables.formats;

import dev.acq.core.Cancellation;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.tables.options.TableLimits;
import dev.acq.tables.text.Texts;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.xssf.model.SharedStrings;
import org.apache.poi.xssf.usermodel.XSSFRichTextString;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Collects the cells of a sheet as its XML streams by. POI's own handler for this reports neither
 * merged cells nor formulas without a result.
 */
final class Sheet extends DefaultHandler implements Places {
  private static final int LONGEST_TEXT = 32_767;

  private final Path file;
  private final String name;
  private final SharedStrings strings;
  private final NumberFormats formats;
  private final Cancellation cancellation;
  // Numbers are spelled with a point, as in a file with commas.
  private final Cells cells = new Cells(this, ',');
  private final Map<String, Integer> sharedIds = new HashMap<>();
  private final int[] ids = new int[TableLimits.COLUMNS];
  private final StringBuilder value = new StringBuilder();
  private int line;
  private int lastFilledLine;
  private int column;
  private int used;
  private int width;
  private String type = "n";
  private int style;
  private boolean inText;
  private boolean inPhonetics;
  private boolean hasFormula;
  private boolean hasValue;
  private @Nullable InvalidInputException uncalculated;

  Sheet(
      Path file,
      String name,
      SharedStrings strings,
      NumberFormats formats,
      Cancellation cancellation) {
    this.file = file;
    this.name = name;
    this.strings = strings;
    this.formats = formats;
    this.cancellation = cancellation;
  }

  Cells cells() {
    return cells;
  }

  /**
   * @throws InvalidInputException if a formula has no saved result
   */
  Cells complete() {
    if (uncalculated != null) {
      throw uncalculated;
    }
    return cells;
  }

  @Override
  public void startElement(String uri, String element, String qualified, Attributes attributes)
      throws SAXException {
    switch (element) {
      case "row" -> startRow(attributes.getValue("r"));
      case "c" -> startCell(attributes);
      case "f" -> hasFormula = true;
      case "rPh" -> inPhonetics = true;
      case "v", "t" -> {
        inText = !inPhonetics;
        hasValue = true;
      }
      case "mergeCell" -> merge(CellRangeAddress.valueOf(attributes.getValue("ref")));
      default -> {}
    }
  }

  @Override
  public void characters(char[] characters, int start, int length) {
    if (inText && value.append(characters, start, length).length() > LONGEST_TEXT) {
      throw TableLimits.exceeded(here(), LONGEST_TEXT, "characters in a cell");
    }
  }

  @Override
  public void endElement(String uri, String element, String qualified) {
    switch (element) {
      case "v", "t" -> inText = false;
      case "rPh" -> inPhonetics = false;
      case "c" -> endCell();
      case "row" -> endRow();
      default -> {}
    }
  }

  private void startRow(@Nullable String number) throws SAXException {
    cancellation.check();
    int next = number == null ? line + 1 : Integer.parseInt(number);
    if (next <= line) {
      throw new SAXException("the rows are out of order");
    }
    line = next;
    column = -1;
  }

  private void startCell(Attributes attributes) {
    String address = attributes.getValue("r");
    column = address == null ? column + 1 : columnOf(address);
    type = Objects.requireNonNullElse(attributes.getValue("t"), "n");
    style = Integer.parseInt(Objects.requireNonNullElse(attributes.getValue("s"), "0"));
    value.setLength(0);
    hasFormula = false;
    hasValue = false;
  }

  private static int columnOf(String address) {
    int letters = 0;
    while (Character.isLetter(address.charAt(letters))) {
      letters++;
    }
    return CellReference.convertColStringToIndex(address.substring(0, letters));
  }

  private void endCell() {
    if (!value.isEmpty()) {
      ids[column] = idOf(value.toString());
      used = ids[column] == Cells.EMPTY ? used : Math.max(used, column + 1);
    } else if (hasFormula && !(hasValue && type.equals("str")) && uncalculated == null) {
      uncalculated =
          new InvalidInputException(
              here(),
              "the formula in cell "
                  + new CellReference(line - 1, column).formatAsString()
                  + " of the sheet "
                  + Texts.shown(name)
                  + " has no saved result; open the workbook in a spreadsheet and save it");
    }
  }

  private int idOf(String text) {
    return switch (type) {
      case "s" ->
          sharedIds.computeIfAbsent(
              text,
              index -> cells.idOf(strings.getItemAt(Integer.parseInt(index.strip())).getString()));
      case "n" -> cells.idOf(formats.number(Double.parseDouble(text), style));
      case "d" -> cells.idOf(formats.isoDate(text, style));
      case "b" -> cells.idOf(Boolean.toString(text.equals("1") || text.equals("true")));
      // The library decodes escapes such as _x000D_.
      default -> cells.idOf(text.contains("_x") ? new XSSFRichTextString(text).getString() : text);
    };
  }

  private void endRow() {
    if (used > 0) {
      cells.add(Arrays.copyOf(ids, used), line, line > lastFilledLine + 1);
      Arrays.fill(ids, 0, used, Cells.EMPTY);
      lastFilledLine = line;
      width = Math.max(width, used);
      cells.widen(width);
      used = 0;
    }
  }

  /**
   * A merged cell's value holds in all its cells, unless it is a title: alone in its row, and wide.
   */
  private void merge(CellRangeAddress range) {
    cancellation.check();
    int top = cells.rowFrom(range.getFirstRow() + 1);
    int from = range.getFirstColumn();
    int to = Math.min(width, range.getLastColumn() + 1);
    if (top == cells.rowCount()
        || cells.line(top) != range.getFirstRow() + 1
        || cells.id(top, from) == Cells.EMPTY
        || (to - from > 1 && cells.filled(top) == 1)) {
      return;
    }
    for (int row = top;
        row < cells.rowCount() && cells.line(row) <= range.getLastRow() + 1;
        row++) {
      cells.fill(row, from, to, cells.id(top, from));
    }
  }

  private Location here() {
    return cell(line, ',', column);
  }

  @Override
  public Location start() {
    return Location.startOf(file);
  }

  @Override
  public int line(int start) {
    return start;
  }

  @Override
  public Location row(int start) {
    return cell(start, ',', 0);
  }

  @Override
  public Location cell(int start, char separator, int position) {
    return new Location(file, start, position + 1, 0, 0);
  }
}
