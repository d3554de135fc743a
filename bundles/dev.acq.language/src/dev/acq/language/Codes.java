package dev.acq.language;

import dev.acq.core.source.Diagnostic;

/** The {@link Diagnostic#code codes} of the language's diagnostics, each with its data. */
public final class Codes {
  public static final String SYNTAX = "syntax";

  /**
   * A misspelt name or word. Data: what could stand there, without quotes, best first; perhaps
   * nothing.
   */
  public static final String UNKNOWN_NAME = "unknown-name";

  /** A reserved word used as a name. Data: the word in quotes, to replace the location. */
  public static final String RESERVED_WORD = "reserved-word";

  /** An operator of another language. Data: Acq's own, to replace the location. */
  public static final String FOREIGN_OPERATOR = "foreign-operator";

  /**
   * A value outside a variable's domain. Data: the declared name of the variable or its array, the
   * value as plain text, then any values of the domain that are spelled much like it.
   */
  public static final String OUTSIDE_DOMAIN = "outside-domain";

  /** {@code ignore line N}. Data: N. */
  public static final String IGNORE_LINE = "ignore-line";

  /** A name in {@code ignore} that matches nothing. Data: as for {@link #UNKNOWN_NAME}. */
  public static final String UNKNOWN_EXAMPLE = "unknown-example";

  /** An import or table that cannot be read. */
  public static final String UNREADABLE = "unreadable";

  public static final String DUPLICATE = "duplicate";
  public static final String CYCLE = "cycle";
  public static final String TYPE = "type";
  public static final String SHAPE = "shape";
  public static final String ARITY = "arity";
  public static final String INDEX = "index";

  /** A variable index that can leave its array. */
  public static final String INDEX_DOMAIN = "index-domain";

  public static final String NOT_CONSTANT = "not-constant";
  public static final String ORDER = "order";
  public static final String OVERFLOW = "overflow";
  public static final String ASSIGNED_TWICE = "assigned-twice";
  public static final String FALSE_RULE = "false-rule";
  public static final String NO_CANDIDATE = "no-candidate";
  public static final String OPTION = "option";

  /** A statement or entry that has no effect. */
  public static final String NO_EFFECT = "no-effect";

  /** The model has neither candidates nor {@code conjectures}. */
  public static final String NOTHING_TO_LEARN = "nothing-to-learn";

  public static final String LIMIT = "limit";

  private Codes() {}
}
