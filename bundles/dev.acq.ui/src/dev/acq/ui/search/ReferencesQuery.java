package dev.acq.ui.search;

import dev.acq.core.source.Location;
import dev.acq.ide.Document;
import dev.acq.ide.navigation.Reference;
import dev.acq.ui.files.WorkspaceFiles;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.search.ui.ISearchQuery;
import org.eclipse.search.ui.ISearchResult;
import org.eclipse.search.ui.text.Match;

/** Finds the references to the name at a place in one version of a model. */
final class ReferencesQuery implements ISearchQuery {
  private final Document document;
  private final int caret;
  private final References result;

  ReferencesQuery(Document document, int caret, String name) {
    this.document = document;
    this.caret = caret;
    result = new References(this, name);
  }

  @Override
  public IStatus run(IProgressMonitor monitor) {
    result.addMatches(
        Reference.all(document, caret, WorkspaceFiles.allModels()).stream()
            .map(ReferencesQuery::match)
            .toArray(Match[]::new));
    return Status.OK_STATUS;
  }

  private static Match match(Reference reference) {
    Location place = reference.location();
    return new Match(
        new References.Line(place.file(), place.line(), reference.line()),
        place.offset(),
        place.length());
  }

  @Override
  public String getLabel() {
    return "Finding references";
  }

  /** The caret's place is one in the text of that time. */
  @Override
  public boolean canRerun() {
    return false;
  }

  @Override
  public boolean canRunInBackground() {
    return true;
  }

  @Override
  public ISearchResult getSearchResult() {
    return result;
  }
}
