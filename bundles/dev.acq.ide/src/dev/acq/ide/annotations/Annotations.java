package dev.acq.ide.annotations;

import dev.acq.ide.Document;
import dev.acq.ide.annotations.Annotation.Placement;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.findings.Notes;
import dev.acq.ide.findings.Results;
import dev.acq.ide.text.Shift;
import dev.acq.ide.text.Tone;
import dev.acq.language.parsing.Segment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Places what was last learned in the current text. The lines above a statement depend on the
 * library alone, not on statuses or on whether a result is current, so the text does not jump.
 */
public final class Annotations {
  private static final String OUT_OF_DATE = "  (out of date)";

  private Annotations() {}

  /** In ascending order of their offsets. */
  public static List<Annotation> of(Document document, Findings findings) {
    if (document.layout().size() == 0) {
      return List.of();
    }
    boolean stale = findings.results().isPresent() && !findings.isCurrent(document);
    Optional<Notes> notes = findings.results().map(Results::notes);
    Shift back =
        new Shift(document.text(), findings.results().map(r -> r.document().text()).orElse(""));
    List<Annotation> annotations = new ArrayList<>();
    Notes.Note top = notes.map(Notes::top).orElse(new Notes.Note(findings.excuse(), Tone.PLAIN));
    annotations.add(place(0, Placement.ABOVE, top, stale, true));
    for (Segment statement : document.layout().statements()) {
      for (Segment segment :
          statement.entries().isEmpty() ? List.of(statement) : statement.entries()) {
        int start = document.span(segment).offset();
        OptionalInt earlier = back.follow(start);
        List<Notes.Note> found =
            earlier.isEmpty() ? List.of() : notes.orElseThrow().at(earlier.getAsInt());
        if (segment.kind().isEntry()) {
          above(start, found, stale, annotations);
        } else if (!found.isEmpty()) {
          int end = document.endOfLine(start);
          annotations.add(place(end, Placement.BESIDE, found.get(0), stale, true));
        }
      }
    }
    annotations.sort(Comparator.comparingInt(Annotation::offset));
    return annotations;
  }

  private static void above(
      int start, List<Notes.Note> notes, boolean stale, List<Annotation> all) {
    if (notes.isEmpty()) {
      all.add(new Annotation(start, Placement.ABOVE, "not learned", Tone.PLAIN));
    }
    for (int i = 0; i < notes.size(); i++) {
      all.add(place(start, Placement.ABOVE, notes.get(i), stale, i == 0));
    }
  }

  private static Annotation place(
      int offset, Placement placement, Notes.Note note, boolean stale, boolean saysSo) {
    String text = stale && saysSo ? note.text() + OUT_OF_DATE : note.text();
    return new Annotation(offset, placement, text, stale ? Tone.PLAIN : note.tone());
  }
}
