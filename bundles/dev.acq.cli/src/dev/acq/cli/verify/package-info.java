/** The command that checks drafts. */
@NullMarked
package dev.acq.cli.verify;

import org.jspecify.annotations.NullMarked;
