import type { KindWording } from '../language.ts';

export const PORTUGUESE_KINDS = {
  shops: {
    name: 'Loja',
    words: 'loja produtos carrinho frete devoluções artigos estoque presentes coleção comprar',
  },
  food: {
    name: 'Restauração',
    words: 'restaurante café padaria cardápio pratos almoço jantar vinho cozinha ementa',
  },
  trades: {
    name: 'Obras e reparos',
    words: 'eletricista encanador conserto instalação manutenção mudanças limpeza reforma obras oficina',
  },
  clinics: {
    name: 'Saúde ou beleza',
    words: 'clínica pacientes tratamento terapia médico dentista saúde cabeleireiro massagem fisioterapia',
  },
  classes: {
    name: 'Escola ou aulas',
    words: 'cursos aulas alunos professores escola aprender formação matrícula turma nível',
  },
  clubs: {
    name: 'Clube ou academia',
    words: 'clube sócios mensalidade academia ginásio treino esporte desporto treinador musculação',
  },
  stays: {
    name: 'Hospedagem',
    words: 'hotel quartos hóspedes noite diária pousada apartamento camping estadia alojamento',
  },
  venues: {
    name: 'Espaço ou eventos',
    words: 'eventos ingressos casamentos museu teatro concerto exposição salão bilhetes feira',
  },
  charities: {
    name: 'Entidade social ou pública',
    words: 'associação doar voluntários doações fundação missão abrigo prefeitura comunidade solidariedade',
  },
  professional: {
    name: 'Serviços profissionais',
    words:
      'assessoria advogado contabilidade agência honorários escritório consultoria jurídico fiscal contador',
  },
  software: {
    name: 'Software',
    words: 'software aplicativo conta assinatura dados usuários login nuvem funcionalidades integrações',
  },
} satisfies Record<string, KindWording>;
