package dev.acq.cli.init;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.cli.Run;
import dev.acq.cli.common.ExitStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class InitCommandTest {
  @TempDir Path folder;

  static Stream<Arguments> tables() {
    return Stream.of(
        Arguments.of(
            "Orders\n\n"
                + "Order ID;Frame;Weight kg;e-bike;gears;Status\n"
                + "1001;steel;12,5;FALSE;3;OK\n"
                + "1002;carbon;7,25;TRUE;8;rejected\n"
                + "1003;Steel;11;true;3;ok\n"
                + "1004;alloy;9,5;false;8;pending\n",
            List.of(
                "labelled by Status { yes = OK, no = rejected }",
                "skip = 'Order ID'",
                "x != a or y != b")),
        Arguments.of(
            "valid,start,finish\n1,1,2\n0,2,1\n1,2,3\n",
            List.of("labelled by valid", "relations ==, !=, <, <=, >, >=")),
        Arguments.of(
            "1 2 3 1\n3 1 2 1\n1 1 2 0\n",
            List.of(
                "var x[1..3] : 1..3", "labelled by ok { columns = [x, ok], separator = space }")),
        Arguments.of(
            "red,big,y\nred,small,n\nblue,big,y\n", List.of("columns = [column1, column2, ok]")),
        Arguments.of(
            "name,legs,milk,type\ncat,4,true,mammal\nhen,2,false,bird\nant,6,false,insect\n",
            List.of("skip = name }", "positive from", "conjectures { }")),
        Arguments.of(
            ",x,a,for,it's,dup,dup,none\n0,y,1,x,a,1,2,\n1,b,2,\"q\"\"\",b,1,2,\n2,b,1,x,b,1,2,\n",
            List.of("skip = ['', dup, none]")),
        Arguments.of(
            "colour,ok\nred,yes\nred,no\nblue,yes\n",
            List.of("conjectures { about = ok }", "// examples from \"t.csv\" labelled by ok")),
        Arguments.of(
            "n[1],ok,ok\n-1000000000,y,n\n1000000000,n,y\n",
            List.of("var n[1..1] : {-1000000000, 1000000000}")),
        Arguments.of("kind,ok\nred,no\nblue,no\n", List.of("conjectures { about = ok }")),
        Arguments.of(
            "status,frame\nbuilt,steel\nrejected,carbon\n",
            List.of("\nexamples from \"t.csv\" labelled by status { yes = built, no = rejected }")),
        Arguments.of("cap,class\nflat,edible\nbell,poisonous\n", List.of("\npositive from")),
        Arguments.of("frame,status\nsteel,ok\ncarbon,pending\n", List.of("\npositive from")),
        Arguments.of("kind\nsame\nsame\n", List.of("variables from")),
        Arguments.of(
            "{\"tests\": [{\"g\": [[1, 1], [1, 1]]}], \"nonSolutions\": [{\"g\": [[3, 3], [2, 1]],"
                + " \"by\": \"bo\"}], \"solutions\": [{\"g\": [[1, 2], [2, 1]], \"by\": \"ana\"}]}",
            List.of(
                "var g[1..2, 1..2] : 1..3",
                "var 'by' : {ana, bo}",
                "negative from \"t.csv\" { at = nonSolutions }")));
  }

  @ParameterizedTest
  @MethodSource("tables")
  void writesAModelThatRunsAsItIs(String table, List<String> expected) throws IOException {
    Files.writeString(folder.resolve("t.csv"), table);
    Run init = Run.in(folder, "init", "t.csv");
    expected.forEach(text -> assertTrue(init.out().contains(text), init.out() + init.err()));
    Files.writeString(folder.resolve("t.acq"), init.out());
    Run learn = Run.in(folder, "learn", "t.acq");
    assertEquals(ExitStatus.FINE, learn.status(), init.out() + learn.err());
  }

  @Test
  void savesBesideOrAwayFromTheTableButNeverOverAFile() throws IOException {
    Files.writeString(folder.resolve("my data.csv"), "a,b\n1,2\n2,3\n");
    assertEquals(
        ExitStatus.FINE, Run.in(folder, "init", "my data.csv", "-o", "models/m.acq").status());
    assertTrue(
        Files.readString(folder.resolve("models/m.acq")).contains("from \"../my data.csv\""));
    assertEquals(
        ExitStatus.INVALID, Run.in(folder, "init", "my data.csv", "-o", "my data.csv").status());
    assertEquals("a,b\n1,2\n2,3\n", Files.readString(folder.resolve("my data.csv")));
  }

  @Test
  void refusesATableWithoutRows() throws IOException {
    Files.writeString(folder.resolve("t.csv"), "a,b\n");
    assertEquals(
        new Run(ExitStatus.INVALID, "", "t.csv:1:1: error: the table has no rows to learn from\n"),
        Run.in(folder, "init", "t.csv"));
  }
}
