package dev.acq.patterns.bounds;

import dev.acq.core.Unit;
import dev.acq.core.term.Comparison;
import dev.acq.patterns.Limit;
import dev.acq.patterns.Range;
import dev.acq.patterns.Rule;
import dev.acq.patterns.Statistic;
import dev.acq.patterns.instances.Formula;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells which rule of a library a text is, so that it can be worded and compared as that one. */
public final class KnownRules {
  private static final Pattern NUMBER = Pattern.compile("(?<![\\p{L}\\p{N}_])-?\\d+(\\.\\d+)?");
  private static final BigDecimal SECONDS_A_MINUTE = BigDecimal.valueOf(60);
  private static final Pattern GUARD =
      Pattern.compile(
          "(?<size>.+?) (?<sign><=|>=|==|in) (?<number>\\d{1,9})(\\.\\.(?<most>\\d{1,9}))? -> (?<rule>.+)");
  private static final String MARK = "\u0000";

  private final List<Profile> profiles;
  private final Map<Profile, String> endings = new HashMap<>();

  /** For one thread. */
  public KnownRules(List<Profile> profiles) {
    this.profiles = profiles;
  }

  /** The rule that Acq would print as this source, whatever the spaces. */
  public Optional<Rule> written(String source) {
    Matcher guard = GUARD.matcher(source);
    return guard.matches()
        ? unguarded(guard.group("rule"))
            .flatMap(rule -> guarded(rule, guard))
            .or(() -> unguarded(source))
        : unguarded(source);
  }

  private static Optional<Rule> guarded(Rule rule, Matcher guard) {
    int number = Integer.parseInt(guard.group("number"));
    String sign = guard.group("sign");
    int most = guard.group("most") == null ? number : Integer.parseInt(guard.group("most"));
    return Stream.concat(
            rule.statistic().extent().stream(),
            rule.statistic().numbers().map(Formula::domainSize).stream())
        .filter(size -> size.source().equals(guard.group("size")))
        .map(
            size ->
                sign.equals("<=")
                    ? size.is(Comparison.AT_MOST, Formula.of(number))
                    : sign.equals(">=")
                        ? size.is(Comparison.AT_LEAST, Formula.of(number))
                        : size.isBetween(number, most))
        .map(condition -> new Rule(rule.statistic(), rule.range().guardedBy(condition)))
        .findFirst();
  }

  private Optional<Rule> unguarded(String source) {
    String wanted = source.replace(" ", "");
    return profiles.stream()
        .filter(profile -> wanted.endsWith(endings.computeIfAbsent(profile, KnownRules::ending)))
        .flatMap(
            profile -> ranges(source, profile).map(range -> new Rule(profile.statistic(), range)))
        .filter(rule -> rule.source().replace(" ", "").equals(wanted))
        .findFirst();
  }

  /** What follows the bound, which is the same whatever that is. */
  private static String ending(Profile profile) {
    Statistic statistic = profile.statistic();
    String shape =
        statistic.source(Range.of(statistic.sides().get(0), Limit.of(Formula.of(0, MARK))));
    return shape.substring(shape.lastIndexOf(MARK) + 1).replace(" ", "");
  }

  private static Stream<Range> ranges(String source, Profile profile) {
    Statistic statistic = profile.statistic();
    Unit unit = statistic.unit();
    Set<Integer> numbers = new TreeSet<>(List.of(-1, 0, 1));
    for (MatchResult match : NUMBER.matcher(source).results().toList()) {
      BigDecimal number = new BigDecimal(match.group());
      unit.value(unit.kind().hasClock() ? number.multiply(SECONDS_A_MINUTE) : number)
          .ifPresent(numbers::add);
    }
    List<Limit> limits = new ArrayList<>();
    (statistic.onlyBound().isPresent() ? Set.of(statistic.onlyBound().getAsInt()) : numbers)
        .forEach(number -> limits.add(Limit.of(number, unit)));
    if (statistic.onlyBound().isEmpty()) {
      profile.sample().formulas().within(source).forEach(formula -> limits.add(Limit.of(formula)));
    }
    Stream<Range> single =
        limits.stream()
            .flatMap(limit -> statistic.sides().stream().map(side -> Range.of(side, limit)));
    return statistic.sides().size() == 1
        ? single
        : Stream.concat(
            single,
            limits.stream()
                .flatMap(least -> limits.stream().map(most -> new Range(least, most, null))));
  }
}
