<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="feelkit" tilewidth="16" tileheight="16" tilecount="56" columns="8">
 <properties>
  <property name="themed" type="bool" value="true"/>
 </properties>
 <image source="feelkit.png" width="128" height="112"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="slope_up"/>
 <tile id="3" type="slope_down"/>
 <tile id="4" type="gentle_up_low"/>
 <tile id="5" type="gentle_up_high"/>
 <tile id="6" type="gentle_down_high"/>
 <tile id="7" type="gentle_down_low"/>
 <tile id="8" type="one_way"/>
 <tile id="9" type="ice"/>
 <tile id="10" type="conveyor_left"/>
 <tile id="11" type="conveyor_right"/>
 <tile id="12" type="ladder"/>
 <tile id="13" type="spikes"/>
 <tile id="14" type="saw"/>
 <tile id="15" type="spring"/>
 <tile id="16" type="start"/>
 <tile id="17" type="goal"/>
 <tile id="18" type="checkpoint"/>
 <tile id="19" type="coin"/>
 <tile id="20" type="sign"/>
 <tile id="21" type="mover"/>
 <tile id="22" type="crate"/>
 <tile id="23" type="boulder"/>
 <tile id="24" type="seesaw"/>
 <tile id="25" type="bridge"/>
 <tile id="26" type="swing"/>
 <tile id="27" type="wheel"/>
 <tile id="28" type="walker"/>
 <tile id="29" type="flyer"/>
 <tile id="30" type="charger"/>
 <tile id="31" type="cannon"/>
 <tile id="32" type="bumper"/>
 <tile id="33" type="refill"/>
 <tile id="34" type="key"/>
 <tile id="35" type="door"/>
 <tile id="36" type="switch"/>
 <tile id="37" type="plate"/>
 <tile id="38" type="gate"/>
 <tile id="39" type="crumble"/>
 <tile id="40" type="faller"/>
 <tile id="41" type="breakable"/>
 <tile id="42" type="rope"/>
 <tile id="43" type="wind"/>
 <tile id="44" type="water"/>
 <tile id="45" type="feelkit_secret"/>
 <tile id="46" type="feelkit_cover"/>
 <tile id="47" type="feelkit_decor"/>
 <tile id="48" type="feelkit_cart"/>
 <tile id="49" type="feelkit_beam"/>
 <tile id="50" type="feelkit_pickup"/>
 <tile id="51" type="feelkit_feel_gate"/>
 <tile id="52" type="feelkit_slider"/>
 <tile id="53" type="feelkit_boss"/>
 <tile id="54" type="feelkit_reload"/>
</tileset>
