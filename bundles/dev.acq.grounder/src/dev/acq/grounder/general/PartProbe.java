package dev.acq.grounder.general;

import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;
import dev.acq.core.term.Bounds;
import dev.acq.grounder.library.ConstraintMaker;
import dev.acq.patterns.Probe;
import dev.acq.patterns.Readings;
import java.util.function.Function;

/** Reads whether each part of a constraint is violated. */
record PartProbe(Constraint constraint, Function<int[], String> labels) implements Probe {
  @Override
  public int places() {
    return constraint.partCount();
  }

  @Override
  public void read(int place, int[] values, Readings into) {
    Part part = constraint.part(place);
    if (part.isViolatedBy(values)) {
      into.add(1, 0);
    } else if (part.isAssigned(values)) {
      into.add(0, 0);
    }
  }

  @Override
  public Bounds possible() {
    return new Bounds(0, constraint.isAlwaysTrue() ? 0 : 1);
  }

  @Override
  public long work(int place) {
    return ConstraintMaker.sizeOf(constraint.part(place).relation().term());
  }

  @Override
  public int[] variables(int place) {
    return constraint.part(place).scope();
  }

  @Override
  public String label(int place, int key, int[] values) {
    return labels.apply(variables(place));
  }

  @Override
  public String finding(int place, int key, int reading, int[] values) {
    return "";
  }
}
