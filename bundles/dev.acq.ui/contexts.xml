<?xml version="1.0" encoding="UTF-8"?>
<contexts>
  <context id="editor">
    <description>Acq learns the model as you type, and shows the result in the text.</description>
    <topic label="The editor" href="help/editor.html#what-the-text-shows"/>
    <topic label="The language" href="help/language.html"/>
    <topic label="Tutorial" href="help/tutorial.html"/>
  </context>
  <context id="learnedModel">
    <description>What Acq has learned from the model in front, and why.</description>
    <topic label="The Learned Model view" href="help/editor.html#the-learned-model-view"/>
    <topic label="Explanations" href="help/explanations.html"/>
  </context>
  <context id="questions">
    <description>Each answer becomes a statement in the model in front.</description>
    <topic label="The Questions view" href="help/editor.html#the-questions-view"/>
    <topic label="Questions" href="help/questions.html"/>
  </context>
  <context id="plan">
    <description>The example at the caret, or the table in front, held against the model's rules.</description>
    <topic label="The Plan view" href="help/editor-plans.html#the-plan-view"/>
    <topic label="A planner's tutorial" href="help/editor-tutorial.html"/>
    <topic label="Solving" href="help/solving.html"/>
  </context>
  <context id="wizards">
    <description>Creates a project or a model, or exports what a model has learned.</description>
    <topic label="Wizards" href="help/editor.html#wizards"/>
    <topic label="Tables" href="help/tables.html"/>
    <topic label="Export" href="help/export.html"/>
  </context>
  <context id="preferences">
    <description>What the editor shows and offers.</description>
    <topic label="Preferences" href="help/editor.html#preferences"/>
  </context>
</contexts>
