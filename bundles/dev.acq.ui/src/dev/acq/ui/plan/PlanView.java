package dev.acq.ui.plan;

import static java.util.Objects.requireNonNull;

import dev.acq.core.problem.Label;
import dev.acq.core.source.InvalidInputException;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Results;
import dev.acq.ide.plan.Entries;
import dev.acq.ide.plan.OpenPlan;
import dev.acq.ide.plan.OpenPlan.Medium;
import dev.acq.ide.plan.PlanChoice;
import dev.acq.ide.plan.Proposal;
import dev.acq.ide.text.Outcome;
import dev.acq.ui.Latest;
import dev.acq.ui.UiThread;
import dev.acq.ui.editor.FollowingView;
import dev.acq.ui.files.WorkspaceFiles;
import dev.acq.ui.fixes.FixRunner;
import dev.acq.ui.help.Topic;
import dev.acq.ui.plan.PlanPane.Command;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.ISaveablePart;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.statushandlers.StatusManager;
import org.jspecify.annotations.Nullable;

/**
 * Shows the example at the caret, or the table in front, against the rules of the last model. While
 * a workbook has unsaved values, it stays with that workbook and that model.
 */
public final class PlanView extends FollowingView implements ISaveablePart {
  public static final String ID = "dev.acq.ui.plan";

  private static final int MOST_EXAMPLES = 100;

  private final PlanWriter writer = new PlanWriter(this::entriesChanged, this::tell);
  private @Nullable PlanPane pane;
  private @Nullable Latest reading;
  private @Nullable PlanSearch search;
  private @Nullable TableWatch watch;
  private Optional<Results> results = Optional.empty();
  private Optional<PlanChoice> choice = Optional.empty();
  private Optional<PlanChoice> followed = Optional.empty();
  private Optional<OpenPlan> plan = Optional.empty();

  /** Brings the view to the front with a plan, or without one asks for a draft. */
  public static void open(Optional<PlanChoice> wanted) {
    try {
      PlanView view = (PlanView) UiThread.page().showView(ID);
      // By then it has found the model in front.
      UiThread.later(
          view.control(), () -> wanted.ifPresentOrElse(view::choose, () -> view.run(Command.OPEN)));
    } catch (PartInitException e) {
      StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW);
    }
  }

  @Override
  protected void create(Composite parent) {
    Topic.PLAN.attachTo(parent);
    pane = new PlanPane(parent, this::choose, this::run, this::enter);
    reading = Latest.quiet(parent, "Checking a plan");
    search = new PlanSearch(parent, this::tell, this::searched);
    watch = new TableWatch(parent, getSite().getPage(), this::read);
    ISelectionListener carets = (part, selection) -> UiThread.later(parent, () -> follow(part));
    getSite().getPage().addPostSelectionListener(carets);
    parent.addListener(
        SWT.Dispose, event -> getSite().getPage().removePostSelectionListener(carets));
    handle(ActionFactory.UNDO, () -> writer.operate(plan, ITextOperationTarget.UNDO));
    handle(ActionFactory.REDO, () -> writer.operate(plan, ITextOperationTarget.REDO));
    handle(ActionFactory.SAVE, () -> run(Command.SAVE));
    getViewSite().getActionBars().updateActionBars();
    read();
  }

  private void handle(ActionFactory command, Runnable action) {
    getViewSite()
        .getActionBars()
        .setGlobalActionHandler(
            command.getId(),
            new Action() {
              @Override
              public void run() {
                action.run();
              }
            });
  }

  @Override
  protected void refresh() {
    Optional<Results> latest = editor().flatMap(open -> open.model().findings().results());
    IWorkbenchPart front = getSite().getPage().getActiveEditor();
    if (modelOf(latest).equals(modelOf(results))) {
      if (!latest.equals(results)) {
        results = latest;
        if (choice.filter(PlanChoice.NextQuestion.class::isInstance).isPresent()) {
          writer.forget();
        }
        read();
      }
      follow(front);
    } else if (!isDirty()) {
      results = latest;
      followed = PlanFinder.in(front, results);
      turnTo(
          followed.or(
              () -> latest.flatMap(found -> PlanChoice.all(found, 1).stream().findFirst())));
    }
  }

  private static Optional<Path> modelOf(Optional<Results> learned) {
    return learned.map(found -> found.document().file());
  }

  private void follow(@Nullable IWorkbenchPart part) {
    if (getSite().getPage().isPartVisible(this)) {
      Optional<PlanChoice> here = PlanFinder.in(part, results);
      // The editor that an edit brings to the front may have its caret on another plan.
      boolean isSameFile =
          plan.flatMap(OpenPlan::file).equals(Optional.ofNullable(part).flatMap(PlanFile::fileIn));
      boolean isNew = part instanceof IEditorPart ? !here.equals(followed) : !here.equals(choice);
      if (here.isPresent()
          && isNew
          && !isDirty()
          && !(isSameFile && equals(getSite().getPage().getActivePart()))) {
        turnTo(here);
      }
      followed = here.isPresent() && part instanceof IEditorPart ? here : followed;
    }
  }

  private void choose(PlanChoice chosen) {
    if (isDirty()) {
      tell("Save or discard the changes to this workbook first.");
    } else {
      turnTo(Optional.of(chosen));
    }
  }

  private void turnTo(Optional<PlanChoice> chosen) {
    if (!chosen.map(PlanChoice::title).equals(choice.map(PlanChoice::title))) {
      requireNonNull(pane).rewind();
    }
    choice = chosen;
    plan = Optional.empty();
    writer.forget();
    endSearch();
    read();
  }

  private Optional<Path> table() {
    return choice.flatMap(
        chosen ->
            chosen instanceof PlanChoice.InFile own ? Optional.of(own.file()) : Optional.empty());
  }

  private void read() {
    requireNonNull(watch).follow(table());
    requireNonNull(reading).cancel();
    offerPlans();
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
    Entries entries = writer.entries();
    reading.<Runnable>request(
        0,
        cancellation -> {
          try {
            OpenPlan read =
                OpenPlan.of(chosen, earlier, entries, learned, WorkspaceFiles.EDITED, cancellation);
            return () -> show(read);
          } catch (InvalidInputException e) {
            return () -> fail(e.diagnostics().get(0).message());
          }
        },
        Runnable::run);
  }

  private void offerPlans() {
    requireNonNull(pane)
        .offer(PlanChoice.menu(results, choice, plan, MOST_EXAMPLES), choice, modelOf(results));
  }

  private void fail(String reason) {
    plan = Optional.empty();
    writer.giveUp();
    endSearch();
    requireNonNull(pane).clear(reason);
  }

  /** A search or a proposal outlives a new reading of the same text under the same rules. */
  private void show(OpenPlan read) {
    if (plan.filter(read::isLike).isEmpty() || !isSearching()) {
      plan = Optional.of(read);
      endSearch();
      offerPlans();
      requireNonNull(pane).show(read.sheet());
      writer.resume(read);
    }
  }

  private void tell(String message) {
    requireNonNull(pane).tell(List.of(message));
  }

  private boolean isSearching() {
    return requireNonNull(search).isRunning() || search.proposal().isPresent();
  }

  private void enter(int variable, int value) {
    if (requireNonNull(search).proposal().isEmpty()) {
      plan.ifPresent(current -> writer.enter(current, Map.of(variable, value)));
    }
  }

  /** Another model may have come to the front while there were some. */
  private void entriesChanged() {
    firePropertyChange(PROP_DIRTY);
    read();
    if (!modelOf(results).equals(editor().map(open -> open.model().file()))) {
      refreshIfVisible();
    }
  }

  private void run(Command command) {
    switch (command) {
      case OPEN ->
          modelOf(results)
              .flatMap(model -> PlanFinder.browse(getSite().getShell(), model))
              .ifPresent(this::choose);
      case FILL, MEND ->
          plan.ifPresent(
              current -> {
                requireNonNull(search)
                    .start(current, command == Command.MEND, requireNonNull(pane).never());
                tell("Searching…");
                offerCommands();
              });
      case MARK ->
          table().ifPresent(file -> editModel(model -> OpenPlan.expectVerified(file, model)));
      // Until the model has been learned again, the same question would be added twice.
      case VALID, INVALID ->
          plan.filter(unused -> editor().filter(open -> open.model().isCurrent()).isPresent())
              .ifPresent(
                  question ->
                      editModel(
                          model ->
                              question.labelled(
                                  command == Command.VALID ? Label.POSITIVE : Label.NEGATIVE,
                                  writer.entries(),
                                  model)));
      case STOP -> requireNonNull(search).stop();
      case APPLY -> {
        Optional<Proposal> proposal = requireNonNull(search).proposal();
        dropSearch();
        plan.ifPresent(current -> proposal.ifPresent(own -> writer.apply(current, own.values())));
      }
      case SAVE -> {
        if (isDirty()) {
          doSave(new NullProgressMonitor());
        } else {
          Optional.ofNullable(getSite().getPage().getActiveEditor())
              .ifPresent(front -> getSite().getPage().saveEditor(front, false));
        }
      }
      case DISCARD -> {
        if (isSearching()) {
          dropSearch();
        } else {
          writer.hold(Entries.NONE);
        }
      }
    }
  }

  private void editModel(Function<Document, Outcome> edit) {
    editor().ifPresent(open -> FixRunner.apply(open, edit.apply(open.model().document())));
  }

  private void searched(Optional<Proposal> found) {
    found.ifPresentOrElse(requireNonNull(pane)::propose, this::dropSearch);
    offerCommands();
  }

  private void dropSearch() {
    endSearch();
    plan.ifPresent(current -> requireNonNull(pane).show(current.sheet()));
  }

  private void endSearch() {
    requireNonNull(search).drop();
    offerCommands();
  }

  private void offerCommands() {
    Medium medium = plan.map(OpenPlan::medium).orElse(Medium.NONE);
    Set<Command> commands = EnumSet.noneOf(Command.class);
    if (isSearching()) {
      commands.addAll(
          List.of(
              requireNonNull(search).isRunning() ? Command.STOP : Command.APPLY, Command.DISCARD));
    } else {
      commands.addAll(
          switch (medium) {
            case TEXT, WORKBOOK -> List.of(Command.FILL, Command.MEND);
            case QUESTION -> List.of(Command.VALID, Command.INVALID);
            case NONE -> List.of();
          });
      if (!writer.entries().isEmpty()) {
        commands.addAll(
            medium == Medium.WORKBOOK
                ? List.of(Command.SAVE, Command.DISCARD)
                : List.of(Command.DISCARD));
      } else if (results.isPresent()) {
        commands.add(Command.OPEN);
        if (plan.isPresent()
            && table().filter(file -> !results.get().model().files().contains(file)).isPresent()) {
          commands.add(Command.MARK);
        }
      }
    }
    requireNonNull(pane).allow(commands, !isDirty());
  }

  @Override
  public boolean isDirty() {
    return table().isPresent() && !writer.entries().isEmpty();
  }

  @Override
  public boolean isSaveOnCloseNeeded() {
    return isDirty();
  }

  /** A cancelled monitor keeps the view, or the workbench, from closing. */
  @Override
  public void doSave(IProgressMonitor monitor) {
    Optional<String> refusal =
        plan.isEmpty()
            ? Optional.of("The workbook cannot be read, so it was not saved.")
            : PlanFile.save(table().orElseThrow(), plan.get(), writer.entries());
    monitor.setCanceled(refusal.isPresent());
    refusal.ifPresentOrElse(
        this::tell,
        () -> {
          writer.forget();
          entriesChanged();
        });
  }

  @Override
  public boolean isSaveAsAllowed() {
    return false;
  }

  @Override
  public void doSaveAs() {}

  @Override
  public void setFocus() {
    requireNonNull(pane).setFocus();
  }
}
