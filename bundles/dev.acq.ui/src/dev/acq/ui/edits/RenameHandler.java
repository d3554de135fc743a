package dev.acq.ui.edits;

import dev.acq.ide.Document;
import dev.acq.ide.rename.Rename;
import dev.acq.ide.text.Span;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.editor.EditorHandler;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.ltk.ui.refactoring.RefactoringWizard;
import org.eclipse.ltk.ui.refactoring.RefactoringWizardOpenOperation;
import org.eclipse.ltk.ui.refactoring.UserInputWizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Asks for a new name for the one at the caret, with a preview of the changes. */
public final class RenameHandler extends EditorHandler {
  @Override
  protected void execute(AcqEditor editor) {
    Document document = editor.model().document();
    int caret = editor.selection().getOffset();
    Optional<Span> target = Rename.target(document, caret);
    if (target.isEmpty()) {
      editor.refuse("Put the caret on a name that a model declares.");
      return;
    }
    var refactoring = new RenameRefactoring(document, caret);
    var wizard =
        new RefactoringWizard(refactoring, RefactoringWizard.DIALOG_BASED_USER_INTERFACE) {
          @Override
          protected void addUserInputPages() {
            addPage(new NamePage(refactoring, target.get().of(document.text())));
          }
        };
    wizard.setDefaultPageTitle("Rename");
    try {
      new RefactoringWizardOpenOperation(wizard).run(editor.widget().getShell(), "Rename");
    } catch (InterruptedException cancelled) {
      editor.refuse("Nothing was renamed.");
    }
  }

  private static final class NamePage extends UserInputWizardPage {
    private final RenameRefactoring refactoring;
    private final String oldName;

    NamePage(RenameRefactoring refactoring, String oldName) {
      super("name");
      this.refactoring = refactoring;
      this.oldName = oldName;
    }

    @Override
    public void createControl(Composite parent) {
      var row = new Composite(parent, SWT.NONE);
      GridLayoutFactory.swtDefaults().numColumns(2).applyTo(row);
      new Label(row, SWT.NONE).setText("New na&me:");
      var name = new Text(row, SWT.BORDER);
      GridDataFactory.fillDefaults().grab(true, false).applyTo(name);
      name.setText(oldName);
      name.selectAll();
      name.addModifyListener(
          event -> {
            refactoring.setNewName(name.getText().strip());
            setPageComplete(!name.getText().isBlank() && !name.getText().strip().equals(oldName));
          });
      setPageComplete(false);
      setControl(row);
    }
  }
}
