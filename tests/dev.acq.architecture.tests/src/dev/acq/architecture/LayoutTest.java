package dev.acq.architecture;

import static java.util.Map.entry;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Holds the layout of bundles and packages. It reads the written source, so it covers the bundles
 * that no plain class path has, and leaves out what EMF generates.
 */
class LayoutTest {
  private static final Path ROOT = Path.of("../..");

  /** What each bundle may use, besides whatever those may. */
  private static final Map<String, Set<String>> BELOW =
      Map.ofEntries(
          entry("core", Set.of()),
          entry("solver", Set.of("core")),
          entry("tables", Set.of("core")),
          entry("language", Set.of("core")),
          entry("grounder", Set.of("language", "tables", "patterns", "solver")),
          entry("learner", Set.of("solver")),
          entry("patterns", Set.of("core")),
          entry("predictor", Set.of("solver")),
          entry("analysis", Set.of("grounder", "learner", "predictor")),
          entry("export", Set.of("analysis")),
          entry("ide", Set.of("export")),
          entry("ui", Set.of("ide")),
          entry("cli", Set.of("ide")),
          entry("maven", Set.of("export")));

  /** The packages that each package uses, all without {@code dev.acq.} before them. */
  private static final Map<String, Set<String>> USES = new TreeMap<>();

  @BeforeAll
  static void readTheSource() throws IOException {
    for (Path bundle : bundles()) {
      try (Stream<Path> files = Files.walk(bundle.resolve("src"))) {
        for (Path file : files.filter(each -> each.toString().endsWith(".java")).toList()) {
          String code = Files.readString(file);
          String own = matches("(?m)^package dev\\.acq\\.(\\S+);", code).get(0);
          assertEquals(
              "dev.acq." + bundleOf(own), bundle.getFileName().toString(), file.toString());
          Set<String> used = USES.computeIfAbsent(own, first -> new TreeSet<>());
          used.addAll(matches("(?<!\")\\bdev\\.acq\\.([a-z0-9.]+)\\.[A-Z]", code));
          used.remove(own);
        }
      }
    }
    assertTrue(USES.get("ui.builder").contains("ui.files"), "The source was not found");
  }

  @Test
  void eachBundleUsesOnlyThoseBelowIt() {
    List<String> wrong = new ArrayList<>();
    USES.forEach(
        (own, used) -> {
          assertTrue(BELOW.containsKey(bundleOf(own)), "No place in the layout for " + own);
          Set<String> allowed = reached(bundleOf(own), BELOW::get);
          allowed.add(bundleOf(own));
          used.stream()
              .filter(other -> !allowed.contains(bundleOf(other)))
              .forEach(other -> wrong.add(own + " uses " + other));
        });
    assertEquals(List.of(), wrong);
  }

  @Test
  void noPackagesFormACircle() {
    Function<String, Set<String>> uses = name -> USES.getOrDefault(name, Set.of());
    List<String> onCircles = new ArrayList<>();
    USES.forEach(
        (own, used) ->
            used.stream()
                .filter(other -> reached(other, uses).contains(own))
                .forEach(other -> onCircles.add(own + " uses " + other)));

    assertEquals(List.of(), onCircles);
  }

  @Test
  void onlyThePackagesThatTheManualNamesAreApi() throws IOException {
    String section =
        Files.readString(ROOT.resolve("docs/contributing.md"))
            .split("## The API")[1]
            .split("\n## ")[0];
    Set<String> exported = new TreeSet<>();
    exports()
        .forEach(
            (name, directives) -> {
              if (directives.isEmpty()) {
                exported.add(name);
              }
            });
    assertEquals(new TreeSet<>(matches("`dev\\.acq\\.([a-z.]+)`", section)), exported);
  }

  @Test
  void aBundleUsesAnInternalPackageOnlyAsItsFriend() throws IOException {
    Map<String, String> exports = exports();
    Set<String> strangers = new TreeSet<>();
    USES.forEach(
        (own, used) -> {
          String bundle = bundleOf(own);
          for (String other : used) {
            String directives = exports.getOrDefault(other, "not exported");
            if (Files.exists(ROOT.resolve("bundles/dev.acq." + bundle + "/META-INF"))
                && !bundleOf(other).equals(bundle)
                && !directives.isEmpty()
                && !matches("dev\\.acq\\.([a-z.]+)", directives).contains(bundle)) {
              strangers.add(bundle + " uses " + other);
            }
          }
        });
    assertEquals(Set.of(), strangers);
  }

  /** Each exported package, with the directives that restrict it. */
  private static Map<String, String> exports() throws IOException {
    Map<String, String> exports = new TreeMap<>();
    for (Path bundle : bundles()) {
      Path manifest = bundle.resolve("META-INF/MANIFEST.MF");
      if (Files.exists(manifest)) {
        try (var in = Files.newInputStream(manifest)) {
          Pattern.compile("dev\\.acq\\.([a-z0-9.]+)((?:;x-internal:=true|;x-friends:=\"[^\"]*\")?)")
              .matcher(new Manifest(in).getMainAttributes().getValue("Export-Package"))
              .results()
              .forEach(export -> exports.put(export.group(1), export.group(2)));
        }
      }
    }
    return exports;
  }

  private static List<Path> bundles() throws IOException {
    try (Stream<Path> all = Files.list(ROOT.resolve("bundles"))) {
      return all.filter(bundle -> Files.isDirectory(bundle.resolve("src"))).toList();
    }
  }

  private static Set<String> reached(String start, Function<String, Set<String>> next) {
    Set<String> reached = new TreeSet<>();
    Deque<String> pending = new ArrayDeque<>(List.of(start));
    while (!pending.isEmpty()) {
      next.apply(pending.remove()).stream().filter(reached::add).forEach(pending::add);
    }
    return reached;
  }

  private static String bundleOf(String name) {
    return name.split("\\.")[0];
  }

  private static List<String> matches(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1)).toList();
  }
}
