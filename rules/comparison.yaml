# Comparatives.
- id: the-standard-of-comparison-is-not-judged
  why: In "better than that awful hotel" the second thing is only a yardstick.
  when: {cue: than; compared to|with; unlike; as opposed to, reach: rest of clause, target: "not negated, not aside"}
  unless: more|less|other|rather than
  then: {polarity: 0.1, emotions: 0.5}
  examples: [{text: This one is nicer than that awful hotel., polarity: positive}]
  counterexamples: [{text: It was more than awful., polarity: negative}]

- id: less-turns-round
  why: Less of a good quality is worse, and less of a bad one is better.
  when: {cue: less; least; fewer, reach: modified, target: "clear, not negated, not recognised"}
  unless: at least; last but not least; more or less; no less
  then: {polarity: -0.85, emotions: 0.1}
  examples: [{text: The new seats are less comfortable., polarity: negative}]
  counterexamples: [{text: At least the seats are comfortable., polarity: positive}]

- id: better-elsewhere-is-worse-here
  why: To have seen better, or to need better, is to find this wanting.
  when:
    cue: have seen|had|tasted|heard better; deserve|expect|need better; could|should be|do better; there be better; better off; expect more
    reach: clause
    target: positive
  unless: not have seen|had|tasted|heard better; could not be|do better; have not seen|had|tasted|heard better
  then: {polarity: -1, emotions: 0, turn: {polarity: sadness 0.3 disapproval 0.4}, cue: target, mark: settled}
  examples: [{text: I have tasted better soup., polarity: negative}]
  counterexamples: [{text: This soup is better., polarity: positive}]
