import type { Words } from '../language.ts';

export const ENGLISH_WORDS: Words = {
  iso3: 'eng',
  stop:
    'a about all also am an and any anyone anything are as at be because been being but by can cannot ' +
    'could d did didn do does doesn doing don for from get got had has have having he hello her here hi ' +
    'him his how i if im in into is isn it its just know let like ll long m many may me might much must ' +
    'my need no not of on or our ours please pls re s shall she should so some such t tell than thank ' +
    'thanks that the their them then there these they this those to u up ur us ve very want was we were ' +
    'what whats when where which while who whom why will with would yes you your yours',
  markers:
    'the and no after before per they there we you your our us is are to of for with from at on in by be ' +
    'can will not it or all any within over free days hours month year open closed only please call each ' +
    'if have has this that an do mon tue wed thu fri sat sun monday friday saturday sunday',
  aroundValues:
    'within take cost price fee charge pay rate time last usually currently only full per each policy offer valid good',
};
