extension Vocabulary {
  /// Dutch.
  static let dutch: StaticString = """
    person: medewerker werknemer persoon personeels gebruiker
    members: medewerkers werknemers personeel gebruikers
    manager: leidinggevende baas
    parent: bovenliggende
    head: hoofd
    children: kinderen
    department: organisatorischeeenheid afdeling afdelingen afdelings
    division: divisie directie ministerie
    section: dienst eenheid
    company: bedrijf organisatie
    group: groep
    place: locatie vestiging
    personal: salaris geboortedatum geslacht leeftijd indienst nationaliteit
    other: woonplaats plaats adres telefoon tussenvoegsel voorletters noodcontact synoniem afkorting
    privateID: bsn burgerservicenummer sofinummer rijksregisternummer paspoort rekeningnummer bankrekening
    fullName: volledigenaam
    name: naam
    firstName: voornaam roepnaam
    lastName: achternaam
    title: functie functietitel
    email: emailadres
    description: omschrijving
    job: medewerker ontwikkelaar adviseur hoofd beheerder
    unit: afdeling directie dienst
    field: verkoop inkoop financiën personeelszaken productie ontwikkeling administratie automatisering boekhouding
      logistiek staf
    no: nee onwaar
    phone: telefoon telefoonnummer mobiel
    otherName: roepnaam
    quantity: uren leeftijd
    validFrom: geldigvanaf ingangs
    validUntil: geldigtot
    end: eind
    lesser: thuis persoonlijk persoonlijke
    vacant: vacature
    yes: waar
    matter: opleiding reden opmerking maand jaar
    """
}
