/** Content assist: keywords, names, domain values and templates. */
@NullMarked
package dev.acq.ide.completion;

import org.jspecify.annotations.NullMarked;
