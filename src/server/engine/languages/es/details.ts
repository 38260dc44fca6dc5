import type { DetailWords } from '../detail-words.ts';

export const SPANISH_DETAILS: DetailWords = {
  countries: ['ES', 'MX', 'AR', 'CO', 'CL'],
  labels: {
    title: 'Datos del negocio',
    name: 'Nombre',
    phone: 'Teléfono',
    fax: 'Fax',
    email: 'Correo electrónico',
    address: 'Dirección',
    hours: 'Horario',
    booking: 'Reservar en línea',
    closed: 'cerrado',
  },
  patterns: {
    street:
      '(?:[Cc]alle |C/ ?|[Aa]venida |Avda\\.? |Av\\. |[Pp]laza |[Pp]aseo |Camino |Carretera |Ctra\\. |Carrer |Ronda |Rambla )NAME,? (?:[Nn]\\.?[º°o]\\.? ?|#)?(?:NUMBER|s/n)',
    inAddress: 'de|del|la|las|los|el|y|calle|bajo|local|piso|planta|izquierda|derecha|izda|dcha',
    hours: 'horarios?|abierto|abrimos',
    closed: 'cerrad[oa]s?|cita previa',
    booking: 'reservar?|reservas|(?:pedir|pide|solicitar?) (?:tu |una )?cita|cita (?:previa|online)',
    otherParty:
      '(?:disenad[oa]|desarrollad[oa]|cread[oa]|hech[oa]|alojad[oa]) por|diseno web(?::| por)|agencia espanola de proteccion',
    reviews: 'opiniones|resenas|testimonios|comentarios?|(?:lo )?que dicen',
    contact:
      'contacto|contacta|contactanos|con|nosotros|donde|estamos|como|llegar|visitanos|llamanos|direccion|telefono|horarios?|ubicacion|datos|de|y|informacion|nuestr[oa]s?',
  },
};
