// Without accents. Words that carry meaning in another of these languages ("car", "pain", "war") are left out.
export const STOP_WORDS = [
  // English
  'a about all also am an and any anyone anything are as at be because been being but by can ' +
    'cannot could d did didn do does doesn doing don for from get got had has have having he hello her here hi ' +
    'him his how i if im in into is isn it its just know let like ll long m many may me might much must my need no ' +
    'not of on or our ours please pls re s shall she should so some such t tell than thank thanks that the ' +
    'their them then there these they this those to u up ur us ve very want was we were what whats when where ' +
    'which while who whom why will with would yes you your yours',
  // German
  'aber als auch auf aus bei beim bin bitte da damit dann darf das dass dem den denn der des die diese dieser ' +
    'du durch ein eine einem einen einer eines er es euch fur gibt habe haben hat ich ihnen ihr ihre ist kann ' +
    'konnen lange man mein meine meinem meinen meiner mich mir mit muss mussen nach nicht noch ob oder sein sich sie ' +
    'sind soll sollte uber um und uns unsere viel vom von vor wann warum welche welcher welches wenn wer werden ' +
    'wie wir wird wo zu zum zur',
  // French
  'au aux avec avez ce ces cette combien dans de dois du elle en est et il ils j je l la le les ma mes mon ne ' +
    'nos notre nous ou par pas peut peux pour pourquoi puis qu quand que quel quelle quelles quels qui quoi se ' +
    'sont sur un une vos votre vous y',
  // Spanish and Portuguese
  'al ao como con cual cuales cuando cuanto del donde dos e el em esta este eu hay las lo los meu mi minha mis ' +
    'na nao o onde para por posso puede puedo qual quais quando quanto quien sao seu si su sua sus tem tengo ' +
    'tiene tienen tu uma una voce voces yo',
  // Italian and Dutch
  'che chi cosa di gli mia mio non perche quale quali sono een het hoe ik jullie kan mijn naar niet op te voor ' +
    'waar wanneer wat zijn',
  // Russian and Arabic
  'в вы где для и из как какой когда ли мне можно на не по с у что я أن إلى في كم كيف ما متى من هل هو هي على عن',
].flatMap((list) => list.split(' '));

/** The same for Chinese and Japanese, where they stand in the middle of unbroken text. */
export const UNSPACED_STOP_WORDS =
  /为什么|怎么样|怎么|怎样|如何|什么|可以|是否|请问|你们|我们|[的吗呢吧了我你您]|できますか|ですか|ますか|ください|[をはがの]/g;
