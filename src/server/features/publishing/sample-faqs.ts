import type { VisibleFaq } from '../faqs/faqs.service.ts';

export type SampleFaq = Pick<VisibleFaq, 'id' | 'question' | 'answer' | 'tags'> & { alternates: string[] };

/** Askwell's own FAQ. An id is never used again, so give a new FAQ a new one. Answers are in sanitised form. */
export const SAMPLE_FAQS: SampleFaq[] = [
  {
    id: 10_000_001,
    question: 'What is Askwell?',
    alternates: ['What does this product do?', 'What is this page?'],
    tags: ['getting started'],
    answer:
      '<p>Askwell turns what your business already knows into a help page that answers your customers. You add documents, Askwell drafts questions and answers from them, and you decide what is published.</p><p>This page was made with it. Try the search box, or ask the chat.</p>',
  },
  {
    id: 10_000_002,
    question: 'How do I make my first FAQ page?',
    alternates: ['How do I get started?', 'How do I sign up?'],
    tags: ['getting started'],
    answer:
      '<ol><li>Create an account.</li><li>In the <strong>Knowledge Base</strong>, paste some text, upload a file or give the address of your website.</li><li>Press <strong>Generate FAQ</strong> and read the drafts beside their sources.</li><li>Publish the ones you like, then open <strong>View Live</strong>.</li></ol>',
  },
  {
    id: 10_000_003,
    question: 'How much does it cost?',
    alternates: ['Is it free?', 'What is the price?'],
    tags: ['getting started'],
    answer:
      '<p>Askwell is free, open-source software under the MIT licence. It runs on your own server, and there is no fee for each seat or each answer. If you connect a paid language model, you pay its provider.</p>',
  },
  {
    id: 10_000_004,
    question: 'Can I import the FAQs that I already have?',
    alternates: ['Can I upload a spreadsheet?', 'Can I export my FAQs?'],
    tags: ['getting started'],
    answer:
      '<p>Yes, from a spreadsheet, a document or a web page. You see a preview before anything is saved.</p><p>You can also export everything at any time as CSV, JSON or Markdown.</p>',
  },
  {
    id: 10_000_005,
    question: 'Do I need an AI account or an API key?',
    alternates: ['Does it work without OpenAI?', 'Which language models can I use?'],
    tags: ['writing'],
    answer:
      '<p>No. The built-in writer, the search and the chatbot work without one.</p><p>For more fluent drafts and replies you can connect any OpenAI-compatible language model, including one on your own machine through Ollama or llama.cpp.</p>',
  },
  {
    id: 10_000_006,
    question: 'Will the AI publish anything without asking me?',
    alternates: ['Can I review drafts before they go live?'],
    tags: ['writing'],
    answer:
      '<p>No. Generated FAQs are drafts until you publish them, and each shows the passage that it came from. Every FAQ keeps its history, and deleted ones wait in a bin, so there is always a way back.</p>',
  },
  {
    id: 10_000_007,
    question: 'What happens when the chatbot doesn’t know the answer?',
    alternates: ['Does the chatbot make things up?'],
    tags: ['chat'],
    answer:
      '<p>It says so, and offers to take a message for you. When it is unsure, it suggests up to three questions to pick from.</p><p>The chatbot answers only from your published FAQs and the documents that you allow, and it names its source.</p>',
  },
  {
    id: 10_000_008,
    question: 'Can I turn the chatbot off?',
    alternates: ['How do I disable chat?'],
    tags: ['chat'],
    answer:
      '<p>Yes. Untick <strong>ChatBot Enabled</strong> in Public Page Settings. Your FAQs and the search box stay as they are.</p>',
  },
  {
    id: 10_000_009,
    question: 'How do I put the FAQs on my own website?',
    alternates: ['Does it work with WordPress or Shopify?', 'How do I embed the page?'],
    tags: ['publishing', 'chat'],
    answer:
      '<p>Press <strong>Embed</strong> and paste one line into your site. It works wherever you can add HTML, including WordPress and Shopify. You can choose:</p><ul><li>the whole page, in a frame that grows with its content</li><li>a frame of a fixed size</li><li>a chat bubble in the corner of every page</li></ul>',
  },
  {
    id: 10_000_010,
    question: 'Can I make the page match my brand?',
    alternates: ['Can I change the colours, font or logo?', 'Is there a dark mode?'],
    tags: ['publishing'],
    answer:
      '<p>Yes. Choose a banner or upload your own, add your logo, and pick an accent colour, a font and a light or dark theme. Askwell adjusts the shade of text in your colour so that it stays readable.</p>',
  },
  {
    id: 10_000_011,
    question: 'Which languages does it support?',
    alternates: ['Can my page be in German, Japanese or Arabic?'],
    tags: ['publishing'],
    answer:
      '<p>You can write FAQs in any language. The buttons and labels that visitors see come in English, German, French, Spanish, Portuguese, Japanese, Chinese and Arabic.</p>',
  },
  {
    id: 10_000_012,
    question: 'How do I find out what customers are asking?',
    alternates: ['Are there analytics or statistics?'],
    tags: ['analytics'],
    answer:
      '<p>Analytics shows which answers are opened, what people search for and what they found helpful. Questions that got no answer are grouped as <strong>gaps</strong>, the most asked first, so you know what to write next.</p>',
  },
  {
    id: 10_000_013,
    question: 'Does the page track my visitors?',
    alternates: ['Does it use cookies?', 'What about privacy?'],
    tags: ['analytics', 'publishing'],
    answer:
      '<p>It counts visits and clicks on your own server. It sets no cookie for visitors, stores no IP address and loads nothing from third parties; a video loads only when it is clicked.</p><p>Returning visitors are recognised by a random id in their browser, which you can switch off.</p>',
  },
];
