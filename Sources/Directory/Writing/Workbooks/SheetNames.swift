/// Makes names that Excel takes for sheets: short, with none of its signs, and each different.
struct SheetNames {
  private var taken: Set<String> = ["basis", "history"]

  private static let longest = 31

  mutating func next(for title: String) -> String {
    let plain = String(title.printable.map { "[]:*?/\\'".contains($0) ? " " : $0 }).tidied
    let names = (1...).lazy.map { number -> String in
      let suffix = number == 1 ? "" : " \(number)"
      var start = plain.isEmpty ? "Page" : String(plain.prefix(Self.longest))
      while (start + suffix).utf16.count > Self.longest { start.removeLast() }
      return start.tidied + suffix
    }
    let name = names.first { !taken.contains($0.lowercased()) } ?? plain
    taken.insert(name.lowercased())
    return name
  }
}
