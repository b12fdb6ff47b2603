extension Vocabulary {
  /// Italian.
  static let italian: StaticString = """
    person: dipendente impiegato utente
    members: dipendenti impiegati utenti persone
    manager: responsabile capo respdiretto
    superior: superiore
    children: figli
    department: reparto reparti dipartimento dipartimenti ufficio uffici unitàorganizzativa
    division: divisione direzione ministero
    section: settore servizio sezione struttura
    team: squadra
    company: azienda
    personal: stipendio nascita assunzione sesso nazionalità statocivile
    other: città indirizzo progetto emergenza coniuge
    id: matricola codice
    privateID: codicefiscale codfisc partitaiva passaporto contocorrente numeroconto numerodiconto
    fullName: nominativo
    name: denominazione
    lastName: cognome
    title: ruolo mansione qualifica posizione incarico
    description: descrizione
    status: stato
    filler: di
    level: livello
    job: direttore responsabile impiegato dirigente ingegnere sviluppatore tecnico amministratore
    unit: ufficio direzione dipartimento settore servizio reparto area segreteria unità
    field: vendite amministrazione risorse acquisti produzione contabilità
    phone: cellulare
    otherName: soprannome
    currency: valuta
    quantity: ore età
    dateWord: data di
    validFrom: decorrenza validodal dal
    validUntil: validoal al
    start: inizio
    end: fine
    longPrivateID: cf conto
    lesser: personale privato privata abitazione
    yes: vero
    no: falso
    matter: istruzione comune mese anno
    """
}
