package dev.acq.cli.questions;

import com.google.gson.JsonObject;
import dev.acq.analysis.Analysis;
import dev.acq.analysis.questions.ExampleText;
import dev.acq.analysis.questions.Grid;
import dev.acq.analysis.questions.Questions;
import dev.acq.analysis.questions.Wording;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Label;
import dev.acq.learner.questions.Question;
import dev.acq.learner.questions.Request;
import dev.acq.learner.questions.Suggestion;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The command {@code acq suggest}. All that it prints without {@code --json} can be pasted into the
 * model.
 */
@Command(name = "suggest", description = "Print the most useful discriminating example.")
public final class SuggestCommand implements Subcommand {
  @Mixin QuestionOptions options = new QuestionOptions();

  @Option(names = "--json", description = "Print it as JSON.")
  boolean json;

  @Override
  public ExitStatus run(Terminal terminal) {
    Analysis analysis = options.load(terminal);
    Request request = options.request(analysis.model());
    Questions questions = analysis.questions();
    Vocabulary vocabulary = analysis.vocabulary();
    Suggestion suggestion = questions.next(request, Cancellation.NEVER);
    if (json) {
      JsonObject result =
          suggestion instanceof Question question
              ? QuestionJson.of(question, vocabulary)
              : QuestionJson.of((Suggestion.None) suggestion);
      terminal.data().println(result);
    } else if (suggestion instanceof Question question) {
      print(question, vocabulary, terminal.data());
    } else {
      comment(
          QuestionOptions.whyNone(questions, (Suggestion.None) suggestion, request),
          terminal.out());
    }
    return ExitStatus.FINE;
  }

  private static void print(Question question, Vocabulary vocabulary, PrintWriter out) {
    List<String> notes = new ArrayList<>(Wording.why(question, vocabulary));
    if (question.skippedBefore()) {
      notes.add(
          "The model has it as an unlabelled example already, but no other question is left.");
    }
    if (question.near().isPresent()) {
      GridText.nearness(question).ifPresent(notes::add);
      Grid.of(question, vocabulary).forEach(grid -> notes.addAll(GridText.lines(grid)));
    }
    if (!question.partial()) {
      notes.add(Wording.COMPLETE + " Yes: positive. No: negative.");
    }
    notes.forEach(note -> comment(note, out));
    ExampleText.of(Label.UNLABELLED, question, vocabulary).lines().forEach(out::println);
  }

  private static void comment(String text, PrintWriter out) {
    text.lines().forEach(line -> out.println("// " + line));
  }
}
