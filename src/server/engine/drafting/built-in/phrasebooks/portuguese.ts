import { type HeadingRule, heading, type Phrasebook, sentence } from './phrasebook.ts';

function topic(names: RegExp, question: string, needs?: RegExp): HeadingRule {
  return heading(new RegExp(`(?:noss[oa]s? |politica de )?(?:${names.source})`), question, needs);
}

export const PORTUGUESE: Phrasebook = {
  language: 'por',
  headings: [
    topic(/frete|portes(?: de envio)?|custos? de envio/, 'Quanto custa o envio?'),
    topic(/prazos? de entrega/, 'Qual é o prazo de entrega?'),
    topic(/(?:envios?|entregas?|frete)(?: e (?:entregas?|envios?|frete))?/, 'Como funciona a entrega?'),
    topic(
      /devoluc(?:ao|oes)(?: e \w+)?|trocas?(?: e devoluc(?:ao|oes))?/,
      'Como posso trocar ou devolver um produto?',
    ),
    topic(/reembolsos?/, 'Como posso pedir um reembolso?'),
    topic(/garantias?/, 'Qual é a garantia?'),
    topic(/cancelamentos?/, 'Como posso cancelar?'),
    topic(/horarios?(?: de (?:funcionamento|atendimento))?/, 'Qual é o horário de funcionamento?'),
    topic(/endereco|morada|localizacao|onde estamos|como chegar/, 'Onde vocês ficam?'),
    topic(/estacionamento/, 'Onde posso estacionar?'),
    topic(/contac?tos?|fale conosco|atendimento/, 'Como posso falar com vocês?'),
    topic(/precos?|valores|tarifas?/, 'Quais são os preços?'),
    topic(/(?:(?:formas|metodos|meios) de )?pagamentos?/, 'Como posso pagar?'),
    topic(/agendamentos?|marcac(?:ao|oes)|consultas/, 'Como faço uma marcação?', /agend|marc/),
    topic(/reservas?/, 'Como faço uma reserva?'),
    topic(/pedidos?|encomendas?/, 'Como faço um pedido?'),
    topic(/descontos?/, 'Vocês oferecem descontos?'),
    topic(/urgencias?|emergencias?/, 'O que faço em caso de emergência?'),
    topic(/alergias|alergenos/, 'E se eu tiver uma alergia?'),
    topic(/animais(?: de estimacao)?|pets/, 'Posso levar o meu animal de estimação?'),
    topic(/servicos/, 'Que serviços vocês oferecem?'),
    topic(/sobre nos|quem somos|historia/, 'Quem são vocês e o que fazem?'),
    topic(/privacidade|protecao de dados/, 'Como vocês tratam os meus dados?'),
  ],
  sentences: [
    sentence('shipping', /\b(?:enviamos|entregamos) (?:para|em tod)/, 'Para onde vocês enviam?'),
    sentence('shipping', /\b(?:frete|envio) custa/, 'Quanto custa o envio?'),
    sentence(
      'shipping',
      /\b(?:frete|envio|portes|entrega) (?:e |sao )?(?:gratis|gratuit)/,
      'O envio é grátis?',
    ),
    sentence('shipping', /\bprazo de entrega|\bentrega (?:leva|demora)/, 'Qual é o prazo de entrega?'),
    sentence(
      'returns',
      /\bdias\b.{0,40}\b(?:devol|troca)|\b(?:devol|troca)\w*\b.{0,60}\bdias/,
      'Como posso trocar ou devolver um produto?',
    ),
    sentence(
      'warranty',
      /\b(?:anos?|meses) de garantia|\bgarantia de \w+ (?:anos?|meses)/,
      'Qual é a garantia?',
    ),
    sentence(
      'hours',
      /\b(?:abrimos|abertos?|funcionamos|atendemos)\b.{0,50}\d/,
      'Qual é o horário de funcionamento?',
    ),
    sentence(
      'place',
      /\b(?:estamos localizados|ficamos n[ao]|estamos na (?:rua|avenida))/,
      'Onde vocês ficam?',
    ),
    sentence('parking', /\bestacionamento/, 'Onde posso estacionar?'),
    sentence(
      'contact',
      /\b(?:fale conosco|ligue para|entre em contac?to)\b.{0,40}(?:@|\d{3})/,
      'Como posso falar com vocês?',
    ),
    sentence(
      'payment',
      /\b(?:aceitamos|pagar)\b.{0,50}\b(?:cart(?:ao|oes)|paypal|dinheiro|pix|boleto|multibanco|transferencia)/,
      'Como posso pagar?',
    ),
    sentence('cancel', /\bcancel\w+\b.{0,60}\b(?:horas|dias|qualquer momento)/, 'Como posso cancelar?'),
    sentence('booking', /\b(?:agendar|marcar) (?:uma |sua |a sua )?consulta/, 'Como faço uma marcação?'),
  ],
  rhetorical:
    /^(?:(?:ainda )?(?:tem|ficou com|alguma|mais) (?:\w+ )?(?:duvidas?|perguntas?)|duvidas|precisa de ajuda|quer |sabia que|pronto para)/,
  needsSubject: /\b(?:isto|isso)\b|^(?:\S+|quanto custa|como funciona)\?$/,
  leansBack:
    /^(?:mas|porem|no entanto|alem disso|entao|depois|isto|isso|este|esse|essa|nesse caso|caso contrario)\b/,
  pointsAway: /\b(?:veja|ver|descrit[oa]s?|mencionad[oa]s?) (?:abaixo|acima|a secao)|^ultima atualizacao/,
  vagueHeading: /^(?:faq|perguntas frequentes|geral|informacoes(?: gerais)?|outros|introducao|bem-vindos?)$/,
  priceQuestion: 'Quanto custa?',
  aboutQuestion: (subject) => `${subject}: o que devo saber?`,
};
