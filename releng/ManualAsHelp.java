import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * Writes the README, and the pages that it leads to, as Eclipse help. Takes the checkout and the
 * folder to fill.
 */
public final class ManualAsHelp {
  private static final List<Extension> EXTENSIONS =
      List.of(TablesExtension.create(), HeadingAnchorExtension.create());
  private static final Pattern HEADING = Pattern.compile("<h[12] id=\"(.*?)\">(.*?)</h");
  private static final Pattern CONTENTS =
      Pattern.compile("(?m)^\\| \\[[^]]*]\\((\\S+\\.md)\\) \\|");
  private static final String PAGE =
      """
      <!DOCTYPE html>
      <html lang="en"><head><meta charset="utf-8"><title>%s</title><style>
      :root { color-scheme: light dark }
      body { font: 16px/1.5 sans-serif; max-width: 56em; margin: 1em auto; padding: 0 1em }
      table { border-collapse: collapse }
      th, td { border: 1px solid #8886; padding: .3em .6em; text-align: left; vertical-align: top }
      pre { background: #8882; padding: .8em; overflow: auto }
      img { max-width: 100%% }
      </style></head><body><nav>%s</nav>
      %s</body></html>
      """;

  private record Heading(String anchor, String text) {}

  private final Path root;
  private final Path help;
  private final Deque<Path> pending = new ArrayDeque<>();
  private final Map<Path, String> pages = new LinkedHashMap<>();

  private ManualAsHelp(Path root, Path help) {
    this.root = root;
    this.help = help;
  }

  public static void main(String[] arguments) throws IOException {
    new ManualAsHelp(Path.of(arguments[0]).toRealPath(), Path.of(arguments[1])).write();
  }

  private void write() throws IOException {
    Files.createDirectories(help);
    Path readme = root.resolve("README.md");
    pending.add(readme);
    CONTENTS
        .matcher(Files.readString(readme))
        .results()
        .forEach(row -> pending.add(root.resolve(row.group(1))));
    while (!pending.isEmpty()) {
      Path file = pending.remove();
      if (!file.toString().endsWith(".md")) {
        Files.copy(file, help.resolve(nameOf(file)), StandardCopyOption.REPLACE_EXISTING);
      } else if (!pages.containsKey(file)) {
        pages.put(file, render(file));
      }
    }

    var toc = new StringBuilder("<toc label=\"Acq\" topic=\"help/index.html\">\n");
    List<String> links = new ArrayList<>();
    pages.forEach(
        (file, html) -> {
          List<Heading> headings = headings(html);
          links.add("<a href=\"%s\">%s</a>".formatted(nameOf(file), headings.get(0).text()));
          toc.append(topic(file, headings.get(0))).append(">\n");
          headings.stream().skip(1).forEach(each -> toc.append(topic(file, each)).append("/>\n"));
          toc.append("</topic>\n");
        });
    Files.writeString(help.resolve("toc.xml"), toc + "</toc>\n");
    for (Map.Entry<Path, String> page : pages.entrySet()) {
      String html = page.getValue();
      Files.writeString(
          help.resolve(nameOf(page.getKey())),
          PAGE.formatted(headings(html).get(0).text(), String.join(" &middot; ", links), html));
    }
  }

  /** A link to a file of the checkout that is neither a page nor a picture leaves its text. */
  private String render(Path file) throws IOException {
    Node page = Parser.builder().extensions(EXTENSIONS).build().parse(Files.readString(file));
    page.accept(
        new AbstractVisitor() {
          @Override
          public void visit(Image image) {
            image.setDestination(include(file.resolveSibling(image.getDestination())));
          }

          @Override
          public void visit(Link link) {
            String[] parts = link.getDestination().split("(?=#)");
            if (parts[0].startsWith("#") || parts[0].contains(":")) {
              return;
            }
            if (parts[0].endsWith(".md")) {
              parts[0] = include(file.resolveSibling(parts[0]));
              link.setDestination(String.join("", parts));
            } else {
              while (link.getFirstChild() != null) {
                link.insertBefore(link.getFirstChild());
              }
              link.unlink();
            }
          }
        });
    return HtmlRenderer.builder().extensions(EXTENSIONS).build().render(page);
  }

  private String include(Path file) {
    pending.add(file.normalize());
    return nameOf(file);
  }

  private static String nameOf(Path file) {
    return file.getFileName().toString().replace("README", "index").replaceFirst("\\.md$", ".html");
  }

  private static List<Heading> headings(String html) {
    return HEADING
        .matcher(html)
        .results()
        .map(found -> new Heading(found.group(1), found.group(2).replaceAll("<.*?>", "")))
        .toList();
  }

  private static String topic(Path file, Heading heading) {
    return "<topic label=\"%s\" href=\"help/%s#%s\""
        .formatted(heading.text(), nameOf(file), heading.anchor());
  }
}
