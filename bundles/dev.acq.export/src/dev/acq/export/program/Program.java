package dev.acq.export.program;

import dev.acq.core.ArrayShape;
import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.ConstantArray;
import dev.acq.core.term.Term;
import dev.acq.core.term.TermPrinter;
import dev.acq.learner.reduce.Member;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The variables and conditions to export, apart from any format.
 *
 * @param heading the lines of the opening comment
 * @param origin where to report what a format cannot hold
 */
public record Program(
    List<String> heading, Vocabulary vocabulary, List<Entry> entries, Location origin) {
  /** Why a condition is in the program. */
  public enum Kind {
    GIVEN("Given"),
    ACCEPTED("Accepted, whatever exceptions the examples have"),
    FIXED("Fixed by the examples"),
    LIKELY("Likely: too regular in the examples to be chance, but not proved"),
    OPEN("Still open: no example has ruled these out"),
    CONJECTURE("Conjectures that no example breaks");

    private final String caption;

    Kind(String caption) {
      this.caption = caption;
    }

    public static Kind of(Member.Standing standing) {
      return switch (standing) {
        case GIVEN -> GIVEN;
        case ACCEPTED -> ACCEPTED;
        case FIXED -> FIXED;
        case LIKELY -> LIKELY;
        case OPEN -> OPEN;
      };
    }

    public String caption() {
      return caption;
    }
  }

  /** A condition, and its caption or else the empty text. */
  public record Entry(Term condition, String name, Kind kind) {}

  /** The entries of each kind that has any, in the order of the kinds. */
  public Map<Kind, List<Entry>> sections() {
    return entries.stream()
        .collect(
            Collectors.groupingBy(
                Entry::kind, () -> new EnumMap<>(Kind.class), Collectors.toList()));
  }

  /**
   * The text of all entries, kind by kind.
   *
   * @param caption spells the caption above a kind's entries
   * @param lines spells an entry, with line ends
   */
  public String constraints(
      Function<String, String> caption,
      Function<Entry, Stream<String>> lines,
      Cancellation cancellation) {
    StringBuilder text = new StringBuilder();
    sections()
        .forEach(
            (kind, ofKind) -> {
              text.append(caption.apply(kind.caption()));
              for (Entry entry : ofKind) {
                cancellation.check();
                lines.apply(entry).forEachOrdered(text::append);
              }
            });
    return text.toString();
  }

  /** The declarations that have variables. */
  public List<ArrayShape> shapes() {
    return vocabulary.shapes().stream().filter(shape -> shape.size() > 0).toList();
  }

  /** Visits every term of every entry. */
  public void visit(Consumer<Term> visitor) {
    entries.forEach(entry -> visit(entry.condition(), visitor));
  }

  private static void visit(Term term, Consumer<Term> visitor) {
    visitor.accept(term);
    term.operands().forEach(operand -> visit(operand, visitor));
  }

  /** A fresh set of the ids of all symbols in the declarations and entries, ascending. */
  public Set<Integer> symbols() {
    Set<Integer> used = new TreeSet<>();
    Consumer<Domain> add =
        set -> (set.sort() == Sort.SYMBOL ? set.values() : IntStream.empty()).forEach(used::add);
    for (ArrayShape shape : shapes()) {
      add.accept(shape.domain());
      shape.axes().forEach(add);
    }
    Set<ConstantArray> arrays = new HashSet<>();
    visit(
        term -> {
          if (term instanceof Term.Constant constant && constant.sort() == Sort.SYMBOL) {
            used.add(constant.value());
          } else if (term instanceof Term.In in) {
            add.accept(in.set());
          } else if (term instanceof Term.Lookup lookup && arrays.add(lookup.array())) {
            lookup.array().axes().forEach(add);
            used.addAll(lookup.sort() == Sort.SYMBOL ? lookup.array().cells() : List.of());
          }
        });
    return used;
  }

  public Bounds bounds(Term term) {
    return Bounds.of(term, variable -> Bounds.of(vocabulary.domain(variable)));
  }

  /** An entry's name and expression, as a comment shows them. */
  public String describe(Entry entry) {
    return entry.name().isEmpty()
        ? Comments.shortened(TermPrinter.print(entry.condition(), vocabulary))
        : entry.name();
  }

  public InvalidInputException cannotHold(String format, Entry entry, String reason) {
    return new InvalidInputException(
        origin, "cannot export " + describe(entry) + " to " + format + ": " + reason);
  }
}
