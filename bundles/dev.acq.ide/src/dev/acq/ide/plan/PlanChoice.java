package dev.acq.ide.plan;

import dev.acq.core.source.Location;
import dev.acq.grounder.examples.SourcedExample;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Results;
import dev.acq.ide.text.Sentences;
import dev.acq.ide.text.Shift;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A plan to show, by what finds it again after an edit. */
public sealed interface PlanChoice {
  /** For a menu. */
  String title();

  /** An example in braces, by its position among all examples. */
  record InModel(String title, int position) implements PlanChoice {}

  /**
   * The plan of a table that has a name, as each sheet of a workbook does; or else the one that
   * starts at or before a place; or else its first.
   */
  record InFile(String title, Path file, String name, int line, int column) implements PlanChoice {
    public static InFile of(Path file, int line, int column) {
      return new InFile(String.valueOf(file.getFileName()), file, "", line, column);
    }

    static InFile of(String title, String name, Location start) {
      return new InFile(
          title, start.file(), Sentences.withoutFolders(name), start.line(), start.column());
    }
  }

  /** The example that the Questions view asks about. */
  record NextQuestion() implements PlanChoice {
    @Override
    public String title() {
      return "The next question";
    }
  }

  /** The drafts that a model expects to be verified, the next question, and its first examples. */
  static List<PlanChoice> all(Results results, int mostExamples) {
    List<PlanChoice> all = new ArrayList<>();
    results.drafts().forEach(draft -> all.add(InFile.of(draft.file().file(), 1, 1)));
    IntStream.range(0, results.model().problem().examples().size())
        .limit(mostExamples)
        .forEach(position -> all.add(example(results, position)));
    if (results.hasExampleQuestions()) {
      all.add(new NextQuestion());
    }
    return all;
  }

  /**
   * The same after the chosen plan and the others of its file, unless the model has them already.
   */
  static List<PlanChoice> menu(
      Optional<Results> results,
      Optional<PlanChoice> chosen,
      Optional<OpenPlan> open,
      int mostExamples) {
    List<PlanChoice> own = results.map(found -> all(found, mostExamples)).orElse(List.of());
    boolean isExample =
        chosen
            .filter(
                each ->
                    own.contains(each) && each instanceof InFile table && !table.name().isEmpty())
            .isPresent();
    Stream<PlanChoice> siblings =
        open.stream().filter(unused -> !isExample).flatMap(OpenPlan::siblings).limit(mostExamples);
    return Stream.of(chosen.filter(each -> !own.contains(each)).stream(), siblings, own.stream())
        .flatMap(each -> each)
        .distinct()
        .toList();
  }

  /** The first example that the statement at a caret holds or reads. */
  static Optional<PlanChoice> at(Document document, Results results, int caret) {
    return document.statementAt(caret).stream()
        .flatMapToInt(
            statement ->
                new Shift(document.text(), results.document().text())
                    .follow(document.span(statement).offset()).stream())
        .flatMap(results::examplesAt)
        .mapToObj(position -> example(results, position))
        .findFirst();
  }

  private static PlanChoice example(Results results, int position) {
    SourcedExample source = results.model().trace().source(position);
    String title =
        Sentences.withoutFolders(source.example().name())
            + " ("
            + source.example().label().name().toLowerCase(Locale.ROOT)
            + ")";
    return source.location().file().equals(source.statement().file())
        ? new InModel(title, position)
        : InFile.of(title, source.example().name(), source.location());
  }
}
