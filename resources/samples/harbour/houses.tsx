<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="houses" tilewidth="256" tileheight="224" tilecount="3" columns="0">
 <tileoffset x="-96" y="0"/>
 <grid orientation="isometric" width="64" height="32"/>
 <tile id="0" type="house">
  <image width="256" height="224" source="art/inn.png"/>
 </tile>
 <tile id="1" type="house">
  <image width="256" height="176" source="art/cottage-boarded.png"/>
 </tile>
 <tile id="2" type="house">
  <image width="256" height="176" source="art/cottage-thatched.png"/>
 </tile>
</tileset>
