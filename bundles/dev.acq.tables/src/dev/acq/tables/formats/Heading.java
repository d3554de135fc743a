package dev.acq.tables.formats;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What a column is called.
 *
 * @param name empty if it has none; for a value inside JSON lists or objects, as in {@code
 *     grid[1,2]}
 * @param key the name less its steps
 * @param steps the way into the JSON value under that key
 */
public record Heading(String name, String key, List<Step> steps) {
  /** A key of an object, or else a position from 0 in a list of some length. */
  public record Step(@Nullable String key, int position, int length) {}

  static Heading of(String name) {
    return new Heading(name, name, List.of());
  }

  static Heading nested(String key, List<Step> steps) {
    StringJoiner name = new StringJoiner(",", key + "[", "]").setEmptyValue(key);
    steps.forEach(
        step -> name.add(step.key() == null ? Integer.toString(step.position() + 1) : step.key()));
    return new Heading(name.toString(), key, List.copyOf(steps));
  }
}
