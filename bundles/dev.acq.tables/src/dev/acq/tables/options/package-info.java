/** What a model may say about a table, and how large one may be. */
@NullMarked
package dev.acq.tables.options;

import org.jspecify.annotations.NullMarked;
