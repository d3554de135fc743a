/** Renaming a name or moving a file, across models and the headers of their tables. */
@NullMarked
package dev.acq.ide.rename;

import org.jspecify.annotations.NullMarked;
