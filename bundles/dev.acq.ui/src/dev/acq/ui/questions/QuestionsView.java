package dev.acq.ui.questions;

import static java.util.Objects.requireNonNull;

import dev.acq.ide.findings.Findings;
import dev.acq.ide.questions.Answer;
import dev.acq.ide.questions.Asking;
import dev.acq.ide.questions.Prompt;
import dev.acq.ide.questions.Questionnaire;
import dev.acq.ide.text.Sentences;
import dev.acq.ui.Latest;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.editor.FollowingView;
import dev.acq.ui.fixes.FixRunner;
import dev.acq.ui.help.Topic;
import dev.acq.ui.model.LiveModel;
import dev.acq.ui.preferences.Preference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** Asks the next question about the model in the editor. Each answer becomes an example there. */
public final class QuestionsView extends FollowingView {
  public static final String ID = "dev.acq.ui.questions";

  /** Each answer keeps the analysis that it was asked from, so only so many are kept. */
  private static final int UNDO_DEPTH = 20;

  private record Answered(Asking question, Answer answer) {}

  /** The answers that Undo can take back, for each open editor. */
  private final Map<AcqEditor, Deque<Answered>> answers = new WeakHashMap<>();

  private @Nullable QuestionPane pane;
  private @Nullable Latest choosing;
  private Optional<Asking> question = Optional.empty();
  private List<Object> askedFor = List.of();

  @Override
  protected void create(Composite parent) {
    Topic.QUESTIONS.attachTo(parent);
    pane = new QuestionPane(parent, this::answer, this::undo);
    choosing = Latest.withProgress(parent, "Choosing a question");
    Preference.onChange(parent, this::refreshIfVisible);
  }

  @Override
  protected void refresh() {
    QuestionPane shown = requireNonNull(pane);
    Optional<LiveModel> model = editor().map(AcqEditor::model);
    boolean partial = Preference.PARTIAL_QUESTIONS.isOn();
    List<Object> wanted =
        model
            .filter(LiveModel::isCurrent)
            .map(live -> List.<Object>of(live.findings(), live.version(), partial))
            .orElse(List.of());
    if (!wanted.isEmpty() && wanted.equals(askedFor)) {
      return;
    }
    askedFor = List.of();
    // A question is about one text. Until the next one is in sight, no key answers anything.
    question = Optional.empty();
    requireNonNull(choosing).cancel();
    shown.enable(false, canUndo());
    if (model.isEmpty()) {
      shown.say("Open a model to answer questions about it.");
    } else if (model.get().isCurrent()) {
      Findings findings = model.get().findings();
      choosing.request(
          0,
          cancellation -> Questionnaire.next(findings, partial, cancellation),
          prompt -> {
            askedFor = wanted;
            show(prompt);
          });
    }
  }

  private void show(Prompt prompt) {
    QuestionPane shown = requireNonNull(pane);
    if (prompt instanceof Asking asking) {
      question = Optional.of(asking);
      shown.ask(asking);
    } else {
      shown.say(Sentences.plain(((Prompt.Done) prompt).message()));
    }
    shown.enable(question.isPresent(), canUndo());
  }

  private void answer(Answer answer) {
    editor()
        .filter(open -> open.model().isCurrent())
        .ifPresent(
            open ->
                question.ifPresent(
                    asked -> {
                      if (FixRunner.apply(open, asked.answer(answer, open.model().document()))) {
                        Deque<Answered> given = answersIn(open);
                        given.push(new Answered(asked, answer));
                        if (given.size() > UNDO_DEPTH) {
                          given.removeLast();
                        }
                        refresh();
                      }
                    }));
  }

  private void undo() {
    editor()
        .filter(open -> canUndo())
        .ifPresent(
            open -> {
              Answered last = answersIn(open).pop();
              FixRunner.apply(open, last.question().undo(last.answer(), open.model().document()));
              askedFor = List.of();
              refresh();
            });
  }

  private Deque<Answered> answersIn(AcqEditor open) {
    return answers.computeIfAbsent(open, first -> new ArrayDeque<>());
  }

  private boolean canUndo() {
    return editor().filter(open -> !answersIn(open).isEmpty()).isPresent();
  }

  @Override
  public void setFocus() {
    requireNonNull(pane).setFocus();
  }
}
