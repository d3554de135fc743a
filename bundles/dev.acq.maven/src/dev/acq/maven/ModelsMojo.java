package dev.acq.maven;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.check.CheckedModel;
import dev.acq.analysis.check.Checker;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.source.Diagnostic;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.codehaus.plexus.util.DirectoryScanner;

/** What the goals share: which models they take, and how they report on them. */
public abstract class ModelsMojo extends AbstractMojo {
  /** The folder of the models. */
  @Parameter(property = "acq.sourceDirectory", defaultValue = "${project.basedir}/src/main/acq")
  File sourceDirectory = new File("");

  /** Patterns for the models to take, below the source folder. By default every .acq file. */
  @Parameter(property = "acq.includes")
  String[] includes = {};

  /** Patterns for the models to leave out. */
  @Parameter(property = "acq.excludes")
  String[] excludes = {};

  /** Whether to do nothing. */
  @Parameter(property = "acq.skip", defaultValue = "false")
  boolean skip;

  /** For one model or more. */
  abstract void process(List<Path> models) throws IOException, MojoFailureException;

  @Override
  public final void execute() throws MojoExecutionException, MojoFailureException {
    if (skip) {
      getLog().info("Skipped.");
      return;
    }
    List<Path> models = models();
    if (models.isEmpty()) {
      getLog().warn("There is no model to take in " + sourceFolder());
      return;
    }
    try {
      process(models);
    } catch (IOException | UncheckedIOException e) {
      throw new MojoExecutionException(e.getMessage(), e);
    }
  }

  final Path sourceFolder() {
    return sourceDirectory.toPath().toAbsolutePath().normalize();
  }

  private List<Path> models() {
    if (!sourceDirectory.isDirectory()) {
      return List.of();
    }
    DirectoryScanner scanner = new DirectoryScanner();
    scanner.setBasedir(sourceDirectory);
    scanner.setIncludes(includes.length == 0 ? new String[] {"**/*.acq"} : includes);
    scanner.setExcludes(excludes);
    scanner.addDefaultExcludes();
    scanner.scan();
    // A pattern for a whole folder also matches its tables.
    return Stream.of(scanner.getIncludedFiles())
        .filter(name -> name.endsWith(".acq"))
        .map(sourceFolder()::resolve)
        .sorted()
        .toList();
  }

  static List<CheckedModel> check(List<Path> models, Consumer<Analysis> learned) {
    Cancellation interrupted = Thread.currentThread()::isInterrupted;
    return Checker.check(models, learned, interrupted);
  }

  /** Logs with absolute paths, which IDEs and CI servers turn into links. */
  final void log(List<Diagnostic> diagnostics) {
    for (Diagnostic diagnostic : diagnostics) {
      String line = diagnostic.format(Path.of(""));
      switch (diagnostic.severity()) {
        case ERROR -> getLog().error(line);
        case WARNING -> getLog().warn(line);
        case NOTE -> getLog().info(line);
      }
    }
  }

  /** Fails the build if there is an error, and repeats the first where Maven sums up. */
  static void failOn(List<Diagnostic> errors) throws MojoFailureException {
    if (!errors.isEmpty()) {
      String more =
          errors.size() == 1 ? "" : " (" + Numerals.andMore(errors.size() - 1) + " above)";
      throw new MojoFailureException(errors.get(0).format(Path.of("")) + more);
    }
  }
}
