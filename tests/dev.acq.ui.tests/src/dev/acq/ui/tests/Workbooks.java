package dev.acq.ui.tests;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes workbooks without a library. */
final class Workbooks {
  private Workbooks() {}

  /** The least that makes a workbook, with these rows on its one sheet. */
  static byte[] of(String csv) throws IOException {
    String open = "http://schemas.openxmlformats.org/";
    String main = " xmlns='" + open + "spreadsheetml/2006/main'";
    String type = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
    String relation =
        "<Relationships xmlns='"
            + open
            + "package/2006/relationships'><Relationship Id='r1' Type='"
            + open
            + "officeDocument/2006/relationships/%s' Target='%s'/></Relationships>";
    String rows =
        csv.replaceAll("([^,\n]+),?", "<c t='inlineStr'><is><t>$1</t></is></c>")
            .replaceAll("(.+)\n", "<row>$1</row>");
    Map<String, String> parts =
        Map.of(
            "[Content_Types].xml",
            "<Types xmlns='"
                + open
                + "package/2006/content-types'><Default Extension='rels'"
                + " ContentType='application/vnd.openxmlformats-package.relationships+xml'/><Override"
                + " PartName='/xl/workbook.xml' ContentType='"
                + type
                + "sheet.main+xml'/><Override PartName='/xl/sheet.xml' ContentType='"
                + type
                + "worksheet+xml'/></Types>",
            "_rels/.rels",
            relation.formatted("officeDocument", "xl/workbook.xml"),
            "xl/_rels/workbook.xml.rels",
            relation.formatted("worksheet", "sheet.xml"),
            "xl/workbook.xml",
            "<workbook"
                + main
                + " xmlns:r='"
                + open
                + "officeDocument/2006/relationships'><sheets><sheet name='Log' sheetId='1'"
                + " r:id='r1'/></sheets></workbook>",
            "xl/sheet.xml",
            "<worksheet" + main + "><sheetData>" + rows + "</sheetData></worksheet>");
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
