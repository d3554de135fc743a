package dev.acq.ide.colouring;

import dev.acq.ide.text.Span;

/** A token with a colour. Text between such tokens has the editor's own. */
public record Coloured(Span span, Colour colour) {}
