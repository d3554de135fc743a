/** The .acq language: its grammar, its limits and the codes of its diagnostics. */
@NullMarked
package dev.acq.language;

import org.jspecify.annotations.NullMarked;
