<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.acq</groupId>
    <artifactId>acq-bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>dev.acq.tables</artifactId>
  <packaging>eclipse-plugin</packaging>
  <!-- Apache POI is no bundle, and as a bundle its logging API blocks until a back end is installed.
       So this bundle carries both, and what else only POI needs. -->
  <dependencies>
    <dependency>
      <groupId>org.apache.poi</groupId><artifactId>poi-ooxml</artifactId><version>6.0.0</version><scope>provided</scope>
      <exclusions><exclusion><groupId>com.github.virtuald</groupId><artifactId>curvesapi</artifactId></exclusion></exclusions>
    </dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <configuration><filesets><fileset><directory>lib</directory></fileset></filesets></configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>process-resources</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <outputDirectory>lib</outputDirectory>
              <stripVersion>true</stripVersion>
              <includeArtifactIds>poi,poi-ooxml,poi-ooxml-lite,xmlbeans,SparseBitSet,commons-compress,commons-collections4,commons-lang3,commons-math3,log4j-api</includeArtifactIds>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
