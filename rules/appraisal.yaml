# Emotions derived from how an event is appraised, after Ortony, Clore and Collins.
- id: a-bad-event-ahead-is-fear
  why: What is bad and still to come is feared more than mourned.
  when:
    cue: will; going to; about to; might; may; could; risk|danger|threat|chance of; threaten to; what if; in case; afraid|scared|worried|terrified that|of|to; thought <something> would
    reach: rest of clause
    target: "negative, clear, not negated, not inferred, not adjective, not aside"
  unless: will|may|might|could not; could have; going to <something>; will admit|grant|say|confess; what you will
  then: {emotions: 0.6, keep: fear 1 anticipation 1, turn: {polarity: fear 0.45 anticipation 0.15 anxiety 0.2}, mark: prospect}
  examples: [{text: The trip will be a disappointment., has: fear}, {text: The trip will be a disappointment., above: The trip shall be a disappointment., compare: fear}]
  counterexamples: [{text: I lost my wallet., has: sadness}]

- id: a-good-event-ahead-is-hope
  why: What is good and still to come is looked forward to.
  when:
    cue: will; going to; about to; tomorrow; soon; next week|month|year|weekend|summer
    reach: clause
    target: "positive, clear, not negated, not aside"
  unless: going to <something>; will admit|grant|say|confess; what you will
  then: {turn: {polarity: anticipation 0.65 optimism 0.4 hope 0.2}, mark: prospect}
  examples: [{text: The party will be wonderful., has: anticipation}]
  counterexamples: [{text: The party was wonderful., lacks: anticipation}]

- id: the-future-is-anticipated
  why: To speak of what is to come is to look ahead, a little.
  when: {cue: will; going to; about to; shall, reach: rest of clause, missing: prospect}
  unless: will not; going to <something>; will admit|grant|say|confess; what you will
  then: {evoke: looking ahead}
  examples: [{text: The wall will be blue., polarity: neutral, above: The wall is now blue., compare: anticipation}]
  counterexamples: [{text: We took the train., polarity: neutral}]

- id: harm-by-another-is-anger
  why: When somebody else does the writer harm, the writer blames them.
  when: {target: "negative, clear, by another, to the writer, not negated, not inferred, not prospect, not other"}
  then: {turn: {polarity: anger 0.45}}
  examples: [{text: He hurt me., above: It hurt me., compare: anger}]
  counterexamples: [{text: The storm damaged my fence., polarity: negative}]

- id: a-wrong-of-ones-own-is-remorse
  why: What would be blamed on another is regretted in oneself.
  when: {target: "situation, bad, other, doer is the writer, past, not negated"}
  then: {keep: anger 0.4 disgust 0.6, turn: {polarity: remorse 0.7 guilt 0.5 sadness 0.4}}
  examples: [{text: I cheated on my wife., has: remorse}]
  counterexamples: [{text: My wife cheated on me., has: anger, lacks: remorse}]

- id: a-near-miss-is-a-fright
  why: What nearly happened did not, but it frightened.
  when: {cue: nearly; almost, reach: rest of clause, pick: first, target: "negative, clear, verb, not negated"}
  then: {polarity: 0.7, emotions: 0.5, keep: fear 1, turn: {polarity: fear 0.4}}
  examples: [{text: My brother nearly died., has: fear}]
  counterexamples: [{text: My brother died., has: sadness}]

- id: the-sudden-surprises
  why: Whatever comes suddenly is also a surprise.
  when: {cue: suddenly; unexpectedly; out of nowhere; without warning; all of a sudden; all at once, reach: clause, target: "clear, not unexpected"}
  then: {turn: {polarity: surprise 0.3}}
  examples: [{text: It was all at once horrible., above: It was all at once noisy., compare: surprise}, {text: All at once it was dreadful., has: surprise}]
  counterexamples: [{text: The engine is noisy., lacks: surprise}]

- id: a-bad-thing-is-disliked
  why: A bad day saddens, but a bad dish, room or film is disliked.
  when:
    cue: >-
      <food> be|taste|smell|look bad|poor|worse; <artifact> be|smell|look|sound bad|poor|worse; <performance> be bad|poor|worse; <service> be bad|poor|worse;
      <product> be bad|poor|worse; <music> be|sound bad|poor|worse; quality|design be bad|poor|worse; taste|smell bad|worse;
      bad|poor|worse <food>; bad|worse <artifact>; bad|poor|worse <performance>; bad|poor|worse <service>; bad|poor|worse <product>; bad|poor|worse <music>; bad|poor|worse quality|design|taste|smell
    reach: itself
    target: "negative, adjective, not negated, not feeling, not phrase"
  then: {keep: sadness 0.4, turn: {sadness: disgust 0.6}, cue: target}
  fixed: true
  examples: [{text: The soup was bad., has: disgust, lacks: sadness}, {text: The room was poor., has: disgust}]
  counterexamples: [{text: The news was bad., polarity: negative}]

- id: tears-at-a-good-event-are-joy
  why: People also cry when something wonderful happens, and then they are overcome and not sad.
  when:
    cue: cry|weep|sob|tears when|because|after|as; burst into tears when|because|after|as; tear|well|choke up when|because|after|as
    reach: itself
    target: "negative, not negated, not recognised"
    beside: "positive, clear, event, past, not negated, not feeling"
    missing: "negative, clear"
    within: after
  then: {polarity: -0.8, emotions: 0.15, turn: {sadness: joy 0.8}, mark: settled, cue: target}
  fixed: true
  examples: [{text: I cried when we won the cup., polarity: positive, has: joy, lacks: sadness}, {text: I cried when she said yes., has: joy, lacks: sadness}]
  counterexamples: [{text: I cried when we lost the cup., has: sadness}]
