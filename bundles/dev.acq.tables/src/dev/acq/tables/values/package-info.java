/** From a column's texts to the values of a domain. */
@NullMarked
package dev.acq.tables.values;

import org.jspecify.annotations.NullMarked;
