package dev.acq.analysis.solve;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.rules.NetworkRule;
import dev.acq.analysis.rules.NewSymbols;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Label;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.core.term.Term;
import dev.acq.grounder.general.RuleConstraint;
import dev.acq.grounder.instances.Draft;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.grounder.instances.Instances;
import dev.acq.patterns.instances.Plan;
import dev.acq.solver.optimize.Optimizer;
import dev.acq.tables.filling.DraftWriter;
import dev.acq.tables.filling.FilledPlan;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.plans.TableCell;
import dev.acq.tables.plans.Word;
import dev.acq.tables.text.Texts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Solves drafts by the rules of a learned model. Thread-safe. */
public final class Planner {
  private final Analysis analysis;
  private final LongSupplier clock;

  /**
   * The clock tells nanoseconds, as {@link System#nanoTime} does; the engine reads none of its own.
   */
  public Planner(Analysis analysis, LongSupplier clock) {
    this.clock = clock;
    this.analysis = analysis;
  }

  /** A sentence on why solving is slow on this system, if it is. It loads the solver. */
  public static Optional<String> limitation() {
    return Optimizer.limitation()
        .map(cause -> "Solving with Sat4j, which is slower than OR-Tools: " + cause + ".");
  }

  /**
   * The drafts of a file. Where the option {@code blank} gives empty cells a value, they have it in
   * a draft to mend, and are free in one to fill.
   *
   * @param report gets the warnings
   * @throws InvalidInputException if the file is at fault
   */
  public List<Draft> read(
      TableSource file,
      SolveRequest request,
      Sources sources,
      Consumer<Diagnostic> report,
      Cancellation cancellation) {
    List<Draft> drafts =
        analysis.model().drafts().read(file, request.mends(), sources, report, cancellation);
    if (drafts.isEmpty()) {
      throw file.error(file.shown() + " has no rows to fill");
    }
    return request.mends() ? drafts : drafts.stream().map(Planner::withAbsentRowsOpen).toList();
  }

  /** A row that a long grid lacks is read as the blank value, in a cell that no table has. */
  private static Draft withAbsentRowsOpen(Draft draft) {
    return draft.with(
        IntStream.range(0, draft.values().size())
            .filter(variable -> draft.cells().get(variable) instanceof Word)
            .boxed()
            .collect(Collectors.toMap(variable -> variable, variable -> Assignment.MISSING)));
  }

  /** A draft with nothing filled in; empty if the model's examples differ in their inputs. */
  public Optional<Draft> blank() {
    List<GroundInstance> instances =
        analysis
            .model()
            .general()
            .map(each -> each.copies().instances())
            .orElseGet(() -> instances().all());
    if (instances.size() != 1) {
      return Optional.empty();
    }
    GroundInstance only = instances.get(0);
    int size = only.vocabulary().size();
    return Optional.of(
        new Draft(
            new Plan("", only.instance(), Assignment.blank(size)),
            Label.UNLABELLED,
            Location.startOf(analysis.model().file()),
            only,
            Collections.nCopies(size, null)));
  }

  /**
   * One result for each draft. Without a goal or mending, that is the first plan found, and the
   * same each time.
   *
   * @throws BadRequestException if the goal or a value does not fit the model
   * @throws InvalidInputException if a rule cannot be read in a draft's instance
   */
  public List<Solved> solve(
      List<Draft> drafts, SolveRequest request, Progress progress, Cancellation cancellation) {
    progress.report("Choosing the rules");
    List<NetworkRule> rules = analysis.rules(request.network(), cancellation);
    NewSymbols newSymbols = new NewSymbols(analysis.model(), rules);
    Map<GroundInstance, Map<NetworkRule, Term>> ground = new HashMap<>();
    List<DraftSearch> searches = new ArrayList<>();
    for (Draft draft : drafts) {
      Map<NetworkRule, Term> terms =
          ground.computeIfAbsent(draft.instance(), key -> new IdentityHashMap<>());
      DraftSearch search =
          new DraftSearch(
              draft,
              request,
              instances().schema(),
              rules,
              newSymbols.in(draft),
              rule -> terms.computeIfAbsent(rule, key -> ground(rule, draft, cancellation)));
      searches.add(search);
    }
    Optimizer optimizer = Optimizer.best();
    Deadline deadline = Deadline.after(request.time(), clock, progress, cancellation);
    List<Solved> results = new ArrayList<>();
    for (DraftSearch search : searches) {
      results.add(search.run(optimizer, deadline, searches.size() - results.size()));
    }
    return results;
  }

  private static Term ground(NetworkRule rule, Draft draft, Cancellation cancellation) {
    cancellation.check();
    try {
      return RuleConstraint.term(rule.rule(), draft.instance());
    } catch (InvalidInputException e) {
      throw new InvalidInputException(
          draft.location(),
          "the rule "
              + Texts.shown(rule.sentence())
              + " cannot be applied here: "
              + e.diagnostics().get(0).message());
    }
  }

  /**
   * The file of some drafts with their plans, in its own layout; text is in UTF-8.
   *
   * @param plans for all that {@link #read} gave, from the same sources
   * @throws InvalidInputException if the file has no place for a value, or does not fit the format
   */
  public byte[] write(
      TableSource file, List<Solved.Filled> plans, boolean asWorkbook, Sources sources)
      throws IOException {
    return DraftWriter.write(
        file,
        plans.stream().map(plan -> filledPlan(plan.draft(), plan.values(), Set.of())).toList(),
        asWorkbook,
        sources);
  }

  /**
   * A file in its own format, with other values in one of its drafts.
   *
   * @param drafts all that the file has
   * @param values by variable; {@link Assignment#MISSING} empties a cell
   * @throws InvalidInputException if the file has no place for a value
   */
  public byte[] edit(
      TableSource file,
      List<Draft> drafts,
      int index,
      Map<Integer, Integer> values,
      Sources sources)
      throws IOException {
    List<FilledPlan> plans =
        new ArrayList<>(
            drafts.stream().map(each -> filledPlan(each, each.values(), Set.of())).toList());
    Draft draft = drafts.get(index);
    plans.set(index, filledPlan(draft, draft.with(values).values(), values.keySet()));
    return DraftWriter.write(file, plans, Sources.isWorkbook(file.file()), sources);
  }

  private FilledPlan filledPlan(Draft draft, Assignment values, Set<Integer> emptied) {
    boolean isRow =
        !instances().schema().hasInputs()
            && draft.cells().stream()
                    .filter(Objects::nonNull)
                    .map(cell -> cell instanceof TableCell own ? own.row() : 0)
                    .distinct()
                    .count()
                < 2;
    return new FilledPlan(
        draft.instance().vocabulary(), draft.cells(), draft.values(), values, emptied, isRow);
  }

  private Instances instances() {
    return analysis.model().drafts().instances();
  }
}
