<?xml version="1.0" encoding="UTF-8"?>
<feature id="dev.acq.feature" label="Acq" provider-name="Acq" version="0.1.0.qualifier">
  <description>Learns constraint models from examples.</description>
  <plugin id="dev.acq.core" version="0.0.0"/>
  <plugin id="dev.acq.solver" version="0.0.0"/>
  <plugin id="dev.acq.solver.linux.x86_64" version="0.0.0" os="linux" arch="x86_64"/>
  <plugin id="dev.acq.solver.linux.aarch64" version="0.0.0" os="linux" arch="aarch64"/>
  <plugin id="dev.acq.solver.macosx.x86_64" version="0.0.0" os="macosx" arch="x86_64"/>
  <plugin id="dev.acq.solver.macosx.aarch64" version="0.0.0" os="macosx" arch="aarch64"/>
  <plugin id="dev.acq.solver.win32.x86_64" version="0.0.0" os="win32" arch="x86_64"/>
  <plugin id="dev.acq.learner" version="0.0.0"/>
  <plugin id="dev.acq.predictor" version="0.0.0"/>
  <plugin id="dev.acq.patterns" version="0.0.0"/>
  <plugin id="dev.acq.tables" version="0.0.0"/>
  <plugin id="dev.acq.language" version="0.0.0"/>
  <plugin id="dev.acq.grounder" version="0.0.0"/>
  <plugin id="dev.acq.analysis" version="0.0.0"/>
  <plugin id="dev.acq.export" version="0.0.0"/>
  <plugin id="dev.acq.ide" version="0.0.0"/>
  <plugin id="dev.acq.ui" version="0.0.0"/>
</feature>
