/// The values in a statement: literals, and the few functions that dumps write around them.
extension SQLReader {
  private static let deepestExpression = 32
  /// Words for the moment of loading, which the file cannot know.
  private static let momentWords: Set = [
    "sysdate", "systimestamp", "current_timestamp", "current_date", "localtimestamp",
  ]

  /// One value of a row, which is nil for `DEFAULT`.
  @inline(__always)
  mutating func cell(of table: SQLTable) throws -> Extent? {
    let literal = token
    let next = scanner.nextByte
    guard next.is(",") || next.is(")"), literal.isLiteral || literal.is(word: "null") else {
      return try computedCell(of: table)
    }
    try scanner.advance()
    if literal.kind == .word { return .empty }
    if let bit = literal.bit { return try new.add(bit) }
    return literal.hasEscapes ? try new.add(writing: literal.decode) : file.extent(of: literal.text.trimmed)
  }

  @inline(never)
  private mutating func computedCell(of table: SQLTable) throws -> Extent? {
    if try scanner.take(word: "default") { return nil }
    let first = token
    let value = try expression()
    if let value, token.is(",") || token.is(")") { return try new.add(value) }
    // `'O'Li'` or `'Ana' 'Li'` is a slip, after which nothing can be trusted.
    if first.kind == .string, token.kind != .symbol, !token.is(word: "at"), !token.is(word: "collate") { return .empty }
    table.note("a value of \(table.name) is not worked out, and is read as empty", line: first.line)
    try skipArgument()
    return .empty
  }

  /// The text of an expression, which is empty for NULL, and nil if it is not understood. It stops after what it knows.
  mutating func expression() throws -> String? {
    guard expressionDepth < Self.deepestExpression else { return nil }
    expressionDepth += 1
    defer { expressionDepth -= 1 }
    var result: String? = ""
    repeat {
      let value = try term()
      result = value.flatMap { result?.appending(limited: $0) }
      while try scanner.take(":") { try skipType() }
    } while try scanner.take("|") && scanner.take("|")
    return result
  }

  /// Passes the rest of `::timestamp(3) with time zone`.
  private mutating func skipType() throws {
    _ = try scanner.take(":")
    _ = try qualifiedName()
    if try scanner.take("(") { try skipBrackets() }
    try scanner.skip(words: ["varying", "precision", "with", "without", "time", "zone"])
  }

  private mutating func term() throws -> String? {
    let first = token
    if first.isLiteral {
      try scanner.advance()
      return first.bit?.string ?? first.value
    }
    if try scanner.take("(") {
      let value = try scanner.take(word: "select") ? try lookUp() : try expression()
      let isWhole = token.is(")")
      try skipBrackets()
      return isWhole ? value : nil
    }
    guard first.kind == .word else { return nil }
    let parts = try qualifiedName().map { $0.lowercased() }
    let name = parts.last ?? ""
    if try scanner.take("(") { return try call(name) }
    // A type before a string, as in `DATE '2015-03-14'`.
    if token.kind == .string { return try term() }
    switch name {
    case "true", "false": return name
    case "nextval": return nextNumber(of: parts.dropLast().last ?? "")
    case "@@identity": return earlierSerials.map { String($0.last) }
    default: return name == "null" || Self.momentWords.contains(name) ? "" : variables[name]
    }
  }

  /// Reads the arguments of a function, and its closing bracket.
  private mutating func call(_ name: String) throws -> String? {
    var arguments: [String?] = []
    while !token.is(")"), arguments.isEmpty || token.is(",") {
      _ = try scanner.take(",")
      let value = try expression()
      let isWhole = token.is(",") || token.is(")") || token.is(word: "as") || token.is(word: "using")
      arguments.append(isWhole ? value : nil)
      try skipArgument()
    }
    _ = try scanner.take(")")
    switch name {
    case "nextval":
      return arguments.first?.map { nextNumber(of: String($0.split(separator: ".").last ?? "").lowercased()) }
    case "last_insert_id": return earlierSerials.map { String($0.first) }
    case "last_insert_rowid", "scope_identity": return earlierSerials.map { String($0.last) }
    case _ where Self.momentWords.contains(name): return ""
    default: return SQLFunction.result(of: name, arguments: arguments)
    }
  }

  private mutating func nextNumber(of sequence: String) -> String {
    String(sequences[sequence, default: SQLTable.Counter()].take())
  }

  /// Passes to the next comma or closing bracket that is in no other bracket.
  mutating func skipArgument() throws {
    var depth = 0
    while token.kind != .end, !token.is(";"), depth > 0 || !(token.is(",") || token.is(")")) {
      if token.is("(") || token.is("[") { depth += 1 }
      if token.is(")") || token.is("]") { depth -= 1 }
      try scanner.advance()
    }
  }

  /// Passes the end of the bracket that is open.
  mutating func skipBrackets() throws {
    repeat { try skipArgument() } while try scanner.take(",")
    _ = try scanner.take(")")
  }

  /// Reads the rest of `SET @sales = 4`.
  mutating func readAssignment() throws {
    guard token.kind == .word, token.text.hasPrefix("@") else { return }
    let name = token.keyword
    try scanner.advance()
    // A declaration has a type here.
    if token.kind == .word, !isAtStatementEnd { try skipType() }
    _ = try scanner.take(":")
    let value = try scanner.take("=") ? try expression() : nil
    variables[name] = isAtStatementEnd ? value : nil
  }
}

extension String {
  /// Both together, unless that is past the size of a field.
  func appending(limited more: String) -> String? {
    utf8.count + more.utf8.count <= Limit.fieldSize.maximum ? self + more : nil
  }
}
