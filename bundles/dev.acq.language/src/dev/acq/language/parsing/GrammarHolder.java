package dev.acq.language.parsing;

import dev.acq.language.acq.AcqPackage;
import dev.acq.language.services.AcqGrammarAccess;
import java.util.List;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.XtextPackage;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.resource.impl.BinaryGrammarResourceFactoryImpl;
import org.eclipse.xtext.service.GrammarProvider;

/** Loads the grammar on first use, without Guice. */
final class GrammarHolder {
  static final AcqGrammarAccess ACCESS = load();

  private GrammarHolder() {}

  private static AcqGrammarAccess load() {
    XtextResourceSet resources = new XtextResourceSet();
    for (EPackage each : List.of(XtextPackage.eINSTANCE, AcqPackage.eINSTANCE)) {
      resources.getPackageRegistry().put(each.getNsURI(), each);
    }
    resources
        .getResourceFactoryRegistry()
        .getExtensionToFactoryMap()
        .put("xtextbin", new BinaryGrammarResourceFactoryImpl());
    GrammarProvider provider = new GrammarProvider("dev.acq.language.Acq", () -> resources);
    provider.setClassLoader(GrammarHolder.class.getClassLoader());
    AcqGrammarAccess access = new AcqGrammarAccess(provider);
    // EMF resolves references and indexes features lazily, which is not safe once threads share
    // them.
    EcoreUtil.resolveAll(access.getGrammar());
    for (EClassifier type : AcqPackage.eINSTANCE.getEClassifiers()) {
      ((EClass) type).getEStructuralFeature("");
      AcqPackage.eINSTANCE.getAcqFactory().create((EClass) type).eContents();
    }
    return access;
  }
}
