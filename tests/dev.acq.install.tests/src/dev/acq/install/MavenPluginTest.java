package dev.acq.install;

import static dev.acq.install.Outside.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds the manual's pom.xml with the machine's own Maven. */
class MavenPluginTest {
  @TempDir Path project;
  private Path models;

  @BeforeEach
  void writeProject() throws Exception {
    write(project.resolve("pom.xml"), Outside.quoted("maven.md", "xml"));
    models = project.resolve("src/main/acq");
  }

  private Outside maven(String... arguments) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                "mvn",
                "-B",
                "-Dmaven.repo.local=" + Path.of("target/repository").toAbsolutePath()));
    command.addAll(List.of(arguments));
    return Outside.run(project, command.toArray(String[]::new));
  }

  private String inReport(String path) throws Exception {
    var report =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(project.resolve("target/acq-reports/TEST-acq.xml").toFile());
    return XPathFactory.newInstance().newXPath().evaluate(path, report);
  }

  @Test
  void checksAndExportsAGoodModel() throws Exception {
    write(models.resolve("shop/good.acq"), Outside.GOOD);
    write(models.resolve("draft.acq"), "not a model");
    Outside build = maven("verify", "-Dacq.excludes=draft*").endedWith(0).printed("good.acq: open");
    assertFalse(build.output().contains("maven-metadata"), "A version range was resolved");
    assertEquals("3", inReport("//testsuite/@tests"));
    assertTrue(
        Files.readString(project.resolve("target/acq/shop/good.mzn")).contains("solve satisfy"));
    assertTrue(Files.exists(project.resolve("target/acq/shop/good.html")));
  }

  @Test
  void failsOnACollapsedModelUnlessSkipped() throws Exception {
    write(models.resolve("bad.acq"), Outside.COLLAPSED);
    maven("verify").endedWith(1).printed("bad.acq:4:1: error: ");
    assertEquals("is consistent", inReport("//testcase[failure]/@name"));
    maven("verify", "-Dacq.skip").endedWith(0);
  }

  @Test
  void failsOnAFailedExpectation() throws Exception {
    write(models.resolve("hasty.acq"), Outside.GOOD + "expect fixed a <= b\n");
    maven("verify")
        .endedWith(1)
        .printed("hasty.acq:6:1: error: expected `a <= b` to be fixed, but it is open");
    assertEquals("expect fixed a <= b", inReport("//testcase[failure]/@name"));
  }

  @Test
  void buildsModulesInParallel() throws Exception {
    StringBuilder modules = new StringBuilder();
    for (int i = 0; i < 4; i++) {
      write(
          project.resolve("m" + i + "/pom.xml"),
          Outside.quoted("maven.md", "xml").replace("my-models", "m" + i));
      write(project.resolve("m" + i + "/src/main/acq/good.acq"), Outside.GOOD);
      modules.append("<module>m").append(i).append("</module>");
    }
    write(
        project.resolve("pom.xml"),
        Outside.quoted("maven.md", "xml")
            .replace("<build>", "<modules>" + modules + "</modules><build>"));
    Outside build = maven("-T4", "verify").endedWith(0);
    assertFalse(build.output().contains("thread-safe"), build.output());
    for (int i = 0; i < 4; i++) {
      assertTrue(Files.exists(project.resolve("m" + i + "/target/acq/good.mzn")));
    }
  }

  @Test
  void describesItsGoals() throws Exception {
    maven("acq:help", "-Ddetail").endedWith(0).printed("acq:check").printed("sourceDirectory");
  }
}
