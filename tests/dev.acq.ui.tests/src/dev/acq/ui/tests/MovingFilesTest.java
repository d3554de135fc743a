package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ltk.core.refactoring.CheckConditionsOperation;
import org.eclipse.ltk.core.refactoring.PerformRefactoringOperation;
import org.eclipse.ltk.core.refactoring.RefactoringCore;
import org.eclipse.ltk.core.refactoring.RefactoringDescriptor;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.resource.MoveResourcesDescriptor;
import org.eclipse.ltk.core.refactoring.resource.RenameResourceDescriptor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MovingFilesTest extends InWorkbench {
  private static final String MODEL =
      "import \"common.acq\"\nlibrary { relations < }\npositive from \"log.csv\"\n";

  @BeforeEach
  void writeFiles() throws CoreException {
    write("common.acq", "var a, b : 1..3\n");
    write("log.csv", "a,b\n1,2\n");
    write("model.acq", MODEL);
  }

  @Test
  void renamingAFileRewritesItsImportsInOneUndoStep() throws Exception {
    var rename = new RenameResourceDescriptor();
    rename.setResourcePath(project.getFile("common.acq").getFullPath());
    rename.setNewName("shared.acq");
    rename.setUpdateReferences(true);
    perform(rename);
    assertEquals(MODEL.replace("common", "shared"), project.getFile("model.acq").readString());

    RefactoringCore.getUndoManager().performUndo(null, null);
    assertEquals(MODEL, project.getFile("model.acq").readString());
    assertTrue(project.getFile("common.acq").exists());
  }

  @Test
  void movingAnOpenModelWithItsTableRewritesOnlyWhatStaysBehind() throws Exception {
    OpenModel model = OpenModel.of(project.getFile("model.acq"));
    IFolder folder = project.getFolder("plans");
    folder.create(true, true, null);
    var move = new MoveResourcesDescriptor();
    move.setResourcesToMove(
        new IResource[] {project.getFile("model.acq"), project.getFile("log.csv")});
    move.setDestination(folder);
    move.setUpdateReferences(true);
    perform(move);

    assertEquals(MODEL.replace("common", "../common"), folder.getFile("model.acq").readString());
    waitFor("plans", () -> model.editor().model().file());
    waitFor("1 positive", model::inline);
    Ui.built();
    assertEquals(List.of(), errors(project));
  }

  private void perform(RefactoringDescriptor descriptor) throws CoreException {
    var operation =
        new PerformRefactoringOperation(
            descriptor.createRefactoring(new RefactoringStatus()),
            CheckConditionsOperation.ALL_CONDITIONS);
    workspace.run(operation, null);
    assertTrue(operation.getConditionStatus().isOK(), operation.getConditionStatus().toString());
  }
}
