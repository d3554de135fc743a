package dev.acq.ide.fixes;

import dev.acq.analysis.questions.ExampleText;
import dev.acq.ide.Document;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gathers the edits of one fix, in any order and in several files. */
final class Edits {
  private final Map<Path, List<Edit>> byFile = new TreeMap<>();

  Edits add(Path file, Edit edit) {
    byFile.computeIfAbsent(file, key -> new ArrayList<>()).add(edit);
    return this;
  }

  /** Adds statements, whose lines end in line feeds, at the end of a model. */
  Edits append(Document model, String statements) {
    String text = model.text();
    return add(model.file(), Edit.insert(text.length(), ExampleText.appendix(text, statements)));
  }

  Outcome change() {
    Map<Path, List<Edit>> sorted = new TreeMap<>();
    Comparator<Edit> byOffset = Comparator.comparingInt(edit -> edit.span().offset());
    byFile.forEach((file, edits) -> sorted.put(file, edits.stream().sorted(byOffset).toList()));
    return new Outcome.Change(sorted);
  }
}
