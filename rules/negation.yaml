# Negation: how far it reaches, and what it does to each emotion.
- id: could-not-be-more-is-the-most
  why: '"Couldn''t be happier" and "never been better" say that nothing exceeds it.'
  when:
    cue: >-
      can|could not be|feel|get more; can|could not have been more; not been|felt|seen|had so|such|more|as; not been|felt this|that <quality>; never so|more; nowhere|nobody be more; can|could not be|feel happier|better|prouder|worse|easier|nicer|friendlier|kinder|sadder;
      can|could not have been happier|better|worse|easier|nicer|friendlier|kinder; never been|felt|looked happier|better|worse|prouder|sadder; not get better|worse|easier than; nothing better|worse|more; nothing <quality> than; nothing be <quality> than; nothing but; nothing short of; can not help but; can not stop; not stop
    reach: clause
    target: clear
  then: {scale: 1.25, mark: affirmed, cue: target}
  fixed: true
  examples:
    - {text: We could not have been more pleased., polarity: positive, has: joy}
    - {text: I have never been so scared., has: fear}
    - {text: We have never felt this lonely., polarity: negative, has: sadness}
  counterexamples: [{text: We could not be pleased., polarity: negative}]

- id: a-denied-comparative-is-a-superlative
  why: If nothing could please her more, or one has never met a ruder man, this is the most there is.
  when: {target: "unsurpassed, not affirmed, not aside, not inferred"}
  then: {scale: 1.4, mark: "affirmed, settled"}
  fixed: true
  examples:
    - {text: Nothing could have delighted her more., polarity: positive, has: joy}
    - {text: I have never met a ruder man., polarity: negative}
    - {text: You won't find a friendlier pub., polarity: positive}
  counterexamples: [{text: It is no better than before., polarity: negative}, {text: Nothing is getting better., polarity: negative}]

- id: what-cannot-be-done-enough-is-done-most
  why: Whoever "cannot thank you enough" or "could not agree more" does so to the utmost.
  when:
    cue: can|could not thank|praise|recommend|commend|compliment|applaud|rate|speak|agree|disagree|love|like|adore|admire|appreciate|enjoy|hate|despise|apologise|apologize; can|could not have enjoyed|loved|liked|hated|agreed|disagreed
    followed by: enough, more
    reach: clause
  then: {scale: 1.25, mark: affirmed, cue: target}
  fixed: true
  examples:
    - {text: I cannot thank the team enough., polarity: positive}
    - {text: I could not disagree with you more., polarity: negative}
  counterexamples: [{text: I cannot recommend the team., polarity: negative}]

- id: not-a-little-is-much
  why: Whoever is "not a little afraid" is very much so.
  when: {cue: not a little, reach: next word, target: "clear, not noun, not affirmed"}
  then: {scale: 1.25, mark: affirmed}
  fixed: true
  examples: [{text: He was not a little afraid., has: fear}]
  counterexamples: [{text: He was not afraid., lacks: fear}]

- id: never-such-is-the-most
  why: To have never known "such joy" is to know it now.
  when:
    cue: never have; have never; rarely|seldom have; have rarely|seldom; never before; never in one's life; never had|seen|known|felt|met|tasted|heard
    followed by: such, so
    reach: clause
    target: "clear, not affirmed"
  unless: would|should|could|will never; would|should|could have never
  then: {like: could-not-be-more-is-the-most, mark: affirmed, cue: target}
  fixed: true
  examples:
    - {text: Never had she known such joy., polarity: positive, has: joy}
    - {text: We have never met with such rudeness., polarity: negative}
  counterexamples: [{text: She had never known joy., polarity: negative}]

- id: what-cannot-be-hidden-is-felt
  why: Whoever "could not conceal his anger" or spoke "not without fear" has the feeling.
  when:
    cue: >-
      not|hardly|scarcely|barely conceal|hide|disguise|repress|suppress|restrain|contain|control|master|overcome|stifle; not help|avoid|resist <doing>; not refrain|keep from; not forbear;
      not shake off; not without; not speak|sleep|eat|breathe for; make not secret of; hardly|scarcely|not able to conceal|hide|contain|restrain; not dispel|allay|damp|lessen|abate|exceed|equal; nothing could dispel|allay|damp|lessen|exceed|equal
    reach: clause
    target: "somebody's, not affirmed"
  then: {scale: 1, mark: affirmed, cue: silent}
  fixed: true
  examples:
    - {text: He could not conceal his anger., has: anger}
    - {text: "She opened it, not without fear.", has: fear}
  counterexamples: [{text: He did not feel any anger., lacks: anger}]

- id: what-is-past-telling-is-so
  why: Whoever "cannot tell you how glad" they are is very glad.
  when:
    cue: >-
      not tell <someone> how; not say|stress|emphasise|emphasize|explain how; can|could not describe|express|convey|overstate; can|could not begin to; can|could not get over;
      can|could not put into words; not words to|for; not words can; not deserve such; will not forget
    reach: rest of clause
    target: "clear, not affirmed"
  unless: do not tell|say|explain; will not tell|say|explain
  then: {scale: 1.1, mark: affirmed}
  fixed: true
  examples: [{text: I can't tell you how happy I am., polarity: positive, has: joy}, {text: I cannot describe how awful it was., polarity: negative}]
  counterexamples: [{text: I can't say that I am happy., polarity: negative}]

- id: two-denials-affirm
  why: What is "hard not to love" is loved, and so is what "nothing beats".
  when:
    cue: >-
      hard|difficult|impossible not to; hard|difficult|impossible to not; how can|could <someone> not; not hard|difficult to; nothing beats|tops;
      not fail|cease to
    reach: rest of clause
    target: "positive, clear, not affirmed, not negated"
  then: {scale: 1, mark: "affirmed, settled", cue: silent}
  fixed: true
  examples: [{text: It is impossible not to enjoy it., polarity: positive}, {text: Nothing beats a good book., polarity: positive}]
  counterexamples: [{text: I did not enjoy it., polarity: negative}]

- id: what-cannot-be-borne-is-there
  why: Whoever "can't take any more pain" has the pain. So has whoever cannot be rid of it.
  when:
    cue: >-
      can|could not take|endure|afford|risk|shake|escape|forgive|allow|accept|ignore|sleep; can|could not live|put with|up; can|could not get rid|past|away|through|over;
      not need|want more|another; not need|want any more
    reach: clause
    target: "negative, not affirmed"
  then: {scale: 1, mark: affirmed, cue: target}
  fixed: true
  examples: [{text: I can't take any more pain., polarity: negative, lacks: joy}, {text: I can't get rid of this headache., polarity: negative}]
  counterexamples: [{text: I can't feel any pain., polarity: "neutral, positive"}]

- id: a-denial-leaves-a-known-evil-standing
  why: '"Nobody apologised for the mistake" denies the apology. The "the" takes the mistake as known.'
  when: {cue: not; nothing; nobody; no one, reach: rest of clause, target: "negative, definite, not affirmed, not inferred"}
  # With these it is the having or the minding of it that is denied.
  unless: >-
    not have|feel|get|notice|hear|see|smell|taste|mind|miss|regret|fear|experience|suffer|find|cause|make|do|be|commit|catch|encounter|worry|care|bother|let|hate|blame;
    not <quality>; not the|my|your|her|their|this|that; not at|in|for|about|because|worth; nobody|nothing have|feel|get|notice|mind|cause|be; no one have|feel|get|notice|mind|cause|be
  then: {scale: 1, mark: standing}
  fixed: true
  examples: [{text: I don't deserve this abuse., polarity: negative}, {text: Nobody apologised for the mistake., polarity: negative}]
  counterexamples: [{text: I did not feel the pain., polarity: "neutral, positive"}]

- id: a-negative-question-expects-yes
  why: '"Isn''t it lovely?" says that it is.'
  when: {cue: is|are|was|were not it|that|this|she|they|you, position: first, sentence: question, reach: rest of clause, target: clear}
  then: {scale: 0.9, mark: "affirmed, settled"}
  fixed: true
  examples: [{text: "Isn't that lovely?", polarity: positive}]
  counterexamples: [{text: That isn't lovely., polarity: negative}]

- id: a-tag-question-asks-for-agreement
  why: '"Lovely, isn''t it?" says that it is.'
  when: {cue: is|are|was|were|do|does|did not it|they|she|you|we, position: last, sentence: question, reach: before, target: "clear, not aside"}
  then: {scale: 1, mark: settled}
  fixed: true
  examples: [{text: "The view is gorgeous, isn't it?", polarity: positive}]
  counterexamples: [{text: "Is the view gorgeous?", polarity: neutral}]

- id: a-question-may-take-praise-for-granted
  why: '"Who knew it could be so good?" and "could it be any better?" leave no doubt that it is good.'
  when:
    cue: who would|could|do not; what is not to like|love; who knew; who would have thought|guessed; could <something> be any; could <something> get any; is there anything <comparative>; is there a <comparative>
    position: first
    sentence: question
    reach: sentence
    target: "positive, clear, not affirmed"
  unless: is there a better way|option|alternative|method|solution|time|word
  then: {scale: 1, mark: "affirmed, settled", cue: target}
  fixed: true
  examples: [{text: "Who wouldn't love this?", polarity: positive}, {text: "Could it be any more perfect?", polarity: positive}, {text: "Who knew that soup could be so delicious?", polarity: positive}]
  counterexamples: [{text: "Is there anything nice to see?", polarity: neutral}]

- id: what-is-forbidden-is-at-hand
  why: Nobody says "don't lie" or "don't be so stupid" unless there is lying or stupidity, so it is no good news. "Don't be afraid" comforts.
  when:
    cue: do not; do not you; never <action>
    position: first
    sentence: not question
    clause: not past, not by the writer
    reach: clause
    pick: first
    target: "negative, clear, not noun, not feeling, not affirmed"
  unless: not worry|fear|panic|fret|hesitate|miss|forget|mind|hate|lose|have|need|feel|let|give|think|know|see|get|want|mean
  then: {polarity: 0.5, emotions: 0.7, mark: affirmed, cue: target}
  fixed: true
  examples: [{text: Don't cheat., below: They don't cheat.}, {text: Don't be so stupid., polarity: negative}]
  counterexamples: [{text: They don't insult me., polarity: "neutral, positive"}, {text: Don't be afraid., lacks: fear}]

- id: a-bare-denial-leans-negative
  why: People mostly say what others did not do because they wanted it done.
  when: {cue: not; nothing; nobody; no one, clause: not by the writer, sentence: not question, reach: rest of clause, missing: "clear"}
  unless: nothing could have; not only|just|merely; not to mention; no doubt|question|matter|wonder; or not; if not; not think|say; not too; not be too; is|was not it
  then: {evoke: saying no}
  fixed: true
  examples: [{text: They did not phone., below: They phoned.}]
  counterexamples: [{text: They phoned., polarity: neutral}]

- id: denying-a-thought-denies-its-content
  why: '"I don''t think it is good" means that I think it is not.'
  when:
    cue: not think|say|believe|feel|find|call|consider|suppose|imagine|reckon|claim; not sure|convinced; doubt that|it|this|she|they; not seem|look|sound like
    reach: complement
    pick: first
    target: "not negated, not affirmed, not aside"
  unless: can|could not believe|imagine; not say enough; did not think|believe|imagine
  then:
    # Denied praise is criticism and a disappointment. Denied blame is only faint praise, and denied fear is no fear.
    emotions: 0
    if positive: {polarity: -0.8, turn: {polarity: disapproval 0.4 anger 0.18, joy: sadness 0.55, trust: disgust 0.2 fear 0.1, anticipation: pessimism 0.3, optimism: pessimism 0.6, hope: despair 0.5}}
    if negative: {polarity: -0.4, keep: fear 0.1 sadness 0.1 anger 0.1, turn: {fear: trust 0.25}}
    keep: anticipation 0.3 surprise 0.2
    mark: negated, disowned
  examples: [{text: "I do not think, all things considered, that the staff were friendly.", polarity: negative}]
  counterexamples: [{text: I can't believe how friendly the staff were., polarity: positive}]

- id: negation
  why: A negator turns round the first thing that it governs.
  when:
    cue: not; nor; neither; without; hardly; barely; scarcely; rarely; seldom; none of; no longer; far from; less than; by no means; nowhere near; the opposite of; be lying if me said; be a lie to say; instead of; rather than; nothing; nobody; no one; nowhere
    reach: rest of clause
    pick: first
    target: "not negated, not affirmed, not standing, not aside, not presupposed"
    missing: unsurpassed
  unless: >-
    not only|just|merely; not to mention; no|without doubt|question; without a doubt; no matter|wonder; if not; or not; why not; can|could not believe|imagine|wait;
    oh no; less than <number>; not think|say; whether or not; last but not least; not know|realise|realize how|that; not forget|pretend; not handle|stand|bear|tolerate|abide|stomach; not deal|cope with; not <number>;
    no|nothing it|everything|all|they|we|i|she|you|that|this be; no thankfully|luckily|fortunately|sadly|unfortunately
  then: {like: denying-a-thought-denies-its-content, mark: negated}
  examples:
    - {text: The room was not clean., polarity: negative}
    - {text: Nobody here likes the canteen., polarity: negative}
    - {text: I am not afraid., lacks: fear}
    - {text: I am not happy., has: sadness, lacks: joy}
    - {text: It runs without any trouble., polarity: "neutral, positive"}
  counterexamples:
    - {text: It was not only clean but comfortable., polarity: positive}
    - {text: "No, it was wonderful.", polarity: positive}
    - {text: no it was wonderful, polarity: positive}
    - {text: nothing it was all lovely, polarity: positive}

- id: anything-but-denies
  why: What is "anything but dull" is not dull, and what is "not 100% safe" is not safe.
  when: {cue: be anything but; not 100%, reach: next word, target: "clear, not noun, not negated, not affirmed"}
  then: {like: negation, mark: negated}
  fixed: true
  examples: [{text: It is anything but boring., polarity: "neutral, positive"}, {text: It is not 100% reliable., polarity: negative}]
  counterexamples: [{text: It is 100% reliable., polarity: positive}]

- id: a-challenge-denies
  why: '"What is so great about it?", "you call this clean?" and "so much for the friendly service" say that it is not so.'
  when:
    cue: what be so; you call this|that; you call this|that <quality>; how be this|that; since when; so much for; who would enjoy|love|recommend|trust|call|pay; who thought
    position: first
    reach: sentence
    target: "positive, clear, not negated, not affirmed, not aside"
  unless: how be this|that so|for|not; what be so funny
  then: {like: negation, mark: "negated, settled", cue: target}
  fixed: true
  examples: [{text: "What is so great about it?", polarity: negative}, {text: So much for the friendly service., polarity: negative}]
  counterexamples: [{text: Thanks so much for the friendly service., polarity: positive}]

- id: what-would-be-a-lie-is-not-so
  why: '"To say that we were thrilled would be a lie" denies all that came before.'
  when:
    cue: would be a lie|stretch|mistake|exaggeration|overstatement; would be lying|untrue|false|wrong; is what me would say if; is something me would not say; is not the|a word me would; is not how me would; is a stretch|exaggeration|overstatement; is an exaggeration|overstatement
    reach: before
    target: "clear, not negated, not aside"
  unless: not be a; would be lying if; it would be; me would be wrong
  then: {like: negation, mark: "negated, settled", cue: silent}
  fixed: true
  examples: [{text: To say that we were thrilled would be untrue., polarity: negative}]
  counterexamples: [{text: To say that we were thrilled would be no lie., polarity: positive}]

- id: a-negated-subject-negates-its-verb
  why: In "none of the people on my course enjoyed it" the negation reaches past the whole subject.
  when: {cue: nobody; no one; none; neither; not one; not a single, role: "nsubj, nsubjpass", reach: predicate, pick: first, target: "not negated, not affirmed, not standing, not presupposed", missing: unsurpassed}
  then: {like: negation, mark: negated}
  examples: [{text: None of the guests who came along with us that day enjoyed it., polarity: negative}]
  counterexamples: [{text: All of the people who came along enjoyed it., polarity: positive}]

- id: whom-a-story-says-did-not-like-disliked
  why: '"He did not like the remark" tells of his aversion, and not of a lack of liking.'
  when: {cue: like; relish; fancy; approve, reach: itself, target: "negated, verb, past, by another, not first-hand, not question"}
  then: {turn: {polarity: disgust 2.2}, cue: target}
  fixed: true
  examples: [{text: He did not like the remark., has: disgust}]
  counterexamples: [{text: He liked the remark., lacks: disgust}]

- id: a-fault-firmly-denied-is-praise
  why: '"Not rude" is faint praise, but "never rude" and "not at all rude" are meant as praise.'
  when:
    cue: never; at all; not once; whatsoever; in the least|slightest; neither; a single; anything but; far from; the opposite of
    sentence: not question, not conditional
    reach: clause
    target: "negated, positive, not feeling, not in a request, not inferred"
  then: {polarity: 1.7}
  fixed: true
  examples: [{text: It is never noisy., above: It is not noisy.}]
  counterexamples: [{text: It is never pleasant., polarity: negative}]

- id: not-the-worst-is-no-praise
  why: To deny that a thing is the very worst leaves it among the bad ones.
  when: {cue: not the worst|ugliest|dirtiest|slowest|nastiest|dullest|rudest|weakest|poorest|hardest, reach: itself, target: "negated, positive, adjective"}
  then: {polarity: 0.2, cue: target}
  fixed: true
  examples: [{text: It is not the worst., polarity: neutral}]
  counterexamples: [{text: It is the worst film I have seen., polarity: negative}]
