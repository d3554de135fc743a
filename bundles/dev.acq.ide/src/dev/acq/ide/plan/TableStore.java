package dev.acq.ide.plan;

import com.google.common.base.Strings;
import dev.acq.analysis.solve.Planner;
import dev.acq.analysis.solve.SolveRequest;
import dev.acq.core.Cancellation;
import dev.acq.core.source.Sources;
import dev.acq.grounder.instances.Draft;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.ide.text.Span;
import dev.acq.language.acq.Text;
import dev.acq.tables.options.TableSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One plan in a CSV file, a JSON file or a workbook.
 *
 * @param content the file as the sources have it, which always give the same
 * @param drafts all that the file has
 */
record TableStore(
    Planner planner,
    TableSource source,
    String content,
    Sources sources,
    List<Draft> drafts,
    int index)
    implements PlanStore {
  @Override
  public Draft toSolve(SolveRequest request, Cancellation cancellation) {
    return planner.read(source, request, sources, warning -> {}, cancellation).get(index);
  }

  /** The whole file, with these values for some variables. */
  byte[] edited(Map<Integer, Integer> values) {
    try {
      return planner.edit(source, drafts, index, values, sources);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Empty for a workbook. */
  Optional<Text> asText() {
    return Sources.isWorkbook(source.file()) ? Optional.empty() : Optional.of(new TableText(this));
  }

  private record TableText(TableStore table) implements Text {
    @Override
    public Path file() {
      return table.source.file();
    }

    @Override
    public String text() {
      return table.content;
    }

    @Override
    public Draft toSolve(SolveRequest request, Cancellation cancellation) {
      return table.toSolve(request, cancellation);
    }

    @Override
    public Outcome write(Map<Integer, Integer> values) {
      String later = new String(table.edited(values), StandardCharsets.UTF_8);
      int head = Strings.commonPrefix(text(), later).length();
      int tail = Strings.commonSuffix(text().substring(head), later.substring(head)).length();
      return later.equals(text())
          ? new Outcome.Change(Map.of())
          : Outcome.Change.of(
              file(),
              new Edit(
                  Span.between(head, text().length() - tail),
                  later.substring(head, later.length() - tail)));
    }
  }
}
