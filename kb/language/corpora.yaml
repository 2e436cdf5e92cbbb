# How the fitting corpora are read, and what each is trusted for.
source: model-written
# `rows` is how many are taken at most, evenly. The other keys are the weight of a row toward each aim:
#   f1: its labels, through the thresholds      odds: its labels, whatever the thresholds   grades: the size of each degree
#   order: whether the degrees of an emotion rise with its grades
#   ranks: which emotion is highest             valence: the polarity score                 sides: the polarity label
#   silence: no label and a neutral polarity, where people saw no feeling      holds: what it states stays true
corpora:
  GoEmotions: {rows: 24000, f1: 8, odds: 0.3, ranks: 0.3, valence: 0.5, silence: 0.06}
  # Every row of XED has an emotion, often one that only the film shows, so it is not asked whether there is one.
  XED: {rows: 3000, ranks: 0.7}
  XED neutral: {rows: 2500, silence: 0.9}
  VADER snippets: {rows: 8000, valence: 14, sides: 1.2}
  EmoBank: {rows: 5000, valence: 6, silence: 2.4}
  DynaSent: {rows: 5000, sides: 12, valence: 5, silence: 1.5}
  BRIGHTER: {rows: 3000, f1: 45, odds: 0.6, grades: 25, order: 15, ranks: 3}
  Event2Mind: {rows: 3000, odds: 0.2, ranks: 0.7}
  EmoTag: {rows: 150, grades: 15}
  model-labelled events: {rows: 6000, f1: 8, ranks: 5, sides: 4, silence: 1.5}
  model-graded public texts: {rows: 8000, grades: 6, f1: 2, ranks: 1, valence: 1, sides: 0.7, silence: 0.3}
  model-graded sentences: {rows: 6000, grades: 20, f1: 4, ranks: 2, valence: 2, sides: 2, silence: 1.2}
  model-rated texts: {rows: 6000, grades: 15, f1: 4}
  model-ranked texts: {rows: 3000, order: 40}
  model-graded passages: {rows: 1000, f1: 60}
  rules' examples: {holds: 60}
# The degree that each grade stands for: BRIGHTER's run to 3, and those of kb/labelled to 4.
grades: {BRIGHTER: "0, 0.45, 0.7, 0.9", model-graded sentences: "0, 0.35, 0.55, 0.72, 0.9"}
# GoEmotions' own labels that name a dyad.
dyads: love, optimism, remorse, disapproval, curiosity, pride
# The polarity that one of GoEmotions' or DynaSent's labels stands for. A label that is not here says nothing of polarity.
polarities:
  "0.6": admiration, amusement, excitement, gratitude, joy, love, pride, relief, positive
  "0.35": approval, caring, optimism
  "0": neutral, curiosity, realization
  "-0.35": annoyance, disapproval, embarrassment, nervousness, remorse
  "-0.55": anger, disappointment, disgust, fear, grief, sadness, negative
