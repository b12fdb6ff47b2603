/// The currency in a number format's brackets, which hold a sign and a locale: `[$€-407]`, `[$$-en-US]`, `[$CHF]`.
enum FormatCurrency {
  /// The signs that do not name a currency by themselves. Each line has one, its code, and the locales where it is that.
  private static let signs = """
    $ USD 409 540A en-US es-US
    $ CAD 1009 C0C en-CA fr-CA
    $ AUD C09 en-AU
    $ NZD 1409 en-NZ
    $ SGD 1004 4809 en-SG zh-SG
    $ HKD C04 3C09 en-HK zh-HK
    $ MXN 80A es-MX
    $ ARS 2C0A es-AR
    $ CLP 340A es-CL
    $ COP 240A es-CO
    NT$ TWD 404 zh-TW
    ¥ JPY 411 ja-JP
    ¥ CNY 804 zh-CN
    kr SEK 41D sv-SE
    kr NOK 414 814 nb-NO nn-NO
    kr DKK 406 da-DK
    kr ISK 40F is-IS
    R ZAR 1C09 436 en-ZA af-ZA
    RM MYR 43E 4409 ms-MY en-MY
    Ft HUF 40E hu-HU
    Fr CHF 807 100C 810 de-CH fr-CH it-CH
    лв BGN 402 bg-BG
    р RUB 419 ru-RU
    S/ PEN 280A es-PE
    """.split(separator: "\n").map { $0.split(separator: " ") }

  /// Its code if the locale tells it, or else its sign. A locale alone is no currency.
  static func name(of brackets: Substring) -> String? {
    let sign = brackets.prefix { $0 != "-" }.filter { $0 != "." }.replacing("￥", with: "¥")
    let locale = brackets.drop { $0 != "-" }.dropFirst().drop { $0 == "0" }
    let known = signs.first { $0[0] == sign && $0.dropFirst(2).contains(locale) }
    return known.map { String($0[1]) } ?? code(ofSign: String(sign)) ?? (sign.isEmpty ? nil : String(sign))
  }

  /// The code of the one currency that has this sign.
  static func code(ofSign sign: String) -> String? {
    let known = signs.filter { $0[0] == sign }
    return known.count == 1 ? String(known[0][1]) : nil
  }
}
