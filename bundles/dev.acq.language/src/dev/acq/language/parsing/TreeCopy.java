package dev.acq.language.parsing;

import dev.acq.language.acq.AcqFactory;
import dev.acq.language.tree.Node;
import java.util.List;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.util.InternalEList;

/**
 * Carries a statement's tree over to a later text, several times quicker than parsing or EMF's own
 * copier. The tree itself cannot move, since other threads may still read the earlier version.
 */
final class TreeCopy {
  private TreeCopy() {}

  /** A copy whose places lie {@code shift} characters later, in another text. */
  @SuppressWarnings("unchecked")
  static Node of(Node node, Node.Origin origin, int shift) {
    EClass type = node.eClass();
    Node copy = (Node) AcqFactory.eINSTANCE.create(type);
    copy.place(origin, node.start() + shift, node.end() + shift);
    for (int feature = type.getFeatureCount() - 1; feature >= 0; feature--) {
      if (!node.eIsSet(feature)) {
        continue;
      }
      Object value = node.eGet(feature, false, true);
      if (value instanceof List<?> items) {
        var list = (InternalEList<Object>) copy.eGet(feature, false, true);
        for (int i = 0; i < items.size(); i++) {
          list.addUnique(value(items.get(i), origin, shift));
        }
      } else {
        copy.eSet(feature, value(value, origin, shift));
      }
    }
    return copy;
  }

  private static Object value(Object value, Node.Origin origin, int shift) {
    return value instanceof Node child ? of(child, origin, shift) : value;
  }
}
