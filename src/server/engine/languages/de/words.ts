import type { Words } from '../language.ts';

export const GERMAN_WORDS: Words = {
  iso3: 'deu',
  stop:
    'aber als auch auf aus bei beim bin bitte da damit dann darf das dass dem den denn der des die diese ' +
    'dieser du durch ein eine einem einen einer eines er es euch fur gibt habe haben hat ich ihnen ihr ' +
    'ihre ist kann konnen lange man mein meine meinem meinen meiner mich mir mit muss mussen nach nicht ' +
    'noch ob oder sein sich sie sind soll sollte uber um und uns unsere viel vom von vor wann warum ' +
    'welche welcher welches wenn wer werden wie wir wird wo zu zum zur',
  markers:
    'der die das den dem des und wir sie ihr ihre ihren uns unser unsere ist sind nicht mit von bis fur ' +
    'auf ein eine einen im in am ab bei nach oder zu zum zur uhr tage tagen werden wird konnen kostet ' +
    'montag freitag samstag sonntag geschlossen',
  aroundValues:
    'innerhalb binnen lange viel hoch kostet kosten preis preise betragt dauert gilt gelten gultig nur ja',
};
