/** Syntax colours, from the tokens alone. */
@NullMarked
package dev.acq.ide.colouring;

import org.jspecify.annotations.NullMarked;
