/// What else a person is found by: a login, further names, the titles of further posts, and phone numbers.
struct OtherKeys: Sendable {
  private let logins: Column
  private let names: [Column]
  private let phones: [Column]
  private let text: FrozenText

  /// Returns nil for a directory that has none of them.
  init?(of store: Store) {
    let people = store.people
    logins = people.logins
    let titles = (people.fieldsOfRoles[.title] ?? []).filter { !people.fields[$0].repeats.isEmpty }
    names = ((people.fieldsOfRoles[.otherName] ?? []) + titles).map { people.fields[$0] }
    phones = people.fieldsOfRoles[.phone]?.map { people.fields[$0] } ?? []
    text = store.arena
    if logins.isEmpty, names.isEmpty, phones.isEmpty { return nil }
  }

  func match(_ term: inout Term, node: Int) -> Bool {
    var isFound = term.firstMatch(in: text[logins[node]], isName: false) != nil
    for index in names.indices where !isFound {
      names[index].forEachValue(in: node) { isFound = isFound || term.firstMatch(in: text[$0], isName: true) != nil }
    }
    return isFound || hasPhone(term.phone, node: node)
  }

  func hasPhone(_ number: PhoneNumber?, node: Int) -> Bool {
    guard let number else { return false }
    var isFound = false
    for index in phones.indices {
      phones[index].forEachValue(in: node) { isFound = isFound || number.isSame(as: text[$0]) }
    }
    return isFound
  }
}

extension Store {
  /// Whether a field's values are phone numbers.
  package func holdsPhones(_ field: FieldPath?) -> Bool {
    guard case .source(let column?, _) = field?.leaf else { return field?.leaf == .role(.phone) }
    return people.fieldsOfRoles[.phone]?.contains(column) == true
  }
}
