/** The learn command. */
@NullMarked
package dev.acq.cli.learn;

import org.jspecify.annotations.NullMarked;
