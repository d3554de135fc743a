package dev.acq.ide.plan;

import dev.acq.analysis.rules.NetworkRule;
import dev.acq.analysis.rules.NewSymbols;
import dev.acq.analysis.rules.Verification;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Numerals;
import dev.acq.core.Sort;
import dev.acq.core.Unit;
import dev.acq.core.Vocabulary;
import dev.acq.grounder.instances.Draft;
import dev.acq.grounder.instances.DraftFile;
import dev.acq.ide.rules.LearnedRules;
import dev.acq.ide.text.Sentences;
import dev.acq.ide.text.StyledLine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One plan held against a model's rules. Immutable, and quick to read. */
public final class PlanSheet {
  /** Colours repeat past so many values, and tell nothing past twice as many. */
  public static final int COLOURS = 12;

  /** Typing looks no further into a domain, but for a whole number. */
  private static final int MOST_SEARCHED = 20_000;

  private static final Pattern RULE = Pattern.compile("(?<=\\. )The \\w+ rule: ");

  /**
   * A broken rule at one place, or a value that the model does not know.
   *
   * @param variables those of its cells
   */
  public record Problem(String message, List<Integer> variables) {
    /** Its place and finding, and then in a fainter style the rule. */
    public StyledLine line() {
      Matcher rule = RULE.matcher(message);
      int end = rule.find() ? rule.start() : 0;
      return new StyledLine(
          0,
          List.of(
              StyledLine.Run.of(message.substring(0, end), StyledLine.Style.PLAIN),
              StyledLine.Run.of(
                  message.substring(end),
                  end == 0 ? StyledLine.Style.PLAIN : StyledLine.Style.FAINT)));
    }
  }

  private final Vocabulary vocabulary;
  private final Assignment values;
  private final Assignment before;
  private final List<PlanGrid> grids;
  private final List<Problem> problems = new ArrayList<>();
  private final Map<Integer, List<Problem>> byVariable = new HashMap<>();
  private final Map<Integer, String> strays = new HashMap<>();
  private final List<String> warnings;
  private final int rules;
  private final int silentRules;

  /** Cells that differ from {@code before} count as changed. */
  PlanSheet(
      Draft draft,
      Assignment before,
      List<DraftFile.Stray> unknown,
      LearnedRules learned,
      Cancellation cancellation) {
    this.vocabulary = draft.instance().vocabulary();
    this.values = draft.values();
    this.before = before;
    this.grids =
        PlanGrid.of(
            draft.instance().instance(), learned.analysis().model().drafts().instances().schema());
    for (DraftFile.Stray stray : unknown) {
      int variable = draft.cells().indexOf(stray.cell());
      strays.put(variable, stray.cell().text());
      add(new Problem(Sentences.plain(stray.complaint()), List.of(variable)));
    }
    List<NetworkRule> all = learned.draftNetwork(cancellation);
    List<NetworkRule> network =
        all.stream()
            .filter(each -> each.rule().range().appliesTo(draft.plan().instance()))
            .toList();
    this.warnings =
        new NewSymbols(learned.analysis().model(), all)
            .in(draft).stream().map(Sentences::plain).toList();
    this.rules = network.size();
    this.silentRules = all.size() - network.size();
    for (Verification.Broken broken :
        learned.analysis().rules().verify(draft, network, cancellation).broken()) {
      add(
          new Problem(
              broken.message(draft),
              IntStream.of(broken.breach().variables()).distinct().boxed().toList()));
    }
  }

  private void add(Problem problem) {
    problems.add(problem);
    problem
        .variables()
        .forEach(each -> byVariable.computeIfAbsent(each, key -> new ArrayList<>()).add(problem));
  }

  public List<PlanGrid> grids() {
    return grids;
  }

  public List<PlanGrid.Totals> totals(PlanGrid grid) {
    return grid.totals(values, vocabulary);
  }

  public String name(int variable) {
    return vocabulary.variable(variable).name();
  }

  /** Empty for a cell without a value. */
  public String text(int variable) {
    return values.has(variable)
        ? vocabulary.text(variable, values.get(variable))
        : strays.getOrDefault(variable, "");
  }

  /**
   * All that a grid's cells hold, and the values that its totals count, so that typing moves
   * little.
   */
  public List<String> texts(PlanGrid grid) {
    return Stream.concat(
            grid.variables().stream().flatMap(List::stream).map(this::text),
            totals(grid).stream()
                .filter(each -> each.colour().isPresent())
                .map(PlanGrid.Totals::label))
        .distinct()
        .toList();
  }

  /** Which of the {@link #COLOURS} its value has, if any. */
  public OptionalInt colour(int variable) {
    return values.has(variable)
        ? colour(vocabulary.domain(variable), values.get(variable))
        : OptionalInt.empty();
  }

  static OptionalInt colour(Domain domain, int value) {
    return domain.size() <= 2 * COLOURS
        ? OptionalInt.of(Math.floorMod(domain.indexOf(value), COLOURS))
        : OptionalInt.empty();
  }

  public boolean isChanged(int variable) {
    return before.get(variable) != values.get(variable);
  }

  public OptionalInt firstChanged() {
    return IntStream.range(0, values.size()).filter(this::isChanged).findFirst();
  }

  /** Why a rule may have missed something. */
  public List<String> warnings() {
    return warnings;
  }

  public List<Problem> problems() {
    return Collections.unmodifiableList(problems);
  }

  public List<Problem> problems(int variable) {
    return byVariable.getOrDefault(variable, List.of());
  }

  /** Whether a row or a column has at least half of the cells of some problem. */
  public boolean hasProblemAlong(List<Integer> line) {
    var cells = new IdentityHashMap<Problem, Integer>();
    line.forEach(
        variable -> problems(variable).forEach(each -> cells.merge(each, 1, Integer::sum)));
    return cells.entrySet().stream()
        .anyMatch(each -> 2 * each.getValue() >= each.getKey().variables().size());
  }

  /**
   * The value that some typed letters mean, in any case: the one they spell, or the first that they
   * begin.
   */
  public OptionalInt value(int variable, String typed) {
    Domain domain = vocabulary.domain(variable);
    if (domain.sort() == Sort.INTEGER
        && domain.unit().equals(Unit.INTEGER)
        && typed.matches("-?[0-9]{1,9}")
        && domain.contains(Integer.parseInt(typed))) {
      return OptionalInt.of(Integer.parseInt(typed));
    }
    return Stream.<Predicate<String>>of(
            typed::equals,
            typed::equalsIgnoreCase,
            text -> text.regionMatches(true, 0, typed, 0, typed.length()))
        .flatMapToInt(
            fits ->
                domain
                    .values()
                    .limit(MOST_SEARCHED)
                    .filter(value -> fits.test(vocabulary.text(variable, value))))
        .findFirst();
  }

  public String summary() {
    long empty = values.size() - values.assigned().count() - strays.size();
    return (problems.isEmpty() ? "No rule is broken" : Numerals.count(problems.size(), "problem"))
        + " ("
        + Numerals.count(rules, "rule")
        + " tested"
        + (silentRules == 0
            ? ""
            : "; " + Numerals.count(silentRules, "says", "say") + " nothing at this size")
        + ")"
        + (empty == 0 ? "." : ". " + Numerals.count(empty, "cell is", "cells are") + " empty.");
  }
}
