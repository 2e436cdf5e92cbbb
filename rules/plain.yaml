# Loaded words in a clause that the recogniser finds plain.
- id: the-words-of-a-probably-plain-clause-count-little
  why: Where nothing seems to be felt, a loaded word is likely a term or a topic. A feeling that somebody is said to have is neither.
  when: {target: "in a probably plain clause, not settled, not shifted, not phrase, not somebody's"}
  then: {scale: 0.35}
  examples: [{text: A good glue might hold it., polarity: neutral}]
  counterexamples: [{text: "Turn left at the hospital, then past the cemetery.", polarity: neutral}, {text: The war ruined us., polarity: negative}]

- id: the-words-of-a-plain-clause-are-terms
  why: The fair value of a share is not praised, and a fatal error in a manual kills nobody.
  when: {target: "in a plain clause, not shifted, not somebody's"}
  then: {scale: 0.15}
  examples: [{text: The fair value of outstanding shares is shown in note 12., polarity: neutral}]
  counterexamples: [{text: The staff were outstanding., polarity: positive}, {text: "Hiding her consternation, she picked up the pen.", has: fear}]
