package dev.acq.grounder.expression;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.Location;
import dev.acq.core.term.ConstantArray;
import dev.acq.language.Codes;
import dev.acq.language.acq.RelationStatement;
import dev.acq.language.names.Definition;
import dev.acq.language.names.Resolver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/**
 * What the names of a model stand for. {@link Declarer} fills it, on demand since statements stand
 * in any order; after that only another instance adds symbols.
 */
public final class Environment {
  private final Resolver resolver;
  private final SymbolOrders orders = new SymbolOrders(this);
  private final LargeNumbers largeNumbers = new LargeNumbers(this);
  private final Map<String, Array> arrays = new HashMap<>();
  private final Map<String, Domain> domains = new HashMap<>();
  private final Map<String, Scalar> symbolsInDomains;
  private final Set<String> faulty = new HashSet<>();
  private final List<Scalar> variables = new ArrayList<>();
  private final List<Location> variableLocations = new ArrayList<>();
  private Consumer<Definition> onDemand = definition -> {};
  private Vocabulary vocabulary;
  private boolean hasAllVariables;

  Environment(Resolver resolver, Symbols symbols, Map<String, Scalar> symbolsInDomains) {
    this.resolver = resolver;
    this.symbolsInDomains = symbolsInDomains;
    this.vocabulary = new Vocabulary.Builder(symbols).build();
  }

  public Resolver resolver() {
    return resolver;
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  /**
   * Takes an earlier run's vocabulary, which has the same variables and gives domains' symbols the
   * same ids.
   */
  public void adopt(Vocabulary same) {
    vocabulary = same;
  }

  /** The symbols of all domains, written or read, by name; with inputs, those of all instances. */
  public Map<String, Scalar> symbolsInDomains() {
    return Collections.unmodifiableMap(symbolsInDomains);
  }

  /** Where each variable is declared. */
  public List<Location> variableLocations() {
    return Collections.unmodifiableList(variableLocations);
  }

  /** Whether a name is a declaration, a table's variable or a symbol of some domain. */
  public boolean knows(String name) {
    return arrays.containsKey(name)
        || symbolsInDomains.containsKey(name)
        || resolver.declaration(name).isPresent();
  }

  /** Every name that {@link #knows} accepts. */
  List<String> knownNames() {
    List<String> names = new ArrayList<>(arrays.keySet());
    names.addAll(symbolsInDomains.keySet());
    names.addAll(domains.keySet());
    names.addAll(faulty);
    return names;
  }

  /** The relation of this name. */
  public Optional<RelationStatement> relation(String name) {
    Optional<Definition> found =
        resolver.declaration(name).filter(each -> each.kind() == Definition.Kind.RELATION);
    found.ifPresent(this::require);
    return found.map(each -> (RelationStatement) each.statement());
  }

  /** The values of a declared constant. */
  public Optional<ConstantArray> constant(String name) {
    return Optional.ofNullable(arrays.get(name)).flatMap(Array::constant);
  }

  /** The values of a declared domain. */
  public Optional<Domain> set(String name) {
    return Optional.ofNullable(domains.get(name));
  }

  /** The variable or constant of this name. */
  @Nullable Array array(String name) {
    Array array = arrays.get(name);
    if (array == null) {
      resolver.declaration(name).ifPresent(this::require);
      return arrays.get(name);
    }
    return array;
  }

  /** The domain of this name. */
  @Nullable Domain domain(String name) {
    if (!domains.containsKey(name) && !arrays.containsKey(name)) {
      resolver.declaration(name).ifPresent(this::require);
    }
    return domains.get(name);
  }

  private void require(Definition definition) {
    if (!faulty.contains(definition.name())) {
      onDemand.accept(definition);
    }
    if (faulty.contains(definition.name())) {
      throw Fault.reportedAlready();
    }
  }

  /** All variables, in order. */
  public List<Scalar> variables(EObject asker) {
    if (!hasAllVariables) {
      throw Fault.at(asker, Codes.CYCLE, "`variables` cannot be used to declare a variable");
    }
    return Collections.unmodifiableList(variables);
  }

  LargeNumbers largeNumbers() {
    return largeNumbers;
  }

  SymbolOrders orders() {
    return orders;
  }

  Scalar symbol(String name) {
    return Scalar.constant(Sort.SYMBOL, vocabulary.symbols().intern(name));
  }

  // What follows is for the declarer.

  void evaluateOnDemand(Consumer<Definition> declarer) {
    onDemand = declarer;
  }

  void addSymbol(String name) {
    symbolsInDomains.computeIfAbsent(name, this::symbol);
  }

  void addDomain(String name, Domain domain) {
    domains.put(name, domain);
  }

  void addConstant(String name, Array array) {
    arrays.put(name, array);
  }

  void addVariables(ArrayShape shape, Location location) {
    List<Scalar> cells = new ArrayList<>();
    for (int index = shape.first(), end = index + shape.size(); index < end; index++) {
      cells.add(Scalar.variable(index, shape.domain()));
      variableLocations.add(location);
    }
    variables.addAll(cells);
    arrays.put(shape.name(), new Array(shape.axes(), cells, null));
  }

  void markFaulty(String name) {
    faulty.add(name);
  }

  boolean isEvaluated(String name) {
    return arrays.containsKey(name) || domains.containsKey(name) || faulty.contains(name);
  }

  int variableCount() {
    return variables.size();
  }

  void closeVariables(Vocabulary complete) {
    vocabulary = complete;
    hasAllVariables = true;
  }
}
