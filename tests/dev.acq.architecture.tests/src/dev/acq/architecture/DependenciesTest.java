package dev.acq.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/**
 * Keeps libraries, programs, the clock and the locale out of the bundles that must not use them.
 */
class DependenciesTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(
              location -> !location.contains("/architecture/") && !location.contains("/testing/"))
          .importPackages("dev.acq");

  @Test
  void theEngineKnowsNothingOfEclipse() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "dev.acq.core..",
            "dev.acq.solver..",
            "dev.acq.learner..",
            "dev.acq.predictor..",
            "dev.acq.patterns..",
            "dev.acq.tables..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.eclipse..", "com.google.common..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheSolverBundleKnowsSat4j() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.acq.solver..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.sat4j..")
        .check(PRODUCT);
  }

  @Test
  void onlyAskingRunsAProgram() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.acq.cli.questions..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ProcessBuilder.class, Process.class)
        .check(PRODUCT);
  }

  @Test
  void noResultDependsOnTheClockOrTheLocale() {
    noClasses()
        .that()
        .resideOutsideOfPackages("dev.acq.cli..", "dev.acq.ide..")
        .should()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(Locale.class, "getDefault")
        .orShould()
        .callMethod(String.class, "toLowerCase")
        .orShould()
        .callMethod(String.class, "toUpperCase")
        .check(PRODUCT);
  }
}
