package dev.acq.cli.common;

import dev.acq.analysis.output.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code -o}, as a picocli mixin: where a command's data goes. */
public final class OutputOption {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write to this file instead of printing.")
  @Nullable Path typed;

  /** Absolute and normalised; empty if the data is printed. */
  public Optional<Path> file(Terminal terminal) {
    return Optional.ofNullable(typed).map(terminal::resolve);
  }

  /**
   * Writes a result. A file is refused before the content is asked for, so long work belongs there.
   *
   * @param inputs the files that it is made from, which it may not replace
   */
  public void write(Terminal terminal, Collection<Path> inputs, OutputFile.Content content)
      throws IOException {
    if (typed == null) {
      content.writeTo(terminal.data());
    } else {
      OutputFile.replacing(terminal.resolve(typed), inputs).write(content);
    }
  }

  /** Writes a new model, which replaces no file. */
  public void create(Terminal terminal, String model) throws IOException {
    if (typed == null) {
      terminal.data().print(model);
    } else {
      OutputFile.creating(terminal.resolve(typed)).write(model);
    }
  }
}
