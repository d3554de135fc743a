package dev.acq.ui.plan;

import static java.util.Objects.requireNonNull;

import dev.acq.analysis.solve.Progress;
import dev.acq.core.source.InvalidInputException;
import dev.acq.ide.findings.Results;
import dev.acq.ide.plan.OpenPlan;
import dev.acq.ide.plan.PlanChoice;
import dev.acq.ide.plan.Proposal;
import dev.acq.ide.text.Outcome;
import dev.acq.ui.Latest;
import dev.acq.ui.UiThread;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.editor.FollowingView;
import dev.acq.ui.files.Editors;
import dev.acq.ui.files.WorkspaceFiles;
import dev.acq.ui.fixes.FixRunner;
import dev.acq.ui.help.Topic;
import dev.acq.ui.plan.PlanPane.Command;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;

/**
 * Shows the example at the caret, or the table in front, against the rules of the last model. It
 * keeps no values of its own: each key edits the file's text, which is then read again.
 */
public final class PlanView extends FollowingView {
  public static final String ID = "dev.acq.ui.plan";

  private static final int MOST_EXAMPLES = 100;

  private record Entry(int variable, int value) {}

  /** Values that were typed faster than the file could be read again. */
  private final Deque<Entry> entries = new ArrayDeque<>();

  private @Nullable PlanPane pane;
  private @Nullable Latest reading;
  private @Nullable Latest solving;
  private @Nullable TableWatch watch;
  private Optional<Results> results = Optional.empty();
  private Optional<PlanChoice> choice = Optional.empty();
  private Optional<PlanChoice> followed = Optional.empty();
  private Optional<OpenPlan> plan = Optional.empty();
  private Optional<Proposal> proposal = Optional.empty();
  private Optional<AtomicBoolean> stopping = Optional.empty();

  @Override
  protected void create(Composite parent) {
    Topic.PLAN.attachTo(parent);
    pane = new PlanPane(parent, this::choose, this::run, this::enter);
    reading = Latest.quiet(parent, "Checking a plan");
    solving = Latest.withProgress(parent, "Solving a plan");
    watch = new TableWatch(parent, getSite().getPage(), this::read);
    ISelectionListener carets = (part, selection) -> UiThread.later(parent, () -> follow(part));
    getSite().getPage().addPostSelectionListener(carets);
    parent.addListener(
        SWT.Dispose, event -> getSite().getPage().removePostSelectionListener(carets));
    Map.of(
            ActionFactory.UNDO,
            ITextOperationTarget.UNDO,
            ActionFactory.REDO,
            ITextOperationTarget.REDO)
        .forEach(
            (action, operation) ->
                getViewSite()
                    .getActionBars()
                    .setGlobalActionHandler(
                        action.getId(),
                        new Action() {
                          @Override
                          public void run() {
                            plan.flatMap(PlanFile::open)
                                .ifPresent(editor -> PlanFile.operate(editor, operation));
                          }
                        }));
    read();
  }

  @Override
  protected void refresh() {
    Optional<Results> latest = editor().flatMap(open -> open.model().findings().results());
    if (!latest
        .map(found -> found.document().file())
        .equals(results.map(found -> found.document().file()))) {
      results = latest;
      followed = choiceIn(getSite().getPage().getActiveEditor());
      turnTo(
          followed.or(
              () -> latest.flatMap(found -> PlanChoice.all(found, 1).stream().findFirst())));
    } else if (!latest.equals(results)) {
      results = latest;
      read();
      follow(getSite().getPage().getActiveEditor());
    } else {
      follow(getSite().getPage().getActiveEditor());
    }
  }

  private void follow(@Nullable IWorkbenchPart part) {
    if (getSite().getPage().isPartVisible(this)) {
      Optional<PlanChoice> here = choiceIn(part);
      // The editor that an edit brings to the front may have its caret on another plan.
      boolean isSameFile =
          plan.flatMap(OpenPlan::file).equals(Optional.ofNullable(part).flatMap(PlanFile::fileIn));
      if (here.isPresent()
          && !here.equals(followed)
          && !(isSameFile && equals(getSite().getPage().getActivePart()))) {
        turnTo(here);
      }
      followed = here.isPresent() ? here : followed;
    }
  }

  private Optional<PlanChoice> choiceIn(@Nullable IWorkbenchPart part) {
    if (!(part instanceof ITextEditor text)
        || text.getDocumentProvider() == null
        || !(text.getSelectionProvider().getSelection() instanceof ITextSelection caret)) {
      return Optional.empty();
    }
    return PlanFile.tableIn(part)
        .<PlanChoice>map(
            file ->
                PlanChoice.InFile.of(
                    file, caret.getStartLine() + 1, PlanFile.columnOf(caret, text)))
        .or(
            () ->
                editor()
                    .filter(open -> open.part().equals(part))
                    .flatMap(
                        open ->
                            results.flatMap(
                                found ->
                                    PlanChoice.at(
                                        open.model().document(), found, caret.getOffset()))));
  }

  private void choose(PlanChoice chosen) {
    turnTo(Optional.of(chosen));
  }

  private void turnTo(Optional<PlanChoice> chosen) {
    if (!chosen.map(PlanChoice::title).equals(choice.map(PlanChoice::title))) {
      requireNonNull(pane).rewind();
    }
    choice = chosen;
    plan = Optional.empty();
    entries.clear();
    endSearch();
    read();
  }

  private Optional<Path> table() {
    return choice.flatMap(
        chosen ->
            chosen instanceof PlanChoice.InFile own ? Optional.of(own.file()) : Optional.empty());
  }

  private void read() {
    PlanPane shown = requireNonNull(pane);
    requireNonNull(watch).follow(table());
    requireNonNull(reading).cancel();
    List<PlanChoice> all =
        new ArrayList<>(
            results.map(found -> PlanChoice.all(found, MOST_EXAMPLES)).orElse(List.of()));
    choice.filter(chosen -> !all.contains(chosen)).ifPresent(chosen -> all.add(0, chosen));
    shown.offer(all, choice);
    if (results.isEmpty() || choice.isEmpty()) {
      fail(
          results.isEmpty()
              ? "Open a model, and then one of its examples or a draft."
              : "Open a draft, or add an example to the model.");
      return;
    }
    Results learned = results.get();
    PlanChoice chosen = choice.get();
    Optional<OpenPlan> earlier = plan;
    reading.<Runnable>request(
        0,
        cancellation -> {
          try {
            OpenPlan read =
                OpenPlan.of(chosen, earlier, learned, WorkspaceFiles.EDITED, cancellation);
            return () -> show(read);
          } catch (InvalidInputException e) {
            return () -> fail(e.diagnostics().get(0).message());
          }
        },
        Runnable::run);
  }

  private void fail(String reason) {
    plan = Optional.empty();
    entries.clear();
    endSearch();
    requireNonNull(pane).clear(reason);
  }

  /** A search or a proposal outlives a new reading of the same text under the same rules. */
  private void show(OpenPlan read) {
    if (plan.filter(read::isLike).isPresent() && (proposal.isPresent() || stopping.isPresent())) {
      return;
    }
    plan = Optional.of(read);
    endSearch();
    requireNonNull(pane).show(read.sheet());
    writeEntry();
  }

  private void enter(int variable, int value) {
    if (proposal.isEmpty() && plan.isPresent()) {
      entries.add(new Entry(variable, value));
      writeEntry();
    }
  }

  /** Writes typed values until one changes the text. The others wait for the next reading. */
  private void writeEntry() {
    if (entries.isEmpty()) {
      return;
    }
    OpenPlan current = plan.orElseThrow();
    Optional<ITextEditor> editor = PlanFile.open(current);
    if (editor.isEmpty()) {
      entries.clear();
      requireNonNull(pane).tell(List.of("A question or a workbook is only shown here."));
      return;
    }
    if (AcqEditor.of(editor.get())
        .map(AcqEditor::model)
        .filter(live -> live.isCurrent() && live.findings().fresh().isEmpty())
        .isPresent()) {
      entries.clear();
      requireNonNull(pane).tell(List.of("Mend the model's errors first."));
    }
    while (!entries.isEmpty() && current.isOf(Editors.documentOf(editor.get()).get())) {
      Entry next = entries.remove();
      PlanFile.apply(editor.get(), current.set(next.variable(), next.value()))
          .ifPresent(reason -> requireNonNull(pane).tell(List.of(reason)));
    }
  }

  private void run(Command command) {
    PlanPane shown = requireNonNull(pane);
    switch (command) {
      case OPEN -> {
        var dialog = new FileDialog(getSite().getShell(), SWT.OPEN);
        dialog.setFilterExtensions("*.csv;*.tsv;*.json;*.xlsx", "*");
        editor()
            .ifPresent(
                open -> dialog.setFilterPath(String.valueOf(open.model().file().getParent())));
        Optional.ofNullable(dialog.open())
            .ifPresent(file -> choose(PlanChoice.InFile.of(Path.of(file), 1, 1)));
      }
      case FILL, MEND -> plan.ifPresent(current -> solve(current, command == Command.MEND));
      case MARK ->
          editor()
              .ifPresent(
                  open ->
                      table()
                          .ifPresent(
                              file ->
                                  FixRunner.apply(
                                      open,
                                      OpenPlan.expectVerified(file, open.model().document()))));
      case STOP -> stopping.ifPresent(flag -> flag.set(true));
      case APPLY -> apply();
      case DISCARD -> {
        endSearch();
        plan.ifPresent(current -> shown.show(current.sheet()));
      }
    }
  }

  private void solve(OpenPlan current, boolean mends) {
    PlanPane shown = requireNonNull(pane);
    List<String> never = shown.never();
    var stop = new AtomicBoolean();
    stopping = Optional.of(stop);
    shown.allow(EnumSet.of(Command.STOP, Command.DISCARD));
    shown.tell(List.of("Searching…"));
    Progress progress =
        new Progress() {
          @Override
          public void report(String activity) {
            UiThread.later(
                control(),
                () ->
                    stopping
                        .filter(stop::equals)
                        .ifPresent(running -> shown.tell(List.of(activity))));
          }

          @Override
          public boolean hasHadEnough() {
            return stop.get();
          }
        };
    requireNonNull(solving)
        .request(
            0,
            cancellation -> {
              try {
                return current.solve(mends, never, progress, cancellation);
              } catch (CancellationException e) {
                // Also where the job was cancelled in the Progress view.
                UiThread.later(
                    control(),
                    () -> stopping.filter(stop::equals).ifPresent(running -> run(Command.DISCARD)));
                throw e;
              }
            },
            found -> {
              endSearch();
              found
                  .sheet()
                  .ifPresent(
                      sheet -> {
                        proposal = Optional.of(found);
                        shown.show(sheet);
                        sheet.firstChanged().ifPresent(shown::select);
                        shown.allow(EnumSet.of(Command.APPLY, Command.DISCARD));
                      });
              shown.tell(found.lines());
            });
  }

  private void apply() {
    Optional<Outcome> edits = proposal.map(Proposal::outcome);
    run(Command.DISCARD);
    plan.ifPresent(
        current ->
            edits.ifPresent(
                outcome ->
                    PlanFile.open(current)
                        .ifPresent(
                            editor -> {
                              Outcome checked =
                                  current.isOf(Editors.documentOf(editor).get())
                                      ? outcome
                                      : new Outcome.Refusal(
                                          "The file has changed since. Nothing was applied.");
                              PlanFile.apply(editor, checked)
                                  .ifPresent(reason -> requireNonNull(pane).tell(List.of(reason)));
                            })));
  }

  private void endSearch() {
    requireNonNull(solving).cancel();
    stopping = Optional.empty();
    proposal = Optional.empty();
    Set<Command> commands = EnumSet.noneOf(Command.class);
    results.ifPresent(
        found -> {
          commands.add(Command.OPEN);
          if (plan.flatMap(OpenPlan::file).isPresent()) {
            commands.addAll(List.of(Command.FILL, Command.MEND));
          }
          if (plan.isPresent()
              && table().filter(file -> !found.model().files().contains(file)).isPresent()) {
            commands.add(Command.MARK);
          }
        });
    requireNonNull(pane).allow(commands);
  }

  @Override
  public void setFocus() {
    requireNonNull(pane).setFocus();
  }
}
