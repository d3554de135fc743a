package dev.acq.ide.navigation;

import dev.acq.core.source.Location;
import dev.acq.ide.text.Span;

/** A span of the current text, and where a click on it leads: a model or a table. */
public record Link(Span span, Location target) {}
