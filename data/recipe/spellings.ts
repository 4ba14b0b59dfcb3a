// How a British spelling differs from its American twin.

type Respelling = readonly [british: RegExp, american: string];

/** These hold for any word. */
const REGULAR: readonly Respelling[] = [
  [/(?<=.{4})is(?=e[drs]?$|ers$|ing$|able$|ations?$)/, 'iz'],
  [/(?<=.l)ys(?=e[drs]?$|ers$|ing$|able$)/, 'yz'],
  [/(?<=[aeiou].*[bcdghilmnpv])our/, 'or'],
  [/(?<=h|p|an)ae(?=m|do|di)/, 'e'],
  [/(?<=me|li|cen)tre(?=s?$)/, 'ter'],
  [/mould/, 'mold'],
  [/plough/, 'plow'],
  [/sulph/, 'sulf'],
  [/grey/, 'gray'],
];

/** These also pair unrelated words, such as FILLED and FILED. */
const OCCASIONAL: readonly Respelling[] = [
  [/is(?=[aei])/, 'iz'],
  [/ou(?=[lrs])/, 'o'],
  [/[ao]e(?![ds]?$)/, 'e'],
  [/(?<=[bcghtv])r(?:e(?!d)|(?=ed|ing))/, 'er'],
  [/([lpst])\1(?=[aeio])/, '$1'],
  [/(?<=[aeio])l(?=s?$|ment|ful|dom)/, 'll'],
  [/(?<=en)c(?=e|ing)/, 's'],
  [/(?<=.{2})e(?=able|ably|ing|ment)/, ''],
  [/(?<=m)me(?=s?$)|(?<=t)te(?=s?$)|(?<=og)ue(?=s?$)/, ''],
  [/^en/, 'in'],
  [/^aero/, 'air'],
];

/** Stems that follow no pattern. CHEQUE, KERB and others that have only some of their twin's senses are left out. */
const STEMS = `
  abetter:abettor absinth:absinthe adaptor:adapter aluminium:aluminum ambience:ambiance artefact:artifact
  baulk:balk behov:behoov blowsy:blowzy briar:brier burqa:burka chequebook:checkbook chequer:checker
  cosi:cozi cosy:cozy crozier:crosier dentine:dentin dependant:dependent descendent:descendant
  draughti:drafti draughty:drafty drily:dryly flautist:flutist fogey:fogy fontanelle:fontanel furore:furor
  gaol:jail glycerine:glycerin hanky:hankie inflexion:inflection jewellery:jewelry kaftan:caftan
  lasagne:lasagna liquorice:licorice lissom:lissome manoeuvre:maneuver metallis:metaliz miaow:meow mollusc:mollusk
  moustach:mustach mynah:myna nought:naught numbskull:numskull organdie:organdy pedlar:peddler
  phoney:phony preterite:preterit pyjama:pajama rouble:ruble scept:skept speciality:specialty
  throughway:thruway titbit:tidbit tsar:czar tumbril:tumbrel updraught:updraft whirr:whir whisky:whiskey
  whizz:whiz yoghurt:yogurt
`;

const IRREGULAR = STEMS.trim()
  .split(/\s+/)
  .map((pair): Respelling => {
    const [british = '', american = ''] = pair.split(':');
    return [new RegExp(`^${british}`), american];
  });

function respelled(word: string, rules: readonly Respelling[]): string[] {
  return rules.map(([british, american]) => word.replace(british, american)).filter((twin) => twin !== word);
}

/** What America would write for the word, by rules that need no source to confirm them. COLOURISE takes two. */
export function certainTwins(word: string): string[] {
  return respelled(word, REGULAR).flatMap((twin) => [...respelled(twin, REGULAR), twin]);
}

/** All that America might write for the word. */
export function possibleTwins(word: string): string[] {
  return [...certainTwins(word), ...respelled(word, [...IRREGULAR, ...OCCASIONAL])];
}
