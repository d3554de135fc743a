/** Content assist. */
@NullMarked
package dev.acq.ui.completion;

import org.jspecify.annotations.NullMarked;
