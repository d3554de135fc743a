/** The language server: Xtext's, with each request answered by the editor services. */
@NullMarked
package dev.acq.ide.lsp;

import org.jspecify.annotations.NullMarked;
