<?xml version="1.0" encoding="UTF-8"?>
<!-- Not a reactor module: the input of lock.py. Platform POMs carry exact versions, so the roots fix the release. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.acq</groupId><artifactId>target-roots</artifactId><version>1</version>
  <dependencyManagement><dependencies>
    <!-- The platform asks for EMF by open ranges: pin it -->
    <dependency><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.common</artifactId><version>2.44.0</version></dependency>
    <dependency><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.ecore</artifactId><version>2.41.0</version></dependency>
    <dependency><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.ecore.xmi</artifactId><version>2.39.0</version></dependency>
    <dependency><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.ecore.change</artifactId><version>2.17.0</version></dependency>
    <!-- Other open ranges -->
    <dependency><groupId>com.google.code.gson</groupId><artifactId>gson</artifactId><version>2.13.2</version></dependency>
    <dependency><groupId>org.eclipse.ecf</groupId><artifactId>org.eclipse.ecf</artifactId><version>3.13.0</version></dependency>
    <dependency><groupId>org.eclipse.ecf</groupId><artifactId>org.eclipse.ecf.filetransfer</artifactId><version>5.1.103</version></dependency>
    <dependency><groupId>org.eclipse.ecf</groupId><artifactId>org.eclipse.ecf.provider.filetransfer</artifactId><version>3.3.100</version></dependency>
    <dependency><groupId>org.bouncycastle</groupId><artifactId>bcpg-jdk18on</artifactId><version>1.82</version></dependency>
    <dependency><groupId>org.bouncycastle</groupId><artifactId>bcprov-jdk18on</artifactId><version>1.82</version></dependency>
    <dependency><groupId>org.bouncycastle</groupId><artifactId>bcutil-jdk18on</artifactId><version>1.82</version></dependency>
    <!-- Maven's nearest-wins rule would pick an older version of these -->
    <dependency><groupId>com.google.guava</groupId><artifactId>guava</artifactId><version>33.5.0-jre</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.e4.ui.css.core</artifactId><version>0.14.600</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.e4.ui.css.swt.theme</artifactId><version>0.14.600</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.p2.core</artifactId><version>2.13.200</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.p2.engine</artifactId><version>2.11.0</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.p2.metadata</artifactId><version>2.9.600</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.p2.repository</artifactId><version>2.9.600</version></dependency>
  </dependencies></dependencyManagement>
  <dependencies>
    <!-- Workbench -->
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.ui.ide.application</artifactId><version>1.5.900</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.ui.genericeditor</artifactId><version>1.3.800</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.search</artifactId><version>3.17.400</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.ui.browser</artifactId><version>3.8.700</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.core.runtime</artifactId><version>3.34.100</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.osgi</artifactId><version>3.24.0</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.common</artifactId><version>3.20.300</version></dependency>
    <!-- Needed at run time, but named in no POM -->
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.swt.svg</artifactId><version>3.131.0</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.ui.themes</artifactId><version>1.2.2900</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.event</artifactId><version>1.7.300</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.launcher</artifactId><version>1.7.100</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.simpleconfigurator</artifactId><version>1.5.700</version></dependency>
    <dependency><groupId>org.apache.felix</groupId><artifactId>org.apache.felix.scr</artifactId><version>2.2.14</version></dependency>
    <dependency><groupId>org.osgi</groupId><artifactId>org.osgi.service.component</artifactId><version>1.5.1</version></dependency>
    <dependency><groupId>org.osgi</groupId><artifactId>org.osgi.util.promise</artifactId><version>1.3.0</version></dependency>
    <dependency><groupId>org.osgi</groupId><artifactId>org.osgi.util.function</artifactId><version>1.2.0</version></dependency>
    <!-- SWT for every system -->
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.swt.gtk.linux.x86_64</artifactId><version>3.132.0</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.swt.gtk.linux.aarch64</artifactId><version>3.132.0</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.swt.win32.win32.x86_64</artifactId><version>3.132.0</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.swt.cocoa.macosx.x86_64</artifactId><version>3.132.0</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.swt.cocoa.macosx.aarch64</artifactId><version>3.132.0</version></dependency>
    <!-- Xtext -->
    <dependency><groupId>org.eclipse.xtext</groupId><artifactId>org.eclipse.xtext.ide</artifactId><version>2.42.0</version></dependency>
    <!-- Libraries -->
    <dependency><groupId>org.ow2.sat4j</groupId><artifactId>org.ow2.sat4j.core</artifactId><version>2.3.6</version></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-csv</artifactId><version>1.14.1</version></dependency>
    <dependency><groupId>commons-io</groupId><artifactId>commons-io</artifactId><version>2.22.0</version></dependency>
    <dependency><groupId>commons-codec</groupId><artifactId>commons-codec</artifactId><version>1.23.0</version></dependency>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.0</version></dependency>
    <dependency><groupId>com.google.ortools</groupId><artifactId>ortools-linux-x86-64</artifactId><version>9.15.6755</version></dependency>
    <dependency><groupId>com.google.ortools</groupId><artifactId>ortools-linux-aarch64</artifactId><version>9.15.6755</version></dependency>
    <dependency><groupId>com.google.ortools</groupId><artifactId>ortools-darwin-x86-64</artifactId><version>9.15.6755</version></dependency>
    <dependency><groupId>com.google.ortools</groupId><artifactId>ortools-darwin-aarch64</artifactId><version>9.15.6755</version></dependency>
    <dependency><groupId>com.google.ortools</groupId><artifactId>ortools-win32-x86-64</artifactId><version>9.15.6755</version></dependency>
    <!-- p2 director -->
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.p2.director.app</artifactId><version>1.3.800</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.p2.touchpoint.eclipse</artifactId><version>2.4.600</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.p2.touchpoint.natives</artifactId><version>1.5.800</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.p2.transport.ecf</artifactId><version>1.4.600</version></dependency>
    <dependency><groupId>org.eclipse.ecf</groupId><artifactId>org.eclipse.ecf.identity</artifactId><version>3.10.0</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.concurrent</artifactId><version>1.3.400</version></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.osgi.compatibility.state</artifactId><version>1.2.1200</version></dependency>
    <!-- Tests -->
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>5.14.0</version></dependency>
    <dependency><groupId>org.junit.platform</groupId><artifactId>junit-platform-launcher</artifactId><version>1.14.0</version></dependency>
    <dependency><groupId>org.junit.platform</groupId><artifactId>junit-platform-suite</artifactId><version>1.14.0</version></dependency>
  </dependencies>
</project>
