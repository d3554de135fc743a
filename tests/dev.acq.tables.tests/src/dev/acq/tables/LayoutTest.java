package dev.acq.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.source.Location;
import dev.acq.tables.formats.TableSearch;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.values.ColumnProfile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where the header and the data of a file are. In the tables here, a slash ends a line. */
class LayoutTest {
  private final Fixture fixture = new Fixture();

  private Survey survey(String lines, String... options) {
    return fixture.tables(lines.replace('/', '\n')).survey(Fixture.source(options));
  }

  private static String names(Survey survey) {
    return survey.columns().stream().map(ColumnProfile::name).collect(Collectors.joining("+"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      textBlock =
          """
          roof,wall,use//tile,brick,home/tin,wood,shed/tin,clay,shed/reed,wood,shed = roof+wall+use = 4
          roof,,use/tile,new,home/tin,old,shed/tin,worn,shed = roof++use = 3
          Survey,May,North//roof,floors,rooms/tile,2,5/tin,1,1 = roof+floors+rooms = 2
          House,House,Check/roof,wall,passed/tile,brick,yes/tin,wood,no = roof+wall+passed = 2
          ,Front,,Back,/id,doors,windows,doors,windows/a,1,2,3,4/b,1,3,0,2 = id+Front doors+Front windows+Back doors+Back windows = 2
          roof,width,height/,m,m/tile,8,6/tin,3,2/tin,4,2 = roof+width+height = 3
          roof,width,height/tile,NA,-/tin,3,2/tin,4,2 = roof+width+height = 3
          first name/Mary Ann/Jo Beth/Mary Lou = first name = 3
          roof wall/tile brick/tin wood/tin brick = roof+wall = 3
          roof floors/tile 2/tin 1 = roof+floors = 2
          1998,1999,2000/7,8,9/9,8,7 = 1998+1999+2000 = 2
          1,2,3/am,pm,am/pm,pm,am = 1+2+3 = 2
          town,10,20,50/Ayr,3,1,2/Ely,4,4,1 = town+10+20+50 = 2
          roof|floors/tile|2/tin|1 = roof+floors = 2
          tags/old|big/new|big = tags = 2
          roof,floors,rooms/tile,2,5/tin,1,1//Source: the land registry,, = roof+floors+rooms = 2
          roof,floors/tile,2/tin,1/----- = roof+floors = 2
          roof,floors/tile,2//tin,1/reed,1 = roof+floors = 3
          """)
  void findsTheHeader(String lines, String names, int rows) {
    Survey survey = survey(lines);
    assertEquals(names, names(survey));
    assertEquals(rows, survey.rows());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Ayr,34/Ely,41/Rye,29", "2001,1999/1998,2003", "2024-05-01,3/2024-05-02,4"})
  void seesThatThereIsNoHeader(String lines) {
    assertFalse(survey(lines).headed());
  }

  @Test
  void reportsWhatItFoundAsOptionsThatReadTheSame() {
    String lines = "Houses//;Front;;Back;/id;doors;windows;doors;windows/a;1;2;3;4/b;1;3;0;2";
    Survey guessed = survey(lines);
    assertEquals(List.of("4", "3"), guessed.table().layout().list(TableOption.HEADER));
    assertEquals(List.of(";"), guessed.table().layout().list(TableOption.SEPARATOR));
    assertEquals(guessed.columns(), survey(lines, "header=4,3", "separator=;").columns());
  }

  @Test
  void optionsSwitchTheGuessingOff() {
    assertEquals("1+2", names(survey("1,2/3,4/5,6", "header=1")));
    assertEquals("c+d", names(survey("a,b/c,d/1,2", "header=2")));
    assertEquals("first+name", names(survey("first name/Mary Ann/Jo Beth", "separator=space")));
    assertEquals("a+b,c", names(survey("a:b,c/1:2,3", "separator=:")));
    assertEquals(3, survey("a,b/m,m/1,2/3,4", "header=1").rows());
    assertEquals(2, survey("red,big/blue,small", "header=none").rows());
  }

  @Test
  void warnsOfARowOfUnits() {
    survey("width,height/m,cm/1,2/3,4");
    assertTrue(
        fixture
            .messages()
            .get(0)
            .startsWith("t.csv:2:1: warning: this row has words above numbers"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
          roof,floors/tile,2/tin,1//floors,roof/3,reed ~ header=1 ~ t.csv:5:1: error: a second table starts here
          roof,floors/tile,2/tin,1//Prices/part,euros/door,90 ~ header=1 ~ t.csv:6:1: error: a second table starts here
          % Houses/@RELATION houses/@attribute roof {tile,tin}/@data/tile ~ skip=x ~ model.acq:1:1: error: 't.csv' is an ARFF file
          <html>/<table> ~ skip=x ~ model.acq:1:1: error: 't.csv' is XML or HTML
          tea,jam/jam/rye,tea,jam/rye,jam ~ skip=x ~ model.acq:1:1: error: 't.csv' looks like a list of baskets
          tea,jam,/jam,,/rye,tea,jam/rye,jam, ~ skip=x ~ model.acq:1:1: error: 't.csv' looks like a list of baskets
          3 7/7/2 3 7/2 7 8 9/9 ~ skip=x ~ model.acq:1:1: error: 't.csv' looks like a list of baskets
          a,b/1,2 ~ separator=; ~ model.acq:1:1: error: the option 'separator' is ';', but 't.csv' has ','
          a,b/1,2 ~ separator=comma ~ model.acq:1:1: error: 'separator' takes one sign
          /a,b/1,2 ~ header=1 ~ model.acq:1:1: error: row 1 of 't.csv' is empty
          a,b/1,2 ~ header=top ~ model.acq:1:1: error: 'header' takes the number of a row
          a,b/1,2 ~ sheet=May ~ model.acq:1:1: error: the option 'sheet' does not apply
          """)
  void refusesByName(String lines, String option, String error) {
    Fixture.assertRefused(error, () -> survey(lines, option));
  }

  @Test
  void findsNamesAndValuesInTheText() {
    String csv = "Size of roof\n\nroof;\"SIZE\";size[1];x[size]\nsize;1;2;tin\n";
    TableSearch search = new TableSearch(Fixture.FILE, csv);
    assertEquals(
        List.of(csv.indexOf("SIZE"), csv.indexOf("size[")),
        search.headings("size").stream().map(Location::offset).toList());
    assertEquals(
        Optional.of(new Location(Fixture.FILE, 4, 10, csv.indexOf("tin"), 3)), search.value("tin"));
    String json = "[{\"roof\": \"size\", \"size\": [1]},\n {\"Size\": 2}]";
    search = new TableSearch(Fixture.FILE, json);
    assertEquals(
        List.of(json.lastIndexOf("size"), json.indexOf("Size")),
        search.headings("size").stream().map(Location::offset).toList());
    assertEquals(json.indexOf("size"), search.value("size").orElseThrow().offset());
    assertEquals(List.of(), new TableSearch(Path.of("t.xlsx"), csv).headings("size"));
  }
}
