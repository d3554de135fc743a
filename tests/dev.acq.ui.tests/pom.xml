<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.acq</groupId>
    <artifactId>acq-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.acq.ui.tests</artifactId>
  <packaging>eclipse-test-plugin</packaging>
  <properties>
    <acq.benchmark>false</acq.benchmark>
  </properties>
  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <configuration>
          <dependency-resolution>
            <extraRequirements>
              <requirement><type>eclipse-feature</type><id>dev.acq.platform</id><versionRange>0.0.0</versionRange></requirement>
            </extraRequirements>
          </dependency-resolution>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-surefire-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <useUIHarness>true</useUIHarness>
          <useUIThread>true</useUIThread>
          <product>dev.acq.ui.product</product>
          <application>org.eclipse.ui.ide.workbench</application>
          <!-- As releng/ide starts it. -->
          <argLine>-Xms1g -XX:MaxGCPauseMillis=10</argLine>
          <forkedProcessTimeoutInSeconds>600</forkedProcessTimeoutInSeconds>
          <systemProperties>
            <screenshots>${project.build.directory}/screenshots</screenshots>
            <acq.benchmark>${acq.benchmark}</acq.benchmark>
          </systemProperties>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
