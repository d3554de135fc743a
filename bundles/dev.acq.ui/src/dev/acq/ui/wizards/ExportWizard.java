package dev.acq.ui.wizards;

import static java.util.Objects.requireNonNull;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.output.OutputFile;
import dev.acq.analysis.output.UnwritableException;
import dev.acq.core.source.UnreadableException;
import dev.acq.export.ExportOptions;
import dev.acq.export.Exporter;
import dev.acq.export.Format;
import dev.acq.ide.findings.Findings;
import dev.acq.ui.UiThread;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.files.Editors;
import dev.acq.ui.files.WorkspaceFiles;
import dev.acq.ui.model.Learning;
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
    if (!perform(monitor -> export(choice, monitor))) {
      return false;
    }
    if (choice.opens() && choice.format() == Format.HTML) {
      Editors.browse(choice.target().toUri());
    } else if (choice.opens()) {
      Editors.open(choice.target());
    }
    return true;
  }

  private static void export(ExportPage.Choice choice, IProgressMonitor monitor)
      throws CoreException {
    Path target = choice.target();
    try {
      Findings findings =
          Learning.ANALYSES.of(
              choice.model(),
              WorkspaceFiles.editedModel(choice.model()),
              WorkspaceFiles.EDITED,
              monitor::isCanceled);
      Analysis analysis =
          findings
              .analysis()
              .orElseThrow(
                  () -> new CoreException(Status.error("The model is " + findings.excuse() + ".")));
      var options =
          new ExportOptions(
              choice.network().orElseGet(analysis::defaultNetwork), choice.conjectures());
      OutputFile.replacing(target, findings.files())
          .write(Exporter.export(analysis, choice.format(), options, monitor::isCanceled));
    } catch (UnreadableException e) {
      throw new CoreException(Status.error(choice.model() + " " + e.reason(), e));
    } catch (UnwritableException e) {
      throw new CoreException(Status.error(e.getMessage(), e));
    }
    Optional<IFile> file = WorkspaceFiles.find(target);
    if (file.isPresent()) {
      file.get().refreshLocal(IResource.DEPTH_ZERO, null);
    }
  }
}
