package dev.acq.ui.search;

import dev.acq.core.Numerals;
import dev.acq.ui.files.WorkspaceFiles;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.search.ui.ISearchQuery;
import org.eclipse.search.ui.text.AbstractTextSearchResult;
import org.eclipse.search.ui.text.IEditorMatchAdapter;
import org.eclipse.search.ui.text.IFileMatchAdapter;
import org.eclipse.search.ui.text.Match;
import org.eclipse.ui.IEditorPart;
import org.jspecify.annotations.Nullable;

/** The references to a name, by line. The adapters let Eclipse mark them and follow edits. */
public final class References extends AbstractTextSearchResult
    implements IEditorMatchAdapter, IFileMatchAdapter {
  /** A row of the Search view. */
  record Line(Path file, int number, String text) {}

  private final ISearchQuery query;
  private final String name;

  References(ISearchQuery query, String name) {
    this.query = query;
    this.name = name;
  }

  @Override
  public String getLabel() {
    return name + ": " + Numerals.count(getMatchCount(), "occurrence");
  }

  @Override
  public String getTooltip() {
    return getLabel();
  }

  @Override
  public @Nullable ImageDescriptor getImageDescriptor() {
    return null;
  }

  @Override
  public ISearchQuery getQuery() {
    return query;
  }

  @Override
  public IEditorMatchAdapter getEditorMatchAdapter() {
    return this;
  }

  @Override
  public IFileMatchAdapter getFileMatchAdapter() {
    return this;
  }

  @Override
  public @Nullable IFile getFile(Object element) {
    return element instanceof Line line ? WorkspaceFiles.find(line.file()).orElse(null) : null;
  }

  @Override
  public boolean isShownInEditor(Match match, IEditorPart editor) {
    return pathOf(editor).equals(Optional.of(((Line) match.getElement()).file()));
  }

  @Override
  public Match[] computeContainedMatches(AbstractTextSearchResult result, IEditorPart editor) {
    return matchesIn(pathOf(editor));
  }

  @Override
  public Match[] computeContainedMatches(AbstractTextSearchResult result, IFile file) {
    return matchesIn(WorkspaceFiles.pathOf(file));
  }

  private Match[] matchesIn(Optional<Path> file) {
    return Stream.of(getElements())
        .filter(line -> file.equals(Optional.of(((Line) line).file())))
        .flatMap(line -> Stream.of(getMatches(line)))
        .toArray(Match[]::new);
  }

  private static Optional<Path> pathOf(IEditorPart editor) {
    return Optional.ofNullable(editor.getEditorInput().getAdapter(IFile.class))
        .flatMap(WorkspaceFiles::pathOf);
  }
}
