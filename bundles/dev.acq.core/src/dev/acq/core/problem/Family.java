package dev.acq.core.problem;

import dev.acq.core.Vocabulary;
import dev.acq.core.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A library entry with its quantifiers still in it. A candidate is a family and a binding. Two
 * families are the same only if they are one object.
 */
public final class Family {
  /** The family of candidates that a program makes one by one. */
  public static final Family NONE = new Family(Kind.WRITTEN, "", "", List.of(), null);

  /** How an entry makes candidates. */
  public enum Kind {
    /** A {@code candidate} entry, or a given: one for each binding of its parameters. */
    WRITTEN,
    /** One relation of a {@code relations} entry: a candidate's scope is its binding. */
    RELATION,
    /** One relation of a {@code patterns} entry, on each way to pair the cells of an array. */
    PAIRING,
    /** A measure of the built-in library. */
    BUILT_IN
  }

  /**
   * A parameter that is a bound, so that the candidates which differ only in it form a ladder.
   *
   * @param parameter its position among the family's
   */
  public record Ordered(int parameter, Side side) {}

  /** Prints the body of an entry or a given. */
  public interface Body {
    /**
     * With its quantifiers, and these values for its parameters; given no values, for all of them
     * at once. Empty if the text would mean something else.
     */
    Optional<String> source(List<Term> binding, Vocabulary vocabulary);
  }

  private final Kind kind;
  private final String title;
  private final String places;
  private final List<String> parameters;
  private final @Nullable Ordered ordered;
  private final Body body;

  public Family(
      Kind kind, String title, String places, List<String> parameters, @Nullable Ordered ordered) {
    this(kind, title, places, parameters, ordered, (binding, vocabulary) -> Optional.empty());
  }

  public Family(
      Kind kind,
      String title,
      String places,
      List<String> parameters,
      @Nullable Ordered ordered,
      Body body) {
    this.body = body;
    this.kind = kind;
    this.title = title;
    this.places = places;
    this.parameters = List.copyOf(parameters);
    this.ordered = ordered;
  }

  /** A family with one more parameter, the last, which is a bound. */
  public Family bounded(Side side) {
    List<String> more = new ArrayList<>(parameters);
    more.add("_");
    return new Family(kind, title, places, more, new Ordered(parameters.size(), side));
  }

  public Kind kind() {
    return kind;
  }

  /** Its caption or relation, or else its body as written. */
  public String title() {
    return title;
  }

  /** Where one candidate must hold throughout, such as {@code n in Nurse}; empty for one place. */
  public String places() {
    return places;
  }

  public List<String> parameters() {
    return parameters;
  }

  public @Nullable Ordered ordered() {
    return ordered;
  }

  public Body body() {
    return body;
  }

  @Override
  public String toString() {
    return title;
  }
}
