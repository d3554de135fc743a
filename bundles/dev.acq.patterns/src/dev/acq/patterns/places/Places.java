package dev.acq.patterns.places;

import dev.acq.patterns.instances.Block;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Formula;
import dev.acq.patterns.instances.Instance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A family of places in one array. The outer generators run over the places, and the inner ones
 * over the items of each, which are cells or pairs of cells. Thread-safe.
 */
public final class Places {
  /** The index of a cell, and for a pair that of its partner. */
  public record Item(List<Formula> cell, List<Formula> partner) {
    boolean isPair() {
      return !partner.isEmpty();
    }
  }

  /** What places are like, which decides the terms and measures that suit them. */
  public enum Trait {
    /** The items stand in an order that means something. */
    SEQUENCE,
    /** There is one place, with all cells. */
    WHOLE,
    /** Only some rows or days count. */
    FILTERED,
    /** No place is ever empty. */
    SOLID,
    /** Places overlap so much that only totals are worth trying. */
    WINDOWS,
    /** Each place has one item. */
    SINGLE,
    /** Each place pairs one line with the next. */
    ADJACENT_LINES,
    /** Which cell of a pair comes first means nothing. */
    UNORDERED_PAIRS
  }

  /**
   * How sentences speak of places.
   *
   * @param where opens the sentence: {@code for each Nurse}
   * @param place what one is called: {@code week}
   * @param item what one item is called: {@code day}
   * @param partner for pairs, how the second cell stands to the first: {@code the next}
   */
  public record Words(String where, String place, String item, String partner) {}

  private final Declaration array;
  private final List<Generator> outer;
  private final List<Generator> inner;
  private final List<Item> items;
  private final Set<Trait> traits;
  private final Words words;
  private final int complexity;
  private final @Nullable Formula extent;
  private final Map<Instance, List<Place>> listed = new ConcurrentHashMap<>();

  Places(
      Declaration array,
      List<Generator> outer,
      List<Generator> inner,
      List<Item> items,
      Set<Trait> traits,
      Words words,
      int complexity,
      @Nullable Formula extent) {
    this.array = array;
    this.outer = List.copyOf(outer);
    this.inner = List.copyOf(inner);
    this.items = List.copyOf(items);
    this.traits = Set.copyOf(traits);
    this.words = words;
    this.complexity = complexity;
    this.extent = extent;
  }

  public Declaration array() {
    return array;
  }

  public List<Generator> outer() {
    return outer;
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }

  public boolean arePairs() {
    return items.get(0).isPair();
  }

  public Words words() {
    return words;
  }

  public int complexity() {
    return complexity;
  }

  /** The size on which the number of items in a place depends. */
  public Optional<Formula> extent() {
    return Optional.ofNullable(extent);
  }

  /** The axis along which the items of a place lie, if they make a line. */
  public OptionalInt along() {
    if (inner.size() != 1) {
      return OptionalInt.empty();
    }
    List<Formula> cell = items.get(0).cell();
    int[] moving =
        IntStream.range(0, cell.size())
            .filter(axis -> cell.get(axis).equals(inner.get(0).parameter()))
            .toArray();
    return moving.length == 1 ? OptionalInt.of(moving[0]) : OptionalInt.empty();
  }

  /** The arguments of a function that takes every item: listed, or with their generators. */
  public String arguments(Function<Item, String> spelling) {
    String listed = items.stream().map(spelling).collect(Collectors.joining(", "));
    return inner.isEmpty() ? listed : listed + " for " + source(inner);
  }

  /** The index of a slice that has the cells of a place, if there is one. */
  public Optional<List<Formula>> slice(Function<Item, List<Formula>> side) {
    List<Formula> index = new ArrayList<>(side.apply(items.get(0)));
    for (Generator generator : inner) {
      int axis = index.indexOf(generator.parameter());
      String name = "\\b" + generator.parameter().source() + "\\b";
      if (axis < 0 || generator.slice().isEmpty()) {
        return Optional.empty();
      }
      index.set(axis, Formula.of(0, generator.slice().get()));
      if (index.stream().anyMatch(each -> each.source().matches(".*" + name + ".*"))) {
        return Optional.empty();
      }
    }
    boolean whole = index.stream().allMatch(each -> each.source().equals(".."));
    return inner.isEmpty() ? Optional.empty() : Optional.of(whole ? List.of() : index);
  }

  public static String source(List<Generator> generators) {
    return generators.stream().map(Generator::source).collect(Collectors.joining(", "));
  }

  public String label(Instance instance, Place place) {
    return outer.stream()
        .map(generator -> generator.label(instance, place.parameters()))
        .collect(Collectors.joining(", "));
  }

  /** What the only outer generator is bound to. */
  public int index(Place place) {
    return outer.get(0).value(place.parameters());
  }

  public List<Place> in(Instance instance) {
    return listed.computeIfAbsent(instance, this::list);
  }

  private List<Place> list(Instance instance) {
    Block block = instance.block(array);
    int[] parameters = new int[outer.size() + inner.size()];
    List<Place> places = new ArrayList<>();
    int[][] found = {new int[items.size()], new int[items.size()]};
    int[] count = {0};
    Runnable addItems =
        () -> {
          if (count[0] == found[0].length) {
            Arrays.setAll(found, side -> Arrays.copyOf(found[side], 2 * count[0]));
          }
          for (Item item : items) {
            found[0][count[0]] = Formula.offset(block, item.cell(), instance, parameters);
            found[1][count[0]++] = Formula.offset(block, item.partner(), instance, parameters);
          }
        };
    Runnable addPlace =
        () -> {
          count[0] = 0;
          run(inner, 0, instance, parameters, addItems);
          int[] cells = Arrays.copyOf(found[0], count[0]);
          int[] partners = arePairs() ? Arrays.copyOf(found[1], count[0]) : cells;
          places.add(new Place(cells, partners, parameters.clone()));
        };
    run(outer, 0, instance, parameters, addPlace);
    return places;
  }

  private static void run(
      List<Generator> generators, int next, Instance instance, int[] parameters, Runnable body) {
    if (next == generators.size()) {
      body.run();
    } else {
      generators
          .get(next)
          .forEach(
              instance, parameters, () -> run(generators, next + 1, instance, parameters, body));
    }
  }
}
