import Platform

/// A SQLite database that is open for reading, through libsqlite3, which is loaded on first use.
final class SQLiteDatabase {
  /// The row that a query has come to. Its bytes last until the next.
  struct Row {
    fileprivate let statement: OpaquePointer?
    fileprivate let database: SQLiteDatabase

    var count: Int { Int(database.columnCount(statement)) }

    func name(_ column: Int) -> String { Bytes(terminated: database.columnName(statement, Int32(column))).string }

    func isBlob(_ column: Int) -> Bool { database.columnType(statement, Int32(column)) == Code.blob }

    /// A number is given as text, and NULL as empty.
    subscript(column: Int) -> Bytes {
      let start = database.columnValue(statement, Int32(column))
      return Bytes(
        UnsafeRawBufferPointer(
          start: start, count: start == nil ? 0 : Int(database.columnSize(statement, Int32(column)))))
    }
  }

  /// From sqlite3.h.
  private enum Code {
    static let row: Int32 = 100
    static let done: Int32 = 101
    static let blob: Int32 = 4
    static let openReadOnly: Int32 = 1
    static let deserializeReadOnly: UInt32 = 4
    static let lengthLimit: Int32 = 0
  }

  private typealias Handle = OpaquePointer?
  private typealias Text = UnsafePointer<CChar>?
  private typealias Call = @convention(c) (Handle) -> Int32

  private let file: ByteBuffer
  private var handle: Handle = nil
  private let prepare: @convention(c) (Handle, Text, Int32, UnsafeMutablePointer<Handle>, Handle) -> Int32
  private let step: Call
  private let finalize: Call
  private let close: Call
  private let message: @convention(c) (Handle) -> Text
  private let columnCount: Call
  private let columnName: @convention(c) (Handle, Int32) -> Text
  private let columnType: @convention(c) (Handle, Int32) -> Int32
  private let columnValue: @convention(c) (Handle, Int32) -> UnsafeRawPointer?
  private let columnSize: @convention(c) (Handle, Int32) -> Int32

  /// `path` is where the bytes came from. A log beside that file holds rows that are not in it yet.
  init(_ file: ByteBuffer, path: String?) throws {
    guard let find = try? SharedLibrary("libsqlite3.so.0", "libsqlite3.dylib") else {
      throw DirectoryError.needs(library: "libsqlite3-0", for: "a SQLite database")
    }
    let open: @convention(c) (Text, UnsafeMutablePointer<Handle>, Int32, Text) -> Int32 = try find("sqlite3_open_v2")
    let load: @convention(c) (Handle, Text, UnsafeRawPointer, Int64, Int64, UInt32) -> Int32 = try find(
      "sqlite3_deserialize")
    let limit: @convention(c) (Handle, Int32, Int32) -> Int32 = try find("sqlite3_limit")
    prepare = try find("sqlite3_prepare_v2")
    step = try find("sqlite3_step")
    finalize = try find("sqlite3_finalize")
    close = try find("sqlite3_close")
    message = try find("sqlite3_errmsg")
    columnCount = try find("sqlite3_column_count")
    columnName = try find("sqlite3_column_name")
    columnType = try find("sqlite3_column_type")
    columnValue = try find("sqlite3_column_text")
    columnSize = try find("sqlite3_column_bytes")
    self.file = file

    if let path, ["-wal", "-journal"].contains(where: { FileStatus(path: path + $0)?.size ?? 0 > 0 }) {
      guard open(path.hasPrefix("/") ? path : "./" + path, &handle, Code.openReadOnly, nil) == 0 else { throw fault }
    } else {
      // Bytes in memory cannot have a log, which the header's two versions would ask for.
      let versions = 18
      if file.count >= versions + 2 { file.overwrite(at: versions, with: Bytes("\u{1}\u{1}")) }
      let size = Int64(file.count)
      guard open(":memory:", &handle, Code.openReadOnly, nil) == 0,
        load(handle, "main", file.bytes.base, size, size, Code.deserializeReadOnly) == 0
      else { throw fault }
    }
    // A computed column can ask for more than the file holds.
    _ = limit(handle, Code.lengthLimit, Int32(clamping: max(file.count, Limit.fieldSize.maximum)))
    // One transaction, so that all tables are of one moment.
    for setting in ["PRAGMA trusted_schema=OFF", "PRAGMA cell_size_check=ON", "BEGIN"] { try query(setting) { _ in } }
  }

  deinit { _ = close(handle) }

  func query(_ sql: String, _ visit: (Row) throws -> Void) throws {
    var statement: Handle = nil
    defer { _ = finalize(statement) }
    guard prepare(handle, sql, -1, &statement, nil) == 0 else { throw fault }
    while case let status = step(statement), status != Code.done {
      guard status == Code.row else { throw fault }
      try visit(Row(statement: statement, database: self))
    }
  }

  private var fault: DirectoryError {
    DirectoryError(
      .malformed, "the database cannot be read: \(Bytes(terminated: message(handle)).string)",
      remedy: "Close the program that uses it, and copy it again.")
  }
}
