extension Vocabulary {
  /// Korean. A `job` or a `unit` here is the ending of a value.
  static let korean: StaticString = """
    person: 사원 직원 사용자
    members: 구성원 임직원
    manager: 상사 관리자 매니저
    parent: 상위 부모
    head: 부서장 책임자
    children: 하위
    division: 본부 사업부
    department: 부서 소속
    team: 팀
    company: 회사 기관 조직
    group: 그룹
    personal: 성별 나이 급여 연봉 입사 생년월일
    other: 전화 연락처 주소 학력 비고
    id: 사번 번호 코드 아이디
    privateID: 주민등록번호 주민번호 여권 여권번호 계좌 계좌번호 외국인등록번호 납세자번호
    fullName: 성명
    name: 이름 명칭 명
    title: 직위 직급 직책 직무
    email: 이메일 메일
    description: 설명
    status: 상태
    job: 팀장 부장 과장 차장 대리 사원 이사 대표 실장 본부장
    unit: 팀 부 부서 본부 실 과 국 처 센터 대학교 대학 위원회 연구소
    surname: 김 이 박 최 정 강 조 윤 장 임 한 오 서 신 권 황 안 송 류 전 홍 고 문 양 손 배 백 허 유 남
    vacant: 공석
    total: 합계 소계
    phone: 전화 전화번호 휴대폰 연락처 내선 휴대전화 핸드폰
    otherName: 영문명 영문이름 별명
    currency: 통화
    quantity: 나이
    dateWord: 일자 일
    validFrom: 적용시작 발령
    validUntil: 적용종료
    start: 시작
    end: 종료
    lesser: 개인 자택 집
    matter: 사유 평가 유형 구분
    """
}
