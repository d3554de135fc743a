package dev.acq.ide.navigation;

import dev.acq.ide.text.Span;
import java.nio.file.Path;

/** A place where a name is declared or used. */
public record Occurrence(Path file, Span span, boolean isDeclaration) {}
