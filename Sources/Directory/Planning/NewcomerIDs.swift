/// Gives out `new-1`, `new-2` and so on, and `new-d1` for departments, after any that the file or the plan has.
struct NewcomerIDs {
  private var latest = ByKind { _ in 0 }
  private var hasSeenStore = false

  private static let prefixes = ByKind(people: "new-", departments: "new-d")

  mutating func note(_ id: String) {
    for kind in Node.Kind.both where id.hasPrefix(Self.prefixes[kind]) {
      latest[kind] = max(latest[kind], Int(Int32(id.dropFirst(Self.prefixes[kind].count)) ?? 0))
    }
  }

  mutating func next(for kind: Node.Kind, in store: Store) -> String {
    if !hasSeenStore {
      for node in 0..<store.count where store.id(node).hasPrefix("new-") { note(store.id(node).string) }
      hasSeenStore = true
    }
    latest[kind] += 1
    return Self.prefixes[kind] + String(latest[kind])
  }
}
