package dev.acq.grounder.examples;

import dev.acq.core.source.InvalidInputException;
import dev.acq.grounder.expression.Declarer;
import dev.acq.grounder.expression.Fault;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.Report;
import dev.acq.language.acq.ConjecturesStatement;
import dev.acq.language.acq.ExampleStatement;
import dev.acq.language.acq.ExamplesStatement;
import dev.acq.language.acq.ExpectStatement;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.ImportStatement;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Option;
import dev.acq.language.acq.Options;
import dev.acq.language.acq.Statement;
import dev.acq.language.acq.Text;
import dev.acq.language.acq.VariablesStatement;
import dev.acq.language.names.Definition;
import dev.acq.language.names.Program;
import dev.acq.language.names.Resolver;
import dev.acq.language.names.Role;
import dev.acq.language.parsing.Syntax;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.values.Declarations;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.emf.ecore.EObject;

/** Declares the variables of {@code variables from}. */
public final class TableVariables {
  private TableVariables() {}

  /**
   * Tells whether every table could be read; if not, any name might have been one of its columns.
   *
   * @param cases the tables that a command will classify or fill in
   */
  public static boolean declare(
      Resolver resolver,
      Declarer declarer,
      TableReader tables,
      List<TableSource> cases,
      Report report) {
    List<VariablesStatement> statements = resolver.program().all(VariablesStatement.class);
    if (statements.isEmpty()) {
      return true;
    }
    Set<String> otherColumns = otherColumns(resolver.program());
    Set<String> mentioned = mentioned(resolver);
    ColumnUses uses = new ColumnUses(resolver);
    Interpreter interpreter = declarer.interpreter();
    boolean complete = true;
    for (VariablesStatement statement : statements) {
      complete &= report.attempt(() -> tables.share(statement, interpreter));
    }
    if (!complete) {
      return false;
    }
    List<TableSource> examples = new ArrayList<>();
    List<TableSource> judged = new ArrayList<>(cases);
    for (Statement statement : resolver.program().statements()) {
      boolean isCase =
          statement instanceof ExpectStatement
              || (statement instanceof ExampleStatement example
                  && example.getLabel().equals("predict"));
      (isCase ? judged : examples).addAll(tablesOf(statement, tables, interpreter));
    }
    for (VariablesStatement statement : statements) {
      complete &=
          report.attempt(
              () -> {
                Declarations declarations =
                    new Declarations(
                        declarer.vocabularySoFar(),
                        otherColumns,
                        mentioned,
                        uses::of,
                        examples,
                        judged);
                tables
                    .variables(statement, declarations, declarer.interpreter())
                    .forEach(column -> declarer.declare(column, statement.getPath()));
              });
    }
    return complete;
  }

  private static List<TableSource> tablesOf(
      Statement statement, TableReader tables, Interpreter interpreter) {
    Optional<Text> path =
        child(statement, Text.class)
            .filter(
                text ->
                    text.eContainingFeature().getName().equals("path")
                        && !(statement instanceof ImportStatement));
    try {
      return path.map(
              text ->
                  tables.expand(text, child(statement, Options.class).orElse(null), interpreter))
          .orElse(List.of());
    } catch (Fault | InvalidInputException e) {
      // Grounding that statement meets the same fault, and reports it.
      return List.of();
    }
  }

  private static <T> Optional<T> child(Statement statement, Class<T> type) {
    return statement.eContents().stream().filter(type::isInstance).map(type::cast).findFirst();
  }

  /** The columns that hold labels or the names of examples. */
  private static Set<String> otherColumns(Program program) {
    Set<String> columns = new TreeSet<>();
    for (Statement statement : program.statements()) {
      if (statement instanceof ExamplesStatement examples) {
        columns.add(examples.getColumn().getText());
      }
      for (EObject child : statement.eContents()) {
        for (Option option :
            child instanceof Options options ? options.getOptions() : List.<Option>of()) {
          if (option.getKey().getText().equals(TableOption.EXAMPLE.word())
              && (option.getValue() instanceof Name || option.getValue() instanceof Text)) {
            columns.add(Resolver.textOf(option.getValue()));
          }
        }
      }
    }
    return columns;
  }

  /** The symbols of written domains, and the words that only a table can give a meaning. */
  private static Set<String> mentioned(Resolver resolver) {
    Set<String> words = new TreeSet<>();
    for (Statement statement : resolver.program().statements()) {
      for (Expression node : Syntax.within(statement, Expression.class)) {
        if ((node instanceof Name || node instanceof Text)
            && !words.contains(Resolver.textOf(node))) {
          Role role = Role.of(node);
          boolean isValue =
              role == Role.VALUE
                  || role == Role.SUBJECT
                  || (role == Role.OPTION_VALUE && statement instanceof ConjecturesStatement);
          if (isValue
              && resolver
                  .resolve(node)
                  .filter(found -> found.kind() != Definition.Kind.SYMBOL)
                  .isEmpty()) {
            words.add(Resolver.textOf(node));
          }
        }
      }
    }
    return words;
  }
}
