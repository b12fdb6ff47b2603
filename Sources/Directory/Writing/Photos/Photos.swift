import Platform
import Synchronization

/// Where the photos of an export come from. It keeps what it has scaled down, so use one for many exports.
///
/// It needs gdk-pixbuf, which is loaded when the first photo is.
public final class Photos: Sendable {
  /// The files of a folder, by the match key of their names without the ending. There are none for the source's own.
  private let files: [String: [String]]?
  private let scaled = Mutex<[Node: Thumbnail?]>([:])

  private static let endings: Set = ["jpg", "jpeg", "png"]
  private static let largestFile = 50 << 20

  private init(files: [String: [String]]?) { self.files = files }

  /// The pictures that are embedded in the source, as `jpegPhoto` and `thumbnailPhoto` are.
  public static var source: Photos { Photos(files: nil) }

  /// JPEG and PNG files that are named by id, e-mail address, login or name.
  ///
  /// - Throws: ``DirectoryError``, if the folder cannot be read.
  public static func folder(_ path: String) throws -> Photos {
    guard FileStatus(path: path)?.isFolder == true, let names = try? entries(ofFolder: path) else {
      throw DirectoryError(
        .unreadable, "this is no folder that can be read",
        remedy: "Name a folder of photos, or use those in the source. Nothing is fetched from a network.", file: path)
    }
    var files: [String: [String]] = [:]
    for name in names.sorted() {
      guard let dot = name.lastIndex(of: "."), endings.contains(name[dot...].dropFirst().lowercased()) else { continue }
      files[String(name[..<dot]).matchKey, default: []].append(path + "/" + name)
    }
    return Photos(files: files)
  }

  /// The photo of each of these nodes that has one. A note says who has none.
  func thumbnails(of nodes: [Int], in store: Store, notes: inout [String]) throws -> [Int: Thumbnail] {
    let people = nodes.distinct().filter {
      store.kind($0) == .person && store.status($0).isDisjoint(with: [.vacant, .eliminated])
    }
    let library = try ImageLibrary.load()
    let wanted = scaled.withLock { known in people.filter { known[store.node($0)] == nil } }
    let namesakes = files == nil || wanted.isEmpty ? [] : sharedKeys(in: store)
    let made = inParallel(over: wanted.count, threshold: 1) { range in
      wanted[range].map { person in
        file(of: person, in: store, avoiding: namesakes).flatMap { file in
          withExtendedLifetime(file) { library.thumbnail(of: $0.bytes) }
        }
      }
    }
    let found = scaled.withLock { known in
      for (person, thumbnail) in zip(wanted, made.joined()) { known[store.node(person)] = .some(thumbnail) }
      return Dictionary(
        uniqueKeysWithValues: people.compactMap { person in known[store.node(person)]?.map { (person, $0) } })
    }
    let lacking = people.filter { found[$0] == nil }
    if !lacking.isEmpty {
      let names = Wording.list(lacking.prefix(5).map(store.label), of: lacking.count)
      notes.append("the photo is missing or broken for \(Wording.people(lacking.count)): \(names)")
    }
    return found
  }

  private func keys(of person: Int, in store: Store) -> [String] {
    let address = store.email(person)
    let values = [
      store.id(person), address, store.login(person), store.writtenName(person),
      address.head(address.skip(to: UInt8(ascii: "@"))),
    ]
    return values.map(\.string.matchKey).distinct().filter { files?[$0] != nil }
  }

  /// The names of files that could be of several people, and so are shown for none.
  private func sharedKeys(in store: Store) -> Set<String> {
    var seen: Set<String> = []
    return Set(
      store.nodes(of: .person).lazy.flatMap { self.keys(of: $0, in: store) }.filter { !seen.insert($0).inserted })
  }

  private func file(of person: Int, in store: Store, avoiding shared: Set<String>) -> ByteBuffer? {
    guard let files else {
      let text = store.arena[store.people.photos[person]]
      // A data URL has its base64 after a comma.
      let digits = text.hasPrefix("data:") ? text.slice(min(text.count, text.skip(to: UInt8(ascii: ",")) + 1)) : text
      let buffer = ByteBuffer()
      return (try? Base64.decode(digits, into: buffer)) == true ? buffer : nil
    }
    guard let path = keys(of: person, in: store).first(where: { !shared.contains($0) }).flatMap({ files[$0]?.first }),
      let status = FileStatus(path: path), status.isRegular, status.size <= Self.largestFile
    else { return nil }
    return try? Input.file(path).read()
  }
}
