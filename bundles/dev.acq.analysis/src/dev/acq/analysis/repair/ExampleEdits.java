package dev.acq.analysis.repair;

import dev.acq.analysis.questions.ExampleText;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.source.Location;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.Trace;
import dev.acq.grounder.examples.SourcedExample;
import dev.acq.language.names.Definition;
import dev.acq.language.names.Resolver;
import dev.acq.learner.repair.Repair;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Gathers the edits that relabel or ignore some examples, which are named by their position. None
 * of them changes a table.
 */
public final class ExampleEdits {
  private static final int LONGEST_LINE = 100;

  private final GroundModel model;
  private final Trace trace;
  private final List<Example> examples;
  private final Set<String> taken;

  /** How many examples have each name. */
  private final Map<String, Integer> bearers = new HashMap<>();

  private final Map<Path, List<TextEdit>> edits = new TreeMap<>();
  private final Set<String> ignored = new LinkedHashSet<>();
  private final List<String> copies = new ArrayList<>();
  private final List<String> obstacles = new ArrayList<>();

  public ExampleEdits(GroundModel model) {
    this.model = model;
    trace = model.trace();
    examples = model.problem().examples();
    taken = namesIn(new Resolver(model.program()));
    examples.forEach(example -> bearers.merge(example.name(), 1, Integer::sum));
  }

  /** A fresh set of the names of the examples that are written in a model and its imports. */
  public static Set<String> namesIn(Resolver resolver) {
    return resolver.definitions().stream()
        .filter(each -> each.kind() == Definition.Kind.EXAMPLE)
        .map(Definition::name)
        .collect(Collectors.toCollection(HashSet::new));
  }

  /** A name for an example that needs one to be ignored. It is added to those that are taken. */
  public static String freeName(Set<String> taken) {
    int number = 1;
    while (!taken.add("suspect" + number)) {
      number++;
    }
    return "suspect" + number;
  }

  /** Makes every step of a repair. */
  public ExampleEdits follow(List<Repair.Step> steps) {
    for (Repair.Step step :
        steps.stream().sorted(Comparator.comparingInt(Repair.Step::example)).toList()) {
      if (relabels(step)) {
        relabel(step.example());
      } else {
        ignore(step.example());
      }
    }
    return this;
  }

  /**
   * Whether {@link #follow} relabels the example, and does not ignore it. A copy of each row could
   * swamp the model, and an imported example belongs to other models too.
   */
  public boolean relabels(Repair.Step step) {
    return step.relabel() && trace.example(step.example()).file().equals(model.file());
  }

  /** A row is ignored, and copied into the model with the other label. */
  public ExampleEdits relabel(int position) {
    Example example = examples.get(position);
    Label other = example.label() == Label.POSITIVE ? Label.NEGATIVE : Label.POSITIVE;
    if (isRow(position)) {
      copies.add(ExampleText.of(other, example.values(), model.vocabulary()));
      return ignore(position);
    }
    return replaceLabel(position, keyword(other));
  }

  /** A written example without a name gets one, and such a row is pinned by its content. */
  public ExampleEdits ignore(int position) {
    Example example = examples.get(position);
    boolean ambiguous = bearers.getOrDefault(example.name(), 0) > 1;
    Optional<String> reference =
        ambiguous && isRow(position)
            ? unnamed(trace.source(position)).ignoreText(model.vocabulary())
            : trace.ignoreText(position);
    if (reference.isEmpty()) {
      String name = freeName(taken);
      ignored.add(name);
      return replaceLabel(position, keyword(example.label()) + " " + name);
    } else if (ambiguous && !isRow(position)) {
      obstacles.add(example.name());
    }
    ignored.add(reference.get());
    return this;
  }

  /** Why the edits cannot be made, if so. */
  public Optional<String> refusal() {
    return obstacles.stream()
        .findFirst()
        .map(
            name ->
                "Another example is also called "
                    + name
                    + ", and `ignore` would leave out both. Rename one of them.");
  }

  /** The edits to the texts that the model was made from, ascending. Ask for a refusal first. */
  public Map<Path, List<TextEdit>> byFile() {
    Map<Path, List<TextEdit>> all = new TreeMap<>();
    edits.forEach((file, own) -> all.put(file, new ArrayList<>(own)));
    if (!ignored.isEmpty()) {
      String text = model.program().file(model.file()).orElseThrow().text();
      all.computeIfAbsent(model.file(), file -> new ArrayList<>())
          .add(new TextEdit(text.length(), 0, ExampleText.appendix(text, statements())));
    }
    all.values().forEach(own -> own.sort(Comparator.comparingInt(TextEdit::offset)));
    return all;
  }

  private String statements() {
    String line = "ignore " + String.join(", ", ignored);
    return (line.length() <= LONGEST_LINE ? line : "ignore " + String.join("\nignore ", ignored))
        + (copies.isEmpty() ? "" : " // relabelled below\n" + String.join("\n", copies));
  }

  private static SourcedExample unnamed(SourcedExample row) {
    Example example = new Example(row.rowName(), row.example().label(), row.example().values());
    return new SourcedExample(example, row.location(), row.statement(), row.rowName());
  }

  private boolean isRow(int position) {
    return !trace.example(position).equals(trace.exampleStatement(position));
  }

  private ExampleEdits replaceLabel(int position, String text) {
    Location statement = trace.example(position);
    int length = keyword(examples.get(position).label()).length();
    edits
        .computeIfAbsent(statement.file(), file -> new ArrayList<>())
        .add(new TextEdit(statement.offset(), length, text));
    return this;
  }

  private static String keyword(Label label) {
    return label.name().toLowerCase(Locale.ROOT);
  }
}
