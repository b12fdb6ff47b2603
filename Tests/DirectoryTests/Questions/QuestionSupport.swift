import Testing

@testable import Directory

let roster = """
  id,name,email,login,department,manager,site,grade,pay,Hire Date,Termination Date,Work Phone,Mobile,Preferred Name
  1,Ana Li,ana@example.com,xk1,Board,,Lyon,G10,"210,000.00",03/14/2015,,+44 20 7946 0001,,
  2,Bo Ek,bo@example.com,xk2,Sales,1,Leeds,G7,"120,000.00",11/02/2018,,+44 (0)20 7946 0002,07700 900123,
  3,Cy Oz,cy@example.com,xk3,Sales,2,Leeds,G3,"48,000.00",02/23/2020,,,,
  4,Di Wu,di@example.com,xk4,Sales,2,Lyon,G3,"52,000.00",07/05/2017,,,,Daisy
  5,Ed Ng,ed@example.com,xk5,Ops,1,Lyon,G7,"99,500.50",06/30/2019,,,,
  6,Fay Roth,fay@example.com,xk6,Ops,5,Leeds,G3,"31,000.00",01/09/2016,03/31/2020,,,
  """

extension Organization {
  /// The ids of the nodes that pass, in the order of the listing.
  func ids(where conditions: String...) throws -> [String] {
    try ids(Selection(conditions: try conditions.map(Condition.init(parsing:))))
  }

  func ids(_ selection: Selection) throws -> [String] { try listing(selection).filter(\.isMatch).map(\.node.id) }

  /// The rows of a CSV export of some fields, without the headings.
  func cells(_ fields: String, _ selection: Selection = Selection()) throws -> [String] {
    try text(.csv, selection, fields: fields).split(separator: "\n").dropFirst().map(String.init)
  }
}

extension Report {
  func text() throws -> String { try written { try write(as: .text, to: $0) } }
  func csv() throws -> String { try written { try write(as: .csv, to: $0) } }
  func json() throws -> String { try written { try write(as: .json, to: $0) } }
}

func written(_ write: (Output) throws -> Void) throws -> String {
  var bytes: [UInt8] = []
  try Output.send(to: { bytes += $0 }, write)
  return String(decoding: bytes, as: UTF8.self)
}
