package dev.acq.grounder.examples;

import dev.acq.core.Assignment;
import dev.acq.grounder.expression.Environment;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.Work;
import dev.acq.language.Limits;
import dev.acq.language.acq.ConstStatement;
import dev.acq.language.acq.DomainStatement;
import dev.acq.language.acq.ExampleStatement;
import dev.acq.language.acq.RelationStatement;
import dev.acq.language.acq.VarStatement;
import dev.acq.language.parsing.Syntax;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** What the examples in braces came to in the last run, so that only new ones are evaluated. */
public final class KnownValues {
  public static final KnownValues NONE = new KnownValues(List.of(), Map.of());

  /**
   * The steps count toward the limit again, so that it is passed where a first run would pass it.
   */
  private record Evaluated(Assignment values, long steps) {}

  private final List<Object> basis;
  private final Map<String, Evaluated> earlier;
  private final Map<String, Evaluated> byText = new HashMap<>();

  private KnownValues(List<Object> basis, Map<String, Evaluated> earlier) {
    this.basis = basis;
    this.earlier = earlier;
  }

  /**
   * For a further run, and its thread alone. It knows nothing if a name may mean something else.
   */
  public KnownValues next(Environment environment) {
    List<Object> now =
        List.of(
            environment.resolver().program().statements().stream()
                .filter(
                    each ->
                        each instanceof ConstStatement
                            || each instanceof DomainStatement
                            || each instanceof VarStatement
                            || each instanceof RelationStatement)
                .map(Syntax::text)
                .toList(),
            environment.vocabulary().shapes(),
            environment.symbolsInDomains(),
            environment.vocabulary().notations());
    return new KnownValues(now, now.equals(basis) ? byText : Map.of());
  }

  /** One with a mistake or a warning is evaluated each time, since those have places. */
  Assignment of(
      ExampleStatement example, Interpreter interpreter, Supplier<Assignment> evaluation) {
    String text = Syntax.text(example);
    Work work = interpreter.work();
    Evaluated known = earlier.get(text);
    if (known != null && work.steps() + known.steps() <= Limits.STEPS) {
      work.spend(known.steps(), example);
      byText.put(text, known);
      return known.values();
    }
    long steps = work.steps();
    int reported = interpreter.report().size();
    Assignment values = evaluation.get();
    if (interpreter.report().size() == reported && !interpreter.report().hasErrors()) {
      byText.put(text, new Evaluated(values, work.steps() - steps));
    }
    return values;
  }
}
