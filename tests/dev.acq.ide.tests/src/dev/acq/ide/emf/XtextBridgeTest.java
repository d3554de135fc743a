package dev.acq.ide.emf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.language.AcqStandaloneSetup;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Text;
import dev.acq.language.parsing.SourceFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.validation.CheckMode;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class XtextBridgeTest {
  @TempDir Path folder;
  private final ResourceSet resources = new ResourceSetImpl();

  @BeforeAll
  static void register() {
    AcqStandaloneSetup.doSetup();
  }

  private Resource load(String name, String text) throws IOException {
    Path file = Files.writeString(folder.resolve(name), text);
    return resources.getResource(URI.createFileURI(file.toString()), true);
  }

  private static List<String> issues(Resource model) {
    return ((XtextResource) model)
            .getResourceServiceProvider()
            .getResourceValidator()
            .validate(model, CheckMode.ALL, CancelIndicator.NullImpl)
            .stream()
            .map(
                issue ->
                    "%s:%d:%d %s %s"
                        .formatted(
                            issue.getUriToProblem().lastSegment(),
                            issue.getLineNumber(),
                            issue.getColumn(),
                            issue.getSeverity(),
                            issue.getCode()))
            .toList();
  }

  @Test
  void givesTheTreeOfTheQuickParser() throws IOException {
    String text =
        """
        var 'a b', 'O''Brien', größe, open[1..9] : 1.5..2.5
        const n  domain Nurse
        given 'a b' ≠ größe and open[1] = 2 or not größe ≥ -1
        library { relations ≤, < over open  patterns }
        unlabeled unlabeled_ { größe = "it's" }
        accept 'unlabeled' ≤ 1
        """;
    Resource model = load("all.acq", text);

    assertEquals(List.of(), model.getErrors());
    assertTrue(
        EcoreUtil.equals(SourceFile.parse(folder, text).model(), model.getContents().get(0)));
    assertEquals("a b", first(model, Name.class).getText());
  }

  private static <T extends EObject> T first(Resource model, Class<T> type) {
    return EcoreUtil2.getAllContentsOfType(model.getContents().get(0), type).get(0);
  }

  @Test
  void savesANameWithTheQuotesThatItNeeds() throws IOException {
    Resource model = load("names.acq", "var x : 1..3 // kept\nimport \"a.acq\"\n");
    first(model, Name.class).setText("Jörg's day");
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    model.save(saved, Map.of());

    assertEquals("var 'Jörg''s day' : 1..3 // kept\nimport \"a.acq\"\n", saved.toString(UTF_8));

    first(model, Text.class).setText("a\" given \"b");
    assertThrows(RuntimeException.class, () -> model.save(saved, Map.of()));
  }

  @Test
  void aTreeThatAProgramBuiltIsSavedAndValidated() throws IOException {
    String text = "var x, 'in' : 1..3 given not x > 1 and y == \"a\" library { relations < }";
    Resource built = resources.createResource(URI.createURI("built.acq"));
    built.getContents().add(SourceFile.parse(folder, text).model());
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    built.save(saved, Map.of());

    assertTrue(
        EcoreUtil.equals(
            built.getContents().get(0), SourceFile.parse(folder, saved.toString(UTF_8)).model()));
    assertTrue(issues(built).get(0).endsWith("ERROR unknown-name"));
  }

  @Test
  void aQuotedNameThatBecomesBareDoesNotRunIntoItsNeighbours() throws IOException {
    Resource model = load("tight.acq", "given'a b'and'c d'");
    first(model, Name.class).setText("a");
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    model.save(saved, Map.of());

    assertEquals("given a and'c d'", saved.toString(UTF_8));
  }

  @Test
  void reportsWhatTheGrounderFindsInTheModelAndItsTables() throws IOException {
    Files.writeString(folder.resolve("good.csv"), "size\n1\n7\n");
    String start = "var size : 1..3\n";

    assertEquals(List.of(), issues(load("sound.acq", start)));
    assertEquals(
        List.of("name.acq:2:7 ERROR unknown-name"),
        issues(load("name.acq", start + "given sise > 1")));
    assertEquals(
        List.of("rows.acq:2:15 ERROR unreadable", "good.csv:3:1 ERROR outside-domain"),
        issues(load("rows.acq", start + "positive from \"good.csv\"")));
    assertEquals(List.of("junk.acq:1:1 ERROR syntax"), issues(load("junk.acq", "} " + start)));
  }

  @Test
  void theFactoryForEclipseValidatesResourcesThatAreNoFiles() throws IOException {
    resources
        .getResourceFactoryRegistry()
        .getExtensionToFactoryMap()
        .put("acq", new AcqResourceFactory());
    inMemory("base.acq", "var x : 1..3");

    assertEquals(
        List.of("top.acq:2:11 ERROR unknown-name"),
        issues(inMemory("top.acq", "import \"base.acq\"\ngiven x > y")));
  }

  @Test
  void theManualsExampleRuns() throws Exception {
    String page = Files.readString(Path.of("../../docs/maven.md"));
    String example = page.split("## Models as Xtext resources")[1].split("```(java)?")[1];
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Files.writeString(folder.resolve("Declared.java"), example).toString(),
                Files.writeString(folder.resolve("m.acq"), "var 'a b' : 1..2\ngiven c").toString())
            .redirectErrorStream(true)
            .start();

    assertLinesMatch(
        List.of("a b", "2: .*`c`.*"),
        new String(java.getInputStream().readAllBytes(), UTF_8).lines().toList());
  }

  private Resource inMemory(String name, String text) throws IOException {
    Resource model = resources.createResource(URI.createURI("memory:/models/" + name));
    model.load(new ByteArrayInputStream(text.getBytes(UTF_8)), Map.of());
    return model;
  }
}
