# Contrast and concession: which side the writer comes down on.
- id: before-but-counts-less
  why: What comes before "but" is conceded.
  when: {cue: but; yet; however; nevertheless; nonetheless, position: not first, role: "cc, advmod, prep, mark", reach: before, target: "not settled, not aside", missing: background, within: after}
  unless: but also; nothing|anything|all|everything but; not yet; have yet; help but; but not least
  then: {polarity: 0.3, emotions: 0.6, mark: conceded}
  fixed: true
  examples: [{text: The garden is lovely but the beds are uncomfortable., polarity: negative}]
  counterexamples: [{text: It was nothing but lovely., polarity: positive}]

- id: a-courtesy-survives-but
  why: '"Sorry, but" and "thanks, but" give up the verdict and keep the feeling.'
  when: {target: "performed, conceded"}
  then: {emotions: 1.6}
  fixed: true
  examples: [{text: "Sorry, but the shop is shut.", above: "Somewhat sorry, the shop is shut.", compare: sadness}]
  counterexamples: [{text: "Sorry, the shop is shut.", has: sadness}]

- id: a-feeling-in-a-story-survives-but
  why: Whoever "was annoyed, but said nothing" was no less annoyed. Only an opinion can be conceded.
  when: {target: "somebody's, narrated, conceded, not by the writer, not close to home, not performed"}
  then: {emotions: 1.6}
  fixed: true
  examples: [{text: "She was annoyed, but the horse had to be shod first.", above: "She is annoyed, but the horse has to be shod first.", compare: anger}, {text: "He was glad, but the coach left at six.", above: "He is glad, but the coach leaves at six.", compare: joy}, {text: "She was surprised, but the coach left at six.", above: "She was faintly surprised.", compare: surprise}]
  counterexamples: [{text: "The soup was annoying, but the pie was superb.", polarity: positive}]

- id: after-but-counts-more
  why: What comes after "but" is the point.
  when: {cue: but; yet; however; nevertheless; nonetheless; that said; even so; all the same, role: "cc, advmod, prep, mark, advcl", reach: after, target: "not settled, not aside, not reported"}
  unless: nothing|anything|all|everything but; not yet; have yet; help but
  then: {polarity: 1.2}
  fixed: true
  examples: [{text: The beds are uncomfortable but the garden is lovely., polarity: positive}, {text: It is a shed but it is lovely., above: It is a shed; it is lovely.}]
  counterexamples: [{text: The garden is lovely., polarity: positive}]

- id: an-opening-but-turns-on-the-last-sentence
  why: A sentence that starts with "but" or "yet" concedes the one before.
  when: {cue: but; yet; however; nevertheless; nonetheless; unfortunately; sadly; that said; even so, position: first, reach: previous sentence, target: "not settled, not aside"}
  then: {polarity: 0.2, emotions: 0.6, mark: conceded}
  fixed: true
  examples: [{text: The garden is lovely. But the beds are uncomfortable., polarity: negative}]
  counterexamples: [{text: The garden is lovely. The beds are comfortable., polarity: positive}]

- id: praise-before-a-complaint-is-a-courtesy
  why: However many good points are conceded, a plain complaint that follows them is the verdict.
  when: {target: "conceded, positive, not performed", beside: "negative, clear, unread, not conceded"}
  then: {polarity: 0.4}
  fixed: true
  examples: [{text: "Pretty garden, kind hosts, good coffee; but the shower was dirty.", polarity: negative}]
  counterexamples: [{text: "The garden is lovely, and the hosts are kind.", polarity: positive}]

- id: a-concession-counts-less
  why: What follows "although" or "despite" is granted and then set aside.
  when: {cue: although; though; even though|if; despite; in spite of; regardless of; no matter; notwithstanding; albeit; for all its; apart|aside from; except for; other than, reach: rest of clause, target: "not settled, not aside"}
  unless: as though; although|though now
  then: {polarity: 0.15, emotions: 0.5}
  fixed: true
  examples: [{text: "Although the road was awful, we had a good trip.", polarity: positive}]
  counterexamples: [{text: It looked as though something awful had happened., polarity: negative}]

- id: an-opening-while-concedes
  why: '"While" at the start of a sentence usually means "although".'
  when: {cue: while; whilst; granted; admittedly, position: first, reach: rest of clause, target: "adjective, not aside"}
  then: {like: a-concession-counts-less}
  examples: [{text: "While the cast is good, the script is dull.", polarity: negative}]
  counterexamples: [{text: The cast is good., polarity: positive}]

- id: but-signals-a-reservation
  why: Praise followed by "but" is praise with a catch, even when the catch has no loaded word.
  when: {cue: but; however; except, position: not first, reach: after, missing: clear, beside: "positive, conceded"}
  unless: but also; nothing|anything|all|everything but; help but
  then: {evoke: having reservations}
  examples: [{text: The flat is nice but it is upstairs., below: The flat is nice yet it is upstairs.}]
  counterexamples: [{text: The phone is nice., polarity: positive}]
