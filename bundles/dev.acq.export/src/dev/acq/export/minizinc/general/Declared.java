package dev.acq.export.minizinc.general;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.term.ConstantArray;
import dev.acq.export.program.GeneralProgram;
import dev.acq.grounder.expression.Environment;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.language.Spelling;
import dev.acq.language.acq.ConstStatement;
import dev.acq.language.acq.Declarator;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.VarStatement;
import dev.acq.language.names.Definition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A variable or a constant, with the types that one instance shows.
 *
 * @param written its index sets; none for a single value, or a list that counts from 1
 * @param domain the set of its values, if one is written
 */
record Declared(
    boolean isVariable,
    Typed.ValueType type,
    List<Domain> axes,
    List<Expression> written,
    @Nullable Expression domain) {
  static Declared of(String name, GroundInstance instance) {
    Environment environment = instance.environment();
    Definition definition = environment.resolver().declaration(name).orElseThrow();
    List<Expression> written = ((Declarator) definition.node().eContainer()).getIndexSets();
    if (definition.statement() instanceof VarStatement variables) {
      ArrayShape shape =
          instance.vocabulary().shapes().stream()
              .filter(each -> each.name().equals(name))
              .findFirst()
              .orElseThrow();
      return new Declared(
          true, Typed.ValueType.of(shape.domain()), shape.axes(), written, variables.getDomain());
    }
    ConstantArray values =
        environment
            .constant(name)
            .orElseThrow(
                () ->
                    GeneralProgram.refusal(
                        definition.location(),
                        Spelling.code(name) + " is an empty list, and so has no type"));
    return new Declared(
        false,
        new Typed.ValueType(values.sort(), values.unit()),
        values.axes(),
        written,
        ((ConstStatement) definition.statement()).getDomain());
  }

  /** An index set that is not written. */
  String impliedAxis(String identifier, int axis) {
    return axes.size() == 1 ? "index_set(" + identifier + ")" : "1.." + axes.get(axis).size();
  }
}
