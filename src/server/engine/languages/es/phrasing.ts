import type { Phrasing } from '../phrasing.ts';

export const SPANISH_PHRASING: Phrasing = {
  words: {
    speaking:
      'yo|me|nos|nosotr[oa]s|nuestr[oa]s?|tu|tus|te|ti|contigo|usted|ustedes|su|sus|se|es|son|esta|estan|hay|tiene|hace|no|como|que|quien|quienes|donde|cuando|si|aqui|ahora|ya|hoy|siempre|mas|bienvenid[oa]s?|gracias|hola|\\w{2,}(?:amos|emos|imos|anos(?<!manos|ianos|ranos|banos|lanos|canos))|somos|descubre|conoce|disfruta|pide|solicita|ven|vive|empieza|elige|aprende|unete',
    articles: 'el|la|los|las|una?|nuestr[oa]s?|mis?',
    praise:
      'mejor(?:es)?|perfect[oa]s?|unic[oa]s?|excepcional(?:es)?|inigualables?|inolvidables?|innovador(?:a|es|as)?|delicios[oa]s?|excelentes?|increibles?|lider(?:es)?|orgullos[oa]s|apasionad[oa]s|autentic[oa]s?|ideal(?:es)?|maravillos[oa]s?',
    virtues:
      'soluciones|calidad|pasion|experiencia|confianza|tradicion|valores|vision|filosofia|compromiso|promesa|exito|satisfaccion|ventajas|excelencia|amor|sabor|futuro|vida|profesionalidad|cercania',
    vague:
      'faq|preguntas?|frecuentes|respuestas|general(?:es)?|info|informacion|practica|util|detalles|notas?|introduccion|resumen|conclusion|varios|otr[oa]s|importantes?|inicio|prueba|nuevo|descripcion|enlaces|paso|ejemplo|consejos?|atencion|aviso|y|de|interes',
    asides:
      '(?:ultimas )?noticias|blog|entradas (?:recientes|relacionadas)|.*newsletter.*|.*boletin.*|siguenos.*|compartir|categorias|archivos?|indice|galeria|creditos|aviso legal|propiedad intelectual|(?:lo )?que (?:dicen|opinan) .*',
    invites:
      'llama(?:nos)?|llamenos|contacta(?:nos)?|contacte(?:nos)?|haz clic|haga clic|pincha|descubr[ea]|explora|lee|deja(?:te|nos)|no (?:dudes?|esperes?|te pierdas)|ven|visitanos|siguenos|unete|vive|confia|saber mas|bienvenid[oa]s?|gracias|te esperamos',
    pitches:
      'tanto si|si (?:buscas?|estas? buscando)|creemos|sabemos que|tu mejor opcion|lugar (?:adecuado|indicado)',
    asks: '(?:(?:a|de|en|por|para|con|desde|hasta) )?(?:que|quien\\w*|cual\\w*|cuando|cuant[oa]s?|donde|como)|hay|es|son|esta|estan|se|me|mi|el|la|los|las|y si|puedo|puede|debo|tengo|necesito|hace falta|existe|incluye|\\w+(?:an|en|ais|eis|mos)',
    toReader:
      'quieres?|buscas?|necesitas|te (?:gustaria|apetece|interesa|animas|atreves)|tienes (?:alguna|dudas|preguntas|un)|list[oa]s?|preparad[oa]s?|sabias|estas|aun|todavia|alguna|dudas|hablamos|a que esperas|paso \\d|en que podemos',
    leansBack:
      'pasado (?:ese|este)|transcurrido|pero|sin embargo|no obstante|y|o|luego|despues(?! de)|tambien|ademas|asi|por (?:eso|ello|tanto)|de lo contrario|en (?:ese|este) caso|ell[oa]s?|esto|eso|est[oa]s|amb[oa]s|alli',
    pointsAway:
      'mas (?:abajo|arriba)|(?:de|ver) (?:abajo|arriba)|(?:clic|pincha|pulsa) aqui|(?:leer|saber) mas|este formulario|siguiente formulario|derechos reservados',
    it: 'esto|eso|este|estos',
    offers: 'ofrecemos|ofrece|realizamos|disponemos|contamos|hacemos|servicios|disponibles?',
    weOffer: '\\w{2,}(?:amos|emos|imos)',
    wares: 'instalacion|mantenimiento|reparacion|clases|cursos|tratamientos',
    includes: 'incluye|incluyen|incluid[oa]s?',
    terms:
      'debe[ns]?|solo|no|ningun\\w*|obligatori[oa]|plazo|salvo|excepto|si|gratis|gratuit[oa]s?|incluye|minimo|maximo|hasta|certificad[oa]s?|garantia|ofrecemos|desde',
    policy: 'condiciones|terminos|normas|normativa|reglamento|politicas?',
    obliges: 'debe[ns]?|prohibid[oa]s?|obligatori[oa]s?|no se permiten?|reservamos el derecho',
    is: 'es|son|esta|estan|sera|puede|pueden|debe|deben|cuesta|cuestan|dura|duran|tarda|tardan|se|tiene|tienen|incluye',
    history:
      '(?:fundad[oa]|abrimos|nacio) (?:\\w+ ){0,2}en (?:1[89]|20)\\d\\d|llevamos (?:mas de )?\\d\\d anos',
    freeQuote: 'presupuestos? (?:\\w+ ){0,2}(?:gratis|gratuitos?)',
    licensed: '(?:empresa|instaladore?s?) (?:autorizad|homologad)[oa]s?',
    discounts: '\\d+ ?% de descuento|descuento del? \\d+',
  },
  headings: {
    hours: 'horario de apertura, horario de atención',
    prices: 'lista de precios, cuotas, honorarios',
    address: 'dónde estamos, encuéntranos, localización',
    contact: 'contáctanos, contacta con nosotros',
    about: 'quiénes somos, sobre nosotros, sobre mí, nosotros, conócenos',
    history: 'historia',
    why: 'por qué elegirnos, por qué nosotros',
    process: 'cómo trabajamos',
    payment: 'pago',
    appointment: 'pide cita, pide tu cita',
    pets: 'mascotas',
    checkIn: 'entrada y salida',
    donate: 'dona, donaciones',
  },
  frames: {
    about: ['X: ¿qué debo saber?', 'X', 'información sobre X'],
    more: ['X: ¿qué más debo saber?'],
    rules: ['X: ¿cuáles son las condiciones?', 'X', 'condiciones X'],
    offer: ['X: ¿qué ofrecen?', 'X', 'información sobre X'],
    range: ['X: ¿qué opciones tienen?', 'X'],
    contents: ['X: ¿qué se incluye?', 'qué incluye X', 'X'],
    price: ['X: ¿cuál es el precio?', 'precio X', 'cuánto cuesta X'],
    prices: ['X: ¿cuáles son los precios?', 'precios X', 'cuánto cuesta X'],
    rates: ['¿Cuáles son sus X?', 'X'],
    when: ['X: ¿qué días y horarios hay?', 'horario X', 'fechas X'],
    dates: ['X: ¿cuáles son las fechas?', 'fechas X'],
    steps: ['X: ¿cuáles son los pasos?', 'pasos X'],
  },
  named: 'X: Y',
  general: '¿Qué más debo saber?',
};
