<?xml version="1.0" encoding="UTF-8"?>
<!-- Stands in for the org.eclipse.platform feature, which is not a Maven artifact. Roots only; p2 adds their requirements. -->
<feature id="dev.acq.platform" label="Minimal Eclipse platform" version="0.1.0.qualifier">
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
  <plugin id="org.eclipse.osgi.compatibility.state" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.event" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.launcher" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator" version="0.0.0"/>
  <plugin id="org.eclipse.swt.svg" version="0.0.0"/>
  <plugin id="org.eclipse.ui.themes" version="0.0.0"/>
  <plugin id="org.eclipse.ui.ide.application" version="0.0.0"/>
  <plugin id="org.eclipse.ui.navigator.resources" version="0.0.0"/>
  <plugin id="org.eclipse.ui.genericeditor" version="0.0.0"/>
  <plugin id="org.eclipse.ui.browser" version="0.0.0"/>
  <plugin id="org.eclipse.search" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.director.app" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.touchpoint.eclipse" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.touchpoint.natives" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.transport.ecf" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.artifact.repository" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.metadata.repository" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.frameworkadmin.equinox" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator.manipulator" version="0.0.0"/>
  <plugin id="org.eclipse.swt.gtk.linux.x86_64" version="0.0.0" os="linux" ws="gtk" arch="x86_64"/>
  <plugin id="org.eclipse.swt.gtk.linux.aarch64" version="0.0.0" os="linux" ws="gtk" arch="aarch64"/>
  <plugin id="org.eclipse.swt.win32.win32.x86_64" version="0.0.0" os="win32" ws="win32" arch="x86_64"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.x86_64" version="0.0.0" os="macosx" ws="cocoa" arch="x86_64"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.aarch64" version="0.0.0" os="macosx" ws="cocoa" arch="aarch64"/>
</feature>
