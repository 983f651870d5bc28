<?xml version="1.0" encoding="UTF-8"?>
<registry>
  <comment>A made-up registry with one of each kind of item.</comment>
  <types>
    <type category="define">typedef <type>int32_t</type> <name>cl_int</name>;</type>
    <type category="define">typedef <type>uint32_t</type> <name>cl_uint</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_version</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_gear</name>;</type>
    <type category="define">typedef struct _cl_box* <name>cl_box</name>;</type>
    <type category="define">#define <name>CL_MAKE_VERSION</name>(major, minor, patch) ((major &lt;&lt; 22) | (minor &lt;&lt; 12) | patch)</type>
    <type category="struct" name="cl_shape">
      <member><type>cl_uint</type> <name>width</name></member>
    </type>
  </types>
  <enums name="ErrorCodes.0">
    <enum name="CL_SUCCESS" value="0"/>
  </enums>
  <enums name="cl_gear">
    <enum name="CL_GEAR_LOW" value="0x10"/>
    <enum name="CL_GEAR_HIGH" bitpos="5"/>
    <enum name="CL_GEAR_REVERSE_ACME" value="0x40"/>
  </enums>
  <commands>
    <command>
      <proto><type>cl_int</type> <name>clOpenBox</name></proto>
      <param><type>cl_box</type> <name>box</name></param>
    </command>
    <command>
      <proto><type>cl_int</type> <name>clShapeBoxACME</name></proto>
      <param>const <type>cl_shape</type>* <name>shape</name></param>
    </command>
  </commands>
  <feature api="opencl" name="CL_VERSION_1_0" number="1.0">
    <require>
      <type name="cl_box"/>
      <enum name="CL_SUCCESS"/>
      <enum name="CL_GEAR_LOW"/>
      <enum name="CL_GEAR_HIGH"/>
      <command name="clOpenBox"/>
    </require>
  </feature>
  <extensions>
    <extension name="cl_acme_shapes" revision="1.0.0" supported="opencl">
      <require>
        <type name="cl_shape"/>
        <enum name="CL_GEAR_REVERSE_ACME"/>
        <command name="clShapeBoxACME"/>
      </require>
    </extension>
  </extensions>
</registry>
