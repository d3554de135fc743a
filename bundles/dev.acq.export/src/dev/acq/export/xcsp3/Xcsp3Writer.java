package dev.acq.export.xcsp3;

import dev.acq.core.ArrayShape;
import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Evaluator;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.export.program.Cells;
import dev.acq.export.program.Comments;
import dev.acq.export.program.Identifiers;
import dev.acq.export.program.PlainArithmetic;
import dev.acq.export.program.Program;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Writes a program as an instance of XCSP3-core. */
public final class Xcsp3Writer {
  private static final Set<String> RESERVED =
      Identifiers.words(
          """
          neg abs add sub mul div mod sqr pow min max dist lt le ge gt ne eq set in notin not and or xor iff imp if card union
          inter diff sdiff hull djoint subset subseq supseq supset convex PI E fdiv fmod sqrt nroot exp ln log sin cos tan asin
          acos atan sinh cosh tanh others infinity
          """);

  private final Program program;
  private final Cells cells;
  private final Xcsp3Terms terms;
  private final StringBuilder out = new StringBuilder();

  private Xcsp3Writer(Program program) {
    this.program = program;
    // Some parsers take operators in any letter case.
    this.cells =
        new Cells(
            program,
            new Identifiers(
                name ->
                    RESERVED.contains(name) || RESERVED.contains(name.toLowerCase(Locale.ROOT))));
    this.terms = new Xcsp3Terms(cells);
  }

  public static String write(Program program, Cancellation cancellation) {
    return new Xcsp3Writer(program).instance(cancellation);
  }

  private String instance(Cancellation cancellation) {
    out.append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    program
        .heading()
        .forEach(
            line ->
                out.append("<!-- ")
                    .append(Comments.oneLine(line).replaceAll("-(?=-)", "- "))
                    .append(" -->\n"));
    out.append("<instance format=\"XCSP3\" type=\"CSP\">\n  <variables>\n");
    program.shapes().forEach(this::declare);
    out.append("  </variables>\n  <constraints>\n");
    BitSet constrained = new BitSet();
    out.append(
        program.constraints(
            caption -> "    <!-- " + caption + " -->\n",
            entry -> lines(entry, constrained),
            cancellation));
    keepFree(constrained);
    return out.append("  </constraints>\n</instance>\n").toString();
  }

  private Stream<String> lines(Program.Entry entry, BitSet constrained) {
    List<Term> parts = PlainArithmetic.conjuncts(program, entry, "xcsp3");
    parts.forEach(part -> Arrays.stream(Terms.scope(part)).forEach(constrained::set));
    String note = note(program.describe(entry));
    return parts.stream().map(part -> "    " + constraint(part, note) + "\n");
  }

  /**
   * Solvers drop a variable that no constraint mentions, and would then count too few solutions.
   */
  private void keepFree(BitSet constrained) {
    Vocabulary vocabulary = program.vocabulary();
    for (int free = constrained.nextClearBit(0);
        free < vocabulary.size();
        free = constrained.nextClearBit(free + 1)) {
      String bound = "ge(" + terms.variable(free) + "," + vocabulary.domain(free).min() + ")";
      out.append("    ").append(element("intension", note("takes any value"), bound)).append('\n');
    }
  }

  private void declare(ArrayShape shape) {
    String identifier = cells.identifier(shape);
    String size = shape.isScalar() ? "" : " size=\"" + cells.sizes(shape, "][") + '"';
    String attributes =
        " id=\""
            + identifier
            + '"'
            + size
            + note(Comments.legend(shape, identifier, program.vocabulary().symbols()));
    Domain domain = shape.domain();
    String values =
        domain.isInterval() && domain.size() > 2
            ? domain.min() + ".." + domain.max()
            : Xcsp3Terms.numbers(domain, " ");
    out.append("    ")
        .append(element(shape.isScalar() ? "var" : "array", attributes, values))
        .append('\n');
  }

  private String constraint(Term part, String note) {
    if (Terms.scope(part).length == 0) {
      // A constraint needs a variable, and this one is true or false for all its values.
      String test = Evaluator.constant(part) == 1 ? "ge(" : "lt(";
      return program.vocabulary().size() == 0
          ? ""
          : element(
              "intension",
              note,
              test + terms.variable(0) + "," + program.vocabulary().domain(0).min() + ")");
    }
    if (Terms.is(part, Operator.ALL_DIFFERENT) && areDistinctVariables(part.operands())) {
      return element("allDifferent", note, terms.list(part.operands(), " "));
    }
    if (part instanceof Term.Compare compare && compare.right() instanceof Term.Constant limit) {
      String condition =
          element(
              "condition",
              "",
              "(" + Xcsp3Terms.word(compare.comparison()) + "," + limit.value() + ")");
      List<Term> inner = compare.left().operands();
      if (Terms.is(compare.left(), Operator.SUM) && areDistinctVariables(inner)) {
        return element("sum", note, element("list", "", terms.list(inner, " ")) + " " + condition);
      }
      if (Terms.is(compare.left(), Operator.COUNT) && testOneValue(inner)) {
        String variables =
            terms.list(inner.stream().map(test -> test.operands().get(0)).toList(), " ");
        return element(
            "count",
            note,
            element("list", "", variables)
                + " "
                + element("values", "", terms.value(inner.get(0).operands().get(1)))
                + " "
                + condition);
      }
    }
    return element("intension", note, terms.condition(part));
  }

  private static boolean areDistinctVariables(List<Term> terms) {
    return terms.size() > 1
        && terms.stream().allMatch(Term.Var.class::isInstance)
        && Set.copyOf(terms).size() == terms.size();
  }

  /** Whether they all ask if a variable has one and the same value. */
  private static boolean testOneValue(List<Term> tests) {
    return tests.stream()
            .allMatch(
                test ->
                    test instanceof Term.Compare compare
                        && compare.comparison() == Comparison.EQUAL
                        && compare.right() instanceof Term.Constant)
        && tests.stream().map(test -> test.operands().get(1)).distinct().count() == 1
        && areDistinctVariables(tests.stream().map(test -> test.operands().get(0)).toList());
  }

  private static String element(String name, String attributes, String content) {
    return "<" + name + attributes + "> " + content + " </" + name + ">";
  }

  private static String note(String text) {
    return text.isEmpty() ? "" : " note=\"" + Comments.markup(text) + '"';
  }
}
