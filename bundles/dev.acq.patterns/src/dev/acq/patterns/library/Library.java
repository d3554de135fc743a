package dev.acq.patterns.library;

import dev.acq.core.Cancellation;
import dev.acq.core.Unit;
import dev.acq.core.problem.Side;
import dev.acq.patterns.Statistic;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.instances.Observations;
import dev.acq.patterns.instances.Plan;
import dev.acq.patterns.measures.AllDifferent;
import dev.acq.patterns.measures.Distinct;
import dev.acq.patterns.measures.Each;
import dev.acq.patterns.measures.Extreme;
import dev.acq.patterns.measures.Lexicographic;
import dev.acq.patterns.measures.Measure;
import dev.acq.patterns.measures.NeverFollows;
import dev.acq.patterns.measures.Overlap;
import dev.acq.patterns.measures.PerValue;
import dev.acq.patterns.measures.Run;
import dev.acq.patterns.measures.Subject;
import dev.acq.patterns.measures.Total;
import dev.acq.patterns.measures.ValueRun;
import dev.acq.patterns.places.PlaceCatalogue;
import dev.acq.patterns.places.Places;
import dev.acq.patterns.places.Places.Trait;
import dev.acq.patterns.terms.CellTerm;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Makes the built-in statistics of some arrays: each measure of each term at each place it suits.
 */
public final class Library {
  private static final int MOST_VALUES_READ = 64;
  private static final int MOST_SPANS = 300;

  private final Observations seen;
  private final List<Statistic> statistics = new ArrayList<>();
  private final List<Definition.Summand> summands = new ArrayList<>();

  private Library(Observations seen) {
    this.seen = seen;
  }

  public static List<Statistic> of(
      List<Declaration> arrays,
      Observations seen,
      List<Plan> positives,
      Cancellation cancellation) {
    Library library = new Library(seen);
    for (Declaration array : arrays) {
      TermCatalogue terms = new TermCatalogue(array, seen);
      for (Places places : PlaceCatalogue.of(array, seen)) {
        cancellation.check();
        library.add(places, terms);
      }
    }
    for (Declaration single : arrays) {
      if (single.rank() == 0 && seen.isNumeric(single)) {
        Unit unit = seen.domain(single).unit();
        List<Definition.Summand> like =
            library.summands.stream().filter(each -> each.statistic().unit().equals(unit)).toList();
        Definition.find(single, like, positives).ifPresent(library.statistics::add);
      }
    }
    return List.copyOf(library.statistics);
  }

  private void add(Places places, TermCatalogue terms) {
    if (places.has(Trait.SINGLE)) {
      List<CellTerm> each =
          places.arePairs()
              ? Stream.concat(terms.ofPairs(places).stream(), terms.pairConditions(places).stream())
                  .toList()
              : terms.singles();
      each.forEach(term -> add(places, new Each(term.isCondition()), term));
    } else if (places.arePairs()) {
      addForPairs(places, terms);
    } else {
      addTotals(places, terms);
      if (!places.has(Trait.WINDOWS) || !terms.isBinary()) {
        addForValues(places, terms);
      }
      if (places.has(Trait.SEQUENCE)) {
        addForSequence(places, terms);
      }
      if (places.array().rank() == 1 && !places.has(Trait.WINDOWS)) {
        addForRows(places, terms);
      }
    }
  }

  private void addForPairs(Places places, TermCatalogue terms) {
    for (CellTerm term : terms.ofPairs(places)) {
      if (!terms.isBinary()) {
        add(places, new AllDifferent(), term);
      }
      if (term.operands().isEmpty() && term.unit().kind().isNumber() && places.outer().isEmpty()) {
        add(places, new Total(false), term.contrived(2));
      }
    }
    add(places, new Total(true), terms.pairConditions(places).get(0).contrived(1));
    terms.product(places).ifPresent(product -> add(places, new Total(false), product));
    if (places.has(Trait.ADJACENT_LINES) && terms.isNumeric()) {
      add(places, new Lexicographic(0), terms.value(), terms.partner(places));
      add(places, new Lexicographic(1), terms.value(), terms.partner(places));
    }
  }

  private void addTotals(Places places, TermCatalogue terms) {
    // What a list decides is mostly a label, such as a table or a round, which nobody adds up.
    boolean isGroup = places.array().rank() == 1 && !places.array().axes().get(0).isOrdered();
    (places.has(Trait.WINDOWS)
            ? terms.amounts().stream().filter(amount -> amount.pointed() == null)
            : terms.amounts().stream())
        .forEach(
            amount ->
                add(
                    places,
                    new Total(false),
                    isGroup && !terms.isBinary() ? amount.contrived(2) : amount));
    if (!terms.isAmount() || !terms.isBinary()) {
      terms.conditions().forEach(condition -> add(places, new Total(true), condition));
    }
  }

  private void addForValues(Places places, TermCatalogue terms) {
    if (terms.isBinary()) {
      return;
    }
    add(places, new AllDifferent(), terms.value());
    add(places, new Distinct(), terms.value());
    if (places.has(Trait.WINDOWS)) {
      return;
    }
    add(places, perValue(places, PerValue.Kind.COUNT), terms.value());
    places
        .along()
        .ifPresent(
            axis -> terms.shifted(axis).forEach(term -> add(places, new AllDifferent(), term)));
    if (places.has(Trait.SOLID) && terms.isNumeric()) {
      add(places, new Extreme(false), terms.value());
      add(places, new Extreme(true), terms.value());
      terms.lengths().forEach(length -> add(places, new Extreme(true), terms.value().plus(length)));
    }
  }

  private void addForSequence(Places places, TermCatalogue terms) {
    for (CellTerm condition : terms.conditions()) {
      add(places, new Run(Side.AT_MOST), condition);
      add(places, new Run(Side.AT_LEAST), condition);
    }
    for (CellTerm first : terms.equalities()) {
      Stream.concat(terms.equalities().stream(), terms.pairsOfValues(true).stream())
          .forEach(second -> add(places, new NeverFollows(), first, second));
    }
  }

  /** What a list adds: its rows have further columns, decided or not. */
  private void addForRows(Places places, TermCatalogue terms) {
    Declaration array = places.array();
    CellTerm value = terms.value();
    for (Declaration other : seen.siblings(array)) {
      if (other.slot() > array.slot()) {
        add(
            places,
            new PerValue(2, PerValue.Kind.COUNT, false),
            value,
            CellTerm.value(other, seen, false));
      }
    }
    terms
        .weights()
        .forEach(weight -> add(places, perValue(places, PerValue.Kind.SUM), value, weight));
    terms
        .categories()
        .forEach(
            category ->
                add(places, new PerValue(1, PerValue.Kind.DISTINCT, false), value, category));
    if (seen.isPlain(array)
        && !places.outer().isEmpty()
        && !terms.isBinary()
        && seen.always(each -> each.block(array).domain().isInterval())) {
      add(places, new ValueRun(), value);
    }
    for (CellTerm length :
        seen.most(each -> longest(places, each)) <= MOST_SPANS
            ? terms.lengths()
            : List.<CellTerm>of()) {
      add(places, new Overlap(false), value, length, CellTerm.number(1));
      terms.weights().stream()
          .filter(load -> !load.noun().equals(length.noun()) && load.unit().isPlain())
          .forEach(load -> add(places, new Overlap(true), value, length, load));
    }
  }

  private static int longest(Places places, Instance instance) {
    return places.in(instance).stream().mapToInt(place -> place.cells().length).max().orElse(0);
  }

  private Measure perValue(Places places, PerValue.Kind kind) {
    return new PerValue(
        1, kind, seen.most(each -> each.block(places.array()).domain().size()) <= MOST_VALUES_READ);
  }

  private void add(Places places, Measure measure, CellTerm... terms) {
    Subject subject = new Subject(places, List.of(terms), seen.schema());
    BuiltIn statistic = new BuiltIn(subject, measure, null);
    // One reading a plan under each filter would be many more chances for a coincidence than rules.
    boolean isOneOfMany =
        places.has(Trait.WHOLE)
            && places.has(Trait.FILTERED)
            && (measure instanceof Total || measure instanceof Distinct);
    if (isOneOfMany || (measure instanceof Total && !staysInRange(statistic))) {
      return;
    }
    statistics.add(statistic);
    boolean isTotal =
        measure instanceof Total || (measure instanceof PerValue per && per.everyValue());
    boolean isSingle = places.outer().isEmpty() && measure.keys() == 0;
    if (isSingle && places.array().rank() > 0 && places.complexity() <= 1) {
      measure
          .quantity(subject)
          .ifPresent(source -> summands.add(new Definition.Summand(statistic, source)));
    } else if (isTotal && places.complexity() == 0 && places.outer().size() + measure.keys() == 1) {
      Across greatest = new Across(statistic, Across.Kind.GREATEST);
      summands.add(new Definition.Summand(greatest, greatest.quantity()));
      statistics.add(new Across(statistic, Across.Kind.SPREAD));
    }
    if (isTotal) {
      references(statistic)
          .forEach(reference -> statistics.add(new BuiltIn(subject, measure, reference)));
    }
  }

  /** Whether the language can write it, since no domain lets it overflow. */
  private boolean staysInRange(BuiltIn statistic) {
    return statistic.subject().term(0).isCondition()
        || seen.always(each -> statistic.on(each).possible().fits());
  }

  /** The arrays with a number for each place, or for each value. */
  private Stream<Declaration> references(BuiltIn statistic) {
    Places places = statistic.subject().places();
    boolean byValue = statistic.measure().keys() > 0;
    if (places.outer().size() != (byValue ? 0 : 1) || places.has(Trait.WINDOWS)) {
      return Stream.empty();
    }
    return seen.schema().declarations().stream()
        .filter(each -> each.rank() == 1 && !each.equals(places.array()))
        .filter(each -> seen.isNumeric(each) && seen.domain(each).unit().equals(statistic.unit()))
        .filter(
            each ->
                byValue
                    ? seen.pointsInto(places.array(), each, 0)
                    : places.outer().get(0).axis().filter(each::isColumnOf).isPresent());
  }
}
