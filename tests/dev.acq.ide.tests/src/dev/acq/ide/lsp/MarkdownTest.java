package dev.acq.ide.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.ide.text.StyledLine;
import dev.acq.ide.text.StyledLine.Style;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class MarkdownTest {
  @Test
  void namesStayText() {
    List<StyledLine> lines =
        List.of(
            StyledLine.of(0, "<img src=x> [a](b) *c*", Style.PLAIN),
            StyledLine.of(1, "a`b\n# c", Style.CODE));
    assertEquals(
        "\\<img src=x\\> \\[a\\](b) \\*c\\*\n\n- `` a`b # c ``",
        Markdown.of(lines, Path::toString));
  }
}
