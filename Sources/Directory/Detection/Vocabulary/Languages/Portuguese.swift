extension Vocabulary {
  /// Portuguese.
  static let portuguese: StaticString = """
    person: funcionário empregado servidor pessoa
    members: funcionários colaboradores empregados servidores pessoas membros
    manager: gestor chefe chefia responsável líder
    parent: pai
    children: filhos filhas
    department: setor sector lotação
    division: diretoria divisão
    section: unidade seção
    team: equipa
    company: órgão organização
    personal: nascimento admissão idade nacionalidade raça
    other: cidade telefone endereço projeto emergência cônjuge custo
    id: matrícula
    privateID: cpf rg pis pasep niss nib contribuinte identidade cidadão passaporte contacorrente númerodaconta
      númerodeconta
    fullName: nomecompleto
    name: nome
    lastName: sobrenome apelido
    title: função
    description: descrição
    status: situação
    activeFlag: ativo
    filler: do da imediato direto
    job: diretor diretora coordenador coordenadora assistente engenheiro desenvolvedor estagiário chefe
      assessor
    unit: diretoria coordenação coordenadoria secretaria divisão setor seção gabinete superintendência assessoria
      núcleo comissão comité comitê conselho gerência instituto faculdade centro
    field: vendas financeiro finanças contabilidade operações produção tecnologia jurídico ti rh
    yes: sim verdadeiro
    no: não falso
    phone: telefone telemóvel ramal
    otherName: nomesocial
    currency: moeda
    quantity: idade
    dateWord: da
    validUntil: até
    end: fim término
    longPrivateID: conta
    lesser: pessoal residencial
    vacant: vaga vagaemaberto
    matter: escolaridade formação observação localização satisfação desempenho avaliação bairro
    """
}
