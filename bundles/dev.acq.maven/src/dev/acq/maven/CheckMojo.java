package dev.acq.maven;

import dev.acq.analysis.check.CheckedModel;
import dev.acq.analysis.check.JUnitReport;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/**
 * Validates and learns the models and tests their expectations. An invalid, collapsed or
 * unsatisfiable model, or a failed expectation, fails the build.
 */
@Mojo(name = "check", defaultPhase = LifecyclePhase.TEST, threadSafe = true)
public final class CheckMojo extends ModelsMojo {
  /** Where the results go as JUnit XML. */
  @Parameter(
      property = "acq.report",
      defaultValue = "${project.build.directory}/acq-reports/TEST-acq.xml")
  File report = new File("");

  @Override
  void process(List<Path> files) throws IOException, MojoFailureException {
    List<CheckedModel> models = check(files, analysis -> {});
    for (CheckedModel model : models) {
      getLog().info(sourceFolder().relativize(model.file()) + ": " + model.summary());
      log(model.remarks());
      log(model.errors());
    }
    JUnitReport.write(models, report.toPath(), sourceFolder());
    failOn(models.stream().flatMap(model -> model.errors().stream()).toList());
  }
}
