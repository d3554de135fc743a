package dev.acq.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Holds the direction of dependencies, which the flat class path of the command would let slip. */
class DependenciesTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(
              location -> !location.contains("/architecture/") && !location.contains("/testing/"))
          .importPackages("dev.acq");

  @Test
  void eachBundleUsesOnlyThoseBelowIt() {
    var layers = layeredArchitecture().consideringOnlyDependenciesInLayers();
    for (String name :
        "core solver learner predictor tables language grounder analysis export ide cli"
            .split(" ")) {
      layers = layers.layer(name).definedBy("dev.acq." + name + "..");
    }
    layers
        .whereLayer("core")
        .mayNotAccessAnyLayer()
        .whereLayer("solver")
        .mayOnlyAccessLayers("core")
        .whereLayer("learner")
        .mayOnlyAccessLayers("core", "solver")
        .whereLayer("predictor")
        .mayOnlyAccessLayers("core", "solver")
        .whereLayer("tables")
        .mayOnlyAccessLayers("core")
        .whereLayer("language")
        .mayOnlyAccessLayers("core", "tables")
        .whereLayer("grounder")
        .mayOnlyAccessLayers("core", "solver", "tables", "language")
        .whereLayer("analysis")
        .mayOnlyBeAccessedByLayers("export", "ide", "cli")
        .whereLayer("export")
        .mayOnlyBeAccessedByLayers("ide", "cli")
        .whereLayer("ide")
        .mayOnlyBeAccessedByLayers("cli")
        .whereLayer("cli")
        .mayNotBeAccessedByAnyLayer()
        .check(PRODUCT);
  }

  @Test
  void theEngineKnowsNothingOfEclipse() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "dev.acq.core..",
            "dev.acq.solver..",
            "dev.acq.learner..",
            "dev.acq.predictor..",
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
