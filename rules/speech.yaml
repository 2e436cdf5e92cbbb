# What a sentence does: asking, ordering, refusing, promising. Each leaves a hint of feeling that no single word carries.
- id: a-question-shows-curiosity
  why: Whoever asks wants to know.
  when: {sentence: question, reach: sentence, missing: settled}
  then: {evoke: asking a question}
  examples: [{text: "Where did you find it?", has: curiosity}]
  counterexamples: [{text: I found it there., polarity: neutral}]

- id: why-complains
  why: '"Why" asks for a justification more often than for a fact.'
  when: {cue: why; how come, sentence: question}
  unless: why not; why do not you|we
  then: {evoke: asking for a reason}
  examples: [{text: "Why did you move it?", below: "When did you move it?"}]
  counterexamples: [{text: That is why we moved it., polarity: neutral}]

- id: a-yes-or-no-question-checks-a-guess
  why: Whoever asks "is that so?" has a guess already, and half believes it.
  when: {cue: is|are|was|were|does|did|do|have|has <something>; you mean; so you; wait, position: first, sentence: question, reach: sentence, missing: settled}
  then: {evoke: asking to be sure}
  examples: [{text: "Is that your bicycle?", polarity: neutral}]
  counterexamples: [{text: "Whose bicycle is that?", polarity: neutral}]

- id: a-request-is-not-puzzlement
  why: '"Will you" and "may I" ask for a deed or for leave. Nothing has surprised the speaker.'
  when:
    cue: can|could|will|would you|me; may|shall me; why do not you|me; do you want; are you going to|ready; how long|soon; when will|do|can
    position: first
    sentence: question
    reach: sentence
    target: evoked
  then: {keep: surprise 0.4, cue: target}
  fixed: true
  examples: [{text: "Will you bring the ladder?", lacks: surprise}]
  counterexamples: [{text: "Is it a moth or a beetle?", has: surprise}]

- id: asking-how-it-came-to-be-looks-back
  why: A question about why or how something was done expects nothing to come.
  when: {cue: why are|did|would you; how did|could you; you mean; you did not, position: first, sentence: question, reach: sentence, target: evoked}
  then: {keep: anticipation 0.45, cue: target}
  fixed: true
  examples: [{text: "Why did you move it?", lacks: anticipation}]
  counterexamples: [{text: "When will it come?", has: anticipation}]

- id: asking-after-someone-is-concern
  why: People ask whether somebody is all right when they fear not.
  when: {cue: <someone> all right; <someone> okay|ok|alright|hurt|safe; everything all right; everything okay|ok|alright, position: last, sentence: question}
  then: {evoke: asking after someone}
  examples: [{text: "Is everything okay?", has: fear}]
  counterexamples: [{text: The driver is okay., lacks: fear}]

- id: a-shouted-no-is-alarm
  why: A bare "no!" tries to stop what is happening.
  when: {cue: no, position: last, sentence: exclaimed}
  unless: hell|fuck|heck no; of course no
  then: {evoke: crying out against it}
  examples: [{text: "Stop, no!", has: fear}]
  counterexamples: [{text: She said no., lacks: fear}]

- id: what-one-thought-has-proved-wrong
  why: People say what they had thought when it turns out otherwise.
  when: {cue: i thought; i assumed; i figured; me have not seen you, position: first}
  unless: i thought about|of
  then: {evoke: finding it otherwise}
  examples: [{text: I thought the shop was shut., has: surprise}]
  counterexamples: [{text: I think the shop is shut., lacks: surprise}]

- id: a-choice-of-readings-is-puzzlement
  why: Whoever asks "this or that?" cannot tell which.
  when: {cue: or, sentence: question}
  then: {evoke: being unsure}
  examples: [{text: "Is it a moth or a beetle?", has: surprise}]
  counterexamples: [{text: It is a moth or a beetle., lacks: surprise}]

- id: some-questions-accuse
  why: These questions want no answer; they call somebody to account.
  when:
    cue: >-
      do|did|can|will|have|are not you; why do|did|would|are|must|should you; why did|can|will not you; what are|were you doing|thinking|talking|saying|looking;
      what have you done; what the; are you <quality>; you call that; what do you want|mean; who do you think; who asked|told|said; how could|can|dare you; what is the matter with; do you mind; what now; now what; am i supposed to
    sentence: question
  unless: are you okay|ok|alright|hurt|safe|well|ready|sure|free|hungry|happy|interested; are you all right
  then: {evoke: challenging someone}
  examples: [{text: "Why did you move it?", below: "Why did it move?"}]
  counterexamples: [{text: "Where did you put it?", lacks: anger}]

- id: an-order-presses
  why: Whoever gives an order expects something to happen, and may be impatient for it.
  when: {cue: <action>, position: first, role: ROOT, sentence: not question, reach: sentence, missing: "positive, clear"}
  then: {evoke: giving an order}
  fixed: true
  examples: [{text: Bring the ladder., polarity: neutral}]
  counterexamples: [{text: She brought the ladder., polarity: neutral}]

- id: a-curt-order-is-impatient
  why: An order that hurries, dismisses or shouts has lost its patience.
  when: {cue: just <action>; go|get|move|stay|keep|back|come away|out|off|back|down|over|on; listen; give me; tell me; look; right now; at once; now, position: first, sentence: not question, reach: sentence, missing: "positive, clear"}
  unless: now me|it|that|this|the|they|she|you; look like|forward
  then: {evoke: being curt}
  examples: [{text: "Get out!", has: anger}]
  counterexamples: [{text: Close the door., lacks: anger}]

- id: a-denial-to-ones-face-pushes-back
  why: A "not" said of the hearer contradicts or reproaches.
  when: {cue: you do|did|can|will|would|are|were|have not; that be not how|what|the|your|my|why; it be not my|your; me am not your|a|the|<doing>; do not you; you tell me, sentence: not question, reach: sentence, missing: "negated, marked"}
  then: {evoke: contradicting someone}
  examples: [{text: "That is not your coat.", lacks: joy}]
  counterexamples: [{text: It is not on the table., lacks: anger}]

- id: a-prohibition-warns
  why: People forbid what angers or frightens them.
  when: {cue: do not <action>; do not you; you can|must|will not; stop <doing>; stop it|that, position: first, sentence: not question, reach: sentence, missing: positive}
  unless: do not think|know|remember|understand|get|see|feel|have|want|need
  then: {evoke: forbidding something}
  examples: [{text: Do not touch the wire., lacks: joy}]
  counterexamples: [{text: They do not touch the wire., lacks: anger}]

- id: a-refusal-pushes-back
  why: To say "I will not" is to set oneself against something.
  when: {cue: me will not; me be not going to; me told you; no more; me do not want|need|have to, reach: rest of clause, missing: positive}
  then: {evoke: refusing something}
  examples: [{text: I will not sign it., below: I will sign it.}]
  counterexamples: [{text: I will sign it., lacks: anger}]

- id: being-unable-is-a-small-distress
  why: People say what they cannot do when they would like to do it.
  when: {cue: me can|could not; what do|should|will me do; what if; me be unable; me be not able, reach: clause, missing: positive}
  then: {evoke: being unable}
  examples: [{text: I could not reach the shelf., below: I could reach the shelf.}]
  counterexamples: [{text: I could not be happier., polarity: positive}]

- id: having-to-is-a-pressure
  why: What must be done weighs a little.
  when: {cue: me have|need to; me have got to; me must, reach: clause, missing: "positive, clear"}
  unless: have to say|admit; must say|admit
  then: {evoke: being obliged}
  examples: [{text: We have to move the van., polarity: neutral}]
  counterexamples: [{text: We moved the van., polarity: neutral}]

- id: a-proposal-looks-ahead
  why: To propose something is to look forward to it.
  when: {cue: let us|me; shall we; how|what about; why not; me would like; we could|should}
  then: {evoke: making a proposal}
  examples: [{text: Let's take the coast road., lacks: anger}]
  counterexamples: [{text: We took the coast road., lacks: anticipation}]

- id: a-promise-asks-for-trust
  why: '"I will" commits the speaker.'
  when: {cue: me will, position: first, reach: sentence, missing: negative, sentence: not question}
  unless: me will not
  then: {evoke: giving one's word}
  examples: [{text: I will fetch the ladder., polarity: neutral}]
  counterexamples: [{text: I fetched the ladder., lacks: trust}]

- id: knowing-is-being-sure
  why: '"I know" agrees or reassures.'
  when: {cue: i know, position: first, reach: sentence, missing: "negative, clear"}
  then: {evoke: being sure}
  examples: [{text: I know that it is on the left of the door., polarity: neutral}]
  counterexamples: [{text: She knows it., lacks: trust}]

- id: advice-shows-care
  why: Advice is mostly meant well.
  when: {cue: you should|can|could|might; you need|ought to; make sure; for you; for yourself, reach: sentence, missing: "negative, clear", sentence: not question}
  unless: you should|can|could not
  then: {evoke: giving advice}
  examples: [{text: You could take the earlier train., polarity: neutral}]
  counterexamples: [{text: She took the earlier train., lacks: trust}]

- id: a-guess-is-unsure
  why: A guess leaves room for surprise.
  when: {cue: maybe; perhaps; probably; me guess|suppose|thought; must be|have; apparently}
  then: {evoke: making a guess}
  examples: [{text: Perhaps the shop opens at nine on weekdays., polarity: neutral}]
  counterexamples: [{text: The shop opens at nine., polarity: neutral}]

- id: a-bare-exclamation-is-alarm
  why: A raised voice with no word of feeling is alarm, anger or surprise.
  when: {sentence: exclaimed, reach: sentence, missing: clear}
  then: {evoke: crying out}
  examples: [{text: It is on the roof of the shed behind the house!, polarity: neutral}]
  counterexamples: [{text: It is lovely!, lacks: anger}]

- id: trailing-off-hesitates
  why: What is left unsaid is seldom cheerful.
  when: {sentence: unfinished, reach: sentence, missing: "positive, clear"}
  then: {evoke: trailing off}
  examples: [{text: And then the letter came..., polarity: neutral}]
  counterexamples: [{text: And then the letter came., polarity: neutral}]

- id: no-more-is-a-loss
  why: People remark on what is no more because they miss it.
  when: {cue: anymore; any more|longer; no more|longer; never again; all me have|had|wanted; too late; last time, reach: clause, missing: positive}
  then: {evoke: noting what is gone}
  examples: [{text: The bus does not stop here anymore., below: The bus does not stop here.}]
  counterexamples: [{text: It does not hurt anymore., lacks: sadness}]

- id: setting-off-looks-ahead
  why: The present tense of coming and going speaks of a plan.
  when: {cue: me am|are going|coming|heading|flying|meeting|starting|moving; me am|are off to; me am|are on my way; time to|for; from now on; as soon as, reach: clause, missing: "negative, clear", sentence: not narrated}
  unless: going to <action>; be not going|coming; no time to|for
  then: {evoke: setting off}
  examples: [{text: We are heading north., lacks: fear}]
  counterexamples: [{text: We headed north., lacks: anticipation}]

- id: telling-another-what-they-must-do
  why: '"You must" and "you have to" put pressure on the hearer.'
  when: {cue: you must; you have to; you have got to; you better; you had better; me want you to; you are supposed to, reach: sentence, missing: "positive, clear", sentence: not question}
  unless: you must be|have
  then: {evoke: making a demand}
  examples: [{text: You have to sign both of the forms on the desk., polarity: neutral}]
  counterexamples: [{text: She has to sign., lacks: anger}]

- id: always-and-never-reproach
  why: To tell somebody what they always or never do is mostly to complain of it.
  when: {cue: you always|never|keep; you do|did|can not even; all you do|did|want; you people; you think you; you and your; your kind|type|lot, reach: sentence, missing: "positive, clear"}
  unless: you never know
  then: {evoke: challenging someone}
  examples: [{text: You always take the window seat., below: You take the window seat.}]
  counterexamples: [{text: You always make me happy., polarity: positive}]

- id: an-unknown-doer-unsettles
  why: When the teller cannot say who or what did it, it startled them.
  when: {cue: something; someone; somebody; a figure|shadow|voice|noise|stranger, role: nsubj, sentence: narrated, reach: sentence, missing: "positive, clear"}
  then: {evoke: meeting the unknown}
  examples: [{text: Something moved behind the curtain., lacks: joy}]
  counterexamples: [{text: The cat moved behind the curtain., lacks: surprise}]

- id: what-was-seen-or-heard-caught-the-attention
  why: People tell of seeing, hearing or finding what stood out.
  when: {cue: me saw|heard|found|noticed something|someone|somebody|that|what|it|this; me heard|noticed|spotted|discovered a|an; me could see|hear|feel; me woke up; me looked up|down|back|around|over; me turned around; there it|she was; that is|was when; next thing, sentence: not question}
  then: {evoke: noticing something}
  fixed: true
  examples: [{text: I heard a noise in the attic., has: surprise}]
  counterexamples: [{text: I keep the noise in the attic., lacks: surprise}]
