package dev.acq.language.names;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Sources;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Text;
import dev.acq.language.parsing.Syntax;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResolverTest {
  private static final Path FILE = Path.of("model.acq").toAbsolutePath();
  private static final String COMMON =
      "domain Shift = {early, night}  var x[1..3] : Shift  relation same(a, b) = a == b";

  private static Resolver resolver(String text) {
    Sources sources =
        (file, megabytes) -> file.equals(FILE) ? text + "\nimport \"common.acq\"" : COMMON;
    return new Resolver(Program.load(FILE, sources, Cancellation.NEVER));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          given ^x[1] == early | VARIABLE common.acq:1:36
          given x[1] == ^"night" | SYMBOL common.acq:1:24
          given ^same(x[1], x[2]) | RELATION common.acq:1:62
          given ^x == early for x in x | PARAMETER model.acq:1:22
          given x == early for x in ^x | VARIABLE common.acq:1:36
          given true for i in 1..2, j in 1..2 where ^i < j | PARAMETER model.acq:1:16
          given true for i in 1..^j, j in 1..2 | nothing
          rule r(v): v == a -> true for a in values(^v) | PARAMETER model.acq:1:8
          given ^count(x == early) > 1 | nothing
          library { candidate x: true }  expect fixed ^x[1] | CANDIDATE model.acq:1:21
          positive monday { }  ignore ^monday | EXAMPLE model.acq:1:10
          const n = 2  given x[^n == | CONSTANT model.acq:1:7
          """)
  void resolves(String marked, String expected) {
    Resolver resolver = resolver(marked.replace("^", ""));
    Expression mention =
        Syntax.within(resolver.program().files().get(0).model(), Expression.class).stream()
            .filter(
                node ->
                    (node instanceof Name || node instanceof Text)
                        && Syntax.start(node) == marked.indexOf('^'))
            .findFirst()
            .orElseThrow();

    assertEquals(
        expected,
        resolver
            .resolve(mention)
            .map(found -> found.kind() + " " + found.location().format(FILE.getParent()))
            .orElse("nothing"));
  }

  @Test
  void occurrencesCrossFilesAndSkipWhatAParameterHides() {
    Resolver resolver = resolver("given x[1] == early\ngiven x == early for x in x");

    assertEquals(
        List.of("model.acq:1:7", "model.acq:2:27", "common.acq:1:36"),
        resolver.occurrences(resolver.declaration("x").orElseThrow()).stream()
            .map(node -> Syntax.locate(node).format(FILE.getParent()))
            .toList());
  }

  @Test
  void anUnchangedFileIsNotParsedAgain() {
    Program first = resolver("given true").program();
    Program second =
        Program.load(
            FILE,
            (file, megabytes) -> file.equals(FILE) ? "import \"common.acq\"" : COMMON,
            first.files(),
            Cancellation.NEVER);

    assertNotSame(first.files().get(0), second.files().get(0));
    assertSame(first.files().get(1), second.files().get(1));
  }
}
