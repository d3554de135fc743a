package dev.acq.core;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** The variables of a model, and how they and their values are spelled. */
public final class Vocabulary {
  private final Symbols symbols;
  private final List<ArrayShape> shapes;
  private final Set<String> declaredNames;
  private final Map<String, Notation> notations;
  private final List<Variable> variables;
  private final Map<String, Variable> byName = new HashMap<>();

  private Vocabulary(Builder builder) {
    symbols = builder.symbols;
    shapes = List.copyOf(builder.shapes);
    declaredNames = Set.copyOf(builder.declaredNames);
    notations = Map.copyOf(builder.notations);
    List<Variable> cells = new ArrayList<>();
    for (ArrayShape shape : shapes) {
      for (int index = shape.first(), end = index + shape.size(); index < end; index++) {
        Variable variable = new Variable(index, cellName(symbols, shape, index), shape);
        cells.add(variable);
        byName.putIfAbsent(variable.name(), variable);
      }
    }
    variables = List.copyOf(cells);
  }

  private static String cellName(Symbols symbols, ArrayShape shape, int index) {
    if (shape.isScalar()) {
      return shape.name();
    }
    StringJoiner name = new StringJoiner(",", shape.name() + "[", "]");
    int[] positions = shape.positionsOf(index);
    for (int i = 0; i < positions.length; i++) {
      Domain axis = shape.axes().get(i);
      name.add(symbols.text(axis, axis.value(positions[i])));
    }
    return name.toString();
  }

  public Symbols symbols() {
    return symbols;
  }

  public int size() {
    return variables.size();
  }

  public List<Variable> variables() {
    return variables;
  }

  public Variable variable(int index) {
    return variables.get(index);
  }

  public Domain domain(int variable) {
    return variables.get(variable).domain();
  }

  /** The declarations in order, single variables among them. */
  public List<ArrayShape> shapes() {
    return shapes;
  }

  /** The variable with this {@link Variable#name}. */
  public Optional<Variable> find(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  /**
   * Whether the model declares this name, which then hides a symbol or function of that spelling.
   */
  public boolean declares(String name) {
    return declaredNames.contains(name);
  }

  /** How tables spell the variables that come from one, by declared name. */
  public Map<String, Notation> notations() {
    return notations;
  }

  /** Whether its domain is just what tables showed, so that any other number would do as well. */
  public boolean isObserved(int variable) {
    return notations.containsKey(variables.get(variable).shape().name());
  }

  public Notation notation(int variable) {
    return notations.getOrDefault(variables.get(variable).shape().name(), Notation.STANDARD);
  }

  /** A variable's value as its table spells it. A number need not be in the domain. */
  public String text(int variable, int value) {
    Domain domain = domain(variable);
    return domain.sort() == Sort.INTEGER
        ? notation(variable).text(domain.unit(), value)
        : isLargeNumber(variable)
            ? notation(variable).text(new BigDecimal(symbols.name(value)))
            : symbols.text(domain, value);
  }

  /** Whether its symbols are numbers, in their order, that have too many digits for an int. */
  public boolean isLargeNumber(int variable) {
    return domain(variable).sort() == Sort.SYMBOL && !notation(variable).pattern().isEmpty();
  }

  /** A variable as .acq source: {@code roster['Jo-Ann', 1]}. */
  public String source(int variable) {
    ArrayShape shape = variables.get(variable).shape();
    if (shape.isScalar()) {
      return Names.quoted(shape.name());
    }
    StringJoiner text = new StringJoiner(", ", Names.quoted(shape.name()) + "[", "]");
    int[] positions = shape.positionsOf(variable);
    for (int i = 0; i < positions.length; i++) {
      Domain axis = shape.axes().get(i);
      text.add(source(axis, axis.value(positions[i])));
    }
    return text.toString();
  }

  /** A value of a domain as .acq source. */
  public String source(Domain domain, int value) {
    return domain.sort() == Sort.INTEGER
        ? domain.unit().source(value)
        : source(domain.sort(), value);
  }

  /**
   * A value that is known to have no unit as .acq source. A symbol that a declaration hides stands
   * in double quotes.
   */
  public String source(Sort sort, int value) {
    String text = symbols.text(sort, value);
    if (sort != Sort.SYMBOL) {
      return text;
    }
    return declares(text) ? '"' + text + '"' : Names.quoted(text);
  }

  /** A set as .acq source: {@code 1..9}, {@code bool} or {@code {early, off}}. */
  public String source(Domain set) {
    if (set.equals(Domain.TRUTH)) {
      return "bool";
    }
    Unit unit = set.unit();
    if (set.size() > 2
        && set.isInterval()
        && set.equals(Domain.range(set.min(), set.max()).in(unit))) {
      return unit.paddedSource(set.min()) + ".." + unit.paddedSource(set.max());
    }
    StringJoiner text = new StringJoiner(", ", "{", "}");
    set.values().forEach(value -> text.add(source(set, value)));
    return text.toString();
  }

  /** Collects declarations in order. */
  public static final class Builder {
    private final Symbols symbols;
    private final List<ArrayShape> shapes = new ArrayList<>();
    private final Set<String> declaredNames = new HashSet<>();
    private final Map<String, Notation> notations = new HashMap<>();
    private int size;

    public Builder(Symbols symbols) {
      this.symbols = symbols;
    }

    /** Declares an array, or with no axes a single variable. */
    public ArrayShape declare(String name, List<Domain> axes, Domain domain) {
      ArrayShape shape = new ArrayShape(name, axes, domain, size);
      size += shape.size();
      shapes.add(shape);
      declaredNames.add(name);
      return shape;
    }

    /**
     * Notes the name of a constant, domain or relation, since it hides a symbol of that spelling.
     */
    public void reserve(String name) {
      declaredNames.add(name);
    }

    /** Notes how a table spells the values of a declaration. */
    public void spell(String name, Notation notation) {
      notations.put(name, notation);
    }

    public Vocabulary build() {
      return new Vocabulary(this);
    }
  }
}
