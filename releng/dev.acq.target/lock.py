#!/usr/bin/env python3
"""Rewrites dev.acq.target.target as a flat lock file (depth "none") from roots.xml."""
import pathlib, re, subprocess, tempfile, zipfile

HERE = pathlib.Path(__file__).resolve().parent
# Jars without OSGi metadata: artifactId -> (symbolic name, packages it can do without).
# All other imports stay mandatory (p2 does not install for optional ones) and get version=0
# (bnd would otherwise give packages of other plain jars this jar's export version).
WRAP = {
    "antlr-runtime": ("org.antlr.runtime", ["org.antlr.stringtemplate.*"]),
    "aopalliance": ("org.aopalliance", []),
    "batik-css": ("org.apache.batik.css", []),
    "batik-util": ("org.apache.batik.util", []),
    "batik-constants": ("org.apache.batik.constants", []),
    "batik-i18n": ("org.apache.batik.i18n", []),
    "xmlgraphics-commons": ("org.apache.xmlgraphics", ["org.apache.commons.*"]),
    "xml-apis-ext": ("org.eclipse.orbit.xml-apis-ext", []),
}
# OR-Tools' native libraries, which become fragments of the solver bundle: artifactId -> (os, arch).
NATIVE = {
    "ortools-linux-x86-64": ("linux", "x86_64"),
    "ortools-linux-aarch64": ("linux", "aarch64"),
    "ortools-darwin-x86-64": ("macosx", "x86_64"),
    "ortools-darwin-aarch64": ("macosx", "aarch64"),
    "ortools-win32-x86-64": ("win32", "x86_64"),
}


def dependency(group, artifact, version):
    return (f"      <dependency><groupId>{group}</groupId><artifactId>{artifact}</artifactId>"
            f"<version>{version}</version><type>jar</type></dependency>\n")


def location(dependencies, missing, instructions=""):
    return (f'  <location type="Maven" includeDependencyDepth="none" includeSource="false" missingManifest="{missing}">\n'
            f"    <dependencies>\n{dependencies}    </dependencies>\n{instructions}  </location>\n")


with tempfile.NamedTemporaryFile("r") as listing:
    subprocess.run([HERE / "../maven", "-B", "-q", "-f", HERE / "roots.xml", "dependency:list", "-DincludeScope=runtime",
                    "-DoutputAbsoluteArtifactFilename", f"-DoutputFile={listing.name}"], check=True)
    rows = sorted(line.split()[0].split(":") for line in open(listing.name) if ":jar:" in line)

bundles, wrapped = "", ""
for group, artifact, _, version, _, path in rows:
    with zipfile.ZipFile(path) as jar:
        manifest = jar.read("META-INF/MANIFEST.MF") if "META-INF/MANIFEST.MF" in jar.namelist() else b""
    if b"Bundle-SymbolicName" in manifest:
        bundles += dependency(group, artifact, version)
    elif artifact in WRAP:
        name, optional = WRAP[artifact]
        extra = "Import-Package: !java.*," + "".join(f"{p};resolution:=optional," for p in optional) + "*;version=0"
        osgi_version = ".".join(str(int(n)) for n in (re.findall(r"\d+", version) + ["0", "0"])[:3])
        wrapped += location(dependency(group, artifact, version), "generate",
                            f"    <instructions><![CDATA[\nBundle-SymbolicName: {name}\nBundle-Version: {osgi_version}\n"
                            f'Export-Package: *;version="{osgi_version}";-noimport:=true\n{extra}\n]]></instructions>\n')
    elif artifact in NATIVE:
        os, arch = NATIVE[artifact]
        wrapped += location(dependency(group, artifact, version), "generate",
                            f"    <instructions><![CDATA[\nBundle-SymbolicName: dev.acq.solver.{os}.{arch}\nBundle-Version: {version}\n"
                            f"Fragment-Host: dev.acq.solver\nEclipse-PlatformFilter: (&(osgi.os={os})(osgi.arch={arch}))\n]]></instructions>\n")
    else:
        print("not a bundle, left out:", group, artifact, version)

(HERE / "dev.acq.target.target").write_text(
    '<?xml version="1.0" encoding="UTF-8"?>\n<?pde version="3.8"?>\n<!-- Written by lock.py from roots.xml. -->\n'
    f'<target name="acq (Eclipse 2025-12, Xtext 2.42)">\n<locations>\n{location(bundles, "error")}{wrapped}</locations>\n</target>\n')
