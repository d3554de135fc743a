package dev.acq.tables.layouts;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.tables.text.Spellings;
import dev.acq.tables.text.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the variables and arrays that headers name. */
public final class VariableNames {
  private final Vocabulary vocabulary;
  private final Spellings<Integer> variables = new Spellings<>();
  private final Spellings<ArrayShape> arrays = new Spellings<>();
  private final Map<Domain, Spellings<Integer>> axes = new HashMap<>();

  public VariableNames(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    for (Variable variable : vocabulary.variables()) {
      variables.add(tight(variable.name()), variable.index());
      if (!variable.shape().isScalar()) {
        variables.add(tight(vocabulary.source(variable.index())), variable.index());
      }
    }
    vocabulary.shapes().stream()
        .filter(shape -> !shape.isScalar())
        .forEach(shape -> arrays.add(shape.name(), shape));
  }

  Vocabulary vocabulary() {
    return vocabulary;
  }

  public Optional<Integer> variable(String header) {
    return vocabulary.find(header).map(Variable::index).or(() -> variables.find(tight(header)));
  }

  /** Whether it names a variable or an array. */
  public boolean isDeclared(String name) {
    return variable(name).isPresent() || array(name).isPresent();
  }

  boolean isExact(String header) {
    return variables.exactly(tight(header)).isPresent();
  }

  Optional<ArrayShape> array(String name) {
    return arrays.find(name);
  }

  /** The position of an index in its set. */
  Optional<Integer> position(Domain axis, String index) {
    return axes.computeIfAbsent(axis, this::indices).findValue(index);
  }

  /** The names after {@code columns}, with each array's cells in its place. */
  public List<String> expanded(List<String> columns) {
    List<String> names = new ArrayList<>();
    for (String column : columns) {
      Optional<ArrayShape> array = arrays.exactly(column);
      if (array.isEmpty()) {
        names.add(column);
      } else {
        IntStream.range(0, array.get().size())
            .forEach(cell -> names.add(vocabulary.variable(array.get().first() + cell).name()));
      }
    }
    return names;
  }

  private Spellings<Integer> indices(Domain axis) {
    Spellings<Integer> indices = new Spellings<>();
    for (int position = 0; position < axis.size(); position++) {
      indices.add(vocabulary.symbols().text(axis.sort(), axis.value(position)), position);
    }
    return indices;
  }

  /** Without spaces around brackets and commas. */
  private static String tight(String name) {
    if (name.indexOf('[') < 0) {
      return name;
    }
    return Texts.normal(name)
        .replace(" [", "[")
        .replace("[ ", "[")
        .replace(" ,", ",")
        .replace(", ", ",")
        .replace(" ]", "]");
  }
}
