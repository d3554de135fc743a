package dev.acq.grounder.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A list, perhaps of lists. */
public record Items(List<Value> items, long size, int depth) implements Value {
  public static Items of(List<Value> items) {
    long size = 1;
    int depth = 0;
    for (Value item : items) {
      size += item.size();
      depth = Math.max(depth, item.depth());
    }
    return new Items(items, size, depth + 1);
  }

  @Override
  public List<Value> leaves() {
    List<Value> leaves = new ArrayList<>();
    collect(leaves);
    return leaves;
  }

  private void collect(List<Value> leaves) {
    for (Value item : items) {
      if (item instanceof Items inner) {
        inner.collect(leaves);
      } else {
        leaves.add(item);
      }
    }
  }

  /** Its length in each dimension, unless its lists differ in length. */
  public Optional<List<Integer>> shape() {
    List<Integer> shape = new ArrayList<>();
    for (Value level = this;
        level instanceof Items list;
        level = list.items.isEmpty() ? Missing.VALUE : list.items.get(0)) {
      shape.add(list.items.size());
    }
    return has(this, shape, 0) ? Optional.of(shape) : Optional.empty();
  }

  private static boolean has(Value value, List<Integer> shape, int level) {
    if (!(value instanceof Items list)) {
      return level == shape.size();
    }
    return level < shape.size()
        && list.items.size() == shape.get(level)
        && list.items.stream().allMatch(item -> has(item, shape, level + 1));
  }
}
