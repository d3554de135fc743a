/** The formatter, and the reading of any text as tokens and statements that it rests on. */
@NullMarked
package dev.acq.language.formatting;

import org.jspecify.annotations.NullMarked;
