package dev.acq.export.minion;

import dev.acq.core.Domain;
import dev.acq.core.Numerals;
import dev.acq.core.Sort;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.export.program.Cells;
import dev.acq.export.program.Identifiers;
import dev.acq.export.program.Negations;
import dev.acq.export.program.PlainArithmetic;
import dev.acq.export.program.Program;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Flattens {@link PlainArithmetic plain} terms, since Minion nests only logic. Each inner number
 * becomes an auxiliary variable that the others determine, so the solutions stay as many as they
 * were.
 */
final class MinionTerms {
  /** Above this many values, a variable keeps only its bounds. */
  private static final int WIDEST_DISCRETE = 10_000;

  /** Minion refuses a sum if the largest magnitudes of its terms and its total reach this. */
  private static final long LARGEST_SUM = 1L << 30;

  private final Program program;
  private final Cells cells;
  private final Identifiers identifiers;
  private final Map<Term, String> auxiliaries = new LinkedHashMap<>();
  private final List<String> declarations = new ArrayList<>();
  private final List<String> definitions = new ArrayList<>();
  private long largestSum;

  MinionTerms(Program program, Cells cells, Identifiers identifiers) {
    this.program = program;
    this.cells = cells;
    this.identifiers = identifiers;
  }

  static boolean isDiscrete(Bounds bounds) {
    return bounds.max() - bounds.min() < WIDEST_DISCRETE;
  }

  static String declaration(String name, Bounds bounds) {
    if (bounds.equals(new Bounds(0, 1))) {
      return "BOOL " + name;
    }
    return (isDiscrete(bounds) ? "DISCRETE " : "BOUND ")
        + name
        + " {"
        + bounds.min()
        + ".."
        + bounds.max()
        + "}";
  }

  static String numbers(Domain set) {
    return set.values().sorted().mapToObj(Integer::toString).collect(Collectors.joining(","));
  }

  Collection<String> auxiliaries() {
    return auxiliaries.values();
  }

  List<String> declarations() {
    return declarations;
  }

  /** The lines for an entry: for each conjunct those that define its auxiliaries, then its own. */
  List<String> constraints(Program.Entry entry) {
    definitions.clear();
    largestSum = 0;
    for (Term part : PlainArithmetic.conjuncts(program, entry, "minion")) {
      boolean whole = Terms.is(part, Operator.ALL_DIFFERENT);
      definitions.add(whole ? alldiff(part.operands()) : constraint(part));
    }
    if (largestSum >= LARGEST_SUM) {
      throw program.cannotHold(
          "minion",
          entry,
          "the terms and the total of a sum may together reach "
              + Numerals.number(largestSum)
              + ", and Minion stops at 2^30");
    }
    return List.copyOf(definitions);
  }

  /** The stronger form takes memory for every value from the least to the greatest of all. */
  private String alldiff(List<Term> terms) {
    List<Bounds> each = terms.stream().map(program::bounds).toList();
    Bounds together =
        new Bounds(
            each.stream().mapToLong(Bounds::min).min().orElse(0),
            each.stream().mapToLong(Bounds::max).max().orElse(0));
    boolean strong = isDiscrete(together) && Set.copyOf(terms).size() == terms.size();
    return call(strong ? "gacalldiff" : "alldiff", vector(terms));
  }

  private String constraint(Term condition) {
    Term term = Negations.outermostPushed(condition);
    if (term instanceof Term.Compare compare) {
      return comparison(compare.left(), compare.comparison(), compare.right());
    } else if (term instanceof Term.In in) {
      return membership(value(in.subject()), in.set(), !in.negated());
    }
    String parts = String.join(",", term.operands().stream().map(this::constraint).toList());
    return call(Terms.is(term, Operator.AND) ? "watched-and" : "watched-or", "{" + parts + "}");
  }

  private String comparison(Term left, Comparison comparison, Term right) {
    if (Terms.isTotal(left)
        && (comparison == Comparison.AT_MOST || comparison == Comparison.AT_LEAST)) {
      return sum(comparison == Comparison.AT_MOST ? "sumleq" : "sumgeq", left.operands(), right);
    }
    return comparison(value(left), comparison, value(right));
  }

  private static String comparison(String left, Comparison comparison, String right) {
    boolean literal = !Character.isLetter(right.charAt(0));
    return switch (comparison) {
      case EQUAL -> call(literal ? "w-literal" : "eq", left, right);
      case UNEQUAL -> call(literal ? "w-notliteral" : "diseq", left, right);
      case AT_MOST -> call("ineq", left, right, "0");
      case LESS -> call("ineq", left, right, "-1");
      case AT_LEAST, GREATER -> comparison(right, comparison.mirrored(), left);
    };
  }

  private static String membership(String subject, Domain set, boolean inside) {
    if (set.size() == 0) {
      return call("eq", "0", inside ? "1" : "0");
    }
    return set.isInterval()
        ? call(
            inside ? "w-inrange" : "w-notinrange", subject, "[" + set.min() + "," + set.max() + "]")
        : call(inside ? "w-inset" : "w-notinset", subject, "[" + numbers(set) + "]");
  }

  /** A constant or a variable that equals the term. */
  private String value(Term term) {
    if (term instanceof Term.Var variable) {
      return cells.counted(variable.index(), ",");
    } else if (term instanceof Term.Constant constant) {
      return Integer.toString(constant.value());
    } else if (term.operands().size() == 1
        && (Terms.isTotal(term) || Terms.is(term, Operator.MIN) || Terms.is(term, Operator.MAX))) {
      return value(term.operands().get(0));
    }
    String name = auxiliaries.get(term);
    if (name == null) {
      name = identifiers.fresh("aux" + (auxiliaries.size() + 1), "");
      auxiliaries.put(term, name);
      declarations.add(declaration(name, program.bounds(term)));
      definitions.addAll(
          term.sort() == Sort.TRUTH
              ? List.of(call("reify", constraint(term), name))
              : definition((Term.Apply) term, name));
    }
    return name;
  }

  private List<String> definition(Term.Apply term, String name) {
    List<Term> operands = term.operands();
    return switch (term.operator()) {
      case NEGATE -> List.of(call("minuseq", name, value(operands.get(0))));
      case ABS -> List.of(call("abs", name, value(operands.get(0))));
      case MIN, MAX -> List.of(call(term.operator().sign(), vector(operands), name));
      case MULTIPLY ->
          List.of(call("product", value(operands.get(0)), value(operands.get(1)), name));
      case DIV -> List.of(call("div", value(operands.get(0)), value(operands.get(1)), name));
      case MOD -> List.of(call("modulo", value(operands.get(0)), value(operands.get(1)), name));
      case SUBTRACT -> equalSum(List.of(term, operands.get(1)), operands.get(0));
      default -> equalSum(operands, term);
    };
  }

  private List<String> equalSum(List<Term> terms, Term total) {
    return List.of(sum("sumleq", terms, total), sum("sumgeq", terms, total));
  }

  private String sum(String constraint, List<Term> terms, Term total) {
    long magnitudes =
        Stream.concat(terms.stream(), Stream.of(total))
            .map(program::bounds)
            .mapToLong(bounds -> Math.max(-bounds.min(), bounds.max()))
            .sum();
    largestSum = Math.max(largestSum, magnitudes);
    return call(constraint, vector(terms), value(total));
  }

  private String vector(List<Term> terms) {
    return "[" + String.join(",", terms.stream().map(this::value).toList()) + "]";
  }

  private static String call(String constraint, String... arguments) {
    return constraint + "(" + String.join(",", arguments) + ")";
  }
}
