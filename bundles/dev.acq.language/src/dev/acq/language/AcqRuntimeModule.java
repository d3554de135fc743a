package dev.acq.language;

/**
 * Xtext's services for .acq files. {@link dev.acq.language.parsing.SourceFile} parses without them.
 */
public class AcqRuntimeModule extends AbstractAcqRuntimeModule {}
