import Directory
import Testing

@testable import orgdir

/// Each private field has a value that can be searched for. The manager's have `boss` in them.
private let staff = """
  id,name,title,department,manager,site,login,Work Phone,Preferred Name,salary,Hire Date,Currency,note
  1,Ana Li,Chief,Board,,Lyon,plantedbosslogin,555 0100 7771,Plantedboss,777177,1977-07-17,XMK,plantedboss
  2,Bo Ek,Rep,Sales,1,Leeds,plantedlogin,555 0100 7772,Plantedname,777277,1977-07-27,XMK,planted
  3,Cy Oz,Rep,Sales,9,Leeds,plantedother,555 0100 7773,Plantedother,777377,1977-07-28,XMK,planted
  """

/// Everything that the commands print in all their formats, with packed files unpacked.
private func everything(from lines: [String], flags: String) throws -> [String: String] {
  let sandbox = try Sandbox(["a.csv": staff])
  var outputs: [String: String] = [:]
  for line in lines {
    let command = try #require(Program.commands.first { line.hasPrefix($0.name) })
    for format in command.formats where format != "png" {
      let run = "orgdir \(line) \(flags) --format \(format)"
      let result = try sandbox.run("\(run) -o out && \(Sandbox.printing("out", as: format))")
      try #require(result.status == 0, "\(run): \(result.err)")
      outputs[run] = (result.out + result.err).lowercased()
    }
  }
  return outputs
}

@Test(arguments: ["all", "login,phone,preferredname,salary,hired,note"])
func anAncestorThatIsOnlyContextShowsNoFields(fields: String) throws {
  let lines = ["export a.csv --where site=Leeds", "find ek a.csv", "export a.csv --only <(echo 2)"]
  for (run, output) in try everything(from: lines, flags: "--fields \(fields)") {
    #expect(!["plantedboss", "0100 7771", "777177", "1977-07-17"].contains(where: output.contains), "\(run)")
    #expect(output.contains("777277"), "\(run)")
  }
}
