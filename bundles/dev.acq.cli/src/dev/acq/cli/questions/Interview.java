package dev.acq.cli.questions;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.questions.ExampleText;
import dev.acq.analysis.questions.ModelFile;
import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.questions.Question;
import dev.acq.learner.questions.Questioner;
import dev.acq.learner.questions.Request;
import dev.acq.learner.questions.Suggestion;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * One run of questions. It keeps the file and the version space in step, and reads the file again
 * only if edited.
 */
final class Interview {
  private final QuestionOptions options;
  private final Terminal terminal;
  private final ModelFile file;
  private final Questioner questioner = new Questioner();
  private final List<Label> labels = new ArrayList<>();
  private VersionSpace space;
  private Request request;
  private String ending = "";
  private boolean interrupted;

  Interview(QuestionOptions options, Terminal terminal) throws IOException {
    this.options = options;
    this.terminal = terminal;
    Analysis analysis = options.load(terminal);
    space = analysis.learned().space();
    request = options.request(analysis.model());
    if (!Files.isWritable(options.file(terminal))) {
      throw new CommandException(name() + " is read-only, so answers could not be saved");
    }
    file = new ModelFile(options.file(terminal));
  }

  void run(Respondent respondent, int limit) {
    while (ending.isEmpty()) {
      Suggestion suggestion = questioner.next(space, request, Cancellation.NEVER);
      if (suggestion instanceof Suggestion.None reason) {
        if (reason == Suggestion.None.COLLAPSED || reason == Suggestion.None.UNSATISFIABLE) {
          // Ends the command with the examples at fault, by their places in the file.
          terminal.err().println(saved());
          options.load(terminal);
        }
        ending = Endings.sentence(reason, request, space);
      } else if (labels.size() >= limit) {
        ending = "The limit is reached; run it again to go on.";
      } else {
        ask((Question) suggestion, respondent);
      }
    }
  }

  private void ask(Question question, Respondent respondent) {
    Problem problem = space.problem();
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
    if (file.wasEdited()) {
      terminal.err().println(name() + " was edited meanwhile; reading it again.");
      Analysis analysis = options.load(terminal);
      space = analysis.learned().space();
      request = options.request(analysis.model());
    }
  }

  private void skip(Question question) throws IOException {
    if (question.skippedBefore()) {
      ending = "Only skipped questions are left; label them in the file, or run it again.";
    } else {
      record(Label.UNLABELLED, question);
    }
  }

  private void record(Label label, Question question) throws IOException {
    String statement = ExampleText.of(label, question, space.problem().vocabulary());
    int line;
    synchronized (this) {
      if (interrupted) {
        ending = "Interrupted.";
        return;
      }
      try {
        line =
            file.append(statement)
                + 1
                - (int) statement.lines().filter(each -> !each.startsWith("//")).count();
      } catch (IOException e) {
        throw new IOException(
            "cannot write to "
                + name()
                + " ("
                + cause(e)
                + "), so it lacks the last answer:\n"
                + statement,
            e);
      }
      labels.add(label);
    }
    space = space.with(new Example("line " + line, label, question.values()), Cancellation.NEVER);
  }

  private synchronized void undo() throws IOException {
    if (interrupted || !file.undo()) {
      terminal.out().println("There is no answer of this run to take back; edit the file instead.");
      return;
    }
    labels.remove(labels.size() - 1);
    List<Example> examples = space.problem().examples();
    space =
        VersionSpace.of(
            space.problem().withExamples(examples.subList(0, examples.size() - 1)),
            Cancellation.NEVER);
    terminal.out().println("Took back the last answer.");
  }

  private static String cause(IOException e) {
    return e instanceof NoSuchFileException
        ? "it is gone"
        : e instanceof AccessDeniedException ? "permission denied" : String.valueOf(e.getMessage());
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
        + answers
        + (answers == 1 ? " answer" : " answers")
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
