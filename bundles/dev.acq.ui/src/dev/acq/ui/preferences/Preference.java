package dev.acq.ui.preferences;

import dev.acq.ui.AcqPlugin;
import dev.acq.ui.UiThread;
import org.eclipse.core.runtime.preferences.AbstractPreferenceInitializer;
import org.eclipse.core.runtime.preferences.DefaultScope;
import org.eclipse.jface.preference.BooleanFieldEditor;
import org.eclipse.jface.preference.FieldEditor;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Widget;

/** The switches on the preference page. */
public enum Preference {
  ANNOTATIONS("annotations", "Show the learned model in the &editor", true),
  CLOSE_BRACKETS("closeBrackets", "Close &brackets as they are typed", true),
  PARTIAL_QUESTIONS("partialQuestions", "Ask &partial questions in the Questions view", false),
  OFFER_BUILDER("offerBuilder", "&Offer to enable the builder in projects without it", true);

  private final String key;
  private final String label;
  private final boolean initial;

  Preference(String key, String label, boolean initial) {
    this.key = key;
    this.label = label;
    this.initial = initial;
  }

  public boolean isOn() {
    return store().getBoolean(key);
  }

  public void set(boolean on) {
    store().setValue(key, on);
  }

  /** Runs an action whenever a switch changes, for as long as a widget lives. */
  public static void onChange(Widget owner, Runnable action) {
    IPreferenceStore store = store();
    IPropertyChangeListener listener = event -> UiThread.later(owner, action);
    store.addPropertyChangeListener(listener);
    owner.addListener(SWT.Dispose, event -> store.removePropertyChangeListener(listener));
  }

  FieldEditor editor(Composite parent) {
    return new BooleanFieldEditor(key, label, parent);
  }

  static IPreferenceStore store() {
    return AcqPlugin.instance().getPreferenceStore();
  }

  /** Sets the defaults when the preferences are first read. */
  public static final class Defaults extends AbstractPreferenceInitializer {
    @Override
    public void initializeDefaultPreferences() {
      for (Preference preference : values()) {
        DefaultScope.INSTANCE.getNode(AcqPlugin.ID).putBoolean(preference.key, preference.initial);
      }
    }
  }
}
