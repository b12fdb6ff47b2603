/// Tells from a sheet's headings what several rows about one person are: payments to add, or a history.
struct SeveralRows {
  /// The column that says from when a row holds.
  let dates: Field?
  /// The columns to add, if the rows are payments.
  let amounts: [Field]
  /// It is nil where the headings leave it open: `id,date,amount`.
  let meaning: JoinedSheet.Several?

  private static let valuesTried = 50

  init(among fields: [Field], given: JoinedSheet.Several?) {
    func type(of field: Field) -> CellType? {
      CellType(ofMost: Array(field.profile.values.prefix(Self.valuesTried)), sense: field.core.dateSense)
    }
    let dated = fields.filter { type(of: $0) == .date && ![.birth, .end].contains($0.core.dateSense) }
    let effective = dated.first { $0.core.is(.validFrom) }
    let numbers = fields.filter { type(of: $0) == .number && !$0.holdsLabels && !$0.core.is(.snapshot) }
    // Beside a `Pay Date`, even `Salary` is what was paid on it.
    let isPayroll = dated.contains { $0.core.mentions(.payment) || $0.core.words.contains("pay") }
    let open = numbers.filter { !$0.core.mentions(.standing) && !$0.name.contains("%") }
    let payments = open.filter { $0.core.mentions(.payment) || (isPayroll && $0.core.mentions(.money)) }
    let others = numbers.filter { field in !payments.contains { $0.index == field.index } }

    dates = effective ?? dated.first
    amounts = given == .add && payments.isEmpty ? numbers : given == .add ? open : payments
    if let given {
      meaning = given
    } else if payments.isEmpty {
      let mayBePayments = others.contains { $0.core.mentions(.money) && !$0.core.mentions(.rate) }
      // A course with a `Completed Date` does not replace the one before.
      let isPlain = dates.map {
        $0.core.is(.start) || $0.core.is(.dated) || $0.core.is(.snapshot) || $0.core.is(.eventDate)
      }
      let isHistory = isPlain == true || (dates != nil && !others.isEmpty)
      meaning = effective != nil || (isHistory && !mayBePayments) ? .last : nil
    } else if others.contains(where: { $0.core.mentions(.rate) && !$0.core.mentions(.standing) }) {
      meaning = effective == nil ? nil : .last
    } else {
      meaning = effective == nil ? .add : nil
    }
  }
}
