extension Vocabulary {
  /// Turkish.
  static let turkish: StaticString = """
    person: çalışan personel kullanıcı
    members: çalışanlar personeller
    manager: yönetici yöneticisi amir müdür
    parent: üst
    department: departman departmanlar bölüm müdürlük bölümü
    section: birim birimi birimler şube
    team: ekip takım
    company: şirket kurum
    place: lokasyon
    personal: maaş doğum cinsiyet yaş
    other: tarih tarihi şehir acil
    id: sicil kodu numarası
    privateID: tckimlik tckn kimlik tcno vergino verginumarası pasaport sgk hesapno hesapnumarası
    fullName: adsoyad adısoyadı
    name: ad adı isim
    lastName: soyad soyadı soyisim
    title: unvan unvanı pozisyon görev görevi
    email: eposta
    description: açıklama
    status: durum
    level: seviye
    job: müdür müdürü uzman uzmanı mühendis mühendisi başkan yönetici sorumlusu
    unit: müdürlüğü başkanlığı departmanı birimi bölümü dairesi
    field: satış pazarlama muhasebe finans üretim kaynakları yazılım
    yes: evet
    no: hayır
    phone: ceptelefonu
    currency: parabirimi
    dateWord: tarihi tarih
    start: başlangıç
    end: bitiş
    lesser: kişisel özel şahsi ev
    matter: eğitim
    """
}
