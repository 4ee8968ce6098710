<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="collision" tilewidth="64" tileheight="32" tilecount="2" columns="2">
 <grid orientation="isometric" width="64" height="32"/>
 <image source="art/collision.png" width="128" height="32"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="deep"/>
</tileset>
