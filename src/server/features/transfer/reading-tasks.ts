// Worker threads find their tasks in this module, by name.

export { readBrand, readStyleColor } from '../../engine/reading/business/brand.ts';
export { writeDetailsCard } from '../../engine/reading/business/details-card.ts';
export { readDetails } from '../../engine/reading/business/read-details.ts';
export { gistOf, readDocument } from '../../engine/reading/documents/document.ts';
export { writeFaqs } from '../../engine/reading/faqs/write.ts';
export { readServedPage } from '../../engine/reading/published/served-page.ts';
export { readLinks } from '../../engine/reading/web/links.ts';
export { readSitemap } from '../../engine/reading/web/sitemap.ts';
export { readNewFaqs } from './read-faqs.ts';
