# What is not asserted: orders, wishes, conditions, modals and questions.
- id: a-courtesy-is-performed-not-described
  why: Saying thanks is thanking, whatever question or condition shares its sentence.
  when: {cue: thanks; thanks for; thank you; thank you for; sorry; i am sorry; sorry about|for; congratulations; wow; curious; just curious, reach: itself, target: "not negated"}
  then: {scale: 1, mark: performed, cue: target}
  fixed: true
  examples: [{text: "Thanks for the map, is it new?", has: joy}]
  counterexamples: [{text: "Is the map lovely?", lacks: joy}]

- id: sorry-before-a-question-only-asks-for-attention
  why: '"Sorry, what time is it?" regrets nothing.'
  when: {cue: sorry, position: first, sentence: question, reach: itself, target: "negative, not phrase"}
  unless: sorry i|we
  then: {scale: 0.3, cue: target}
  fixed: true
  examples: [{text: "Sorry, what time is it?", polarity: neutral, lacks: sadness}]
  counterexamples: [{text: "Sorry, I broke it.", has: sadness}]

- id: asking-for-better-finds-fault
  why: Nobody says that a thing should be cleaner or more polite unless it is not so now.
  when:
    cue: please; make; should|could|must|ought; need|have to
    clause: not in a denial, not by the writer, not in a condition
    reach: clause
    target: "positive, in the comparative, not presupposed, not negated, not settled, not affirmed, not prospect"
  unless: <something> make; <someone> make; to|will|would|can|may|might|do|have|which|be make; made|makes|making; should feel
  then: {polarity: -1, emotions: 0, turn: {polarity: disapproval 0.6 anger 0.3 sadness 0.3}, mark: "unreal, settled", cue: target}
  fixed: true
  examples:
    - {text: Please make the staff more polite., polarity: negative, lacks: joy}
    - {text: The seats could have been more comfortable., polarity: negative}
    - {text: The bathroom should be more beautiful., polarity: negative, below: The bathroom should be wider.}
  counterexamples: [{text: The new cushions make the seats more comfortable., polarity: positive}]

- id: asking-for-different-finds-fault
  why: To say that a thing should be larger or shorter is to say that it falls short, though neither word is praise.
  when:
    cue: please make; should|could be; should|could have been; ought|need to be; wish
    clause: in a comparison, not in a denial, not by the reader, not in a condition
    sentence: not question
    reach: clause
    missing: "negative, clear"
  unless: me should|could be; me should|could have been; me need|ought to be; wish you; should|could be warmer|colder|cooler|milder|drier|wetter|brighter|calmer|quieter|busier tomorrow|later|soon|tonight|next
  then: {evoke: falling short, scale: 1.7, mark: "unreal, settled"}
  fixed: true
  examples: [{text: The handle could have been wider., polarity: negative}]
  counterexamples: [{text: The handle is wider., polarity: neutral}]

- id: a-thing-that-needs-more-falls-short
  why: A dish that "needs more salt" has too little. A person who needs more time only says so.
  when:
    cue: needs|needed more|less|fewer; needs|needed a bit|little|lot more|less; could use more|less|fewer|some; could have used more|less|fewer; could do with; needs|need|needed improvement|improving|updating|upgrading|refreshing|renovating|modernising|modernizing|rethinking; needs|need|needed some|serious|major work|improvement
    clause: not in a denial, not in a condition, not by the writer, not by the reader, not by another
    sentence: not question
    reach: clause
    missing: "negative, clear"
  then: {evoke: falling short, scale: 1.7, mark: "unreal, settled"}
  fixed: true
  examples: [{text: The soup needs more seasoning., polarity: negative}]
  counterexamples: [{text: We need more chairs for the meeting., polarity: neutral}]

- id: what-would-be-nice-is-missing
  why: '"It would be nice if the lift worked" says that it does not.'
  when:
    cue: would be nice|great|good|better|nicer|lovely|helpful|useful|wonderful|perfect|cool|awesome if the|it|they|there|this|these|their|its|your|my|our
    reach: clause
    target: "positive, not settled"
  then: {like: asking-for-better-finds-fault, mark: "unreal, settled", cue: target}
  fixed: true
  examples: [{text: It would be nice if the wifi worked., polarity: negative, lacks: joy}, {text: It would be great if the app was reliable., polarity: negative}]
  counterexamples: [{text: It would be nice if you sent the form., polarity: neutral}]

- id: a-plain-request-praises-nothing
  why: The good words in "please be kind" and "it would be great if you could" are only asked for, or only manners.
  when:
    cue: please; kindly; would be nice|great|good|lovely|helpful|useful|wonderful|perfect|cool|awesome|grateful if
    clause: not past
    reach: clause
    target: "positive, not settled, not performed, not aside"
  unless: pleased|pleases|pleasing; to|will|would|can|not please; please accept|enjoy|keep; so|very|most|and kindly
  then: {scale: 0.15, mark: unreal, cue: target}
  fixed: true
  examples: [{text: It would be great if you could send me the file., polarity: neutral, lacks: joy}, {text: Please send a lovely photo., polarity: neutral}, {text: Please speak beautifully., polarity: neutral, lacks: joy}]
  counterexamples: [{text: I am pleased with the file., polarity: positive}]

- id: an-order-praises-nothing
  why: Whoever says "make it beautiful" or "you should be kind" asks for a quality, and does not say that anything has it.
  when:
    cue: be; make; keep; stay; remain; become; act; <action> a|an|some|something; <action> <someone> a|an|some|something
    clause: in a request, not past, not in a denial
    reach: rest of clause
    target: "positive, not settled, not performed, not aside, not unreal, not negated, not presupposed, not phrase, not verb, not recognised"
  # Good wishes, recommendations and guesses have the form of an order too.
  unless: have|enjoy|love|like|try|get|expect|wish a|an|some|something; stay here|at; be sure|prepared|ready; must|should be so|very|really; must be the|a|an|one; must be <doing>; make a|for
  then: {scale: 0.1, mark: unreal}
  fixed: true
  examples:
    - {text: Make the logo beautiful., polarity: neutral, lacks: joy}
    - {text: Be wonderful., polarity: neutral, lacks: joy}
    - {text: You should be kind., polarity: neutral}
  counterexamples: [{text: Have a wonderful day!, polarity: positive}, {text: They make the logo beautiful., polarity: positive}]

- id: a-wish-is-for-what-is-missing
  why: To wish that something were good is to say that it is not.
  when: {cue: i|we wish; if only; wish <something> was|were|had|could|would, reach: rest of clause, target: "positive, not settled, not aside"}
  unless: wish you|her|them|everyone
  then: {polarity: -0.5, emotions: 0, turn: {polarity: sadness 0.35 anticipation 0.3}, mark: unreal}
  examples: [{text: I wish the seats were comfortable., polarity: "negative, neutral", lacks: joy}]
  counterexamples: [{text: We wish you a wonderful birthday., polarity: positive}]

- id: what-could-have-been-was-not
  why: '"Could have been good" says that it was not, and "could have been worse" that it was bearable.'
  when: {cue: could|should|would|might have; ought to have, reach: rest of clause, pick: first, target: "not negated, not settled, not affirmed, not aside, not unreal, not unsurpassed"}
  then: {if positive: {polarity: -0.5, emotions: 0, turn: {polarity: sadness 0.3}}, if negative: {polarity: 0.3, emotions: 0.5}, mark: unreal}
  examples: [{text: It could have been a great evening., polarity: "negative, neutral", lacks: joy}]
  counterexamples: [{text: It was a great evening., polarity: positive}]

- id: a-condition-is-not-asserted
  why: What stands after "if" may never be so.
  when: {cue: if; unless; in case; provided that; as long as; whether; suppose; assuming, reach: rest of clause, target: "not aside, not unreal, not settled, not performed"}
  unless: as if; even if; what if
  then: {scale: 0.5, if positive: {scale: 0.3}, mark: unreal}
  examples: [{text: Tell me if the food is good., polarity: neutral, lacks: joy}, {text: We stay if the staff are friendly., polarity: neutral, lacks: joy}]
  counterexamples: [{text: The food is good., polarity: positive}]

- id: what-would-be-is-not-so
  why: '"I would be happy if..." describes a happiness that nobody has.'
  when: {cue: would, reach: rest of clause, target: "positive, conditional, not aside, not unreal, not negated, not settled"}
  unless: would recommend|buy|go|stay|use|order|come|return|say; would be funny|hilarious  # the thought amuses already
  then: {scale: 0.1, mark: unreal}
  fixed: true
  examples: [{text: We would be thrilled if the heating came on., polarity: "neutral, negative", lacks: joy}]
  counterexamples: [{text: I would recommend it if you like jazz., polarity: positive}]

- id: a-modal-weakens
  why: What may, might or should be is less than what is.
  when: {cue: might; may; could; should; would; maybe; perhaps; possibly; supposedly; allegedly, reach: rest of clause, target: "not aside, not unreal, not negated, not settled, not affirmed, not prospect"}
  then: {scale: 0.7}
  examples: [{text: The film might be good., below: The film is good.}]
  counterexamples: [{text: The film is good., polarity: positive}]

- id: what-is-wanted-is-not-had
  why: Something good that is wanted, needed or hoped for is not yet enjoyed.
  when: {cue: want; need; hope; hopefully; look for; in need|search of; try to; long for, reach: rest of clause, target: "positive, not aside, not unreal, not negated, not settled"}
  then: {polarity: 0.45, emotions: 0.45, keep: anticipation 1 optimism 1 hope 1, turn: {polarity: anticipation 0.2}, mark: unreal}
  examples: [{text: I need a wonderful chair., polarity: neutral, lacks: joy}]
  counterexamples: [{text: I have a wonderful chair., polarity: positive}]

- id: a-question-does-not-praise
  why: To ask whether something is good is not to say so. Blame in a question is mostly meant.
  when: {target: "question, not settled, not aside, not performed"}
  then: {scale: 0.8, if positive: {scale: 0.22}}
  fixed: true
  examples: [{text: "Is the museum fun?", polarity: neutral, lacks: joy}]
  counterexamples: [{text: The museum is fun., polarity: positive}]

- id: asking-about-a-feeling-reports-none
  why: Whoever asks "were you frightened?" is not frightened, and does not say that anybody was.
  when: {target: "question, feeling, not by the writer, not settled, not aside, not performed"}
  then: {scale: 0}
  fixed: true
  examples: [{text: "How angry were you?", polarity: neutral, lacks: anger}]
  counterexamples: [{text: "Why am I so sad?", has: sadness}]

- id: asking-whether-it-happened-tells-of-nothing
  why: Whoever asks "did your mother die?" does not say that she did. A trouble of one's own, put as a question, still counts.
  when:
    cue: be|do|have|will; have you ever
    position: first
    sentence: question, not first-hand, not exclaimed
    reach: sentence
    target: "negative, situation, phrase, not recognised, not settled, not aside, not performed"
  then: {scale: 0.15}
  fixed: true
  examples: [{text: "Did your mother die in hospital?", polarity: neutral, lacks: sadness}]
  counterexamples: [{text: "Has my flight been cancelled?", polarity: negative}]

- id: asking-whether-leaves-it-open
  why: A question that waits for a yes or a no does not say which. A set phrase such as "is this a joke?" waits for neither.
  when: {cue: be|do|have|will, position: first, sentence: question, reach: after, target: "negative, not phrase, not settled, not aside, not performed"}
  then: {scale: 0.25}
  fixed: true
  examples: [{text: "Was the journey dangerous?", polarity: neutral}, {text: "Was it dreadful?", polarity: neutral}]
  counterexamples: [{text: "Why was the journey so awful?", polarity: negative}]
