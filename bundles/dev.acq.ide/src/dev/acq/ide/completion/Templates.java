package dev.acq.ide.completion;

import dev.acq.analysis.questions.ExampleText;
import dev.acq.core.Assignment;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Label;
import dev.acq.ide.names.Forms;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Span;
import dev.acq.language.parsing.Layout;
import dev.acq.language.parsing.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Statements to fill in. In their text, {@code «…»} marks a field. */
final class Templates {
  /** A template, proposed under its first word. */
  record Template(String label, String text) {}

  static final List<Template> STATEMENTS =
      List.of(
          new Template("var – integers", "var «x» : «1..9»"),
          new Template("var – an array", "var «grid»[«1..4», «1..4»] : «1..4»"),
          new Template("domain – symbols", "domain «Shift» = {«early, night, off»}"),
          new Template("library – comparisons", "library {\n  relations «==, !=, <, <=»\n}"),
          new Template("relation – on two values", "relation «apart»(a, b) = «abs(a - b) > 1»"),
          new Template(
              "rule – transitivity", "rule «transitive»(x, y, z): «x <= y and y <= z» -> «x <= z»"),
          new Template(
              "examples – from a labelled table", "examples from \"«log.csv»\" labelled by «ok»"),
          new Template("positive – from a table", "positive from \"«good.csv»\""),
          new Template("variables – from a table", "variables from \"«data.csv»\""),
          new Template("import – a model", "import \"«common.acq»\""),
          new Template("conjectures – about a variable", "conjectures { about = «class» }"));

  static final List<Template> ENTRIES =
      List.of(
          new Template("relations – over some variables", "relations «!=, <» over «variables»"),
          new Template("candidate – a family", "candidate «name»: «condition» for «k» in «1..3»"),
          new Template("patterns – over an array", "patterns «!=, <» over «grid»"));

  /** A form for more values than this is no quicker to fill in than a table. */
  private static final int MOST_FIELDS = 100;

  private Templates() {}

  /** An example with a field for each variable. */
  static Optional<Template> example(Label label, Vocabulary vocabulary) {
    if (vocabulary.size() == 0 || vocabulary.size() > MOST_FIELDS) {
      return Optional.empty();
    }
    int[] firstValues =
        vocabulary.variables().stream().mapToInt(variable -> variable.domain().value(0)).toArray();
    Layout written = new Layout(ExampleText.of(label, Assignment.of(firstValues), vocabulary));
    List<Edit> marks = new ArrayList<>();
    for (int i = 2; i < written.size(); i++) {
      Token token = written.token(i);
      boolean isValue = Forms.keyOf(written, 1, i) >= 0 && token.kind() != Token.Kind.SIGN;
      if (token.text().contains("«") || token.text().contains("»")) {
        return Optional.empty();
      }
      if (isValue) {
        Token start = written.token(i - 1).is("-") ? written.token(i - 1) : token;
        marks.add(Edit.insert(start.offset(), "«"));
        marks.add(Edit.insert(token.end(), "»"));
      }
    }
    String title = written.token(0).text() + " – with every variable";
    return Optional.of(new Template(title, Edit.apply(written.text(), marks)));
  }

  /** The proposal for a template, whose further lines start with {@code newLine}. */
  static Completion expand(Template template, Span span, String newLine) {
    StringBuilder text = new StringBuilder();
    List<Span> fields = new ArrayList<>();
    int start = 0;
    for (char character : template.text().toCharArray()) {
      switch (character) {
        case '«' -> start = text.length();
        case '»' -> fields.add(Span.between(start, text.length()));
        case '\n' -> text.append(newLine);
        default -> text.append(character);
      }
    }
    return new Completion(
        template.label(), Completion.Kind.TEMPLATE, "", span, text.toString(), List.copyOf(fields));
  }
}
