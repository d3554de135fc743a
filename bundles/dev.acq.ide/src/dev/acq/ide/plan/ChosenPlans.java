package dev.acq.ide.plan;

import dev.acq.analysis.questions.QuestionInstance;
import dev.acq.analysis.questions.Wording;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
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
import dev.acq.ide.findings.Results;
import dev.acq.ide.rules.LearnedRules;
import dev.acq.ide.text.Sentences;
import dev.acq.learner.questions.Question;
import dev.acq.learner.questions.Request;
import dev.acq.learner.questions.Suggestion;
import dev.acq.patterns.instances.Plan;
import dev.acq.tables.options.TableLimits;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.plans.Cell;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the plan that a choice means. */
final class ChosenPlans {
  private ChosenPlans() {}

  /**
   * A plan as its file has it.
   *
   * @param before cells that differ from these values count as changed
   * @param strays its cells whose values the model does not know
   */
  record Reading(
      LearnedRules rules,
      Draft draft,
      Assignment before,
      List<DraftFile.Stray> strays,
      Optional<PlanStore> store) {}

  /** See {@link OpenPlan#of}. */
  static Reading read(
      PlanChoice choice,
      Optional<Reading> earlier,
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
      return new Reading(
          rules,
          draft,
          draft.values(),
          List.of(),
          results
              .document()
              .open(place.file())
              .filter(
                  unused ->
                      place.equals(results.model().trace().exampleStatement(example.position())))
              .map(document -> new BracesStore(document, place, draft)));
    }
    return earlier
        .filter(last -> last.rules().equals(rules))
        .orElseGet(() -> question(rules, Location.startOf(results.model().file()), cancellation));
  }

  private static Reading question(LearnedRules rules, Location start, Cancellation cancellation) {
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
    return new Reading(
        rules, draft, near, List.of(), Optional.of(new PlanStore.Asked(question, draft)));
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

  private static Reading inFile(
      PlanChoice.InFile choice,
      Optional<Reading> earlier,
      Results results,
      Sources sources,
      Cancellation cancellation) {
    LearnedRules rules = results.rules();
    Path file = choice.file();
    TableSource source =
        results
            .drafts()
            .map(Expectation.Verified::file)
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
    Optional<TableStore> last =
        earlier
            .flatMap(Reading::store)
            .filter(TableStore.class::isInstance)
            .map(TableStore.class::cast);
    if (last.filter(own -> own.content().equals(text)).isPresent()
        && earlier.orElseThrow().rules().equals(rules)) {
      return earlier.orElseThrow();
    }
    Sources frozen = (path, megabytes) -> path.equals(file) ? text : sources.read(path, megabytes);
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
    List<Draft> drafts = items.stream().map(ChosenPlans::draftOf).toList();
    long started =
        items.stream()
            .map(DraftFile.Item::location)
            .takeWhile(
                start ->
                    start.line() < choice.line()
                        || (start.line() == choice.line() && start.column() <= choice.column()))
            .count();
    int index =
        last.filter(own -> own.drafts().size() == drafts.size())
            .map(TableStore::index)
            .or(() -> indexOf(choice.name(), items))
            .orElse((int) Math.max(0, started - 1));
    Draft draft = drafts.get(index);
    return new Reading(
        rules,
        draft,
        draft.values(),
        items.get(index).strays(),
        Optional.of(
            new TableStore(PlanSolver.planner(rules), source, text, frozen, drafts, index)));
  }

  /** Empty unless just one has the name. */
  private static Optional<Integer> indexOf(String name, List<DraftFile.Item> items) {
    List<Integer> named =
        IntStream.range(0, items.size())
            .filter(at -> Sentences.withoutFolders(items.get(at).name()).equals(name))
            .boxed()
            .toList();
    return named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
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
}
