/// Chooses the fields that questions need to know the meaning of: phone numbers, other names, units, and the days
/// on which people came and went. They place nobody, and stay fields under their own headings.
///
/// `Mobile` is a phone number, and `Emergency Phone` is not the person's.
struct FieldRoleRules {
  private let fields: [Field]
  /// What people go by.
  private let names: ColumnExpression?

  /// In a joined sheet, a bare `End Date` is as likely that of a course or a project.
  var isJoined = false

  /// In a wider table, only the first columns are looked at.
  private static let mostFields = 500
  private static let valuesTried = 50
  /// A part of a heading is enough for these, since they are about nothing but employment.
  private static let plainClasses: [WordClass] = [.hired, .rehired, .left]

  init(among fields: [Field], names: ColumnExpression?) {
    self.fields = Array(fields.prefix(Self.mostFields))
    self.names = names
  }

  /// Fills the roles that are still open.
  func apply(to roles: inout RoleSchema, isOpen: (Role) -> Bool) {
    for role in Role.ofFields where roles[role] == nil && isOpen(role) {
      roles[role] = columns(for: role, beside: roles).together
    }
    roles.labelColumns.formUnion(roles[.phone]?.expression.columns ?? [])
  }

  private func columns(for role: Role, beside roles: RoleSchema) -> [Field] {
    switch role {
    case .phone: phones
    case .otherName: otherNames
    case .givenName: Array(fields.own(.firstName).prefix(1))
    case .familyName: Array(fields.own(.lastName).prefix(1))
    case .currency: units.currencies
    case .currencyAmounts: roles[.currency] == nil ? [] : units.amounts
    case .period: Array(units.periods.prefix(1))
    case .periodAmounts: roles[.period] == nil ? [] : units.rates
    case .fte: Array(headed(.fte).prefix(1))
    case .primary: Array(headed(.mainFlag).prefix(1))
    case .hired where !numbered(.hired).isEmpty: numbered(.hired).suffix(1)
    case .rehired where !numbered(.hired).isEmpty: numbered(.hired).dropLast()
    case .left where !numbered(.left).isEmpty: numbered(.left)
    case .hired: dates(isJoined ? [.hired, .rehired] : [.hired, .start, .rehired], beside: roles)
    case .rehired: roles[.hired] == nil ? [] : dates([.rehired, .hired], beside: roles)
    case .left: dates([.left, .lastDay, .notice] + (isJoined ? [] : [.end]), beside: roles)
    case .contractEnd: dates([.contractEnd], beside: roles)
    case .expires: dates([.expires], beside: roles)
    default: []
    }
  }

  func headed(_ wordClass: WordClass) -> [Field] { fields.filter { $0.core.is(wordClass) } }

  /// A column for each spell, the latest first: `Hire Date 2`, `Hire Date 1`.
  private func numbered(_ wordClass: WordClass) -> [Field] {
    let spells = fields.compactMap { field -> (number: Int, field: Field)? in
      guard let number = field.core.words.last.flatMap({ Int($0) }) else { return nil }
      return HeadingCore(field.core.words.dropLast().joined(separator: " ")).is(wordClass) ? (number, field) : nil
    }
    guard !spells.isEmpty else { return [] }
    return spells.ranked { -Double($0.number) }.map(\.field) + headed(wordClass).prefix(1)
  }

  /// The first column of dates with a heading of the first class that has any. It may be empty: nobody has left.
  func dates(_ classes: [WordClass], beside roles: RoleSchema) -> [Field] {
    let used = roles.usedColumns
    let plain = classes.flatMap(headed)
    let candidates = (plain.isEmpty ? headedInPart(classes) : plain).filter { field in
      guard field.name.matchKey != "shadowexpire" else { return true }
      let cells = field.profile.values.prefix(Self.valuesTried).map { TypedCell(date: $0, sense: .end) }
      return !used.contains(field.index)
        && (cells.isEmpty || cells.count { $0 != .unreadable }.isHalfOrMore(of: cells.count))
    }
    let filled = candidates.filter { !$0.profile.isEmpty }
    return (filled.isEmpty ? candidates : filled).firstAndAlternatives
  }

  /// The fields with one of these classes in a part of their headings: `Job Information.Termination Date`.
  private func headedInPart(_ classes: [WordClass]) -> [Field] {
    let wanted = classes.filter(Self.plainClasses.contains)
    guard !wanted.isEmpty else { return [] }
    let parted = fields.filter(\.mayBeOwn).map { (field: $0, parts: HeadingCore.parts(of: $0.name)) }
    return wanted.flatMap { wordClass in parted.filter { $0.parts.contains { $0.is(wordClass) } }.map(\.field) }
  }

  private var phones: [Field] {
    let headed = fields.filter { $0.core.is(.phone) || Self.isWorkPhone($0.core.words) }
    return headed.filter { !$0.isPrivate && $0.profile.values.contains { $0.contains(where: \.isDigit) } }
  }

  /// `Phone (office, desk)`.
  private static func isWorkPhone(_ words: [String]) -> Bool {
    let others = words.filter { !Vocabulary.has($0, as: .phone) }
    return others.count < words.count && others.allSatisfy { Vocabulary.has($0, as: .ofWork) }
  }

  /// `Preferred Name`, `Name (Chinese)` or `name_kana`, where that says something that the name does not.
  private var otherNames: [Field] {
    let named = fields.filter { field in
      let heading = field.core
      let plain = heading.words.filter { !Vocabulary.has($0, as: .script) }
      let meaning = plain.count < heading.words.count ? Lexicon.meaning(ofAll: plain) : field.meaning
      guard let meaning, !meaning.isPartial, meaning.isOwn else { return heading.is(.otherName) }
      return heading.is(.otherName) || [.fullName, .name, .firstName, .lastName].contains(meaning.attribute)
    }
    return named.filter { $0.profile.mayName && addsToNames($0) }
  }

  private func addsToNames(_ field: Field) -> Bool {
    guard let first = names?.alternatives.first else { return true }
    // A name may have further values, in other languages.
    guard !first.contains(field.index) else { return !field.column.repeats.isEmpty }
    let table = field.table
    return field.profile.cells.contains { cell in
      !first.contains { table.text[table.columns[$0][Int(cell.row)]].find(table.text[cell.value]) != nil }
    }
  }

  var units: UnitColumns { UnitColumns(fields: fields) }
}
