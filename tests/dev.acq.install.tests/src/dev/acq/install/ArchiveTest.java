package dev.acq.install;

import static dev.acq.install.Outside.CHECKOUT;
import static dev.acq.install.Outside.run;
import static dev.acq.install.Outside.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveTest {
  @TempDir Path outside;

  @Test
  void theUnpackedCommandLearnsFromAPathWithSpaces() throws Exception {
    Path tools = Files.createDirectories(outside.resolve("my tools"));
    run(tools, "unzip", "-q", CHECKOUT.resolve("bundles/dev.acq.cli/target/acq-cli.zip").toString())
        .endedWith(0);
    String acq =
        Files.createSymbolicLink(outside.resolve("acq"), tools.resolve("acq/bin/acq")).toString();
    write(outside.resolve("my models/good one.acq"), Outside.GOOD);
    write(outside.resolve("my models/bad one.acq"), Outside.COLLAPSED);

    run(outside, acq, "learn", "my models/good one.acq").endedWith(0).printed("fixed  a != b");
    run(outside, acq, "learn", "my models/bad one.acq")
        .endedWith(1)
        .printed("my models/bad one.acq:4:1: error: ");
    run(outside, acq, "--version").endedWith(0).printed("acq 0.");
    Outside.writeWorkbook(outside.resolve("log.xlsx"), "a,b,ok", "1,2,yes", "2,2,no");
    write(
        outside.resolve("workbook.acq"),
        Outside.LIBRARY + "examples from \"log.xlsx\" labelled by ok\n");
    assertEquals(
        run(outside, acq, "learn", "my models/good one.acq").output().lines().findFirst(),
        run(outside, acq, "learn", "workbook.acq")
            .endedWith(0)
            .printed("fixed  a != b")
            .output()
            .lines()
            .findFirst());

    // The shell spells the name, so that it does not depend on this test's own locale.
    String accented =
        "name=$(printf 'caf\\303\\251.acq') && cp my*/good* $name && \"$0\" learn $name && rm"
            + " $name";
    for (String setting :
        List.of(
            "LANG=C",
            "LANG=zz_ZZ.UTF-8",
            "LC_TIME=zz_ZZ.UTF-8",
            "JAVA_TOOL_OPTIONS=-XX:+UseParallelGC",
            "JDK_JAVA_OPTIONS=-XX:+UseG1GC",
            "ACQ_OPTS=-XX:+UseG1GC")) {
      run(
              outside,
              "env",
              "LC_ALL=",
              "LC_CTYPE=",
              "LANG=C.UTF-8",
              setting,
              "sh",
              "-c",
              accented,
              acq)
          .endedWith(0);
    }
    try (var files = Files.newDirectoryStream(tools.resolve("acq/lib"), "*.jsa")) {
      assertTrue(
          Files.size(files.iterator().next()) > 0, "The archive for class-data sharing is empty");
    }
  }

  @Test
  void theManualsProgramRunsOnTheEngineAlone() throws Exception {
    write(outside.resolve("Rules.java"), Outside.quoted("maven.md", "java"));
    write(outside.resolve("good.acq"), Outside.GOOD);
    run(
            outside,
            Outside.JAVA,
            "-cp",
            System.getProperty("java.class.path"),
            "Rules.java",
            "good.acq")
        .endedWith(0)
        .printed("a != b");
  }
}
