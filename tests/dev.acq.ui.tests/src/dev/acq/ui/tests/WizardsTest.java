package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.await;
import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.ui.UiThread;
import dev.acq.ui.builder.AcqNature;
import dev.acq.ui.wizards.ExportWizard;
import dev.acq.ui.wizards.ModelFromTableWizard;
import dev.acq.ui.wizards.NewModelWizard;
import dev.acq.ui.wizards.NewProjectWizard;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WizardsTest extends InWorkbench {
  @Test
  void createsAProjectWithTheExamples() throws Exception {
    WizardDialog dialog = Ui.wizard(NewProjectWizard.ID);
    Ui.field(dialog.getShell(), "Project name").setText("fresh");
    Ui.click(Ui.button(dialog.getShell(), "example models"));
    Ui.finish(dialog);
    IProject fresh = workspace.getRoot().getProject("fresh");
    assertTrue(AcqNature.isOn(fresh));
    assertTrue(fresh.getFile("configurator/orders.csv").exists());
    assertEquals("first-steps.acq", OpenModel.active().editor().part().getTitle());
  }

  @Test
  void copiesAnExampleWithItsTable() throws Exception {
    WizardDialog dialog = Ui.wizard(NewModelWizard.ID, project);
    Ui.choose(Ui.first(Combo.class, dialog.getShell()), "bikes");
    Ui.finish(dialog);
    assertEquals("bikes.acq", OpenModel.active().editor().part().getTitle());
    assertEquals(List.of(), OpenModel.active().marked("error"));
    assertTrue(project.getFile("orders.csv").exists());
  }

  @Test
  void overwritesNeitherAModelNorATable() throws Exception {
    write("model.acq", TALKS);
    write("orders.csv", "mine\n");
    WizardDialog dialog = Ui.wizard(NewModelWizard.ID, project);
    assertFalse(Ui.button(dialog.getShell(), "Finish").isEnabled());
    Ui.choose(Ui.first(Combo.class, dialog.getShell()), "bikes");
    Ui.finish(dialog);
    assertEquals("mine\n", project.getFile("orders.csv").readString());
  }

  @Test
  void startsAModelFromATableOrSaysWhyNot() throws Exception {
    IFile table = write("trips.csv", "");
    WizardDialog dialog = Ui.wizard(ModelFromTableWizard.ID, table);
    Shell shell = dialog.getShell();
    Ui.click(Ui.button(shell, "Next"));
    waitFor("trips.csv:1", () -> Ui.textOf(shell));
    assertFalse(Ui.button(shell, "Finish").isEnabled());

    write("trips.csv", "start;end;ok\n1;2;yes\n1;3;yes\n2;3;yes\n2;1;no\n2;2;no\n");
    Ui.click(Ui.button(shell, "Back"));
    Ui.click(Ui.button(shell, "Next"));
    Combo label = Ui.first(Combo.class, shell);
    waitFor(label::isVisible);
    Ui.choose(label, "none");
    waitFor("positive from", () -> Ui.textOf(shell));
    Ui.choose(label, "ok");
    waitFor("labelled by ok", () -> Ui.textOf(shell));
    assertTrue(Ui.textOf(shell).contains("semicolon"), Ui.textOf(shell));
    Screenshots.take("table-wizard", shell);
    Ui.finish(dialog);
    OpenModel model = OpenModel.active();
    assertEquals("trips.acq", model.editor().part().getTitle());
    waitFor("3 positive", model::inline);
  }

  @Test
  void startsAModelFromSeveralPlansOnceItKnowsWhatIsDecided() throws Exception {
    IFile first = write("june.csv", "Talk,Minutes,Room\nMaps,30,east\nBees,45,west\nTea,30,west\n");
    IFile second = write("july.csv", "Talk,Minutes,Room\nKites,60,west\nSalt,30,east\n");
    WizardDialog dialog = Ui.wizard(ModelFromTableWizard.ID, first, second);
    Shell shell = dialog.getShell();
    Ui.click(Ui.button(shell, "Next"));
    Table columns = Ui.first(Table.class, shell);
    await(() -> Ui.rows(columns), rows -> rows.contains("Room"));
    assertFalse(Ui.button(shell, "Finish").isEnabled());
    Screenshots.take("plans-wizard", shell);
    columns.getItem(Ui.rows(columns).indexOf("Room")).setChecked(true);
    var tick = new Event();
    tick.detail = SWT.CHECK;
    columns.notifyListeners(SWT.Selection, tick);
    waitFor("var Room[", () -> Ui.textOf(shell));
    Ui.finish(dialog);
    waitFor("2 positive", OpenModel.active()::inline);
  }

  @Test
  void copiesAnOutsideTableInButOverNoFile(@TempDir Path outside) throws Exception {
    String trips = "start,end\n1,2\n1,3\n";
    Path table = Files.writeString(outside.resolve("trips.csv"), trips);
    WizardDialog dialog = Ui.wizard(ModelFromTableWizard.ID, project);
    Ui.field(dialog.getShell(), "Tables").setText(table.toString());
    Ui.click(Ui.button(dialog.getShell(), "Next"));
    Ui.finish(dialog);
    assertTrue(OpenModel.active().text().contains("from \"trips.csv\""));
    assertEquals(trips, project.getFile("trips.csv").readString());

    dialog = Ui.wizard(ModelFromTableWizard.ID, project);
    Ui.field(dialog.getShell(), "File name").setText("again.acq");
    Ui.field(dialog.getShell(), "Tables").setText(table.toString());
    assertTrue(dialog.getErrorMessage().contains("‘trips.csv’ already"), dialog.getErrorMessage());
    Ui.click(Ui.button(dialog.getShell(), "Copy the tables"));
    Ui.click(Ui.button(dialog.getShell(), "Next"));
    Ui.finish(dialog);
    assertTrue(OpenModel.active().text().contains(outside.getFileName() + "/trips.csv"));
  }

  @Test
  void exportsTheTextInTheEditor() throws Exception {
    OpenModel model = open(TALKS);
    model.editor().buffer().set(TALKS.replace("panel", "debate"));
    WizardDialog dialog = Ui.wizard(ExportWizard.ID);
    Ui.choose(Ui.first(Combo.class, dialog.getShell()), "MiniZinc");
    Ui.finish(dialog);
    String exported = project.getFile("model.mzn").readString();
    assertTrue(exported.contains("constraint") && exported.contains("debate"), exported);
    assertEquals("model.mzn", UiThread.page().getActiveEditor().getTitle());
  }

  @Test
  void showsAReportInTheBrowser() throws Exception {
    WizardDialog dialog = Ui.wizard(ExportWizard.ID, write("talks.acq", TALKS));
    Ui.choose(Ui.first(Combo.class, dialog.getShell()), "HTML");
    Ui.finish(dialog);
    assertTrue(Files.readString(Path.of(URI.create(NoBrowser.next()))).contains("keynote"));
  }

  @Test
  void exportsConjecturesOnlyOnRequest() throws Exception {
    write("log.csv", "size,lid\n" + "large,no\nsmall,yes\n".repeat(20));
    IFile model =
        write(
            "cups.acq", "variables from \"log.csv\"\npositive from \"log.csv\"\nconjectures {}\n");
    for (boolean wanted : List.of(false, true)) {
      WizardDialog dialog = Ui.wizard(ExportWizard.ID, model);
      if (wanted) {
        Ui.click(Ui.button(dialog.getShell(), "conjectures"));
      }
      Ui.finish(dialog);
      IFile exported = project.getFile("cups.mzn");
      assertEquals(wanted, exported.readString().contains("\nconstraint"), exported.readString());
      exported.delete(true, null);
    }
  }

  @Test
  void neverExportsOverAnotherModelsExamples() throws Exception {
    IFile other = write("other.acq", TALKS);
    WizardDialog dialog = Ui.wizard(ExportWizard.ID, write("model.acq", TALKS));
    Ui.field(dialog.getShell(), "To file").setText(other.getLocation().toOSString());
    Ui.whenAsked("Replace it?", question -> Ui.click(Ui.button(question, "Yes")));
    Ui.click(Ui.button(dialog.getShell(), "Finish"));
    assertTrue(dialog.getErrorMessage().contains("examples"), dialog.getErrorMessage());
    assertEquals(TALKS, other.readString());
    dialog.close();
  }

  @Test
  void refusesToExportAModelWithErrors() throws Exception {
    WizardDialog dialog = Ui.wizard(ExportWizard.ID, write("broken.acq", "var x : Missing\n"));
    Ui.click(Ui.button(dialog.getShell(), "Finish"));
    assertTrue(dialog.getErrorMessage().contains("errors"), dialog.getErrorMessage());
    assertFalse(Files.exists(project.getLocation().append("broken.mzn").toPath()));
    dialog.close();
  }
}
