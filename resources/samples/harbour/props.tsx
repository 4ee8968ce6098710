<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="64" tileheight="88" tilecount="16" columns="0">
 <grid orientation="isometric" width="64" height="32"/>
 <tile id="0" type="lamp">
  <image width="64" height="88" source="art/lamp-post.png"/>
 </tile>
 <tile id="1" type="campfire">
  <image width="64" height="48" source="art/campfire.png"/>
 </tile>
 <tile id="2" type="well">
  <image width="64" height="88" source="art/well.png"/>
 </tile>
 <tile id="3" type="wall">
  <image width="64" height="56" source="art/wall-x.png"/>
 </tile>
 <tile id="4" type="wall">
  <image width="64" height="56" source="art/wall-y.png"/>
 </tile>
 <tile id="5" type="wall">
  <image width="64" height="56" source="art/wall-corner.png"/>
 </tile>
 <tile id="6" type="barrel">
  <image width="64" height="48" source="art/barrel.png"/>
 </tile>
 <tile id="7" type="barrel">
  <image width="64" height="48" source="art/barrels.png"/>
 </tile>
 <tile id="8" type="crate">
  <image width="64" height="48" source="art/crate.png"/>
 </tile>
 <tile id="9" type="crate">
  <image width="64" height="64" source="art/crates.png"/>
 </tile>
 <tile id="10" type="bench">
  <image width="64" height="48" source="art/bench.png"/>
 </tile>
 <tile id="11" type="bench">
  <image width="64" height="40" source="art/log.png"/>
 </tile>
 <tile id="12" type="rock">
  <image width="64" height="48" source="art/rocks.png"/>
 </tile>
 <tile id="13" type="rock">
  <image width="64" height="40" source="art/rocks-small.png"/>
 </tile>
 <tile id="14" type="bush">
  <image width="64" height="48" source="art/bush.png"/>
 </tile>
 <tile id="15" type="bush">
  <image width="64" height="48" source="art/rose-bush.png"/>
 </tile>
</tileset>
