package dev.acq.ide.rules;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.rules.NetworkRule;
import dev.acq.analysis.rules.Support;
import dev.acq.core.problem.Example;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
    RuleDetails details = new RuleDetails(rules.analysis(), latest);
    details.lines.add(StyledLine.of(0, row.sentence(), Style.HEADING));
    row.rule()
        .ifPresentOrElse(
            details::describe,
            () -> details.lines.add(StyledLine.of(0, row.evidence(), Style.PLAIN)));
    return details.lines;
  }

  /** The same without the sentence. */
  public static List<StyledLine> evidence(
      NetworkRule rule, LearnedRules rules, GroundModel latest) {
    RuleDetails details = new RuleDetails(rules.analysis(), latest);
    details.describe(rule);
    return details.lines;
  }

  private void describe(NetworkRule rule) {
    Support support = analysis.rules().support(rule);
    lines.add(StyledLine.of(0, rule.standing().word() + ": " + support.text(), Style.PLAIN));
    analysis.rules().bounds().stream()
        .filter(bound -> LearnedRules.isOf(bound, rule))
        .forEach(bound -> lines.add(StyledLine.of(0, bound.text(), Style.PLAIN)));
    list("Exceptions", support.exceptions());
    list("At the bound", tight(rule.rule()));
    if (!rule.source().equals(rule.sentence())) {
      lines.add(StyledLine.of(0, rule.source(), Style.CODE));
    }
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
      lines.add(
          Sentences.about(
              name.replaceFirst("^.*[/\\\\]", ""),
              examples.getOrDefault(name, Location.startOf(analysis.model().file())),
              Stream.of(place.breach().label(), place.breach().finding())
                  .filter(part -> !part.isEmpty())
                  .collect(Collectors.joining(": "))));
    }
    lines.addAll(Sentences.more(places.size() - MOST_PLACES));
  }
}
