/** What each name in a text means, also while the text does not parse. */
@NullMarked
package dev.acq.ide.names;

import org.jspecify.annotations.NullMarked;
