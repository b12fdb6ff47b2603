import Directory
import Platform
import Synchronization

/// The passwords to try on encrypted workbooks: those in a file, or else what the user types.
final class Passwords: Sendable {
  /// What was typed for one workbook is tried on the next, and when `browse` reads it again.
  private let known: Mutex<[String]>
  private let mayAsk: Bool

  private static let mostQuestions = 3

  /// `path` is that of `--password-file`.
  init(path: String?) throws {
    // Spaces at its ends are a part of a password.
    let text = try path.map { try Session.input($0).text() }
    known = Mutex(text?.split(whereSeparator: \.isNewline).map(String.init) ?? [])
    mayAsk = path == nil && File.standardError.isTerminal
  }

  func unlocking(_ input: Input) -> Input { input.withPasswords { AnySequence(self.candidates(for: $0)) } }

  private func candidates(for name: String) -> AnyIterator<String> {
    var taken = 0
    var questions = 0
    return AnyIterator {
      // The lock keeps two files that are read at once from asking at once.
      self.known.withLock { known in
        if taken == known.count, self.mayAsk, questions < Self.mostQuestions {
          Progress.clear()
          let question = questions == 0 ? "Password for \(name.printable): " : "That does not open it. Try again: "
          questions += 1
          if let typed = Terminal()?.askSecretly(question), !typed.isEmpty { known.append(typed) }
        }
        defer { taken += 1 }
        return taken < known.count ? known[taken] : nil
      }
    }
  }
}
