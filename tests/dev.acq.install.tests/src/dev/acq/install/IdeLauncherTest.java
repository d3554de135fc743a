package dev.acq.install;

import static dev.acq.install.Outside.run;
import static dev.acq.install.Outside.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IdeLauncherTest {
  @TempDir Path outside;

  /** A script stands in for Java, and ends as Eclipse does: twice with a restart, then for good. */
  @Test
  void comesBackAfterARestartWithoutOpeningItsFileAgain() throws Exception {
    Eclipse ide = Eclipse.copy("releng/dev.acq.product/target/products/acq-ide", outside);
    Path java = outside.resolve("jdk/bin/java");
    write(
        java,
        "#!/bin/sh\n"
            + "echo \"$@\" >>starts\n"
            + "case $(($(wc -l <starts))) in 1) exit 23 ;; 2) exit 24 ;; *) exit 7 ;; esac\n");
    assertTrue(java.toFile().setExecutable(true));
    write(outside.resolve("talks.acq"), Outside.GOOD);

    run(
            outside,
            "env",
            "JAVA_HOME=" + outside.resolve("jdk"),
            ide.home().resolve("acq-ide").toString(),
            "talks.acq")
        .endedWith(7);
    assertEquals(
        List.of(true, false, false),
        Files.readAllLines(outside.resolve("starts")).stream()
            .map(start -> start.contains("talks.acq"))
            .toList());
  }
}
