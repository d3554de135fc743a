<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="http://acq.dev/language" class="dev.acq.language.acq.AcqPackage"/>
  </extension>
  <extension point="org.eclipse.emf.ecore.extension_parser">
    <parser type="acq" class="dev.acq.ide.emf.AcqResourceFactory"/>
  </extension>
</plugin>
