# Words that deny what stands beside them without being negators.
- id: free-of-a-bad-thing
  why: '"Pain-free" and "foolproof" deny what comes before.'
  when: {cue: free; proof; resistant, reach: previous word, target: "negative, noun"}
  then: {polarity: -0.8, emotions: 0.1, turn: {polarity: joy 0.5 trust 0.2}, mark: shifted}
  examples: [{text: The ward is infection-free., polarity: positive}]
  counterexamples: [{text: The stress was awful., polarity: negative}]

- id: little-of-a-good-thing
  why: '"Little charm" and "zero interest" say that there is none to speak of.'
  when: {cue: little; few; zero; precious little; scant; minimal, role: "amod, nummod", reach: modified, target: "clear, noun, uncounted"}
  unless: a|the|my|your|her|this|that|our|their little|few
  then:
    emotions: 0
    if positive: {polarity: -0.7, turn: {polarity: sadness 0.25 disapproval 0.3}}
    if negative: {polarity: -0.4}
    mark: shifted
    cue: silent
  examples: [{text: The film has little charm., polarity: negative}]
  counterexamples: [{text: The film has a little charm., polarity: "neutral, positive"}]

- id: failing-to-is-not-doing
  why: What somebody fails to do, finds hard to do, is too tired to do or has yet to do is not done.
  when:
    cue: fail|forget|neglect|refuse|struggle|cease to; unable to; incapable of; hard|difficult|impossible to; too <quality> to; have yet to; stop being; devoid of
    reach: rest of clause
    pick: first
    target: "positive, not negated, not in the comparative, not inferred"
  unless: >-
    not fail|forget|cease to; not hard|difficult|impossible to; not be hard|difficult|impossible to; not too <quality> to; not stop being; hard|difficult|impossible to not;
    hard|difficult|impossible to believe|imagine|beat|top|describe|explain|express|choose|pick|decide|overstate|resist|stop|leave|say|tell|get|put;
    hard|difficult|impossible to find such; too happy|glad|thankful|grateful|delighted|pleased|kind to; work|try|fight|push|train|study hard to
  then: {polarity: -0.6, emotions: 0, turn: {polarity: sadness 0.35 disapproval 0.2}, mark: negated}
  examples:
    - {text: The hosts failed to be friendly., polarity: negative}
    - {text: It is impossible to like him., polarity: negative, lacks: joy}
    - {text: I was too tired to enjoy it., polarity: negative, lacks: joy}
  counterexamples: [{text: The hosts managed to be friendly., polarity: positive}, {text: She worked hard to be kind., polarity: positive}]

- id: a-fault-that-is-hard-to-find-is-not-there
  why: Where it is "hard to find a bad one", they are good. What is "too good to ignore" is not ignored.
  when:
    cue: hard|difficult|impossible|struggle to find; too good|great|funny|original|beautiful|important|lovely|tempting|cute to
    reach: rest of clause
    pick: first
    target: "negative, clear, not negated, not definite, not presupposed, not inferred, not phrase"
  unless: find the|my|your|their|it|out; too good to be true
  then: {polarity: -0.6, emotions: 0, mark: negated}
  fixed: true
  examples: [{text: It is hard to find a bad one., above: It is easy to find a dull one., lacks: disgust, polarity: "neutral, positive"}]
  counterexamples: [{text: It is hard to find the damage., polarity: "negative, neutral"}]
