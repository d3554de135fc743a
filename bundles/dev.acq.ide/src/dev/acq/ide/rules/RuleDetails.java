package dev.acq.ide.rules;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.rules.NetworkRule;
import dev.acq.analysis.rules.Support;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Rung;
import dev.acq.core.problem.Side;
import dev.acq.core.source.Location;
import dev.acq.grounder.GroundModel;
import dev.acq.ide.text.Sentences;
import dev.acq.ide.text.StyledLine;
import dev.acq.ide.text.StyledLine.Style;
import dev.acq.patterns.Probe;
import dev.acq.patterns.Readings;
import dev.acq.patterns.Rule;
import dev.acq.patterns.instances.Plan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** All that the examples show of one rule: its exceptions, and where it is tight. */
public final class RuleDetails {
  private static final int MOST_PLACES = 8;

  private final Analysis analysis;
  private final Map<String, Location> examples = new HashMap<>();
  private final List<StyledLine> lines = new ArrayList<>();

  private RuleDetails(Analysis analysis, GroundModel latest) {
    this.analysis = analysis;
    List<Example> all = latest.problem().examples();
    for (int position = 0; position < all.size(); position++) {
      examples.putIfAbsent(all.get(position).name(), latest.trace().example(position));
    }
  }

  /** Reads every example, so it belongs on a background thread. Links lead into {@code latest}. */
  public static List<StyledLine> of(RuleRow row, LearnedRules rules, GroundModel latest) {
    return row.rule()
        .map(rule -> of(rule, true, rules, latest))
        .orElseGet(
            () ->
                List.of(
                    StyledLine.of(0, row.sentence(), Style.HEADING),
                    StyledLine.of(0, row.evidence(), Style.PLAIN)));
  }

  /** The same for a question, which has no room for the places at the bound. */
  public static List<StyledLine> brief(NetworkRule rule, LearnedRules rules, GroundModel latest) {
    return of(rule, false, rules, latest);
  }

  private static List<StyledLine> of(
      NetworkRule rule, boolean withTight, LearnedRules rules, GroundModel latest) {
    RuleDetails details = new RuleDetails(rules.analysis(), latest);
    details.describe(rule, withTight);
    return details.lines;
  }

  private void describe(NetworkRule rule, boolean withTight) {
    lines.add(StyledLine.of(0, rule.sentence(), Style.HEADING));
    Support support = analysis.rules().support(rule);
    lines.add(StyledLine.of(0, rule.standing().word() + ": " + support.text(), Style.PLAIN));
    analysis.rules().bounds().stream()
        .filter(bound -> LearnedRules.isOf(bound, rule))
        .forEach(bound -> lines.add(StyledLine.of(0, bound.text(), Style.PLAIN)));
    Optional<Candidate> rung = rungOf(rule);
    rung.flatMap(this::fixedAbove)
        .ifPresent(
            fixed ->
                lines.add(
                    StyledLine.of(
                        0,
                        "The looser " + fixed.title(analysis.vocabulary()) + " is fixed.",
                        Style.PLAIN)));
    list("Exceptions", support.exceptions());
    if (withTight) {
      list("At the bound", rung.map(analysis.rules()::tight).orElseGet(() -> tight(rule.rule())));
    }
    String source = rule.asWritten();
    if (!rule.sentence().endsWith(source)) {
      lines.add(StyledLine.of(0, source, Style.CODE));
    }
  }

  /** The listed candidate that a rule is, if that is a bound. */
  private Optional<Candidate> rungOf(NetworkRule rule) {
    return analysis.problem().candidates().stream()
        .filter(
            each ->
                analysis.rules().isListed()
                    && each.rung().isPresent()
                    && each.constraint().equals(rule.constraint()))
        .findFirst();
  }

  /** The tightest fixed rung of its ladder, unless that is the rung itself. */
  private Optional<Candidate> fixedAbove(Candidate rung) {
    return analysis.learned().fixed().stream()
        .mapToObj(analysis.problem().candidates()::get)
        .filter(each -> each.rung().map(Rung::ladder).equals(rung.rung().map(Rung::ladder)))
        .min(Rung.TIGHTEST_FIRST)
        .filter(
            each -> each.rung().orElseThrow().looseness() > rung.rung().orElseThrow().looseness());
  }

  /** None where every reading that keeps the rule is at its bound. */
  private List<Support.Exemption> tight(Rule rule) {
    List<Support.Exemption> found = new ArrayList<>();
    if (rule.range().isExact() || rule.statistic().onlyBound().isPresent()) {
      return found;
    }
    Readings readings = new Readings();
    for (Plan plan :
        analysis.model().general().map(each -> each.sample().positives()).orElse(List.of())) {
      Probe probe = rule.statistic().on(plan.instance());
      for (int place = 0; place < probe.places(); place++) {
        readings.clear();
        probe.read(place, plan.values(), readings);
        for (int at = 0; at < readings.size(); at++) {
          for (Side side : rule.range().sides()) {
            int value = readings.value(at, side);
            if (value == rule.range().end(side, plan.instance())) {
              int key = readings.key(at);
              found.add(
                  new Support.Exemption(
                      plan,
                      new Rule.Breach(
                          probe.label(place, key, plan.values()),
                          probe.finding(place, key, value, plan.values()),
                          probe.variables(place, key, plan.values()))));
            }
          }
        }
      }
    }
    return found;
  }

  private void list(String heading, List<Support.Exemption> places) {
    if (places.isEmpty()) {
      return;
    }
    lines.add(StyledLine.of(0, heading, Style.HEADING));
    for (Support.Exemption place : places.subList(0, Math.min(MOST_PLACES, places.size()))) {
      String name = place.plan().name();
      String what = place.breach().words();
      lines.add(
          Sentences.about(
              Sentences.withoutFolders(name),
              examples.getOrDefault(name, Location.startOf(analysis.model().file())),
              what.isEmpty() ? place.breach().values(place.plan()) : what));
    }
    lines.addAll(Sentences.more(places.size() - MOST_PLACES));
  }
}
