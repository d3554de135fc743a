package dev.acq.grounder;

import dev.acq.core.ArrayShape;
import dev.acq.core.Cancellation;
import dev.acq.core.Notation;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.problem.Problem;
import dev.acq.core.problem.Rules;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.grounder.examples.Subjects;
import dev.acq.grounder.expression.Environment;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.Report;
import dev.acq.grounder.expression.Scalar;
import dev.acq.grounder.expression.Work;
import dev.acq.grounder.general.General;
import dev.acq.grounder.general.GeneralLibrary;
import dev.acq.grounder.general.RuleFinder;
import dev.acq.grounder.library.Candidates;
import dev.acq.grounder.library.ConstraintMaker;
import dev.acq.grounder.library.Families;
import dev.acq.grounder.library.LibraryEntry;
import dev.acq.grounder.library.LibraryGrounder;
import dev.acq.grounder.rules.RuleGrounder;
import dev.acq.language.acq.ConjecturesStatement;
import dev.acq.language.acq.ExampleStatement;
import dev.acq.language.acq.ExamplesStatement;
import dev.acq.language.acq.ExpectStatement;
import dev.acq.language.acq.GivenStatement;
import dev.acq.language.acq.IgnoreStatement;
import dev.acq.language.acq.InferenceStatement;
import dev.acq.language.acq.RuleStatement;
import dev.acq.language.acq.Statement;
import dev.acq.language.names.Program;
import dev.acq.language.parsing.Syntax;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * All of a problem but its examples.
 *
 * @param problem without examples
 * @param general present if its candidates depend on the examples, and then it is never reused
 * @param remarks the warnings that grounding it gave
 * @param statements where the statements that decide it stand, in order
 */
record GroundLibrary(
    Problem problem,
    Candidates candidates,
    List<LibraryEntry> entries,
    List<LibraryEntry> relations,
    List<Location> givenLocations,
    Map<String, Location> ruleLocations,
    List<Diagnostic> remarks,
    List<Location> statements,
    Basis basis,
    Optional<General> general) {

  /** What a library is a function of. */
  record Basis(
      List<String> statements,
      List<ArrayShape> shapes,
      Map<String, Scalar> symbols,
      Map<String, Notation> notations) {
    static Basis of(Environment environment) {
      List<String> texts =
          deciding(environment.resolver().program()).stream().map(Syntax::text).toList();
      return new Basis(
          texts,
          environment.vocabulary().shapes(),
          environment.symbolsInDomains(),
          environment.vocabulary().notations());
    }
  }

  /**
   * For finding its candidates; with inputs, the constraints are those of the smallest instance.
   */
  Subjects subjects(Interpreter interpreter) {
    Constraints constraints =
        general
            .map(each -> each.copies().instances().get(0).constraints())
            .orElse(problem.constraints());
    return new Subjects(
        interpreter,
        new ConstraintMaker(constraints, interpreter.work()),
        candidates,
        (node, bindings) ->
            general.flatMap(each -> new RuleFinder(each, candidates).meantBy(node, bindings)));
  }

  private static List<Statement> deciding(Program program) {
    return program.statements().stream()
        .filter(
            each ->
                !(each instanceof ExampleStatement
                    || each instanceof ExamplesStatement
                    || each instanceof IgnoreStatement
                    || each instanceof ExpectStatement
                    || each instanceof InferenceStatement
                    || each instanceof ConjecturesStatement))
        .toList();
  }

  /** With inputs, the environment is that of any one instance. */
  static GroundLibrary ground(
      Environment environment,
      Families families,
      Constraints constraints,
      Optional<GeneralLibrary> rest,
      Report report,
      Cancellation cancellation) {
    Program program = environment.resolver().program();
    int earlier = report.diagnostics().size();
    Interpreter interpreter = new Interpreter(environment, new Work(cancellation), report);
    ConstraintMaker maker = new ConstraintMaker(constraints, interpreter.work());
    LibraryGrounder library = new LibraryGrounder(families, interpreter, maker);
    RuleGrounder ruleGrounder = new RuleGrounder(interpreter, maker, library.candidates());
    Rules rules = Rules.NONE;
    if (!rest.map(GeneralLibrary::hasInputs).orElse(false)) {
      library.ground(
          program.all(GivenStatement.class),
          families.entries().stream().filter(entry -> !Families.isGeneral(entry)).toList());
      rules = ruleGrounder.ground(program.all(RuleStatement.class));
    }
    Map<String, Location> ruleLocations = new HashMap<>(ruleGrounder.locations());
    Optional<General> general = rest.map(each -> each.ground(library));
    if (rest.isPresent()) {
      rules = rules.and(Rules.of(rest.get().links()));
      ruleLocations.putAll(rest.get().ruleLocations());
    }
    return new GroundLibrary(
        new Problem(constraints, library.candidates().all(), library.givens(), rules, List.of()),
        library.candidates(),
        List.copyOf(library.entries()),
        List.copyOf(library.relations()),
        library.givenLocations(),
        ruleLocations,
        report.diagnostics().stream().skip(earlier).toList(),
        deciding(program).stream().map(Syntax::locate).toList(),
        Basis.of(environment),
        general);
  }

  /** This library for a program with the same {@link Basis}, whose statements may have moved. */
  GroundLibrary movedTo(Program program) {
    List<Location> now = deciding(program).stream().map(Syntax::locate).toList();
    UnaryOperator<Location> move = new Relocation(statements, now, program);
    Map<String, Location> rules = new HashMap<>(ruleLocations);
    rules.replaceAll((name, location) -> move.apply(location));
    return new GroundLibrary(
        problem,
        candidates,
        entries.stream().map(entry -> entry.at(move.apply(entry.location()))).toList(),
        relations.stream().map(entry -> entry.at(move.apply(entry.location()))).toList(),
        givenLocations.stream().map(move).toList(),
        rules,
        remarks.stream()
            .map(
                each ->
                    new Diagnostic(
                        each.severity(),
                        move.apply(each.location()),
                        each.message(),
                        each.code(),
                        each.data()))
            .toList(),
        now,
        basis,
        general);
  }
}
