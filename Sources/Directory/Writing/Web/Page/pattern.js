// Matches one word of a query as Query/Search/Pattern.swift does, with the tables that PageAlphabet.swift exports.

const [LETTER, UNSPACED_LETTER, MARK, PUNCTUATION, SPACE] = [0, 1, 2, 3, 4];
/** Stands for the pair кс, which is also typed `x`. */
const KSI = 0x46f;
const MOST_LETTERS = 63;

const characterClasses = new Uint8Array(0x110000);
for (let run = 0, start = 0; run < data.classes.length; start += data.classes[run], run += 2) {
  characterClasses.fill(data.classes[run + 1], start, start + data.classes[run]);
}

/** @param {string} text */
function codePoints(text) {
  return Array.from(text, (character) => character.codePointAt(0) || 0);
}

/** @param {string} table Entries between tabs, each a character followed by its text. */
function readTable(table) {
  return new Map(table.split("\t").map((entry) => [entry.codePointAt(0), Array.from(entry).slice(1).join("")]));
}

const foldings = readTable(data.foldings);
const spellings = readTable(data.spellings);

/** @typedef {{letters: number[], mayStart: boolean}} Reading */
/** @type {Map<number, Reading[]>} */
const knownReadings = new Map();

/**
 * A letter's folded form, and then the ways it is typed in Latin letters.
 * @param {number} value
 */
function readingsOf(value) {
  let readings = knownReadings.get(value);
  if (!readings) {
    const [folded, typed] = [foldings.get(value), spellings.get(value)];
    const letters = folded !== undefined ? codePoints(folded) : [value >= 65 && value <= 90 ? value + 32 : value];
    readings = [{ letters, mayStart: true }].concat((typed ? typed.split(",") : []).map((spelling) => ({
      letters: codePoints(spelling.replace("-", "")), mayStart: !spelling.startsWith("-"),
    })));
    knownReadings.set(value, readings);
  }
  return readings;
}

/** One word of a query. A state is the number of its letters that have been matched. */
class Pattern {
  /** @param {string} word @param {boolean} isSpelledOut Whether ü is `ue` and so on. */
  constructor(word, isSpelledOut) {
    /** @type {number[]} */
    const letters = [];
    /** The states at which the word had punctuation, which a space in the text may stand for. */
    this.bridges = new Set();
    for (const value of codePoints(word)) {
      const kind = characterClasses[value];
      if (kind === LETTER || kind === UNSPACED_LETTER) {
        const readings = readingsOf(value);
        letters.push(...readings[isSpelledOut && value < 0x100 && readings.length > 1 ? 1 : 0].letters);
      } else if (kind !== MARK && letters.length > 0) {
        this.bridges.add(letters.length);
      }
    }
    this.letters = letters.slice(0, MOST_LETTERS);
    const ascii = this.letters.map((value) => (value < 0x80 ? String.fromCharCode(value) : "(?!)"));
    /** Rules out most ASCII text, several times faster than following the states does. */
    this.sieve = new RegExp(`[^\\0-\\x7f]|(?:^|[^a-z0-9])${ascii.join("[^a-z0-9]*")}`, "i");
  }

  /**
   * The first match at or after `start`.
   * @param {string} text
   * @param {boolean} isName Whether letters also match as they are typed in Latin ones.
   * @returns {[number, number] | undefined}
   */
  firstMatch(text, isName, start = 0) {
    if (!text || !this.sieve.test(text)) return undefined;
    /** @type {number[]} */
    let states = none;
    let [isAtWord, isAfterUnspaced, began] = [start === 0, false, start];
    for (let position = start; position < text.length;) {
      if (states.length === 0) began = position;
      let value = text.codePointAt(position) || 0;
      position += value > 0xffff ? 2 : 1;
      if (isName && (value | 0x20) === 0x43a && (text[position] === "с" || text[position] === "С")) {
        value = KSI;
        position++;
      }
      const kind = characterClasses[value];
      if (kind === LETTER || kind === UNSPACED_LETTER) {
        isAfterUnspaced = kind === UNSPACED_LETTER;
        const mayStart = isAtWord || isAfterUnspaced;
        isAtWord = isAfterUnspaced;
        if (!mayStart && states.length === 0) continue;
        states = this.advance(states, mayStart, readingsOf(value), isName);
        if (states.includes(this.letters.length)) return [began, position];
      } else if (kind === PUNCTUATION || kind === SPACE) {
        if (kind === SPACE && !isAfterUnspaced && states.length > 0) {
          states = states.filter((state) => this.bridges.has(state));
        }
        isAtWord = true;
      }
    }
    return undefined;
  }

  /** @param {number[]} states @param {boolean} mayStart @param {Reading[]} readings @param {boolean} isName */
  advance(states, mayStart, readings, isName) {
    /** @type {number[]} */
    let next = none;
    for (let index = 0; index < (isName ? readings.length : 1); index++) {
      const reading = readings[index];
      for (let place = mayStart ? -1 : 0; place < states.length; place++) {
        const state = place < 0 ? 0 : states[place];
        if (state === 0 && !reading.mayStart) continue;
        // The word may end inside a reading.
        const end = Math.min(this.letters.length, state + reading.letters.length);
        let reached = state;
        while (reached < end && this.letters[reached] === reading.letters[reached - state]) reached++;
        if (reached === end && !next.includes(end)) next = [...next, end];
      }
    }
    return next;
  }
}
