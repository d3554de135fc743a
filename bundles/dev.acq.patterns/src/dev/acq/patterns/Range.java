package dev.acq.patterns;

import dev.acq.core.problem.Side;
import dev.acq.patterns.instances.Formula;
import dev.acq.patterns.instances.Instance;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a rule allows a statistic to be.
 *
 * @param guard a condition on the sizes, outside which the rule says nothing
 */
public record Range(@Nullable Limit least, @Nullable Limit most, @Nullable Formula guard) {
  public static Range of(Side side, Limit limit) {
    return side == Side.AT_MOST ? new Range(null, limit, null) : new Range(limit, null, null);
  }

  public @Nullable Limit limit(Side side) {
    return side == Side.AT_MOST ? most : least;
  }

  public List<Side> sides() {
    return Stream.of(Side.AT_LEAST, Side.AT_MOST).filter(side -> limit(side) != null).toList();
  }

  /** One end alone. */
  public Range only(Side side) {
    return side == Side.AT_MOST ? new Range(null, most, guard) : new Range(least, null, guard);
  }

  /** With the ends of another, which has the side that this one lacks. */
  public Range and(Range other) {
    return new Range(least == null ? other.least : least, most == null ? other.most : most, guard);
  }

  public Range guardedBy(@Nullable Formula condition) {
    return new Range(least, most, condition);
  }

  public boolean isExact() {
    return least != null && most != null && least.source().equals(most.source());
  }

  /** Whether this is its only end, or both. */
  public boolean is(Side side, int value) {
    Limit limit = limit(side);
    return limit != null && limit.is(value) && (isExact() || limit(side.opposite()) == null);
  }

  public boolean appliesTo(Instance instance) {
    return guard == null || guard.in(instance) != 0;
  }

  /** An end in one instance, beyond every reading where there is none. */
  public int end(Side side, Instance instance) {
    Limit limit = limit(side);
    return limit == null || !appliesTo(instance)
        ? side.sign() * Integer.MAX_VALUE
        : limit.formula().in(instance);
  }

  /** A rule under the guard. */
  public String guarded(String rule) {
    return guard == null ? rule : guard.source() + " -> " + rule;
  }

  /** The condition that a quantity lies in it. */
  public String source(String quantity) {
    if (least != null && most != null) {
      return quantity + (isExact() ? " == " : " in " + least.source() + "..") + most.source();
    }
    Side side = sides().get(0);
    return quantity
        + " "
        + side.comparison().sign()
        + " "
        + Objects.requireNonNull(limit(side)).source();
  }

  /** Such as {@code at most 5}, {@code exactly 2} or {@code 3 or 4}. */
  public String words() {
    if (least == null || most == null) {
      Side side = sides().get(0);
      return side.words() + " " + Objects.requireNonNull(limit(side)).words();
    } else if (isExact()) {
      return "exactly " + most.words();
    }
    boolean adjacent = least.constant().isPresent() && most.is(least.constant().getAsInt() + 1);
    return least.words() + (adjacent ? " or " : " to ") + most.words();
  }

  /** Such as {@code at most once} or {@code 3 or 4 times}. */
  public String times() {
    return words("time", "times").replaceFirst("(?<=^(at most|at least|exactly) )1 time$", "once");
  }

  /** With a noun after it: {@code at most 1 day}. */
  public String words(String one, String many) {
    Limit last = most == null ? least : most;
    return words() + " " + (last != null && last.is(1) ? one : many);
  }
}
