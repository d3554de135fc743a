/** How people spell names, numbers and truth values in a cell. */
@NullMarked
package dev.acq.tables.text;

import org.jspecify.annotations.NullMarked;
