/** Go to declaration and mark occurrences. */
@NullMarked
package dev.acq.ide.navigation;

import org.jspecify.annotations.NullMarked;
