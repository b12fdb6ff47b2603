extension Vocabulary {
  /// The words that say how to read a column's dates, amounts and row numbers, in every language.
  static let values: StaticString = """
    birth: birth birthday birthdate dateofbirth born dob bday gbdat geburt geburts geburtstag geburtsdatum geboren
      naissance nacimiento nascimento nascita geboorte geboortedatum urodzenia doğum födelse födelsedatum fødsel
      fødselsdato syntymäaika рождения 出生 生日 生年月日 생년월일 생일
    dated: date dt dte datetime timestamp datum fecha dato дата tarihi 日期
    money: pay salary salaries wage wages rate compensation comp remuneration earnings bonus cost amount allowance
      gehalt lohn vergütung entgelt kosten salaire rémunération coût prime salario sueldo salário remuneração
      stipendio retribuzione salaris loon wynagrodzenie maaş ücret lön løn lønn оклад зарплата
    payment: bonus bonuses hours hrs days overtime commission commissions payment payments payout paid expense expenses
      reimbursement tips award incentive prämie provision stunden überstunden auszahlung zahlung spesen prime primes
      heures versement bono comisión horas pago prêmio premio ore uren premia godziny timmar премия часы 奖金 加班
      加班费 提成 工时 賞与 残業 상여 상여금
    standing: target contracted contractual standard scheduled weekly monthly annual per percent pct rate balance
      entitlement eligible max maximum ytd soll ziel wochenstunden
    area: country city region branch campus facility store plant land stadt ort werk pays ville país ciudad cidade sede paese
      città stad kraj miasto город страна 城市 国家 地点 工作地点 勤務地 근무지
    endsLikeID: paid unpaid prepaid overpaid underpaid amountpaid totalpaid mid bid aid
    moneyBasis: fte etp hour day month year
    rate: pay salary sal wage wages rate payrate basepay base compensation comp comprate remuneration gehalt
      grundgehalt lohn vergütung entgelt salaire rémunération taux salario sueldo tarifa salário remuneração stipendio
      retribuzione paga salaris loon wynagrodzenie stawka maaş ücret lön løn lønn palkka оклад зарплата ставка 工资
      基本工资 薪资 薪酬 薪資 給与 基本給 賃金 급여 임금
    period: frequency freq basis period per unit interval type periodicity payfrequency paybasis paytype payperiod
      ratetype zahlweise lohnart gehaltsart zeitraum einheit intervall périodicité fréquence période unité
      periodicidad frecuencia periodo periodicidade frequência periodicità frequenza periode frequentie okres
      периодичность период 计薪方式 计薪周期 薪资类型 給与形態 給与区分 급여형태 tipo typ
    counter: row rows rowno rownum rownumber rowid line lineno linenumber index idx seq seqno sequence serial serialno
      sn sno slno srno counter unnamed0 lfdnr laufendenummer zeile ligne fila linha riga rij volgnummer lp sırano
      пп nопп noпп 序号 序號 連番 순번 연번
    bareNumber: no nr num number n nummer numéro номер 番号 번호
    """
}
