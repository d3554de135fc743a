package dev.acq.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.validation.CheckMode;
import org.eclipse.xtext.validation.Issue;
import org.junit.jupiter.api.Test;

class EmfResourceTest extends InWorkbench {
  @Test
  void otherPluginsLoadAndValidateAModelWithoutSettingUpTheLanguage() throws Exception {
    write("common.acq", "var 'a b' : 1..3\n");
    IFile file = write("model.acq", "import \"common.acq\"\ngiven 'a b' > y\n");
    var model =
        (XtextResource)
            new ResourceSetImpl()
                .getResource(
                    URI.createPlatformResourceURI(file.getFullPath().toString(), true), true);
    assertEquals(
        List.of("unknown-name"),
        model
            .getResourceServiceProvider()
            .getResourceValidator()
            .validate(model, CheckMode.ALL, null)
            .stream()
            .map(Issue::getCode)
            .toList());
  }
}
