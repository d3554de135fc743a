/** What is known about the thing under the mouse. */
@NullMarked
package dev.acq.ide.hover;

import org.jspecify.annotations.NullMarked;
