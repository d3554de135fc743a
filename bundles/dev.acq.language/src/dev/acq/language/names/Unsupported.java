package dev.acq.language.names;

import dev.acq.core.source.Diagnostic;
import dev.acq.language.Codes;
import dev.acq.language.acq.ConstStatement;
import dev.acq.language.acq.DecisionStatement;
import dev.acq.language.acq.DomainStatement;
import dev.acq.language.acq.LibraryStatement;
import dev.acq.language.acq.RelationsEntry;
import dev.acq.language.acq.Statement;
import dev.acq.language.parsing.SourceFile;
import dev.acq.language.parsing.Syntax;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EObject;

/** Refuses what the grammar accepts but the grounder gives no meaning. */
final class Unsupported {
  private Unsupported() {}

  static List<Diagnostic> in(SourceFile file) {
    List<Diagnostic> found = new ArrayList<>();
    for (Statement statement : file.model().getStatements()) {
      if ((statement instanceof ConstStatement constant && constant.getValue() == null)
          || (statement instanceof DomainStatement domain && domain.getValues() == null)) {
        found.add(error(statement, "this needs `=` and a value"));
      } else if (statement instanceof DecisionStatement) {
        found.add(error(statement, "rules cannot be accepted or rejected"));
      } else if (statement instanceof LibraryStatement) {
        Syntax.within(statement, RelationsEntry.class).stream()
            .filter(entry -> entry.getRelations().isEmpty())
            .forEach(entry -> found.add(error(entry, "`patterns` needs a relation")));
      }
    }
    return found;
  }

  private static Diagnostic error(EObject node, String message) {
    return Diagnostic.error(Syntax.locate(node), message).withCode(Codes.SYNTAX);
  }
}
