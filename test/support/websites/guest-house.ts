const page = (title: string, content: string) => `<!doctype html>
<html lang="fr"><head><meta charset="utf-8">
<title>${title} - Le Clos des Figuiers</title>
<meta name="theme-color" content="#a8481f">
</head><body>
<header>
  <a class="site-logo" href="/"><img src="/logo.png" alt="Le Clos des Figuiers"></a>
  <p class="slogan">Chambres d'hôtes de charme en Provence</p>
  <nav><a href="/">Accueil</a> <a href="/chambres">Chambres et tarifs</a> <a href="/table">La table</a>
  <a href="/infos-pratiques">Infos pratiques</a> <a href="/conditions">Conditions</a></nav>
</header>
<main>${content}</main>
<footer>
  <address>Le Clos des Figuiers<br>215 chemin des Oliviers<br>84160 Lourmarin<br>
  Tél. : <a href="tel:+33465713048">04 65 71 30 48</a><br>
  <a href="mailto:bonjour@closdesfiguiers.example">bonjour@closdesfiguiers.example</a></address>
  <p>Accueil téléphonique du lundi au samedi, de 9h à 19h</p>
  <p>© Le Clos des Figuiers – Tous droits réservés</p>
</footer>
</body></html>`;

export const GUEST_HOUSE = {
  '/': page(
    'Accueil',
    `<h1>Et si vous preniez le temps ?</h1><p>Une parenthèse de douceur au pied du Luberon.</p>
    <p>Notre mas du XVIIIe siècle vous accueille du 15 mars au 15 novembre, dans quatre chambres climatisées, à dix
    minutes à pied du village.</p>
    <h2>La piscine</h2>
    <p>La piscine chauffée est ouverte de mai à septembre, de 9h à 20h. Les serviettes de bain sont fournies.</p>
    <section class="avis"><h2>Ils ont séjourné chez nous</h2>
    <blockquote>« Un vrai petit paradis, nous reviendrons avec nos trois chats ! » – Des hôtes de Lille</blockquote></section>
    <a class="bouton" href="/conditions">Réservez votre séjour</a>`,
  ),
  '/chambres': page(
    'Chambres et tarifs',
    `<h1>Nos chambres</h1><h2>Tarifs par nuit</h2>
    <table><tr><th>Chambre</th><th>Basse saison</th><th>Juillet et août</th></tr>
    <tr><td>Lavande (2 personnes)</td><td>95 €</td><td>120 €</td></tr>
    <tr><td>Olivier (2 personnes)</td><td>105 €</td><td>130 €</td></tr>
    <tr><td>Amandier (3 personnes)</td><td>125 €</td><td>150 €</td></tr>
    <tr><td>Suite Figuier (4 personnes)</td><td>160 €</td><td>195 €</td></tr></table>
    <p>La taxe de séjour est de 0,90 € par adulte et par nuit. En juillet et en août, le séjour est de trois nuits
    minimum.</p>
    <h2>Équipements</h2>
    <p>Chaque chambre dispose d'une salle de bain privée, d'une bouilloire et du wifi gratuit.</p>`,
  ),
  '/table': page(
    'La table',
    `<h1>Le goût des bonnes choses</h1>
    <h2>Petit-déjeuner</h2>
    <p>Le petit-déjeuner est compris dans le prix de la chambre. Il est servi sur la terrasse de 8h à 10h.</p>
    <h2>Table d'hôtes</h2>
    <p>Nous proposons un dîner le mardi et le vendredi soir, sur réservation la veille, à 35 € par personne, vin compris.
    Un menu végétarien ou sans gluten est possible sur demande.</p>`,
  ),
  '/infos-pratiques': page(
    'Infos pratiques',
    `<h1>Infos pratiques</h1>
    <h3>Arrivée et départ</h3><p>Les arrivées se font entre 16h et 19h. Les chambres doivent être libérées avant 11h.</p>
    <h3>Stationnement</h3><p>Un parking privé et gratuit se trouve dans la propriété, avec une borne de recharge.</p>
    <h3>Animaux</h3><p>Nos amis les animaux ne sont pas acceptés, à l'exception des chiens guides.</p>
    <h3>Enfants</h3><p>Les enfants sont les bienvenus. Un lit bébé et une chaise haute sont prêtés gratuitement.</p>
    <h3>Venir en train</h3><p>La gare d'Aix-en-Provence TGV est à 45 minutes en voiture.</p>`,
  ),
  '/conditions': page(
    'Conditions',
    `<h1>Conditions de réservation</h1>
    <p>Les réservations se font par téléphone ou par e-mail. Elles sont confirmées à réception d'un acompte de 30 %.</p>
    <p>L'annulation est gratuite jusqu'à 14 jours avant l'arrivée. Passé ce délai, l'acompte n'est pas remboursé.</p>
    <p>Nous acceptons les cartes bancaires, les espèces et les chèques-vacances.</p>
    <p>La maison est entièrement non-fumeur.</p>`,
  ),
};
