<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="solid" color="#5ac85a">
 </objecttype>
 <objecttype name="ice" color="#5ac85a">
 </objecttype>
 <objecttype name="conveyor_left" color="#5ac85a">
  <property name="speed" type="float" default="4"/>
 </objecttype>
 <objecttype name="conveyor_right" color="#5ac85a">
  <property name="speed" type="float" default="4"/>
 </objecttype>
 <objecttype name="slope_up" color="#5ac85a">
 </objecttype>
 <objecttype name="slope_down" color="#5ac85a">
 </objecttype>
 <objecttype name="gentle_up_low" color="#5ac85a">
 </objecttype>
 <objecttype name="gentle_up_high" color="#5ac85a">
 </objecttype>
 <objecttype name="gentle_down_high" color="#5ac85a">
 </objecttype>
 <objecttype name="gentle_down_low" color="#5ac85a">
 </objecttype>
 <objecttype name="one_way" color="#50d2ff">
 </objecttype>
 <objecttype name="start" color="#ffffff">
 </objecttype>
 <objecttype name="spikes" color="#ff4646">
 </objecttype>
 <objecttype name="saw" color="#ff4646">
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="wait" type="float" default="0"/>
  <property name="phase" type="float" default="0"/>
  <property name="loop" type="bool" default="false"/>
 </objecttype>
 <objecttype name="spring" color="#ffe13c">
  <property name="height" type="float" default="6.5"/>
 </objecttype>
 <objecttype name="coin" color="#ffe13c">
 </objecttype>
 <objecttype name="checkpoint" color="#ffe13c">
 </objecttype>
 <objecttype name="goal" color="#ffe13c">
 </objecttype>
 <objecttype name="ladder" color="#ffe13c">
 </objecttype>
 <objecttype name="mover" color="#ffe13c">
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="wait" type="float" default="0"/>
  <property name="phase" type="float" default="0"/>
  <property name="loop" type="bool" default="false"/>
  <property name="kind" type="string" default="one-way"/>
  <property name="look" type="string" default="block"/>
 </objecttype>
 <objecttype name="sign" color="#ffe13c">
  <property name="text" type="string" default=""/>
  <property name="needs" type="string" default=""/>
 </objecttype>
 <objecttype name="crate" color="#cda06e">
  <property name="mass" type="float" default="0.5"/>
 </objecttype>
 <objecttype name="boulder" color="#cda06e">
  <property name="mass" type="float" default="2"/>
  <property name="speed" type="float" default="0"/>
  <property name="catch_up" type="float" default="0"/>
  <property name="deadly" type="bool" default="false"/>
 </objecttype>
 <objecttype name="seesaw" color="#cda06e">
  <property name="max_angle" type="float" default="20"/>
  <property name="mass" type="float" default="0.6"/>
 </objecttype>
 <objecttype name="bridge" color="#cda06e">
  <property name="sag" type="float" default="0.035"/>
  <property name="mass" type="float" default="1"/>
 </objecttype>
 <objecttype name="swing" color="#cda06e">
  <property name="angle" type="float" default="20"/>
  <property name="mass" type="float" default="4"/>
 </objecttype>
 <objecttype name="wheel" color="#cda06e">
  <property name="speed" type="float" default="0"/>
  <property name="mass" type="float" default="6"/>
 </objecttype>
 <objecttype name="walker" color="#cda06e">
  <property name="facing" type="string" default="left"/>
  <property name="speed" type="float" default="2"/>
  <property name="spiked" type="bool" default="false"/>
 </objecttype>
 <objecttype name="flyer" color="#cda06e">
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="2.5"/>
  <property name="phase" type="float" default="0"/>
  <property name="loop" type="bool" default="false"/>
  <property name="spiked" type="bool" default="false"/>
 </objecttype>
 <objecttype name="charger" color="#cda06e">
  <property name="facing" type="string" default="left"/>
  <property name="speed" type="float" default="9"/>
  <property name="sight" type="float" default="8"/>
 </objecttype>
 <objecttype name="cannon" color="#cda06e">
  <property name="facing" type="string" default="left"/>
  <property name="speed" type="float" default="7"/>
  <property name="interval" type="float" default="2"/>
 </objecttype>
 <objecttype name="bumper" color="#ffe13c">
  <property name="speed" type="float" default="20"/>
 </objecttype>
 <objecttype name="refill" color="#ffe13c">
  <property name="delay" type="float" default="2.5"/>
 </objecttype>
 <objecttype name="key" color="#ffe13c">
 </objecttype>
 <objecttype name="door" color="#ffe13c">
 </objecttype>
 <objecttype name="switch" color="#ffe13c">
  <property name="target" type="object" default="0"/>
  <property name="seconds" type="float" default="0"/>
 </objecttype>
 <objecttype name="plate" color="#ffe13c">
  <property name="target" type="object" default="0"/>
  <property name="seconds" type="float" default="0"/>
 </objecttype>
 <objecttype name="gate" color="#ffe13c">
  <property name="inverted" type="bool" default="false"/>
  <property name="look" type="string" default="bars"/>
 </objecttype>
 <objecttype name="crumble" color="#ffe13c">
  <property name="delay" type="float" default="0.5"/>
  <property name="respawn" type="float" default="3"/>
  <property name="look" type="string" default="stone"/>
 </objecttype>
 <objecttype name="faller" color="#ffe13c">
  <property name="delay" type="float" default="0.4"/>
  <property name="drop" type="float" default="10"/>
  <property name="respawn" type="float" default="2"/>
 </objecttype>
 <objecttype name="breakable" color="#ffe13c">
 </objecttype>
 <objecttype name="rope" color="#cda06e">
 </objecttype>
 <objecttype name="wind" color="#ffe13c">
  <property name="direction" type="string" default="right"/>
  <property name="speed" type="float" default="12"/>
 </objecttype>
 <objecttype name="water" color="#ffe13c">
 </objecttype>
 <objecttype name="feelkit_secret" color="#ffe13c">
 </objecttype>
 <objecttype name="feelkit_cover" color="#ffe13c">
 </objecttype>
 <objecttype name="feelkit_decor" color="#ffe13c">
  <property name="sprite" type="string" default=""/>
  <property name="flip" type="bool" default="false"/>
  <property name="front" type="bool" default="false"/>
 </objecttype>
 <objecttype name="feelkit_cart" color="#cda06e">
  <property name="mass" type="float" default="1.5"/>
  <property name="speed" type="float" default="0"/>
 </objecttype>
 <objecttype name="feelkit_beam" color="#cda06e">
  <property name="mass" type="float" default="1"/>
  <property name="deadly" type="bool" default="false"/>
 </objecttype>
 <objecttype name="feelkit_pickup" color="#ffe13c">
  <property name="move" type="string" default="sprint"/>
 </objecttype>
 <objecttype name="feelkit_feel_gate" color="#ffe13c">
  <property name="kind" type="string" default="heavy"/>
 </objecttype>
 <objecttype name="feelkit_slider" color="#ffe13c">
  <property name="key" type="string" default="jump.height"/>
  <property name="min" type="float" default="1"/>
  <property name="max" type="float" default="5"/>
  <property name="steps" type="float" default="4"/>
  <property name="start" type="float" default="3"/>
 </objecttype>
 <objecttype name="feelkit_boss" color="#ffe13c">
  <property name="hits" type="float" default="3"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="target" type="object" default="0"/>
 </objecttype>
 <objecttype name="feelkit_reload" color="#ffe13c">
  <property name="seconds" type="float" default="4"/>
 </objecttype>
 <objecttype name="decor" color="#808080">
 </objecttype>
</objecttypes>
