import { PICTURE_TYPES } from '../../contract/pictures.ts';
import { api } from './api.ts';

export const IMAGE_TYPES = Object.keys(PICTURE_TYPES).join();

/** Gives the path under which Askwell serves the image. */
export async function uploadImage(file: File): Promise<string> {
  return (await api.upload<{ url: string }>('/api/images', file)).url;
}

/** As `uploadImage`, for an image on another site or in a `data:` address. */
export async function copyImage(url: string): Promise<string> {
  return (await api.post<{ url: string }>('/api/images/copy', { url })).url;
}
