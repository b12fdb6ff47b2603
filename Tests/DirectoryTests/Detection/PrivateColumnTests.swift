import Testing

@testable import Directory

private func roster(_ heading: String, _ values: [String]) -> String {
  "\(heading),Name,Title\n" + zip(values, ["Ana Li", "Bo Ek", "Cy Oz"]).map { "\($0),\($1),Clerk\n" }.joined()
}

private let numbers = ["31926819", "55779911", "70872490"]

@Test(arguments: [
  "ID Number", "Account Number", "Employee Tax Number", "passportNo", "NI Number", "Tax File Number", "Kontonummer",
  "Reisepassnummer", "Steuer-Nr.", "Numéro de sécurité sociale", "Numéro fiscal", "Número de pasaporte",
  "Número de cuenta", "Número de contribuinte", "Numero passaporto", "Rekeningnummer", "Numer paszportu",
  "Номер паспорта", "Vergi No", "Kontonr", "银行卡号", "护照号码", "口座番号", "여권번호", "Rodné číslo", "Cell Number",
  "Personal Cell Number",
])
func aPrivateNumberIsNoID(heading: String) throws {
  #expect(try !detect(roster(heading, numbers)).text(.csv).contains(numbers[0]))
}

@Test(arguments: [
  ["900-11-2201", "900-11-2202", "900-11-2203"], ["8001015009087", "8202026009088", "7503035009089"],
  ["QQ123456A", "QQ123457B", "QQ123458C"], ["11010119900307001X", "110101199003070022", "110101199003070033"],
])
func aNationalNumberIsToldByItsLook(values: [String]) throws {
  for heading in ["ID", "Login"] {
    let person = try detect(roster(heading, values)).people[0]
    #expect(person.id.hasPrefix("~"))
    #expect(person.store.login(person.index).isEmpty)
  }
}

@Test(arguments: ["Employee ID Number", "Personalnummer", "Personal-Nr.", "Personnel Number", "Account ID"])
func anEmployersNumberIsStillTheID(heading: String) throws {
  #expect(try detect(roster(heading, numbers)).people.map(\.id) == numbers)
}

@Test(arguments: [
  "Personal Email", "homeEmail", "PRIVATEEMAIL", "otherMails", "E-mail personnel", "Mail perso", "Private E-Mail",
  "Privatmail", "Correo particular", "E-mail pessoal", "Email personale", "Privé e-mail", "E-mail prywatny",
  "Личная почта", "Kişisel e-posta", "Privat e-post", "Kotisähköposti", "个人邮箱", "自宅メール", "개인이메일", "Email pribadi",
])
func aPrivateAddressIsNotPublished(heading: String) throws {
  let text = roster(heading, ["a@home.example", "b@home.example", "c@home.example"])
  #expect(try !detect(text).text(.vCard).contains("home.example"))
}

@Test(arguments: [
  #""emails":[{"type":"home","value":"a@home.example","primary":true},{"type":"work","value":"a@work.example"}]"#,
  #""emails":[{"type":"home","address":"a@home.example"},{"type":"work","address":"a@work.example"}]"#,
  #""emails":[{"label":"Personal","email":"a@home.example"},{"label":"Work","email":"a@work.example"}]"#,
  #""personal":{"email":"a@home.example"},"work":{"email":"a@work.example"}"#,
  #""home":{"email":"a@home.example"},"mail":"a@work.example""#,
])
func theWorkAddressIsTheOnePublished(members: String) throws {
  #expect(try detect(#"[{"id":"1","name":"Ana Li",\#(members)}]"#).people[0].email == "a@work.example")
}

@Test(arguments: ["Personal Phone", "Personal Mobile", "homePhone", "Portable personnel", "Privattelefon", "个人手机"])
func aPrivatePhoneIsNotThePhone(heading: String) throws {
  let organization = try detect("id,name,\(heading),Work Phone\n1,Ana Li,07700900101,01134960001\n")
  #expect(try organization.text(.csv, fields: "phone") == "phone\n01134960001\n")
}

@Test func aBrokenReferenceByNationalNumberIsToldByItsPlace() throws {
  let organization = try detect(
    lines: "Name,SSN,Manager SSN", "Ana Li,900-11-2201,", "Bo Ek,900-34-7718,900-11-2201",
    "Cy Oz,900-52-6093,900-11-2201", "Di Wu,900-83-1527,900-34-7713")
  #expect(
    organization.problems().map(\.message) == [
      "the manager of Di Wu, a private value, matches no record; did you mean the record at line 3?"
    ])
}

@Test(arguments: [[], ["people.email=Email (2)"]], [",,Home,Work", ",,Home,"])
func aTitleAboveTheHeadingsMakesAnAddressPrivate(map: [String], titles: String) throws {
  let rows = "id,name,Email,Email\n1,Ana Li,p@home.example,w@x.example\n2,Bo Ek,q@home.example,v@x.example\n"
  let address = try read(titles + "\n" + rows, map: map).people[0].email
  #expect(address == (titles.hasSuffix("Work") || !map.isEmpty ? "w@x.example" : nil))
}
