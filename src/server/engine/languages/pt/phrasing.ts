import type { Phrasing } from '../phrasing.ts';

export const PORTUGUESE_PHRASING: Phrasing = {
  words: {
    speaking:
      'eu|me|gente|conn?osco|noss[oa]s?|voces?|tu|teu|tua|te|si|seus?|suas?|se|esta|estao|tem|faz|nao|como|que|quem|onde|quando|aqui|agora|ja|hoje|sempre|mais|bem-vind[oa]s?|obrigad[oa]|ola|\\w{2,}(?:amos|emos|imos)|somos|descubra|conheca|aproveite|solicite|venha|viva|comece|escolha|aprenda|agende|fale|saiba|confira|faca',
    articles: 'o|a|os|as|uma?|(?:(?:o|a|os|as) )?noss[oa]s?|meus?|minhas?',
    praise:
      'melhor(?:es)?|perfeit[oa]s?|unic[oa]s?|excepciona(?:l|is)|incomparave(?:l|is)|inesquecive(?:l|is)|inovador(?:a|es|as)?|delicios[oa]s?|excelentes?|incrive(?:l|is)|lider(?:es)?|apaixonad[oa]s|autentic[oa]s?|idea(?:l|is)|maravilhos[oa]s?',
    virtues:
      'solucoes|qualidade|paixao|experiencia|confianca|tradicao|valores|visao|filosofia|compromisso|promessa|sucesso|satisfacao|vantagens|excelencia|amor|carinho|sabor|futuro|vida|dedicacao',
    vague:
      'faq|perguntas?|duvidas|frequentes|respostas|gera(?:l|is)|info|informacao|informacoes|praticas|uteis|detalhes|notas?|observacoes|introducao|resumo|conclusao|diversos|outr[oa]s|importantes?|inicio|home|teste|novo|descricao|links|passo|exemplo|dicas?|atencao|aviso|e',
    asides:
      '(?:ultimas )?noticias|blog|(?:posts|artigos) (?:recentes|relacionados)|.*newsletter.*|siga-nos.*|compartilh\\w+|partilhar|categorias|arquivos?|indice|galeria|creditos|aviso legal|propriedade intelectual|o que .*dizem.*',
    invites:
      'ligue|entre em contac?to|contacte|fale|clique|descubra|conheca|explore|leia|deixe|nao (?:hesite|espere|perca)|venha|visite|siga|junte-se|viva|confie|confira|saiba|(?:seja )?bem-vind[oa]s?|obrigad[oa]|esperamos',
    pitches:
      'se (?:voce )?(?:procura|busca|esta procurando)|acreditamos|sabemos que|melhor escolha|lugar certo',
    asks: '(?:(?:a|o|de|em|por|para|com|ate) )?(?:que|quem|qua(?:l|is)|quando|quant[oa]s?|onde|como|porque)|ha|e|sao|tem|eu|voces|os?|as?|posso|pode|devo|tenho|preciso|existe|inclui|\\w+(?:am|em|mos)',
    toReader:
      '(?:voce )?(?:quer|procura|precisa de|sabia|gostaria|esta|ja)|pront[oa]s?|preparad[oa]s?|ficou|ainda|alguma|duvidas|tem (?:alguma|duvidas)|que tal|vamos|interessad[oa]|passo \\d|como podemos',
    leansBack:
      'apos (?:esse|este)|mas|porem|no entanto|contudo|ou|depois(?! d)|tambem|alem disso|assim|por isso|portanto|caso contrario|(?:nesse|neste) caso|el[ea]s?|isto|isso|ess[ea]s?|estes|amb[oa]s|sim',
    pointsAway:
      '(?:abaixo|acima)(?! d[eoa])|clique aqui|(?:leia|saiba|ler|saber) mais|este formulario|direitos reservados',
    it: 'isto|isso|este|esse',
    offers: 'oferecemos|oferece|realizamos|dispomos|contamos|fazemos|servicos|disponive(?:l|is)',
    weOffer: '\\w{2,}(?:amos|emos|imos)',
    wares: 'instalacao|manutencao|conserto|aulas|cursos|tratamentos',
    includes: 'inclui|incluem|incluid[oa]s?|inclus[oa]s?',
    terms:
      'devem?|apenas|somente|nao|nenhum\\w*|obrigatori[oa]|prazo|salvo|exceto|caso|gratis|gratuit[oa]s?|inclui|minimo|maximo|ate|certificad[oa]s?|garantia|oferecemos|desde',
    policy: 'condicoes|termos|regras|normas|regulamento|politicas?',
    obliges: 'devem?|proibid[oa]s?|obrigatori[oa]s?|nao e permitid[oa]|reservamos o direito',
    is: 'sao|esta|estao|sera|pode|podem|deve|devem|custa|custam|dura|duram|demora|leva|tem|inclui',
    history: '(?:fundad[oa]|abrimos|nasceu) (?:\\w+ ){0,2}em (?:1[89]|20)\\d\\d|\\d\\d anos no mercado',
    freeQuote: 'orcamentos? (?:\\w+ ){0,2}(?:gratis|gratuitos?)',
    licensed: 'empresa (?:licenciada|credenciada)',
    discounts: '\\d+ ?% de desconto|desconto de \\d+',
  },
  headings: {
    hours: 'horário de funcionamento, horário de atendimento, funcionamento',
    prices: 'tabela de preços, preçário, mensalidades, planos e preços',
    address: 'onde estamos, como nos encontrar',
    contact: 'fale conosco, contacte-nos, entre em contato',
    about: 'sobre, sobre nós, sobre mim',
    history: 'história',
    why: 'por que nos escolher, porquê nós',
    process: 'como trabalhamos',
    pets: 'animais, animais de estimação, pets',
    insurance: 'convênios, acordos',
    donate: 'doe, doações',
  },
  frames: {
    about: ['X: o que devo saber?', 'X', 'informações sobre X'],
    more: ['X: o que mais devo saber?'],
    rules: ['X: quais são as regras?', 'X', 'regras X'],
    offer: ['X: o que oferecem?', 'X', 'informações sobre X'],
    range: ['X: quais são as opções?', 'X'],
    contents: ['X: o que está incluído?', 'o que inclui X', 'X'],
    price: ['X: qual é o preço?', 'preço X', 'quanto custa X'],
    prices: ['X: quais são os preços?', 'preços X', 'quanto custa X'],
    rates: ['Quais são os X?', 'X'],
    when: ['X: quais são os dias e horários?', 'horário X', 'datas X'],
    dates: ['X: quais são as datas?', 'datas X'],
    steps: ['X: quais são as etapas?', 'etapas X'],
  },
  named: 'X: Y',
  general: 'O que mais devo saber?',
};
