/** Quick fixes, whose edits are worked out when they are chosen. */
@NullMarked
package dev.acq.ide.fixes;

import org.jspecify.annotations.NullMarked;
