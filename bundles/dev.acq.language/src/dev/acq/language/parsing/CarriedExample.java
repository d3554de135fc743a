package dev.acq.language.parsing;

import dev.acq.language.acq.AcqPackage;
import dev.acq.language.acq.ExampleStatement;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Values;
import dev.acq.language.acq.impl.ExampleStatementImpl;
import dev.acq.language.tree.Node;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;

/**
 * A sound example in braces that an edit has left alone. Its values are parsed again only if they
 * are asked for: they are nearly all of a long model, and the grounder remembers what they came to.
 */
final class CarriedExample extends ExampleStatementImpl {
  private final Supplier<EObject> parsed;
  private boolean isParsed;

  /** The same text as {@code earlier}, which it does not keep, at a place in another file. */
  CarriedExample(
      ExampleStatement earlier, Node.Origin origin, int start, Supplier<EObject> parsed) {
    this.parsed = parsed;
    int shift = start - Syntax.start(earlier);
    place(origin, start, Syntax.end(earlier) + shift);
    setLabel(earlier.getLabel());
    if (earlier.getName() != null) {
      setName((Name) TreeCopy.of((Node) earlier.getName(), origin, shift));
    }
  }

  @Override
  public synchronized Values getValues() {
    if (!isParsed) {
      setValues(((ExampleStatement) parsed.get()).getValues());
      isParsed = true;
    }
    return values;
  }

  @Override
  public boolean eIsSet(int feature) {
    return feature == AcqPackage.EXAMPLE_STATEMENT__VALUES || super.eIsSet(feature);
  }
}
