<?xml version="1.0" encoding="UTF-8"?>
<directory version="1">
  <departments>
    <department id="HQ" name="HQ"/>
    <department id="HQ/Ops" pid="HQ" name="Ops"/>
    <department id="HQ/Sales" pid="HQ" name="Sales"/>
  </departments>
  <users>
    <user id="007" pid="HQ/Ops" name="Ana Li" title="Head" email="ana@example.com">
      <field name="V">Ana</field>
      <field name="N">Li</field>
      <field name="Lohn">0,8</field>
    </user>
    <user id="2" pid="HQ/Ops" name="Bo &lt;&amp;&gt; Ek" title="Clerk" inactive="true" manager="007">
      <member of="HQ/Sales"/>
      <dotted to="3"/>
      <field name="V">Bo &lt;&amp;&gt;</field>
      <field name="N">Ek</field>
      <field name="Weg">ja</field>
    </user>
    <user id="3" pid="HQ/Sales" name="Cy Ng" title="Buyer" vacant="true" manager="99">
      <field name="V">Cy</field>
      <field name="N">Ng</field>
      <field name="Frei">ja</field>
      <field name="Lohn">1</field>
    </user>
  </users>
</directory>
