/** Places in a text and changes to it. */
@NullMarked
package dev.acq.ide.text;

import org.jspecify.annotations.NullMarked;
