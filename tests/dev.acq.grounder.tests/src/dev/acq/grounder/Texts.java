package dev.acq.grounder;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.core.source.UnreadableException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Grounds models that are given as text. */
final class Texts {
  static final Path FOLDER = Path.of("no-such-folder").toAbsolutePath();
  static final Path MODEL = FOLDER.resolve("model.acq");

  private Texts() {}

  /** The model, then the name and the text of each other file. */
  static Sources sources(String model, String... others) {
    Map<Path, String> texts = new HashMap<>(Map.of(MODEL, model));
    for (int i = 0; i < others.length; i += 2) {
      texts.put(FOLDER.resolve(others[i]), others[i + 1]);
    }
    return (file, megabytes) ->
        Optional.ofNullable(texts.get(file))
            .orElseThrow(() -> new UnreadableException("does not exist"));
  }

  static Grounding ground(String model, String... others) {
    return new Grounder().ground(MODEL, sources(model, others), Cancellation.NEVER);
  }

  static GroundModel model(String model, String... others) {
    return ground(model, others).orThrow();
  }

  static List<String> titles(GroundModel model) {
    return model.problem().candidates().stream()
        .map(each -> each.title(model.vocabulary()))
        .toList();
  }

  static List<String> messages(List<Diagnostic> diagnostics) {
    return diagnostics.stream().map(each -> each.format(FOLDER)).toList();
  }

  /** As "x=1 y=2". */
  static String values(GroundModel model, Assignment values) {
    Vocabulary vocabulary = model.vocabulary();
    return values
        .assigned()
        .mapToObj(
            each ->
                vocabulary.variable(each).name() + "=" + vocabulary.text(each, values.get(each)))
        .collect(Collectors.joining(" "));
  }

  static String at(String text, Location location) {
    return text.substring(location.offset(), location.end());
  }

  static String resource(String name) {
    try (var stream = Texts.class.getResourceAsStream(name)) {
      return new String(stream.readAllBytes(), java.nio.charset.StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The files that everything.acq reads. */
  static String[] companions() {
    return new String[] {
      "common.acq",
      "domain Size = {small, medium, large}",
      "log.csv",
      "id,colour,weight,status\n"
          + "1,red,1.5,ok\n"
          + "2,green,2.5,void\n"
          + "3,red,3.5,rejected\n"
          + "4,blue,0.5,ok\n"
    };
  }
}
