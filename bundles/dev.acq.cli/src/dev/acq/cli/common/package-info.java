/** What all subcommands share: the terminal, exit statuses and common options. */
@NullMarked
package dev.acq.cli.common;

import org.jspecify.annotations.NullMarked;
