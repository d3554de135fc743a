package dev.acq.ui;

import java.util.Locale;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.graphics.Image;

/** The plug-in's icons. Each is the SVG file of its name in {@code icons/}. */
public enum Icon {
  MODEL,
  TABLE,
  FIXED,
  EXCLUDED,
  OPEN,
  POSITIVE,
  NEGATIVE,
  QUESTIONS,
  VARIABLE,
  CONSTANT,
  DOMAIN,
  SYMBOL,
  RELATION,
  LIBRARY,
  CANDIDATE,
  RULE,
  GIVEN,
  EXPECT,
  PREDICT,
  KEYWORD,
  TEMPLATE,
  FIX;

  /** A shared image, which callers must not dispose. */
  public Image image() {
    ImageRegistry registry = JFaceResources.getImageRegistry();
    String path = "icons/" + name().toLowerCase(Locale.ROOT) + ".svg";
    String key = AcqPlugin.ID + "/" + path;
    if (registry.getDescriptor(key) == null) {
      registry.put(
          key, ResourceLocator.imageDescriptorFromBundle(AcqPlugin.ID, path).orElseThrow());
    }
    return registry.get(key);
  }
}
