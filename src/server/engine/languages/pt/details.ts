import type { DetailWords } from '../detail-words.ts';

export const PORTUGUESE_DETAILS: DetailWords = {
  countries: ['PT', 'BR'],
  labels: {
    title: 'Dados da empresa',
    name: 'Nome',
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
      '(?:[Rr]ua|R\\.|[Pp]raça|Largo|Travessa|Estrada|Alameda|Rodovia) NAME,? (?:[Nn]\\.?[º°o]\\.? ?)?NUMBER',
    inAddress: 'de|da|do|das|dos|e|rua|loja|sala|andar',
    hours: 'horarios?|aberto|funcionamento|atendimento',
    closed: 'fechad[oa]s?|encerrad[oa]s?|por marcacao',
    booking: 'reservar?|reservas|agendar|agende|agendamento|marcar|marcacao|marcacoes',
    otherParty: '(?:desenvolvid[oa]|criad[oa]|feit[oa]|alojad[oa]|hospedad[oa]) por|centro de arbitragem',
    reviews: 'avaliacoes|depoimentos|testemunhos|comentarios?|o que dizem',
    contact:
      'contac?tos?|fale|conn?osco|onde|estamos|como|chegar|morada|endereco|telefone|horarios?|de|funcionamento|localizacao|e|noss[oa]s?',
  },
};
