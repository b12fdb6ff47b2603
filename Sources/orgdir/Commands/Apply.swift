import Directory

extension Command {
  static let apply = Command(
    name: "apply", summary: "Write a file again, with a plan carried out", operands: ["PLAN"],
    details: """
      In CSV and TSV, every byte that no step touches stays as it was. A native file stays native. For any other, use \
      export --plan. The result is read back, and refused unless it is the planned directory.
      """,
    examples: [("orgdir apply spring.plan org.csv -o new.csv", "A file to load back into the HR system")]
  ) { session in
    let inputs = try session.inputs()
    try session.checkFlags(against: inputs)
    guard inputs.count == 1, try inputs[0].expanded().map(\.name) == [inputs[0].name], !session.arguments.has(.join)
    else {
      throw UsageError("apply writes one file back", "For several, use `orgdir export --plan PLAN -o NEW`.")
    }
    if session.arguments.has(.strict) { _ = try session.load() }
    let bytes = try session.plan.rewrite(inputs[0], mapping: session.configuration.mapping)
    try session.emit(bytes)
    return .done
  }
}
