package dev.acq.grounder.examples;

import dev.acq.language.acq.AllVariables;
import dev.acq.language.acq.Arithmetic;
import dev.acq.language.acq.Call;
import dev.acq.language.acq.Compared;
import dev.acq.language.acq.DecimalLiteral;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Generator;
import dev.acq.language.acq.IntegerLiteral;
import dev.acq.language.acq.ListLiteral;
import dev.acq.language.acq.Loop;
import dev.acq.language.acq.Membership;
import dev.acq.language.acq.Minus;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Range;
import dev.acq.language.acq.RelationsEntry;
import dev.acq.language.acq.Setting;
import dev.acq.language.acq.Sign;
import dev.acq.language.acq.Statement;
import dev.acq.language.acq.Text;
import dev.acq.language.names.Definition;
import dev.acq.language.names.Resolver;
import dev.acq.language.parsing.Syntax;
import dev.acq.tables.text.Amount;
import dev.acq.tables.text.Texts;
import dev.acq.tables.values.ColumnUse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/** Reads from the syntax of a model what it does with each column, before any has a type. */
final class ColumnUses {
  /** Stands for every column, where a generator runs over {@code variables}. */
  private static final String ALL = "";

  private static final Set<String> CALCULATING = Set.of("abs", "min", "max", "sum");

  private final Resolver resolver;
  private final Map<String, Set<String>> symbols = new HashMap<>();
  private final Map<String, List<String>> literals = new HashMap<>();
  private final Set<String> computed = new HashSet<>();
  private final Map<String, Integer> nesting = new HashMap<>();

  ColumnUses(Resolver resolver) {
    this.resolver = resolver;
    for (Statement statement : resolver.program().statements()) {
      Syntax.within(statement, EObject.class).forEach(this::note);
    }
  }

  ColumnUse of(String column) {
    String key = Texts.folded(column);
    return new ColumnUse(
        symbols.getOrDefault(key, Set.of()),
        literals.getOrDefault(key, List.of()),
        computed.contains(key) || computed.contains(ALL),
        Math.max(nesting.getOrDefault(key, 0), nesting.getOrDefault(ALL, 0)));
  }

  private void note(EObject node) {
    if (node instanceof Setting setting && setting.getTarget() instanceof Name target) {
      noteSymbols(target, setting.getValue());
      literal(setting.getValue())
          .ifPresent(
              literals.computeIfAbsent(Texts.folded(target.getText()), unused -> new ArrayList<>())
                  ::add);
    } else if (node instanceof Compared compared) {
      noteComparison(compared.getLeft(), compared.getOperator(), compared.getRight());
      noteComparison(compared.getRight(), compared.getOperator(), compared.getLeft());
    } else if (node instanceof Membership membership) {
      Expression set = membership.getSet();
      set.eContents()
          .forEach(
              item ->
                  noteComparison(membership.getElement(), set instanceof Range ? "<" : "==", item));
    } else if (node instanceof Arithmetic arithmetic) {
      arithmetic.getOperands().forEach(this::noteComputed);
    } else if (node instanceof Call call && CALCULATING.contains(call.getFunction().getText())) {
      call.getItems().forEach(this::noteComputed);
    } else if (node instanceof RelationsEntry entry
        && entry.getRelations().stream()
            .anyMatch(each -> each instanceof Sign sign && orders(sign.getOperator()))) {
      entry.getOver().forEach(this::noteComputed);
    } else if (node instanceof Loop loop) {
      List<Call> sources = new ArrayList<>();
      for (Generator generator : loop.getGenerators()) {
        if (generator.getSource() instanceof Call call
            && call.getFunction().getText().equals("values")) {
          sources.add(call);
        }
      }
      sources.stream()
          .flatMap(call -> call.getItems().stream())
          .flatMap(this::columns)
          .forEach(column -> nesting.merge(column, sources.size(), Math::max));
    }
  }

  private void noteComparison(Expression subject, String sign, EObject other) {
    if (!orders(sign)) {
      noteSymbols(subject, other);
    }
    if (orders(sign) || other instanceof IntegerLiteral) {
      noteComputed(subject);
    }
  }

  private static boolean orders(String sign) {
    return sign.contains("<") || sign.contains(">");
  }

  private void noteComputed(Expression operand) {
    columns(operand).forEach(computed::add);
  }

  private void noteSymbols(Expression subject, EObject value) {
    boolean isSymbol =
        (value instanceof Name name && isFree(name))
            || (value instanceof Text text && Amount.written(text.getText()).isEmpty());
    if (subject instanceof Name column && isSymbol) {
      symbols
          .computeIfAbsent(Texts.folded(column.getText()), unused -> new HashSet<>())
          .add(Texts.folded(Resolver.textOf((Expression) value)));
    }
  }

  private boolean isFree(Name name) {
    return resolver.resolve(name).filter(found -> found.kind() != Definition.Kind.SYMBOL).isEmpty();
  }

  /** The columns that a name, a parameter or a list of them may stand for. */
  private Stream<String> columns(EObject node) {
    if (node instanceof AllVariables) {
      return Stream.of(ALL);
    } else if (node instanceof Name name) {
      Optional<Definition> found = resolver.resolve(name);
      if (found.isPresent() && found.get().node().eContainer() instanceof Generator generator) {
        return columns(generator.getSource());
      }
      return Stream.of(Texts.folded(name.getText()));
    }
    return node instanceof ListLiteral list
        ? list.getItems().stream().flatMap(this::columns)
        : Stream.empty();
  }

  /** A number or a text as it is written. */
  static Optional<String> literal(Expression node) {
    if (node instanceof Minus minus) {
      return literal(minus.getOperand()).map(digits -> "-" + digits);
    } else if (node instanceof IntegerLiteral integer) {
      return Optional.of(integer.getDigits());
    } else if (node instanceof DecimalLiteral decimal) {
      return Optional.of(decimal.getDigits());
    }
    return node instanceof Text text ? Optional.of(text.getText()) : Optional.empty();
  }
}
