import type { AnsweringWords } from '../answering.ts';

export const SPANISH_ANSWERING: AnsweringWords = {
  restricting: 'solo solamente pero embargo salvo excepto siempre debe debes atencion aviso nota cuidado',
  names: {
    address: 'direccion ubicacion',
    phone: 'telefono numero llamar',
    email: 'email correo',
    money: 'precio coste tarifa',
    hours: 'horario horas abierto',
  },
  labels: { address: 'Dirección', phone: 'Teléfono', email: 'Correo' },
};
