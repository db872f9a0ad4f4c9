<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="solid" color="#5ac85a"/>
 <objecttype name="one_way" color="#50d2ff"/>
 <objecttype name="ice" color="#bef0ff"/>
 <objecttype name="conveyor_left" color="#aaaabe">
  <property name="speed" type="float" default="4"/>
 </objecttype>
 <objecttype name="conveyor_right" color="#aaaabe">
  <property name="speed" type="float" default="4"/>
 </objecttype>
 <objecttype name="ladder" color="#cda06e"/>
 <objecttype name="spikes" color="#ff4646"/>
 <objecttype name="saw" color="#ff4646">
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="wait" type="float" default="0"/>
  <property name="phase" type="float" default="0"/>
 </objecttype>
 <objecttype name="spring" color="#ff9628">
  <property name="height" type="float" default="6.5"/>
 </objecttype>
 <objecttype name="coin" color="#ffe13c"/>
 <objecttype name="checkpoint" color="#be8cff"/>
 <objecttype name="start" color="#ffffff"/>
 <objecttype name="goal" color="#ff6ee6"/>
 <objecttype name="sign" color="#cda06e">
  <property name="text" type="string" default=""/>
 </objecttype>
 <objecttype name="mover" color="#ffc83c">
  <property name="kind" type="string" default="one_way"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="wait" type="float" default="0"/>
  <property name="phase" type="float" default="0"/>
  <property name="loop" type="bool" default="false"/>
 </objecttype>
 <objecttype name="decor" color="#808080"/>
</objecttypes>
