package dev.acq.ide.hover;

import dev.acq.ide.text.Span;
import dev.acq.ide.text.StyledLine;
import java.util.List;

/** The lines to show for a span of the current text. */
public record Hover(Span span, List<StyledLine> lines) {}
