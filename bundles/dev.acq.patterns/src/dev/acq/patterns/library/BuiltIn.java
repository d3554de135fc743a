package dev.acq.patterns.library;

import dev.acq.core.Unit;
import dev.acq.core.problem.Side;
import dev.acq.patterns.Limit;
import dev.acq.patterns.Probe;
import dev.acq.patterns.Range;
import dev.acq.patterns.Rule;
import dev.acq.patterns.Statistic;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Formula;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.measures.Distinct;
import dev.acq.patterns.measures.Each;
import dev.acq.patterns.measures.Extreme;
import dev.acq.patterns.measures.Measure;
import dev.acq.patterns.measures.Subject;
import dev.acq.patterns.measures.Total;
import dev.acq.patterns.places.Generator;
import dev.acq.patterns.places.Places;
import dev.acq.patterns.terms.CellTerm;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A measure of some terms at some places.
 *
 * <p>With a reference, each reading is the measure less that declaration's cell at the place's
 * index, or at the value that the reading is of, and so the only bound is zero.
 */
final class BuiltIn implements Statistic {
  private final Subject subject;
  private final Measure measure;
  private final @Nullable Declaration reference;
  private final List<Declaration> decided;
  private final Object reading;
  private final Map<Instance, Probe> probes = new ConcurrentHashMap<>();

  BuiltIn(Subject subject, Measure measure, @Nullable Declaration reference) {
    this.subject = subject;
    this.measure = measure;
    this.reference = reference;
    this.reading =
        List.of(
            measure,
            subject.terms().stream()
                .map(term -> term.spelling().apply(anyItem(subject.places().array())))
                .toList());
    this.decided =
        subject.terms().stream().flatMap(term -> term.decided().stream()).distinct().toList();
  }

  private static Places.Item anyItem(Declaration array) {
    return new Places.Item(
        Collections.nCopies(array.rank(), Formula.of(0)),
        Collections.nCopies(array.rank(), Formula.of(1)));
  }

  Subject subject() {
    return subject;
  }

  Measure measure() {
    return measure;
  }

  /** The arrays that its terms read at the cells of a place. */
  List<Declaration> decided() {
    return decided;
  }

  @Nullable Declaration reference() {
    return reference;
  }

  @Override
  public Probe on(Instance instance) {
    return probes.computeIfAbsent(instance, key -> new BuiltInProbe(this, key));
  }

  @Override
  public List<Side> sides() {
    return measure.sides();
  }

  @Override
  public OptionalInt onlyBound() {
    return reference == null ? measure.onlyBound() : OptionalInt.of(0);
  }

  @Override
  public Unit unit() {
    return measure.unit(subject.terms());
  }

  @Override
  public int complexity() {
    return subject.places().complexity()
        + subject.terms().stream().mapToInt(CellTerm::complexity).sum()
        + measure.complexity();
  }

  @Override
  public boolean readsValues() {
    return measure instanceof Each
        && complexity() == 0
        && !subject.places().arePairs()
        && subject.places().array().rank() > 0
        && subject.term(0).takesSlices()
        && !subject.term(0).isCondition();
  }

  @Override
  public boolean namesValues() {
    return subject.term(0).isCondition();
  }

  @Override
  public Object places() {
    return subject.places();
  }

  @Override
  public Object reading() {
    return reading;
  }

  @Override
  public boolean isBetterSaidByAnother(Side side, int bound) {
    return reference == null && side == Side.AT_MOST && measure.isBetterSaidByAnother(bound);
  }

  @Override
  public Optional<Formula> extent() {
    return measure.grows() && reference == null ? subject.places().extent() : Optional.empty();
  }

  @Override
  public Optional<Declaration> numbers() {
    boolean readsNumbers =
        (measure instanceof Each
                || measure instanceof Extreme
                || measure instanceof Total
                || measure instanceof Distinct)
            && !subject.term(0).isCondition();
    return readsNumbers && reference == null
        ? Optional.of(subject.places().array())
        : Optional.empty();
  }

  /** The generators that run over its readings. */
  String generators() {
    return Stream.concat(
            subject.places().outer().stream().map(Generator::source),
            IntStream.range(0, measure.keys()).mapToObj(subject::generator))
        .collect(Collectors.joining(", "));
  }

  @Override
  public String source(Range range) {
    String index =
        reference == null
            ? ""
            : measure.keys() > 0
                ? subject.parameter(0)
                : subject.places().outer().get(0).parameter().source();
    String condition = measure.condition(subject, shown(range, index));
    String generators = generators();
    return range.guarded(
        generators.isEmpty() ? condition : "all(" + condition + " for " + generators + ")");
  }

  private Range shown(Range range, String index) {
    if (reference == null) {
      return range;
    }
    Limit limit =
        new Limit(
            Formula.of(0, reference.source() + "[" + index + "]"),
            OptionalInt.empty(),
            "its " + reference.name());
    return new Range(
        range.least() == null ? null : limit, range.most() == null ? null : limit, null);
  }

  @Override
  public String sentence(Range range) {
    return Rule.sentence(
        subject.places().words().where(), measure.phrase(subject, shown(range, "")));
  }

  @Override
  public String occasion() {
    return measure.occasion(subject);
  }
}
