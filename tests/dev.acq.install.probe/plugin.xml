<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="build" point="org.eclipse.core.runtime.applications">
    <application><run class="dev.acq.install.probe.BuildProject"/></application>
  </extension>
</plugin>
