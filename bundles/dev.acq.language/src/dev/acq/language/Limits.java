package dev.acq.language;

import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import java.util.Locale;

/** How large a model may be. Past a limit it is refused with {@link Codes#LIMIT}. */
public final class Limits {
  /** The size of one .acq file. */
  public static final int FILE_MEGABYTES = 20;

  /** The .acq files of one model. */
  public static final int FILES = 1_000;

  /** Brackets of any kind inside one another. */
  public static final int NESTING = 100;

  /** Levels of an expression once relations and constants are expanded; each {@code +} is one. */
  public static final int DEPTH = 400;

  /** Operators and operands in one expanded expression, or items in one list. */
  public static final int EXPRESSION_SIZE = 2_000_000;

  public static final int VARIABLES = 100_000;

  public static final int DIMENSIONS = 16;

  /** The premises of a rule, and its parameters, each. */
  public static final int RULE_SIZE = 30;

  /** The values in a variable's domain. */
  public static final int DOMAIN_SIZE = 10_000_000;

  /** Candidates before merging: the tuples of {@code relations} and the bindings of {@code for}. */
  public static final int CANDIDATES = 4_000_000;

  /** Of one entry or given, in a model with inputs or with a hole. */
  public static final int GENERAL_BINDINGS = 100_000;

  /** Parts that differ in more than their variables, each of which is compiled. */
  public static final int FORMS = 1_000_000;

  /** Givens, ground expectations, and rules without parameters, each. */
  public static final int INSTANCES = 1_000_000;

  /** The parts of all constraints that have several. */
  public static final int PARTS = 2_000_000;

  /** Bindings tried and expressions evaluated, for declarations, libraries and examples each. */
  public static final long STEPS = 50_000_000;

  /**
   * Operations spent on trying constraints on tuples of values, to merge them or to check rules.
   */
  public static final long EVALUATIONS = 1_000_000_000;

  /** Solver steps spent on the rules that are too large to try on every tuple. */
  public static final long RULE_SOLVER_STEPS = 100_000;

  /** Examples times variables. */
  public static final long EXAMPLE_CELLS = 100_000_000;

  /** The errors after which a run stops looking for more. */
  public static final int ERRORS = 100;

  private Limits() {}

  /** Says that something has more of {@code what} than the limit allows. */
  public static Diagnostic exceeded(Location location, String subject, long limit, String what) {
    String message = String.format(Locale.ROOT, "%s the limit of %,d %s", subject, limit, what);
    return Diagnostic.error(location, message).withCode(Codes.LIMIT);
  }
}
