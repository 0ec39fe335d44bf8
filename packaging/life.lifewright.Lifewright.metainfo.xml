<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>life.lifewright.Lifewright</id>
  <name>Lifewright</name>
  <summary>Editor and pattern lab for Conway's Game of Life</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Lifewright is for drawing, running and studying patterns of Conway's Game of Life and other
      cellular automata, on the infinite plane or on a torus and other bounded grids.
    </p>
    <ul>
      <li>Every edit and every run can be undone</li>
      <li>A searchable library of known patterns</li>
      <li>Identification of patterns, censuses and soup searches</li>
      <li>RLE, plaintext, Life 1.05, Life 1.06, macrocell and apgcodes</li>
    </ul>
  </description>
  <launchable type="desktop-id">lifewright.desktop</launchable>
  <provides>
    <binary>lifewright</binary>
    <binary>lifewright-cli</binary>
    <mediatype>application/x-life-rle</mediatype>
    <mediatype>application/x-life-plaintext</mediatype>
    <mediatype>application/x-life-macrocell</mediatype>
    <mediatype>application/x-life-lif</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
