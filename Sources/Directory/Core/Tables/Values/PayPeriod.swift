/// The time that an amount is paid for.
package enum PayPeriod: String, CaseIterable, Sendable {
  case hour, day, week, fortnight
  case halfMonth = "half-month"
  case month, quarter, year

  /// A line for each period: its nouns, which need a `/` or a `per` after a figure, and then the words that do not.
  private static let words = """
    hour hours hr hrs h stunde std heure hora ora uur godz timme tim saat час ч 小时 小時 时 時間 時 시간; \
    hourly ph stündlich stundenlohn horaire horario horista oraria orario uurloon godzinowa timlön saatlik почасовая \
    时薪 時薪 時給 시급
    day d tag jour día giorno dag день 天 日; daily pd perdiem täglich tagessatz journalier diario giornaliero 日薪 日給 일급
    week wk w woche semaine semana settimana неделю 周 週; weekly pw wöchentlich hebdomadaire semanal settimanale 周薪
    fortnight; fortnightly biweekly everyotherweek everytwoweeks
    ; semimonthly twiceamonth quincenal
    month mo mth mon m monat mois mes mese maand mies månad mån ay месяц мес 月 월; monthly pm pcm monatlich mtl \
    monatsgehalt mensuel mensuelle mensual mensal mensalista mensile maandelijks miesięczna månadslön aylık ежемесячно \
    月薪 月給 월급
    quarter qtr; quarterly
    year yr y a annum jahr an année año anno jaar rok år yıl год 年 년; annual annually yearly annualised annualized pa \
    salary salaried s jährlich jahresgehalt annuel annuelle anual annuale annuo jaarlijks roczna årslön yıllık годовая \
    年薪 年俸 연봉
    """
  private static let wordsForPer = Set("per a an pro je par por al all na в за".split(separator: " ").map(\.key))

  private static let nouns = periods(inPart: 0)
  private static let adjectives = periods(inPart: 1)

  private static func periods(inPart part: Int) -> [String: PayPeriod] {
    var periods: [String: PayPeriod] = [:]
    for (period, line) in zip(allCases, words.split(separator: "\n")) {
      let own = line.split(separator: ";", omittingEmptySubsequences: false)[part]
      for word in own.split(separator: " ") { periods[word.key] = period }
    }
    return periods
  }

  /// The period that a cell or a heading names: `Hourly`, `per year`, `H`, `Salary - Monthly`, `Annual Salary`.
  package init?(namedIn text: String) {
    let key = text.matchKey
    let words = text.split { !$0.isLetter }.map(\.key).filter { $0.utf8.count > 1 && $0 != "salary" }
    let found = ([key] + words).lazy.compactMap { Self.adjectives[$0] ?? Self.nouns[$0] }
    guard let period = found.first else { return nil }
    self = period
  }

  /// Takes the period off the end of `18.25/hr`, `$18 per hour` or `91,000 p.a.`
  static func split(_ text: String) -> (amount: String, period: PayPeriod)? {
    guard text.last?.isLetter == true || text.last == "." else { return nil }
    if let slash = text.lastIndex(where: { $0 == "/" || $0 == "／" }) {
      let key = text[slash...].key
      return (nouns[key] ?? adjectives[key]).map { (String(text[..<slash]), $0) }
    }
    guard let lastDigit = text.lastIndex(where: \.isNumber) else { return nil }
    let words = text[lastDigit...].dropFirst().split(whereSeparator: \.isWhitespace)
    guard let last = words.last else { return nil }
    if let per = words.dropLast().last, wordsForPer.contains(per.key), let period = nouns[last.key] {
      return (String(text[..<per.startIndex]), period)
    }
    // `3 s` and `9 pm` are no pay, as `9 p.m.` may be.
    let key = last.key
    guard last.count > 2 || key == "pa", let period = adjectives[key] else { return nil }
    return (String(text[..<last.startIndex]), period)
  }
}

extension Substring {
  fileprivate var key: String { String(self).matchKey }
}
