# How much the recogniser's reading of a clause counts, and how much the clause's own words still do.
- id: what-the-rules-turned-round-overrules-a-likeness
  why: A clause may look like praise by words that a "little", a "used to" or a "supposed to" takes back.
  when: {target: "recognised, overruled"}
  then: {scale: 0}
  fixed: true
  examples: [{text: I played it so badly., polarity: negative}]
  counterexamples: [{text: The film has little charm., polarity: negative}, {text: The chef came out himself to go through my allergies., polarity: positive}]

- id: a-recognised-situation-is-weighed
  why: A likeness to examples is evidence of another kind than a word, and has a weight of its own.
  when: {target: "recognised, not taught"}
  then: {scale: 1.6}
  examples: [{text: "The driver looked right at me, shut the doors and pulled away.", polarity: negative}, {text: They kept the kitchen open for two soaked hikers with no reservation., polarity: positive}, {text: Seeing tourists take grinning selfies at the memorial., polarity: negative}]
  counterexamples: [{text: I am afraid., has: fear}]

- id: an-unlikely-reading-gives-no-verdict
  why: What a clause only might mean can colour its feelings, but does not make it praise or complaint.
  when: {target: unlikely}
  then: {polarity: 0.4}
  fixed: true
  examples: [{text: I've bought the brown pair and the black., polarity: neutral}, {text: My daughter tells me where she's really going., polarity: positive}]
  counterexamples: [{text: "The driver looked right at me, shut the doors and pulled away.", polarity: negative}]

- id: what-needs-no-reading-stands-for-one
  why: Other clauses count by their words and by a reading. One that is plain enough to need no reading must not lose to them.
  when: {target: "unread, clear, not aside"}
  then: {scale: 1.6}
  fixed: true
  examples: [{text: The terrace is charming but the sheets are damp., polarity: negative}, {text: He struck it rich., polarity: positive}, {text: The bedroom is icy and damp., polarity: negative}]
  counterexamples: [{text: Someone is turning the handle of my back door., has: fear}]

- id: what-is-stated-shares-its-weight
  why: Where a clause names its feeling and is recognised too, the one feeling should not be counted twice.
  when: {target: seconded}
  then: {scale: 0.8}
  examples: [{text: I was annoyed by the noise from the flat upstairs., has: anger}, {text: I had plenty of time to admire the grease on the ceiling., polarity: negative}, {text: I stammered and everyone laughed., lacks: joy}, {text: I called my teacher Mum and everyone laughed., polarity: negative}, {text: "I've spent less on holidays and enjoyed them less than this one dinner.", polarity: positive}]
  counterexamples: [{text: I am afraid., has: fear}]

- id: a-good-situation-in-a-question-is-only-asked-about
  why: A question looks much like its answer.
  when: {target: "recognised, question, positive, not settled, not performed, not taught"}
  then: {scale: 0}
  fixed: true
  examples: [{text: "Is this the best phone ever made?", polarity: neutral}]
  counterexamples: [{text: The chef came out himself to go through my allergies., polarity: positive}]

- id: a-word-against-the-drift-counts-less
  why: A bad word in a clause that reads as good, or the reverse, is more often a topic, an idiom or irony than a second feeling.
  when: {target: "against its reading, in a recognised clause, not strong, not negated, not settled, not somebody's"}
  then: {scale: 0.55}
  examples: [{text: "He refused to sell me the wrong size, and my feet are grateful.", polarity: positive}, {text: "Aw, it won't be any fun without you.", polarity: negative}, {text: It rained for the whole picnic., polarity: negative}, {text: "Loud, cramped, chaotic, and I wouldn't have it any other way.", polarity: positive}]
  counterexamples: [{text: I am afraid., has: fear}]

- id: the-words-of-a-recognised-clause-count-less
  why: The situation already carries the clause's feeling, which should be counted once. What somebody is said to feel is no less a fact for that.
  when: {target: "in a recognised clause, not settled, not somebody's"}
  then: {scale: 0.6}
  examples: [{text: The heirs sat forward on their chairs as the solicitor broke the seal., polarity: neutral}, {text: I blamed the broken window on my little brother., lacks: anger}, {text: My mate told the whole pub what I earn., polarity: negative}]
  counterexamples: [{text: I am afraid., has: fear}]
