<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.acq</groupId>
    <artifactId>acq-tests</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>dev.acq.architecture.tests</artifactId>
  <dependencies>
    <dependency><groupId>dev.acq</groupId><artifactId>acq-cli</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>dev.acq</groupId><artifactId>acq-maven-plugin</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>com.tngtech.archunit</groupId><artifactId>archunit</artifactId><version>1.4.1</version></dependency>
  </dependencies>
</project>
