package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.await;
import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.ui.UiThread;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.search.ui.ISearchQuery;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.search.ui.text.AbstractTextSearchResult;
import org.eclipse.search.ui.text.AbstractTextSearchViewPage;
import org.eclipse.search.ui.text.TextSearchQueryProvider;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SearchTest extends InWorkbench {
  @AfterEach
  void closeTheView() {
    Stream.of(NewSearchUI.getQueries()).forEach(NewSearchUI::removeQuery);
    UiThread.page().hideView(UiThread.page().findView(NewSearchUI.SEARCH_VIEW_ID));
  }

  @Test
  void findsReferencesAcrossModelsAndLeadsToThemAfterEdits() throws Exception {
    OpenModel common = OpenModel.of(write("common.acq", "var start, end : 1..3 // end\n"));
    OpenModel user =
        open("import \"common.acq\"\nlibrary { relations < }\npositive { start = 1, end = 2 }\n");
    write("stranger.acq", "var end : 1..2\n");
    common.caretAt("end :");
    common.run("org.eclipse.ui.genericeditor.findReferences");

    var page =
        (AbstractTextSearchViewPage)
            await(
                () ->
                    NewSearchUI.getSearchResultView() == null
                        ? null
                        : NewSearchUI.getSearchResultView().getActivePage(),
                AbstractTextSearchViewPage.class::isInstance);
    // The first table only says that the search is running.
    Table table = Ui.all(Table.class, page.getControl()).get(1);
    await(
        () -> Ui.rows(table),
        List.of(
                "common.acq:1: var start, end : 1..3 // end",
                "model.acq:3: positive { start = 1, end = 2 }")
            ::equals);
    assertEquals("end: 2 occurrences", page.getInput().getLabel());

    user.replace("library", "// Moves the match.\nlibrary");
    waitFor(
        () -> {
          page.gotoNextMatch();
          return UiThread.page().getActiveEditor().equals(user.editor().part());
        });
    assertEquals("end", user.editor().selection().getText());
  }

  @Test
  void searchesTheTextOfFiles() throws Exception {
    write("model.acq", TALKS);
    ISearchQuery query = TextSearchQueryProvider.getPreferred().createQuery("keynote");
    NewSearchUI.runQueryInBackground(query);
    await(((AbstractTextSearchResult) query.getSearchResult())::getMatchCount, count -> count == 3);
    assertTrue(
        Stream.of(Ui.window().getMenuBar().getItems())
            .anyMatch(menu -> menu.getText().replace("&", "").equals("Search")));
  }

  @Test
  void theQuickOutlineNarrowsAsYouTypeAndGoesToAStatement() throws Exception {
    OpenModel model = open(TALKS);
    Ui.focus(model.editor().widget());
    model.run("dev.acq.ui.quickOutline");
    Shell popup = await(Ui::popups, shown -> !shown.isEmpty()).get(0);
    Table table = Ui.first(Table.class, popup);
    waitFor("monday", () -> Ui.rows(table));
    Text filter = Ui.first(Text.class, popup);
    filter.setText("CLA");
    assertEquals(1, table.getItemCount());
    Ui.press(filter, SWT.CR);
    assertTrue(popup.isDisposed());
    assertEquals("clash", model.editor().selection().getText());
  }
}
