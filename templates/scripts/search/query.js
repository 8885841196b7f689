// Parses a query into plain words and conditions. docs/search.md describes the syntax.

import { formatNumber, gettext } from "../support/gettext.js";

/**
 * @typedef {{kind: "words" | "phrase" | "prefix", text: string, field: string}} Leaf
 * @typedef {{kind: "and" | "or" | "not", parts: Clause[]}} Branch
 * @typedef {(Leaf | Branch) & {start: number, end: number}} Clause With its place in the query's text.
 */

/**
 * @typedef {object} ParsedQuery
 * @property {string} text
 * @property {string} loose The words outside any operator. They rank the papers.
 * @property {Clause[]} conditions What a paper must satisfy.
 * @property {string[]} phrases What stands in quotes, outside any field or exclusion.
 * @property {boolean} isSentence
 * @property {string[]} notices
 */

const LONGEST = 3000;
/** A sentence has at least this many words, and among them two of English grammar, unless it is long or asks. */
const [SENTENCE, LONG_SENTENCE] = [7, 13];
/** A longer text was pasted, so nothing in it is an operator, unless it has an AND or OR every few words. */
const PASSAGE = 30;
const WORDS_PER_OPERATOR = 10;
const QUESTION = /^\s*(?:how|what|why|which|when|where|who|can|does|do|is|are|should) |[?？]\s*$/i;
const DEEPEST = 20;

const OPERATOR = /(?<![^\s()])(?:AND|OR|NOT)(?![^\s()"“])/g;
const TOKEN = new RegExp(
  [
    String.raw`(?<operator>${OPERATOR.source}|[()])`,
    String.raw`(?<minus>(?<![^\s(])[-−](?=["“(\p{L}\p{N}]))`,
    String.raw`(?<identifier>(?:https?://[^\s()]*?/|(?:doi|DOI|ar[xX]iv): ?)?(?<id>10\.\d{4,}/\S*[^\s.,;)]|\d{4}\.\d{4,5}\b)(?:v\d+)?)`,
    String.raw`(?<name>[A-Za-z][\w-]*):(?!//)`,
    String.raw`"(?<straight>(?:[^"]|"")*)"`,
    String.raw`["“”„«「](?<quoted>[^"“”»」]*)["“”»」]?`,
    String.raw`[^\s"“”„«「()]+`,
  ].join("|"),
  "gu",
);
const MISPLACED_STAR = /^\*\p{L}+$|^\p{L}{2,}\*\p{L}{2,}$/u;

/** Its message tells the reader what is wrong. */
export class Malformed extends Error {}

/** @typedef {{kind: string, text: string, start: number, end: number}} Token */

/**
 * @param {string} text
 * @param {string[]} fields
 * @param {string[]} notices
 * @returns {Token[]}
 */
function tokenise(text, fields, notices) {
  return [...text.matchAll(TOKEN)].map(({ 0: whole, index: start, groups = {} }) => {
    const end = start + whole.length;
    /** @type {(kind: string, text?: string) => Token} */
    const token = (kind, text = whole) => ({ kind, text, start, end });
    if (groups.operator) return token(whole);
    if (groups.minus) return token("-");
    if (groups.id) return token("phrase", groups.id);
    if (groups.name) {
      const name = groups.name.toLowerCase().replace(/^authors$/, "author");
      const attached = /\S/.test(text.charAt(end));
      // "Title: ..." is how a sentence may start.
      if (fields.includes(name) && (attached || whole === whole.toLowerCase() || text.split(" ").length < SENTENCE))
        return token("field", name);
      if (attached) {
        const known = fields.join(", ");
        notices.push(
          gettext("“{name}” is not a field, so it was searched as a word. The fields are: {known}.", {
            name,
            known,
          }),
        );
      }
      return token("words");
    }
    const phrase = groups.straight?.replaceAll('""', '"') ?? groups.quoted;
    if (phrase !== undefined) return token("phrase", phrase);
    if (MISPLACED_STAR.test(whole)) throw new Malformed(gettext("A * can only end a word, as in optim*."));
    return /^[^*]*[\p{L}\p{N}]{2}\*$/u.test(whole) ? token("prefix", whole.slice(0, -1)) : token("words");
  });
}

/**
 * Whether the text has the form of a question.
 * @param {string} text
 */
export function asks(text) {
  return QUESTION.test(text);
}

/**
 * Whether the query is prose, in which quotation marks, brackets and OR are only its punctuation.
 * @param {string} text
 * @param {Token[]} tokens
 * @param {(word: string) => boolean} isStop
 */
function isProse(text, tokens, isStop) {
  const count = (/** @type {string} */ kind) => tokens.filter((token) => token.kind === kind).length;
  const words = count("words") + count("phrase");
  if (count("AND") || 4 * count("OR") >= words) return false;
  const grammar = tokens.filter((token) => token.kind === "words" && isStop(token.text.toLowerCase())).length;
  return asks(text) || words >= LONG_SENTENCE || (words >= SENTENCE && grammar > 1);
}

/**
 * The tokens that no field, minus or NOT applies to.
 * @param {Token[]} tokens
 */
function freeTokens(tokens) {
  let depth = 0;
  return tokens.filter(({ kind }, at) => {
    if (!depth && !["field", "-", "NOT"].includes(tokens[at - 1]?.kind)) return true;
    depth += Number(kind === "(") - Number(kind === ")");
    return false;
  });
}

/**
 * NOT binds tightest, then AND, which may be left out, then OR.
 * @param {Token[]} tokens
 * @returns {Clause}
 */
function tree(tokens) {
  let at = 0;
  let depth = 0;
  /** @param {string} kind */
  const take = (kind) => tokens[at]?.kind === kind && ++at;
  /** @param {string} operator */
  const needsMore = (operator) => new Malformed(gettext("{operator} needs a word or a phrase after it.", { operator }));
  const startsClause = () => at < tokens.length && !["AND", "OR", ")"].includes(tokens[at].kind);
  /** @type {(kind: Branch["kind"], parts: Clause[], first: number) => Clause} */
  const branch = (kind, parts, first) => ({ kind, parts, start: tokens[first]?.start, end: tokens[at - 1]?.end });

  /** @type {(field: string) => Clause} */
  function either(field) {
    const first = at;
    const parts = [all(field)];
    while (take("OR")) {
      if (!startsClause()) throw needsMore("OR");
      parts.push(all(field));
    }
    return parts.length > 1 ? branch("or", parts, first) : parts[0];
  }

  /** @type {(field: string) => Clause} */
  function all(field) {
    const first = at;
    const operator = tokens[at]?.kind;
    if (operator === "AND" || operator === "OR")
      throw new Malformed(gettext("{operator} needs a word or a phrase before it.", { operator }));
    const parts = [];
    while (startsClause()) {
      parts.push(one(field));
      if (take("AND") && !startsClause()) throw needsMore("AND");
    }
    return branch("and", parts, first);
  }

  /** @type {(field: string) => Clause} */
  function one(field) {
    if (++depth > DEEPEST) throw new Malformed(gettext("The query has too many levels of brackets."));
    const first = at;
    const { kind, text, start, end } = tokens[at++];
    /** @type {Clause} */
    let clause = { kind: /** @type {Leaf["kind"]} */ (kind), text, field, start, end };
    if (kind === "(") {
      clause = either(field);
      if (!take(")")) throw new Malformed(gettext("A bracket is opened but not closed."));
    } else if (kind === "NOT" || kind === "-" || kind === "field") {
      if (!startsClause()) throw needsMore(kind === "field" ? `${text}:` : text);
      clause = kind === "field" ? one(text) : branch("not", [one(field)], first);
    }
    depth--;
    return { ...clause, start, end: tokens[at - 1].end };
  }

  const root = either("");
  if (at < tokens.length) throw new Malformed(gettext("A bracket is closed but was not opened."));
  return root;
}

/** @type {(clause: Clause) => Clause[]} */
const conjuncts = (clause) => (clause.kind === "and" ? clause.parts.flatMap(conjuncts) : [clause]);

/**
 * The text as words alone, whatever operators it seems to have.
 * @param {string} text
 * @returns {ParsedQuery}
 */
export function plain(text) {
  const notice = gettext("Only the first {count} characters were searched.", { count: formatNumber(LONGEST) });
  const kept = text.slice(0, LONGEST);
  return {
    text: kept,
    loose: kept,
    conditions: [],
    phrases: [],
    isSentence: asks(kept),
    notices: text.length > LONGEST ? [notice] : [],
  };
}

/**
 * @param {string} typed
 * @param {string[]} fields The names that may stand before a colon.
 * @param {(word: string) => boolean} isStop
 * @returns {ParsedQuery}
 */
export function parse(typed, fields, isStop) {
  const { text, notices } = plain(typed);
  const length = text.trim().split(/\s+/).length;
  const operators = text.match(OPERATOR)?.length ?? 0;
  if (length > PASSAGE && operators * WORDS_PER_OPERATOR < length) return plain(typed);
  try {
    let tokens = tokenise(text, fields, notices);
    const free = freeTokens(tokens);
    const phrases = free.filter(({ kind }) => kind === "phrase").map((token) => token.text);
    const isSentence = isProse(text, tokens, isStop);
    if (isSentence) {
      tokens = tokens
        .filter((token) => !free.includes(token) || !["OR", "(", ")"].includes(token.kind))
        .map((token) => (free.includes(token) && token.kind === "phrase" ? { ...token, kind: "words" } : token));
    }
    const clauses = conjuncts(tree(tokens));
    // A reader who writes AND or OR between keywords expects every word to count.
    const strict = !isSentence && tokens.some(({ kind }) => kind === "AND" || kind === "OR");
    const loose = clauses.filter((clause) => !strict && clause.kind === "words" && !clause.field);
    return {
      text,
      loose: loose.map(({ start, end }) => text.slice(start, end)).join(" "),
      conditions: clauses.filter((clause) => !loose.includes(clause)),
      phrases,
      isSentence,
      notices,
    };
  } catch (error) {
    if (error instanceof Malformed && length >= LONG_SENTENCE && !operators) return plain(typed);
    throw error;
  }
}

const PAPERS =
  "(?:papers?|articles?|publications?|preprints?|abstracts?|works?|research|stud(?:y|ies)|literature|anything|something)";
const ASKING =
  "(?:please |can you |could you )?(?:(?:find|show|give|get|list) me|(?:i (?:am |m )?)?(?:looking|searching) for|search for|i (?:want|need)|(?:is|are) there)";
const ADJECTIVES = "(?:(?:find|show|list|the|a|an|any|all|some|that|those|which|what|recent|new|latest|good) )*";
const ABOUT = "(?:about|on|regarding|concerning|related to|discussing|by|from|that|which|where|with|using|for|of|in)";
const DOES = "(?:is|are|uses?|talks?|deals?|proposes?|introduces?|stud(?:y|ies)|discuss(?:es)?|mentions?)";
const FILLER = [
  new RegExp(`^${ASKING} `),
  new RegExp(`^${ADJECTIVES}${PAPERS} (?:(?:that|which) ${DOES}(?: ${ABOUT})?|${ABOUT})(?: |$)`),
  new RegExp(`^${ADJECTIVES}papers? `),
  / (?:papers?|articles?) (?:about|on|by)(?= |$)/,
  / (?:papers?|articles|please)$/,
  / et al\b/,
  / (?:do|does|did|is|are|was|ca|wo|could|should|would)n t\b/g,
  /^(?:how (?:to|do|does|can)|why (?:do|does|is|are)) /,
  / using(?= )/,
];

/**
 * Without what only asks for papers: "find me a paper about".
 * @param {string[][]} units From `Terms.units`.
 */
export function withoutFiller(units) {
  const text = units.map((words) => words.join("-")).join(" ");
  const bare = FILLER.reduce((rest, filler) => rest.replace(filler, ""), text);
  return bare.split(" ").flatMap((unit) => (unit ? [unit.split("-")] : []));
}
