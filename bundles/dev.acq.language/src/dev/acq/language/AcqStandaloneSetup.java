package dev.acq.language;

/** Creates the injector of {@link AcqRuntimeModule} and registers the language with EMF. */
public class AcqStandaloneSetup extends AcqStandaloneSetupGenerated {
  /** Lets every resource set load .acq files. Eclipse needs no such call. */
  public static void doSetup() {
    new AcqStandaloneSetup().createInjectorAndDoEMFRegistration();
  }
}
