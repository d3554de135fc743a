package dev.acq.export.minizinc.general;

import dev.acq.core.Sort;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Units;
import dev.acq.export.minizinc.general.Typed.Level;
import dev.acq.export.minizinc.general.Typed.ValueType;
import dev.acq.export.minizinc.general.Typed.Values;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.expression.Environment;
import dev.acq.grounder.expression.Scalar;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.language.acq.AllVariables;
import dev.acq.language.acq.Arithmetic;
import dev.acq.language.acq.BoolSet;
import dev.acq.language.acq.Call;
import dev.acq.language.acq.Compared;
import dev.acq.language.acq.DecimalLiteral;
import dev.acq.language.acq.DomainStatement;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Generator;
import dev.acq.language.acq.Indexed;
import dev.acq.language.acq.IntegerLiteral;
import dev.acq.language.acq.ListLiteral;
import dev.acq.language.acq.Loop;
import dev.acq.language.acq.Membership;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Parenthesized;
import dev.acq.language.acq.Range;
import dev.acq.language.acq.RelationStatement;
import dev.acq.language.acq.SetLiteral;
import dev.acq.language.acq.Statement;
import dev.acq.language.acq.Text;
import dev.acq.language.acq.TruthLiteral;
import dev.acq.language.acq.Whole;
import dev.acq.language.parsing.Syntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/**
 * Translates one well-typed expression to MiniZinc. A relation is replaced by its body, since its
 * arguments may be of any type. Maps from names give the parameters in scope.
 */
final class Translator {
  private final Context context;
  private final GroundInstance instance;
  private final Environment environment;
  private final Functions functions;
  private final Operators operators;

  /** Names that a parameter of the translation's own may not take. */
  private final Set<String> taken = new HashSet<>();

  private int relationDepth;

  Translator(Context context, EObject root) {
    this.context = context;
    instance = context.program().smallest();
    environment = instance.environment();
    operators = new Operators(context, this);
    functions = new Functions(context, this);
    Syntax.within(root, Name.class).forEach(name -> taken.add(name.getText()));
  }

  Typed of(Expression node, Map<String, Typed> scope) {
    if (node instanceof Name name) {
      return named(name, scope);
    } else if (node instanceof IntegerLiteral
        || node instanceof DecimalLiteral
        || node instanceof TruthLiteral
        || node instanceof Text) {
      return literal(node);
    } else if (node instanceof Parenthesized parenthesized) {
      return of(parenthesized.getInner(), scope);
    } else if (node instanceof Indexed indexed) {
      return cells(indexed.getArray().getText(), indexed.getIndices(), scope);
    } else if (node instanceof Compared compared) {
      return operators.compared(compared, scope);
    } else if (node instanceof Membership membership) {
      return operators.member(membership, scope);
    } else if (node instanceof Arithmetic arithmetic) {
      return operators.arithmetic(arithmetic, scope);
    } else if (node instanceof Call call) {
      return call(call, scope);
    } else if (node instanceof ListLiteral list) {
      return list(list.getItems(), list.getLoop(), scope);
    } else if (node instanceof AllVariables) {
      return joined(
          instance.vocabulary().shapes().stream()
              .map(shape -> cells(shape.name(), List.of(), scope))
              .toList());
    }
    return operators.logic(node, scope);
  }

  private Typed literal(Expression node) {
    Scalar plain = instance.evaluate(interpreter -> interpreter.scalar(node, Bindings.NONE));
    Scalar spelled = instance.evaluate(interpreter -> interpreter.spelled(plain, node));
    return spelled.sort() == plain.sort()
        ? constant(plain)
        : constant(plain).spelling(constant(spelled));
  }

  private Typed constant(Scalar scalar) {
    int value = ((Term.Constant) scalar.term()).value();
    return scalar.sort() == Sort.INTEGER
        ? Typed.number(scalar.unit(), value)
        : Typed.scalar(
            context.value(scalar.sort(), value),
            Level.ATOM,
            new ValueType(scalar.sort(), scalar.unit()),
            false);
  }

  private Typed named(Name name, Map<String, Typed> scope) {
    Typed bound = scope.get(name.getText());
    if (bound != null) {
      return bound;
    } else if (environment.resolver().declaration(name.getText()).isEmpty()) {
      int symbol = instance.vocabulary().symbols().intern(name.getText());
      return constant(Scalar.constant(Sort.SYMBOL, symbol));
    }
    return isSet(name, scope)
        ? members(set(name, false, scope))
        : cells(name.getText(), List.of(), scope);
  }

  /** A cell or a slice of a declaration; without indices, all of it. */
  private Typed cells(String name, List<Expression> indices, Map<String, Typed> scope) {
    Declared array = Declared.of(name, instance);
    String identifier = context.declared(name);
    List<Typed.Generator> generators = new ArrayList<>();
    StringJoiner cell = new StringJoiner(", ", identifier + "[", "]").setEmptyValue(identifier);
    boolean isVariable = array.isVariable();
    for (int at = 0; at < array.axes().size(); at++) {
      Expression axis = array.written().isEmpty() ? null : array.written().get(at);
      Values all =
          axis == null
              ? new Values(array.impliedAxis(identifier, at), ValueType.INTEGER, true, List.of())
              : set(axis, false, Map.of());
      Typed index =
          indices.isEmpty() || indices.get(at) instanceof Whole
              ? members(all)
              : index(indices.get(at), all, scope);
      generators.addAll(index.generators());
      isVariable |= index.isVariable();
      cell.add(
          axis != null && context.isCounted(axis)
              ? context.use(Library.POSITION) + "(" + all.text() + ", " + index.text() + ")"
              : index.text());
    }
    Typed cells =
        Typed.scalar(cell.toString(), Level.ATOM, array.type(), isVariable).forEach(generators);
    if (array.isVariable()) {
      cells = cells.ranging(domain(array));
    }
    return indices.isEmpty() && cells.isList()
        ? cells.writtenAs(array.axes().size() == 1 ? identifier : "array1d(" + identifier + ")")
        : cells;
  }

  /** The values that a declaration allows. */
  Values domain(Declared array) {
    return array.domain() == null
        ? new Values(array.type().word(), array.type(), true, List.of())
        : set(array.domain(), array.type().sort() == Sort.INTEGER, Map.of());
  }

  private Typed index(Expression node, Values axis, Map<String, Typed> scope) {
    boolean isNumber = axis.type().sort() == Sort.INTEGER;
    if (isSet(node, scope)) {
      return members(set(node, isNumber, scope));
    }
    Typed index = of(node, scope);
    // A list of indices stands for the set of them.
    return index.isList()
        ? members(new Values(index.asSet(), index.type(), false, List.of(node)))
        : isNumber ? index.asNumber() : index;
  }

  private boolean isSet(Expression node, Map<String, Typed> scope) {
    return node instanceof Range
        || node instanceof SetLiteral
        || node instanceof BoolSet
        || (node instanceof Name name
            && !scope.containsKey(name.getText())
            && environment.set(name.getText()).isPresent());
  }

  /**
   * A set, or the items of a constant list. Texts in it may be wanted as the numbers they spell.
   */
  Values set(Expression node, boolean ofNumbers, Map<String, Typed> scope) {
    if (node instanceof Range range) {
      List<Typed> ends = List.of(of(range.getLow(), scope), of(range.getHigh(), scope));
      boolean areSymbols =
          !ofNumbers
              && ends.stream().allMatch(each -> each.type().sort() == Sort.SYMBOL)
              && (ends.stream().anyMatch(each -> each.spelled() == null)
                  || Syntax.within(range, Text.class).stream().allMatch(this::isInADomain));
      if (areSymbols) {
        context.needSymbolOrder(true);
      }
      ends = areSymbols ? ends : Typed.aligned(ends.stream().map(Typed::asNumber).toList());
      return new Values(
          ends.get(0).within(Level.SUM) + ".." + ends.get(1).within(Level.SUM),
          common(ends),
          true,
          List.of());
    } else if (node instanceof SetLiteral literal) {
      List<Typed> items =
          Typed.aligned(
              literal.getItems().stream()
                  .map(each -> of(each, scope))
                  .map(each -> ofNumbers ? each.asNumber() : each)
                  .toList());
      return new Values(
          items.stream().map(Typed::text).collect(Collectors.joining(", ", "{", "}")),
          common(items),
          false,
          List.of(node));
    } else if (node instanceof BoolSet) {
      return new Values("{false, true}", ValueType.TRUTH, false, List.of());
    } else if (node instanceof Name name && isSet(name, scope)) {
      Statement statement =
          environment.resolver().declaration(name.getText()).orElseThrow().statement();
      return new Values(
          context.declared(name.getText()),
          ValueType.of(environment.set(name.getText()).orElseThrow()),
          ((DomainStatement) statement).getValues() instanceof Range,
          List.of(node));
    }
    Typed list = of(node, scope);
    return new Values(list.asSet(), list.type(), false, List.of(node));
  }

  private boolean isInADomain(Text text) {
    return environment.symbolsInDomains().containsKey(text.getText());
  }

  /** The type of {@link Typed#aligned} values. */
  ValueType common(List<Typed> values) {
    if (values.stream().map(each -> each.type().sort()).distinct().count() > 1) {
      throw context
          .program()
          .cannotHold("a rule mixes numbers, symbols and conditions in one list or comparison");
    }
    return values.stream()
        .map(Typed::type)
        .reduce(
            (one, other) ->
                new ValueType(one.sort(), Units.result(Operator.MIN, one.unit(), other.unit())))
        .orElse(ValueType.INTEGER);
  }

  Typed members(Values set) {
    String initial = set.text().substring(0, 1).toLowerCase(Locale.ROOT);
    String name = fresh(initial.matches("[a-z]") ? initial : "i");
    return Typed.scalar(name, Level.ATOM, set.type(), false)
        .forEach(List.of(new Typed.Generator(name + " in " + set.text(), set.listed(), false)));
  }

  private String fresh(String wanted) {
    return context.parameter(
        Stream.concat(
                Stream.of(wanted, "i", "j", "k"),
                IntStream.iterate(2, at -> at + 1).mapToObj(at -> wanted + at))
            .filter(name -> !environment.knows(name) && taken.add(name))
            .findFirst()
            .orElseThrow());
  }

  /** All terms within some items, listed or generated. */
  Typed list(List<Expression> items, @Nullable Loop loop, Map<String, Typed> outer) {
    if (loop == null) {
      return joined(items.stream().map(item -> of(item, outer)).toList());
    }
    Map<String, Typed> scope = new HashMap<>(outer);
    List<Typed.Generator> generators = new ArrayList<>();
    for (Generator generator : loop.getGenerators()) {
      String written = generator.getName().getText();
      String name =
          relationDepth > 0 || scope.containsKey(written)
              ? fresh(written)
              : context.parameter(written);
      Values set =
          isSet(generator.getSource(), scope) ? set(generator.getSource(), false, scope) : null;
      Typed listed =
          set == null
              ? of(generator.getSource(), scope)
              : Typed.scalar("", Level.ATOM, set.type(), false);
      scope.put(
          written,
          Typed.scalar(name, Level.ATOM, listed.type(), listed.isVariable())
              .ranging(listed.domain()));
      String filter =
          generator.getCondition() == null
              ? ""
              : " where " + of(generator.getCondition(), scope).text();
      generators.add(
          new Typed.Generator(
              name + " in " + (set == null ? listed.asSource() : set.text()) + filter,
              set == null ? listed.listed() : set.listed(),
              !filter.isEmpty()));
    }
    return of(items.get(0), scope).forEach(generators);
  }

  private Typed joined(List<Typed> written) {
    if (written.size() == 1 && written.get(0).isList()) {
      return written.get(0);
    }
    List<Typed> parts = Typed.aligned(written);
    String array =
        parts.stream().anyMatch(Typed::isList)
            ? parts.stream().map(Typed::asArray).collect(Collectors.joining(" ++ "))
            : parts.stream().map(Typed::text).collect(Collectors.joining(", ", "[", "]"));
    String name = fresh("v");
    return Typed.scalar(name, Level.ATOM, common(parts), Operators.anyVariable(parts))
        .forEach(
            List.of(
                new Typed.Generator(
                    name + " in " + array,
                    parts.stream().flatMap(part -> part.listed().stream()).toList(),
                    false)))
        .writtenAs(array)
        .ranging(parts.isEmpty() ? null : parts.get(0).domain());
  }

  private Typed call(Call call, Map<String, Typed> scope) {
    Optional<RelationStatement> relation = environment.relation(call.getFunction().getText());
    if (relation.isEmpty()) {
      return functions.call(call, scope);
    } else if (call.getLoop() != null) {
      throw context
          .program()
          .cannotHold(Context.quoted(call) + " generates the arguments of a relation");
    }
    Map<String, Typed> arguments = new HashMap<>();
    for (int at = 0; at < call.getItems().size(); at++) {
      arguments.put(
          relation.get().getParameters().get(at).getText(), of(call.getItems().get(at), scope));
    }
    relationDepth++;
    Typed body = of(relation.get().getBody(), arguments);
    relationDepth--;
    return body;
  }
}
