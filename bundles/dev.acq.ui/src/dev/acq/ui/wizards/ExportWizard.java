package dev.acq.ui.wizards;

import static java.util.Objects.requireNonNull;

import dev.acq.analysis.Analysis;
import dev.acq.core.source.UnreadableException;
import dev.acq.export.Exporter;
import dev.acq.ide.findings.Findings;
import dev.acq.ui.AcqPlugin;
import dev.acq.ui.UiThread;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.files.WorkspaceFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IExportWizard;
import org.jspecify.annotations.Nullable;

/** Writes a learned model for a solver or as a report, as {@code acq export} does. */
public final class ExportWizard extends AcqWizard implements IExportWizard {
  public static final String ID = "dev.acq.ui.export";

  private @Nullable ExportPage page;

  public ExportWizard() {
    super("Export Learned Model");
  }

  @Override
  public void addPages() {
    Optional<Path> selected =
        selection().getFirstElement() instanceof IFile file && WorkspaceFiles.isModel(file)
            ? WorkspaceFiles.pathOf(file)
            : Optional.empty();
    page =
        new ExportPage(
            selected.or(
                () ->
                    AcqEditor.of(UiThread.page().getActiveEditor())
                        .map(editor -> editor.model().file())));
    addPage(page);
  }

  @Override
  public boolean performFinish() {
    ExportPage.Choice choice = requireNonNull(page).choice();
    if (Files.exists(choice.target())
        && !MessageDialog.openQuestion(
            getShell(), "Replace File", choice.target() + " exists. Replace it?")) {
      return false;
    }
    return perform(monitor -> export(choice, monitor));
  }

  private static void export(ExportPage.Choice choice, IProgressMonitor monitor)
      throws CoreException {
    Path target = choice.target();
    try {
      Findings findings =
          AcqPlugin.instance()
              .analyses()
              .of(
                  choice.model(),
                  WorkspaceFiles.editedModel(choice.model()),
                  WorkspaceFiles.EDITED,
                  monitor::isCanceled);
      Analysis analysis =
          findings
              .analysis()
              .orElseThrow(
                  () -> new CoreException(Status.error("The model is " + findings.excuse() + ".")));
      for (Path input : findings.files()) {
        if (Files.exists(target) && Files.exists(input) && Files.isSameFile(input, target)) {
          throw new CoreException(
              Status.error(
                  "The model is learned from " + target.getFileName() + ". Choose another file."));
        }
      }
      Files.writeString(
          target,
          Exporter.export(analysis, choice.format(), choice.network(), monitor::isCanceled));
    } catch (UnreadableException e) {
      throw new CoreException(Status.error(choice.model() + " " + e.reason(), e));
    } catch (IOException e) {
      throw new CoreException(Status.error("Cannot write " + target + ": " + e.getMessage(), e));
    }
    Optional<IFile> file = WorkspaceFiles.find(target);
    if (file.isPresent()) {
      file.get().refreshLocal(IResource.DEPTH_ZERO, null);
    }
  }
}
