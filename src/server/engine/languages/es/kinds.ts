import type { KindWording } from '../language.ts';

export const SPANISH_KINDS = {
  shops: {
    name: 'Tienda',
    words: 'tienda productos carrito envío devoluciones artículos stock regalos colección comprar',
  },
  food: {
    name: 'Restauración',
    words: 'restaurante cafetería panadería carta platos comida cena vino cocina tapas',
  },
  trades: {
    name: 'Oficios y reparaciones',
    words:
      'electricista fontanero reparación instalación mantenimiento mudanzas limpieza reformas averías taller',
  },
  clinics: {
    name: 'Salud o belleza',
    words: 'clínica pacientes tratamiento terapia médico dental salud peluquería masaje fisioterapia',
  },
  classes: {
    name: 'Escuela o clases',
    words: 'cursos clases alumnos profesores academia escuela aprender formación matrícula nivel',
  },
  clubs: {
    name: 'Club o gimnasio',
    words: 'club socios cuota gimnasio fitness entrenamiento deporte liga entrenador abono',
  },
  stays: {
    name: 'Alojamiento',
    words: 'hotel habitaciones huéspedes noche desayuno rural apartamento camping estancia alojamiento',
  },
  venues: {
    name: 'Espacio o eventos',
    words: 'eventos entradas bodas museo teatro concierto exposición sala aforo mercado',
  },
  charities: {
    name: 'Entidad social o pública',
    words:
      'asociación donar voluntarios donaciones fundación misión refugio ayuntamiento vecinos solidaridad',
  },
  professional: {
    name: 'Servicios profesionales',
    words: 'asesoría abogado contable agencia honorarios despacho consultoría gestoría fiscal jurídico',
  },
  software: {
    name: 'Software',
    words: 'software aplicación cuenta suscripción datos usuarios sesión nube funciones integraciones',
  },
} satisfies Record<string, KindWording>;
