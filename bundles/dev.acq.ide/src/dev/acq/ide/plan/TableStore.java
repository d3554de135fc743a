package dev.acq.ide.plan;

import com.google.common.base.Strings;
import dev.acq.analysis.solve.Planner;
import dev.acq.analysis.solve.SolveRequest;
import dev.acq.analysis.solve.Solved;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.source.Sources;
import dev.acq.grounder.instances.Draft;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.ide.text.Span;
import dev.acq.tables.options.TableSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * One plan in a CSV or JSON file.
 *
 * @param sources always gives the same text for the file
 * @param drafts all that the file has
 */
record TableStore(
    Planner planner,
    TableSource source,
    String text,
    Sources sources,
    List<Draft> drafts,
    int index)
    implements PlanStore {
  @Override
  public Path file() {
    return source.file();
  }

  @Override
  public Draft toSolve(SolveRequest request, Cancellation cancellation) {
    return planner.read(source, request, sources, warning -> {}, cancellation).get(index);
  }

  @Override
  public Outcome write(Draft draft, Assignment values) {
    List<Solved.Filled> plans =
        new ArrayList<>(drafts.stream().map(each -> filled(each, each.values())).toList());
    plans.set(index, filled(draft, values));
    try {
      return Outcome.Change.of(
          file(),
          difference(
              new String(planner.write(source, plans, false, sources), StandardCharsets.UTF_8)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Solved.Filled filled(Draft draft, Assignment values) {
    return new Solved.Filled(draft, values, List.of(), true, List.of());
  }

  private Edit difference(String later) {
    int head = Strings.commonPrefix(text, later).length();
    int tail = Strings.commonSuffix(text.substring(head), later.substring(head)).length();
    return new Edit(
        Span.between(head, text.length() - tail), later.substring(head, later.length() - tail));
  }
}
