<?xml version="1.0" encoding="UTF-8"?>
<project default="archives">
  <macrodef name="archive">
    <attribute name="system"/>
    <attribute name="folder"/>
    <sequential>
      <zip destfile="target/acq-ide-@{system}.zip">
        <zipfileset dir="target/products/acq-ide/@{folder}" prefix="acq-ide" excludes="acq-ide"/>
        <zipfileset dir="target/products/acq-ide/@{folder}" prefix="acq-ide" includes="acq-ide" filemode="755"/>
      </zip>
    </sequential>
  </macrodef>
  <target name="archives">
    <archive system="linux-x86_64" folder="linux/gtk/x86_64"/>
    <archive system="linux-aarch64" folder="linux/gtk/aarch64"/>
    <archive system="macos-x86_64" folder="macosx/cocoa/x86_64/Eclipse.app/Contents/Eclipse"/>
    <archive system="macos-aarch64" folder="macosx/cocoa/aarch64/Eclipse.app/Contents/Eclipse"/>
    <archive system="windows-x86_64" folder="win32/win32/x86_64"/>
  </target>
</project>
