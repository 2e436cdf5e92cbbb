# Whose stake a piece of evidence is.
- id: what-touches-oneself-is-felt
  why: A feeling needs a stake, so each is likelier where the writer speaks of "me" and "my".
  when: {target: "close to home, not evoked, not aside, not negated, not by the writer"}
  then: {scale: 1.15}
  examples: [{text: My room is dreadful., below: Our room is dreadful.}]
  counterexamples: [{text: The noise in the room was dreadful., polarity: negative}]

- id: what-touches-others-is-felt-less
  why: Crime, health and success are often only talked about. Where neither writer nor reader is in the sentence, a noun or a verb is more often its subject than its mood.
  when: {target: "not personal, not adjective, not adverb, not phrase, not aside, not evoked, not situation, not vivid, not somebody's"}
  then: {scale: 0.75}
  examples: [{text: The report is about pollution., above: Our report is about pollution.}]
  counterexamples: [{text: Our report is about pollution., polarity: "negative, neutral"}]

- id: harm-to-ones-own-body-frightens
  why: Whatever goes wrong where the writer feels it is alarming as well as bad.
  when: {cue: my <feeling part of the body>, reach: clause, target: "negative, clear, not negated, not inferred, not aside"}
  then: {turn: {polarity: fear 0.45 sadness 0.1}}
  fixed: true
  examples: [{text: My wrist is bad., has: fear}]
  counterexamples: [{text: The strap was useless., lacks: fear}]
