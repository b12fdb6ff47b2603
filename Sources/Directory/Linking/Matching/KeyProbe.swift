import Platform

/// A sample of one side's records, to try the keys of another side on before either is indexed.
package struct KeyProbe: Sendable {
  /// The records that were sampled.
  let records: [Int]
  private let keys: [MatchKey]
  private var values = TextSet()
  /// For each value, the keys and the records that have it.
  private var holders: [[(key: Int, record: Int)]] = []

  private static let sampleSize = 1000

  /// The keys are of the same records, and in the same form.
  package init(_ keys: [MatchKey]) {
    self.keys = keys
    let count = keys.first?.count ?? 0
    records = Array(stride(from: 0, to: count, by: max(1, count / Self.sampleSize)))
    let buffer = ByteBuffer()
    for (number, key) in keys.enumerated() {
      for record in records {
        let value = key.value(of: record, in: buffer)
        guard !value.isEmpty else { continue }
        let (index, isNew) = values.insert(value)
        if isNew { holders.append([]) }
        holders[index].append((number, record))
      }
    }
  }

  /// For each of its keys, the sampled records whose value one record of the other side has, with that record.
  package func hits(in other: MatchKey) -> [[(record: Int, other: Int)]] {
    let parts = inParallel(over: other.column.isEmpty ? 0 : other.count) { records in
      let buffer = ByteBuffer()
      return records.compactMap { record in
        other.warm(after: record)
        return values.find(other.value(of: record, in: buffer)).map { ($0, record) }
      }
    }
    var hits = [[(record: Int, other: Int)]](repeating: [], count: keys.count)
    for (value, found) in Dictionary(grouping: parts.joined(), by: \.0).sorted(by: { $0.key < $1.key })
    where found.count == 1 {
      for (key, sampled) in Dictionary(grouping: holders[value], by: \.key) {
        hits[key].append((sampled[0].record, found[0].1))
      }
    }
    return hits
  }
}
