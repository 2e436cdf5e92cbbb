# What other people's files call our emotions, relations and columns. Case, spaces and punctuation do not matter.
# Plutchik's own names, mild and intense forms included, and our relations' names and readings need no entry.
source: model-written
emotions:
  joy: happiness, happy, joyful, emo_joy
  fear: afraid, scared, fearful, scary, worry, worried, anxious, anx, emo_anx
  sadness: sad, emo_sad
  anger: angry, emo_anger
  disgust: disgusted
  surprise: surprised
  anticipation: anticip
polarities:
  "1": positive, pos, posemo, posfeel, emo_pos, tone_pos, positive emotion, positive emotions
  "0": neutral, neu
  "-1": negative, neg, negemo, emo_neg, tone_neg, negative emotion, negative emotions
relations:
  IsA: subClassOf, broader, broaderTransitive, kind of, type of, is a type of, InstanceOf, MannerOf, hypernym, parent
  PartOf: BFO_0000050
  HasA: has part, BFO_0000051
  Synonym: synonyms, synonym of, sameAs, equivalentClass, exactMatch, altLabel, hasExactSynonym
  SimilarTo: closeMatch
  Antonym: antonyms, opposite, opposite of, has opposite
  Entails: HasSubevent, HasFirstSubevent, HasLastSubevent
  Prevents: treats, cures, protects against
  Harms: damages
  Evokes: evoke, has emotion, hasEmotionCategory
  polarity: polarityValue, has polarity
  SaidAs: phrasing, say
  AppraisedAs: appraisal, appraisals
  Example: examples
  Counterexample: counterexamples
# Relations that run from our object to our subject.
inverses:
  IsA: narrower, narrowerTransitive, hyponym
  Causes: caused by, is caused by
  Prevents: prevented by, is prevented by, treated by, is treated by
columns:
  term: term, terms, word, words, concept, phrase, token, lemma, english word, english, name
  subject: subject, head, start, source, from
  relation: relation, relationship, predicate, property, rel
  object: object, tail, end, target, to
  weight: weight
  polarity: polarity intensity, polarity score, sentiment score, polarity, polarity value, sentiment
  valence: valence
  emotion: emotion, emotions, feeling, feelings, mood, evokes, labels, label, affect dimension, affect category
  strength: strength, intensity, degree, emotion intensity score, association, association flag
  score: score, rating, value
  parent: parent, is a, class, category, kind of, kind, type
  phrasing: phrasing, phrasings, said as, say
  variants: synonym, synonyms, variants
  part of speech: part of speech, pos
  situation: situation, is situation, is a situation
  only: only
  remove: remove, delete
# A codebook's columns. Each meaning takes the first of its names that the table has and no meaning above has taken.
codebook:
  code: subcode, subcodes, child code, code name, code, codes, subcategory, subtheme, category, theme
  parent: parent, parent code, code, code group, theme, category, group
  counterexample: counterexample, counterexamples, non-example, non-examples, negative example, negative examples
  example: example, examples, example text, example quote, example quotes, quote, quotes, text, comment
  phrase: phrase, phrases, keyword, keywords, key phrase, key phrases
