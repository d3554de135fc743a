package dev.acq.cli;

import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.source.InvalidInputException;
import dev.acq.language.parsing.SourceFile;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs a subcommand, and turns whatever stops it into a message and an exit status. */
public final class Main {
  private Main() {}

  // The launchers set jdk.console, with which every Java has a console only at a terminal.
  @SuppressWarnings("SystemConsoleNull")
  public static void main(String[] arguments) {
    // The grammar takes about as long to load as the arguments take to parse, so another core does
    // it meanwhile.
    Thread grammar = new Thread(SourceFile::prepare, "grammar");
    grammar.setDaemon(true);
    grammar.start();
    // Not System.out, which would hide a failure to write.
    var out = new FileOutputStream(FileDescriptor.out);
    Path folder = Path.of("").toAbsolutePath();
    System.exit(
        run(Terminal.of(System.in, out, System.err, folder, System.console() != null), arguments)
            .code());
  }

  public static ExitStatus run(Terminal terminal, String... arguments) {
    ExitStatus status = guarded(terminal, arguments);
    if (terminal.out().checkError()) {
      status =
          fail(
              terminal,
              ExitStatus.INVALID,
              "the output was cut short: its pipe is closed or its disk is full");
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
    ParseResult parsed = parser.setOut(terminal.out()).parseArgs(arguments);
    if (CommandLine.printHelpIfRequested(parsed)) {
      return ExitStatus.FINE;
    }
    if (!parsed.hasSubcommand()) {
      parser.usage(terminal.err());
      return ExitStatus.INVALID;
    }
    return ((Subcommand) parsed.subcommand().commandSpec().userObject()).run(terminal);
  }

  private static ExitStatus fail(Terminal terminal, ExitStatus status, String message) {
    terminal.err().println("acq: " + message);
    return status;
  }
}
