/** The formatter, and the layout of tokens, brackets and statements that it works on. */
@NullMarked
package dev.acq.language.formatting;

import org.jspecify.annotations.NullMarked;
