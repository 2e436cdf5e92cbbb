# How a short answer takes up the question that it stands under. docs/people.md says where questions come from.
# An answer of more words than this speaks for itself.
longest: 8
# What a question asks, by its first word. One with none of these asks `whether`, and "how" before an adjective asks `how much`.
questions:
  what: what, which, who, anything, any
  why: why, how, where, when
# These change nothing in an answer.
fillers: oh, well, um, uh, er, erm, really, honestly, actually, sir, madam, thanks, please
# In a turn of a conversation, a sentence that opens in one of these ways and has none of the words of `unless` is set aside.
asking:
  id: asking-for-an-account-tells-none
  why: Whoever asks "what did you lose?" or says "tell me about the worst day" has lost nothing. A reproach or one's own trouble, put as a question, still counts.
  questions: what, which, who, when, where, how, why, did, do you, were, was, had, have you, has, can you, could you, would you say, any, anything
  invitations: >-
    tell me about, tell us about, tell me more, tell us more, tell me what, tell me how, tell me why, tell me a, describe, talk me through, walk me through, take me through, take me back, take us back,
    think back, let us talk about, let us turn to, let us go back, can you tell me, could you tell me, can you tell us, could you tell us, i would like to ask, i want to ask, can i ask, may i ask
  lead-ins: and, so, now, but, then, well, okay, ok, right, oh, um, uh, er, please, first, finally, looking, back
  unless: >-
    i, me, my, we, us, our, so, such, always, never, even, again, this, dare, hell, fuck, fucking, damn, bloody, shit, on earth, could you, stop, shut, idiot, stupid, wrong with, believe,
    kidding, joking
rules:
  - id: a-strong-yes-says-more
    why: '"Very" supplies the degree, and the question the feeling.'
    asked: whether, how much
    say: >-
      very; very much; very much so; extremely; terribly; absolutely; totally; completely; hugely; immensely; incredibly; deeply; a lot; so much; definitely;
      yes very; yes very much; yes a lot; yes absolutely; yes definitely; yes terribly; god yes; hell yes; you bet; more than ever; always; all the time
    then: {scale: 1.3}
    examples: [{question: "Were you frightened?", text: Very., polarity: negative}]
  - id: a-yes-says-what-was-asked
    why: To answer yes is to assert the question.
    asked: whether, how much
    say: >-
      yes; yeah; yep; yup; yea; aye; sure; of course; certainly; indeed; naturally; quite; fairly; mostly; i was; i am; i did; i do; i have; we were; we are; we did; it was; it is; it did;
      yes i was; yes i am; yes i did; yes i do; yes i have; yes we were; yes we did; yes it was; yes it is; yes it did; yes indeed; i am afraid so; i think so
    then: {scale: 1}
    examples: [{question: "Did you enjoy the trip?", text: "Yes, I did.", polarity: positive}]
  - id: a-faint-yes-says-less
    why: '"A bit" admits to a little of it.'
    asked: whether, how much
    say: a bit; a little; a little bit; slightly; somewhat; kind of; sort of; sometimes; at times; at first; i suppose; i suppose so; i guess; i guess so; yes a bit; yes a little
    then: {scale: 0.6}
    examples: [{question: "Were you terrified?", text: A little., polarity: negative}]
  - id: a-no-denies-what-was-asked
    why: To deny a bad feeling is to report none. To deny a good one is a complaint.
    asked: whether, how much
    say: >-
      no; nope; nah; not; never; not at all; not very; not much; not a bit; not in the least; not in the slightest; not particularly; not especially; hardly; of course not; certainly not; absolutely not;
      definitely not; no way; no never; no not; no not at all; no not very; no not much; no not a bit; i was not; i am not; i did not; i do not; we were not; we did not; it was not; it is not;
      no i was not; no i am not; no i did not; no i do not; no we were not; no we did not; no it was not; no it is not; i do not think so; i am afraid not
    then:
      emotions: 0
      if positive: {polarity: -0.8, turn: {polarity: sadness 0.3 disapproval 0.3}}
      if negative: {polarity: 0}
    examples:
      - {question: "Were you frightened?", text: "No, not at all.", polarity: neutral}
      - {question: "Did you enjoy the trip?", text: Not really., polarity: negative}
  - id: nothing-turns-the-question-round
    why: Whoever disliked nothing is content, and whoever liked nothing is not.
    asked: what
    say: nothing; none; nothing at all; nothing much; not much; not a thing; not anything; absolutely nothing; no; nope; nil; nobody; no one; nothing comes to mind; nothing i can think of; can not think of anything
    then:
      emotions: 0
      if positive: {polarity: -1, turn: {polarity: disapproval 0.4 sadness 0.3}}
      if negative: {polarity: -1.3, turn: {polarity: joy 0.6 trust 0.5}}
    examples:
      - {question: "What did you dislike?", text: nothing, polarity: positive}
      - {question: "What did you like?", text: Nothing at all., polarity: negative}
  - id: what-is-named-is-what-was-asked-for
    why: A bare "the parking" is liked or disliked as the question has it.
    asked: what
    say: <something>
    then: {scale: 0.8}
    examples:
      - {question: "What did you dislike?", text: The parking., polarity: negative}
      - {question: "What did you not like?", text: The parking., polarity: negative}
