package dev.acq.language.bridge;

import com.google.inject.Inject;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.language.acq.Model;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.eclipse.emf.common.CommonPlugin;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.service.OperationCanceledManager;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.validation.CheckMode;
import org.eclipse.xtext.validation.CheckType;
import org.eclipse.xtext.validation.IResourceValidator;
import org.eclipse.xtext.validation.Issue;
import org.jspecify.annotations.Nullable;

/**
 * Reports what the {@link Checker} finds in a resource's text as it was loaded, syntax errors
 * included. An issue in an import or a table has that file's URI. Models in the same resource set
 * are read from there, and all other files from the disk.
 */
public class ResourceValidator implements IResourceValidator {
  private final Checker checker;

  @Inject
  public ResourceValidator(Checker checker) {
    this.checker = checker;
  }

  @Override
  public List<Issue> validate(Resource resource, CheckMode mode, @Nullable CancelIndicator cancel) {
    Map<Path, String> texts = new HashMap<>();
    Map<Path, URI> uris = new HashMap<>();
    ResourceSet set = resource.getResourceSet();
    for (Resource each : set == null ? List.of(resource) : set.getResources()) {
      if (each instanceof XtextResource model && isModel(model)) {
        texts.put(pathOf(model), textOf(model));
        uris.put(pathOf(model), model.getURI());
      }
    }
    try {
      return checker
          .check(
              pathOf(resource),
              Sources.DISK.overlaid(texts),
              () -> cancel != null && cancel.isCanceled())
          .stream()
          .map(found -> issue(found, uris))
          .toList();
    } catch (CancellationException e) {
      new OperationCanceledManager().throwOperationCanceledException();
      throw e;
    }
  }

  private static boolean isModel(XtextResource resource) {
    return !resource.getContents().isEmpty() && resource.getContents().get(0) instanceof Model;
  }

  /** A resource that is no file stands in the working folder. */
  private static Path pathOf(Resource resource) {
    ResourceSet set = resource.getResourceSet();
    URI uri =
        CommonPlugin.resolve(
            set == null ? resource.getURI() : set.getURIConverter().normalize(resource.getURI()));
    String path = uri.isFile() ? uri.toFileString() : URI.decode(String.join("/", uri.segments()));
    return Path.of(path).toAbsolutePath().normalize();
  }

  /** A model that a program has built has no text until it is serialised. */
  private static String textOf(XtextResource model) {
    return model.getParseResult() == null
        ? model.getSerializer().serialize(model.getContents().get(0))
        : model.getParseResult().getRootNode().getText();
  }

  private static Issue issue(Diagnostic found, Map<Path, URI> uris) {
    Location start = found.location();
    Issue.IssueImpl issue = new Issue.IssueImpl();
    issue.setType(CheckType.FAST);
    issue.setSeverity(
        switch (found.severity()) {
          case ERROR -> Severity.ERROR;
          case WARNING -> Severity.WARNING;
          case NOTE -> Severity.INFO;
        });
    issue.setMessage(found.message());
    issue.setCode(found.code());
    issue.setData(found.data().toArray(String[]::new));
    issue.setUriToProblem(
        uris.getOrDefault(start.file(), URI.createFileURI(start.file().toString())));
    issue.setOffset(start.offset());
    issue.setLength(start.length());
    issue.setLineNumber(start.line());
    issue.setColumn(start.column());
    return issue;
  }
}
