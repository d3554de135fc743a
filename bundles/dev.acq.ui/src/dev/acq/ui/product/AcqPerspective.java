package dev.acq.ui.product;

import dev.acq.ui.learned.LearnedModelView;
import dev.acq.ui.plan.PlanView;
import dev.acq.ui.questions.QuestionsView;
import dev.acq.ui.wizards.ModelFromTableWizard;
import dev.acq.ui.wizards.NewModelWizard;
import dev.acq.ui.wizards.NewProjectWizard;
import java.util.List;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.wizards.newresource.BasicNewFileResourceWizard;
import org.eclipse.ui.wizards.newresource.BasicNewFolderResourceWizard;

/** Files and outline on the left, questions on the right, the learned model and problems below. */
public final class AcqPerspective implements IPerspectiveFactory {
  public static final String ID = "dev.acq.ui.perspective";

  @Override
  public void createInitialLayout(IPageLayout layout) {
    String editors = layout.getEditorArea();
    layout
        .createFolder("files", IPageLayout.LEFT, 0.17f, editors)
        .addView(IPageLayout.ID_PROJECT_EXPLORER);
    layout
        .createFolder("outline", IPageLayout.BOTTOM, 0.5f, "files")
        .addView(IPageLayout.ID_OUTLINE);
    IFolderLayout results = layout.createFolder("results", IPageLayout.BOTTOM, 0.6f, editors);
    results.addView(LearnedModelView.ID);
    results.addView(PlanView.ID);
    results.addView(IPageLayout.ID_PROBLEM_VIEW);
    results.addPlaceholder(IPageLayout.ID_PROGRESS_VIEW);
    results.addPlaceholder(NewSearchUI.SEARCH_VIEW_ID);
    layout.addActionSet(NewSearchUI.ACTION_SET_ID);
    layout.createFolder("questions", IPageLayout.RIGHT, 0.69f, editors).addView(QuestionsView.ID);

    for (String view :
        List.of(
            LearnedModelView.ID,
            QuestionsView.ID,
            PlanView.ID,
            IPageLayout.ID_OUTLINE,
            IPageLayout.ID_PROBLEM_VIEW,
            IPageLayout.ID_PROJECT_EXPLORER)) {
      layout.addShowViewShortcut(view);
    }
    for (String wizard :
        List.of(
            NewProjectWizard.ID,
            NewModelWizard.ID,
            ModelFromTableWizard.ID,
            BasicNewFolderResourceWizard.WIZARD_ID,
            BasicNewFileResourceWizard.WIZARD_ID)) {
      layout.addNewWizardShortcut(wizard);
    }
  }
}
