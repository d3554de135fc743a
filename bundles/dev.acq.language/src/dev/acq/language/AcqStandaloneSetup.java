package dev.acq.language;

/** Creates the injector of {@link AcqRuntimeModule} and registers the language with EMF. */
public class AcqStandaloneSetup extends AcqStandaloneSetupGenerated {}
