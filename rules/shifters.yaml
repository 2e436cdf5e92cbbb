# Words that turn their object round without being negators.
- id: lacking-a-good-thing
  why: To lack, lose or spoil something good is bad.
  when:
    cue: >-
      lack; lacking in; lack|absence|loss|shortage|want of; devoid|short|deprived|robbed|stripped|bereft of; fail|forget|neglect|refuse|struggle|cease to;
      unable to; incapable of; lose; ruin; spoil; destroy; kill; wreck; undermine; sap; drain; shatter; betray; deny; squander; waste; miss out on
    reach: object
    target: positive
  then: {polarity: -0.6, emotions: 0, turn: {polarity: sadness 0.35 disapproval 0.2}, mark: shifted}
  examples:
    - {text: The story lacks warmth., polarity: negative}
    - {text: The noise ruined a lovely evening., polarity: negative, lacks: joy}
  counterexamples: [{text: The story has warmth., polarity: positive}]

- id: ending-a-bad-thing
  why: To cure, prevent or be rid of something bad is good, and a relief.
  when:
    cue: >-
      cure; heal; relieve; ease; soothe; alleviate; reduce; lessen; prevent; eliminate; remove; fix; solve; resolve; overcome; conquer; beat; defeat; survive;
      banish; dispel; allay; eradicate; get|be rid of; recover from; get over; free of|from; relief|freedom|protection from; protect against|from;
      cure|remedy for; help with; take away; clear up; put a end to; stopped; stops; ended; cured of
    reach: object
    target: "negative, clear, not adjective, not shifted"
  unless: please fix; to fix|solve|resolve|remove|reduce|prevent|beat
  then: {polarity: -0.8, emotions: 0.1, turn: {polarity: joy 0.5 trust 0.2}, mark: shifted}
  examples:
    - {text: The tablets eased my nausea., polarity: positive}
    - {text: The update fixed the crash., polarity: positive}
  counterexamples: [{text: The tablets gave me a headache., polarity: negative}]

- id: a-bad-thing-is-over
  why: When something bad has gone, that is a relief.
  when:
    cue: be gone|over|cured|fixed|solved|resolved; disappear; vanish; go away; subside; clear up; wear off; has|have stopped|ended|passed|lifted|eased
    reach: subject
    target: "negative, clear"
  unless: not go away; not disappear; be not gone|over|cured|fixed|solved|resolved; be over <number>
  then: {like: ending-a-bad-thing, mark: shifted, cue: silent}
  examples: [{text: The rash has disappeared., polarity: positive}]
  counterexamples: [{text: The rash will not go away., polarity: negative}]

- id: a-good-thing-is-over
  why: When something good has gone, that is a loss.
  when:
    cue: be gone|over|lost|missing|lacking|absent|ruined|dead; disappear; vanish; fade; evaporate; wear off|thin; run out
    reach: subject
    target: "positive, clear, not shifted"
  then: {like: lacking-a-good-thing, mark: shifted}
  examples: [{text: The magic is gone., polarity: negative}]
  counterexamples: [{text: The magic is back., polarity: positive}]

- id: free-of-a-bad-thing
  why: '"Pain-free" and "foolproof" deny what comes before.'
  when: {cue: free; proof; resistant, reach: previous word, target: "negative, noun"}
  then: {like: ending-a-bad-thing, mark: shifted}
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
