package dev.acq.analysis.questions;

import dev.acq.core.ArrayShape;
import dev.acq.core.Assignment;
import dev.acq.core.Names;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Label;
import dev.acq.learner.questions.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/**
 * Writes an example as a formatted .acq statement, with arrays as grids. Lines end in {@code \n},
 * but for the last.
 */
public final class ExampleText {
  private static final int WIDTH = 100;
  private static final String INDENT = "  ";

  /** An array is written cell by cell if under one in this many has a value. */
  private static final int SPARSE = 4;

  private ExampleText() {}

  /**
   * An unlabelled partial question comes with its wording as a comment, for whoever labels it
   * later.
   */
  public static String of(Label label, Question question, Vocabulary vocabulary) {
    String statement =
        of(
            label,
            QuestionInstance.of(question).map(QuestionInstance::settings).orElse(List.of()),
            question.values(),
            QuestionInstance.vocabulary(question, vocabulary));
    return label == Label.UNLABELLED && question.partial()
        ? "// " + Wording.PARTIAL + " Yes: negative. No: positive.\n" + statement
        : statement;
  }

  public static String of(Label label, Assignment values, Vocabulary vocabulary) {
    return of(label, List.of(), values, vocabulary);
  }

  private static String of(
      Label label, List<String> inputs, Assignment values, Vocabulary vocabulary) {
    List<String> entries = new ArrayList<>(inputs);
    for (ArrayShape shape : vocabulary.shapes()) {
      int[] assigned =
          IntStream.range(shape.first(), shape.first() + shape.size())
              .filter(values::has)
              .toArray();
      if (shape.isScalar()
          || assigned.length * SPARSE < shape.size()
          || assigned.length <= Math.min(2, shape.size() - 1)) {
        for (int variable : assigned) {
          entries.add(vocabulary.source(variable) + " = " + value(values, vocabulary, variable));
        }
      } else if (assigned.length > 0) {
        entries.add(Names.quoted(shape.name()) + " = " + array(shape, values, vocabulary));
      }
    }
    String keyword = label.name().toLowerCase(Locale.ROOT);
    String line = keyword + (entries.isEmpty() ? " {}" : " { " + String.join(", ", entries) + " }");
    return line.length() <= WIDTH && !line.contains("\n")
        ? line
        : keyword + " {\n" + filled(entries) + "\n}";
  }

  /** As many entries to a line as fit, and each grid on lines of its own. */
  private static String filled(List<String> entries) {
    List<String> lines = new ArrayList<>();
    boolean hasRoom = false;
    for (String entry : entries) {
      boolean isGrid = entry.contains("\n");
      int last = lines.size() - 1;
      if (hasRoom
          && !isGrid
          && lines.get(last).length() + entry.length() + ", ,".length() <= WIDTH) {
        lines.set(last, lines.get(last) + ", " + entry);
      } else {
        lines.add(INDENT + entry);
      }
      hasRoom = !isGrid;
    }
    return String.join(",\n", lines);
  }

  private static String array(ArrayShape shape, Assignment values, Vocabulary vocabulary) {
    List<String> items =
        IntStream.range(shape.first(), shape.first() + shape.size())
            .mapToObj(each -> value(values, vocabulary, each))
            .toList();
    if (shape.axes().size() == 1) {
      return "[" + String.join(", ", items) + "]";
    }
    int width = items.stream().mapToInt(String::length).max().orElse(0);
    items = items.stream().map(item -> " ".repeat(width - item.length()) + item).toList();
    for (int axis = shape.axes().size() - 1; axis > 0; axis--) {
      items = bracketed(items, shape.axes().get(axis).size());
    }
    String newRow = "\n" + INDENT + INDENT;
    return "[" + newRow + String.join("," + newRow, items) + "\n" + INDENT + "]";
  }

  private static List<String> bracketed(List<String> items, int length) {
    List<String> lists = new ArrayList<>();
    for (int first = 0; first < items.size(); first += length) {
      StringJoiner list = new StringJoiner(", ", "[", "]");
      items.subList(first, first + length).forEach(list::add);
      lists.add(list.toString());
    }
    return lists;
  }

  private static String value(Assignment values, Vocabulary vocabulary, int variable) {
    return values.has(variable)
        ? vocabulary.source(vocabulary.domain(variable), values.get(variable))
        : "_";
  }

  /**
   * What to add at the end of a model so that it gains a statement, in the model's own line ends. A
   * blank line sets the statement off, unless both it and the last line are examples of one line.
   */
  public static String appendix(String model, String statement) {
    int carriageReturn = model.indexOf('\r');
    String lineEnd =
        carriageReturn < 0 ? "\n" : model.startsWith("\r\n", carriageReturn) ? "\r\n" : "\r";
    String body = model.stripTrailing();
    String lastLine = body.substring(Math.max(body.lastIndexOf('\n'), body.lastIndexOf('\r')) + 1);
    boolean continuesList =
        !statement.contains("\n") && lastLine.matches("(positive|negative|unlabell?ed) \\{.*\\}");
    int wanted = body.isEmpty() ? 0 : continuesList ? 1 : 2;
    long present = (model.substring(body.length()) + ".").lines().count() - 1;
    return lineEnd.repeat((int) Math.max(0, wanted - present))
        + statement.replace("\n", lineEnd)
        + lineEnd;
  }
}
