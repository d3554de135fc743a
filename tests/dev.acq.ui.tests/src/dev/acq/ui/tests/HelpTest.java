package dev.acq.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.ui.AcqPlugin;
import dev.acq.ui.learned.LearnedModelView;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.help.HelpSystem;
import org.eclipse.help.IToc;
import org.eclipse.help.ITopic;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.junit.jupiter.api.Test;

class HelpTest extends InWorkbench {
  @Test
  void leadsFromEachPartToItsPageOfTheManual() throws Exception {
    OpenModel model = open(TALKS);
    assertTrue(helpOn(model.editor().widget()).endsWith("/editor.html#what-the-text-shows"));
    assertTrue(
        helpOn(Ui.first(Text.class, Ui.view(LearnedModelView.ID)))
            .endsWith("#the-learned-model-view"));

    run("org.eclipse.ui.help.helpContents");
    String index = Files.readString(Path.of(URI.create(NoBrowser.next())));
    assertTrue(index.contains("href=\"tutorial.html\"") && index.contains("<table>"), index);
  }

  @Test
  void everyTopicAndLinkLeadsToAHeading() throws Exception {
    Path manual =
        Path.of(
            FileLocator.toFileURL(AcqPlugin.instance().getBundle().getEntry("help/")).getPath());
    Set<String> links = new TreeSet<>();
    IToc contents =
        Stream.of(HelpSystem.getTocs())
            .filter(toc -> toc.getLabel().equals("Acq"))
            .findFirst()
            .orElseThrow();
    for (ITopic page : contents.getTopics()) {
      links.add(page.getHref());
      String name = page.getHref().replaceAll(".*/|#.*", "");
      Pattern.compile("(?:href|src)=\"([^\":]+)\"")
          .matcher(Files.readString(manual.resolve(name)))
          .results()
          .forEach(
              link ->
                  links.add(link.group(1).startsWith("#") ? name + link.group(1) : link.group(1)));
    }
    for (String context :
        List.of("editor", "learnedModel", "questions", "wizards", "preferences")) {
      Stream.of(HelpSystem.getContext("dev.acq.ui." + context).getRelatedTopics())
          .forEach(topic -> links.add(topic.getHref()));
    }
    assertTrue(links.contains("editor.png"), links.toString());

    List<String> broken = new ArrayList<>();
    for (String link : links) {
      String[] parts = link.replaceAll(".*/", "").split("#");
      Path file = manual.resolve(parts[0]);
      if (!Files.exists(file)
          || (parts.length > 1 && !Files.readString(file).contains("id=\"" + parts[1] + '"'))) {
        broken.add(link);
      }
    }
    assertEquals(List.of(), broken);
  }

  private static String helpOn(Control control) throws Exception {
    Ui.focus(control);
    run("org.eclipse.ui.help.dynamicHelp");
    return NoBrowser.next();
  }

  private static void run(String command) throws Exception {
    PlatformUI.getWorkbench().getService(IHandlerService.class).executeCommand(command, null);
  }
}
