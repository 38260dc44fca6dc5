import { type HeadingRule, heading, type Phrasebook, sentence } from './phrasebook.ts';

function topic(names: RegExp, question: string, needs?: RegExp): HeadingRule {
  return heading(new RegExp(`(?:nuestr[oa]s? |politica de )?(?:${names.source})`), question, needs);
}

export const SPANISH: Phrasebook = {
  language: 'spa',
  headings: [
    topic(/(?:gastos|costes?|costos?) de envio/, '¿Cuánto cuesta el envío?'),
    topic(/(?:plazos?|tiempos?) de (?:entrega|envio)/, '¿Cuánto tarda el envío?'),
    topic(/(?:envios?|entregas?)(?: y (?:entregas?|envios?))?/, '¿Cómo funcionan los envíos?'),
    topic(/devolucion(?:es)?(?: y \w+)?|cambios y devoluciones/, '¿Cómo puedo devolver un producto?'),
    topic(/reembolsos?/, '¿Cómo puedo obtener un reembolso?'),
    topic(/garantias?/, '¿Qué garantía ofrecen?'),
    topic(/cancelacion(?:es)?|bajas?/, '¿Cómo puedo cancelar?'),
    topic(/horarios?(?: de (?:atencion|apertura))?/, '¿Cuál es su horario?'),
    topic(/direccion|ubicacion|donde estamos|como llegar/, '¿Dónde están ubicados?'),
    topic(/aparcamiento|estacionamiento|parking/, '¿Dónde puedo estacionar?'),
    topic(/contacto|contactanos|atencion al cliente/, '¿Cómo puedo contactarlos?'),
    topic(/precios?|tarifas?/, '¿Cuáles son sus precios?'),
    topic(/(?:(?:formas|metodos|medios) de )?pagos?/, '¿Cómo puedo pagar?'),
    topic(/citas?(?: previa)?|pedir cita/, '¿Cómo pido una cita?'),
    topic(/reservas?|reservaciones/, '¿Cómo puedo reservar?'),
    topic(/pedidos?/, '¿Cómo hago un pedido?'),
    topic(/tarjetas? (?:de )?regalo/, '¿Tienen tarjetas de regalo?'),
    topic(/descuentos?/, '¿Ofrecen descuentos?'),
    topic(/urgencias?|emergencias?/, '¿Qué hago en caso de urgencia?'),
    topic(/alergias|alergenos/, '¿Qué pasa si tengo una alergia?'),
    topic(/mascotas|perros/, '¿Se admiten mascotas?'),
    topic(/servicios/, '¿Qué servicios ofrecen?'),
    topic(/sobre nosotros|quienes somos|nosotros|historia/, '¿Quiénes son y a qué se dedican?'),
    topic(/privacidad|proteccion de datos/, '¿Cómo tratan mis datos?'),
  ],
  sentences: [
    sentence('shipping', /\b(?:enviamos|hacemos envios|realizamos envios) a\b/, '¿A dónde hacen envíos?'),
    sentence('shipping', /\benvio cuesta|\bgastos de envio son de/, '¿Cuánto cuesta el envío?'),
    sentence('shipping', /\benvios? (?:es |son )?(?:gratis|gratuito)/, '¿El envío es gratis?'),
    sentence(
      'shipping',
      /\bplazo de entrega|\b(?:envio|entrega|pedidos?) (?:tardan?|llegan? en)/,
      '¿Cuánto tarda el envío?',
    ),
    sentence(
      'returns',
      /\bdias\b.{0,40}\bdevol|\bdevol\w+\b.{0,60}\bdias/,
      '¿Cómo puedo devolver un producto?',
    ),
    sentence(
      'warranty',
      /\b(?:anos?|meses) de garantia|\bgarantia de \w+ (?:anos?|meses)/,
      '¿Qué garantía ofrecen?',
    ),
    sentence('hours', /\b(?:abrimos|abiertos?|atendemos)\b.{0,50}\d/, '¿Cuál es su horario?'),
    sentence(
      'place',
      /\bestamos (?:ubicados|situados|en la calle)|\bnos encontramos en/,
      '¿Dónde están ubicados?',
    ),
    sentence('parking', /\b(?:aparcamiento|estacionamiento|parking)\b/, '¿Dónde puedo estacionar?'),
    sentence('contact', /\b(?:llamanos|llamenos|escribenos|escribanos) al?\b/, '¿Cómo puedo contactarlos?'),
    sentence(
      'payment',
      /\b(?:aceptamos|pagar)\b.{0,50}\b(?:tarjetas?|paypal|efectivo|transferencias?|bizum)/,
      '¿Cómo puedo pagar?',
    ),
    sentence('cancel', /\bcancel\w+\b.{0,60}\b(?:horas|dias|cualquier momento)/, '¿Cómo puedo cancelar?'),
    sentence('booking', /\b(?:pedir|reservar|agendar) (?:una )?cita/, '¿Cómo pido una cita?'),
    sentence(
      'pets',
      /\b(?:admit|acept)\w+ (?:mascotas|perros)|\b(?:mascotas|perros) son bienvenid/,
      '¿Se admiten mascotas?',
    ),
  ],
  rhetorical:
    /^¿?(?:(?:tienes?|alguna|mas|aun tienes) (?:\w+ )?(?:dudas?|preguntas?)|dudas|necesitas|quieres|sabias|buscas|listo)/,
  needsSubject: /\b(?:esto|eso)\b|^¿?(?:\S+|cuanto cuesta|como funciona)\?$/,
  leansBack:
    /^(?:pero|sin embargo|ademas|entonces|despues|esto|eso|este|estos|estas|ese|esa|en ese caso|de lo contrario)\b/,
  pointsAway:
    /\bmas (?:abajo|arriba|adelante)|\b(?:ver|vease|consulte) (?:abajo|arriba|la seccion)|^ultima actualizacion/,
  vagueHeading:
    /^(?:faq|preguntas frecuentes|general|informacion(?: general)?|otros|introduccion|bienvenidos?)$/,
  priceQuestion: '¿Cuánto cuesta?',
  aboutQuestion: (subject) => `${subject}: ¿qué debo saber?`,
};
