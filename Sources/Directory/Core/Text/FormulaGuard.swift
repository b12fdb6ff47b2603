/// The leading `'` that stops a spreadsheet from running a cell as a formula. Export and import share this one rule.
@usableFromInline package enum FormulaGuard {
  /// Whether export writes a `'` before this value. Plain numbers never get one, and phone numbers only on request.
  @usableFromInline package static func isNeeded(for value: Bytes, guardingPhoneNumbers: Bool) -> Bool {
    // A value that already looks guarded gets another, or import would take its own apostrophe away.
    guard let start = value.firstIndex(where: { !$0.is("'") }) else { return false }
    let rest = value.slice(start)
    switch rest[0] {
    case "=", "@", "\t", "\r": return true
    case "+", "-": break
    default: return false
    }
    let tail = rest.slice(1)
    guard tail.contains(where: \.isDigit) else { return true }
    if tail.allSatisfy({ $0.isDigit || $0.is(".") || $0.is(",") }) {
      return rest[0].is("+") && (guardingPhoneNumbers || start > 0)
    }
    let isPhone = rest[0].is("+") && tail.allSatisfy { $0.isDigit || " ().-/".utf8.contains($0) }
    return !isPhone || guardingPhoneNumbers || start > 0
  }

  /// The value without a guard that export could have written.
  @inlinable @inline(__always)
  package static func removed(from value: Bytes) -> Bytes {
    guard value.count > 1, value[0].is("'") else { return value }
    return isNeeded(for: value.slice(1), guardingPhoneNumbers: true) ? value.slice(1) : value
  }
}
