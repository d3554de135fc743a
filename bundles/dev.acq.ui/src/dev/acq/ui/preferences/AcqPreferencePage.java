package dev.acq.ui.preferences;

import dev.acq.ui.help.Topic;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;

/** The Acq page of the Preferences dialog. */
public final class AcqPreferencePage extends FieldEditorPreferencePage
    implements IWorkbenchPreferencePage {
  public AcqPreferencePage() {
    super(GRID);
  }

  @Override
  public void init(IWorkbench workbench) {
    setPreferenceStore(Preference.store());
    setDescription("Colours are under General > Appearance > Colors and Fonts > Acq.");
  }

  @Override
  protected void createFieldEditors() {
    Topic.PREFERENCES.attachTo(getFieldEditorParent().getParent());
    for (Preference preference : Preference.values()) {
      addField(preference.editor(getFieldEditorParent()));
    }
  }
}
