package dev.acq.cli.questions;

import dev.acq.analysis.questions.Grid;
import dev.acq.analysis.questions.Wording;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Label;
import dev.acq.learner.questions.Question;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** The dialogue at the terminal. */
final class Person implements Respondent {
  private static final String CHOICES = "[y]es [n]o [s]kip [u]ndo [w]hy [q]uit";

  private final BufferedReader in;
  private final PrintWriter out;

  Person(Terminal terminal) {
    in = new BufferedReader(new InputStreamReader(terminal.in(), StandardCharsets.UTF_8));
    out = terminal.out();
  }

  @Override
  public Reply answer(Question question, Vocabulary vocabulary, Progress progress)
      throws IOException {
    show(question, vocabulary, progress);
    while (true) {
      out.println(Wording.of(question));
      out.print(CHOICES + " > ");
      out.flush();
      String line = in.readLine();
      if (line == null) {
        out.println();
        return Reply.QUIT;
      }
      switch (line.strip().toLowerCase(Locale.ROOT)) {
        case "y", "yes" -> {
          return reply(Wording.label(question, true));
        }
        case "n", "no" -> {
          return reply(Wording.label(question, false));
        }
        case "s", "skip" -> {
          return Reply.SKIP;
        }
        case "u", "undo" -> {
          return Reply.UNDO;
        }
        case "q", "quit" -> {
          return Reply.QUIT;
        }
        case "w", "why", "?" -> Wording.why(question, vocabulary).forEach(out::println);
        default -> out.println("Type y, n, s, u, w or q, then Enter.");
      }
    }
  }

  private static Reply reply(Label label) {
    return label == Label.POSITIVE ? Reply.POSITIVE : Reply.NEGATIVE;
  }

  private void show(Question question, Vocabulary vocabulary, Progress progress) {
    out.println();
    out.println(progress.line());
    if (question.skippedBefore()) {
      out.println("You skipped this one before, but no other is left.");
    }
    GridText.nearness(question).ifPresent(out::println);
    for (Grid grid : Grid.of(question, vocabulary)) {
      out.println();
      GridText.lines(grid).forEach(out::println);
    }
    out.println();
  }

  @Override
  public void close() {
    out.flush();
  }
}
