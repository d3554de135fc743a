package dev.acq.export.html;

import dev.acq.analysis.explain.Explanation;
import dev.acq.analysis.explain.Sentence;
import dev.acq.analysis.explain.Span;
import dev.acq.core.Numerals;
import dev.acq.core.source.Location;
import dev.acq.export.program.Comments;
import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * An HTML page that needs no other file and runs no script. All text that it is given stays text.
 */
final class Page {
  private static final String STYLE =
      """
      :root { color-scheme: light dark; --paper: #fff; --ink: #1c2330; --soft: #5b6575; --rule: #dde1e8; --tint: #f4f6f9;
        --fixed: #1f6fd0; --open: #f0a81e; --given: #6b4ea8; --excluded: #d9dde4; --broken: #c42b2b; }
      @media (prefers-color-scheme: dark) { :root { --paper: #15181e; --ink: #e4e8ef; --soft: #9aa4b4; --rule: #2f3540;
        --tint: #1e232b; --fixed: #3d86e0; --excluded: #39404c; --given: #8a6bd0; --broken: #e04a4a; } }
      body { max-width: 62rem; margin: 2rem auto; padding: 0 1.25rem; background: var(--paper); color: var(--ink);
        font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
      h1 { font-size: 1.7rem; margin-bottom: .4rem; }
      h2 { font-size: 1.2rem; margin-top: 2.2rem; padding-bottom: .25rem; border-bottom: 1px solid var(--rule); }
      code { font: .92em ui-monospace, monospace; background: var(--tint); padding: .1em .3em; border-radius: 4px; }
      ul { margin: .3rem 0 .6rem; padding-left: 1.4rem; }
      .aside { color: var(--soft); font-size: .88rem; }
      .badge { display: inline-block; min-width: 3.6em; margin-right: .5em; padding: .05em .6em; border-radius: 1em;
        color: #fff; font-size: .8rem; font-weight: 600; text-align: center; }
      h1 .badge { margin-left: .6em; font-size: 1rem; vertical-align: middle; }
      .fixed, .converged { background: var(--fixed); fill: var(--fixed); }
      .open, .likely { background: var(--open); fill: var(--open); color: #1c2330; }
      .given, .accepted { background: var(--given); fill: var(--given); }
      .excluded { background: var(--excluded); fill: var(--excluded); color: var(--ink); }
      .collapsed, .unsatisfiable { background: var(--broken); }
      dl { display: flex; flex-wrap: wrap; gap: .6rem; margin: 1rem 0; }
      dl div { display: flex; flex-direction: column-reverse; min-width: 5.5rem; padding: .5rem .9rem; background: var(--tint); border-radius: 8px; }
      dt { color: var(--soft); font-size: .85rem; }
      dd { margin: 0; font-size: 1.3rem; font-weight: 600; }
      .finding { margin: .7rem 0; padding: .1rem .9rem; border-left: 3px solid var(--rule); }
      .finding p, .row p { margin: .3rem 0; }
      .line { display: inline-flex; align-items: baseline; max-width: calc(100% - 1.2rem); }
      .line .badge { flex: none; }
      .row { padding: .25rem 0 .25rem 1rem; border-bottom: 1px solid var(--tint); }
      summary { cursor: pointer; margin-left: -1rem; }
      .legend span { margin-right: 1.2rem; white-space: nowrap; display: inline-block; }
      .legend i { display: inline-block; width: .8em; height: .8em; margin-right: .4em; border: 1px solid var(--rule); }
      svg { max-width: 100%; height: auto; }
      svg text { fill: var(--soft); font-family: ui-monospace, monospace; dominant-baseline: central; }
      .lines { fill: none; stroke: var(--paper); }
      .tip { fill: transparent; }
      .tip:hover { stroke: var(--ink); }
      """;

  private final Path folder;
  private final StringBuilder html = new StringBuilder();

  /**
   * @param model its folder is what the places in explanations are relative to
   */
  Page(Path model, String state) {
    this.folder = Objects.requireNonNullElse(model.getParent(), model);
    String title = Comments.markup(String.valueOf(model.getFileName()));
    html.append("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n");
    html.append(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src"
            + " 'unsafe-inline'\">\n");
    html.append("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    html.append(
        "<title>"
            + title
            + ": Acq report</title>\n<style>\n"
            + STYLE
            + "</style>\n</head>\n<body>\n");
    html.append("<h1>" + title + " " + badge(state) + "</h1>\n");
  }

  void heading(String text) {
    html.append("<h2>" + Comments.markup(text) + "</h2>\n");
  }

  void aside(String text) {
    html.append("<p class=\"aside\">" + Comments.markup(text) + "</p>\n");
  }

  void figures(Map<String, Integer> figures) {
    html.append("<dl>");
    figures.forEach(
        (name, figure) ->
            html.append(
                "<div><dt>" + name + "</dt><dd>" + Numerals.number(figure) + "</dd></div>"));
    html.append("</dl>\n");
  }

  void finding(Explanation explanation) {
    html.append("<div class=\"finding\">" + explanation(explanation) + "</div>\n");
  }

  /** A constraint with its standing, which opens to show the explanation if there is one. */
  void row(String standing, String constraint, Optional<Explanation> explanation) {
    row(standing, "<code>" + Comments.markup(constraint) + "</code>", "", explanation);
  }

  /** A line in words, with its evidence beside it. */
  void sentence(
      String standing, String sentence, String evidence, Optional<Explanation> explanation) {
    row(
        standing,
        "<span>" + Comments.markup(sentence),
        " <small>" + Comments.markup(evidence) + "</small></span>",
        explanation);
  }

  private void row(
      String standing, String markup, String after, Optional<Explanation> explanation) {
    String line = "<span class=\"line\">" + badge(standing) + markup + after + "</span>";
    html.append(
        explanation
            .map(
                each ->
                    "<details class=\"row\"><summary>"
                        + line
                        + "</summary>"
                        + explanation(each)
                        + "</details>\n")
            .orElse("<div class=\"row\">" + line + "</div>\n"));
  }

  /** What {@code content} adds is hidden until the reader opens it. */
  void folded(String summary, Runnable content) {
    html.append("<details class=\"row\"><summary>" + Comments.markup(summary) + "</summary>\n");
    content.run();
    html.append("</details>\n");
  }

  void matrix(MatrixPicture matrix) {
    html.append(matrix.html());
  }

  String finish() {
    return html + "</body>\n</html>\n";
  }

  private static String badge(String word) {
    return "<span class=\"badge " + word + "\">" + word + "</span>";
  }

  private String explanation(Explanation explanation) {
    StringJoiner reasons =
        new StringJoiner("</li><li>", "<ul><li>", "</li></ul>").setEmptyValue("");
    explanation.reasons().forEach(reason -> reasons.add(sentence(reason)));
    return "<p>" + sentence(explanation.headline()) + "</p>" + reasons;
  }

  private String sentence(Sentence sentence) {
    StringBuilder text = new StringBuilder();
    for (Span span : sentence.spans()) {
      String element = span.code() ? "code" : "span";
      String place =
          span.link().map(link -> " title=\"" + Comments.markup(place(link)) + '"').orElse("");
      String content = Comments.markup(span.text());
      text.append(
          span.code() || !place.isEmpty()
              ? "<" + element + place + ">" + content + "</" + element + ">"
              : content);
    }
    return text.toString();
  }

  /** A report gets passed around, so it does not tell where on the disk the files are. */
  private String place(Location link) {
    Path file =
        link.file().startsWith(folder) ? folder.relativize(link.file()) : link.file().getFileName();
    return String.valueOf(file).replace(File.separatorChar, '/') + ":" + link.line();
  }
}
