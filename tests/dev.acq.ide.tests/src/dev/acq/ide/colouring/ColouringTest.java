package dev.acq.ide.colouring;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.ide.text.Span;
import java.util.List;
import org.junit.jupiter.api.Test;

class ColouringTest {
  private static List<String> colours(String text, Span region) {
    return Colouring.of(text, region).stream()
        .map(c -> c.colour() + " " + c.span().of(text))
        .toList();
  }

  @Test
  void coloursWordsByTheirPlace() {
    String text = "expect open count(open) > 2 // why\nnegative { 'a b' = \"c\", count = 1 }";
    assertEquals(
        List.of(
            "KEYWORD expect",
            "KEYWORD open",
            "FUNCTION count",
            "NUMBER 2",
            "COMMENT // why",
            "NEGATIVE negative",
            "QUOTED_NAME 'a b'",
            "STRING \"c\"",
            "NUMBER 1"),
        colours(text, new Span(0, text.length())));
  }

  @Test
  void aRegionInsideACommentKnowsIt() {
    String text = "var x : bool /* a\nvar y : bool\n*/ given x";
    Span region = new Span(text.indexOf("var y"), 3);
    assertEquals(
        List.of(Colour.COMMENT),
        Colouring.of(text, region).stream().map(Coloured::colour).toList());
    assertEquals(List.of("KEYWORD given"), colours(text, new Span(text.indexOf("iven"), 1)));
  }
}
