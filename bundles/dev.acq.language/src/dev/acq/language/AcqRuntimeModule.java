package dev.acq.language;

import com.google.inject.Binder;
import com.google.inject.name.Names;
import dev.acq.language.bridge.Checker;
import dev.acq.language.bridge.ElementFactory;
import dev.acq.language.bridge.HiddenTokens;
import dev.acq.language.bridge.ResourceValidator;
import dev.acq.language.bridge.SpaceKeeper;
import dev.acq.language.bridge.ValueConverters;
import dev.acq.language.lexing.AcqLexer;
import java.util.ServiceLoader;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.formatting.IFormatter;
import org.eclipse.xtext.parser.IAstFactory;
import org.eclipse.xtext.parser.IEncodingProvider;
import org.eclipse.xtext.parser.antlr.Lexer;
import org.eclipse.xtext.parser.antlr.LexerBindings;
import org.eclipse.xtext.parsetree.reconstr.IHiddenTokenHelper;
import org.eclipse.xtext.service.DispatchingProvider;
import org.eclipse.xtext.validation.IResourceValidator;

/**
 * Xtext's services for .acq files, which give the same trees and mistakes as Acq's own tools. Those
 * parse without them, which is quicker.
 */
public class AcqRuntimeModule extends AbstractAcqRuntimeModule {
  private final Checker checker;

  /** Validates with the grounder on the class path. */
  public AcqRuntimeModule() {
    this(
        (model, sources, cancellation) ->
            ServiceLoader.load(Checker.class, Checker.class.getClassLoader())
                .findFirst()
                .orElseThrow(
                    () ->
                        new IllegalStateException(
                            "Validation needs acq-engine on the class path. In Eclipse, load the"
                                + " model through the registered resource factory."))
                .check(model, sources, cancellation));
  }

  public AcqRuntimeModule(Checker checker) {
    this.checker = checker;
  }

  public void configureChecker(Binder binder) {
    binder.bind(Checker.class).toInstance(checker);
  }

  public Class<? extends IResourceValidator> bindIResourceValidator() {
    return ResourceValidator.class;
  }

  public Class<? extends IHiddenTokenHelper> bindIHiddenTokenHelper() {
    return HiddenTokens.class;
  }

  @Override
  public Class<? extends IFormatter> bindIFormatter() {
    return SpaceKeeper.class;
  }

  @Override
  public Class<? extends IValueConverterService> bindIValueConverterService() {
    return ValueConverters.class;
  }

  @Override
  public Class<? extends IAstFactory> bindIAstFactory() {
    return ElementFactory.class;
  }

  @Override
  public Class<? extends Lexer> bindLexer() {
    return AcqLexer.class;
  }

  @Override
  public void configureRuntimeLexer(Binder binder) {
    binder.bind(Lexer.class).annotatedWith(Names.named(LexerBindings.RUNTIME)).to(AcqLexer.class);
  }

  @Override
  public void configureRuntimeEncodingProvider(Binder binder) {
    binder
        .bind(IEncodingProvider.class)
        .annotatedWith(DispatchingProvider.Runtime.class)
        .toInstance(uri -> "UTF-8");
  }
}
