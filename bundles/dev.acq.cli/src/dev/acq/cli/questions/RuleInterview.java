package dev.acq.cli.questions;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.questions.ModelFile;
import dev.acq.analysis.rules.RuleQuestion;
import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.ModelArgument;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One run of {@code acq ask --rules}. Each answer is saved at once. */
final class RuleInterview {
  private final ModelArgument model;
  private final Terminal terminal;
  private final List<Boolean> answers = new ArrayList<>();
  private final Set<String> skipped = new HashSet<>();
  private final List<String> answered = new ArrayList<>();
  private Analysis analysis;
  private ModelFile file;
  private List<RuleQuestion> pending;

  /** Whether rules were accepted since the questions were chosen, which may bring up others. */
  private boolean isBehind;

  RuleInterview(ModelArgument model, Terminal terminal) throws IOException {
    this.model = model;
    this.terminal = terminal;
    analysis = model.analyze(terminal);
    file = new ModelFile(model.file(terminal));
    pending = questions();
  }

  private List<RuleQuestion> questions() {
    terminal.working("Choosing the rules");
    List<RuleQuestion> questions = new ArrayList<>(analysis.rules().questions(Cancellation.NEVER));
    questions.removeIf(
        each -> skipped.contains(each.rule().source()) || answered.contains(each.rule().source()));
    return questions;
  }

  private void reload() throws IOException {
    if (file.wasEdited()) {
      file = new ModelFile(model.file(terminal));
    }
    analysis = model.analyze(terminal);
    pending = questions();
    isBehind = false;
  }

  /** Returns what was saved, and how it ended. */
  String run(RuleJudge judge, int limit) throws IOException {
    while (true) {
      if (pending.isEmpty() && isBehind) {
        reload();
      }
      if (pending.isEmpty()) {
        return saved()
            + (skipped.isEmpty()
                ? " No rule is left to ask about."
                : " Only skipped rules are left; run it again to see them.");
      } else if (answers.size() >= limit) {
        return saved() + " The limit is reached; run it again to go on.";
      } else if (!ask(pending.get(0), judge)) {
        return saved() + " Run it again to go on.";
      }
    }
  }

  /** Tells whether to go on. */
  private boolean ask(RuleQuestion question, RuleJudge judge) throws IOException {
    Respondent.Reply reply;
    try {
      reply =
          judge.answer(
              question,
              analysis.rules().support(question.rule()),
              answers.size() + skipped.size() + 1,
              pending.size());
    } catch (IOException e) {
      throw new CommandException(e.getMessage() + "\n" + saved() + " Run it again to go on.");
    }
    switch (reply) {
      case POSITIVE -> record(question, true);
      case NEGATIVE -> record(question, false);
      case SKIP -> skipped.add(pending.remove(0).rule().source());
      case UNDO -> undo();
      case QUIT -> {
        return false;
      }
    }
    return true;
  }

  private void record(RuleQuestion question, boolean accepts) throws IOException {
    file.append(question.statement(accepts));
    answers.add(accepts);
    answered.add(question.rule().source());
    pending.remove(0);
    isBehind = true;
    if (file.wasEdited() || (!accepts && !question.isRunnerUp())) {
      reload();
    }
  }

  private void undo() throws IOException {
    if (file.undo()) {
      answers.remove(answers.size() - 1);
      String again = answered.remove(answered.size() - 1);
      terminal.out().println("Took back the last answer.");
      reload();
      pending.sort(Comparator.comparing(each -> !each.rule().source().equals(again)));
    } else {
      terminal.out().println("There is no answer of this run to take back; edit the file instead.");
    }
  }

  private String saved() {
    String name = model.shown(terminal);
    return answers.isEmpty()
        ? name + " is unchanged."
        : "Saved "
            + Numerals.count(answers.size(), "answer")
            + " ("
            + Collections.frequency(answers, true)
            + " accepted, "
            + Collections.frequency(answers, false)
            + " rejected) in "
            + name
            + ".";
  }
}
