import type { DetailWords } from '../detail-words.ts';

export const PORTUGUESE_DETAILS: DetailWords = {
  countries: ['PT', 'BR'],
  labels: {
    title: 'Dados da empresa',
    name: 'Nome',
    about: 'Sobre nós',
    phone: 'Telefone',
    fax: 'Fax',
    email: 'E-mail',
    address: 'Endereço',
    hours: 'Horário de funcionamento',
    booking: 'Reservar online',
    closed: 'fechado',
  },
  patterns: {
    street:
      '(?:[Rr]ua|R\\.|[Pp]raça|Largo|Travessa|Estrada|Alameda|Al\\.|Rodovia) (?:DAY|NAME),? (?:[Nn]\\.?[º°o]\\.? ?)?NUMBER',
    inAddress: 'de|da|do|das|dos|e|rua|loja|sala|andar',
    hours: 'horarios?|aberto|funcionamento|atendimento',
    closed: 'fechad[oa]s?|encerrad[oa]s?|por marcacao',
    booking: 'reservar?|reservas|agendar|agende|agendamento|marcar|marcacao|marcacoes',
    otherParty: '(?:desenvolvid[oa]|criad[oa]|feit[oa]|alojad[oa]|hospedad[oa]) por|centro de arbitragem',
    reviews:
      '(?:\\d+ )?(?:avaliacoes|depoimentos|testemunhos|comentarios?)(?: d[eo]s? (?:nossos )?clientes)?|o que dizem .*',
    contact:
      'contac?tos?|fale|conn?osco|onde|estamos|como|chegar|morada|endereco|de|localizacao|e|as|noss[oa]s?',
    others: 'parceiros|fornecedores|patrocinadores|amigos|uteis|recomendamos',
    offers: '(?:(?:os )?noss[oa]s )?(?:servicos|tratamentos|aulas|cursos|areas? de atuacao)',
    smallPrint:
      'direitos reservados|campos? obrigatorios?|subscreva|navegador|senha|politica de privacidade|seu carrinho|aceito',
    phone: 'telefones?|fone|telemovel|celular|ligue',
    days: '2[ªa]\\.?(?:[ -]feira)? ?[a-] ?6[ªa]|feriados|dias uteis',
    legal: 'informacao legal|politica de privacidade|livro de reclamacoes',
    rights: 'todos os direitos reservados',
    terms: 'condicoes|termos|regulamento|desmarcar',
    branches: 'lojas|unidades|filiais|escritorios',
    postal: 'sede fiscal|(?:morada|endereco) (?:fiscal|postal)|caixa postal',
    elsewhere: 'estacion(?:amento|ar|e)|de (?:comboio|autocarro|onibus)|ponto de encontro',
    invites:
      'vamos|pront[oa]s?|precisa|quer|procura|(?:tem|ficou com|ainda tem) (?:alguma )?duvidas?|(?:ficou )?interessad[oa]',
    urges:
      '(?:contacte|ligue|escreva|visite)-nos|fale conn?osco|entre em contac?to|nao hesite|^(?:agende|marque|peca|solicite|ligue)',
    privacy: 'privacidade',
    free: 'gratis|gratuit[oa]s?',
  },
};
