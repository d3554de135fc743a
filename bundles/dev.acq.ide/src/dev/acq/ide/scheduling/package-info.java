/** When the open models are learned again, for Eclipse and the language server alike. */
@NullMarked
package dev.acq.ide.scheduling;

import org.jspecify.annotations.NullMarked;
