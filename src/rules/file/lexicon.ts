// The words that rules are written in: English, Portuguese, Spanish, French, German and Japanese.
// All are spelt as `foldLoosely` gives them, in lower case and with no accents.

/** A pattern for a whole text, from choices that are parted by commas or lines. */
function anyOf(choices: string, after = ''): RegExp {
  return new RegExp(
    `^(?:${choices
      .trim()
      .split(/\s*[,\n]\s*/)
      .join('|')})${after}$`,
    'u',
  );
}

/** Those that can start a sentence. "Den" and "al" cannot, since they put the object first. */
export const SUBJECT_ARTICLE = anyOf(`
  the, an?, [oa]s?, uma?, el, l[oa]s?, una?, les?, l', une, der, die, das, eine?`);
export const ARTICLE = anyOf(`${SUBJECT_ARTICLE.source}, de[nm], eine[nmr]`);
const PREPOSITIONS = `to|against|over|with|than|of|for|from|on|onto|in|into|at|past|through|under|by
  |para|pra|pros?|contra|com|con|de|d'|d[oa]s?|del|a|aos?|al|n[oa]s?|en|ante|frente|sobre|que|por
  |pel[oa]s?|contre|avec|face|aux?|du|des|sur|dans|devant|par|gegen|gegenuber|mit|vo[nm]|als|uber`;
const PREPOSITION_CHOICES = PREPOSITIONS.replace(/\s/g, '');
export const PREPOSITION = anyOf(PREPOSITION_CHOICES);
export const AND = anyOf('and, &, \\+, plus, or, e, y, et, ou, und, sowie, oder');
export const BUT = anyOf('but, yet, while, whereas, mas, porem, pero, mais, aber, doch');
export const WHICH = anyOf('which, who, that, que, qui');
export const BECAUSE = anyOf('because, since, porque, pois, parce, weil, denn');
export const VERSUS = anyOf('vs?\\.?, versus, against, x, ×, -, contra, contre, gegen');
/** Words that change nothing. */
export const FILLER = anyOf(`always, also, too, both, either, still, then, will, sempre, tambem
  siempre, tambien, toujours, aussi, immer, auch, aber, jedoch`);
/** Parts of a verb that may stand after its object. */
export const VERB_TAIL = anyOf(`up, down, out, off, apart, away, ein, aus, ab, auf, zu, um, kaputt
  nicht, nie, niemals, unentschieden, unterlegen, uberlegen`);

const NEGATION = anyOf(`not, \\S+n't, cannot, never, neither, nor, fails?, unable, except, unless
  if, rarely, seldom, hardly, sometimes, no, nao, nunca, jamais, jamas, nem, ni, exceto, excepto
  salvo, menos, ne, n', pas, sauf, nicht, nie, niemals, kein\\w*, ausser, non, niet, не
  .*(ない|なく|ません|ず|ぬ|不).*`);

const THEN_PREPOSITIONS = `(?: (?:${PREPOSITION_CHOICES}|vs\\.?|versus))*`;
const IS = '((is|are|e|sao|es|son|est|sont|ist|sind) )?';

const WINS = anyOf(
  `>+, ≻, ＞, beats?, defeats?, wins?, trumps?, counters?, conquers?, overpowers?, triumphs?
  prevails?, breaks?, covers?, wraps?, cuts?, crush(es)?, smash(es)?, blunts?, poisons?, eats?
  decapitates?, disproves?, vapori[sz]es?, ${IS}(strong|stronger|better|superior|(super )?effective)
  (le )?(ganha|gana|vence|derrota|bate|supera|quebra|corta|cobre|embrulha|rompe|aplasta|cubre)[mn]?
  ${IS}(mais|mas|plus) (forte?s?|fuertes?), bat, battent, (gagne|l' emporte|coupe|casse|ecrase)(nt)?
  schlagt, schlagen, (gewinn|besieg|sieg|schneid|bedeck)(e?t|en), ${IS}(starker|uberlegen)
  に?(勝つ|勝ち(ます|です)?|かつ|かち(ます)?|勝る|勝利(する)?), (に|より|よりも)?(強|つよ)(い(です)?|く)`,
  THEN_PREPOSITIONS,
);
const LOSES = anyOf(
  `<+, ≺, ＜, (loses?|lost)( out)?, succumbs?, fears?, ${IS}no match
  (falls?( victim| prey)?|cedes?|caves?( in)?|defers?|capitulates?|yields?|surrenders?|submits?|bows?( down)?|gives? (way|in)|dies?) to
  ${IS}(weak|weaker|worse|inferior|vulnerable|susceptible|powerless|helpless|afraid|scared|less)
  ${IS}(bad|food), takes? (\\w+ )?damage from, looses?, hat angst vor, apanham? d[eoa]
  (falls?|drowns?|sinks?) (in|into), cai n[oa], caen? (en|ante), tombent? dans, fallt in
  (perde|pierde|sucumbe|teme)[mn]?, perd, perdent, (tem medo|tiene miedo|a peur), craint
  ${IS}((mais|mas|plus) )?(frac[oa]s?|debil|debiles|faibles?), s' incline(nt)?, succombe(nt)?
  (verlier|unterlieg)(t|en), ${IS}(schwach|schwacher|unterlegen), perde contro, verliest van
  проигрыва[ею]т, 输给, に?(負|ま)け(る|ます|です)?, に?敗れる, (に|より|よりも)?(弱|よわ)(い(です)?|く)`,
  THEN_PREPOSITIONS,
);
const TIES = anyOf(
  `=+, ＝, (ties?|draws?|drew) (with|against|vs), equals?, stalemates?, ${IS}(the )?same as
  ${IS}as (strong|good), ${IS}on a par with
  ${IS}(tied|drawn|even|level|an? (tie|draw)) (with|against), ${IS}(equal|equivalent) to
  empata[mn]?, ${IS}igual, (fait|font) (match nul|(l' )?egalite|jeu egal), ${IS}a egalite, egale
  ((spiel|ende)(t|en) |ist |sind )?((gegen|mit) )?(unentschieden|remis)
  [とに]?(引き?分け|ひきわけ|あいこ|相子)(る|ます|です|だ|になる)?`,
  THEN_PREPOSITIONS,
);
/** Marks that most people use for a win, or for a loss, though not all. */
const LIKELY_WINS = anyOf('[-=–—]+>, [→⇒⟶➔➜], :');
const LIKELY_LOSES = anyOf(`<[-–—]+, [←⇐⟵], ${IS}((smaller|lower) than|below|beneath)`);
/** A verb that holds one of these, in a phrase that we do not know, is no plain win. */
const HINT = anyOf(`los(e|es|t|ing|ers?), weak(er|ness(es)?)?, vulnerable, inferior, worse, beaten
  defeated, succumb\\w*, victim, prey, feared, afraid, equal(s|ly)?, tied, drawn, perd\\w*, pierd\\w+
  frac[oa], debil, faible, empat\\w+, egal\\w*, nul, verl[io]e?r\\w+, unterl\\w+, schwach(er)?
  unentschieden, but, so, as, like, versa, .*(負|敗|弱|分け|あいこ).*`);

/** Passive in form, though its subject does the harm. */
const WIELDED = anyOf(
  '(is|are) (dropped|poured|thrown|placed|put|wrapped) (on|onto|at|over|around), (is|are) used to \\w+',
);
const ENGLISH_NOT =
  /^(?:(is|are) ?(?:not|n't|never)|(?:do|does|can) ?(?:not|n't)|can't|won't|never) /;

/** The verbs of an introduction, such as "Players choose rock, paper or scissors". */
const INTRODUCES = anyOf('is, are, (.* )?(between|choose|pick|play|welcome|include)( from| to)?');

const PARTICIPLE =
  '(\\w\\w+(ed|en|wn|orn)|cut|split|hit|beat|hurt|burnt|bent|shot|caught|st[ru]+ck)';
const PASSIVE = anyOf(`
  (is|are|gets?|was|were|(can )?be) .+ by, ${PARTICIPLE}( (up|down|out|off|apart))? by
  (e|sao|es|son|fica|queda) .+ (por|pel[oa]s?), \\w+([ai]d|ert|rot)[oa]s? (por|pel[oa]s?)
  (est|sont|se (fait|font)) .+ par, (battu|vaincu)e?s? par
  (wird|werden)( \\w+)? (vo[nm]|durch)( \\w+)?, (ge|be|zer)\\w+(t|en) vo[nm], に?.*[らわかまさた]れ(る|ます)?`);
const MAYBE_PASSIVE = anyOf(`(is|are|gets?|was|were|be) (\\w+ )?${PARTICIPLE}( .*)?, (\\S*[^s] )?by
  .*\\b(por|pel[oa]s?|par), (wird|werden|se (fait|font))( .*)?`);

/** A result in one word, as a matrix or "rock vs paper: ..." gives it. */
const RESULT_WORDS = {
  wins: anyOf(`w, wins?, won, winner, beats?, victory, ganha, gana, vence, vencedora?, ganadora?
    vitoria, victoria, gagne(nt)?, gagnante?, victoire, gewinnt, siegt?, sieger, 勝ち?, かち, [○〇◯]`),
  loses: anyOf(`l, los(e|es|s|t|er), perde?, pierde, derrota, perdu, defaite, verliert, niederlage
    負け?, まけ, ×`),
  ties: anyOf(`[dt=], (tie|draw)s?, tied, drawn, equal, empate, empata[mn]?, (match )?nul, egalite
    (font|sont a) (match nul|egalite), (spielen )?unentschieden, remis, 引き?分け?, あいこ, △`),
};

export type Result = keyof typeof RESULT_WORDS;

export interface Meaning {
  /** For the hand before the verb. */
  readonly result: Result;
  /** Whether the verb is new to us, so that the user should see how it was read. */
  readonly isGuess: boolean;
}

export function resultNamed(key: string): Result | undefined {
  return (['wins', 'loses', 'ties'] as const).find((result) => RESULT_WORDS[result].test(key));
}

/** Whether these words say something of losing, drawing or not winning. */
export function castsDoubt(keys: readonly string[]): boolean {
  // At the end, "no" is Portuguese for "on the".
  return keys.some(
    (key, at) =>
      HINT.test(key) || (NEGATION.test(key) && !(key === 'no' && at > 0 && at === keys.length - 1)),
  );
}

export function isGlue(key: string): boolean {
  return [PREPOSITION, ARTICLE, AND, BUT, VERSUS].some((words) => words.test(key));
}

function withoutPadding(keys: readonly string[]): string[] {
  const words = keys.filter((key) => !FILLER.test(key) && !/^[():,–—-]$/.test(key));
  const plain = words.filter((key) => !key.endsWith('ly') || NEGATION.test(key));
  const kept = plain.some((key) => !isGlue(key)) ? plain : words;
  return ARTICLE.test(kept.at(-1) ?? '') && kept.length > 1 ? kept.slice(0, -1) : kept;
}

/** "Never loses to" is said of a winner, but "does not beat" may be said of a tie too. */
function deniesLoss(verb: string): boolean {
  const denied = verb.replace(ENGLISH_NOT, '$1 ').trim();
  return denied !== verb && meaningOf(denied.split(' '))?.result === 'loses';
}

/** What a verb says of the hand before it, or undefined where a guess could be backwards. */
export function meaningOf(keys: readonly string[]): Meaning | undefined {
  const words = keys.join() === ':' ? keys : withoutPadding(keys);
  const verb = words.join(' ');
  const known = (
    [
      ['ties', TIES],
      ['loses', LOSES],
      ['wins', WINS],
    ] as const
  ).find(([, phrases]) => phrases.test(verb));
  if (known) return { result: known[0], isGuess: false };
  if (LIKELY_WINS.test(verb) || WIELDED.test(verb) || deniesLoss(verb))
    return { result: 'wins', isGuess: true };
  if (LIKELY_LOSES.test(verb)) return { result: 'loses', isGuess: true };
  if (PASSIVE.test(verb)) {
    const isDefeat = /\b(beaten|defeated)\b/.test(verb);
    const others = words.filter((key) => key !== 'beaten' && key !== 'defeated');
    return castsDoubt(others) ? undefined : { result: 'loses', isGuess: !isDefeat };
  }
  const isWords =
    words.every((key) => /^[\p{L}\p{N}]/u.test(key) || /^[/&]$/.test(key)) && /\p{L}/u.test(verb);
  // Any letter may serve as a verb, as in "a x b". Portuguese "é" is spelt like its "and" here.
  const [first = ''] = words;
  const startsWell = first === 'e' || ![AND, BUT, VERSUS].some((joints) => joints.test(first));
  const hasVerb = verb === 'x' || (startsWell && !words.every(isGlue) && !INTRODUCES.test(verb));
  const isCutShort = AND.test(words.at(-1) ?? '');
  if (!isWords || !hasVerb || isCutShort || castsDoubt(words) || MAYBE_PASSIVE.test(verb))
    return undefined;
  return { result: 'wins', isGuess: true };
}
