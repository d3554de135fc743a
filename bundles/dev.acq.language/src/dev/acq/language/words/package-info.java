/** Puts a written condition into a sentence, where that can be done without doubt. */
@NullMarked
package dev.acq.language.words;

import org.jspecify.annotations.NullMarked;
