package dev.acq.grounder.expression;

import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.Bounds;
import dev.acq.language.Codes;
import dev.acq.language.Limits;
import dev.acq.language.Spelling;
import dev.acq.language.acq.ConstStatement;
import dev.acq.language.acq.Declarator;
import dev.acq.language.acq.DomainStatement;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.SetLiteral;
import dev.acq.language.acq.Statement;
import dev.acq.language.acq.Text;
import dev.acq.language.acq.VarStatement;
import dev.acq.language.names.Definition;
import dev.acq.language.names.Definition.Kind;
import dev.acq.language.names.Resolver;
import dev.acq.language.parsing.Syntax;
import dev.acq.tables.values.InferredVariable;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;

/**
 * Evaluates a model's constants, domains and variables: the written variables, then those of
 * tables, then the rest.
 */
public final class Declarer {
  private static final Pattern STANDARD_SPELLING =
      Pattern.compile("\\d{4}-\\d\\d-\\d\\d.*|\\d{2,}:\\d\\d(:\\d\\d)?|-?[\\d.]+%");

  private static final String INDEX_SET = "index set";

  private final Environment environment;
  private final Vocabulary.Builder vocabulary;
  private final Interpreter interpreter;
  private final Report report;
  private final Inputs inputs;

  public Declarer(Resolver resolver, Report report, Cancellation cancellation) {
    this(resolver, new Symbols(), new LinkedHashMap<>(), Inputs.NONE, report, cancellation);
  }

  /**
   * For one instance. All instances of a model share their symbols and the map of these by name, so
   * that a rule can name a value in an instance that lacks it.
   */
  public Declarer(
      Resolver resolver,
      Symbols symbols,
      Map<String, Scalar> symbolsInDomains,
      Inputs inputs,
      Report report,
      Cancellation cancellation) {
    this.inputs = inputs;
    this.report = report;
    this.environment = new Environment(resolver, symbols, symbolsInDomains);
    this.vocabulary = new Vocabulary.Builder(environment.vocabulary().symbols());
    this.interpreter = new Interpreter(environment, new Work(cancellation), report);
    for (Definition definition : resolver.definitions()) {
      if (definition.kind() == Kind.SYMBOL) {
        environment.addSymbol(definition.name());
      } else if (resolver.declaration(definition.name()).isPresent()) {
        vocabulary.reserve(definition.name());
      }
    }
    // Numbered now, so that their ids depend on no table and no example.
    for (Statement statement : resolver.program().statements()) {
      if (statement instanceof ConstStatement
          || statement instanceof DomainStatement
          || statement instanceof VarStatement) {
        Syntax.within(statement, Text.class).forEach(text -> environment.symbol(text.getText()));
      }
    }
    resolver.writtenDomains().stream()
        .filter(items -> !spellQuantities(items))
        .forEach(this::noteOrder);
    new DeclarationCheck(resolver, report).faultyNames().forEach(environment::markFaulty);
    environment.evaluateOnDemand(this::evaluate);
  }

  /**
   * Whether they are the items in braces after {@code var}, and all dates, times or percentages.
   */
  private static boolean spellQuantities(List<Expression> items) {
    return !items.isEmpty()
        && items.get(0).eContainer().eContainer() instanceof VarStatement
        && items.stream()
            .allMatch(
                item ->
                    item instanceof Text text
                        && STANDARD_SPELLING.matcher(text.getText()).matches());
  }

  /** Such items stay symbols if they are out of order, or symbols of another domain too. */
  private Domain variableDomain(Expression set) {
    Domain written = nonEmpty(set, "domain");
    if (!(set instanceof SetLiteral literal) || !spellQuantities(literal.getItems())) {
      return written;
    }
    Domain spelled = interpreter.sets().spelled(written, set);
    if (spelled.sort() == Sort.INTEGER
        && Arrays.equals(spelled.values().toArray(), spelled.values().sorted().toArray())
        && written
            .values()
            .noneMatch(each -> environment.orders().has(Scalar.constant(written, each)))) {
      return spelled;
    }
    environment.orders().add(written);
    return written;
  }

  private void noteOrder(List<Expression> items) {
    int[] ids = new int[items.size()];
    for (int i = 0; i < ids.length; i++) {
      Optional<Definition> symbol = symbolMeantBy(items.get(i));
      if (symbol.isEmpty()) {
        return;
      }
      ids[i] = environment.vocabulary().symbols().intern(symbol.get().name());
    }
    environment.orders().add(Domain.of(Sort.SYMBOL, ids));
  }

  /** The symbol that an item is, or that it names through a constant. */
  private Optional<Definition> symbolMeantBy(Expression item) {
    Resolver resolver = environment.resolver();
    return resolver
        .resolve(item)
        .flatMap(
            found ->
                found.kind() == Kind.CONSTANT
                    ? resolver.resolve(((ConstStatement) found.statement()).getValue())
                    : Optional.of(found))
        .filter(found -> found.kind() == Kind.SYMBOL);
  }

  /** Declares the variables of the {@code var} statements. */
  public void declareWrittenVariables() {
    evaluateAll(kind -> kind == Kind.VARIABLE);
  }

  /** For expressions that are needed before all variables are declared. */
  public Interpreter interpreter() {
    return interpreter;
  }

  /** The variables so far. */
  public Vocabulary vocabularySoFar() {
    return vocabulary.build();
  }

  /** Declares a column of the table at this path. */
  public void declare(InferredVariable column, Text path) {
    String subject = "the column " + Spelling.code(column.name());
    Optional<Definition> other = environment.resolver().declaration(column.name());
    if (other.isPresent()) {
      report.warning(
          path,
          Codes.DUPLICATE,
          subject + " is no variable, since a " + other.get().kind().word() + " has that name");
      return;
    } else if (environment.resolver().symbol(column.name()).isPresent()) {
      report.error(
          path,
          Codes.DUPLICATE,
          subject
              + " has the name of a symbol of a written domain; rename one, or `skip` the column");
    }
    checkVariableCount(1, path);
    Domain domain = column.domain();
    vocabulary.spell(column.name(), column.notation());
    if (domain.sort() == Sort.SYMBOL) {
      domain
          .values()
          .forEach(id -> environment.addSymbol(environment.vocabulary().symbols().name(id)));
      if (!column.notation().pattern().isEmpty()) {
        environment.largeNumbers().add(domain);
      } else if (domain.isOrdered()) {
        environment.orders().add(domain);
      }
    }
    environment.addVariables(
        vocabulary.declare(column.name(), List.of(), domain), column.location());
  }

  /** Evaluates the constants and domains that no variable needed. */
  public Environment finish() {
    environment.closeVariables(vocabulary.build());
    evaluateAll(kind -> kind == Kind.CONSTANT || kind == Kind.DOMAIN);
    environment.evaluateOnDemand(definition -> {});
    return environment;
  }

  private void evaluateAll(Predicate<Kind> kinds) {
    for (Definition definition : environment.resolver().definitions()) {
      if (kinds.test(definition.kind()) && !report.attempt(() -> evaluate(definition))) {
        environment.markFaulty(definition.name());
      }
    }
  }

  private void evaluate(Definition definition) {
    if (definition.kind() == Kind.RELATION || environment.isEvaluated(definition.name())) {
      return;
    }
    interpreter.work().enter(definition.node());
    try {
      if (!report.attempt(() -> define(definition.name(), definition.node().eContainer()))) {
        environment.markFaulty(definition.name());
      }
    } finally {
      interpreter.work().leave();
    }
  }

  private void define(String name, EObject holder) {
    Symbols symbols = environment.vocabulary().symbols();
    if (holder instanceof DomainStatement domain && domain.getValues() == null) {
      Domain values = inputs.set(name, symbols);
      if (values.sort() == Sort.SYMBOL) {
        values.values().forEach(id -> environment.addSymbol(symbols.name(id)));
        environment.orders().add(values);
      }
      environment.addDomain(name, values);
      return;
    } else if (holder instanceof DomainStatement domain) {
      Domain values = interpreter.sets().constant(domain.getValues(), Bindings.NONE);
      interpreter
          .work()
          .spend(values.isInterval() ? 0 : (long) values.size() * Work.KEPT_VALUE, domain);
      environment.addDomain(name, values);
      return;
    }
    Declarator declarator = (Declarator) holder;
    if (declarator.getIndexSets().size() > Limits.DIMENSIONS) {
      throw Fault.limit(declarator, "this array has more than", Limits.DIMENSIONS, "dimensions");
    }
    List<Domain> axes =
        declarator.getIndexSets().stream().map(set -> nonEmpty(set, INDEX_SET)).toList();
    if (declarator.eContainer() instanceof ConstStatement constant && constant.getValue() == null) {
      Domain values =
          constant.getDomain() == null
              ? Domain.range(-Bounds.LIMIT, Bounds.LIMIT)
              : variableDomain(constant.getDomain());
      Work.checkSize(
          (long) axes.stream().mapToDouble(Domain::size).reduce(1, (a, b) -> a * b), declarator);
      environment.addConstant(
          name, Constants.of(name, axes, values, inputs.cells(name, axes, values, symbols)));
      return;
    } else if (declarator.eContainer() instanceof ConstStatement constant) {
      environment.addConstant(
          name, new Constants(interpreter).evaluate(name, axes, constant.getValue()));
      return;
    }
    Expression set = ((VarStatement) declarator.eContainer()).getDomain();
    Domain domain = variableDomain(set);
    // A range of money or of seconds is wide by its nature, and nothing lists its values unasked.
    if (domain.size() > Limits.DOMAIN_SIZE && domain.unit().isPlain()) {
      throw Fault.limit(set, "this domain has more than", Limits.DOMAIN_SIZE, "values");
    }
    checkVariableCount(
        axes.stream().mapToDouble(Domain::size).reduce(1, (a, b) -> a * b), declarator);
    environment.addVariables(
        vocabulary.declare(name, axes, domain), Syntax.locate(declarator.getName()));
  }

  private Domain nonEmpty(Expression set, String role) {
    Domain domain = interpreter.sets().constant(set, Bindings.NONE);
    if (domain.size() == 0) {
      throw Fault.at(set, Codes.SHAPE, "the " + role + " " + Fault.quote(set) + " is empty");
    } else if (role.equals(INDEX_SET)
        && domain.unit().kind().isNumber()
        && !domain.unit().isPlain()) {
      throw Fault.at(
          set,
          Codes.TYPE,
          "an index set holds integers, symbols, dates or times, and "
              + Fault.quote(set)
              + " does not");
    }
    return domain;
  }

  private void checkVariableCount(double more, EObject node) {
    if (environment.variableCount() + more > Limits.VARIABLES) {
      throw Fault.limit(node, "this makes more than", Limits.VARIABLES, "variables");
    }
  }
}
