package dev.acq.patterns.library;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.term.Bounds;
import dev.acq.patterns.Probe;
import dev.acq.patterns.Readings;
import dev.acq.patterns.instances.Block;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.measures.Each;
import dev.acq.patterns.measures.Measure;
import dev.acq.patterns.measures.Subject;
import dev.acq.patterns.places.Place;
import dev.acq.patterns.places.Places;
import dev.acq.patterns.terms.CellTerm;
import dev.acq.patterns.terms.TermReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a {@link BuiltIn} in one instance. */
final class BuiltInProbe implements Probe {
  private final BuiltIn statistic;
  private final Subject subject;
  private final Measure measure;
  private final Instance instance;
  private final List<Place> places;
  private final TermReader[] readers;
  private final Block array;
  private final @Nullable Block reference;

  BuiltInProbe(BuiltIn statistic, Instance instance) {
    this.statistic = statistic;
    this.subject = statistic.subject();
    this.measure = statistic.measure();
    this.instance = instance;
    this.places = subject.places().in(instance);
    this.readers = new TermReader[subject.terms().size()];
    Arrays.setAll(readers, term -> subject.term(term).reader().apply(instance));
    this.array = instance.block(subject.places().array());
    Declaration declared = statistic.reference();
    this.reference = declared == null ? null : instance.block(declared);
  }

  @Override
  public int places() {
    return places.size();
  }

  @Override
  public void read(int place, int[] values, Readings into) {
    Place at = places.get(place);
    int[][] terms = fill(at, values, into);
    int from = into.size();
    measure.read(terms, at.cells().length, array.domain(), into);
    for (int reading = from; reference != null && reading < into.size(); reading++) {
      int amount = referred(reference, at, into.key(reading), terms, values);
      if (amount == Assignment.MISSING) {
        into.truncate(from);
      } else {
        into.shift(reading, -amount);
      }
    }
  }

  private int[][] fill(Place place, int[] values, Readings scratch) {
    int[] cells = place.cells();
    int[] partners = place.partners();
    int[][] terms = scratch.columns(cells.length);
    for (int term = 0; term < readers.length; term++) {
      readers[term].fill(values, cells, partners, terms[term]);
    }
    return terms;
  }

  private int referred(Block block, Place place, int key, int[][] terms, int[] values) {
    int index = measure.keys() == 0 ? subject.places().index(place) : keyValue(0, key, terms);
    int cell = block.axes().get(0).indexOf(index);
    return block.first() < 0 ? block.cells()[cell] : values[block.first() + cell];
  }

  private int keyValue(int term, int key, int[][] terms) {
    return key < 0 ? array.domain().value(~key) : terms[term][key];
  }

  @Override
  public double breachesByChance(int[] values) {
    Readings scratch = new Readings();
    double total = 0;
    for (int place = 0; place < places.size() && Double.isFinite(total); place++) {
      total +=
          measure.breachesByChance(
              fill(places.get(place), values, scratch), places.get(place).cells().length);
    }
    return total;
  }

  @Override
  public Bounds possible() {
    if (reference != null) {
      return new Bounds(-Bounds.LIMIT, Bounds.LIMIT);
    }
    int longest = 0;
    for (Place place : places) {
      longest = Math.max(longest, place.cells().length);
    }
    return measure.possible(
        subject.terms().stream().map(term -> term.bounds().apply(instance)).toList(), longest);
  }

  @Override
  public int[] variables(int place) {
    Place at = places.get(place);
    IntStream.Builder found = variables(at, item -> true);
    Stream.concat(subject.terms().stream().map(CellTerm::pointed), Stream.of(statistic.reference()))
        .filter(whole -> whole != null && whole.isDecided())
        .map(instance::block)
        .forEach(
            block -> IntStream.range(block.first(), block.first() + block.size()).forEach(found));
    return found.build().toArray();
  }

  @Override
  public int[] variables(int place, int key, int[] values) {
    if (subject.terms().get(0).pointed() != null || reference != null) {
      return variables(place);
    }
    Place at = places.get(place);
    int[][] terms = fill(at, values, new Readings());
    return variables(at, item -> measure.includes(item, key, terms, at.cells().length))
        .build()
        .toArray();
  }

  private IntStream.Builder variables(Place place, IntPredicate includes) {
    IntStream.Builder found = IntStream.builder();
    for (int item = 0; item < place.cells().length; item++) {
      if (includes.test(item)) {
        for (Declaration decided : statistic.decided()) {
          int first = instance.block(decided).first();
          found.add(first + place.cells()[item]);
          if (subject.places().arePairs()) {
            found.add(first + place.partners()[item]);
          }
        }
      }
    }
    return found;
  }

  @Override
  public String label(int place, int key, int[] values) {
    Place at = places.get(place);
    int[][] terms = fill(at, values, new Readings());
    List<String> parts = new ArrayList<>(List.of(subject.places().label(instance, at)));
    for (int term = 0; term < measure.keys(); term++) {
      Domain domain = instance.block(subject.term(term).decided().get(0)).domain();
      parts.add(subject.noun(term) + " " + instance.text(domain, keyValue(term, key, terms)));
    }
    if (subject.places().has(Places.Trait.SEQUENCE) && measure.followsOrder()) {
      parts.add(stretch(at, key, terms));
    }
    parts.removeIf(String::isEmpty);
    return String.join(", ", parts);
  }

  /** From the first index to the last that make up a reading. */
  private String stretch(Place place, int key, int[][] terms) {
    int axis = subject.places().along().orElseThrow();
    Domain indices = array.axes().get(axis);
    List<String> included =
        IntStream.range(0, place.cells().length)
            .filter(item -> measure.includes(item, key, terms, place.cells().length))
            .mapToObj(
                item ->
                    instance.text(
                        indices,
                        indices.value(place.cells()[item] / array.stride(axis) % indices.size())))
            .toList();
    return included.get(0)
        + (included.size() == 1 ? "" : " to " + included.get(included.size() - 1));
  }

  @Override
  public String finding(int place, int key, int reading, int[] values) {
    Place at = places.get(place);
    int amount =
        reference == null
            ? 0
            : referred(reference, at, key, fill(at, values, new Readings()), values);
    CellTerm term = subject.term(0);
    if (measure instanceof Each && term.operands().size() == 2) {
      return term.operands().get(0).noun()
          + " is "
          + value(term.operands().get(0), at, 0, values)
          + ", and "
          + term.operands().get(1).noun()
          + " is "
          + value(term.operands().get(1), at, 0, values);
    }
    String finding = measure.finding(subject, statistic.unit().text(reading + amount));
    return measure.showsValue() ? finding + " (" + value(term, at, key, values) + ")" : finding;
  }

  private String value(CellTerm term, Place place, int item, int[] values) {
    int value =
        term.reader().apply(instance).at(values, place.cells()[item], place.partners()[item]);
    return array.domain().sort() == Sort.INTEGER
        ? term.unit().text(value)
        : instance.text(array.domain(), value);
  }
}
