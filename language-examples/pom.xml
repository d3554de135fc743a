<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.acq</groupId>
    <artifactId>acq-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>language-examples</artifactId>
  <packaging>pom</packaging>
  <build>
    <plugins>
      <plugin>
        <groupId>dev.acq</groupId>
        <artifactId>acq-maven-plugin</artifactId>
        <version>${project.version}</version>
        <configuration>
          <sourceDirectory>${project.basedir}</sourceDirectory>
          <excludes><exclude>target/**</exclude></excludes>
        </configuration>
        <executions><execution><goals><goal>check</goal><goal>export</goal></goals></execution></executions>
      </plugin>
    </plugins>
  </build>
</project>
