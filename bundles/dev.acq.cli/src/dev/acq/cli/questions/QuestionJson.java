package dev.acq.cli.questions;

import com.google.gson.JsonArray;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.acq.analysis.questions.Wording;
import dev.acq.core.Assignment;
import dev.acq.core.Unit;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.learner.questions.Question;
import dev.acq.learner.questions.Suggestion;
import java.util.Locale;

/** Questions as programs read them. */
final class QuestionJson {
  private QuestionJson() {}

  static JsonObject example(Assignment values, Vocabulary vocabulary) {
    JsonObject example = new JsonObject();
    for (Variable variable : vocabulary.variables()) {
      if (values.has(variable.index())) {
        int value = values.get(variable.index());
        switch (variable.domain().sort()) {
          case INTEGER -> example.add(variable.name(), amount(variable.domain().unit(), value));
          case TRUTH -> example.addProperty(variable.name(), value != 0);
          case SYMBOL -> example.addProperty(variable.name(), vocabulary.symbols().name(value));
        }
      }
    }
    return example;
  }

  /** A number as a number; a percentage, a date or a time as a model spells it. */
  private static JsonPrimitive amount(Unit unit, int value) {

    return unit.kind() == Unit.Kind.NUMBER
        ? new JsonPrimitive(unit.amount(value))
        : new JsonPrimitive(unit.text(value));
  }

  static JsonObject of(Question question, Vocabulary vocabulary) {
    JsonObject result = new JsonObject();
    result.add("example", example(question.values(), vocabulary));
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
