/** A network apart from any format, and the rewritings that formats share. */
@NullMarked
package dev.acq.export.program;

import org.jspecify.annotations.NullMarked;
