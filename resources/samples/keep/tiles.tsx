<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="keep" tilewidth="16" tileheight="16" tilecount="128" columns="16">
 <image source="art/tiles.png" width="256" height="128"/>
 <tile id="18" type="Water">
  <animation>
   <frame tileid="18" duration="320"/>
   <frame tileid="19" duration="320"/>
   <frame tileid="20" duration="320"/>
   <frame tileid="21" duration="320"/>
  </animation>
 </tile>
 <tile id="19" type="Water">
  <animation>
   <frame tileid="19" duration="320"/>
   <frame tileid="20" duration="320"/>
   <frame tileid="21" duration="320"/>
   <frame tileid="18" duration="320"/>
  </animation>
 </tile>
 <tile id="20" type="Water">
  <animation>
   <frame tileid="20" duration="320"/>
   <frame tileid="21" duration="320"/>
   <frame tileid="18" duration="320"/>
   <frame tileid="19" duration="320"/>
  </animation>
 </tile>
 <tile id="21" type="Water">
  <animation>
   <frame tileid="21" duration="320"/>
   <frame tileid="18" duration="320"/>
   <frame tileid="19" duration="320"/>
   <frame tileid="20" duration="320"/>
  </animation>
 </tile>
 <tile id="67" type="Torch">
  <animation>
   <frame tileid="67" duration="130"/>
   <frame tileid="69" duration="130"/>
   <frame tileid="71" duration="130"/>
   <frame tileid="73" duration="130"/>
  </animation>
 </tile>
 <tile id="68" type="Brazier">
  <animation>
   <frame tileid="68" duration="150"/>
   <frame tileid="70" duration="150"/>
   <frame tileid="72" duration="150"/>
   <frame tileid="74" duration="150"/>
  </animation>
 </tile>
 <tile id="75" type="Mushroom"/>
 <tile id="76" type="Crystal"/>
 <tile id="78">
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="9" width="10" height="6">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="79">
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="9" width="10" height="6">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="81">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="6">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="83">
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="6" width="14" height="9">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="84">
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="9" width="10" height="6">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="85">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="9" width="12" height="6"/>
  </objectgroup>
 </tile>
 <tile id="116">
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="11" width="6" height="4">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="117">
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="9" width="10" height="6">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
</tileset>
