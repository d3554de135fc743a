package dev.acq.grounder.general;

import dev.acq.core.Unit;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Side;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.core.term.Units;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.grounder.instances.Instances;
import dev.acq.language.words.Paraphrase;
import dev.acq.patterns.Limit;
import dev.acq.patterns.Probe;
import dev.acq.patterns.Range;
import dev.acq.patterns.Rule;
import dev.acq.patterns.Statistic;
import dev.acq.patterns.instances.Instance;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A condition that a model writes, as a statistic. With a hole, a reading is the tightest bound
 * that a part keeps; without, it is whether a part is violated.
 */
public final class Written implements Statistic {
  private final String title;
  private final List<Side> holeSides;
  private final Function<Range, String> source;
  private final Function<GroundInstance, Term> meaning;
  private final Function<String, Optional<String>> standalone;
  private final Function<Range, Optional<String>> asWritten;
  private final Instances instances;
  private final Map<Range, String> sentences = new ConcurrentHashMap<>();
  private final Map<Instance, Term> terms = new ConcurrentHashMap<>();
  private final Map<Instance, Probe> probes = new ConcurrentHashMap<>();

  /**
   * In the meaning, a hole is the variable just beyond the vocabulary.
   *
   * @param title empty if it has no name
   * @param holeSides none if it has no hole
   * @param standalone makes of a source what {@link #standalone} gives
   */
  Written(
      String title,
      List<Side> holeSides,
      Function<Range, String> source,
      Function<String, Optional<String>> standalone,
      Function<GroundInstance, Term> meaning,
      Instances instances) {
    this(
        title,
        holeSides,
        source,
        standalone,
        range -> Optional.of(source.apply(range)),
        meaning,
        instances);
  }

  /** For one whose source is not how the model writes it; it may write it nowhere. */
  Written(
      String title,
      List<Side> holeSides,
      Function<Range, String> source,
      Function<String, Optional<String>> standalone,
      Function<Range, Optional<String>> asWritten,
      Function<GroundInstance, Term> meaning,
      Instances instances) {
    this.asWritten = asWritten;
    this.title = title;
    this.holeSides = holeSides;
    this.source = source;
    this.standalone = standalone;
    this.meaning = meaning;
    this.instances = instances;
  }

  /**
   * A constraint of a model without inputs, as a rule.
   *
   * @param asWritten gives it with its quantifiers, if the model has it so
   */
  public static Rule of(
      Constraint constraint,
      @Nullable String name,
      Function<Vocabulary, Optional<String>> asWritten,
      Instances instances) {
    Vocabulary vocabulary = instances.all().get(0).vocabulary();
    return new Written(
            name == null ? "" : name,
            List.of(),
            range -> constraint.source(vocabulary),
            Optional::of,
            range -> asWritten.apply(vocabulary),
            instance -> constraint.term(),
            instances)
        .rule();
  }

  public static Rule of(Candidate candidate, Instances instances) {
    return of(candidate.constraint(), candidate.name(), candidate::asWritten, instances);
  }

  /**
   * A rule as an expression for a person, and to write into its model: it keeps its quantifiers.
   */
  public static String readable(Rule rule) {
    return rule.statistic() instanceof Written written
        ? written
            .asWritten
            .apply(rule.range())
            .filter(text -> written.isSameAs(text, rule.range()))
            .map(rule.range()::guarded)
            .orElseGet(rule::source)
        : rule.source();
  }

  /** A symbol in place of a parameter no longer says which domain it is of, and may be refused. */
  private boolean isSameAs(String text, Range range) {
    GroundInstance first = instances.all().get(0);
    try {
      return text.equals(source.apply(range))
          || first
              .constraints()
              .of(first.condition(text))
              .equals(first.constraints().of(ground(range, first.instance())));
    } catch (InvalidInputException e) {
      return false;
    }
  }

  /**
   * A rule as an expression that means it in every instance, also in one that lacks a cell that it
   * names. Empty if the language has no such expression.
   */
  public static Optional<String> standalone(Rule rule) {
    return rule.statistic() instanceof Written written
        ? written.standalone.apply(rule.source())
        : Optional.of(rule.source());
  }

  /** That it holds, for one without a hole. */
  Rule rule() {
    return new Rule(this, Range.of(Side.AT_MOST, Limit.of(0, Unit.INTEGER)));
  }

  public boolean hasHole() {
    return !holeSides.isEmpty();
  }

  /** Its caption with its binding; empty if it has none. */
  public String title() {
    return title;
  }

  private Term term(Instance instance) {
    return terms.computeIfAbsent(instance, key -> meaning.apply(instances.of(key)));
  }

  /** The rule in one instance. */
  Term ground(Range range, Instance instance) {
    if (!hasHole()) {
      return term(instance);
    }
    List<Term> ends =
        range.sides().stream()
            .map(
                side ->
                    Holes.filled(
                        term(instance),
                        instance.vocabulary().size(),
                        side,
                        Terms.value(unit(), range.end(side, instance))))
            .toList();
    return ends.size() == 1 ? ends.get(0) : new Term.Apply(Operator.AND, ends);
  }

  @Override
  public Probe on(Instance instance) {
    return probes.computeIfAbsent(
        instance,
        key -> {
          Function<int[], String> labels =
              cells -> CellPlace.of(cells, key.vocabulary(), instances.schema()).orElse("");
          return hasHole()
              ? new HoleProbe(term(key), key.vocabulary(), holeSides, unit(), labels)
              : new PartProbe(instances.of(key).constraints().of(term(key)), labels);
        });
  }

  @Override
  public List<Side> sides() {
    return hasHole() ? holeSides : List.of(Side.AT_MOST);
  }

  @Override
  public OptionalInt onlyBound() {
    return hasHole() ? OptionalInt.empty() : OptionalInt.of(0);
  }

  @Override
  public Unit unit() {
    return instances.all().stream()
        .filter(each -> hasHole())
        .flatMap(
            each ->
                Holes.measures(term(each.instance()), each.vocabulary().size())
                    .map(measure -> Units.of(measure, each.vocabulary())))
        .findFirst()
        .orElse(Unit.INTEGER);
  }

  @Override
  public int complexity() {
    return 0;
  }

  @Override
  public String source(Range range) {
    return range.guarded(source.apply(range));
  }

  /** A written rule by its name or expression, and any other in words. */
  public static String nameOf(Rule rule) {
    return rule.statistic() instanceof Written written
        ? written.name(rule.range())
        : rule.sentence();
  }

  /** Its title, with the bound of a hole; or else its source. */
  private String name(Range range) {
    return title.isEmpty() ? source.apply(range) : hasHole() ? title + ": " + range.words() : title;
  }

  /** Its title, and what it says: in words where they leave no doubt, or else as it is written. */
  @Override
  public String sentence(Range range) {
    return sentences.computeIfAbsent(
        range,
        key ->
            asWritten
                .apply(key)
                .flatMap(
                    text ->
                        Paraphrase.of(text, instances.signature().resolver())
                            .or(() -> Optional.of(text).filter(unused -> !hasHole())))
                .map(words -> title.isEmpty() ? words : title + ": " + words)
                .orElseGet(() -> name(key)));
  }

  @Override
  public String occasion() {
    return "place";
  }
}
