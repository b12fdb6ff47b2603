import Platform

/// One aggregate over some groups, with its arguments: `median(pay, gender="F")`.
final class Aggregation {
  let aggregate: Aggregate
  /// Its arguments are worked out for the nodes.
  let call: Call
  let groups: any Groups
  let nodes: NodeSubjects
  /// Whether each row is in some group, and passes the condition.
  private(set) var isMember: [Bool]
  /// Whether each row went into a figure. It is set once the figures are worked out.
  private(set) var contributes: [Bool]
  private let passes: [Double]?
  /// For those with several posts or payments, which of them pass.
  private let passingParts: [Int: [Double]]
  private let mayBeEmpty: Bool

  var arrangement: Arrangement { groups.arrangement }
  var store: Store { arrangement.store }

  init(
    of aggregate: Aggregate, in call: Call, over groups: any Groups, isMember: [Bool], nodes: NodeSubjects,
    mayBeEmpty: Bool = true
  ) throws {
    self.aggregate = aggregate
    self.call = call.evaluated(for: nodes)
    self.groups = groups
    self.nodes = nodes
    self.mayBeEmpty = mayBeEmpty
    self.isMember = isMember
    contributes = isMember
    let condition = call.arguments.count > aggregate.arity ? try self.call.values(aggregate.arity, as: .flag) : nil
    passes = condition?.values
    passingParts = condition?.parts ?? [:]
    guard let passes else { return }
    let items = arrangement.forest.items
    noteLeftOut("\(call.arguments[aggregate.arity].spelling) cannot be told") { !passes[Int(items[$0])].isFinite }
    self.isMember = mapInParallel(items.count) { [passingParts] row in
      let node = Int(items[row])
      return isMember[row] && (passes[node] == 1 || !passingParts.isEmpty && passingParts[node]?.contains(1) == true)
    }
    contributes = self.isMember
  }

  /// A figure for each group.
  func figures() throws -> ValueColumn {
    switch aggregate.method {
    case .count(let test):
      let items = arrangement.forest.items
      let store = store
      let passes = passes
      let isCounted = mapInParallel(items.count) { row in
        let node = Int(items[row])
        return test(store, node) && (passes?[node] ?? 1) == 1
      }
      let counts = groups.counts { isCounted[$0] }
      return ValueColumn(.number, counts.map(Double.init))
    case .sum, .figure: return try figures(by: aggregate.method, of: try amounts())
    case .own(let method): return try method(self)
    }
  }

  /// The first argument of each member.
  func amounts() throws -> Amounts {
    let argument = call.arguments[0]
    var amounts: Amounts
    if let name = nameOfColumns {
      amounts = try Amounts(
        name, in: arrangement, takesDates: aggregate.takesDates, mayBeEmpty: mayBeEmpty, of: isMember)
    } else {
      let column = aggregate.takesDates ? try call.numbersOrDates(0) : try call.values(0, as: .number)
      amounts = Amounts(column, named: argument.spelling, in: arrangement, of: isMember)
    }
    amounts.keep(parts: passingParts)
    nodes.notes += amounts.notes
    if amounts.isOfPeople || !(groups is Subtrees) {
      noteLeftOut("\(argument.spelling) is missing", where: amounts.isMissing)
    }
    contributes = amounts.hasValue
    return amounts
  }

  /// A group whose amounts are in several units has a mixed figure.
  func figures(by method: Aggregate.Method, of amounts: Amounts) throws -> ValueColumn {
    let names = UnitNames(amounts.units)
    if names.areSeveral || !amounts.mixedRows.isEmpty { noteMixed(amounts.field, in: names) }
    var column = ValueColumn(amounts.type == .date ? .date : .number, repeating: .nan, count: groups.count)
    for (index, figures) in groups.figures(by: method, of: amounts, in: names).enumerated() {
      let unit = try column.units.index(of: names.unit(at: index))
      for group in figures.indices where !figures[group].isNaN {
        column.values[group] = column.values[group].isNaN ? figures[group] : .mixed
        column.units.set(group, to: unit, of: groups.count)
      }
    }
    if !amounts.mixedRows.isEmpty {
      for (group, count) in groups.counts(where: amounts.mixedRows.contains).enumerated() where count > 0 {
        column.values[group] = .mixed
      }
    }
    column.units = column.units.compacted(for: column.values)
    return column
  }

  /// Says how many of the people who are members are left out for a reason.
  @inline(__always)
  func noteLeftOut(_ reason: String, where isLeftOut: (_ row: Int) -> Bool) {
    let isMember = isMember
    let rows = isMember.indices.filter { isMember[$0] && isLeftOut($0) }
    let count = Set(rows.map(arrangement.node)).count(where: store.isCounted)
    if count > 0 { nodes.notes.append("\(reason) in \(Wording.count(count, "record")) (left out)") }
  }

  /// The field or fields that the first argument is, if it is no more. Those keep each post's amount in its own unit.
  private var nameOfColumns: String? {
    switch call.arguments[0] {
    case .amounts(let text): text
    case .field(let name, _) where name != FullTime.name && !call.arguments[0].isKeyword: name
    default: nil
    }
  }

  private func noteMixed(_ field: String, in units: UnitNames) {
    let list = units.areSeveral ? " (\(Wording.list(units.all)))" : ""
    nodes.notes.append(
      "\(field) is in different currencies or periods\(list), so a figure that would mix them is left empty. Group by "
        + "them, convert them with rates or annual(), or choose one; if it is no money, map people.currency= to no column"
    )
  }
}
