package dev.acq.ide.plan;

import dev.acq.analysis.questions.ExampleText;
import dev.acq.analysis.questions.QuestionInstance;
import dev.acq.analysis.questions.Wording;
import dev.acq.analysis.solve.BadRequestException;
import dev.acq.analysis.solve.Planner;
import dev.acq.analysis.solve.Progress;
import dev.acq.analysis.solve.SolveRequest;
import dev.acq.analysis.solve.Solved;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.core.source.UnreadableException;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.examples.Expectation;
import dev.acq.grounder.general.General;
import dev.acq.grounder.instances.Copies;
import dev.acq.grounder.instances.Draft;
import dev.acq.grounder.instances.DraftFile;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.grounder.instances.Instances;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Results;
import dev.acq.ide.rules.LearnedRules;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.ide.text.Span;
import dev.acq.learner.questions.Question;
import dev.acq.learner.questions.Request;
import dev.acq.learner.questions.Suggestion;
import dev.acq.patterns.instances.Plan;
import dev.acq.tables.options.TableLimits;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.plans.Cell;
import dev.acq.tables.plans.TableCell;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A plan as one version of its file has it, with the edits that change it. Immutable. */
public final class OpenPlan {
  private final LearnedRules rules;
  private final Draft draft;
  private final PlanSheet sheet;
  private final Optional<PlanStore> store;

  private OpenPlan(LearnedRules rules, Draft draft, PlanSheet sheet, Optional<PlanStore> store) {
    this.rules = rules;
    this.draft = draft;
    this.sheet = sheet;
    this.store = store;
  }

  /**
   * Reads a plan and holds it against the last rules, which it never learns anew. It belongs on a
   * background thread.
   *
   * @param earlier the last reading of this choice, whose position among the plans of its file it
   *     keeps
   * @param sources has the tables as they are now
   * @throws InvalidInputException if there is no such plan
   */
  public static OpenPlan of(
      PlanChoice choice,
      Optional<OpenPlan> earlier,
      Results results,
      Sources sources,
      Cancellation cancellation) {
    if (choice instanceof PlanChoice.InFile table) {
      return inFile(table, earlier, results, sources, cancellation);
    }
    LearnedRules rules = results.rules();
    if (choice instanceof PlanChoice.InModel example) {
      List<Example> examples = results.model().problem().examples();
      if (example.position() >= examples.size()) {
        throw new InvalidInputException(
            Location.startOf(results.model().file()), "The model no longer has this example.");
      }
      Location place = results.model().trace().example(example.position());
      Draft draft = draft(rules, examples.get(example.position()).values(), place);
      return new OpenPlan(
          rules,
          draft,
          new PlanSheet(draft, draft.values(), List.of(), rules, cancellation),
          results
              .document()
              .open(place.file())
              .filter(
                  unused ->
                      place.equals(results.model().trace().exampleStatement(example.position())))
              .map(document -> new BracesStore(document, place, draft)));
    }
    Location start = Location.startOf(results.model().file());
    Suggestion next = rules.analysis().questions().next(Request.COMPLETE, cancellation);
    if (!(next instanceof Question question)) {
      throw new InvalidInputException(start, Wording.of((Suggestion.None) next));
    }
    GroundInstance instance =
        QuestionInstance.of(question)
            .map(QuestionInstance::instance)
            .orElseGet(() -> rules.analysis().model().drafts().instances().all().get(0));
    Draft draft =
        draft(new Plan("", instance.instance(), question.values().view()), instance, start);
    Assignment near = question.near().map(Example::values).orElse(draft.values());
    return new OpenPlan(
        rules, draft, new PlanSheet(draft, near, List.of(), rules, cancellation), Optional.empty());
  }

  /** Values of the model's own problem, in their instance. */
  private static Draft draft(LearnedRules rules, Assignment values, Location place) {
    GroundModel model = rules.analysis().model();
    Instances instances = model.drafts().instances();
    Copies copies =
        model.general().map(General::copies).orElseGet(() -> Copies.of(instances.all().get(0)));
    Plan plan =
        copies.plans(values.view()).stream()
            .findFirst()
            .orElseThrow(() -> new InvalidInputException(place, "This example has no values."));
    return draft(plan, instances.of(plan.instance()), place);
  }

  private static Draft draft(Plan plan, GroundInstance instance, Location place) {
    return new Draft(
        plan, Label.UNLABELLED, place, instance, Collections.nCopies(plan.values().length, null));
  }

  private static OpenPlan inFile(
      PlanChoice.InFile choice,
      Optional<OpenPlan> earlier,
      Results results,
      Sources sources,
      Cancellation cancellation) {
    LearnedRules rules = results.rules();
    Path file = choice.file();
    TableSource source =
        results.model().expectations().stream()
            .flatMap(
                each ->
                    each instanceof Expectation.Verified draft
                        ? Stream.of(draft.file())
                        : Stream.empty())
            .filter(each -> each.file().equals(file))
            .findFirst()
            .orElseGet(
                () ->
                    new TableSource(
                        file,
                        String.valueOf(file.getFileName()),
                        TableOptions.NONE,
                        Location.startOf(file)));
    String text;
    try {
      text = sources.read(file, TableLimits.MEGABYTES);
    } catch (UnreadableException e) {
      throw source.error(source.shown() + " " + e.reason());
    }
    Sources frozen = Sources.isWorkbook(file) ? sources : sources.overlaid(Map.of(file, text));
    List<DraftFile.Item> items =
        rules
            .analysis()
            .model()
            .drafts()
            .readWithStrays(source, frozen, warning -> {}, cancellation)
            .items();
    if (items.isEmpty()) {
      throw source.error(source.shown() + " has no rows");
    }
    List<Draft> drafts = items.stream().map(OpenPlan::draftOf).toList();
    long started =
        items.stream()
            .map(DraftFile.Item::location)
            .takeWhile(
                start ->
                    start.line() < choice.line()
                        || (start.line() == choice.line() && start.column() <= choice.column()))
            .count();
    int index =
        earlier
            .flatMap(last -> last.store)
            .flatMap(
                own ->
                    own instanceof TableStore table && table.drafts().size() == drafts.size()
                        ? Optional.of(table.index())
                        : Optional.empty())
            .orElse((int) Math.max(0, started - 1));
    Draft draft = drafts.get(index);
    return new OpenPlan(
        rules,
        draft,
        new PlanSheet(draft, draft.values(), items.get(index).strays(), rules, cancellation),
        Sources.isWorkbook(file)
            ? Optional.empty()
            : Optional.of(new TableStore(planner(rules), source, text, frozen, drafts, index)));
  }

  /** No rule can be trusted while an input has an unknown value. */
  private static Draft draftOf(DraftFile.Item item) {
    return item.draft()
        .filter(unused -> item.unknown().isEmpty())
        .orElseThrow(
            () -> {
              List<@Nullable Cell> decided =
                  item.draft().map(Draft::cells).orElse(new ArrayList<>());
              DraftFile.Stray input =
                  item.strays().stream()
                      .filter(each -> !decided.contains(each.cell()))
                      .findFirst()
                      .orElseThrow();
              return new InvalidInputException(
                  input.cell().location(),
                  "Line " + input.cell().location().line() + ": " + input.complaint());
            });
  }

  private static Planner planner(LearnedRules rules) {
    return new Planner(rules.analysis(), System::nanoTime);
  }

  public PlanSheet sheet() {
    return sheet;
  }

  /** The file that edits go to; empty for a question and for a workbook, which are only shown. */
  public Optional<Path> file() {
    return store.map(PlanStore::file);
  }

  /** Whether it was read from this text, to which alone its edits apply. */
  public boolean isOf(String text) {
    return store.filter(own -> own.text().equals(text)).isPresent();
  }

  /** Whether both were read from the same text, and held against the same rules. */
  public boolean isLike(OpenPlan other) {
    return rules.equals(other.rules)
        && file().equals(other.file())
        && store.filter(own -> other.isOf(own.text())).isPresent();
  }

  /**
   * The edits that give a cell a value, which may be {@link Assignment#MISSING}. It needs a {@link
   * #file}.
   */
  public Outcome set(int variable, int value) {
    if (draft.values().get(variable) == value
        && (value != Assignment.MISSING || sheet.text(variable).isEmpty())) {
      return new Outcome.Change(Map.of());
    }
    try {
      Cell cell = draft.cells().get(variable);
      return cell != null && value == Assignment.MISSING
          ? empty(cell)
          : store.orElseThrow().write(draft, draft.values().with(variable, value));
    } catch (InvalidInputException e) {
      return new Outcome.Refusal(e.diagnostics().get(0).message());
    }
  }

  /** The writer empties no cell. A value in JSON has no place of its own, only that of its plan. */
  private Outcome empty(Cell cell) {
    Span span = Span.of(cell.location());
    return span.of(store.orElseThrow().text())
                .replace("\"", "")
                .strip()
                .equals(cell.text().replace("\"", ""))
            && cell instanceof TableCell
        ? Outcome.Change.of(cell.location().file(), new Edit(span, ""))
        : new Outcome.Refusal("Empty this value in the file's text; in JSON, write null.");
  }

  /**
   * Fills the empty cells, and with {@code mends} changes as few others as it must. It searches,
   * and needs a {@link #file}.
   *
   * @param never values that stand only where the plan has them
   */
  public Proposal solve(
      boolean mends, List<String> never, Progress progress, Cancellation cancellation) {
    if (rules.analysis().learned().state().isBroken()) {
      return Proposal.none(
          List.of(
              "The model is " + rules.analysis().learned().state().word() + ". Mend that first."));
    }
    SolveRequest fill = SolveRequest.fill(rules.analysis().defaultNetwork()).withNever(never);
    SolveRequest request = mends ? fill.mending() : fill;
    try {
      Draft start = store.orElseThrow().toSolve(request, cancellation);
      Solved solved = planner(rules).solve(List.of(start), request, progress, cancellation).get(0);
      if (solved instanceof Solved.Filled filled) {
        return propose(filled, cancellation);
      } else if (solved instanceof Solved.Conflict conflict) {
        List<String> lines =
            new ArrayList<>(
                List.of(
                    "No plan keeps all of these together"
                        + (mends || conflict.cells().isEmpty()
                            ? ":"
                            : ", but Mend may change cells:")));
        conflict.rules().forEach(rule -> lines.add(rule.sentence()));
        conflict.cells().forEach(cell -> lines.add(cell.name() + " is " + cell.text()));
        conflict.never().forEach(value -> lines.add(value + " is never filled in"));
        return Proposal.none(lines);
      }
      return Proposal.none(List.of("The search ended before it found a plan. There may be one."));
    } catch (InvalidInputException e) {
      return Proposal.none(List.of(e.diagnostics().get(0).message()));
    } catch (BadRequestException e) {
      return Proposal.none(List.of(String.valueOf(e.getMessage())));
    }
  }

  private Proposal propose(Solved.Filled filled, Cancellation cancellation) {
    Draft start = filled.draft();
    long blanks = start.values().size() - start.values().assigned().count();
    if (blanks == 0 && filled.changes().isEmpty()) {
      return Proposal.none(
          List.of("The plan is complete and keeps every rule, so there is nothing to change."));
    }
    StringJoiner headline = new StringJoiner(" and ", "Apply would ", ".");
    if (blanks > 0) {
      headline.add("fill " + Numerals.count(blanks, "cell"));
    }
    if (!filled.changes().isEmpty()) {
      headline.add("change " + Numerals.count(filled.changes().size(), "cell"));
    }
    List<String> lines = new ArrayList<>(List.of(headline.toString()));
    filled.changes().forEach(change -> lines.add(change.message()));
    lines.addAll(filled.remarks());
    Draft result =
        new Draft(
            new Plan(start.name(), start.plan().instance(), filled.values().view()),
            start.label(),
            start.location(),
            start.instance(),
            start.cells());
    return new Proposal(
        lines,
        Optional.of(new PlanSheet(result, start.values(), List.of(), rules, cancellation)),
        store.orElseThrow().write(start, filled.values()));
  }

  /**
   * The edit after which a draft has markers on its cells, and fails the build while it breaks a
   * rule.
   */
  public static Outcome expectVerified(Path draft, Document model) {
    Path folder = Objects.requireNonNull(model.file().getParent());
    String path =
        (Objects.equals(folder.getRoot(), draft.getRoot()) ? folder.relativize(draft) : draft)
            .toString()
            .replace(File.separatorChar, '/');
    if (path.chars().anyMatch(each -> each == '"' || each == '*' || Character.isISOControl(each))) {
      return new Outcome.Refusal("A model cannot name this file. Rename it first.");
    }
    return Outcome.Change.of(
        model.file(),
        Edit.insert(
            model.text().length(),
            ExampleText.appendix(model.text(), "expect verified from \"" + path + "\"")));
  }
}
