/// The ways that people type the letters of a name on a Latin keyboard, besides dropping their accents.
enum Spellings {
  /// Stands for the pair кс, which is also typed `x`.
  static let ksi: UInt32 = 0x46F

  /// A spelling that starts with `-` cannot start a word, and `-` alone means that the letter may be left out.
  static func of(_ value: UInt32) -> [String] {
    if let readings = value >= 0x3400 ? ScalarTable.pinyin[value] : nil {
      let syllables = readings.string.split(separator: ",").map(String.init)
      let initials = syllables.flatMap {
        [String($0.prefix(1))] + (["zh", "ch", "sh"].contains($0.prefix(2)) ? [String($0.prefix(2))] : [])
      }
      return syllables + Set(initials).subtracting(syllables).sorted()
    }
    let letter = Unicode.Scalar(lossy: value).properties.lowercaseMapping.unicodeScalars.first?.value ?? value
    return alphabets[letter]?.string.split(separator: ",").map(String.init) ?? []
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
