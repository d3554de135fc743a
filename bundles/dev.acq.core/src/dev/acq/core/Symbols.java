package dev.acq.core;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * Numbers a model's symbols, so that one symbol is one int in every domain. It only grows, and is
 * thread-safe.
 */
public final class Symbols {
  private final List<String> names = new ArrayList<>();
  private final Map<String, Integer> ids = new HashMap<>();

  /** The id of a symbol, which is added if it is new. */
  public synchronized int intern(String name) {
    Integer known = ids.putIfAbsent(name, names.size());
    if (known != null) {
      return known;
    }
    names.add(name);
    return names.size() - 1;
  }

  public synchronized OptionalInt find(String name) {
    Integer id = ids.get(name);
    return id == null ? OptionalInt.empty() : OptionalInt.of(id);
  }

  public synchronized String name(int id) {
    return names.get(id);
  }

  /** A value of a domain in its standard spelling, with no quotes. */
  public String text(Domain domain, int value) {
    return domain.sort() == Sort.INTEGER ? domain.unit().text(value) : text(domain.sort(), value);
  }

  /** As {@link #text(Domain, int)}, for a value that is known to have no unit. */
  public String text(Sort sort, int value) {
    return switch (sort) {
      case INTEGER -> Integer.toString(value);
      case TRUTH -> Boolean.toString(value != 0);
      case SYMBOL -> name(value);
    };
  }
}
