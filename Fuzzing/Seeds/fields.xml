<o:org xmlns:o="urn:x" expandLevel="1"><table_data name="departments"><row><field name="id">1</field><field name="name"><![CDATA[Q&A]]></field></row></table_data>
<employee id="1"><name>A <b>B</b></name><dept_id>1</dept_id><employees><employee id="2" manager="1"><name>C</name></employee></employees></employee></o:org>
