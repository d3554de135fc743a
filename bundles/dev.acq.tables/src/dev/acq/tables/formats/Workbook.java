package dev.acq.tables.formats;

import dev.acq.core.Cancellation;
import dev.acq.core.source.InvalidInputException;
import dev.acq.tables.options.TableLimits;
import dev.acq.tables.options.TableSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.poi.openxml4j.exceptions.OpenXML4JException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackageRelationshipTypes;
import org.apache.poi.openxml4j.util.ZipFileZipEntrySource;
import org.apache.poi.util.XMLHelper;
import org.apache.poi.xssf.eventusermodel.ReadOnlySharedStringsTable;
import org.apache.poi.xssf.eventusermodel.XSSFReader;
import org.apache.poi.xssf.model.SharedStrings;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;

/**
 * An Excel workbook in memory, whose sheets are streamed when they are first asked for. Apache POI
 * is loaded only from here, so a run without a workbook does not pay for it.
 */
final class Workbook {
  private static final int UNPACKED_MEGABYTES = 250;

  /** Of styles and the like, which the library holds as a tree. */
  private static final int PART_MEGABYTES = 20;

  private static final int PARTS = 10_000;
  private static final String COMPOUND_FILE = "\u00D0\u00CF\u0011\u00E0";

  private final TableSource source;
  private final Cancellation cancellation;
  private final XSSFReader reader;
  private final SharedStrings strings;
  private final NumberFormats formats;
  private final Contents contents = new Contents();
  private final Map<String, Sheet> sheets = new HashMap<>();

  /** The list of sheets, and the calendar. */
  private static final class Contents extends DefaultHandler {
    final Map<String, String> ids = new LinkedHashMap<>();
    final List<String> visible = new ArrayList<>();
    boolean from1904;

    @Override
    public void startElement(String uri, String element, String qualified, Attributes attributes) {
      if (element.equals("sheet")) {
        String name = attributes.getValue("name");
        String id = attributes.getValue(PackageRelationshipTypes.CORE_PROPERTIES_ECMA376_NS, "id");
        String state = attributes.getValue("state");
        if (id != null && !id.isEmpty()) {
          ids.put(name, id);
          if (state == null || state.equals("visible")) {
            visible.add(name);
          }
        }
      } else if (element.equals("workbookPr")) {
        String mark = attributes.getValue("date1904");
        from1904 |= "1".equals(mark) || "true".equals(mark);
      }
    }
  }

  private Workbook(TableSource source, byte[] bytes, Cancellation cancellation)
      throws IOException, OpenXML4JException, SAXException, ParserConfigurationException {
    this.source = source;
    this.cancellation = cancellation;
    OPCPackage parts = unpack(source, bytes);
    if (!parts.getRelationshipsByType(PackageRelationshipTypes.STRICT_CORE_DOCUMENT).isEmpty()) {
      throw source.error(
          source.shown() + " is a Strict Open XML spreadsheet; save it as \"Excel Workbook\"");
    }
    this.reader = new XSSFReader(parts);
    parse(reader.getWorkbookData(), contents);
    this.strings = new ReadOnlySharedStringsTable(parts, false);
    this.formats = new NumberFormats(reader.getStylesTable(), contents.from1904);
  }

  /**
   * @param bytes one in each char
   */
  static Workbook open(TableSource source, String bytes, Cancellation cancellation) {
    if (bytes.startsWith(COMPOUND_FILE)) {
      throw source.error(
          source.shown()
              + " is encrypted with a password, or is an Excel 97-2003 workbook; save it as .xlsx"
              + " without a password");
    }
    return guarded(
        source,
        () -> new Workbook(source, bytes.getBytes(StandardCharsets.ISO_8859_1), cancellation));
  }

  List<String> names() {
    return List.copyOf(contents.ids.keySet());
  }

  List<String> visible() {
    return contents.visible;
  }

  /**
   * @throws InvalidInputException if a formula on the sheet has no saved result
   */
  Cells cells(String name) {
    return sheet(name).complete();
  }

  /** The cells of a sheet that may not be the one wanted. */
  Cells peek(String name) {
    return sheet(name).cells();
  }

  private Sheet sheet(String name) {
    return sheets.computeIfAbsent(
        name,
        unused ->
            guarded(
                source,
                () -> {
                  Sheet sheet = new Sheet(source.file(), name, strings, formats, cancellation);
                  parse(reader.getSheet(contents.ids.get(name)), sheet);
                  return sheet;
                }));
  }

  /** Sizes are checked as the archive declares them, and no part is read beyond its own. */
  private static OPCPackage unpack(TableSource source, byte[] bytes)
      throws IOException, OpenXML4JException {
    ZipFile zip =
        ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes)).get();
    List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
    if (entries.size() > PARTS) {
      throw TableLimits.exceeded(source.asked(), PARTS, "parts in a workbook");
    }
    if (entries.stream().mapToDouble(entry -> Math.max(0, entry.getSize())).sum()
        > UNPACKED_MEGABYTES * 1e6) {
      throw TableLimits.exceeded(source.asked(), UNPACKED_MEGABYTES, "MB unpacked");
    }
    return OPCPackage.open(
        new ZipFileZipEntrySource(zip) {
          @Override
          public InputStream getInputStream(ZipArchiveEntry entry) throws IOException {
            String name = entry.getName().toLowerCase(Locale.ROOT);
            boolean streamed = name.matches(".*(sheet[^/]*|sharedstrings)\\.xml");
            if (!streamed && entry.getSize() > PART_MEGABYTES * 1e6) {
              throw TableLimits.exceeded(
                  source.asked(), PART_MEGABYTES, "MB of styles and settings");
            }
            return BoundedInputStream.builder()
                .setInputStream(super.getInputStream(entry))
                .setMaxCount(Math.max(0, entry.getSize()))
                .get();
          }
        });
  }

  private static void parse(InputStream part, DefaultHandler handler)
      throws IOException, SAXException, ParserConfigurationException {
    try (part) {
      XMLReader xml = XMLHelper.newXMLReader();
      xml.setContentHandler(handler);
      xml.setErrorHandler(handler);
      xml.parse(new InputSource(part));
    }
  }

  /** The library meets a damaged file with exceptions of many kinds, unchecked ones too. */
  private static <T> T guarded(TableSource source, Callable<T> reading) {
    try {
      return reading.call();
    } catch (InvalidInputException | CancellationException e) {
      throw e;
    } catch (Exception e) {
      InvalidInputException refusal =
          source.error(
              source.shown()
                  + " is damaged, or is not an Excel workbook; open it in a spreadsheet and save it"
                  + " as .xlsx");
      refusal.addSuppressed(e);
      throw refusal;
    }
  }
}
