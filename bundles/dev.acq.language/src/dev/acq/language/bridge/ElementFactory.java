package dev.acq.language.bridge;

import dev.acq.language.lexing.TokenValues;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.parser.DefaultEcoreElementFactory;
import org.jspecify.annotations.Nullable;

/** Gives a keyword its main spelling, since Xtext asks no value converter about keywords. */
public class ElementFactory extends DefaultEcoreElementFactory {
  @Override
  public void set(EObject node, String feature, Object value, @Nullable String rule, INode place) {
    super.set(node, feature, rule == null ? TokenValues.of(value) : value, rule, place);
  }
}
