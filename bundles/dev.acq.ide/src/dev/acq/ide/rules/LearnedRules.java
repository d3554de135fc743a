package dev.acq.ide.rules;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Network;
import dev.acq.analysis.rules.BoundLine;
import dev.acq.analysis.rules.NetworkRule;
import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.general.RuleConstraint;
import dev.acq.grounder.general.Written;
import dev.acq.ide.text.Tone;
import dev.acq.language.acq.ExampleStatement;
import dev.acq.language.acq.ExpectStatement;
import dev.acq.language.parsing.Syntax;
import dev.acq.patterns.Limit;
import dev.acq.patterns.Range;
import dev.acq.patterns.Rule;
import dev.acq.patterns.Statistic;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The default network of a model, worked out on first use. It outlives the edits that change no
 * example and no statement but an expectation. Thread-safe.
 */
public final class LearnedRules {
  /** Evidence reads every example, so of a longer network the rest gets it only when selected. */
  private static final int MOST_WITH_EVIDENCE = 200;

  /** A longer list of candidates is reduced only for the view, since that would delay each save. */
  private static final int MOST_OFFERED = 2_000;

  private final Analysis analysis;
  private final List<Object> basis;
  private volatile @Nullable List<NetworkRule> network;
  private volatile @Nullable List<RuleRow> rows;

  private LearnedRules(Analysis analysis, List<Object> basis) {
    this.analysis = analysis;
    this.basis = basis;
  }

  /** The earlier ones, if they are also those of this analysis. */
  public static LearnedRules of(Analysis analysis, Optional<LearnedRules> earlier) {
    List<Object> basis = basisOf(analysis.model());
    return earlier
        .filter(known -> known.basis.equals(basis))
        .orElseGet(() -> new LearnedRules(analysis, basis));
  }

  private static List<Object> basisOf(GroundModel model) {
    Vocabulary vocabulary = model.vocabulary();
    return List.of(
        model.program().statements().stream()
            .filter(each -> !(each instanceof ExpectStatement || each instanceof ExampleStatement))
            .map(Syntax::text)
            .toList(),
        model.problem().examples(),
        vocabulary.shapes(),
        vocabulary.shapes().stream().map(shape -> vocabulary.source(shape.domain())).toList(),
        model.general().stream()
            .flatMap(
                general ->
                    general.copies().instances().stream()
                        .map(each -> each.inputs(general.instances().schema())))
            .toList());
  }

  /**
   * The analysis in whose instances the rules can be read. Its examples are those of the latest
   * one, but its places may be those of an earlier text.
   */
  public Analysis analysis() {
    return analysis;
  }

  public List<NetworkRule> network(Cancellation cancellation) {
    List<NetworkRule> known = network;
    if (known == null) {
      known = analysis.rules(analysis.defaultNetwork(), cancellation);
      network = known;
    }
    return known;
  }

  /** Those that {@code acq verify} and the markers hold a draft against. */
  public List<NetworkRule> draftNetwork(Cancellation cancellation) {
    return analysis.draftNetwork() == analysis.defaultNetwork()
        ? network(cancellation)
        : analysis.rules(analysis.draftNetwork(), cancellation);
  }

  /** The rules, and then a line for each hole that has none. */
  public List<RuleRow> rows(Cancellation cancellation) {
    List<RuleRow> known = rows;
    if (known == null) {
      List<RuleRow> made = new ArrayList<>();
      List<BoundLine> bounds = new ArrayList<>(analysis.rules().bounds());
      for (NetworkRule rule : analysis.rules().withGivensJoined(shown(cancellation))) {
        cancellation.check();
        made.add(
            RuleRow.of(
                rule,
                made.size() < MOST_WITH_EVIDENCE ? analysis.rules().support(rule).text() : "",
                analysis.rules().isListed()));
        bounds.removeIf(bound -> isOf(bound, rule));
      }
      bounds.forEach(
          bound ->
              made.add(
                  new RuleRow(
                      "bound", Tone.PLAIN, bound.title(), bound.text(), Optional.empty(), false)));
      known = List.copyOf(made);
      rows = known;
    }
    return known;
  }

  /** The first decision makes the likely network the default, and must not hide the open lines. */
  private List<NetworkRule> shown(Cancellation cancellation) {
    List<NetworkRule> rules =
        new ArrayList<>(areOfTable() ? draftNetwork(cancellation) : network(cancellation));
    if (analysis.defaultNetwork() == Network.LIKELY) {
      Set<Constraint> taken =
          analysis.rules().isListed()
              ? rules.stream().map(NetworkRule::constraint).collect(Collectors.toSet())
              : Set.of();
      analysis.rules().open(cancellation).stream()
          .filter(each -> !taken.contains(each.constraint()))
          .forEach(rules::add);
    }
    return rules;
  }

  /** The rows if they have been worked out, and else none. It never waits. */
  public List<RuleRow> knownRows() {
    return Objects.requireNonNullElse(rows, List.of());
  }

  /** Those of the known rows that these candidates could have made. */
  public List<RuleRow> knownRows(Stream<Candidate> candidates) {
    if (analysis.rules().isListed()) {
      Set<Constraint> own = candidates.map(Candidate::constraint).collect(Collectors.toSet());
      return knownRows().stream()
          .filter(row -> row.rule().filter(rule -> own.contains(rule.constraint())).isPresent())
          .toList();
    }
    Set<String> kinds =
        candidates
            .flatMap(each -> ruleOf(each).stream())
            .map(Rule::statistic)
            .distinct()
            .map(LearnedRules::kindOf)
            .collect(Collectors.toSet());
    return knownRows().stream()
        .filter(
            row ->
                row.rule()
                    .filter(rule -> kinds.contains(kindOf(rule.rule().statistic())))
                    .isPresent())
        .toList();
  }

  /**
   * Whether they are all found in a table, for a model that has {@code conjectures} and no library.
   */
  public boolean areOfTable() {
    return analysis.model().conjectures().isPresent() && analysis.problem().candidates().isEmpty();
  }

  /** Whether hovers and quick fixes speak of its rules, which must then be known beforehand. */
  public boolean areOffered() {
    return !analysis.rules().isListed()
        || (analysis.problem().candidates().size() <= MOST_OFFERED
            && analysis.rules().listsFamilies());
  }

  /** Tells written statistics apart across analyses, and is empty for all the built-in ones. */
  private static String kindOf(Statistic statistic) {
    return statistic instanceof Written written
        ? written.source(Range.of(written.sides().get(0), Limit.of(0, written.unit())))
        : "";
  }

  /** Present for a candidate that holds at any size, and that must not be ground to be shown. */
  public static Optional<Rule> ruleOf(Candidate candidate) {
    return candidate.constraint() instanceof RuleConstraint general
        ? Optional.of(general.rule())
        : Optional.empty();
  }

  /** A built-in candidate in words, and any other by its name or expression. */
  public static String title(Candidate candidate, Vocabulary vocabulary) {
    return ruleOf(candidate).map(Written::nameOf).orElseGet(() -> candidate.title(vocabulary));
  }

  static boolean isOf(BoundLine bound, NetworkRule rule) {
    return rule.rule().statistic() instanceof Written written
        && written.title().equals(bound.title());
  }
}
