package dev.acq.patterns.measures;

import dev.acq.patterns.instances.Formula;
import dev.acq.patterns.instances.Schema;
import dev.acq.patterns.places.Places;
import dev.acq.patterns.terms.CellTerm;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The places and terms to which a measure is applied, and how to write them. */
public record Subject(Places places, List<CellTerm> terms, Schema schema) {
  public CellTerm term(int at) {
    return terms.get(at);
  }

  public String noun(int at) {
    return term(at).noun();
  }

  /** Whether the array is a column of a list, whose name is also a noun for its values. */
  public boolean isList() {
    return places.array().rank() == 1 && places.array().axes().get(0).name().isPresent();
  }

  public String item() {
    return places.words().item();
  }

  /** A term at all items, as the arguments of a function that takes any number. */
  public String arguments(int at) {
    return slice(at).orElseGet(() -> places.arguments(term(at).spelling()));
  }

  /** A term at all items, as one list. */
  public String list(int at) {
    return slice(at).orElseGet(() -> "[" + places.arguments(term(at).spelling()) + "]");
  }

  private Optional<String> slice(int at) {
    if (!term(at).takesSlices()) {
      return Optional.empty();
    }
    Optional<List<Formula>> cells = places.slice(Places.Item::cell);
    Optional<List<Formula>> partners =
        places.arePairs() ? places.slice(Places.Item::partner) : cells;
    return cells.flatMap(
        cell -> partners.map(partner -> term(at).spelling().apply(new Places.Item(cell, partner))));
  }

  /** The parameter that runs over the values of a key. */
  public String parameter(int key) {
    String letter = key == 0 ? "v" : "u";
    return Stream.iterate(letter, name -> name + letter)
        .filter(schema.isTaken().negate())
        .findFirst()
        .orElseThrow();
  }

  /** The generator of that parameter. */
  public String generator(int key) {
    return parameter(key) + " in values(" + term(key).decided().get(0).source() + ")";
  }
}
