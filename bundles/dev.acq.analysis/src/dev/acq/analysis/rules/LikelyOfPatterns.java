package dev.acq.analysis.rules;

import dev.acq.core.Cancellation;
import dev.acq.grounder.general.General;
import dev.acq.learner.reduce.Member;
import dev.acq.patterns.Limit;
import dev.acq.patterns.Rule;
import dev.acq.patterns.likely.Choice;
import dev.acq.patterns.likely.Selection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;

/** The likely network of a model with inputs, holes or built-in patterns. */
final class LikelyOfPatterns {
  private LikelyOfPatterns() {}

  /** Beside the givens and the fixed candidates. */
  static Likely choose(Lines lines, List<NetworkRule> exact, Cancellation cancellation) {
    General general = lines.model().general().orElseThrow();
    List<Rule> accepted = lines.decided(true);
    List<Rule> rejected = lines.decided(false);
    // A rejected rule still explains what it can, or it would come back in other words.
    List<Rule> assumed =
        Stream.of(exact.stream().map(NetworkRule::rule).toList(), accepted, rejected)
            .flatMap(List::stream)
            .toList();
    Choice choice =
        general.profiles().isEmpty()
            ? new Choice(List.of(), List.of())
            : Selection.choose(general.profiles(), general.sample(), assumed, cancellation);
    List<String> decided =
        Stream.concat(accepted.stream(), rejected.stream()).map(Rule::source).toList();
    List<Choice.Judged> chosen =
        choice.likely().stream().filter(each -> !decided.contains(each.rule().source())).toList();
    List<Rule> tighter =
        Stream.concat(accepted.stream(), chosen.stream().map(Choice.Judged::rule)).toList();
    List<Likely.Line> all = new ArrayList<>();
    exact.stream()
        .filter(
            each ->
                each.standing() != Member.Standing.FIXED
                    || tighter.stream().noneMatch(rule -> covers(rule, each.rule())))
        .forEach(each -> all.add(Likely.Line.sure(each)));
    accepted.forEach(rule -> all.add(Likely.Line.sure(lines.of(rule, Member.Standing.ACCEPTED))));
    chosen.forEach(
        each ->
            all.add(
                new Likely.Line(lines.of(each.rule(), Member.Standing.LIKELY), each.strength())));
    // One end of a rejected range may still be a rule.
    Stream<Rule> ends =
        rejected.stream()
            .filter(rule -> rule.range().sides().size() > 1)
            .flatMap(
                rule ->
                    rule.range().sides().stream()
                        .map(side -> new Rule(rule.statistic(), rule.range().only(side))));
    return new Likely(
        grouped(all),
        Stream.concat(ends, choice.runnersUp().stream().map(Choice.Judged::rule))
            .filter(rule -> !decided.contains(rule.source()))
            .map(rule -> lines.of(rule, Member.Standing.OPEN))
            .toList());
  }

  /** The surest first, and among those the sentences that open alike together. */
  private static List<Likely.Line> grouped(List<Likely.Line> lines) {
    return lines.stream()
        .sorted(
            Comparator.comparing((Likely.Line line) -> line.rule().standing())
                .thenComparing(byFirstUse(lines, line -> opening(line, " ")))
                .thenComparing(byFirstUse(lines, line -> opening(line, ", "))))
        .toList();
  }

  private static String opening(Likely.Line line, String end) {
    return line.rule().isWorded() ? line.rule().sentence().split(end, 2)[0] : "";
  }

  private static Comparator<Likely.Line> byFirstUse(
      List<Likely.Line> lines, Function<Likely.Line, String> key) {
    List<String> keys = lines.stream().map(key).distinct().toList();
    return Comparator.comparingInt(line -> keys.indexOf(key.apply(line)));
  }

  private static boolean covers(Rule tighter, Rule fixed) {
    return tighter.statistic().equals(fixed.statistic())
        && tighter.range().guard() == null
        && fixed.range().sides().stream()
            .allMatch(
                side -> {
                  Limit own = tighter.range().limit(side);
                  OptionalInt other = Objects.requireNonNull(fixed.range().limit(side)).constant();
                  return own != null
                      && own.constant().isPresent()
                      && other.isPresent()
                      && side.excess(own.constant().getAsInt(), other.getAsInt()) <= 0;
                });
  }
}
