extension Vocabulary {
  /// Chinese, simplified and traditional. A `job` or a `unit` here is the ending of a value.
  static let chinese: StaticString = """
    person: 员工 职工 职员 人员 用户 成员 員工 職員 人員 用戶 成員 业务员
    members: 通讯录 花名册 通訊錄
    manager: 直属上级 直接上级 直属主管 直属领导 直接主管 上级领导 上级主管 汇报对象 汇报上级 汇报人 主管 经理 领导 直屬主管 直屬上級 直接上級 上級主管 匯報對象 經理
    parent: 上级 父级 父 上級 父級
      母單位 母单位
    dotted: 虚线上级 虚线 虛線
    head: 负责人 負責人
    reports: 下属 下屬 部屬
    children: 子节点 下级
      子單位 子单位
    department: 部门 部門 组织机构 院系 处室 科别 bumen
    division: 事业部 事业群 学院 事業部 事業群 學院
    section: 科室
    team: 团队 小组 團隊 小組 战队 班组 组别
    company: 公司 组织 机构 单位 單位 組織 機構
    group: 分组
    personal: 性别 年龄 工资 薪资 入职 出生 性別 年齡 薪資 婚姻 籍贯 政治面貌 国籍
    other: 日期 时间 电话 手机 地址 人数 排序 备注 紧急联系人 配偶 简称 学历 時間 電話 手機 人數 備註 緊急聯絡人
      簡稱 學歷
    id: 工号 编号 编码 代码 編號 代碼 工號 編碼 代號
    privateID: 身份证 身份证号 证件号 身分證 身分證字號 证件 證件 护照 護照 税号 稅號 纳税人 社保号 社保卡 社保账号 公积金账号 银行卡 银行账号 银行帐号 银行账户 銀行帳號 銀行帳戶 工资卡
    fullName: 姓名
    name: 名称 名字 名稱 全称 全稱
    firstName: 名
    lastName: 姓
    title: 职位 职务 岗位 职称 職位 職稱 職務 崗位
    email: 邮箱 电子邮箱 企业邮箱 电子邮件 邮件 信箱 電子信箱 電子郵件 郵箱
    login: 账号 帐号 用户名 帳號
    path: 路径 全路径 路徑
    description: 描述 简介 簡介
    kind: 类型 類型 类别
    status: 状态 在职状态 狀態 在職狀態
    vacantFlag: 空缺
    filler: 所属 所在 所屬
    level: 级 层级 級 層級
    job: 经理 总监 工程师 专员 主管 助理 总裁 主任 部长 董事长 会计 设计师 经理人 經理 工程師 组长 總監 專員 總裁 董事長 會計 設計師 組長 課長
    unit: 部 部门 部門 中心 公司 集团 处 科 室 组 組 局 院 系 厅 委员会 团队 處 所 集團 委員會 團隊 課 队
    surname: 王 李 张 刘 陈 杨 黄 赵 吴 周 徐 孙 马 朱 胡 郭 何 高 林 罗 郑 梁 谢 宋 唐 许 韩 冯 邓 曹 彭 曾 肖 田 董 袁 潘 于 蒋 蔡 余 杜 叶 程 苏 魏 吕 丁 任
      沈 姚 卢 姜 崔 钟 谭 陆 汪 范 金 石 廖 贾 夏 韦 方 白 邹 孟 熊 秦 邱 江 尹 薛 钱 張 劉 陳 楊 黃 趙 吳 孫 鄭 謝 許
    vacant: 空缺 待招
    yes: 是
    no: 否
    total: 合计 总计 小计 合計 總計 小計
    phone: 电话 手机 手机号 手机号码 联系电话 办公电话 座机 分机 电话号码 電話 手機 聯絡電話 分機
    otherName: 英文名 别名 昵称 花名 曾用名 拼音 中文名 英文姓名 別名 暱稱
    currency: 币种 货币 幣別
    quantity: 年龄 工龄 司龄 年齡 年資
    dateWord: 日期 时间 時間
    validFrom: 生效
    validUntil: 失效
    start: 开始 開始
    end: 结束 結束
    longPrivateID: 卡号 账号 帳號
    lesser: 个人 個人 私人 家庭 住宅 住家 备用
    matter: 原因 专业 绩效 学校 城市 月份 年份 民族 工龄
    """
}
