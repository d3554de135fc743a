package dev.acq.language.bridge;

import dev.acq.core.Names;
import java.io.IOException;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.formatting.IFormatter;
import org.eclipse.xtext.formatting.impl.AbstractTokenStream;
import org.eclipse.xtext.parsetree.reconstr.ITokenStream;

/** Saves a resource with the spaces that it was loaded with, and one between new tokens. */
public class SpaceKeeper implements IFormatter {
  @Override
  public ITokenStream createFormatterStream(String indent, ITokenStream out, boolean preserve) {
    return new AbstractTokenStream() {
      private boolean afterToken;
      private boolean afterWord;

      @Override
      public void writeHidden(EObject element, String text) throws IOException {
        out.writeHidden(element, text);
        afterToken = false;
        afterWord &= text.isEmpty();
      }

      @Override
      public void writeSemantic(EObject element, String text) throws IOException {
        boolean wouldJoin = afterWord && Names.isPart(text.codePointAt(0));
        out.writeSemantic(element, afterToken || wouldJoin ? " " + text : text);
        afterWord = Names.isPart(text.codePointBefore(text.length()));
        afterToken = true;
      }

      @Override
      public void flush() throws IOException {
        out.flush();
      }
    };
  }
}
