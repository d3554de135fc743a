package dev.acq.language.names;

import dev.acq.language.acq.CandidateEntry;
import dev.acq.language.acq.ConstStatement;
import dev.acq.language.acq.Declarator;
import dev.acq.language.acq.DomainStatement;
import dev.acq.language.acq.Entry;
import dev.acq.language.acq.ExampleStatement;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Generator;
import dev.acq.language.acq.GivenStatement;
import dev.acq.language.acq.LibraryStatement;
import dev.acq.language.acq.ListLiteral;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Option;
import dev.acq.language.acq.RelationStatement;
import dev.acq.language.acq.RuleStatement;
import dev.acq.language.acq.SetLiteral;
import dev.acq.language.acq.Statement;
import dev.acq.language.acq.Text;
import dev.acq.language.acq.VarStatement;
import dev.acq.language.names.Definition.Kind;
import dev.acq.language.parsing.Syntax;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/**
 * Finds what the names of a program mean, also where it has syntax errors. It reads no table, so
 * the variables and symbols of {@code variables from} resolve to nothing. Immutable.
 */
public final class Resolver {
  private final Program program;
  private final List<Definition> definitions = new ArrayList<>();
  private final Map<String, Definition> declarations = new LinkedHashMap<>();
  private final Map<String, Definition> symbols = new LinkedHashMap<>();
  private final Map<String, Definition> captions = new LinkedHashMap<>();
  private final Map<String, Definition> examples = new LinkedHashMap<>();
  private final List<List<Expression>> writtenDomains = new ArrayList<>();

  public Resolver(Program program) {
    this.program = program;
    program.statements().forEach(this::collect);
    for (List<Expression> domain : writtenDomains) {
      for (Expression item : domain) {
        if (item instanceof Text
            || (item instanceof Name name && !declarations.containsKey(name.getText()))) {
          symbols.putIfAbsent(textOf(item), new Definition(Kind.SYMBOL, textOf(item), item));
        }
      }
    }
    definitions.addAll(symbols.values());
  }

  private void collect(Statement statement) {
    if (statement instanceof ConstStatement constant) {
      declare(Kind.CONSTANT, constant.getDeclarator());
      noteDomain(constant.getDomain());
    } else if (statement instanceof DomainStatement domain) {
      define(Kind.DOMAIN, domain.getName(), declarations);
      noteDomain(domain.getValues());
    } else if (statement instanceof VarStatement variables) {
      variables.getDeclarators().forEach(declarator -> declare(Kind.VARIABLE, declarator));
      noteDomain(variables.getDomain());
    } else if (statement instanceof RelationStatement relation) {
      define(Kind.RELATION, relation.getName(), declarations);
    } else if (statement instanceof GivenStatement given) {
      define(Kind.GIVEN, given.getCaption(), null);
    } else if (statement instanceof RuleStatement rule) {
      define(Kind.RULE, rule.getName(), null);
    } else if (statement instanceof ExampleStatement example) {
      define(Kind.EXAMPLE, example.getName(), examples);
    } else if (statement instanceof LibraryStatement library) {
      define(Kind.LIBRARY, library.getName(), null);
      for (Entry entry : library.getEntries()) {
        define(
            Kind.CANDIDATE,
            entry instanceof CandidateEntry candidate ? candidate.getCaption() : null,
            captions);
      }
    }
  }

  private void declare(Kind kind, @Nullable Declarator declarator) {
    if (declarator != null) {
      define(kind, declarator.getName(), declarations);
      declarator.getIndexSets().forEach(this::noteDomain);
    }
  }

  private void noteDomain(@Nullable Expression set) {
    if (set instanceof SetLiteral literal) {
      writtenDomains.add(literal.getItems());
    } else if (set instanceof ListLiteral list && list.getLoop() == null) {
      writtenDomains.add(list.getItems());
    }
  }

  private void define(Kind kind, @Nullable Name name, @Nullable Map<String, Definition> index) {
    if (name != null && Syntax.end(name) > Syntax.start(name)) {
      Definition definition = new Definition(kind, name.getText(), name);
      definitions.add(definition);
      if (index != null) {
        index.putIfAbsent(name.getText(), definition);
      }
    }
  }

  /** The text of a {@link Name} or a {@link Text}, without quotes. */
  public static String textOf(Expression node) {
    return Objects.requireNonNullElse(
        node instanceof Name name ? name.getText() : ((Text) node).getText(), "");
  }

  public Program program() {
    return program;
  }

  /**
   * All but parameters, in the order written and with the symbols last. A name defined twice is
   * here twice.
   */
  public List<Definition> definitions() {
    return Collections.unmodifiableList(definitions);
  }

  /** The first constant, domain, variable or relation of this name. */
  public Optional<Definition> declaration(String name) {
    return Optional.ofNullable(declarations.get(name));
  }

  /** The symbol of this spelling, if a written domain has it. */
  public Optional<Definition> symbol(String name) {
    return Optional.ofNullable(symbols.get(name));
  }

  /**
   * The items of each domain or index set that is written out. They introduce symbols and order
   * them.
   */
  public List<List<Expression>> writtenDomains() {
    return Collections.unmodifiableList(writtenDomains);
  }

  /**
   * What a {@link Name} or a {@link Text} means or introduces. Empty for any other node, and for a
   * builtin.
   */
  public Optional<Definition> resolve(EObject node) {
    if (!(node instanceof Name || node instanceof Text)) {
      return Optional.empty();
    }
    Expression mention = (Expression) node;
    String text = textOf(mention);
    return switch (Role.of(mention)) {
      case DEFINITION -> introducedBy(mention);
      case VALUE -> value(mention, text);
      case FUNCTION -> declaration(text).filter(found -> found.kind() == Kind.RELATION);
      case SUBJECT ->
          parameter(mention, text)
              .or(() -> Optional.ofNullable(captions.get(text)))
              .or(() -> value(mention, text));
      case EXAMPLE -> Optional.ofNullable(examples.get(text));
      case OPTION_VALUE ->
          value(mention, text)
              .filter(
                  found ->
                      found.kind() == Kind.VARIABLE
                          || found.kind() == Kind.CONSTANT
                          || isBlank(mention));
      case WORD -> Optional.empty();
    };
  }

  /** Of all options, only {@code blank} takes a value of a domain. */
  private static boolean isBlank(Expression value) {
    return value.eContainer() instanceof Option option && textOf(option.getKey()).equals("blank");
  }

  private Optional<Definition> introducedBy(Expression name) {
    if (name.eContainer() instanceof Generator || Parameters.of(name.eContainer()).contains(name)) {
      return Optional.of(new Definition(Kind.PARAMETER, textOf(name), name));
    }
    return definitions.stream().filter(definition -> definition.node().equals(name)).findFirst();
  }

  private Optional<Definition> value(Expression mention, String text) {
    return mention instanceof Text
        ? symbol(text)
        : parameter(mention, text).or(() -> declaration(text)).or(() -> symbol(text));
  }

  private static Optional<Definition> parameter(Expression mention, String text) {
    for (Name parameter :
        mention instanceof Name ? Parameters.visibleAt(mention) : List.<Name>of()) {
      if (text.equals(parameter.getText())) {
        return Optional.of(new Definition(Kind.PARAMETER, text, parameter));
      }
    }
    return Optional.empty();
  }

  /**
   * What a value in the place of this node may name: parameters, innermost first, then
   * declarations, then symbols.
   */
  public List<Definition> visibleAt(EObject node) {
    Map<String, Definition> visible = new LinkedHashMap<>();
    for (Name parameter : Parameters.visibleAt(node)) {
      visible.putIfAbsent(
          textOf(parameter), new Definition(Kind.PARAMETER, textOf(parameter), parameter));
    }
    declarations.forEach(visible::putIfAbsent);
    symbols.forEach(visible::putIfAbsent);
    return List.copyOf(visible.values());
  }

  /**
   * Every {@link Name} and {@link Text} of the program that means this definition, its own node
   * among them.
   */
  public List<Expression> occurrences(Definition definition) {
    return (definition.kind() == Kind.PARAMETER
            ? List.of(definition.statement())
            : program.statements())
        .stream().flatMap(statement -> occurrences(definition, statement)).toList();
  }

  /** Those in one statement. Its tree is not read unless its text may have the name. */
  public Stream<Expression> occurrences(Definition definition, Statement statement) {
    String name = definition.name();
    return name.contains("'") || Syntax.text(statement).contains(name)
        ? Syntax.within(statement, Expression.class).stream()
            .filter(
                node -> (node instanceof Name || node instanceof Text) && textOf(node).equals(name))
            .filter(node -> resolve(node).equals(Optional.of(definition)))
        : Stream.empty();
  }
}
