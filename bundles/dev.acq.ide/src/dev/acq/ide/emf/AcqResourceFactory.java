package dev.acq.ide.emf;

import com.google.inject.Guice;
import dev.acq.grounder.GroundingChecker;
import dev.acq.language.AcqRuntimeModule;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.resource.IResourceFactory;
import org.eclipse.xtext.resource.impl.BinaryGrammarResourceFactoryImpl;

/** What EMF makes when a plug-in first asks for a .acq resource; see {@code plugin.xml}. */
public final class AcqResourceFactory implements Resource.Factory {
  private final IResourceFactory xtext;

  public AcqResourceFactory() {
    // Xtext reads the grammar through this, but only its own editor's bundles register it.
    Resource.Factory.Registry.INSTANCE
        .getExtensionToFactoryMap()
        .putIfAbsent("xtextbin", new BinaryGrammarResourceFactoryImpl());
    xtext =
        Guice.createInjector(new AcqRuntimeModule(new GroundingChecker()))
            .getInstance(IResourceFactory.class);
  }

  @Override
  public Resource createResource(URI uri) {
    return xtext.createResource(uri);
  }
}
