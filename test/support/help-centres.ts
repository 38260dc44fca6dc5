// Small help centres in the markup that help desks and site generators serve.
const page = (title: string, body: string, head = '') =>
  `<!doctype html><html lang="en"><head><title>${title}</title>${head}</head><body>${body}</body></html>`;
const link = (href: string, label: string) => `<a href="${href}">${label}</a>`;
const list = (...items: string[]) => `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;

const TITLES = ['Refunds', 'Fees', 'Delivery'] as const;
type Three = [string, string, string];
type Pages = Record<string, string>;

/** Refunds and Fees are about Billing, and Delivery about Orders. */
function articles(paths: Three, render: (title: string, text: string, index: number) => string): Pages {
  const texts = [
    `<p>Within 30 days. See ${link(`${paths[1]}#card`, 'the fees')}.</p><img src="/form.png" alt="A form">`,
    '<p>None in cash.</p><h2 id="card">By card</h2><p>Two percent.</p>',
    '<p>On weekdays.</p>',
  ];
  return Object.fromEntries(
    paths.map((path, index) => [path, render(TITLES[index] ?? '', texts[index] ?? '', index)]),
  );
}

const sectionOf = (index: number) => (index < 2 ? 'Billing' : 'Orders');
const linksTo = (paths: Three) => paths.map((path, index) => link(path, TITLES[index] ?? '')) as Three;

function zendesk(): Pages {
  const home = '/hc/en-us';
  const paths: Three = [
    `${home}/articles/13-Refunds`,
    `${home}/articles/12-Fees`,
    `${home}/articles/11-Delivery`,
  ];
  const [refunds, fees, delivery] = linksTo(paths);
  const sections = [
    link(`${home}/sections/1-Billing`, 'Billing'),
    link(`${home}/sections/2-Orders`, 'Orders'),
  ];
  const frame = (title: string, main: string) =>
    page(
      `${title} – Fern`,
      `<header><nav>${link(`${home}/community/topics`, 'Community')}</nav></header><main role="main">${main}</main>`,
    );
  return {
    [home]: frame('Fern', `<h2>Promoted articles</h2>${list(delivery, fees)}${list(...sections)}`),
    [`${home}/sections/1-Billing`]: frame(
      'Billing',
      `<h1>Billing</h1>${list(refunds)}<nav>${link('?page=2#articles', 'Next')}</nav>`,
    ),
    [`${home}/sections/1-Billing?page=2`]: frame(
      'Billing',
      `<h1>Billing</h1>${list(fees)}<nav>${link('?page=1', 'Previous')}</nav>`,
    ),
    [`${home}/sections/2-Orders`]: frame('Orders', `<h1>Orders</h1>${list(delivery)}`),
    ...articles(paths, (title, text, index) =>
      frame(
        title,
        `<nav><ol class="breadcrumbs"><li>${link(home, 'Fern')}</li><li>${sections[index < 2 ? 0 : 1]}</li></ol></nav>
        <article><header><h1 class="article-title">${title}</h1>Ada, 2 years ago</header><div class="article-body">${text}</div>
        <footer>Was this article helpful?</footer><section class="comments"><p>Mine took a year.</p></section></article>`,
      ),
    ),
  };
}

function intercom(): Pages {
  const paths: Three = ['/en/articles/13-refunds', '/en/articles/12-fees', '/en/articles/11-delivery'];
  const [refunds, fees, delivery] = linksTo(paths);
  const collections = [
    link('/en/collections/1-billing', 'Billing'),
    link('/en/collections/2-orders', 'Orders'),
  ];
  return {
    '/en': page('Fern Help', `<main>${collections.join('')}</main>`),
    '/en/collections/1-billing': page(
      'Billing | Fern Help',
      `<main><h1>Billing</h1>${refunds}${fees}</main>`,
    ),
    '/en/collections/2-orders': page('Orders | Fern Help', `<main><h1>Orders</h1>${delivery}</main>`),
    ...articles(paths, (title, text, index) =>
      page(
        `${title} | Fern Help`,
        `<main><div aria-label="Breadcrumb"><ol><li>${link('/en/', 'All Collections')}</li><li>${collections[index < 2 ? 0 : 1]}</li><li>${title}</li></ol></div>
        <h1>${title}</h1><div>Written by Ada</div><div class="article_body"><article>${text}
        <section class="related_articles"><hr><div>Related Articles</div>${delivery}</section></article></div><div>Did this answer your question?</div></main>`,
      ),
    ),
  };
}

function helpScout(): Pages {
  const paths: Three = ['/article/13-refunds', '/article/12-fees', '/article/11-delivery'];
  const [refunds, fees, delivery] = linksTo(paths);
  const categories = list(link('/category/1-billing', 'Billing'), link('/category/2-orders', 'Orders'));
  const frame = (title: string, content: string) =>
    page(
      `${title} - Fern`,
      `<header>${link('/', 'Fern')}</header><section id="main-content">${content}</section><aside id="sidebar">${categories}</aside>`,
    );
  return {
    '/': page('Fern', categories),
    '/category/1-billing': frame('Billing', `<h1>Billing</h1>${list(refunds, fees)}`),
    '/category/2-orders': frame('Orders', `<h1>Orders</h1>${list(delivery)}`),
    ...articles(paths, (title, text) =>
      frame(
        title,
        `<article id="fullArticle"><h1 class="title">${title}</h1><a href="javascript:window.print()" class="printArticle">Print</a>${text}</article><section class="articleFoot">Last updated on May 1</section>`,
      ),
    ),
  };
}

function docusaurus(): Pages {
  const paths: Three = ['/docs/billing/refunds', '/docs/billing/fees', '/docs/orders/delivery'];
  const [refunds, fees, delivery] = linksTo(paths);
  // A folded group is served without its entries.
  const menu = (index: number) =>
    list(
      `<div>${link(paths[0], 'Billing')}</div>${index < 2 ? list(refunds, fees) : ''}`,
      `<div>${link(paths[2], 'Orders')}</div>${index < 2 ? '' : list(delivery)}`,
    );
  return {
    '/': page(
      'Fern',
      `<main><h1>Fern</h1><p>Plants by post, and all that there is to know about them.</p>${delivery}</main>`,
    ),
    ...articles(paths, (title, text, index) =>
      page(
        `${title} | Fern`,
        `<aside><nav>${menu(index)}</nav></aside><main><article><div class="theme-doc-markdown markdown"><header><h1>${title}</h1></header>${text}</div><footer>Edit this page</footer></article></main>`,
      ),
    ),
  };
}

function gitBook(): Pages {
  const paths: Three = ['/help/billing/refunds', '/help/billing/fees', '/help/orders/delivery'];
  const [refunds, fees, delivery] = linksTo(paths);
  const menu = list(`<div>Billing</div>${list(refunds, fees)}`, `<div>Orders</div>${list(delivery)}`);
  return articles(paths, (title, text) =>
    page(
      `${title} | Fern`,
      `<aside>${menu}</aside><main><header><h1>${title}</h1></header><div class="grid whitespace-pre-wrap">
      <!--$?--><template id="B:1"></template><!--/$--></div><div>${link(paths[0], 'Previous')}</div><p>Last updated 1 year ago</p></main><div hidden id="S:1">${text}</div>`,
    ),
  );
}

function handMade(): Pages {
  const paths: Three = ['/support/refunds.html', '/support/fees.html', '/support/delivery.html'];
  return {
    '/support/': page(
      'Support',
      `<nav>${link('/shop', 'Shop')}</nav><h1>Support</h1>${list(...linksTo(paths))}`,
    ),
    ...articles(paths, (title, text, index) =>
      page(
        title,
        `<ol class="breadcrumb"><li>${link('/support/', 'Support')}</li><li>${sectionOf(index)}</li><li>${title}</li></ol><div><h1>${title}</h1>${text}</div><footer>© Fern</footer>`,
      ),
    ),
  };
}

/** Each with a page that an owner might give as its address. */
export const HELP_CENTRES: [name: string, start: string, pages: Pages][] = [
  ['Zendesk', '/hc/en-us', zendesk()],
  ['Intercom', '/en/articles/12-fees', intercom()],
  ['Help Scout', '/', helpScout()],
  ['Docusaurus', '/', docusaurus()],
  ['GitBook', '/help/orders/delivery', gitBook()],
  ['a hand-made site', '/support/', handMade()],
];
