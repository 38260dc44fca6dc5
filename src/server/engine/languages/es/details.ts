import type { DetailWords } from '../detail-words.ts';

export const SPANISH_DETAILS: DetailWords = {
  countries: ['ES', 'MX', 'AR', 'CO', 'CL'],
  labels: {
    title: 'Datos del negocio',
    name: 'Nombre',
    about: 'Sobre nosotros',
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
      '(?:[Cc]alle |C/ ?|[Aa]venida |Avda\\.? |Av\\. |[Pp]laza |[Pp]aseo |Camino |Carretera |Ctra\\. |Carrer |Ronda |Rambla )(?:DAY|NAME),? (?:[Nn]\\.?[º°o]\\.? ?|#)?(?:NUMBER|s/n)',
    inAddress: 'de|del|la|las|los|el|y|calle|bajo|local|piso|planta|izquierda|derecha|izda|dcha',
    hours: 'horarios?|abierto|abrimos',
    closed: 'cerrad[oa]s?|cita previa',
    booking: 'reservar?|reservas|(?:pedir|pide|solicitar?) (?:tu |una )?cita|cita (?:previa|online)',
    otherParty:
      '(?:disenad[oa]|desarrollad[oa]|cread[oa]|hech[oa]|alojad[oa]) por|diseno web(?::| por)|agencia espanola de proteccion',
    reviews:
      '(?:\\d+ )?(?:opiniones|resenas|testimonios|comentarios?)(?: de (?:nuestros )?clientes)?|(?:lo )?que (?:dicen|opinan) .*',
    contact:
      'contacto|contacta|contactanos|con|nosotros|donde|estamos|como|llegar|visitanos|direccion|ubicacion|datos|de|y|al|informacion|nuestr[oa]s?|correo|electronico',
    others: 'colaboradores|proveedores|patrocinadores|amigos|de interes|recomendamos',
    offers: '(?:nuestr[oa]s )?(?:servicios|tratamientos|clases|cursos|zonas? de servicio)',
    smallPrint:
      'derechos reservados|campos? obligatorios?|suscribete|boletin|navegador|contrasena|politica de privacidad|tu carrito|acepto',
    phone: 'telefonos?|tfno|tlf|telf|movil|llamanos|llama',
    days: 'l ?- ?v|festivos',
    legal: 'aviso legal|politica de privacidad',
    rights: 'todos los derechos reservados',
    terms: 'condiciones|terminos|politicas?|normas|anular',
    branches: 'tiendas|centros|sucursales|clinicas|oficinas|locales|sedes|restaurantes',
    postal: 'domicilio (?:social|fiscal)|sede social|direccion (?:postal|fiscal)|apartado',
    elsewhere: 'aparca\\w*|estacionamiento|en (?:tren|autobus|avion)|punto de encuentro',
    invites:
      'hablamos|empezamos|list[oa]s?|necesitas?|quieres?|buscas?|tienes? (?:alguna )?(?:dudas?|preguntas?)|alguna (?:duda|pregunta)|te (?:interesa|animas|ayudamos)',
    urges:
      '(?:llam[ae]|escribe|contacta|cuenta|visita|consulta)nos|ponte en contacto|no (?:lo )?dudes?|^(?:pide|solicita|reserva|contacta)|encantad[oa]s',
    privacy: 'privacidad',
    free: 'gratis|gratuit[oa]s?',
  },
};
