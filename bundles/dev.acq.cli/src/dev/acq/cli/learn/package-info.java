/** Shows what a model teaches, as text or JSON. */
@NullMarked
package dev.acq.cli.learn;

import org.jspecify.annotations.NullMarked;
