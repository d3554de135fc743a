package dev.acq.install;

import static dev.acq.install.Outside.CHECKOUT;
import static dev.acq.install.Outside.JAVA;
import static dev.acq.install.Outside.run;
import static dev.acq.install.Outside.write;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A bundle that is missing from the site leaves the build green, so only an installation shows it.
 */
class UpdateSiteTest {
  @TempDir Path outside;

  @Test
  void installsIntoABarePlatformAndBuildsAModel() throws Exception {
    Path built =
        find(
            CHECKOUT.resolve("tests/dev.acq.install.platform/target/products"),
            "org.eclipse.equinox.launcher_");
    Path eclipse = outside.resolve("eclipse");
    run(outside, "cp", "-R", built.getParent().getParent().toString(), eclipse.toString())
        .endedWith(0);
    String launcher = eclipse.resolve("plugins").resolve(built.getFileName()).toString();
    Path bundles =
        eclipse.resolve("configuration/org.eclipse.equinox.simpleconfigurator/bundles.info");
    assertFalse(Files.readString(bundles).contains("dev.acq.ui"));

    String site =
        "jar:"
            + CHECKOUT
                .resolve("releng/dev.acq.repository/target/acq-update-site.zip")
                .toFile()
                .toURI()
            + "!/";
    run(
            outside,
            JAVA,
            "-jar",
            launcher,
            "-nosplash",
            "-application",
            "org.eclipse.equinox.p2.director",
            "-repository",
            site,
            "-installIU",
            "dev.acq.feature.feature.group")
        .endedWith(0);

    write(
        outside.resolve("workspace/models/bad.acq"),
        Outside.LIBRARY + "examples from \"log.csv\" labelled by ok\n");
    write(outside.resolve("workspace/models/log.csv"), "a,b,ok\n1,2,yes\n1,2,no\n");
    write(outside.resolve("workspace/models/hasty.acq"), Outside.GOOD + "expect fixed a <= b\n");
    run(
            outside,
            JAVA,
            "-jar",
            launcher,
            "-nosplash",
            "-consoleLog",
            "-data",
            "workspace",
            "-application",
            "dev.acq.install.probe.build")
        .endedWith(0)
        .printed("log.csv:3: ")
        .printed("hasty.acq:6: expected `a <= b` to be fixed, but it is open");
  }

  private static Path find(Path folder, String prefix) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> file.getFileName().toString().startsWith(prefix))
          .findFirst()
          .orElseThrow();
    }
  }
}
