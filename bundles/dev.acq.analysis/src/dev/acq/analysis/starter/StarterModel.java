package dev.acq.analysis.starter;

import dev.acq.core.source.Diagnostic;
import java.util.List;

/**
 * A first model of a table.
 *
 * @param remarks a few sentences that tell the user what was guessed, and which rows to check
 * @param warnings about the table's cells and rows
 */
public record StarterModel(String text, List<String> remarks, List<Diagnostic> warnings) {}
