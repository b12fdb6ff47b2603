extension Vocabulary {
  /// What statuses say, in all the languages. A phrase is written as one word.
  static let statusValues: StaticString = """
    isWorking: active a act employed working current present inservice inpost onboard onboarded serving probation
      probationary onprobation confirmed notice onnotice noticeperiod servingnotice undernotice leaving offboarding
      pendingtermination terminationpending futuretermination pendingexit pendingleaver futureleaver rehire rehired
      hire newhire reinstated seconded secondment stillemployed nastillemployed currentemployee returnfromleave
      returnedfromleave returntowork recall enabled live normal ok provisioned recovery passwordexpired lockedout locked
      invited activated
      aktiv beschäftigt angestellt probezeit gekündigt eintritt wiedereintritt einstellung actif enposte enactivité
      présent préavis enpréavis périodedessai embauche réembauche activo activa alta enactivo vigente contratado
      reingreso preaviso ativo ativa trabalhando avisoprévio admissão attivo attiva inforza inservizio assunzione actief
      indienst proeftijd aktywny aktywna zatrudniony aktif çalışıyor anställd ansatt ansat aktiivinen активен активна
      активный работает работающий действующий испытательныйсрок прием працює
      在职 在職 在岗 正式 试用 试用期 試用 試用期 正常 启用 已激活 待离职 入职 在籍 在職中 在籍中 現職 入社 재직
      재직중 입사 работа командировка experiência
    isOnLeave: leave l loa onleave leaveofabsence absence absent away maternity paternity parental adoption sick sickness
      sabbatical furlough furloughed careerbreak gardening fmla disability std ltd military vacation holiday
      workerscomp
      beurlaubt urlaub ruhend elternzeit mutterschutz karenz krank langzeitkrank freigestellt freistellung abwesend
      kurzarbeit congé encongé maternité maladie arrêt sabbatique disponibilité excedencia licencia permiso vacaciones
      incapacidad maternidad bajamédica bajamaternal bajapormaternidad bajaporpaternidad bajaporenfermedad bajatemporal
      afastado afastada afastamento licença férias congedo aspettativa maternità malattia verlof ouderschapsverlof
      zwangerschapsverlof ziek urlop naurlopie izinli izinde tjänstledig föräldraledig sjukskriven permisjon orlov barsel
      отпуск вотпуске декрет вдекрете декретный больничный відпустка
      休假 休假中 请假 产假 病假 育儿假 停薪留职 留職停薪 休職 休職中 休業 育休 産休 育児休業 휴직 휴직중 육아휴직
      suspendedwithpay contratsuspendu болезнь doença shortworkbreak auszeit
    isStarting: prehire preboarding preboard onboarding preonboarding prestart preemployment offer offered offeraccepted
      acceptedoffer offersigned accepted future futurehire futurestart futurestarter futureemployee pending pendinghire
      pendingstart pendingworker notstarted notyetstarted yettostart yettojoin tojoin starting startingsoon incoming hired
      candidate applicant staged
      zukünftig künftig eintrittgeplant voreinstellung vorboarding àvenir futur préembauche promesse porincorporar
      pendientedealta pendientedeingreso precontratación futuro préadmissão aadmitir preassunzione toekomstig
      przyszły başlayacak kommande кандидат будущий 待入职 待入職 未入职 预入职 待报到 入社予定 入社前 内定 입사예정
      emadmissão poringresar
    hasEnded: terminated t term termd termed termination left leaver leavers former formeremployee exemployee ex alumni
      alumnus resigned resignation retired retiree retirement separated separation exited exit departed dismissed dismissal
      fired discharged quit laidoff layoff redundant redundancy deceased dead death died withdrawn ended endofcontract
      contractended offboarded gone noshow reportednoshow rescinded neverstarted didnotstart declined offerdeclined
      offerwithdrawn offerrescinded nolongeremployed notemployed absconded relieved attrited past deprovisioned
      ausgeschieden ausgetreten austritt entlassen ehemalig ehemaliger verstorben rente rentner pensioniert ruhestand
      beendet sorti sortie parti partie départ démission démissionnaire licencié licenciement retraité retraite décédé
      ancien radié findecontrat baja debaja cesado cesada cese despedido despedida desvinculado retirado jubilado fallecido
      renuncia finiquitado desligado desligada desligamento demitido demitida demissão aposentado falecido rescindido
      cessato cessata cessazione dimesso licenziato pensionato uitdienst vertrokken ontslagen gepensioneerd overleden
      zwolniony zwolniona były ayrıldı ayrılmış iştenayrıldı emekli slutat avslutad sluttet fratrådt fratrædt päättynyt
      уволен уволена уволенный уволился уволилась увольнение звільнений
      离职 已离职 離職 已離職 辞职 辞退 退休 已退休 解聘 退職 退職済 退職済み 退職者 退社 퇴사 퇴직 퇴사자 퇴직자 ter
      terminate offboard uitdiensttreding
    isInactive: inactive i notactive nonactive nolongeractive notworking disabled deactivated deleted archived expired closed
      removed blocked banned
      inaktiv nichtaktiv deaktiviert gesperrt inactif nonactif désactivé inactivo inactiva noactivo inativo inativa
      inattivo nonattivo inactief nietactief nieaktywny nieaktywna pasif неактивен неактивна неактивный неработает
      заблокирован 停用 禁用 已停用 已禁用 無効 비활성
    isSuspended: suspended suspension suspendiert suspendu suspendido suspenso sospeso geschorst отстранен 停职
    isContingent: contingent contractor contractors contract subcontractor consultant freelance freelancer agency temp
      temporary external outsourced vendor nonemployee selfemployed independent 1099 c2c cw cwr cwk ctr
      extern externer externe leiharbeiter leiharbeit zeitarbeit freiberufler freiermitarbeiter prestataire intérimaire
      intérim indépendant soustraitant contratista externo autónomo subcontratado terceirizado terceiro prestador pj
      esterno consulente somministrato interinale inhuur uitzendkracht zzp kontraktor b2b taşeron konsult konsulent
      подрядчик внештатный гпх 外包 派遣 劳务派遣 顾问 業務委託 派遣社員 파견 외주 ett
    isNeutral: fulltime parttime ft pt permanent regular fixedterm fixedtermcontract permanentcontract casual seasonal intern
      internship trainee apprentice student employee staff salaried hourly exempt nonexempt filled occupied remote onsite
      hybrid transferred promoted single married divorced widowed
      vollzeit teilzeit befristet unbefristet besetzt azubi werkstudent cdi cdd cadre noncadre stagiaire alternant apprenti
      etam ouvrier employé titulaire pourvu tempsplein tempspartiel indefinido fijo efetivo clt estagiário tetap kontrak
      全职 兼职 实习 正社員 契約社員 정규직 계약직 prn agentdemaîtrise
    isUnstated: notapplicable unknown unk none nil tbc
    lone: a l t i ft pt ok act ex std ltd term exit past present current live normal hire hired pending future offer
      accepted leaving locked closed away holiday alta ancien contract
    unheld: open openrole recruiting hiring unoccupied empty offen ouvert àpourvoir abierto abierta aberta aperta 招聘中
    mainPost: p primary main principal haupt
    hiring: hire hired hir newhire hireemployee joined join joiner onboard rehire rehired eintritt einstellung
      embauche entrée admissão assunzione indiensttreding прием приём 入职 入社 입사
    """
}
