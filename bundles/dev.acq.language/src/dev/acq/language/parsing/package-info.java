/** Turns text into tokens and a syntax tree, and says in plain words where it cannot. */
@NullMarked
package dev.acq.language.parsing;

import org.jspecify.annotations.NullMarked;
