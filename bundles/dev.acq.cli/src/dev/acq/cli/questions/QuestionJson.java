package dev.acq.cli.questions;

import com.google.gson.JsonArray;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.acq.analysis.questions.QuestionInstance;
import dev.acq.analysis.questions.Wording;
import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Unit;
import dev.acq.core.Vocabulary;
import dev.acq.learner.questions.Question;
import dev.acq.learner.questions.Suggestion;
import java.util.Locale;

/** Questions as programs read them. */
final class QuestionJson {
  private QuestionJson() {}

  /** Its inputs, if there are any, and then its values. */
  static JsonObject example(Question question, Vocabulary ofModel) {
    JsonObject example = new JsonObject();
    Vocabulary vocabulary = QuestionInstance.vocabulary(question, ofModel);
    QuestionInstance.of(question)
        .ifPresent(
            own -> {
              for (String name : own.schema().sets()) {
                Domain set = own.instance().instance().set(name);
                JsonArray members = new JsonArray();
                set.values().forEach(each -> members.add(value(set, each, vocabulary)));
                example.add(name, members);
              }
              add(own.constants().values(), own.constants().vocabulary(), example);
            });
    add(question.values(), vocabulary, example);
    return example;
  }

  private static void add(Assignment values, Vocabulary vocabulary, JsonObject example) {
    values
        .assigned()
        .forEach(
            each ->
                example.add(
                    vocabulary.variable(each).name(),
                    value(vocabulary.domain(each), values.get(each), vocabulary)));
  }

  private static JsonPrimitive value(Domain domain, int value, Vocabulary vocabulary) {
    return switch (domain.sort()) {
      case INTEGER -> amount(domain.unit(), value);
      case TRUTH -> new JsonPrimitive(value != 0);
      case SYMBOL -> new JsonPrimitive(vocabulary.symbols().name(value));
    };
  }

  /** A number as a number; a percentage, a date or a time as a model spells it. */
  private static JsonPrimitive amount(Unit unit, int value) {

    return unit.kind() == Unit.Kind.NUMBER
        ? new JsonPrimitive(unit.amount(value))
        : new JsonPrimitive(unit.text(value));
  }

  static JsonObject of(Question question, Vocabulary vocabulary) {
    JsonObject result = new JsonObject();
    result.add("example", example(question, vocabulary));
    result.addProperty("wording", Wording.of(question));
    JsonArray tests = new JsonArray();
    question.tested().forEach(candidate -> tests.add(candidate.title(vocabulary)));
    result.add("tests", tests);
    question.near().ifPresent(solution -> result.addProperty("near", solution.name()));
    return result;
  }

  static JsonObject of(Suggestion.None reason) {
    JsonObject result = new JsonObject();
    result.add("example", JsonNull.INSTANCE);
    result.addProperty("reason", reason.name().toLowerCase(Locale.ROOT));
    return result;
  }
}
