<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="large" tilewidth="128" tileheight="248" tilecount="8" columns="0">
 <tileoffset x="-32" y="0"/>
 <grid orientation="isometric" width="64" height="32"/>
 <tile id="0" type="tree">
  <image width="128" height="128" source="art/oak.png"/>
 </tile>
 <tile id="1" type="tree">
  <image width="128" height="104" source="art/apple-tree.png"/>
 </tile>
 <tile id="2" type="tree">
  <image width="128" height="112" source="art/cherry-tree.png"/>
 </tile>
 <tile id="3" type="tree">
  <image width="128" height="136" source="art/pine.png"/>
 </tile>
 <tile id="4" type="tree">
  <image width="128" height="104" source="art/pine-small.png"/>
 </tile>
 <tile id="5" type="lighthouse">
  <image width="128" height="248" source="art/lighthouse.png"/>
 </tile>
 <tile id="6" type="boat">
  <image width="128" height="128" source="art/sailing-boat.png"/>
 </tile>
 <tile id="7" type="boat">
  <image width="128" height="56" source="art/rowing-boat.png"/>
 </tile>
</tileset>
