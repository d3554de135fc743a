/** Shows the references to a name in the Search view. */
@NullMarked
package dev.acq.ui.search;

import org.jspecify.annotations.NullMarked;
