import Directory

extension Control {
  /// What the user of the command types for it.
  var typed: String {
    switch self {
    case .setting(let assignment): "--map \(assignment.quotedForShell)"
    case .format(let name): "--format \(name)"
    case .encoding: "--encoding"
    case .password: "--password-file FILE"
    case .noHeader: "--no-header"
    case .root: "--root"
    case .level: "--level"
    case .conditions: "--where"
    case .everyone: "--everyone"
    case .search: "`orgdir find`"
    case .interpretation: "`orgdir inspect`"
    case .readings: "`orgdir inspect --readings`"
    case .plannedConversion: "`orgdir convert --plan PLAN -o NEW`"
    }
  }
}
