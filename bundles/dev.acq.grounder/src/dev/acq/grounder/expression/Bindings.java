package dev.acq.grounder.expression;

import dev.acq.core.term.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values of the parameters in scope, as a chain from the innermost. */
public record Bindings(String name, Value value, @Nullable Bindings outer) {
  public static final Bindings NONE = new Bindings("", Value.Missing.VALUE, null);

  /**
   * Where this is bound, {@code _} in a comparison stands for a bound that is still to be chosen.
   */
  public static final String HOLE = "_";

  public Bindings with(String parameter, Value meaning) {
    return new Bindings(parameter, meaning, this);
  }

  public boolean isEmpty() {
    return outer == null;
  }

  @Nullable Value find(String parameter) {
    for (Bindings each = this; each.outer != null; each = each.outer) {
      if (each.name.equals(parameter)) {
        return each.value;
      }
    }
    return null;
  }

  /** The values of a generator's parameters, the outermost first. */
  public List<Term> terms() {
    return inOrder().stream().map(each -> ((Scalar) each.value()).term()).toList();
  }

  /** Each binding, the outermost first. */
  public List<Bindings> inOrder() {
    List<Bindings> all = new ArrayList<>();
    for (Bindings each = this; each.outer != null; each = each.outer) {
      all.add(each);
    }
    Collections.reverse(all);
    return all;
  }
}
