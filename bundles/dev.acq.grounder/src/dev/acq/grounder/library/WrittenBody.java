package dev.acq.grounder.library;

import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Family;
import dev.acq.core.term.Term;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Generator;
import dev.acq.language.acq.Loop;
import dev.acq.language.acq.Name;
import dev.acq.language.parsing.Syntax;
import dev.acq.patterns.instances.Schema;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The body of an entry or a given.
 *
 * @param uses where it has each parameter of the loop
 */
record WrittenBody(Expression body, @Nullable Loop loop, List<List<Name>> uses)
    implements Family.Body {
  @Override
  public Optional<String> source(List<Term> binding, Vocabulary vocabulary) {
    if (loop != null && binding.isEmpty()) {
      return Optional.of(Rewriting.forAll(body, loop));
    }
    List<String> values =
        binding.stream().map(each -> Rewriting.argument(each, vocabulary)).toList();
    // A parameter of the body would hide a symbol of the same name.
    if (Syntax.within(body, Generator.class).stream()
        .anyMatch(inner -> Schema.mentions(String.join(" ", values), inner.getName().getText()))) {
      return Optional.empty();
    }
    Rewriting rewriting = new Rewriting();
    for (int at = 0; at < uses.size(); at++) {
      String value = values.get(at);
      uses.get(at).forEach(use -> rewriting.replace(use, () -> value));
    }
    return Optional.of(rewriting.text(body));
  }
}
