/// The words in written dates, as match keys.
package enum MonthNames {
  /// A line for each month, in English, German, French, Spanish, Portuguese, Italian, Dutch, Nordic and Russian.
  private static let names = """
    january januar janner janvier enero janeiro gennaio januari январь января
    february februar fevrier febrero fevereiro febbraio februari февраль февраля
    march marz mrz mars marzo marco maart mrt marts март марта
    april avril abril aprile апрель апреля
    may mai mayo maio maggio mei maj май мая
    june juni juin junio junho giugno июнь июня
    july juli juillet julio julho luglio июль июля
    august aout agosto augustus augusti август августа
    september septembre septiembre setembro settembre сентябрь сентября
    october oktober octobre octubre outubro ottobre октябрь октября
    november novembre noviembre novembro ноябрь ноября
    december dezember decembre diciembre dezembro dicembre desember декабрь декабря
    """

  private static let shortestName = 3

  /// Every name, and every start of one that no other month shares.
  private static let months: [String: Int] = {
    var months: [String: Set<Int>] = [:]
    for (index, line) in names.split(separator: "\n").enumerated() {
      for name in line.split(separator: " ").map({ String($0).matchKey }) {
        for length in shortestName...name.count { months[String(name.prefix(length)), default: []].insert(index + 1) }
      }
    }
    return months.compactMapValues { $0.count == 1 ? $0.first : nil }
  }()

  private static let fillers = Set(
    """
    st nd rd th of de del er 年 月 년 월 mon tue tues wed thu thur thurs fri sat sun monday tuesday wednesday thursday \
    friday saturday sunday
    """.split(separator: " ").map { String($0).matchKey })

  package static func month(named key: String) -> Int? { months[key] }

  /// Whether a word may stand among the parts of a date, and adds nothing: `Thursday, 31st of December`.
  static func isFiller(_ key: String) -> Bool { fillers.contains(key) }
}
