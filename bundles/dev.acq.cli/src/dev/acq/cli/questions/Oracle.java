package dev.acq.cli.questions;

import com.google.gson.JsonPrimitive;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Vocabulary;
import dev.acq.learner.questions.Question;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** A program that reads each question as a line of JSON, and writes a line with yes or no. */
final class Oracle implements Respondent {
  private static final int LONGEST_REPLY = 80;
  private static final int SECONDS_TO_END = 2;

  private final Terminal terminal;
  private final Process process;
  private final PrintWriter questions;
  private final BufferedReader replies;

  Oracle(String command, Terminal terminal) throws IOException {
    this.terminal = terminal;
    List<String> shell =
        File.separatorChar == '\\'
            ? List.of("cmd.exe", "/c", command)
            : List.of("/bin/sh", "-c", command);
    process =
        new ProcessBuilder(shell)
            .directory(terminal.folder().toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    // It hides a failure to write, which means that the oracle has ended; reading then says how.
    questions = new PrintWriter(process.outputWriter(StandardCharsets.UTF_8));
    replies = process.inputReader(StandardCharsets.UTF_8);
  }

  @Override
  public Reply answer(Question question, Vocabulary vocabulary, Progress progress)
      throws IOException {
    terminal.working(progress.line());
    return confirms(QuestionJson.example(question, vocabulary).toString(), progress.number())
        ? Reply.POSITIVE
        : Reply.NEGATIVE;
  }

  /** Writes a question as one line, and reads yes or no. */
  boolean confirms(String json, int number) throws IOException {
    questions.print(json + "\n");
    questions.flush();
    StringBuilder line = new StringBuilder();
    int character = replies.read();
    while (character >= 0 && character != '\n' && line.length() < LONGEST_REPLY) {
      line.append((char) character);
      character = replies.read();
    }
    if (character < 0 && line.isEmpty()) {
      String how = hasEnded() ? "ended with status " + process.exitValue() : "closed its output";
      throw new IOException("the oracle " + how + " without answering question " + number);
    }
    return switch (line.toString().strip().toLowerCase(Locale.ROOT)) {
      case "yes" -> true;
      case "no" -> false;
      default ->
          throw new IOException(
              "the oracle answered question "
                  + number
                  + " with "
                  + new JsonPrimitive(line.toString())
                  + ", not yes or no");
    };
  }

  private boolean hasEnded() {
    try {
      return process.waitFor(SECONDS_TO_END, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /** The end of its input tells the oracle to end. One that does not is stopped. */
  @Override
  public void close() {

    questions.close();
    if (!hasEnded()) {
      process.descendants().forEach(ProcessHandle::destroy);
    }
    process.destroy();
  }
}
