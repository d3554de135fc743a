package dev.acq.ui.questions;

import static java.util.Objects.requireNonNull;

import dev.acq.ide.Document;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.questions.Answer;
import dev.acq.ide.questions.Prompt;
import dev.acq.ide.questions.Query;
import dev.acq.ide.questions.Questionnaire;
import dev.acq.ide.questions.Reply;
import dev.acq.ide.text.Sentences;
import dev.acq.ui.Latest;
import dev.acq.ui.Palette;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.editor.FollowingView;
import dev.acq.ui.fixes.FixRunner;
import dev.acq.ui.help.Topic;
import dev.acq.ui.model.LiveModel;
import dev.acq.ui.preferences.Preference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** Asks the next question about the model in the editor. Each answer becomes a statement there. */
public final class QuestionsView extends FollowingView {
  public static final String ID = "dev.acq.ui.questions";

  /** Each answer keeps the text that it was added to, so only so many are kept. */
  private static final int UNDO_DEPTH = 20;

  private record Answered(Reply reply, String before) {}

  /** The answers that Undo can take back, and the questions that were passed over. */
  private record History(Deque<Answered> answers, Set<String> passed) {}

  /** A question that follows an answer, while the text is as that answer left it. */
  private record FollowUp(Query question, Document document) {}

  private final Map<AcqEditor, History> histories = new WeakHashMap<>();
  private @Nullable QuestionPane pane;
  private @Nullable Latest choosing;
  private Optional<Query> question = Optional.empty();
  private Optional<FollowUp> followUp = Optional.empty();
  private Optional<LiveModel> shownFor = Optional.empty();
  private List<Object> askedFor = List.of();

  @Override
  protected void create(Composite parent) {
    Topic.QUESTIONS.attachTo(parent);
    pane = new QuestionPane(parent, this::answer, this::pick, this::undo, this::editor);
    choosing = Latest.withProgress(parent, "Choosing a question");
    Preference.onChange(parent, this::refreshIfVisible);
    Palette.onChange(
        parent,
        () -> {
          askedFor = List.of();
          refreshIfVisible();
        });
  }

  @Override
  protected void refresh() {
    QuestionPane shown = requireNonNull(pane);
    Optional<LiveModel> model = editor().map(AcqEditor::model);

    if (!model.equals(shownFor)) {
      shownFor = model;
      askedFor = List.of();
      shown.say("Learning…", List.of(), false);
    }
    shown.name(model.map(live -> String.valueOf(live.file().getFileName())).orElse(""));
    followUp =
        followUp.filter(
            next ->
                model
                    .filter(
                        live ->
                            live.file().equals(next.document().file())
                                && live.document().text().equals(next.document().text()))
                    .isPresent());
    boolean partial = Preference.PARTIAL_QUESTIONS.isOn();
    List<Object> wanted =
        followUp
            .map(List::<Object>of)
            .or(
                () ->
                    model
                        .filter(LiveModel::isCurrent)
                        .map(live -> List.<Object>of(live.findings(), live.version(), partial)))
            .orElse(List.of());
    if (!wanted.isEmpty() && wanted.equals(askedFor)) {
      return;
    }
    askedFor = List.of();
    // A question is about one text. Until the next one is in sight, no key answers anything.
    question = Optional.empty();
    requireNonNull(choosing).cancel();
    shown.enable(question, canUndo());
    if (followUp.isPresent()) {
      askedFor = wanted;
      show(followUp.get().question());
    } else if (model.isEmpty()) {
      shown.say("Open a model to answer questions about it.", List.of(), false);
    } else if (model.get().isCurrent()) {
      Findings findings = model.get().findings();
      Set<String> passed = Set.copyOf(historyOf(editor().orElseThrow()).passed());
      choosing.request(
          Latest.AFTER_ANNOTATIONS_MILLIS,
          cancellation -> Questionnaire.next(findings, partial, passed, cancellation),
          prompt -> {
            askedFor = wanted;
            show(prompt);
          });
    }
  }

  private void show(Prompt prompt) {
    QuestionPane shown = requireNonNull(pane);
    if (prompt instanceof Query query) {
      question = Optional.of(query);
      shown.ask(query);
    } else if (prompt instanceof Prompt.Done done) {
      shown.say(Sentences.plain(done.message()), done.steps(), done.offersDraft());
    }
    shown.enable(question, canUndo());
  }

  private void answer(Answer answer) {
    question
        .filter(asked -> asked.label(answer).isPresent())
        .ifPresent(asked -> reply(asked.reply(answer), asked.after(answer)));
  }

  private void pick(int option) {
    question
        .map(Query::options)
        .filter(options -> option < options.size())
        .ifPresent(options -> reply(options.get(option).reply(), Optional.empty()));
  }

  private void reply(Reply reply, Optional<Query> next) {
    editor()
        .filter(open -> followUp.isPresent() || open.model().isCurrent())
        .ifPresent(
            open -> {
              Document before = open.model().document();
              if (!FixRunner.apply(open, reply.apply(before))) {
                return;
              }
              History history = historyOf(open);
              if (!(reply instanceof Reply.Unsure)) {
                history.answers().push(new Answered(reply, before.text()));
              }
              if (history.answers().size() > UNDO_DEPTH) {
                history.answers().removeLast();
              }
              if (reply instanceof Reply.Passed passed) {
                history.passed().add(passed.key());
              }
              followUp = next.map(query -> new FollowUp(query, open.model().document()));
              askedFor = List.of();
              refresh();
            });
  }

  private void undo() {
    editor()
        .filter(open -> canUndo())
        .ifPresent(
            open -> {
              Answered last = historyOf(open).answers().pop();
              followUp = Optional.empty();
              if (last.reply() instanceof Reply.Added added) {
                FixRunner.apply(open, added.undo(last.before(), open.model().document()));
              } else if (last.reply() instanceof Reply.Passed passed) {
                historyOf(open).passed().remove(passed.key());
              }
              askedFor = List.of();
              refresh();
            });
  }

  private History historyOf(AcqEditor open) {
    return histories.computeIfAbsent(
        open, first -> new History(new ArrayDeque<>(), new HashSet<>()));
  }

  private boolean canUndo() {
    return editor().filter(open -> !historyOf(open).answers().isEmpty()).isPresent();
  }

  @Override
  public void setFocus() {
    requireNonNull(pane).setFocus();
  }
}
