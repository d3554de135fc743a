package dev.acq.grounder.rules;

import dev.acq.core.Vocabulary;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Rules;
import dev.acq.core.source.Location;
import dev.acq.core.term.Term;
import dev.acq.core.term.TermPrinter;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.expression.Fault;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.Places;
import dev.acq.grounder.expression.Scalar;
import dev.acq.grounder.expression.Work;
import dev.acq.grounder.library.Candidates;
import dev.acq.grounder.library.ConstraintMaker;
import dev.acq.language.Codes;
import dev.acq.language.Limits;
import dev.acq.language.Spelling;
import dev.acq.language.acq.RuleStatement;
import dev.acq.language.parsing.Syntax;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Prepares a model's rules, and refuses those that are false. */
public final class RuleGrounder {
  static final int ROWS_PER_POLL = 1024;

  private final Interpreter interpreter;
  private final ConstraintMaker maker;
  private final Candidates candidates;
  private final Vocabulary vocabulary;
  private final RuleCheck check;
  private final List<GroundRule> listed = new ArrayList<>();
  private final List<Schema> schemas = new ArrayList<>();
  private final Map<String, Location> locations = new HashMap<>();

  public RuleGrounder(Interpreter interpreter, ConstraintMaker maker, Candidates candidates) {
    this.interpreter = interpreter.choosy();
    this.maker = maker;
    this.candidates = candidates;
    this.vocabulary = maker.constraints().vocabulary();
    this.check = new RuleCheck(interpreter.work());
  }

  /** Where each rule is written, by name. */
  public Map<String, Location> locations() {
    return locations;
  }

  public Rules ground(List<RuleStatement> rules) {
    if (rules.isEmpty()) {
      return Rules.NONE;
    }
    AtomMatcher matcher = new AtomMatcher(candidates, maker, interpreter.work());
    Groups exact = new Groups(vocabulary, false);
    Groups coarse = new Groups(vocabulary, true);
    for (RuleStatement rule : rules) {
      interpreter.report().attempt(() -> ground(rule, matcher, coarse, exact));
    }
    return new JoinedRules(schemas, Rules.of(listed));
  }

  private void ground(RuleStatement statement, AtomMatcher matcher, Groups coarse, Groups exact) {
    Location earlier =
        locations.putIfAbsent(statement.getName().getText(), Syntax.locate(statement));
    if (earlier != null) {
      String place = Places.seenFrom(earlier, Syntax.locate(statement));
      throw Fault.at(
          statement.getName(),
          Codes.DUPLICATE,
          "there is already a rule called " + Fault.quote(statement.getName()) + ", " + place);
    }
    WrittenRule rule = new WrittenRule(statement, interpreter);
    int before = listed.size() + schemas.size();
    if (statement.getParameters().isEmpty()) {
      list(rule);
    } else {
      Optional<List<Schema>> general =
          coarse.count() < exact.count() ? tryCoarse(rule, matcher, coarse) : Optional.empty();
      schemas.addAll(general.orElseGet(() -> prepare(rule, matcher, exact)));
    }
    if (listed.size() + schemas.size() == before && !interpreter.report().hasErrors()) {
      String reason =
          rule.misfit().orElse("its premises and its conclusion are nowhere all candidates");
      interpreter
          .report()
          .warning(statement.getName(), Codes.NO_EFFECT, "this rule never applies: " + reason);
    }
  }

  private void list(WrittenRule rule) {
    RuleStatement statement = rule.statement();
    if (listed.size()
            + interpreter.loops().count(statement.getLoop(), Bindings.NONE, Limits.INSTANCES)
        > Limits.INSTANCES) {
      throw Fault.limit(
          statement,
          "this makes more than",
          Limits.INSTANCES,
          "rules; with parameters in brackets, a rule may have any number of instances");
    }
    rule.instances(
        Bindings.NONE,
        atoms -> {
          int[] ids = new int[atoms.size()];
          for (int i = 0; i < ids.length; i++) {
            OptionalInt id = candidates.find(maker.make(atoms.get(i), statement));
            if (id.isEmpty()) {
              return;
            }
            ids[i] = id.getAsInt();
          }
          requireTrue(statement, atoms.stream().map(Scalar::term).toList());
          listed.add(JoinedRules.instance(statement.getName().getText(), ids));
        });
  }

  /**
   * A rule that holds on a range around all integer domains holds for every combination of them.
   */
  private Optional<List<Schema>> tryCoarse(WrittenRule rule, AtomMatcher matcher, Groups groups) {
    Unfolding unfolding = new Unfolding(rule, groups, vocabulary, interpreter.work());
    try {
      if (!unfolding.unfold(check::isPlainlyTrue).isEmpty()) {
        return Optional.empty();
      }
    } catch (Fault fault) {
      if (fault.is(Codes.LIMIT)) {
        throw fault;
      }
      return Optional.empty();
    }
    return rule.dependsOnDomains() ? Optional.empty() : Optional.of(unfolding.schemas(matcher));
  }

  private List<Schema> prepare(WrittenRule rule, AtomMatcher matcher, Groups groups) {
    Unfolding unfolding = new Unfolding(rule, groups, vocabulary, interpreter.work());
    // A rule is false only where it has an instance.
    for (Unfolding.Case doubtful : unfolding.unfold(check::isPlainlyTrue)) {
      unfolding
          .schema(doubtful, matcher)
          .ifPresent(
              schema ->
                  checkInstances(
                      rule.statement(), schema, doubtful.hasOwnVariables(vocabulary.size())));
    }
    return unfolding.schemas(matcher);
  }

  /** Unless a rule names variables of its own, all its instances on the same domains are alike. */
  private void checkInstances(RuleStatement statement, Schema schema, boolean all) {
    BitSet any = new BitSet();
    any.set(0, candidates.all().size());
    Schema.Visitor visitor =
        ids -> {
          requireTrue(
              statement,
              IntStream.of(ids)
                  .mapToObj(id -> candidates.all().get(id).constraint().term())
                  .toList());
          return all;
        };
    Runnable poll = () -> interpreter.work().spend(ROWS_PER_POLL, statement);
    for (int row = 0;
        row < schema.matches(0).size() && schema.join(0, row, any, any, poll, visitor);
        row++) {
      interpreter.work().spend(Work.LOOK_UP, statement);
    }
  }

  private void requireTrue(RuleStatement statement, List<Term> atoms) {
    Optional<Map<Integer, Integer>> broken =
        check.counterexample(atoms, vocabulary::domain, statement);
    if (broken.isPresent()) {
      StringJoiner values = new StringJoiner(", ").setEmptyValue("any values");
      broken
          .get()
          .forEach(
              (variable, value) ->
                  values.add(
                      vocabulary.source(variable)
                          + " = "
                          + vocabulary.source(vocabulary.domain(variable), value)));
      String conclusion = Spelling.code(TermPrinter.print(atoms.get(atoms.size() - 1), vocabulary));
      throw Fault.at(
          statement.getBody(),
          Codes.FALSE_RULE,
          "the rule "
              + Fault.quote(statement.getName())
              + " is false: with "
              + values
              + " its premises hold, but "
              + conclusion
              + " does not");
    }
  }
}
