package dev.acq.grounder.general;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.patterns.instances.Axis;
import dev.acq.patterns.instances.Schema;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** The cells that a rule names, which an instance of another size may lack. */
final class NamedCells {
  private NamedCells() {}

  /** The source under generators that have a binding only where all these variables exist. */
  static String whereTheyExist(
      String source, int[] variables, GroundInstance instance, Schema schema) {
    Vocabulary vocabulary = instance.vocabulary();
    Set<List<String>> needs = new LinkedHashSet<>();
    for (int variable : variables) {
      ArrayShape shape = vocabulary.variable(variable).shape();
      List<Axis> axes =
          schema.decided().stream()
              .filter(each -> each.name().equals(shape.name()))
              .findFirst()
              .orElseThrow()
              .axes();
      int[] positions = shape.positionsOf(variable);
      for (int at = 0; at < positions.length; at++) {
        Domain indices = shape.axes().get(at);
        if (schema.mentionsInput().test(axes.get(at).source())) {
          needs.add(
              List.of(
                  axes.get(at).source(), vocabulary.source(indices, indices.value(positions[at]))));
        }
      }
    }
    StringJoiner guarded =
        new StringJoiner(", ", "all(" + source + " for ", ")").setEmptyValue(source);
    int number = 0;
    for (List<String> need : needs) {
      String name;
      do {
        name = "i" + ++number;
      } while (schema.isTaken().test(name) || Schema.mentions(source, name));
      guarded.add(name + " in " + need.get(0) + " where " + name + " == " + need.get(1));
    }
    return guarded.toString();
  }
}
