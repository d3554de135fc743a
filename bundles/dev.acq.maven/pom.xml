<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.acq</groupId>
    <artifactId>acq-bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>acq-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <name>Acq Maven plug-in</name>
  <description>Checks and exports .acq models.</description>
  <prerequisites><maven>3.8.1</maven></prerequisites>
  <dependencies>
    <dependency>
      <groupId>dev.acq</groupId><artifactId>acq-engine</artifactId><version>${project.version}</version>
      <!-- No goal needs the native solver. -->
      <exclusions>
        <exclusion><groupId>com.google.ortools</groupId><artifactId>ortools-linux-x86-64</artifactId></exclusion>
        <exclusion><groupId>com.google.ortools</groupId><artifactId>ortools-linux-aarch64</artifactId></exclusion>
        <exclusion><groupId>com.google.ortools</groupId><artifactId>ortools-darwin-x86-64</artifactId></exclusion>
        <exclusion><groupId>com.google.ortools</groupId><artifactId>ortools-darwin-aarch64</artifactId></exclusion>
        <exclusion><groupId>com.google.ortools</groupId><artifactId>ortools-win32-x86-64</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency><groupId>org.apache.maven</groupId><artifactId>maven-plugin-api</artifactId><version>3.8.7</version><scope>provided</scope></dependency>
    <dependency><groupId>org.apache.maven.plugin-tools</groupId><artifactId>maven-plugin-annotations</artifactId><version>3.15.1</version><scope>provided</scope></dependency>
    <dependency><groupId>org.codehaus.plexus</groupId><artifactId>plexus-utils</artifactId><version>3.6.0</version></dependency>
  </dependencies>
  <build>
    <resources><resource><directory>../dev.acq.tables/logging</directory></resource></resources>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>3.15.1</version>
        <configuration>
          <goalPrefix>acq</goalPrefix>
          <helpPackageName>dev.acq.maven.help</helpPackageName>
        </configuration>
        <executions><execution><id>help</id><goals><goal>helpmojo</goal></goals></execution></executions>
      </plugin>
    </plugins>
  </build>
</project>
