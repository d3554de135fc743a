<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="dev.acq.feature"><category name="acq"/></feature>
  <!-- Everything a bare platform lacks. (includeAllDependencies would ship the platform too.) -->
  <bundle id="com.google.gson"/>
  <bundle id="com.google.guava"/>
  <bundle id="com.google.guava.failureaccess"/>
  <bundle id="com.google.inject"/>
  <bundle id="org.antlr.runtime"/>
  <bundle id="org.aopalliance"/>
  <bundle id="org.apache.commons.commons-codec"/>
  <bundle id="org.apache.commons.commons-csv"/>
  <bundle id="org.apache.commons.commons-io"/>
  <bundle id="org.apache.log4j"/>
  <bundle id="org.eclipse.xtend.lib"/>
  <bundle id="org.eclipse.xtend.lib.macro"/>
  <bundle id="org.eclipse.xtext"/>
  <bundle id="org.eclipse.xtext.util"/>
  <bundle id="org.eclipse.xtext.xbase.lib"/>
  <bundle id="org.sat4j.core"/>
  <category-def name="acq" label="Acq"/>
</site>
