package dev.acq.grounder.instances;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.Unit;
import dev.acq.grounder.expression.Environment;
import dev.acq.language.acq.ConstStatement;
import dev.acq.language.acq.Declarator;
import dev.acq.language.acq.DomainStatement;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Statement;
import dev.acq.language.acq.VarStatement;
import dev.acq.language.names.Definition;
import dev.acq.language.names.Resolver;
import dev.acq.language.parsing.Syntax;
import dev.acq.patterns.instances.Axis;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Schema;
import dev.acq.tables.plans.Declared;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;

/** The variables, constants and inputs of a model, as its syntax declares them. */
public final class Signature {
  private final Resolver resolver;
  private final Map<String, Declarator> declarators = new LinkedHashMap<>();
  private final List<String> sets = new ArrayList<>();
  private final Set<String> dependent = new HashSet<>();

  public Signature(Resolver resolver) {
    this.resolver = resolver;
    for (Definition definition : resolver.definitions()) {
      EObject holder = definition.node().eContainer();
      if (holder instanceof Declarator declarator) {
        declarators.putIfAbsent(definition.name(), declarator);
      } else if (holder instanceof DomainStatement domain
          && definition.kind() == Definition.Kind.DOMAIN
          && domain.getValues() == null) {
        sets.add(definition.name());
      }
    }
    dependent.addAll(sets);
    declarators.keySet().stream().filter(this::isInput).forEach(dependent::add);
    addDependent(dependent, EnumSet.of(Definition.Kind.CONSTANT, Definition.Kind.DOMAIN));
  }

  /** Adds to some names the definitions of these kinds that use one, directly or not. */
  void addDependent(Set<String> names, Set<Definition.Kind> kinds) {
    for (boolean grew = !names.isEmpty(); grew; ) {
      grew = false;
      for (Definition definition : resolver.definitions()) {
        grew |=
            kinds.contains(definition.kind())
                && mentions(definition.statement(), names)
                && names.add(definition.name());
      }
    }
  }

  public Resolver resolver() {
    return resolver;
  }

  public boolean hasInputs() {
    return !dependent.isEmpty();
  }

  /** The statement of its first input, of which it must have one. */
  public Statement firstInput() {
    return resolver.definitions().stream()
        .filter(each -> isInput(each.name()))
        .findFirst()
        .orElseThrow()
        .statement();
  }

  boolean isInput(String name) {
    Declarator declarator = declarators.get(name);
    return sets.contains(name)
        || (declarator != null
            && declarator.eContainer() instanceof ConstStatement constant
            && constant.getValue() == null);
  }

  /** Whether it uses an input, or a constant or a domain that does. */
  public boolean mentionsInput(EObject node) {
    return mentions(node, dependent);
  }

  private static boolean mentions(EObject node, Set<String> names) {
    return Syntax.within(node, Name.class).stream()
        .anyMatch(name -> names.contains(name.getText()));
  }

  Map<String, Declarator> declarators() {
    return declarators;
  }

  /** The source of the set of its values; empty if none is written. */
  static String domain(Declarator declarator) {
    Expression set =
        declarator.eContainer() instanceof VarStatement variables
            ? variables.getDomain()
            : ((ConstStatement) declarator.eContainer()).getDomain();
    return set == null ? "" : Syntax.oneLine(set);
  }

  /** What a set is, where it is written as the name of a domain with values. */
  Expression written(Expression set) {
    Optional<Definition> named =
        set instanceof Name name ? resolver.declaration(name.getText()) : Optional.empty();
    return named.isPresent()
            && named.get().statement() instanceof DomainStatement domain
            && domain.getValues() != null
        ? domain.getValues()
        : set;
  }

  /** What a plan may give values for. */
  public List<Declared> declared() {
    List<Declared> all = new ArrayList<>();
    declarators.forEach(
        (name, declarator) -> {
          boolean isDecided = declarator.eContainer() instanceof VarStatement;
          if (isDecided || isInput(name)) {
            all.add(
                new Declared(
                    name,
                    declarator.getIndexSets().stream().map(Syntax::oneLine).toList(),
                    isDecided,
                    false));
          }
        });
    sets.forEach(name -> all.add(new Declared(name, List.of(name), false, true)));
    return all;
  }

  /** For any one instance, which shows the types. */
  Schema schema(Environment environment) {
    List<Declaration> all = new ArrayList<>();
    for (ArrayShape shape : environment.vocabulary().shapes()) {
      add(shape.name(), Declaration.Role.DECIDED, shape.axes(), all);
    }
    for (String name : declarators.keySet()) {
      environment
          .constant(name)
          .ifPresent(
              values ->
                  add(
                      name,
                      isInput(name) ? Declaration.Role.INPUT : Declaration.Role.CONSTANT,
                      values.axes(),
                      all));
    }
    Symbols symbols = environment.vocabulary().symbols();
    return new Schema(
        all,
        sets,
        name -> environment.vocabulary().declares(name) || symbols.find(name).isPresent(),
        source -> dependent.stream().anyMatch(name -> Schema.mentions(source, name)));
  }

  private void add(
      String name, Declaration.Role role, List<Domain> indices, List<Declaration> all) {
    Declarator declarator = declarators.get(name);
    List<Axis> axes = new ArrayList<>();
    for (int at = 0; at < indices.size(); at++) {
      String size = Integer.toString(indices.get(at).size());
      axes.add(
          declarator == null || declarator.getIndexSets().isEmpty()
              ? new Axis("1.." + size, Axis.Kind.NUMBERS, "1", size)
              : axis(declarator.getIndexSets().get(at), indices.get(at)));
    }
    all.add(
        new Declaration(
            all.size(), name, role, axes, declarator == null ? "" : domain(declarator)));
  }

  private Axis axis(Expression set, Domain indices) {
    String source = Syntax.oneLine(set);
    boolean isOpen = set instanceof Name name && sets.contains(name.getText());
    boolean namesRows = isAxis(source, true) || (isOpen && !indices.unit().kind().hasClock());
    Axis.Kind kind;
    if (indices.unit().kind() == Unit.Kind.DATE) {
      kind = Axis.Kind.DATES;
    } else if ((isOpen || indices.sort() == Sort.SYMBOL) && namesRows && !isAxis(source, false)) {
      kind = Axis.Kind.ITEMS;
    } else {
      kind =
          indices.sort() == Sort.INTEGER && indices.unit().isPlain()
              ? Axis.Kind.NUMBERS
              : Axis.Kind.SEQUENCE;
    }
    return written(set) instanceof dev.acq.language.acq.Range range && kind == Axis.Kind.NUMBERS
        ? new Axis(source, kind, Syntax.oneLine(range.getLow()), Syntax.oneLine(range.getHigh()))
        : new Axis(source, kind, null, null);
  }

  /** Whether a set is the first axis of a grid of variables, or else a later one. */
  private boolean isAxis(String source, boolean first) {
    return declarators.values().stream()
        .filter(each -> each.eContainer() instanceof VarStatement && each.getIndexSets().size() > 1)
        .flatMap(
            each ->
                first
                    ? each.getIndexSets().stream().limit(1)
                    : each.getIndexSets().stream().skip(1))
        .anyMatch(set -> Syntax.oneLine(set).equals(source));
  }
}
