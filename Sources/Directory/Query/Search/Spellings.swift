/// The ways that people type the letters of a name on a Latin keyboard, besides dropping their accents.
package enum Spellings {
  /// Stands for the pair кс, which is also typed `x`.
  package static let ksi: UInt32 = 0x46F
  /// The bytes that the pair takes in UTF-8.
  static let ksiLength = 4
  private static let firstHanCharacter: UInt32 = 0x3400

  /// Whether `first`, which is at this position, starts the pair кс in either case.
  @inline(__always)
  static func isKsi(_ first: UInt32, at position: Int, in text: Bytes) -> Bool {
    guard first == code(of: "к") || first == code(of: "К"), position + ksiLength <= text.count else { return false }
    let second = text.scalar(at: position + ksiLength / 2).value
    return second == code(of: "с") || second == code(of: "С")
  }

  private static func code(of scalar: Unicode.Scalar) -> UInt32 { scalar.value }

  /// `ue` for ü, and so on for the other letters of Latin-1 that are spelled out.
  static func ofLatin1(_ value: UInt32) -> String? { (0x80..<0x100).contains(value) ? of(value).first : nil }

  /// A spelling that starts with `-` cannot start a word, and `-` alone means that the letter may be left out.
  package static func of(_ value: UInt32) -> [String] {
    if value >= firstHanCharacter, let readings = ScalarTable.pinyin[value] {
      let syllables = readings.string.split(separator: ",").map(String.init)
      return syllables + Set(syllables.flatMap(initials)).subtracting(syllables).sorted()
    }
    let letter = Unicode.Scalar(lossy: value).properties.lowercaseMapping.unicodeScalars.first?.value ?? value
    return alphabets[letter]?.string.split(separator: ",").map(String.init) ?? []
  }

  /// `z` and `zh` for `zhang`, and `l` for `li`.
  private static func initials(of syllable: String) -> [String] {
    let letter = String(syllable.prefix(1))
    let pair = String(syllable.prefix(2))
    return ["zh", "ch", "sh"].contains(pair) ? [letter, pair] : [letter]
  }

  /// The German and Nordic spellings, and Cyrillic as passports, libraries and habit write it.
  private static let alphabets = ScalarTable(
    """
    äae åaa öoe øoe üue đdj аa бb вv,w гg,h дd еe,ye,ie,je жzh,j,z зz,s иi,y йy,i,j,- кk,c лl мm нn оo пp рr,-er сs,ss
    тt уu,ou фf,ph хkh,h,ch,x цts,c,tc,tz чch,tch,c,tsch шsh,sch,s щshch,sch,shh,sc,sh ъ-,-ie ыy,i ь-,-i,-y эe
    юyu,iu,ju,-u яya,ia,ja,-a ёe,yo,jo,io,ye,-o ђdj,d єye,ie,je,e іi їyi,i,ji јj,y љlj њnj ћc,ch ўu,w џdz,dzh ѯкс,ks,x
    ґg ғgh,g қq,k ңng,n үu ұu һh әa өo
    """)
}
