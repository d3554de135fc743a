package dev.acq.grounder.instances;

import dev.acq.core.Assignment;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.source.Location;
import dev.acq.grounder.examples.SourcedExample;
import dev.acq.patterns.instances.Plan;
import dev.acq.tables.plans.Cell;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An example or a draft, in its own instance.
 *
 * @param cells for each variable, where a table has it; null where none does
 */
public record Draft(
    Plan plan,
    Label label,
    Location location,
    GroundInstance instance,
    List<@Nullable Cell> cells) {
  /** An example of a model without inputs. */
  public static Draft of(SourcedExample source, GroundInstance only) {
    Example example = source.example();
    return new Draft(
        new Plan(example.name(), only.instance(), example.values().view()),
        example.label(),
        source.location(),
        only,
        Collections.nCopies(example.values().size(), null));
  }

  public String name() {
    return plan.name();
  }

  /** With other values for some variables, which may be {@link Assignment#MISSING}. */
  public Draft with(Map<Integer, Integer> others) {
    int[] values = plan.values().clone();
    others.forEach((variable, value) -> values[variable] = value);
    return new Draft(new Plan(name(), plan.instance(), values), label, location, instance, cells);
  }

  public Assignment values() {
    return Assignment.of(plan.values());
  }
}
