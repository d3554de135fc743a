package dev.acq.ide.hover;

import dev.acq.core.source.Location;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.names.Glossary;
import dev.acq.ide.text.Sentences;
import dev.acq.ide.text.Shift;
import dev.acq.ide.text.Span;
import dev.acq.ide.text.StyledLine;
import dev.acq.ide.text.StyledLine.Run;
import dev.acq.ide.text.StyledLine.Style;
import dev.acq.ide.text.Tone;
import dev.acq.language.names.Definition;
import dev.acq.language.parsing.Segment;
import dev.acq.language.parsing.Syntax;
import dev.acq.language.parsing.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;

/** Says what a token is, and what was last learned about it. It calls no solver. */
public final class Hovers {
  private static final int LONGEST_DECLARATION = 160;

  private Hovers() {}

  public static Optional<Hover> at(Document document, Findings findings, int caret) {
    int index = document.tokenAt(caret);
    Optional<Segment> statement = document.layout().statementOf(index);
    if (statement.isEmpty()) {
      return Optional.empty();
    }
    List<StyledLine> learned =
        findings
            .results()
            .map(results -> new Topics(document, results, statement.get()).about(index))
            .orElse(List.of());
    List<StyledLine> lines = new ArrayList<>(learned);
    if (learned.isEmpty()) {
      describe(document, statement.get(), index).ifPresent(lines::add);
    } else if (!findings.isCurrent(document)) {
      Shift shift = new Shift(findings.results().orElseThrow().document().text(), document.text());
      lines.replaceAll(line -> relinked(line, shift, document));
      lines.add(
          StyledLine.of(0, "Out of date: this was learned from an earlier text.", Style.FAINT));
    }
    return lines.isEmpty() ? Optional.empty() : Optional.of(new Hover(document.span(index), lines));
  }

  private static Optional<StyledLine> describe(Document document, Segment statement, int index) {
    Token token = document.layout().token(index);
    return document
        .definitionAt(token.offset())
        .map(Hovers::declaration)
        .or(
            () ->
                Glossary.describe(document.layout(), statement, index)
                    .map(
                        text ->
                            new StyledLine(
                                0,
                                List.of(
                                    Run.of(token.text(), Style.CODE),
                                    Run.of(": " + text, Style.PLAIN)))));
  }

  static StyledLine declaration(Definition definition) {
    EObject holder =
        definition.kind() == Definition.Kind.PARAMETER
                || definition.kind() == Definition.Kind.CANDIDATE
            ? definition.node().eContainer()
            : definition.statement();
    String source = Sentences.shortened(Syntax.text(holder), LONGEST_DECLARATION);
    return new StyledLine(
        0, List.of(new Run(source, Style.CODE, Tone.PLAIN, Optional.of(definition.location()))));
  }

  private static StyledLine relinked(StyledLine line, Shift shift, Document document) {
    Function<Location, Optional<Location>> follow =
        link ->
            link.file().equals(document.file())
                ? shift.follow(Span.of(link)).map(document::locate)
                : Optional.of(link);
    return new StyledLine(
        line.indent(),
        line.runs().stream()
            .map(run -> new Run(run.text(), run.style(), run.tone(), run.link().flatMap(follow)))
            .toList());
  }
}
