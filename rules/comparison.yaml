# Comparatives, and which side of a comparison is the thing judged.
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

- id: what-outdoes-this-shows-it-up
  why: '"This" and "here" are what the writer is judging, so whatever is better than this counts against it, and whatever is worse for it.'
  when:
    cue: than this|these|here; than this|these <something>; than they are here; than it is here
    sentence: not question
    reach: before
    target: "in the comparative, clear, not negated, not affirmed, not settled, not inferred, not recognised"
    missing: in a denial
  unless: than this morning|time|week|year|afternoon|evening
  then: {polarity: -0.8, emotions: 0, if positive: {turn: {polarity: sadness 0.3 disapproval 0.4}}, mark: settled}
  fixed: true
  examples: [{text: Even a bus is more comfortable than this., polarity: negative}, {text: My old phone was worse than this., polarity: "neutral, positive"}]
  counterexamples: [{text: This is more comfortable than a bus., polarity: positive}]

- id: better-before-is-worse-now
  why: To say that the old one was better, or that it looked better in the picture, is to find this one wanting.
  when:
    cue: >-
      old|previous|former|original <something> be|work|look|taste|sound|feel|have; like|prefer the|my old|previous|former|original;
      better|nicer before|elsewhere|online; better|nicer in|on the photo|picture|advert|brochure|website|box
    sentence: not question
    clause: not in a denial, not in a condition
    reach: clause
    target: "positive, in the comparative, not phrase, not negated, not affirmed, not settled, not inferred, not recognised"
  unless: than the|my|our|their|any old|previous|former|other|original; than old|previous|former|other|original; than any other; year|month|week old; even better; feel better
  then: {like: better-elsewhere-is-worse-here, mark: settled, cue: target}
  fixed: true
  examples: [{text: The old menu was nicer., polarity: negative}, {text: It looked better in the photos., below: It looked better in the garden.}]
  counterexamples: [{text: The new menu is nicer., polarity: positive}]
