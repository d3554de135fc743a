<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <!-- Models and their builder -->
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="dev.acq.ui.model" name="Acq Model" base-type="org.eclipse.core.runtime.text"
        file-extensions="acq" default-charset="UTF-8" describer="dev.acq.ui.files.EncodingDescriber"/>
  </extension>
  <extension point="org.eclipse.core.resources.natures" id="nature" name="Acq">
    <runtime><run class="dev.acq.ui.builder.AcqNature"/></runtime>
    <builder id="dev.acq.ui.builder"/>
  </extension>
  <extension point="org.eclipse.core.resources.builders" id="builder" name="Acq Builder">
    <builder hasNature="true" callOnEmptyDelta="true"><run class="dev.acq.ui.builder.AcqBuilder"/></builder>
  </extension>
  <extension point="org.eclipse.core.resources.markers" id="problem" name="Acq Problem">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <attribute name="model"/>
    <attribute name="code"/>
    <persistent value="true"/>
  </extension>
  <extension point="org.eclipse.core.resources.markers" id="ownProblem" name="Acq Problem">
    <super type="dev.acq.ui.problem"/>
    <persistent value="true"/>
  </extension>
  <extension point="org.eclipse.ui.editors.annotationTypes">
    <!-- The editor draws a model's own problems from its current text, so it does not draw their markers. -->
    <type name="dev.acq.ui.savedProblem" markerType="dev.acq.ui.ownProblem"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator markerType="dev.acq.ui.problem" class="dev.acq.ui.fixes.MarkerFixes"/>
    <markerResolutionGenerator markerType="dev.acq.ui.ownProblem" class="dev.acq.ui.fixes.MarkerFixes"/>
  </extension>
  <extension point="org.eclipse.ltk.core.refactoring.renameParticipants">
    <renameParticipant id="dev.acq.ui.renamePaths" name="Acq Paths" class="dev.acq.ui.edits.PathUpdate$OnRename">
      <enablement>
        <with variable="element"><instanceof value="org.eclipse.core.resources.IResource"/></with>
      </enablement>
    </renameParticipant>
  </extension>
  <extension point="org.eclipse.ltk.core.refactoring.moveParticipants">
    <moveParticipant id="dev.acq.ui.movePaths" name="Acq Paths" class="dev.acq.ui.edits.PathUpdate$OnMove">
      <enablement>
        <with variable="element"><instanceof value="org.eclipse.core.resources.IResource"/></with>
      </enablement>
    </moveParticipant>
  </extension>

  <!-- The editor -->
  <extension point="org.eclipse.ui.editors">
    <editorContentTypeBinding contentTypeId="dev.acq.ui.model" editorId="org.eclipse.ui.genericeditor.GenericEditor"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.icons">
    <icon contentType="dev.acq.ui.model" icon="icons/model.svg"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.reconcilers">
    <reconciler contentType="dev.acq.ui.model" class="dev.acq.ui.setup.EditorSetup"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.presentationReconcilers">
    <presentationReconciler contentType="dev.acq.ui.model" class="dev.acq.ui.syntax.SyntaxColours"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.characterPairMatchers">
    <provider contentType="dev.acq.ui.model" class="dev.acq.ui.syntax.BracketMatcher"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.autoEditStrategies">
    <autoEditStrategy contentType="dev.acq.ui.model" class="dev.acq.ui.syntax.AutoIndent"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.contentAssistProcessors">
    <contentAssistProcessor contentType="dev.acq.ui.model" class="dev.acq.ui.completion.CompletionProcessor"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.foldingReconcilers">
    <foldingReconciler contentType="dev.acq.ui.model" class="dev.acq.ui.outline.FoldingRegions"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.highlightReconcilers">
    <highlightReconciler contentType="dev.acq.ui.model" class="dev.acq.ui.navigation.OccurrenceMarks"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="dev.acq.ui.editorActive">
      <and>
        <with variable="activePartId"><equals value="org.eclipse.ui.genericeditor.GenericEditor"/></with>
        <with variable="activeContexts">
          <iterate operator="or" ifEmpty="false"><equals value="dev.acq.ui.editing"/></iterate>
        </with>
      </and>
    </definition>
  </extension>
  <extension point="org.eclipse.core.expressions.propertyTesters">
    <propertyTester id="dev.acq.ui.input" type="org.eclipse.ui.IEditorInput" namespace="dev.acq.ui"
        properties="isModel" class="dev.acq.ui.editor.ModelInputTester"/>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.codeMiningProviders">
    <codeMiningProvider id="dev.acq.ui.learnedModel" label="Acq Learned Model" class="dev.acq.ui.inline.InlineProvider">
      <enabledWhen>
        <with variable="editorInput"><test property="dev.acq.ui.isModel" forcePluginActivation="true"/></with>
      </enabledWhen>
    </codeMiningProvider>
  </extension>
  <extension point="org.eclipse.core.runtime.adapters">
    <factory adaptableType="org.eclipse.ui.internal.genericeditor.ExtensionBasedTextEditor"
        class="dev.acq.ui.outline.OutlineFactory">
      <adapter type="org.eclipse.ui.views.contentoutline.IContentOutlinePage"/>
    </factory>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.hyperlinkDetectors">
    <hyperlinkDetector id="dev.acq.ui.declarations" name="Acq Declaration"
        targetId="org.eclipse.ui.genericeditor.GenericEditor" class="dev.acq.ui.navigation.DeclarationLinks"/>
  </extension>

  <!-- Commands -->
  <extension point="org.eclipse.ui.contexts">
    <context id="dev.acq.ui.editing" name="Editing Acq Models"
        parentId="org.eclipse.ui.genericeditor.genericEditorContext"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <category id="dev.acq.ui.commands" name="Acq"/>
    <command id="dev.acq.ui.toggleComment" name="Toggle Comment" categoryId="dev.acq.ui.commands"/>
    <command id="dev.acq.ui.format" name="Format" categoryId="dev.acq.ui.commands"/>
    <command id="dev.acq.ui.rename" name="Rename..." categoryId="dev.acq.ui.commands"/>
    <command id="dev.acq.ui.quickOutline" name="Quick Outline" categoryId="dev.acq.ui.commands"/>
    <command id="dev.acq.ui.toggleAnnotations" name="Show or Hide the Learned Model" categoryId="dev.acq.ui.commands"/>
    <command id="dev.acq.ui.toggleBuilder" name="Enable or Disable the Acq Builder" categoryId="dev.acq.ui.commands"
        defaultHandler="dev.acq.ui.builder.ToggleNatureHandler"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="dev.acq.ui.toggleComment" class="dev.acq.ui.syntax.ToggleCommentHandler">
      <activeWhen><reference definitionId="dev.acq.ui.editorActive"/></activeWhen>
    </handler>
    <handler commandId="dev.acq.ui.format" class="dev.acq.ui.edits.FormatHandler">
      <activeWhen><reference definitionId="dev.acq.ui.editorActive"/></activeWhen>
    </handler>
    <handler commandId="dev.acq.ui.rename" class="dev.acq.ui.edits.RenameHandler">
      <activeWhen><reference definitionId="dev.acq.ui.editorActive"/></activeWhen>
    </handler>
    <handler commandId="dev.acq.ui.toggleAnnotations" class="dev.acq.ui.preferences.ToggleAnnotationsHandler">
      <activeWhen><reference definitionId="dev.acq.ui.editorActive"/></activeWhen>
    </handler>
    <handler commandId="dev.acq.ui.quickOutline" class="dev.acq.ui.outline.QuickOutline$Handler">
      <activeWhen><reference definitionId="dev.acq.ui.editorActive"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.genericeditor.findReferences" class="dev.acq.ui.search.FindReferencesHandler">
      <activeWhen><reference definitionId="dev.acq.ui.editorActive"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.rename" class="dev.acq.ui.edits.RenameHandler">
      <activeWhen><reference definitionId="dev.acq.ui.editorActive"/></activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+7" commandId="dev.acq.ui.toggleComment" contextId="dev.acq.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+/" commandId="dev.acq.ui.toggleComment" contextId="dev.acq.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+F" commandId="dev.acq.ui.format" contextId="dev.acq.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+O" commandId="dev.acq.ui.quickOutline" contextId="dev.acq.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+R" commandId="dev.acq.ui.rename" contextId="dev.acq.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+H" commandId="dev.acq.ui.toggleAnnotations" contextId="dev.acq.ui.editing"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:#TextEditorContext?after=group.edit">
      <command commandId="org.eclipse.ui.edit.text.open.hyperlink" label="Open Declaration">
        <visibleWhen><reference definitionId="dev.acq.ui.editorActive"/></visibleWhen>
      </command>
      <command commandId="org.eclipse.ui.genericeditor.findReferences">
        <visibleWhen><reference definitionId="dev.acq.ui.editorActive"/></visibleWhen>
      </command>
      <command commandId="dev.acq.ui.quickOutline">
        <visibleWhen><reference definitionId="dev.acq.ui.editorActive"/></visibleWhen>
      </command>
      <command commandId="dev.acq.ui.toggleComment">
        <visibleWhen><reference definitionId="dev.acq.ui.editorActive"/></visibleWhen>
      </command>
      <command commandId="dev.acq.ui.format">
        <visibleWhen><reference definitionId="dev.acq.ui.editorActive"/></visibleWhen>
      </command>
      <command commandId="dev.acq.ui.rename">
        <visibleWhen><reference definitionId="dev.acq.ui.editorActive"/></visibleWhen>
      </command>
      <command commandId="dev.acq.ui.toggleAnnotations">
        <visibleWhen><reference definitionId="dev.acq.ui.editorActive"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.projectConfigure?after=additions">
      <command commandId="dev.acq.ui.toggleBuilder" id="dev.acq.ui.enableBuilder" label="Enable Acq Builder">
        <visibleWhen>
          <iterate ifEmpty="false">
            <adapt type="org.eclipse.core.resources.IProject">
              <test property="org.eclipse.core.resources.open"/>
              <not><test property="org.eclipse.core.resources.projectNature" value="dev.acq.ui.nature"/></not>
            </adapt>
          </iterate>
        </visibleWhen>
      </command>
      <command commandId="dev.acq.ui.toggleBuilder" id="dev.acq.ui.disableBuilder" label="Disable Acq Builder">
        <visibleWhen>
          <iterate ifEmpty="false">
            <adapt type="org.eclipse.core.resources.IProject">
              <test property="org.eclipse.core.resources.open"/>
              <test property="org.eclipse.core.resources.projectNature" value="dev.acq.ui.nature"/>
            </adapt>
          </iterate>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>

  <!-- Views, wizards and the perspective -->
  <extension point="org.eclipse.ui.views">
    <category id="dev.acq.ui.views" name="Acq"/>
    <view id="dev.acq.ui.learnedModel" name="Learned Model" category="dev.acq.ui.views" icon="icons/learned.svg"
        class="dev.acq.ui.learned.LearnedModelView"/>
    <view id="dev.acq.ui.questions" name="Questions" category="dev.acq.ui.views" icon="icons/questions.svg"
        class="dev.acq.ui.questions.QuestionsView"/>
    <view id="dev.acq.ui.plan" name="Plan" category="dev.acq.ui.views" icon="icons/table.svg"
        class="dev.acq.ui.plan.PlanView"/>
  </extension>
  <extension point="org.eclipse.ui.newWizards">
    <category id="dev.acq.ui.wizards" name="Acq"/>
    <wizard id="dev.acq.ui.newProject" name="Acq Project" category="dev.acq.ui.wizards" icon="icons/new-project.svg"
        class="dev.acq.ui.wizards.NewProjectWizard" project="true" finalPerspective="dev.acq.ui.perspective">
      <description>Create a project whose models are learned on every save.</description>
    </wizard>
    <wizard id="dev.acq.ui.newModel" name="Acq Model" category="dev.acq.ui.wizards" icon="icons/new-model.svg"
        class="dev.acq.ui.wizards.NewModelWizard">
      <description>Create a model, from a skeleton or from one of the examples.</description>
    </wizard>
    <wizard id="dev.acq.ui.modelFromTable" name="Acq Model from a Table" category="dev.acq.ui.wizards"
        icon="icons/new-table.svg" class="dev.acq.ui.wizards.ModelFromTableWizard">
      <description>Create a model that learns from the rows of a CSV, JSON or Excel file.</description>
    </wizard>
  </extension>
  <extension point="org.eclipse.ui.exportWizards">
    <category id="dev.acq.ui.exports" name="Acq"/>
    <wizard id="dev.acq.ui.export" name="Learned Model" category="dev.acq.ui.exports" icon="icons/export.svg"
        class="dev.acq.ui.wizards.ExportWizard">
      <description>Write a learned model for a solver, or as a report.</description>
    </wizard>
  </extension>
  <extension point="org.eclipse.ui.navigator.navigatorContent">
    <commonWizard type="new" wizardId="dev.acq.ui.newModel">
      <enablement>
        <adapt type="org.eclipse.core.resources.IResource">
          <test property="org.eclipse.core.resources.projectNature" value="dev.acq.ui.nature"/>
        </adapt>
      </enablement>
    </commonWizard>
    <commonWizard type="new" wizardId="dev.acq.ui.modelFromTable">
      <enablement>
        <adapt type="org.eclipse.core.resources.IResource">
          <test property="org.eclipse.core.resources.projectNature" value="dev.acq.ui.nature"/>
        </adapt>
      </enablement>
    </commonWizard>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="dev.acq.ui.perspective" name="Acq" icon="icons/acq.svg" class="dev.acq.ui.product.AcqPerspective"/>
  </extension>

  <!-- Search and help -->
  <extension point="org.eclipse.search.searchResultViewPages">
    <viewPage id="dev.acq.ui.references" searchResultClass="dev.acq.ui.search.References"
        class="dev.acq.ui.search.ReferencesPage"/>
  </extension>
  <extension point="org.eclipse.help.toc">
    <toc file="help/toc.xml" primary="true"/>
  </extension>
  <extension point="org.eclipse.help.contexts">
    <contexts file="contexts.xml"/>
  </extension>

  <!-- Preferences and colours -->
  <extension point="org.eclipse.core.runtime.preferences">
    <initializer class="dev.acq.ui.preferences.Preference$Defaults"/>
  </extension>
  <extension point="org.eclipse.ui.preferencePages">
    <page id="dev.acq.ui.preferences" name="Acq" class="dev.acq.ui.preferences.AcqPreferencePage"/>
  </extension>
  <extension point="org.eclipse.ui.themes">
    <themeElementCategory id="dev.acq.ui.colours" label="Acq"/>
    <colorDefinition id="dev.acq.ui.keyword" label="Keyword" value="127,0,85" categoryId="dev.acq.ui.colours"/>
    <colorDefinition id="dev.acq.ui.function" label="Built-in function" value="0,92,170" categoryId="dev.acq.ui.colours"/>
    <colorDefinition id="dev.acq.ui.number" label="Number" value="9,110,90" categoryId="dev.acq.ui.colours"/>
    <colorDefinition id="dev.acq.ui.string" label="Text in double quotes" value="42,0,255" categoryId="dev.acq.ui.colours"/>
    <colorDefinition id="dev.acq.ui.comment" label="Comment" value="63,127,95" categoryId="dev.acq.ui.colours"/>
    <colorDefinition id="dev.acq.ui.fixed" label="Fixed, passed or positive" value="20,125,80" categoryId="dev.acq.ui.colours"/>
    <colorDefinition id="dev.acq.ui.excluded" label="Excluded" value="104,111,122" categoryId="dev.acq.ui.colours"/>
    <colorDefinition id="dev.acq.ui.open" label="Open" value="166,92,0" categoryId="dev.acq.ui.colours"/>
    <colorDefinition id="dev.acq.ui.failed" label="Failed or negative" value="195,45,40" categoryId="dev.acq.ui.colours"/>
    <colorDefinition id="dev.acq.ui.note" label="Note" value="104,111,122" categoryId="dev.acq.ui.colours"/>
    <colorDefinition id="dev.acq.ui.link" label="Link" value="20,95,190" categoryId="dev.acq.ui.colours"/>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/></stylesheet>
  </extension>

  <!-- The stand-alone product -->
  <extension point="org.eclipse.core.runtime.products" id="product">
    <product name="Acq" application="org.eclipse.ui.ide.workbench">
      <property name="appName" value="Acq"/>
      <property name="aboutText" value="Acq learns constraint models from examples."/>
      <property name="aboutImage" value="icons/acq-64.svg"/>
      <property name="windowImages" value="icons/acq.svg,icons/acq-64.svg"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="dev.acq.ui.product.Startup"/>
  </extension>
</plugin>
