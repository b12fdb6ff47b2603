import Testing

@testable import Directory

private let json = """
  {"version": 1, "exportedBy": "sync", // Nightly.
   "departments": [{"id": "d1", "name": "Sales", "code": 7}],
   "users": [
    {"id": "1", "pid": "d1", "name": "Ana Li", "password": "x"},
    {"id": "2", "pid": "d1", "name": "Bo Ek", "manager": "1", "badge": "B-7", "fte": 0.80, "fields": {"pay": "5"}},
    {"id": "3", "pid": "d1", "name": "Cy Oz", "manager": "2", "note": null}
   ]}
  """

private let xml = """
  <?xml version="1.0"?>
  <directory version="1" exportedBy='a > b'>
    <!-- <users> -->
    <users>
      <user id="1" name="Ana Li"><room>4</room></user>
      <user id="2" name="Bo Ek" manager="1" badge="B-7"><field name="pay &amp; tips">5</field></user>
      <user id="3" name="Cy Oz" manager="2"/>
    </users>
  </directory>
  """

@Test(arguments: [
  ("set 2 name=Bo", #""Bo Ek""#, #""Bo""#), ("set 2 badge=B-8", "B-7", "B-8"), ("set 2 pay=6", #""5""#, #""6""#),
  ("move 3 to 1", #""manager": "2""#, #""manager": "1""#), ("set 1 badge=A", #""x""#, #""x", "badge": "A""#),
])
func aStepChangesOnlyItsOwnKeyOfNativeJSON(step: String, old: String, new: String) throws {
  #expect(try rewritten(json, by: step) == json.replacing(old, with: new))
}

@Test(arguments: [
  ("set 2 name=Bo", "Bo Ek", "Bo"), ("set 2 badge=B-8", "B-7", "B-8"), ("set 1 room=5", ">4<", ">5<"),
  (#"set 2 "pay & tips"=6"#, ">5<", ">6<"), ("set 3 title=Rep", #""2"/>"#, #""2" title="Rep"/>"#),
  ("remove 3", "\n    <user id=\"3\" name=\"Cy Oz\" manager=\"2\"/>", ""),
])
func aStepChangesOnlyItsOwnPartOfNativeXML(step: String, old: String, new: String) throws {
  #expect(try rewritten(xml, by: step) == xml.replacing(old, with: new))
}

@Test(arguments: [json, xml])
func aNewcomerGetsTheFilesOwnKeys(file: String) throws {
  let result = try rewritten(file, by: "remove 1\nadd person Di to 2 badge=B-9")
  #expect(
    try read(result).text(.csv, Selection(hierarchy: .manager), fields: "name,badge")
      == "name,badge\nBo Ek,B-7\nCy Oz,\nDi,B-9\n")
}

@Test(arguments: [
  json.replacing(#""sync""#, with: #"{"tool": "sync", "runs": [{"at": 1}]}"#),
  json.replacing(#""B-7""#, with: #"{"no": "B-7", "doors": [1, 2]}"#),
  xml.replacing("<!-- <users> -->", with: #"<audit by="x"><run at="1"/></audit>"#),
])
func unknownObjectsAndElementsStay(file: String) throws {
  #expect(try rewritten(file, by: "set 2 name=Bo") == file.replacing("Bo Ek", with: "Bo"))
}
