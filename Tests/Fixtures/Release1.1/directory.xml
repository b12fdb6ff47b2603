<?xml version="1.0" encoding="UTF-8"?>
<directory version="1">
  <departments>
  </departments>
  <users>
    <user id="1" name="Ana Li" title="Head" hired="2019-02-01" from="2019-02-01">
      <field name="Effective Date">01.02.2019</field>
      <field name="Hire Date">01.02.2019</field>
      <field name="Work Phone">+44 113 496 0001</field>
      <field name="Pay">1.200</field>
      <field name="Assistant">no</field>
    </user>
    <user id="2" name="Bo Ek" title="Aide" isAssistant="true" manager="1" hired="2020-03-01" from="2022-04-01" sequence="2">
      <field name="Effective Date">01.04.2022</field>
      <field name="Hire Date">01.03.2020</field>
      <field name="Pay">950,50</field>
      <field name="Assistant">yes</field>
    </user>
    <user id="3" name="Cy Ng" title="Buyer" manager="1" hired="2020-05-01" left="2023-06-30" from="2020-05-01">
      <field name="Effective Date">01.05.2020</field>
      <field name="Hire Date">01.05.2020</field>
      <field name="Termination Date">30.06.2023</field>
      <field name="Pay">800</field>
      <field name="Assistant">no</field>
    </user>
  </users>
  <userHistory>
    <user id="2" name="Bo Ek" title="Clerk" manager="1" hired="2020-03-01" from="2020-03-01" sequence="1">
      <field name="Effective Date">01.03.2020</field>
      <field name="Hire Date">01.03.2020</field>
      <field name="Pay">900,50</field>
      <field name="Assistant">no</field>
    </user>
  </userHistory>
</directory>
