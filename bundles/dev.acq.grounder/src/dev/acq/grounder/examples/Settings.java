package dev.acq.grounder.examples;

import dev.acq.core.Sort;
import dev.acq.core.problem.Inference;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.expression.Fault;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.Places;
import dev.acq.grounder.expression.Report;
import dev.acq.grounder.expression.Types;
import dev.acq.language.Codes;
import dev.acq.language.Spelling;
import dev.acq.language.acq.ConjecturesStatement;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.InferenceStatement;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Option;
import dev.acq.language.acq.Statement;
import dev.acq.language.names.Program;
import dev.acq.language.parsing.Syntax;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Evaluates the {@code inference} and {@code conjectures} statements. */
public final class Settings {
  private static final List<String> KEYS =
      List.of("premises", "conclusions", "values", "support", "confidence", "about");

  private final Interpreter interpreter;
  private final Report report;

  public Settings(Interpreter interpreter) {
    this.interpreter = interpreter;
    this.report = interpreter.report();
  }

  /** The level that the model's own file asks for, else the last import that asks for one. */
  public Inference inference(Program program, Inference otherwise) {
    List<InferenceStatement> statements = program.all(InferenceStatement.class);
    statements.forEach(statement -> report.attempt(() -> level(statement)));
    return deciding(statements, program, "inference")
        .flatMap(statement -> Inference.named(statement.getLevel().getText()))
        .orElse(otherwise);
  }

  private static Inference level(InferenceStatement statement) {
    Name level = statement.getLevel();
    List<String> words = Stream.of(Inference.values()).map(Inference::word).toList();
    String message =
        Fault.quote(level) + " is no level of inference, which is " + Spelling.either(words);
    return Inference.named(level.getText())
        .orElseThrow(
            () ->
                Fault.of(
                    Spelling.unknown(
                        Syntax.locate(level), message, Spelling.nearest(level.getText(), words))));
  }

  private <T extends Statement> Optional<T> deciding(
      List<T> statements, Program program, String word) {
    Map<Path, T> byFile = new HashMap<>();
    for (T statement : statements) {
      T earlier = byFile.putIfAbsent(Syntax.file(statement), statement);
      if (earlier != null && !Syntax.text(earlier).equals(Syntax.text(statement))) {
        report.error(
            statement,
            Codes.DUPLICATE,
            "`"
                + word
                + "` is already set "
                + Places.seenFrom(Syntax.locate(earlier), Syntax.locate(statement)));
      }
    }
    return Optional.ofNullable(byFile.get(program.root()))
        .or(() -> statements.stream().reduce((first, second) -> second));
  }

  public Optional<ConjectureSettings> conjectures(Program program) {
    return deciding(program.all(ConjecturesStatement.class), program, "conjectures")
        .map(this::evaluate);
  }

  private ConjectureSettings evaluate(ConjecturesStatement statement) {
    Map<String, OptionalInt> numbers = new HashMap<>();
    List<Integer> about = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Option option :
        statement.getOptions() == null ? List.<Option>of() : statement.getOptions().getOptions()) {
      String key = option.getKey().getText();
      report.attempt(
          () -> {
            OptionValues.checkKey(option, "`conjectures`", KEYS);
            if (!seen.add(key)) {
              throw Fault.at(
                  option,
                  Codes.OPTION,
                  "the option " + Fault.quote(option.getKey()) + " is given twice");
            } else if (key.equals("about")) {
              interpreter
                  .variables(interpreter.value(option.getValue(), Bindings.NONE), option.getValue())
                  .distinct()
                  .forEach(about::add);
            } else {
              numbers.put(key, OptionalInt.of(number(option)));
            }
          });
    }
    Function<String, OptionalInt> number = key -> numbers.getOrDefault(key, OptionalInt.empty());
    return new ConjectureSettings(
        Syntax.locate(statement),
        number.apply("premises"),
        number.apply("conclusions"),
        number.apply("values"),
        number.apply("support"),
        number.apply("confidence"),
        about);
  }

  private int number(Option option) {
    Expression node = option.getValue();
    int value =
        Interpreter.constant(
            Types.require(Sort.INTEGER, interpreter.value(node, Bindings.NONE), node), node);
    String key = option.getKey().getText();
    int least = key.equals("premises") ? 0 : 1;
    if (key.equals("confidence") && (value < 1 || value > 100)) {
      throw Fault.at(node, Codes.OPTION, "`confidence` is a percentage from 1 to 100");
    } else if (value < least) {
      throw Fault.at(
          node, Codes.OPTION, Fault.quote(option.getKey()) + " must be at least " + least);
    }
    return value;
  }
}
