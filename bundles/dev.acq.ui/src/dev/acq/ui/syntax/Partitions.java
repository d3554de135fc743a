package dev.acq.ui.syntax;

import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension3;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.jface.text.rules.FastPartitioner;
import org.jspecify.annotations.Nullable;

/** Cuts a document into code, comments, text in double quotes and names in single quotes. */
final class Partitions {
  static final String PARTITIONING = "dev.acq.ui.partitioning";
  static final String COMMENT = "dev.acq.ui.comment";
  static final String TEXT = "dev.acq.ui.text";
  static final String NAME = "dev.acq.ui.name";

  private Partitions() {}

  /** Partitions a document, unless another viewer already has. */
  static void install(@Nullable IDocument document) {
    if (document instanceof IDocumentExtension3 partitioned
        && partitioned.getDocumentPartitioner(PARTITIONING) == null) {
      var partitioner =
          new FastPartitioner(new PartitionScanner(), new String[] {COMMENT, TEXT, NAME});
      partitioner.connect(document);
      partitioned.setDocumentPartitioner(PARTITIONING, partitioner);
    }
  }

  static boolean isCodeCharacter(IDocument document, int offset) throws BadLocationException {
    return TextUtilities.getContentType(document, PARTITIONING, offset, false)
        .equals(IDocument.DEFAULT_CONTENT_TYPE);
  }

  /** Whether what is typed at an offset would be code. */
  static boolean isCode(IDocument document, int offset) throws BadLocationException {
    return TextUtilities.getContentType(document, PARTITIONING, offset, true)
        .equals(IDocument.DEFAULT_CONTENT_TYPE);
  }
}
