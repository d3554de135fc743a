<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <!-- The folder is what ./acq runs. -->
  <formats><format>zip</format><format>dir</format></formats>
  <baseDirectory>acq</baseDirectory>
  <files>
    <file><source>target/acq.jar</source><outputDirectory>lib</outputDirectory></file>
    <file><source>target/workbooks.jar</source><outputDirectory>lib</outputDirectory></file>
    <file><source>archive/java.sh</source><outputDirectory>lib</outputDirectory><lineEnding>unix</lineEnding></file>
    <file><source>archive/java.options</source><outputDirectory>lib</outputDirectory></file>
    <file><source>archive/warm-up.acq</source><outputDirectory>lib</outputDirectory></file>
    <file><source>archive/warm-up.csv</source><outputDirectory>lib</outputDirectory></file>
    <file><source>archive/acq</source><outputDirectory>bin</outputDirectory><fileMode>0755</fileMode><lineEnding>unix</lineEnding></file>
    <file><source>archive/acq.cmd</source><outputDirectory>bin</outputDirectory><lineEnding>dos</lineEnding></file>
    <file><source>../../docs/licences.md</source></file>
  </files>
  <dependencySets>
    <dependencySet>
      <includes><include>com.google.ortools:*</include><include>com.google.protobuf:*</include></includes>
      <outputDirectory>lib</outputDirectory>
      <outputFileNameMapping>${artifact.artifactId}.jar</outputFileNameMapping>
    </dependencySet>
  </dependencySets>
</assembly>
