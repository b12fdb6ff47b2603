import Platform
import Testing

@testable import Directory

@Test(arguments: [
  ("-- dump\nCREATE TABLE a (id int);\nINSERT a VALUES (1)", "SQL"),
  ("/*!40101 SET NAMES utf8 */;\nINSERT INTO a VALUES (1);", "SQL"),
  ("insert into staff values (1, 'Ana');", "SQL"), ("# staff\n---\npeople:\n  - name: Ana\n    id: 1\n", "YAML"),
  ("- name: Ana\n- name: Bo\n", "YAML"), ("version: 1\npeople:\n  - name: Ana\n", "YAML"),
])
func aDumpOrYAMLIsToldByItsContent(text: String, name: String) throws {
  #expect(try SourceTables(text).documents[0].syntax.name.hasPrefix(name))
}

@Test(arguments: [
  ("Report: Staff\nDate: today\nname,title\nAna,Head\n", "CSV"), ("#,name\n1,Create table top\n", "CSV"),
  ("#Title,Name\nCopy Editor,Ana\n", "CSV"), ("name\ttitle\nAna\tHead\n", "TSV"), ("/* staff */ [{}]", "JSON"),
  ("# a\n b\ndn: o=a\no: a\n", "LDIF"),
  ("<table name='staff'><row id='1'/></table>", "XML"), ("<plist><array/></plist>", "XML property list"),
])
func textThatOnlyResemblesAnotherSyntaxKeepsItsOwn(text: String, name: String) throws {
  #expect(try SourceTables(text).documents[0].syntax.name == name)
}

@Test func cellsThatAreAllInSingleQuotesLoseThem() throws {
  let source = try SourceTables("'1','Li, Ana',''\r\n'2', 'O'Brien' ,'it''s \"x\"'\r\n")
  #expect(source.rows() == ["1|Li, Ana|", "2|O'Brien|it's \"x\""])
}

@Test func singleQuotesAroundOnlySomeCellsStay() throws {
  #expect(try SourceTables("'Red',Ana\n't Hart,Bo\n").rows() == ["'Red'|Ana", "'t Hart|Bo"])
}

@Test func graphMLDataIsNamedByItsKey() throws {
  let source = try SourceTables(bytes: fuzzingSeed("org.graphml"))
  #expect(source.tables.map(\.name) == ["graphml", "graph", "node", "edge"])
  #expect(source.tables[2].columns.map(\.name) == ["id", "name", "d1"])
  #expect(source.rows(of: 2) == ["a|Ana|", "b|Bo|x"])
}

@Test func anAttributeInALanguageComesAfterThePlainOne() throws {
  let source = try SourceTables("dn: uid=a\ncn;lang-ja: 杏奈\ncn: Ana\n\ndn: uid=b\nCN;lang-en: Bo")
  #expect(source.rows() == ["uid=a|Ana+杏奈", "uid=b|Bo"])
}

@Test(arguments: ["QW5h", "QW5hIA==", "QW5hIA", "QW\n 5h"])
func base64NeedsNoPadding(digits: String) throws {
  #expect(try SourceTables("dn: uid=a\ncn:: \(digits)\n").rows() == ["uid=a|Ana"])
}

@Test(arguments: ["", "# "])
func aPagedSearchIsPartialUntilItsCookieIsEmpty(prefix: String) throws {
  let page = "dn: uid=a\ncn: Ana\n\n\(prefix)pagedresults: cookie=BAAAAA==\n"
  let prompt = "Press [size] Enter for the next {1|size} entries.\n"
  #expect(try SourceTables(page + prompt).problems.map(\.code) == [.partialExport])
  #expect(try SourceTables(page + "dn: uid=b\ncn: Bo\n\n\(prefix)pagedresults: cookie=\n").problems.isEmpty)
}

/// The text in a legacy encoding, found by asking iconv what each byte or pair of bytes stands for.
private func encode(_ text: String, as encoding: String) throws -> [UInt8] {
  let transcoder = try #require(Transcoder(from: encoding))
  var codes: [Character: [UInt8]] = [:]
  func learn(_ code: [UInt8]) {
    var decoded = ""
    let fault = code.withUnsafeBytes { transcoder.convert($0) { decoded += String(decoding: $0, as: UTF8.self) } }
    if fault == nil, decoded.count == 1, let character = decoded.first { codes[character] = codes[character] ?? code }
  }
  for byte in UInt8.min...UInt8.max { learn([byte]) }
  for lead: UInt8 in 0x81...0xFE where !text.allSatisfy({ codes[$0] != nil }) {
    for trail: UInt8 in 0x40...0xFE { learn([lead, trail]) }
  }
  return try text.flatMap { try #require(codes[$0]) }
}

@Test(arguments: [
  ("windows-1252", "Muñoz,José"), ("windows-1252", "Raúl Díaz Ken Sánchez Iñaki Gómez,Begoña Ibáñez María Peña"),
  ("windows-1250", "Stanisław Dąbrowski,Dział sprzedaży i księgowości"),
  ("windows-1254", "Barış Yıldırım,İnsan Kaynakları ve Satış Danışmanlığı"),
  ("windows-1251", "Ольга Смирнова,Отдел продаж"),
  ("CP932", "山田 さくら,カスタマーサービスセンター"), ("CP949", "김지영 이수민 박서준,인사관리 사업지원 정보기술"),
  ("CP950", "王小明 林大中 李文華,人力資源部 市場發展中心"), ("GB18030", "王小明 李文华 张大中,人力资源部 市场发展中心"),
])
func anEncodingIsDetectedFromTheCellsPastASCII(encoding: String, row: String) throws {
  let source = try SourceTables(bytes: encode("name,department\n\(row)\n", as: encoding))
  #expect(source.documents[0].encoding == encoding)
  #expect(source.rows().last == row.replacing(",", with: "|"))
}

@Test(arguments: [
  ("windows-1250", "Jiří Dvořák,Tomáš Růžička"), ("CP932", "佐藤 花子 ｻﾄｳ ﾊﾅｺ,高橋 翔太 ﾀｶﾊｼ ｼｮｳﾀ"),
  ("windows-1254", "Ayşe Yılmaz,Çağrı Doğan"),
])
func aListOfNamesIsNotTakenForWestern(encoding: String, names: String) throws {
  let source = try SourceTables(bytes: encode("name,manager\n\(names)\n", as: encoding))
  #expect(source.rows().last == names.replacing(",", with: "|"))
}

@Test func aPageIsReadInTheEncodingThatItNames() throws {
  let page = "<html><meta http-equiv=content-type content='text/html; charset=KOI8-R'><table><tr><td>a<tr><td>Я</table>"
  #expect(try SourceTables(bytes: encode(page, as: "KOI8-R")).rows() == ["a", "Я"])
}

@Test func aStrayLatin1ByteAmongUTF8IsRepairedAloud() throws {
  let source = try SourceTables(bytes: Array("name\n张伟明\nJos".utf8) + [0xE9])
  #expect(source.rows() == ["name", "张伟明", "José"])
  #expect(source.problems.map(\.location.line) == [3])
}
