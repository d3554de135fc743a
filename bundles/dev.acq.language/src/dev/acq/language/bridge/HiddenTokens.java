package dev.acq.language.bridge;

import com.google.inject.Inject;
import dev.acq.language.services.AcqGrammarAccess;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.ParserRule;
import org.eclipse.xtext.parsetree.reconstr.impl.DefaultHiddenTokenHelper;
import org.jspecify.annotations.Nullable;

/** Names the rules for spaces and comments, without which saving a resource would drop both. */
public class HiddenTokens extends DefaultHiddenTokenHelper {
  private final AcqGrammarAccess grammar;

  @Inject
  public HiddenTokens(AcqGrammarAccess grammar) {
    this.grammar = grammar;
  }

  @Override
  public boolean isWhitespace(@Nullable AbstractRule rule) {
    return grammar.getSPACERule().equals(rule);
  }

  @Override
  public boolean isComment(@Nullable AbstractRule rule) {
    return grammar.getLINE_COMMENTRule().equals(rule)
        || grammar.getBLOCK_COMMENTRule().equals(rule);
  }

  @Override
  public AbstractRule getWhitespaceRuleFor(@Nullable ParserRule context, String whitespace) {
    return grammar.getSPACERule();
  }
}
