/** The language's own words, settings in braces, and names in tables. */
@NullMarked
package dev.acq.ide.names;

import org.jspecify.annotations.NullMarked;
