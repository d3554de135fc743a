<?xml version="1.0" encoding="UTF-8"?>
<projectDescription>
	<name>stored</name>
	<comment></comment>
	<projects>
	</projects>
	<buildSpec>
		<buildCommand>
			<name>dev.acq.ui.builder</name>
			<arguments>
			</arguments>
		</buildCommand>
	</buildSpec>
	<natures>
		<nature>dev.acq.ui.nature</nature>
	</natures>
</projectDescription>
