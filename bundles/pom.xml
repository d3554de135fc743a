<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.acq</groupId>
    <artifactId>acq-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>acq-bundles</artifactId>
  <packaging>pom</packaging>
  <build>
    <sourceDirectory>src</sourceDirectory>
  </build>
  <profiles>
    <!-- A second, check-only javac pass over the written source. It needs .mvn/jvm.config. -->
    <profile>
      <id>checks</id>
      <activation>
        <file><exists>src</exists></file>
        <property><name>!quick</name></property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>error-prone</id>
                <phase>process-classes</phase>
                <!-- Not "compile": that goal would make its output folder the project's artifact. -->
                <goals><goal>testCompile</goal></goals>
                <configuration>
                  <compileSourceRoots><root>${project.basedir}/src</root></compileSourceRoots>
                  <outputDirectory>${project.build.directory}/error-prone</outputDirectory>
                  <failOnWarning>true</failOnWarning>
                  <compilerArgs>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:OnlyNullMarked=true -Xep:EnumOrdinal:OFF -Xep:ArrayRecordComponent:OFF -Xep:StringSplitter:OFF</arg>
                  </compilerArgs>
                  <annotationProcessorPaths>
                    <path><groupId>com.google.errorprone</groupId><artifactId>error_prone_core</artifactId><version>2.42.0</version></path>
                    <path><groupId>com.uber.nullaway</groupId><artifactId>nullaway</artifactId><version>0.12.10</version></path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
