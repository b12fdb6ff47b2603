extension Vocabulary {
  /// German.
  static let german: StaticString = """
    person: mitarbeiter mitarbeiterin benutzer angestellter beschäftigter
    members: mitarbeitende angestellte personen beschäftigte
    manager: vorgesetzter vorgesetzte vorgesetzten vorgesetzterin führungskraft fuehrungskraft berichtetan chef
    parent: übergeordnet übergeordnete übergeordneter uebergeordnete
    dotted: fachlicher fachliche
    head: leiter leitung abteilungsleiter
    reports: untergebene
    department: abteilung abteilungen abteilungs organisationseinheit oe abt fachbereich
    division: geschäftsbereich bereich fakultät ressort ministerium dezernat
    section: referat unterabteilung einheit sachgebiet
    company: firma unternehmen behörde
    group: gruppe
    place: standort
    personal: gehalt geburtsdatum geburtstag geschlecht eintritt eintrittsdatum familienstand staatsangehörigkeit
      nationalität konfession
    other: datum ort stadt strasse plz telefon anzahl kostenstelle raum projekt kunde notfallkontakt ehepartner
      kürzel anrede
    id: nummer personalnummer personalnr persnr pernr
    privateID: sozialversicherungsnummer steuerid ahv sozialversicherung svnummer svnr rentenversicherungsnummer
      versicherungsnummer steuernummer steuernr steueridentifikationsnummer steuerliche personalausweis
      ausweisnummer ausweisnr reisepass passnummer passnr kontonummer kontonr bankkonto bankverbindung
      identifikationsnummer rvnummer rvnr
    fullName: vollständigername anzeigename
    name: bezeichnung
    firstName: vorname vname
    lastName: nachname familienname nname
    title: stellenbezeichnung berufsbezeichnung jobtitel funktion stelle titel beruf tätigkeit
    email: emailadresse
    login: benutzername
    path: pfad
    description: beschreibung
    kind: typ
    activeFlag: aktiv
    filler: direkter direkte des der
    lesser: privat privater privates persönlich persönliche zuhause
    level: ebene
    job: leiter leiterin geschäftsführer geschäftsführerin sachbearbeiter sachbearbeiterin entwickler ingenieur
      assistenz referent referentin berater abteilungsleiter teamleiter buchhalter
    unit: abteilung referat amt bereich ministerium stabsstelle dezernat fakultät institut bundesamt landesamt
      anstalt behörde verwaltung direktion zentrale stelle fachbereich sachgebiet geschäftsstelle präsidium
    field: vertrieb einkauf buchhaltung personal personalwesen entwicklung produktion finanzen verwaltung
      geschäftsführung logistik forschung recht
    vacant: vakant unbesetzt nn offen offenestelle offeneposition zubesetzen
    yes: ja wahr
    no: nein falsch
    courtesy: herr frau
    total: gesamt summe
    phone: telefon telefonnummer telefonnr mobil mobiltelefon mobilnummer handy durchwahl rufnummer
      diensttelefon telefondienstlich telefongeschäftlich
    otherName: rufname geburtsname spitzname
    currency: währung waehrung
    quantity: stunden wochenstunden alter jahre tage beschäftigungsgrad
    dateWord: datum am
    validFrom: gültigab gueltigab gültigvon von ab
    validUntil: gültigbis gueltigbis bis
    start: beginn
    end: ende
    longPrivateID: konto
    matter: ausbildung schulabschluss grund bemerkung kommentar monat jahr bundesland leistung urlaub sprache
    """
}
