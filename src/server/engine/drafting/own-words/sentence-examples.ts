const lines = (text: string): string[] => text.trim().split('\n');

/** Sentences that tell a customer nothing: slogans, self-praise, scene-setting, calls to action, a form's own text. */
export const TALK = lines(`
Because you are worth it.
Where memories are made.
Small details, big difference.
Good food, good company, good times.
Your smile is our passion.
A little corner of paradise in the heart of the city.
Fresh thinking for a changing world.
The holiday that you have always dreamed of.
Built on trust, driven by results.
More than a gym: a family.
Strong today, stronger tomorrow.
An evening to remember.
Treat yourself to a well-earned break.
Sit back, relax and leave the rest to us.
Take the first step towards a better you.
Unleash your full potential.
Turn your garden into the envy of the street.
Let yourself be enchanted by the magic of the mountains.
Give your car the care that it deserves.
Start your journey with us today.
Come and see for yourself.
Why settle for less when you can have the best.
Stop worrying and start living.
Concentrate on what you do best, and we take care of everything else.
We pride ourselves on outstanding customer service.
We are committed to excellence in everything that we do.
Your satisfaction is our highest priority.
We put our heart and soul into every project.
Our talented team always goes the extra mile.
We strive to exceed your expectations every time.
We believe that everyone deserves to feel at home.
We understand that every client is different.
No job is too big or too small for our experts.
You can be sure that you are in safe hands.
Our reputation speaks for itself.
That is why so many families trust us.
We are the number one choice for quality and value.
Our meticulous approach ensures a seamless, stress-free experience from start to finish.
We bring your ideas to life with creativity and flair.
Our innovative solutions empower businesses to thrive and grow.
People are at the centre of all that we do.
We want you to leave happy.
It has never been easier.
You will not be disappointed.
There is something for everyone.
Buying a house can be overwhelming.
Nobody likes going to the dentist.
A leaking roof is every homeowner's nightmare.
In today's fast-paced world, it is hard to find time for yourself.
Choosing the right lawyer is one of the most important decisions that you will make.
Music is a wonderful gift that lasts a lifetime.
We all know how frustrating a slow computer can be.
Many people struggle with back pain and suffer for years.
A wedding is one of the biggest days of your life.
First impressions matter more than ever.
When you choose Apex Roofing, you can count on quality workmanship and honest advice.
If you are looking for a reliable plumber in Denver, look no further.
Whether you are a beginner or a pro, Northside Tennis has you covered.
With years of experience and a passion for gardens, Greenway is the right choice for your home.
Riverside Dental is your trusted partner for a healthy, confident smile.
Not all driving schools are the same, and that is what sets ours apart.
With our expert coaching, your child will gain confidence and love learning.
Our certified technicians give you complete peace of mind.
Regular servicing is essential to keep your car running smoothly.
Damp can cause serious damage to your home and your health.
Solar panels are becoming more popular every year.
A professional website helps you to stand out from the competition.
Never worry about your bookkeeping again.
Make our studio your second home.
Keep your lawn looking its best all year with our professional care.
Gain the skills to succeed and reach your goals.
No gimmicks, no nonsense.
Get in touch today to find out how we can help.
We cannot wait to meet you.
Our friendly team is ready and waiting to help.
Have a look around and get inspired.
Complete the form and we will get back to you shortly.
Leave your details and send us a message.
Fields marked with an asterisk are required.
Please enter a valid email address.
Select an option from the list and press Next.
Your message has been sent successfully.
An error occurred, please try again later.
I have read and accept the privacy policy.
This field is for validation and should be left empty.
This site is protected by reCAPTCHA.
Please enable JavaScript in your browser.
Sign up to our newsletter and never miss an update.
Your basket is empty.
This page is divided into several sections.
Here are some of the reasons why.
Genuss für alle Sinne.
Ihr Wohlbefinden liegt uns am Herzen.
Lassen Sie den Alltag hinter sich.
Wir sind Ihr starker Partner, wenn es darauf ankommt.
Bitte füllen Sie alle Felder aus.
Un lieu où il fait bon vivre.
Votre bonheur est notre plus belle récompense.
Accordez-vous un moment rien qu'à vous.
Votre message a bien été envoyé.
El placer de las cosas bien hechas.
Ponemos toda nuestra ilusión en cada detalle.
Atrévete a dar el paso.
Rellena el formulario y te responderemos.
Cuidar de você é a nossa maior alegria.
Transforme os seus sonhos em realidade.
Um lugar para ser feliz.
`);

/** Sentences that say what a business is and does. */
export const INTRODUCTIONS = lines(`
We are a family-run bakery and café in the old town.
We are a firm of accountants for sole traders and small companies.
The charity runs a food bank and a night shelter.
I am a wedding photographer based in York.
Our software lets teams plan shifts and track hours.
We specialise in flat roofs, gutters and chimney repairs.
Our experienced team installs and services boilers, radiators and heat pumps.
We offer professional carpet, sofa and curtain cleaning for homes and offices.
We are proud to offer physiotherapy, massage and acupuncture.
We plan and manage conferences, product launches and staff parties.
We help families with wills, probate and powers of attorney.
The clinic treats adults and children with anxiety or depression.
The shop stocks wool, fabric, needles and patterns.
Our teachers cover piano, violin and singing at every level.
Wir sind eine Tischlerei und bauen Küchen, Treppen und Möbel nach Maß.
Nous réparons les montres et les horloges anciennes.
Somos una gestoría para autónomos y pequeñas empresas.
Fazemos cópias de chaves e trocamos fechaduras.
Oakfield Lodge is a small hotel with twelve rooms on the edge of the moor.
Hartley & Sons has made and fitted kitchens across Kent for over thirty years.
The centre is a non-profit organisation that supports young carers.
The department is responsible for roads, parks and street lighting.
Unsere Praxis betreut seit 1998 Familien in Bremen und Umgebung.
Notre auberge vous reçoit dans une ancienne ferme, au bord du lac.
`);

/** Other sentences that state something, beside the catalogue's typical answers. */
export const STATEMENTS = lines(`
The course covers typography, layout and colour.
You work one to one with a coach, who writes a plan for you.
Lessons are taught live, and you get the notes afterwards.
The package includes a site visit, drawings and a written report.
We inspect the property first and then treat the affected rooms.
A technician comes to your home and brings the parts.
We take the old one away and recycle it.
We send you a written proposal before any work starts.
You get a text message when it is ready.
Every room has a balcony and its own bathroom.
The terrace overlooks the lake and is heated in winter.
Towels and mats are provided.
The bread is baked on the premises from organic flour.
All frames are made by hand from oak.
It is suitable for sensitive skin.
We do not work on commercial vehicles.
This service is not available to private households.
Sale items are excluded.
You do not have to be there in person.
You are welcome to stay and watch.
Please arrive early and report to the desk.
Please tell us beforehand if you are pregnant.
Shoes must be left at the door.
Glass bottles are not allowed by the pool.
Under-sixteens must be accompanied by an adult.
If you are late, the lesson still ends on time.
If it rains, the tour is moved to another day.
We are not liable for items left in the changing rooms.
You are responsible for any damage that you cause.
We reserve the right to refuse entry.
We log your IP address to prevent fraud.
It is free of charge.
No contract is needed.
Places are limited and given in order of booking.
Applications are checked by a member of staff.
Das Material wird gestellt.
Bitte bringen Sie Ihren Ausweis mit.
Sie erhalten von uns eine Bestätigung per Post.
Bei Regen fällt die Führung aus.
Le linge de maison est fourni.
Merci de nous prévenir en cas de retard.
Vous recevez un devis avant les travaux.
Tienes que traer tu propia toalla.
Recogemos el aparato en tu domicilio.
O material está incluído.
Você recebe o resultado por e-mail.
`);
