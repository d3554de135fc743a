/** The lsp command. */
@NullMarked
package dev.acq.cli.lsp;

import org.jspecify.annotations.NullMarked;
