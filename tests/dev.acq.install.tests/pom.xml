<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.acq</groupId>
    <artifactId>acq-tests</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>dev.acq.install.tests</artifactId>
  <description>Uses what the build ships, from folders outside the checkout.</description>
  <dependencies>
    <dependency><groupId>dev.acq</groupId><artifactId>acq-maven-plugin</artifactId><version>${project.version}</version></dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin>
        <!-- A repository of its own, so that the tests neither read nor change the user's. -->
        <artifactId>maven-invoker-plugin</artifactId>
        <version>3.9.1</version>
        <executions>
          <execution>
            <phase>process-test-resources</phase>
            <goals><goal>install</goal></goals>
            <configuration><localRepositoryPath>${project.build.directory}/repository</localRepositoryPath></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
