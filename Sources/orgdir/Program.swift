import Directory
import Platform

/// The command as a whole: its table of commands, and the way from arguments to an exit status.
enum Program {
  static let version = "2.0.0"
  static let summary = "Import a company directory and answer questions about it."

  /// The commands as help lists them: for looking, for counting, and for checking and changing.
  static let groups: [[Command]] = [
    [.show, .find, .who, .browse, .export, .convert], [.stats, .pivot, .trend, .report],
    [.inspect, .check, .diff, .reconcile, .edit, .apply],
  ]
  static let commands = groups.joined() + [.generate]

  static func run(_ words: [String]) -> ExitStatus {
    do {
      switch try Parser(commands: commands).parse(words) {
      case .version: try File.standardOutput.write("orgdir \(version)\n")
      case .help(let command): try File.standardOutput.write(command.map(Help.text) ?? Help.overview)
      case .run(let arguments): return try arguments.command.run(try Session(arguments))
      }
      return .done
    } catch let error as DirectoryError {
      Messages.say(error.file == nil ? "orgdir: " : "", error.text(naming: \.typed))
    } catch let error as UsageError {
      Messages.say("orgdir: ", error.description)
    } catch let failure as SystemFailure where failure.isClosedPipe {
      return .done
    } catch {
      Messages.say("orgdir: ", "cannot write the output: \(error)")
    }
    return .failed
  }
}
