/// A cell taken apart into its currency, its figure and its period: `1 200,50 €/mo` is `€`, `1200,50` and a month.
package struct Amount {
  /// The sign or code, as it was written.
  package let currency: String?
  /// The rest, without spaces or apostrophes.
  let figure: String
  package private(set) var period: PayPeriod?

  /// Codes of ISO 4217. Other letters beside a number, as in `LVL 3`, make it text.
  package static let currencyCodes = Set(
    """
    AED ARS AUD BDT BGN BRL CAD CHF CLP CNY COP CZK DKK EGP EUR GBP HKD HUF IDR ILS INR ISK JPY KES KRW KZT MAD MXN MYR \
    NGN NOK NZD PEN PHP PKR PLN QAR RMB RON RSD RUB SAR SEK SGD THB TRY TWD UAH USD VND ZAR AZN BHD BYN CRC DOP DZD ETB \
    GEL GHS GTQ HRK JOD KWD LKR MUR NPR OMR TND TZS UGX UYU UZS XAF XOF
    """.split(separator: " ").map(String.init))

  /// The signs that only one currency has. `$`, `¥` and `kr` are shared.
  private static let codesOfSigns = [
    "€": "EUR", "£": "GBP", "₹": "INR", "₽": "RUB", "₩": "KRW", "₺": "TRY", "₴": "UAH", "₪": "ILS", "US$": "USD",
    "R$": "BRL", "zł": "PLN", "Kč": "CZK", "RMB": "CNY", "元": "CNY", "円": "JPY", "￥": "¥", "руб": "RUB",
    "lei": "RON", "Rp": "IDR", "฿": "THB", "₱": "PHP", "₫": "VND", "₦": "NGN", "A$": "AUD",
    "AU$": "AUD", "C$": "CAD", "CA$": "CAD", "HK$": "HKD", "NZ$": "NZD", "S$": "SGD",
  ]
  /// A sign may have a country before it: `HK$`.
  static let longestSign = 3

  package init(_ text: Bytes) {
    var figure = String.UnicodeScalarView()
    var label = String.UnicodeScalarView()
    var written = text.string
    if text.last?.isDigit == false, let parts = PayPeriod.split(written) {
      written = parts.amount
      period = parts.period
    }
    for scalar in written.unicodeScalars where !scalar.properties.isWhitespace && scalar != "'" && scalar != "’" {
      if scalar.properties.isAlphabetic || Self.isSign(scalar) {
        label.append(scalar)
      } else {
        figure.append(scalar == "−" ? "-" : scalar)
      }
    }
    let name = String(label)
    // In `$50k` the letter is no part of the sign.
    let endsWithSign = label.last.map(Self.isSign) == true && label.count <= Self.longestSign
    let isOneWord = name.withBytes { text.find($0) != nil }
    let isCurrency = endsWithSign || name == "kr" || Self.currencyCodes.contains(name) || Self.codesOfSigns[name] != nil
    currency = isCurrency && isOneWord ? name : nil
    self.figure = (currency == nil ? name : "") + String(figure)
  }

  @inline(__always)
  package static func mayHaveUnit(_ text: Bytes) -> Bool { text.contains { $0 > UInt8(ascii: "9") || $0.is("$") } }

  private static func isSign(_ scalar: Unicode.Scalar) -> Bool { scalar.properties.generalCategory == .currencySymbol }

  /// One name for each currency: `EUR` for `€` and `eur`.
  package static func code(of currency: String) -> String { codesOfSigns[currency] ?? currency.uppercased() }
}
