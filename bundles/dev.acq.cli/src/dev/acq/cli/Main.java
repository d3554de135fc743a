package dev.acq.cli;

import dev.acq.analysis.output.UnwritableException;
import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.source.InvalidInputException;
import dev.acq.language.parsing.SourceFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs a subcommand, and turns whatever stops it into a message and an exit status. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // Results go through Terminal. What a library prints would spoil them, and log4j keeps the
    // stream that it first sees.
    System.setOut(System.err);
    if (needsGrammar(arguments)) {
      // It takes about as long to load as the arguments take to parse, so another core does it
      // meanwhile.
      Thread grammar = new Thread(SourceFile::prepare, "grammar");
      grammar.setDaemon(true);
      grammar.start();
    }
    System.exit(run(Terminal.ofProcess(), arguments).code());
  }

  private static boolean needsGrammar(String[] arguments) {
    return arguments.length > 0
        && Collections.disjoint(List.of(arguments), List.of("-h", "--help", "-V", "--version"));
  }

  public static ExitStatus run(Terminal terminal, String... arguments) {
    ExitStatus status = guarded(terminal, arguments);
    if (terminal.lostOutput()) {
      status = fail(terminal, ExitStatus.INVALID, "the output was cut short: its disk may be full");
    }
    terminal.err().flush();
    return status;
  }

  private static ExitStatus guarded(Terminal terminal, String[] arguments) {
    try {
      return dispatch(terminal, arguments);
    } catch (ParameterException e) {
      terminal.err().println("acq: " + e.getMessage());
      UnmatchedArgumentException.printSuggestions(e, terminal.err());
      terminal
          .err()
          .println("Try '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
      return ExitStatus.INVALID;
    } catch (InvalidInputException e) {
      terminal.report(e.diagnostics());
      return ExitStatus.INVALID;
    } catch (CommandException e) {
      return fail(terminal, e.status(), String.valueOf(e.getMessage()));
    } catch (UnwritableException e) {
      return fail(terminal, ExitStatus.INVALID, e.format(terminal.folder()));
    } catch (IOException | UncheckedIOException e) {
      return fail(terminal, ExitStatus.INVALID, String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      return fail(
          terminal,
          ExitStatus.INVALID,
          "out of memory; allow more, as in ACQ_OPTS=-Xmx8g, or use a smaller model");
    } catch (RuntimeException | StackOverflowError e) {
      if (Boolean.getBoolean("acq.trace")) {
        e.printStackTrace(terminal.err());
      }
      return fail(
          terminal,
          ExitStatus.CRASHED,
          "internal error (" + e + "); ACQ_OPTS=-Dacq.trace=true shows where");
    }
  }

  private static ExitStatus dispatch(Terminal terminal, String[] arguments) throws IOException {
    CommandLine parser = Verbs.parserFor(arguments.length == 0 ? "" : arguments[0]);
    // Help is Acq's own text, and has bold type at a terminal.
    parser.setOut(new PrintWriter(terminal.rawOut(), true, StandardCharsets.UTF_8));
    ParseResult parsed = parser.parseArgs(arguments);
    if (CommandLine.printHelpIfRequested(parsed)) {
      return ExitStatus.FINE;
    }
    if (!parsed.hasSubcommand()) {
      parser.usage(terminal.err(), CommandLine.Help.Ansi.OFF);
      return ExitStatus.INVALID;
    }
    return ((Subcommand) parsed.subcommand().commandSpec().userObject()).run(terminal);
  }

  private static ExitStatus fail(Terminal terminal, ExitStatus status, String message) {
    terminal.err().println("acq: " + message);
    return status;
  }
}
