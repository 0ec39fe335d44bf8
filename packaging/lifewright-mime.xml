<?xml version="1.0" encoding="UTF-8"?>
<!-- Other programs use .mc and .lif, so those are known by their content alone. Pictures use .rle
     too, but have a type of their own, and content breaks the tie. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-life-rle">
    <comment>Life pattern (RLE)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifewright"/>
    <glob pattern="*.rle"/>
    <magic>
      <match type="string" offset="0" value="#CXRLE"/>
      <match type="string" offset="0:256" value=", rule = B"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-life-plaintext">
    <comment>Life pattern (plaintext)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifewright"/>
    <glob pattern="*.cells"/>
  </mime-type>
  <mime-type type="application/x-life-macrocell">
    <comment>Life pattern (macrocell)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifewright"/>
    <magic>
      <match type="string" offset="0" value="[M2]"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-life-lif">
    <comment>Life pattern (Life 1.05 or 1.06)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifewright"/>
    <glob pattern="*.life"/>
    <magic>
      <match type="string" offset="0" value="#Life 1.0"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-lifewright-project">
    <comment>Lifewright project</comment>
    <icon name="lifewright"/>
    <glob pattern="*.lifewright"/>
    <magic>
      <match type="string" offset="1" value="LWP\r\n"/>
    </magic>
  </mime-type>
</mime-info>
