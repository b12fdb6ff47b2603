import Foundation
import FuzzTargets
import Testing

@testable import Directory

@Test func theSamplesAreOneCompany() throws {
  let expected = try sample().text(.jsonLines, fields: "all")
  for name in ["org.json", "org.csv"] { #expect(try sample(name).text(.jsonLines, fields: "all") == expected) }
  #expect(try sample().problems().isEmpty)
  #expect(try sample().departments[1].name == "Engineering")
}

@Test func jsonKeepsLongNumbersAndForgivesTyping() throws {
  let organization = try read(
    "// staff\n[{id: 9007199254740993, name: 'A\\u00e9\\ud83d\\ude00',},\n/* b */{\"id\":1.10,\"name\":\"B\",\"pid\":\"9007199254740993\"},]"
  )
  #expect(organization.departments.map(\.id) == ["9007199254740993", "1.10"])
  #expect(organization.departments.map(\.location.line) == [2, 3])
  #expect(try organization.paths() == ["Aé😀", "Aé😀 > B"])
}

@Test func xmlDecodesEverythingOnce() throws {
  let organization = try read(
    "\n\n<?xml version='1.0'?><o:r xmlns:o='urn:x'>\n<o:dept o:id='1' name='R&amp;amp;D'/><o:dept><id>2</id><name><![CDATA[Q&A]]> <b>x</b> y</name></o:dept></o:r>"
  )
  #expect(try organization.paths() == ["R&amp;D", "Q&A x y"])
  #expect(organization.departments.first?.location.line == 4)
}

@Test func aPropertyListReadsAsJSONWould() throws {
  let entries = [
    "<key>id</key><integer>1</integer><key>name</key><string>A</string>",
    "<key>name</key><string>B</string><key>pid</key><string>1</string>",
  ]
  let text =
    "<!DOCTYPE plist SYSTEM 'x.dtd'><plist><array>\(entries.map { "<dict>\($0)</dict>" }.joined())</array></plist>"
  #expect(try read(text).paths() == ["A", "A > B"])
}

@Test func valuesAreTrimmedAndComposed() throws {
  let node = try #require(try read("name,title\n\u{A0}Jose\u{301} ,x\n").people.first)
  #expect(Array(node.name.utf8) == Array("Jos\u{E9}".utf8))
}

@Test(arguments: [
  ("", 1, "empty"), ("[]", 1, "no records"), ("[{\"id\":1},\n{\"na", 2, "cut off"), ("[{\"id\":1}\n{}]", 2, "comma"),
  ("[{\"id\":1]", 1, "bracket"), ("[{\"id\":x}]", 1, "quotes"), ("<a>\n<b c='R&D'/></a>", 2, "&amp;"),
  ("<a>\n<b>R & D</b>\n<b>Kiln</b></a>", 2, "&amp;"), ("<a>\n<b>R &am", 2, "cut off"),
  ("<a>\n<b>\n", 2, "cut off"), ("<a><b></a>", 1, "<b>"), ("<a/>\n<b/>", 2, "one document"),
  ("<!DOCTYPE a [<!ENTITY x SYSTEM 'y'>]><a>&x;</a>", 1, "never loaded"),
  ("<!DOCTYPE a SYSTEM 'y'><a><u name='1&m;2'/></a>", 1, "entity"),
  ("<!DOCTYPE html><title>Sign in</title>", 1, "HTML page"),
  (#"{"error":{"code":"x","message":"Token expired"}}"#, 1, "Token expired"),
  (#"{"errcode":40014,"errmsg":"invalid token","department":[]}"#, 1, "invalid token"),
  ("id,name\n1,\"Ana\n2,Bo\n", 2, "never closed"), ("id,name\n1,\"Ana\n2,\"Bo\"\n", 2, "swallowing"),
  ("dn: cn=a\nchangetype: modify\n", 2, "changes"), ("dn: cn=a\ncn:: ?\n", 2, "base64"),
  ("dn: cn=a\n\ncn: b\n", 3, "without a `dn:`"),
  ("%PDF-1.7", 1, "PDF"), ("bplist00", 1, "plutil"), (#"{"version":2,"users":[{"id":1,"name":"A"}]}"#, 1, "version 2"),
  ("<directory version='2'><users/></directory>", 1, "version 2"), ("```json\n[]\n```\n", 1, "code fence"),
])
func badInputGetsItsLineAndRemedy(text: String, line: Int, mention: String) throws {
  let error = try failure { try read(text) }
  #expect(error.description.hasPrefix("a:\(line): "), "\(error)")
  #expect(error.description.contains(mention), "\(error)")
}

@Test func binaryFilesAreNamed() throws {
  #expect(try failure { try read(bytes: [0xD0, 0xCF, 0x11, 0xE0]) }.cause.contains("cut off"))
  #expect(try failure { try read(bytes: [9, 0, 4, 0, 2, 0, 16, 0]) }.cause.contains("before Excel 5"))
  #expect(try failure { try read(bytes: [0x7F, 0x45, 0, 0, 0, 1]) }.cause.contains("binary"))
}

@Test(
  arguments: [
    ("Jürgen O’Neil", [0x4A, 0xFC] + "rgen O".utf8 + [0x92] + "Neil".utf8, "windows-1252"),
    ("Иванова И.", [0xC8, 0xE2, 0xE0, 0xED, 0xEE, 0xE2, 0xE0, 0x20, 0xC8, 0x2E], "windows-1251"),
    ("Zoë Li", [0x5A, 0x6F, 0xEB] + " Li".utf8, "windows-1252"),
    ("中国人民大学", [0xD6, 0xD0, 0xB9, 0xFA, 0xC8, 0xCB, 0xC3, 0xF1, 0xB4, 0xF3, 0xD1, 0xA7], "GB18030"),
  ] as [(String, [UInt8], String)])
func anUndeclaredEncodingIsAssumedAloud(name: String, bytes: [UInt8], encoding: String) throws {
  let organization = try read(bytes: Array("title;name\nx;".utf8) + bytes + [10])
  #expect(try organization.paths() == [name])
  #expect(organization.assumptions.first?.message.contains(encoding) == true)
}

@Test func wideAndMisdeclaredTextIsRead() throws {
  for encoding in [String.Encoding.utf16, .utf16BigEndian, .utf16LittleEndian, .utf32] {
    #expect(try read(bytes: #require("name\ttitle\r\n张伟\tx\r\n".data(using: encoding))).paths() == ["张伟"])
  }
  #expect(try read("<?xml version='1.0' encoding='ISO-8859-1'?><r><dept name='Qualité'/></r>").paths() == ["Qualité"])
  #expect(
    try read(bytes: "<?xml version='1.0' encoding='KOI8-R'?><r><dept name='".utf8.map { $0 } + [0xE1] + "'/></r>".utf8)
      .paths() == ["А"])
  #expect(try failure { try read("name\nA\n", map: ["encoding=nonsense"]) }.cause.contains("not known"))
}

@Test func aShiftedOrShortRowIsReported() throws {
  #expect(try read("name,title,hours\n,,(per week)\nAna,Head,40\n").faults == ["2: unnamed-record"])
  #expect(try read("name,title\nAna,Head\nLi, Bo,Clerk\nCy,Clerk\n").faults == ["3: uneven-row"])
  #expect(try read("name,title,site\nAna,Head,x\nBo,Cle").faults == ["3: uneven-row"])
}

@Test(arguments: [false, true])
func aWorkbooksCellsReadAsExcelShowsThem(isZip64: Bool) throws {
  let headings = ["id", "name", "title", "hired", "fte"].map { "<c t='inlineStr'><is><t>\($0)</t></is></c>" }.joined()
  let sheet =
    "<w><row>\(headings)</row><row r='9'><c s='1'><v>7</v></c><c t='s'><v>0</v></c><c t='str'><f>A1</f><v>A_x000A_B</v></c><c s='2'><v>45292</v></c><c r='E9'><v>0.30000000000000004</v></c></row><row><c><v>1.001E3</v></c><c r='C10' t='b'><v>1</v></c></row></w>"
  let strings = "<sst><si><r><t>Ana </t></r><r><t>Li</t></r><rPh><t>no</t></rPh></si></sst>"
  let styles =
    "<s><numFmts><numFmt numFmtId='164' formatCode='0000'/></numFmts><cellXfs><xf/><xf numFmtId='164'/><xf numFmtId='14'/></cellXfs></s>"
  let bytes = workbook(parts: [sheet, strings, styles].map { ArraySlice($0.utf8) }, isZip64: isZip64)
  let organization = try read(bytes: bytes)
  #expect(
    try organization.text(.csv, fields: "id,name,title,hired,fte")
      == "id,name,title,hired,fte\n0007,Ana Li,\"A\nB\",2024-01-01,0.3\n1001,TRUE,TRUE,,\n")
  #expect(organization.people.first?.location.description == "a[Staff]:9")
  #expect(try failure { try read(bytes: bytes.dropLast(30)) }.cause.contains("cut off"))
}

@Test(arguments: FuzzTarget.allCases.map(\.rawValue))
func damagedSeedsNeverTrap(target: String) throws {
  var random = SeededGenerator(seed: 1)
  let folder = projectFolder.appending(path: "Fuzzing/Seeds")
  for name in try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted() {
    var bytes = [UInt8](try Data(contentsOf: folder.appending(path: name)))
    for _ in 0..<4 {
      try #require(FuzzTarget(rawValue: target)).run(bytes)
      bytes[random.number(below: bytes.count)] = random.pick(bytes)
    }
  }
}
