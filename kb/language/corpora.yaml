# How the labels of the fitting corpora are read.
source: model-written
# How much a row of each corpus counts.
weights: {GoEmotions: 1, XED: 1, VADER snippets: 1, Event2Mind: 0.6, EmoTag: 3}
# GoEmotions' own labels that name a dyad.
dyads: love, optimism, remorse, disapproval, curiosity, pride
# The polarity that one of GoEmotions' or XED's labels stands for. A label that is not here says nothing of polarity.
polarities:
  "0.6": admiration, amusement, excitement, gratitude, joy, love, pride, relief
  "0.35": approval, caring, optimism, trust
  "0": neutral, curiosity, realization
  "-0.35": annoyance, disapproval, embarrassment, nervousness, remorse
  "-0.55": anger, disappointment, disgust, fear, grief, sadness
# Corpora under one name are taken as labelled alike. GoEmotions and XED are, because one set of thresholds must serve both kinds of text.
habits: {chosen labels: "GoEmotions, XED", valence: VADER snippets, reactions: Event2Mind, emoji ratings: EmoTag}
