package dev.acq.ide.folding;

import dev.acq.ide.text.Span;

/** A stretch of more than one line, from its first token to its last. */
public record Fold(Span span, boolean isComment) {}
