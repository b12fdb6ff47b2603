extension Vocabulary {
  /// Japanese. A `job` or a `unit` here is the ending of a value.
  static let japanese: StaticString = """
    person: 社員 従業員 職員 ユーザー スタッフ
    members: メンバー 名簿
    manager: 上司 上長 マネージャー
    parent: 親 上位
    head: 責任者
    reports: 部下
    division: 本部 事業部 局
    department: 部署 部 所属部署 所属部門
    section: 課
    team: 係 チーム
    company: 会社 組織
    group: グループ
    place: 勤務地 拠点
    personal: 生年月日 年齢 入社 給与
    other: 電話 住所 カナ フリガナ ふりがな 大学 学部 区分 緊急 ひらがな 学歴 備考
    id: 番号 コード
    privateID: マイナンバー 個人番号 旅券 パスポート 口座 年金番号 保険番号 免許証
    fullName: 氏名 名前 フルネーム
    title: 役職 職種 肩書
    email: メールアドレス メール
    description: 説明
    level: 階層 レベル
    job: 部長 課長 係長 社長 取締役 エンジニア マネージャー リーダー 担当 室長
    unit: 課 係 班 チーム グループ センター 会社 支店 本社 庁 省 委員会
    surname: 佐藤 鈴木 高橋 田中 伊藤 渡辺 山本 中村 小林 加藤 吉田 山田 佐々木 山口 松本 井上 木村 斎藤 清水 山崎 森 池田 橋本 阿部 石川 山下 中島 前田 藤田 小川 後藤 岡田
      長谷川 村上 近藤
    vacant: 欠員 空席
    total: 合計 小計
    phone: 電話番号 携帯電話 内線 内線番号
    otherName: フリガナ ふりがな 氏名カナ カナ ローマ字 旧姓 英字氏名
    currency: 通貨
    quantity: 年齢
    dateWord: 年月日 日
    validFrom: 適用開始 発令
    validUntil: 適用終了
    end: 終了
    lesser: 自宅 私用 プライベート
    matter: 理由
    """
}
