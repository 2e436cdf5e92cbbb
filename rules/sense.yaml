# Word sense from context. Set phrases such as "trust fund" are in kb/phrases/neutral.yaml.
- id: a-title-is-not-an-opinion
  why: A word capitalised in mid-sentence is usually part of a name or a title.
  when: {target: "titled, not phrase, not inferred"}
  then: {scale: 0.4}
  examples: [{text: We watched the first episode of Murder in the village hall., above: We watched the murder in the village hall.}]
  counterexamples: [{text: Awful Service And Dreadful Food, polarity: negative}]

- id: a-filler-is-not-an-opinion
  why: '"Well", "like" and "right" often only keep the talk going.'
  when: {cue: well; like; right; okay; ok; sure, role: "intj, prep, mark", reach: modified, position: first}
  then: {cue: silent}
  fixed: true
  examples: [{text: "Okay, it leaves.", polarity: neutral, below: It is okay.}]
  counterexamples: [{text: It works well., polarity: positive}]

- id: a-lone-well-only-hesitates
  why: '"Well..." by itself says nothing of how anybody is.'
  when: {cue: well, position: alone, reach: itself}
  unless: better; best
  then: {cue: silent}
  fixed: true
  examples: [{text: Well..., polarity: neutral, lacks: joy}]
  counterexamples: [{text: I am well., polarity: positive}]

- id: a-lone-oath-is-surprise
  why: Exclaimed by themselves, "heavens" and "my word" are about neither.
  when: {cue: heavens; lord; god; jesus; my word; great guns; stone me; you do not say; what do you know; well i will be, position: alone, sentence: exclaimed, reach: itself}
  then: {evoke: gosh, cue: silent}
  fixed: true
  examples: [{text: Heavens!, has: surprise, lacks: joy}, {text: You don't say!, has: surprise}]
  counterexamples: [{text: He is a lord., lacks: surprise}]

- id: a-lone-curse-is-annoyance
  why: Exclaimed by themselves, "rats" and "blast" are mild curses.
  when: {cue: rats; blast; bother; enough; curses; hang it; hang it all, position: alone, sentence: exclaimed, reach: itself}
  then: {evoke: drat, scale: 1.3, cue: silent}
  fixed: true
  examples: [{text: Blast!, has: anger}, {text: Rats!, has: anger, lacks: disgust}]
  counterexamples: [{text: We had a blast!, lacks: anger}]

- id: thanks-to-names-a-cause
  why: Inside a sentence "thanks to" means "because of", and the outcome may be bad.
  when: {cue: thanks to, position: not first, reach: itself, target: "positive, not phrase"}
  unless: many|big|huge|special|my|sincere|warm|heartfelt|and thanks; give|say|owe|send|offer thanks
  then: {scale: 0.2, cue: target}
  fixed: true
  examples: [{text: "My back aches, thanks to that mattress.", polarity: negative, below: "My back aches, thanks for that mattress."}]
  counterexamples: [{text: Thanks to everyone who came., polarity: positive}]

- id: to-want-badly-is-to-want-much
  why: In "I wanted it so badly" nothing is bad.
  when:
    cue: want|need|miss|crave badly; want|need|miss|crave so bad|badly; want|need|miss|crave <something> badly; want|need|miss|crave <something> so|real|really|that bad|badly; badly want|need|miss|crave
    reach: itself
    target: "negative, not noun, not verb, not phrase, not situation"
  then: {scale: 0, cue: target}
  fixed: true
  examples: [{text: I wanted it so badly., above: I played it so badly., lacks: sadness}]
  counterexamples: [{text: I played it so badly., polarity: negative}]

- id: to-cry-out-a-speech-is-not-to-weep
  why: After a quotation, "cried" and "pursued" only say who spoke.
  when: {cue: cry; cry out; pursue; return, reach: itself, target: speech tag}
  then: {scale: 0, cue: target}
  fixed: true
  examples: [{text: '"Oh, how glad I am!" cried Anna.', has: joy, lacks: sadness}, {text: '"What a lovely day," she cried.', lacks: sadness}]
  counterexamples: [{text: My dog died! I cried., has: sadness}]

- id: a-best-friend-is-only-a-close-one
  why: The "best" of "my best friend" says which friend, and praises nothing.
  when: {cue: best friend|mate|buddy|pal, reach: itself, target: "adjective, not phrase"}
  unless: the best friend|mate|buddy|pal
  then: {scale: 0, cue: target}
  fixed: true
  examples: [{text: My best friend moved away., polarity: negative, lacks: joy}]
  counterexamples: [{text: She is the best teacher., polarity: positive}]

- id: a-classifying-noun-counts-less
  why: In "crime novel" and "pain clinic" the first noun says what kind of thing is meant, and judges nothing.
  when: {target: "classifier, not phrase"}
  then: {scale: 0.6}
  examples: [{text: She writes murder novels., above: She saw a murder.}]
  counterexamples: [{text: It was a murder., polarity: negative}]

- id: tears-beside-good-news-are-happy
  why: In posts a crying face next to something wonderful means being overcome, not being sad.
  when: {cue: 😭, reach: itself, beside: "positive, strong, situation"}
  then: {polarity: 0, emotions: 0.2, turn: {sadness: joy 0.4}, cue: target}
  fixed: true
  examples: [{text: "We got the job 😭", polarity: positive, below: "We got the job, somewhat wistful", compare: sadness}]
  counterexamples: [{text: "We lost the match 😭", has: sadness}]

- id: dying-beside-laughter-is-laughter
  why: Whoever is "dying" or "dead" next to a laughing face is only laughing hard.
  when: {cue: i am dying|dead|crying, reach: itself, target: negative, beside: "positive, aside"}
  then: {polarity: -0.5, emotions: 0, turn: {polarity: joy 0.6}, cue: target}
  fixed: true
  examples: [{text: "I am dying 😂", polarity: positive}]
  counterexamples: [{text: I am dying., polarity: negative}]

- id: the-one-i-love-only-says-who
  why: In "the man I loved left me" the loving picks somebody out, and the feeling lies in what happened.
  when: {cue: love|like|adore|trust|admire, role: relcl, reach: itself, target: positive}
  unless: i|we love|like|adore|trust|admire <something>; i|we love|like|adore <doing>  # with an object of its own it picks nobody out
  then: {scale: 0.2, cue: target}
  fixed: true
  examples: [{text: The friend I trusted lied to me., polarity: negative, lacks: trust}]
  counterexamples: [{text: I trusted my friend., has: trust}]

- id: afraid-of-what-may-come-is-fear
  why: '"I am afraid he will fall" looks ahead, and is a real fear.'
  when: {cue: i be afraid, followed by: "will, would, might, may, could, going", reach: itself}
  then: {scale: 1, mark: affirmed, cue: target}
  fixed: true
  examples: [{text: I am afraid it will be my turn., has: fear}]
  counterexamples: [{text: I am afraid it is my turn., lacks: fear}]

- id: afraid-of-what-is-so-is-regret
  why: '"I am afraid we are closed" breaks bad news politely. Nobody is frightened.'
  when: {cue: "i am afraid i|we|you|it|she|they|that|there|this|the|my|our|your|all|no", reach: itself, target: "adjective, not affirmed", within: after, missing: "negative, strong"}
  then: {polarity: 0.3, emotions: 0, turn: {fear: sadness 0.2}, cue: target}
  fixed: true
  examples: [{text: I'm afraid we only have it in navy., lacks: fear}, {text: I'm afraid I have to go., lacks: fear}]
  counterexamples: [{text: I am afraid., has: fear}, {text: I'm afraid my son is in danger., has: fear}]
