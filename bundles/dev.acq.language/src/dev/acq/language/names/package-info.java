/** Follows imports, and finds what each name means. */
@NullMarked
package dev.acq.language.names;

import org.jspecify.annotations.NullMarked;
