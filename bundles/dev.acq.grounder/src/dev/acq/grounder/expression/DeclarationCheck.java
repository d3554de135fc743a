package dev.acq.grounder.expression;

import dev.acq.language.Codes;
import dev.acq.language.Spelling;
import dev.acq.language.acq.Arithmetic;
import dev.acq.language.acq.ConstStatement;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.IntegerLiteral;
import dev.acq.language.acq.Minus;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Text;
import dev.acq.language.acq.TruthLiteral;
import dev.acq.language.acq.VarStatement;
import dev.acq.language.names.Definition;
import dev.acq.language.names.Definition.Kind;
import dev.acq.language.names.Resolver;
import dev.acq.language.names.Role;
import dev.acq.language.parsing.Syntax;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Finds names that are declared twice, that are also symbols, or that are defined by themselves.
 */
final class DeclarationCheck {
  private static final Set<Kind> DECLARATIONS =
      EnumSet.of(Kind.CONSTANT, Kind.DOMAIN, Kind.VARIABLE, Kind.RELATION);

  private final Resolver resolver;
  private final Report report;
  private final Set<String> faulty = new HashSet<>();
  private final Set<String> visited = new HashSet<>();

  DeclarationCheck(Resolver resolver, Report report) {
    this.resolver = resolver;
    this.report = report;
  }

  /** Reports the errors, and gives the names that cannot be evaluated because of them. */
  Set<String> faultyNames() {
    resolver.writtenDomains().forEach(this::checkSymbols);
    for (Definition definition : resolver.definitions()) {
      if (DECLARATIONS.contains(definition.kind())) {
        Definition first = resolver.declaration(definition.name()).orElseThrow();
        if (!first.equals(definition)) {
          String place = Places.seenFrom(first.location(), definition.location());
          report.error(
              definition.node(),
              Codes.DUPLICATE,
              Fault.quote(definition.node())
                  + " is already declared, as a "
                  + first.kind().word()
                  + " "
                  + place);
        }
        findCycles(first);
      }
    }
    return faulty;
  }

  /**
   * A constant in braces stands for its value; any other declaration there was meant as a symbol.
   */
  private void checkSymbols(List<Expression> items) {
    boolean hasSymbols =
        items.stream()
            .anyMatch(
                item ->
                    resolver
                        .resolve(item)
                        .filter(found -> found.kind() == Kind.SYMBOL)
                        .isPresent());
    for (Expression item : items) {
      Optional<Definition> declared =
          item instanceof Name || item instanceof Text
              ? resolver.declaration(Resolver.textOf(item))
              : Optional.empty();
      if (declared.isPresent()
          && (item instanceof Text
              || declared.get().kind() != Kind.CONSTANT
              || (hasSymbols && isNumberOrTruth(declared.get())))) {
        Definition definition = declared.get();
        String place = Places.seenFrom(Syntax.locate(item), definition.location());
        report.error(
            definition.node(),
            Codes.DUPLICATE,
            Fault.quote(definition.node())
                + " is also a symbol of the domain "
                + place
                + "; rename one of them");
        faulty.add(definition.name());
      }
    }
  }

  private static boolean isNumberOrTruth(Definition constant) {
    Expression value = ((ConstStatement) constant.statement()).getValue();
    return value instanceof IntegerLiteral
        || value instanceof Minus
        || value instanceof Arithmetic
        || value instanceof TruthLiteral;
  }

  /** Depth first, on a stack of its own, since a chain of declarations may be long. */
  private void findCycles(Definition start) {
    List<String> path = new ArrayList<>();
    Set<String> onPath = new HashSet<>();
    Deque<Iterator<Name>> pending = new ArrayDeque<>();
    Consumer<Definition> enter =
        definition -> {
          if (visited.add(definition.name())) {
            path.add(definition.name());
            onPath.add(definition.name());
            pending.push(mentions(definition).iterator());
          }
        };
    enter.accept(start);
    while (!pending.isEmpty()) {
      if (!pending.element().hasNext()) {
        pending.pop();
        onPath.remove(path.remove(path.size() - 1));
        continue;
      }
      Name mention = pending.element().next();
      Optional<Definition> used =
          resolver.resolve(mention).filter(found -> DECLARATIONS.contains(found.kind()));
      if (used.isPresent() && onPath.contains(mention.getText()) && faulty.add(mention.getText())) {
        List<String> cycle = path.subList(path.indexOf(mention.getText()), path.size());
        String through =
            cycle.size() == 1
                ? ""
                : ": " + Spelling.code(String.join(" -> ", cycle) + " -> " + mention.getText());
        report.error(
            mention,
            Codes.CYCLE,
            Fault.quote(mention) + " is defined in terms of itself" + through);
      }
      used.ifPresent(enter);
    }
  }

  private static List<Name> mentions(Definition definition) {
    List<Name> names = new ArrayList<>();
    if (definition.statement() instanceof VarStatement variables) {
      names.addAll(Syntax.within(definition.node().eContainer(), Name.class));
      names.addAll(Syntax.within(variables.getDomain(), Name.class));
    } else {
      names.addAll(Syntax.within(definition.statement(), Name.class));
    }
    names.removeIf(name -> Role.of(name) == Role.DEFINITION);
    return names;
  }
}
