/** Tokens and their values, for the quick parser and for Xtext's. */
@NullMarked
package dev.acq.language.lexing;

import org.jspecify.annotations.NullMarked;
