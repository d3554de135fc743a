package dev.acq.patterns.likely;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.patterns.instances.Plan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Random changes to a plan. New values mostly come from the plan itself, so that chance is judged
 * with each value about as common as it is there. For one thread.
 */
final class Moves {
  private static final int SMALL_DOMAIN = 16;
  private static final int LARGE_ARRAY = 100;
  private static final int NUDGES_PER_RANGE = 16;
  private static final int LONGEST_STRETCH = 5;

  /** A move that changes whole lines is tried about once for this many cells. */
  private static final int CELLS_PER_LARGE_MOVE = 6;

  private static final int KINDS = 5;
  private static final double LEAST_WEIGHT = 0.05;

  private final Draft draft;
  private final int[] start;
  private final Vocabulary vocabulary;
  private final SplittableRandom random;
  private final List<ArrayShape> shapes;
  private final int[] tried = new int[KINDS];
  private final int[] kept = new int[KINDS + 1];
  private int kind;
  private final Map<Integer, Surplus> surpluses = new HashMap<>();

  Moves(Draft draft, Plan plan, SplittableRandom random) {
    this.draft = draft;
    this.start = plan.values();
    this.vocabulary = plan.instance().vocabulary();
    this.random = random;
    this.shapes = vocabulary.shapes();
  }

  /** Tells that the last move was kept. Kinds of move that often are get tried more often. */
  void reward() {
    kept[kind]++;
  }

  private int kind() {
    double total = 0;
    for (int each = 0; each < KINDS; each++) {
      total += weight(each);
    }
    double left = random.nextDouble(total);
    int chosen = 0;
    while (chosen < KINDS - 1 && (left -= weight(chosen)) >= 0) {
      chosen++;
    }
    tried[chosen]++;
    return chosen;
  }

  private double weight(int each) {
    return LEAST_WEIGHT + (kept[each] + 1.0) / (tried[each] + 5);
  }

  /** Changes this variable, and perhaps others with it. */
  void make(int variable) {
    ArrayShape shape = vocabulary.variable(variable).shape();
    int size = shape.size();
    if (size > 1
        && random.nextInt(Math.max(CELLS_PER_LARGE_MOVE, size / CELLS_PER_LARGE_MOVE)) == 0) {
      kind = KINDS;
      makeLarge(variable, shape);
      return;
    }
    kind = size == 1 ? 0 : kind();
    switch (kind) {
      case 0 -> draft.set(variable, newValue(variable, shape));
      case 1 -> swap(variable, fellow(variable, shape), shape);
      case 2 -> swap(variable, inLine(variable, shape, random.nextInt(shape.axes().size())), shape);
      case 3 -> crosswise(variable, shape);
      default -> {
        int other = fellow(variable, shape);
        int before = draft.values()[variable];
        draft.set(variable, newValue(variable, shape));
        long balance = (long) draft.values()[other] + before - draft.values()[variable];
        if (shape.domain().sort() == Sort.INTEGER
            && other != variable
            && balance == (int) balance
            && shape.domain().contains((int) balance)) {
          draft.set(other, (int) balance);
        }
      }
    }
  }

  /** In a large array, a value that no rule hinders would otherwise crowd out the others. */
  private int newValue(int variable, ArrayShape shape) {
    int value = anyValue(variable, shape);
    if (shape.size() < LARGE_ARRAY || shape.domain().size() > SMALL_DOMAIN) {
      return value;
    }
    Surplus surplus = surpluses.computeIfAbsent(shape.first(), key -> new Surplus(shape, start));
    return surplus.has(value, draft.values()) ? draft.values()[variable] : value;
  }

  private int anyValue(int variable, ArrayShape shape) {
    Domain domain = shape.domain();
    int usual = start[shape.first() + random.nextInt(shape.size())];
    if (shape.size() > 2 && random.nextInt(5) > 0) {
      return usual;
    } else if (domain.size() <= SMALL_DOMAIN
        || domain.sort() != Sort.INTEGER
        || !domain.isInterval()
        || shape.size() <= 2) {
      return domain.value(random.nextInt(domain.size()));
    }
    if (random.nextInt(3) == 0) {
      // Just outside the values that the plan has, where a bound on them would show.
      int side = random.nextBoolean() ? 1 : -1;
      long outermost = usual;
      for (int cell = shape.first(), end = cell + shape.size(); cell < end; cell++) {
        outermost = side * Math.max(side * outermost, (long) side * start[cell]);
      }
      return (int) Math.max(domain.min(), Math.min(domain.max(), outermost + side));
    }
    long reach = 1 + Math.abs((long) usual - start[variable]) / NUDGES_PER_RANGE * 2;
    long nudged =
        draft.values()[variable] + (random.nextBoolean() ? 1 : -1) * (1 + random.nextLong(reach));
    return (int) Math.max(domain.min(), Math.min(domain.max(), nudged));
  }

  /** Another cell of the array that shares a place of some rule with it, or else any. */
  private int fellow(int variable, ArrayShape shape) {
    Watch[] watches = draft.watches();
    int rule = random.nextInt(watches.length + 1);
    if (rule < watches.length && watches[rule].placesOf(variable).length > 0) {
      int other = any(watches[rule].variablesOf(any(watches[rule].placesOf(variable))));
      if (other != variable && other >= shape.first() && other < shape.first() + shape.size()) {
        return other;
      }
    }
    return shape.first() + random.nextInt(shape.size());
  }

  private int any(int[] items) {
    return items[random.nextInt(items.length)];
  }

  /** Half the time, the arrays with the same axes change alike, as the columns of two rows do. */
  private void swap(int one, int other, ArrayShape shape) {
    boolean together = shapes.size() > 1 && random.nextBoolean();
    for (ArrayShape each : together ? shapes : List.of(shape)) {
      if (each.first() == shape.first() || each.axes().equals(shape.axes())) {
        draft.swap(one - shape.first() + each.first(), other - shape.first() + each.first());
      }
    }
  }

  private static int stride(ArrayShape shape, int axis) {
    int stride = 1;
    for (int later = axis + 1; later < shape.axes().size(); later++) {
      stride *= shape.axes().get(later).size();
    }
    return stride;
  }

  private static int position(int variable, ArrayShape shape, int axis) {
    return (variable - shape.first()) / stride(shape, axis) % shape.axes().get(axis).size();
  }

  private int inLine(int variable, ArrayShape shape, int axis) {
    return variable
        + (random.nextInt(shape.axes().get(axis).size()) - position(variable, shape, axis))
            * stride(shape, axis);
  }

  /** Two lines trade two cells, or a stretch. A list trades two pairs of cells. */
  private void crosswise(int variable, ArrayShape shape) {
    int rank = shape.axes().size();
    if (rank == 1) {
      int other = inLine(variable, shape, 0);
      int first = fellow(variable, shape);
      int second = fellow(other, shape);
      draft.swap(variable, other);
      draft.swap(first, second);
      return;
    }
    int across = random.nextInt(rank);
    int along = (across + 1 + random.nextInt(rank - 1)) % rank;
    int apart = inLine(variable, shape, across) - variable;
    if (random.nextBoolean()) {
      int second = inLine(variable, shape, along);
      draft.swap(variable, variable + apart);
      if (second != variable) {
        draft.swap(second, second + apart);
      }
      return;
    }
    int room = shape.axes().get(along).size() - position(variable, shape, along);
    for (int step = Math.min(room, 1 + random.nextInt(LONGEST_STRETCH)) - 1; step >= 0; step--) {
      int cell = variable + step * stride(shape, along);
      draft.swap(cell, cell + apart);
    }
  }

  /** Two values trade places throughout, or two lines do, or part of a list is turned round. */
  private void makeLarge(int variable, ArrayShape shape) {
    int end = shape.first() + shape.size();
    int axis = random.nextInt(shape.axes().size());
    int other = inLine(variable, shape, axis);
    int[] values = draft.values();
    if (random.nextInt(3) == 0) {
      int one = values[variable];
      int second = values[other];
      for (int cell = shape.first(); cell < end; cell++) {
        draft.set(cell, values[cell] == one ? second : values[cell] == second ? one : values[cell]);
      }
    } else if (shape.axes().size() > 1) {
      int line = position(variable, shape, axis);
      for (int cell = shape.first(); cell < end; cell++) {
        if (position(cell, shape, axis) == line) {
          draft.swap(cell, cell + other - variable);
        }
      }
    } else {
      for (int low = Math.min(variable, other), high = Math.max(variable, other);
          low < high;
          low++, high--) {
        draft.swap(low, high);
      }
    }
  }
}
