/// What a server will take in an attribute of a person's entry: RFC 4519, RFC 2798, and Active Directory's `user`.
struct LDAPAttribute {
  let name: String
  /// Letter case does not matter in a name.
  var key: String { name.lowercased() }

  /// The attributes behind the names that PowerShell gives them, by match key.
  private static let ofProperties = [
    "city": "l", "state": "st", "office": "physicalDeliveryOfficeName", "officephone": "telephoneNumber",
    "mobilephone": "mobile", "surname": "sn", "emailaddress": "mail", "organization": "o", "country": "c",
    "fax": "facsimileTelephoneNumber", "pobox": "postOfficeBox", "homepage": "wWWHomePage", "othername": "middleName",
  ]
  private static let ofPerson = Set(words("cn sn telephoneNumber description seeAlso"))
  private static let ofOrganizationalPerson = ofPerson.union(
    words(
      "title ou l st street postalAddress postalCode postOfficeBox physicalDeliveryOfficeName facsimileTelephoneNumber")
  )
  private static let ofInetOrgPerson = ofOrganizationalPerson.union(
    words(
      """
      businessCategory carLicense departmentNumber displayName employeeNumber employeeType givenName homePhone
      homePostalAddress initials labeledURI mail manager mobile o pager preferredLanguage roomNumber secretary uid
      """))
  private static let ofUser = ofInetOrgPerson.union(
    words(
      """
      assistant c co company department division employeeID info ipPhone middleName sAMAccountName streetAddress
      userPrincipalName wWWHomePage
      """) + (1...15).map { "extensionattribute\($0)" })
  private static let byClass = [
    "person": ofPerson, "organizationalperson": ofOrganizationalPerson, "inetorgperson": ofInetOrgPerson,
    "user": ofUser, "account": Set(words("uid description seeAlso l o ou")),
  ]
  /// What an export shows, and only the server may change.
  private static let keptByServer = words(
    """
    objectClass structuralObjectClass objectCategory objectGUID objectSid name canonicalName distinguishedName memberOf
    isMemberOf directReports entryDN entryUUID entryCSN nsUniqueId creatorsName modifiersName createTimestamp
    modifyTimestamp whenCreated whenChanged uSNCreated uSNChanged instanceType subschemaSubentry hasSubordinates
    lastLogon lastLogonTimestamp logonCount badPwdCount pwdLastSet pwdChangedTime primaryGroupID sAMAccountType
    """)
  private static let repeatable = words("ou o l mobile telephoneNumber departmentNumber businessCategory mail title")
  private static let phones = words("telephoneNumber facsimileTelephoneNumber mobile homePhone pager")
  private static let links = words("manager secretary assistant seeAlso")

  private static func words(_ text: String) -> [String] {
    text.lowercased().split(whereSeparator: \.isWhitespace).map(String.init)
  }

  /// The attribute that a column shows.
  init(column: String) { name = Self.ofProperties[column.matchKey] ?? column }

  /// Whether some standard class of people has it.
  var isStandard: Bool { Self.ofUser.contains(key) }

  /// Whether it could be a site's own attribute, which a client may write.
  var mayBeCustom: Bool {
    let isName = name.utf8.allSatisfy { $0.isLetter || $0.isDigit || $0.is("-") }
    return isName && name.utf8.first?.isLetter == true && !Self.keptByServer.contains(key)
  }

  func isAllowed(in classes: [String]) -> Bool { classes.contains { Self.byClass[$0]?.contains(key) == true } }

  /// Active Directory takes one value in nearly every attribute.
  func takesSeveral(in classes: [String]) -> Bool { Self.repeatable.contains(key) && !classes.contains("user") }

  /// Whether a value has the attribute's syntax.
  func accepts(_ value: String) -> Bool {
    if Self.links.contains(key) { return value.withBytes(DistinguishedName.resembles) }
    if Self.phones.contains(key) {
      return value.utf8.allSatisfy { $0.isLetter || $0.isDigit || " '()+,-./:=?".utf8.contains($0) }
    }
    if key == "c" { return value.utf8.count == "FR".utf8.count }
    if key.hasSuffix("idnumber") { return Int(value) != nil }
    return key != "mail" || value.withBytes { $0.isASCII }
  }
}
