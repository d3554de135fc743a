/** Reads examples, variables and cases from CSV and JSON files, and writes CSV. */
@NullMarked
package dev.acq.tables;

import org.jspecify.annotations.NullMarked;
