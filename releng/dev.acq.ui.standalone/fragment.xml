<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<!-- What only Acq's own IDE gets, because in another Eclipse it would take the place of what is there. -->
<fragment>
  <extension point="org.eclipse.ui.helpSupport">
    <config class="dev.acq.ui.help.BrowserHelp"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="F1" commandId="org.eclipse.ui.help.dynamicHelp" contextId="org.eclipse.ui.contexts.dialogAndWindow"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="dev.acq.ui.table" name="Table" base-type="org.eclipse.core.runtime.text"
        file-extensions="csv,tsv,json" default-charset="UTF-8" describer="dev.acq.ui.files.EncodingDescriber"/>
    <content-type id="dev.acq.ui.workbook" name="Workbook" file-extensions="xlsx,xlsm"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editorContentTypeBinding contentTypeId="dev.acq.ui.workbook" editorId="org.eclipse.ui.systemExternalEditor"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <!-- These need Eclipse's help server and its native launcher. -->
    <perspectiveExtension targetID="*">
      <hiddenMenuItem id="org.eclipse.ui.help.helpSearch"/>
      <hiddenMenuItem id="org.eclipse.ui.file.openWorkspace"/>
    </perspectiveExtension>
  </extension>
</fragment>
