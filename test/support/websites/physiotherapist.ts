const page = (title: string, content: string) => `<!doctype html>
<html lang="de"><head><meta charset="utf-8">
<title>${title} – Physiotherapie am Lindenhof</title>
<meta name="theme-color" content="#1f6f43">
</head><body>
<div id="kopf">
  <a href="/"><img class="logo" src="/logo.png" alt="Physiotherapie am Lindenhof"></a>
  <span class="telefon">Termine: 0221 4710 382</span>
  <ul class="menu"><li><a href="/">Startseite</a></li><li><a href="/leistungen">Leistungen</a></li>
  <li><a href="/preise">Preise</a></li><li><a href="/patienteninfo">Patienteninfo</a></li>
  <li><a href="/kontakt">Kontakt &amp; Anfahrt</a></li></ul>
</div>
<div id="inhalt">${content}</div>
<div id="footer">
  <p>Physiotherapie am Lindenhof · Lindenhofstraße 27 · 50823 Köln<br>
  Tel. 0221 4710 382 · <a href="mailto:praxis@physio-lindenhof.example">praxis@physio-lindenhof.example</a></p>
  <p><a href="/impressum">Impressum</a></p>
</div>
</body></html>`;

export const PHYSIOTHERAPIST = {
  '/': page(
    'Startseite',
    `<h1>Wir bringen Sie wieder in Bewegung</h1><p>Schmerzen im Rücken? Nicht mit uns!</p>
    <h2>Herzlich willkommen</h2>
    <p>Seit 2009 behandeln wir in Köln-Ehrenfeld Patientinnen und Patienten aller gesetzlichen und privaten
    Krankenkassen. Unser Team spricht Deutsch, Englisch und Türkisch.</p>
    <h2>Öffnungszeiten</h2>
    <table><tr><td>Montag bis Donnerstag</td><td>7:30 – 19:00 Uhr</td></tr>
    <tr><td>Freitag</td><td>7:30 – 15:00 Uhr</td></tr><tr><td>Samstag</td><td>nach Vereinbarung</td></tr></table>
    <div class="bewertungen"><h2>Das sagen unsere Patienten</h2>
    <blockquote>„Nach drei Terminen war mein Knie wie neu. Beste Praxis der Stadt!“ – Bewertung auf Google</blockquote></div>
    <p><a class="button" href="/kontakt">Jetzt Termin anfragen</a></p>`,
  ),
  '/leistungen': page(
    'Leistungen',
    `<h1>Unsere Leistungen</h1>
    <ul><li>Krankengymnastik</li><li>Manuelle Therapie</li><li>Manuelle Lymphdrainage</li><li>Klassische Massage</li>
    <li>Kiefergelenkbehandlung (CMD)</li></ul>
    <h2>Hausbesuche</h2>
    <p>Wenn Ihr Arzt einen Hausbesuch verordnet, kommen wir zu Ihnen nach Hause. Wir fahren nach Ehrenfeld, Nippes und
    Bickendorf.</p>
    <h2>Rückenschule</h2>
    <p>Unser Kurs findet mittwochs um 18 Uhr in Gruppen von höchstens acht Personen statt. Zehn Abende kosten 120 €, die
    meisten Krankenkassen erstatten davon bis zu 80 Prozent.</p>`,
  ),
  '/preise': page(
    'Preise',
    `<h1>Preise für Selbstzahler</h1><p>Gönnen Sie sich etwas Gutes.</p>
    <table><tr><th>Behandlung</th><th>Dauer</th><th>Preis</th></tr>
    <tr><td>Krankengymnastik</td><td>25 Min.</td><td>34,00 €</td></tr>
    <tr><td>Manuelle Therapie</td><td>25 Min.</td><td>39,00 €</td></tr>
    <tr><td>Klassische Massage</td><td>20 Min.</td><td>26,00 €</td></tr>
    <tr><td>Lymphdrainage</td><td>45 Min.</td><td>58,00 €</td></tr></table>
    <p>Sie können bei uns bar oder mit EC-Karte bezahlen. Privatpatienten erhalten eine Rechnung.</p>
    <h2>Gutscheine</h2><p>Gutscheine für Massagen erhalten Sie an der Anmeldung. Sie sind drei Jahre gültig.</p>`,
  ),
  '/patienteninfo': page(
    'Patienteninfo',
    `<h1>Gut zu wissen</h1>
    <h3>Ihr erster Termin</h3>
    <p>Bitte bringen Sie Ihr Rezept, Ihre Versichertenkarte, ein großes Handtuch und bequeme Kleidung mit.</p>
    <h3>Rezept</h3>
    <p>Für eine Behandlung auf Kosten der Krankenkasse brauchen Sie eine ärztliche Verordnung. Die Behandlung muss
    innerhalb von 28 Tagen nach der Ausstellung beginnen.</p>
    <h3>Zuzahlung</h3>
    <p>Gesetzlich Versicherte ab 18 Jahren zahlen 10 € je Rezept und 10 Prozent der Behandlungskosten selbst.</p>
    <h3>Terminabsagen</h3>
    <p>Bitte sagen Sie Termine mindestens 24 Stunden vorher ab. Andernfalls müssen wir Ihnen eine Ausfallgebühr von 25 €
    berechnen.</p>`,
  ),
  '/kontakt': page(
    'Kontakt & Anfahrt',
    `<h1>So finden Sie uns</h1>
    <p>Termine vereinbaren Sie telefonisch unter 0221 4710 382 oder persönlich an der Anmeldung.</p>
    <p>Im Innenhof stehen vier kostenlose Parkplätze für Sie bereit. Mit den Linien 3 und 4 fahren Sie bis zur
    Haltestelle Körnerstraße, von dort sind es drei Minuten zu Fuß.</p>
    <p>Die Praxis liegt im Erdgeschoss und ist barrierefrei, auch die Toilette ist mit dem Rollstuhl erreichbar.</p>
    <form><label>Wie heißen Sie?<input name="name"></label><label>Wann dürfen wir Sie zurückrufen?<input name="zeit"></label>
    <button>Absenden</button></form>`,
  ),
  '/impressum': page(
    'Impressum',
    `<h1>Impressum</h1><p>Physiotherapie am Lindenhof GmbH<br>Lindenhofstraße 27<br>50823 Köln</p>
    <h2>Haftung für Links</h2><p>Für die Inhalte verlinkter Seiten sind allein deren Betreiber verantwortlich.</p>`,
  ),
};
