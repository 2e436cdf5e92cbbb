# Named paths through a sentence's frames. docs/rules.md gives the language.
# What a rule's cue can act on. Each starts at the cue's main word.
reaches:
  modified: {covers: the word that the cue modifies, path: modified}
  rest of clause:
    covers: what follows the cue in its clause, with the clauses that complete it; after a preposition, its phrase
    path: last word > is prep > phrase > later | last word > clause > later | last word > whole clause > later
  clause: {covers: the whole clause that the cue is in, path: whole clause + last word > clause}
  complement: {covers: "the clause that says what is said or thought, past any remark between", path: complement | last word > clause > later}
  object:
    covers: the cue's object, or its subject in the passive
    path: >-
      own words > patient > short phrase + own words > down pobj pcomp xcomp > short phrase
      + last word > down prep (of from) > down pobj pcomp > short phrase + last word > is aux > up aux > short phrase > later | next word
  subject: {covers: the subject of the cue's clause, path: subject > short phrase > earlier}
  predicate: {covers: what is said of the cue, path: predicates > is ROOT ccomp advcl conj relcl > clause > later}
  itself: {covers: the cue's own words, path: own words}
  previous word: {covers: the word before the cue, path: previous word}
  next word: {covers: the word after the cue, path: next word}
  before: {covers: everything before the cue in its sentence, path: sentence > earlier}
  after: {covers: everything after the cue in its sentence, path: sentence > later}
  sentence: {covers: the cue's sentence, path: sentence}
  previous sentence: {covers: the sentence before the cue's, path: sentence}

# A situation's phrasing is written as actor, action, object. From one of its words, the next may be any of these.
phrasings:
  next:
    covers: a verb's objects and complements; a noun's descriptions and predicates; what a description or an auxiliary belongs to
    path: >-
      down dobj dative attr acomp prt prep agent xcomp oprd npadvmod pobj pcomp nsubjpass amod relcl acl + down advmod > later + patient
      + up amod acl neg aux auxpass + is acomp > subject
      + up dobj dative attr prt prep agent xcomp advmod oprd npadvmod > is ROOT ccomp advcl conj relcl xcomp pcomp acl parataxis
      > down dobj dative attr acomp prt prep agent xcomp advmod oprd npadvmod > later
  said of:
    covers: from a subject, its verbs, and with each of them these words
    path: here + down acomp attr advmod xcomp neg aux auxpass

# How far a cause reaches from the word that a rule of attribution arrived at: from the first to the last of these.
spans:
  phrase: {covers: the word with all that hangs on it, path: later > phrase > later | earlier > phrase > earlier | phrase}
  onward: {covers: to the end of the clause, path: onward}
  clause: {covers: "the word's clause, with those that complete it", path: clause}
  event:
    covers: the evidence with its actor and object
    path: >-
      own words > noun phrase + down nsubj nsubjpass aux auxpass neg dobj prt > noun phrase + up amod > noun phrase
      + last word > down pobj > noun phrase
