package dev.acq.ide.plan;

import dev.acq.analysis.questions.ExampleText;
import dev.acq.analysis.solve.Progress;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Label;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Sources;
import dev.acq.grounder.instances.Draft;
import dev.acq.grounder.instances.DraftFile;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Results;
import dev.acq.ide.plan.ChosenPlans.Reading;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.ide.text.Sentences;
import dev.acq.learner.questions.Question;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A plan as one version of its file has it, with the edits that change it. Immutable. */
public final class OpenPlan {
  /** What a plan is written in, which decides where typed values go. */
  public enum Medium {
    /** They edit its file's text. */
    TEXT,
    /** They are {@link Entries} until they are saved. */
    WORKBOOK,
    /** They are {@link Entries} until it is labelled. */
    QUESTION,
    /** It cannot be changed. */
    NONE
  }

  private final Reading reading;
  private final Map<Integer, Integer> entered;
  private final Optional<PlanStore.Text> text;
  private final PlanSheet sheet;

  private OpenPlan(Reading reading, Entries entries, Cancellation cancellation) {
    this.reading = reading;
    entered = entries.in(reading.draft());
    text =
        reading
            .store()
            .flatMap(
                store ->
                    store instanceof TableStore table
                        ? table.asText()
                        : store instanceof PlanStore.Text own
                            ? Optional.of(own)
                            : Optional.empty());
    List<DraftFile.Stray> strays =
        reading.strays().stream()
            .filter(stray -> !entered.containsKey(reading.draft().cells().indexOf(stray.cell())))
            .toList();
    sheet =
        new PlanSheet(
            reading.draft().with(entered), reading.before(), strays, reading.rules(), cancellation);
  }

  /**
   * Reads a plan and holds it against the last rules, which it never learns anew. It belongs on a
   * background thread.
   *
   * @param earlier the last reading of this choice, whose position among the plans of its file it
   *     keeps
   * @param entries go over the values that were read
   * @param sources has the tables as they are now
   * @throws InvalidInputException if there is no such plan
   */
  public static OpenPlan of(
      PlanChoice choice,
      Optional<OpenPlan> earlier,
      Entries entries,
      Results results,
      Sources sources,
      Cancellation cancellation) {
    return new OpenPlan(
        ChosenPlans.read(choice, earlier.map(last -> last.reading), results, sources, cancellation),
        entries,
        cancellation);
  }

  public PlanSheet sheet() {
    return sheet;
  }

  public Medium medium() {
    return text.isPresent()
        ? Medium.TEXT
        : reading
            .store()
            .map(store -> store instanceof TableStore ? Medium.WORKBOOK : Medium.QUESTION)
            .orElse(Medium.NONE);
  }

  /** The file that edits go to; empty unless it is a {@link Medium#TEXT}. */
  public Optional<Path> file() {
    return text.map(PlanStore.Text::file);
  }

  /**
   * Whether it was read from this content, as {@link Sources} give it. Its edits apply to no other.
   */
  public boolean isOf(String content) {
    return content().equals(Optional.of(content));
  }

  private Optional<String> content() {
    return text.map(PlanStore.Text::text).or(() -> table().map(TableStore::content));
  }

  private Optional<TableStore> table() {
    return reading.store().filter(TableStore.class::isInstance).map(TableStore.class::cast);
  }

  /** All plans of its file, if that has several. */
  Stream<PlanChoice> siblings() {
    return table().stream()
        .filter(unused -> !isAlone())
        .flatMap(own -> own.drafts().stream())
        .map(
            each ->
                PlanChoice.InFile.of(
                    Sentences.withoutFolders(each.name()), each.name(), each.location()));
  }

  /** Whether its file holds no other plan. */
  public boolean isAlone() {
    return table().filter(own -> own.drafts().size() == 1).isPresent();
  }

  /**
   * Whether both have the same values from the same source, and are held against the same rules.
   */
  public boolean isLike(OpenPlan other) {
    return reading.rules().equals(other.reading.rules())
        && file().equals(other.file())
        && content().equals(other.content())
        && entered.equals(other.entered);
  }

  /**
   * The edits that give cells of a {@link Medium#TEXT} these values.
   *
   * @param values by variable; {@link Assignment#MISSING} empties a cell
   */
  public Outcome set(Map<Integer, Integer> values) {
    try {
      return text.orElseThrow().write(values);
    } catch (InvalidInputException e) {
      return new Outcome.Refusal(e.diagnostics().get(0).message());
    }
  }

  /** The same for a plan in any other medium: some entries, and these values too. */
  public Entries enter(Entries entries, Map<Integer, Integer> values) {
    Draft read = reading.draft();
    Assignment wanted = read.with(values).values();
    return entries.with(
        values,
        variable ->
            wanted.get(variable) == read.values().get(variable)
                && reading.strays().stream()
                    .noneMatch(stray -> stray.cell().equals(read.cells().get(variable))),
        read.instance().vocabulary());
  }

  /**
   * A {@link Medium#WORKBOOK} with some entries. It takes a while.
   *
   * @throws InvalidInputException if it has no place for one, or would not read back with them
   */
  public byte[] workbook(Entries entries) {
    TableStore table = table().orElseThrow();
    byte[] edited = table.edited(entries.in(reading.draft()));
    // It replaces the user's own file, so the library's result is not taken on trust.
    String content = new String(edited, StandardCharsets.ISO_8859_1);
    Draft back =
        reading
            .rules()
            .analysis()
            .model()
            .drafts()
            .readWithStrays(
                table.source(), (file, megabytes) -> content, warning -> {}, Cancellation.NEVER)
            .items()
            .get(table.index())
            .draft()
            .orElseThrow();
    if (entries.in(back).entrySet().stream()
        .anyMatch(
            each ->
                each.getValue() != Assignment.MISSING
                    && each.getValue() != back.values().get(each.getKey()))) {
      throw table.source().error("the workbook would not hold these values");
    }
    return edited;
  }

  /**
   * The edit that adds a {@link Medium#QUESTION}, with some entries, to its model as an example.
   */
  public Outcome labelled(Label label, Entries entries, Document model) {
    Question asked = ((PlanStore.Asked) reading.store().orElseThrow()).question();
    Assignment values = reading.draft().with(entries.in(reading.draft())).values();
    return append(
        model,
        ExampleText.of(
            label,
            new Question(
                values, asked.partial(), asked.tested(), asked.near(), asked.open(), false),
            reading.rules().analysis().vocabulary()));
  }

  /**
   * Fills the empty cells, and with {@code mends} changes as few others as it must. It searches,
   * and needs a medium.
   *
   * @param never values that stand only where the plan has them
   */
  public Proposal solve(
      boolean mends, List<String> never, Progress progress, Cancellation cancellation) {
    return new PlanSolver(reading.rules(), progress, cancellation)
        .solve(
            request -> reading.store().orElseThrow().toSolve(request, cancellation).with(entered),
            mends,
            never);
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
    return append(model, "expect verified from \"" + path + "\"");
  }

  private static Outcome append(Document model, String statement) {
    return Outcome.Change.of(
        model.file(),
        Edit.insert(model.text().length(), ExampleText.appendix(model.text(), statement)));
  }
}
