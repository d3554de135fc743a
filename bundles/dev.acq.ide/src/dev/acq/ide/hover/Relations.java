package dev.acq.ide.hover;

import dev.acq.core.problem.Candidate;
import dev.acq.core.source.Location;
import dev.acq.grounder.Trace;
import dev.acq.grounder.library.LibraryEntry;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Results;
import dev.acq.ide.text.Shift;
import dev.acq.language.names.Resolver;
import dev.acq.language.parsing.Syntax;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Finds the candidates that a relation made. */
final class Relations {
  private Relations() {}

  /** Those of an operator in the list of a {@code relations} or {@code patterns} entry. */
  static Stream<Candidate> listed(Results results, Document current, int token) {
    OptionalInt earlier =
        new Shift(current.text(), results.document().text()).follow(current.span(token).offset());
    return made(
        results,
        results.model().trace().relations().stream()
            .filter(made -> results.startsAt(made.location(), earlier.orElse(-1))));
  }

  /** Those of the entries that list or call a declared relation. */
  static Stream<Candidate> named(Results results, String name) {
    Resolver names = new Resolver(results.model().program());
    List<Location> mentions =
        names.declaration(name).stream()
            .flatMap(found -> names.occurrences(found).stream())
            .map(Syntax::locate)
            .toList();
    Trace trace = results.model().trace();
    Stream<LibraryEntry> callers =
        trace.entries().stream()
            .filter(
                entry ->
                    trace.relations().stream()
                        .noneMatch(listed -> holds(entry, listed.location())));
    return made(
        results,
        Stream.concat(trace.relations().stream(), callers)
            .filter(entry -> mentions.stream().anyMatch(mention -> holds(entry, mention))));
  }

  private static boolean holds(LibraryEntry entry, Location place) {
    return entry.location().file().equals(place.file()) && entry.location().touches(place.offset());
  }

  private static Stream<Candidate> made(Results results, Stream<LibraryEntry> entries) {
    return results.candidates(entries.flatMapToInt(LibraryEntry::candidates).distinct());
  }
}
