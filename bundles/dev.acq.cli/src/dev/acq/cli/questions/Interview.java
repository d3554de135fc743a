package dev.acq.cli.questions;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.output.UnwritableException;
import dev.acq.analysis.questions.ExampleText;
import dev.acq.analysis.questions.QuestionSession;
import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.core.source.InvalidInputException;
import dev.acq.learner.questions.Question;
import dev.acq.learner.questions.Request;
import dev.acq.learner.questions.Suggestion;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One run of {@code acq ask}: it puts the questions to a respondent, and says how it ended. */
final class Interview {
  private static final int TELLING_NOES = 12;
  private static final double LITTLE_SETTLED = 0.9;

  private final QuestionOptions options;
  private final Terminal terminal;
  private final List<Label> labels = new ArrayList<>();
  private QuestionSession session;
  private Request request;
  private String ending = "";
  private boolean interrupted;
  private int openAtFirst;

  Interview(QuestionOptions options, Terminal terminal) throws IOException {
    this.options = options;
    this.terminal = terminal;
    load();
    Path file = options.file(terminal).toRealPath();
    if (!Files.isWritable(file)) {
      throw new CommandException(name() + " is read-only, so answers could not be saved");
    } else if (!Files.isWritable(file.resolveSibling("."))) {
      throw new CommandException(
          "the folder of " + name() + " is read-only, so answers could not be saved");
    }
  }

  private void load() throws IOException {
    Analysis analysis = options.load(terminal);
    request = options.request(analysis.model());
    session = new QuestionSession(analysis.questions(), options.file(terminal));
  }

  void run(Respondent respondent, int limit) throws IOException {
    terminal.working("Choosing a question");
    while (ending.isEmpty()) {

      Suggestion suggestion = session.questions().next(request, Cancellation.NEVER);
      if (suggestion instanceof Suggestion.None reason) {
        if (reason == Suggestion.None.COLLAPSED || reason == Suggestion.None.UNSATISFIABLE) {
          // Ends the command with the examples at fault, by their places in the file.
          terminal.err().println(saved());
          options.load(terminal);
        }
        ending = QuestionOptions.whyNone(session.questions(), reason, request);
      } else if (labels.size() >= limit) {
        ending = "The limit is reached; run it again to go on.";
      } else {
        ask((Question) suggestion, respondent);
      }
      if (session.isStale()) {
        terminal.err().println(name() + " was edited meanwhile; reading it again.");
        load();
      } else if (ending.isEmpty() && session.questions().model().general().isPresent()) {
        aimAgain();
      }
    }
  }

  /** An answer changes the bounds that are listed, and so the candidates' ids. */
  private void aimAgain() {
    try {
      request = options.request(session.questions().model());
    } catch (InvalidInputException e) {
      ending = "That is excluded: a positive example has passed the bound.";
    }
  }

  private void ask(Question question, Respondent respondent) {
    openAtFirst = labels.isEmpty() ? question.open() : openAtFirst;
    if (request.equals(Request.COMPLETE)
        && labels.equals(Collections.nCopies(TELLING_NOES, Label.NEGATIVE))
        && question.open() > LITTLE_SETTLED * openAtFirst) {
      terminal
          .err()
          .println(
              "Twelve times no has settled little, so complete questions will hardly converge. 'acq ask "
                  + name()
                  + " --rules' asks about rules in words, and --partial about a few variables at a time.");
    }
    Problem problem = session.questions().problem();
    Progress progress =
        new Progress(labels.size() + 1, question.open(), problem.candidates().size());
    try {
      switch (respondent.answer(question, problem.vocabulary(), progress)) {
        case POSITIVE -> record(Label.POSITIVE, question);
        case NEGATIVE -> record(Label.NEGATIVE, question);
        case SKIP -> skip(question);
        case UNDO -> undo();
        case QUIT -> ending = "Run it again to go on.";
      }
    } catch (IOException e) {
      throw new CommandException(e.getMessage() + "\n" + saved() + " Run it again to go on.");
    }
  }

  private void skip(Question question) throws IOException {
    if (question.skippedBefore()) {
      ending = "Only skipped questions are left; label them in the file, or run it again.";
    } else {
      record(Label.UNLABELLED, question);
    }
  }

  private synchronized void record(Label label, Question question) throws IOException {
    if (interrupted) {
      ending = "Interrupted.";
      return;
    }
    try {
      session.answer(question, label);
    } catch (IOException e) {
      String statement =
          ExampleText.of(label, question, session.questions().problem().vocabulary());
      throw new IOException(unwritten(e) + ", so it lacks the last answer:\n" + statement, e);
    }
    labels.add(label);
  }

  private synchronized void undo() throws IOException {
    try {
      if (interrupted || !session.undo()) {
        terminal
            .out()
            .println("There is no answer of this run to take back; edit the file instead.");
        return;
      }
    } catch (IOException e) {
      throw new IOException(unwritten(e) + ", so it keeps the last answer", e);
    }
    labels.remove(labels.size() - 1);
    terminal.out().println("Took back the last answer.");
  }

  private String unwritten(IOException e) {
    if (e instanceof UnwritableException unwritable) {
      return unwritable.format(terminal.folder());
    }
    String cause = String.valueOf(e.getMessage());
    if (e instanceof NoSuchFileException) {
      cause = "it is gone";
    } else if (e instanceof AccessDeniedException) {
      cause = "permission denied";
    } else if (e instanceof CharacterCodingException) {
      cause = "it is no longer UTF-8";
    }
    return "cannot write " + name() + ": " + cause;
  }

  /** For Ctrl-C. It waits for a write under way, and lets none begin. */
  synchronized void interrupt() {
    interrupted = true;
    terminal.err().println();
    terminal.err().println("Interrupted. " + saved() + " Run it again to go on.");
  }

  String summary() {
    return saved() + " " + ending;
  }

  private String saved() {
    int skipped = Collections.frequency(labels, Label.UNLABELLED);
    int answers = labels.size() - skipped;
    if (labels.isEmpty()) {
      return name() + " is unchanged.";
    }
    return "Saved "
        + Numerals.count(answers, "answer")
        + " ("
        + Collections.frequency(labels, Label.POSITIVE)
        + " positive, "
        + Collections.frequency(labels, Label.NEGATIVE)
        + " negative)"
        + (skipped == 0 ? "" : " and " + skipped + " skipped")
        + " in "
        + name()
        + ".";
  }

  private String name() {
    return options.model.shown(terminal);
  }
}
