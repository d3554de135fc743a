package dev.acq.install;

import static dev.acq.install.Outside.CHECKOUT;
import static dev.acq.install.Outside.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A bundle that is missing from the site leaves the build green, so only an installation shows it.
 */
class UpdateSiteTest {
  @TempDir Path outside;

  @Test
  void installsIntoABarePlatform() throws Exception {
    Eclipse eclipse = installInto("bare");
    assertEquals(List.of(), eclipse.versionsOf("dev.acq.ui.standalone"));
    buildsModels(eclipse);
  }

  @Test
  void installsBesideOlderLibrariesAndAsksForWhatItUses() throws Exception {
    Eclipse eclipse = installInto("older");
    assertEquals(List.of("2.41"), eclipse.versionsOf("org.eclipse.xtext"));
    assertEquals("2.11", eclipse.versionsOf("com.google.gson").get(0));
    buildsModels(eclipse);

    var bounds = new LowerBounds(eclipse);
    assertEquals(List.of(), bounds.faults());
    assertEquals(
        "",
        bounds.errorsAgainst(
            "org.eclipse.xtext", Files.createDirectory(outside.resolve("classes"))));
  }

  private Eclipse installInto(String product) throws Exception {
    Eclipse eclipse =
        Eclipse.copy("tests/dev.acq.install.platform/target/products/" + product, outside);
    assertEquals(List.of(), eclipse.versionsOf("dev.acq.ui"));
    Path site = CHECKOUT.resolve("releng/dev.acq.repository/target/acq-update-site.zip");
    eclipse
        .run(
            "org.eclipse.equinox.p2.director",
            "-repository",
            "jar:" + site.toFile().toURI() + "!/",
            "-installIU",
            "dev.acq.feature.feature.group")
        .endedWith(0);
    return eclipse;
  }

  private void buildsModels(Eclipse eclipse) throws Exception {
    Path models = outside.resolve("workspace/models");
    for (String format : List.of("csv", "json", "xlsx")) {
      write(
          models.resolve(format + ".acq"),
          Outside.LIBRARY + "examples from \"log." + format + "\" labelled by ok\n");
    }
    write(models.resolve("log.csv"), "a,b,ok\n1,2,yes\n1,2,no\n");
    write(
        models.resolve("log.json"),
        "[\n{\"a\": 1, \"b\": 2, \"ok\": true},\n{\"a\": 1, \"b\": 2, \"ok\": false}]\n");
    Outside.writeWorkbook(models.resolve("log.xlsx"), "a,b,ok", "1,2,yes", "1,2,no");
    write(models.resolve("hasty.acq"), Outside.GOOD + "expect fixed a <= b\n");
    Outside build =
        eclipse
            .run("dev.acq.install.probe.build", "-data", "workspace")
            .endedWith(0)
            .printed("log.csv:3: ")
            .printed("log.json:3: ")
            .printed("log.xlsx:3: ")
            .printed("to be fixed, but it is open");
    assertFalse(
        build.output().contains("!ENTRY") || build.output().contains("Log4j"), build.output());
  }
}
