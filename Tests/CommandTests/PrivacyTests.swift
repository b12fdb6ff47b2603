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
private func everything(from lines: [String], flags: String = "") throws -> [String: String] {
  let sandbox = try Sandbox([
    "a.csv": staff, "b.csv": staff.replacing("777", with: "7779").replacing("planted", with: "plantedx"),
  ])
  var outputs: [String: String] = [:]
  for line in lines {
    let command = try #require(Program.commands.first { line.hasPrefix($0.name) })
    for format in command.formats where format != "ldif" && format != "png" {
      let run = "orgdir \(line) \(flags) --format \(format)"
      let unpack = ["xlsx": "unzip -p out", "pptx": "unzip -p out", "pdf": "pdftotext out -"][format] ?? "cat out"
      let result = try sandbox.run("rm -f out; \(run) -o out; \(unpack)")
      try #require(result.status == 0, "\(run): \(result.err)")
      outputs[run] = (result.out + result.err).lowercased()
    }
  }
  return outputs
}

@Test func noPrivateFieldIsWrittenUnasked() throws {
  let lines = [
    "export a.csv --level 9", "find plantedlogin a.csv", "show a.csv --where 'salary>5' --sort hired", "who 2 a.csv",
    "who 2 --and 1 a.csv", "stats a.csv", "check a.csv", "diff a.csv b.csv", "pivot a.csv --rows site",
    "reconcile a.csv b.csv", "trend a.csv",
  ]
  for (run, output) in try everything(from: lines) {
    #expect(!["planted", "0100 777", "777177", "777277", "1977", "xmk"].contains(where: output.contains), "\(run)")
  }
}

@Test(arguments: ["all", "login,phone,preferredname,salary,hired,note"])
func anAncestorThatIsOnlyContextShowsNoFields(fields: String) throws {
  let lines = ["export a.csv --where site=Leeds", "find ek a.csv", "export a.csv --only <(echo 2)"]
  for (run, output) in try everything(from: lines, flags: "--fields \(fields)") {
    #expect(!["plantedboss", "0100 7771", "777177", "1977-07-17"].contains(where: output.contains), "\(run)")
    #expect(output.contains("777277"), "\(run)")
  }
}
