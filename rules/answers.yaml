# How a short answer takes up the question that it stands under. docs/people.md says where questions come from.
# An answer of more words than this speaks for itself.
longest: 8
# What a question asks, by its first word. One with none of these asks `whether`, and "how" before an adjective asks `how much`.
questions:
  what: what, which, who
  any: anything, any
  why: why, how, where, when
# A question with one of these wordings is read as the one that it means. With no `means`, its answer is read alone. The first that fits holds.
meanings:
  - why: To ask what could be better is to ask what was wrong.
    with: >-
      we improve; we could improve; we can improve; we should improve; we do to improve; us to improve; would you improve; be improved; see improved; for improvement; needs improving; needs improvement;
      we do better; we could do better; we can do better; have done better; could be better; could have been better; we do differently;
      what would you change; would you change anything; you would change; should we change; like least; like the least; least like; enjoy least; enjoy the least; least enjoy; least favourite; least favorite
    means: What did you dislike?
  - why: To turn down an offer is no complaint, and to say that nothing is the matter is no joy.
    with: would you like; would you care for; do you fancy; what's wrong; what is wrong; what's the matter; what is the matter
# These change nothing in an answer.
fillers: oh, well, um, uh, er, erm, hm, hmm, mm, ah, god, gosh, just, only, really, honestly, actually, sir, madam, thanks, please, lol, haha
# One of each makes an <echo>, which repeats the question: "he was", "I would".
echoes:
  subjects: i, we, he, she, it, they
  verbs: am, is, are, was, were, do, does, did, have, has, had, would, will
# A short answer ends at a comma, or where its reason starts.
reasons: because, cos, when
# After "nothing", these bring in something after all.
exceptions: except, apart, other, besides, aside, just, only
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
# An answer may join several sayings ("yes, a bit", "of course I was not"). The last of their rules holds.
rules:
  - id: a-yes-says-what-was-asked
    why: To answer yes is to assert the question.
    asked: whether, how much
    say: >-
      yes; yeah; yea; yep; yup; yah; aye; uh huh; mm hmm; mhm; 👍; sure; for sure; of course; certainly; indeed; naturally; obviously; quite; fairly; pretty much; moderately; reasonably; mostly;
      often; usually; likely; <echo>; <echo> afraid so; i think so; i mean yes; i mean yeah
    then: {scale: 1}
    examples: [{question: "Did you enjoy the trip?", text: "Yes, I did.", polarity: positive}]
  - id: a-strong-yes-says-more
    why: '"Very" supplies the degree, and the question the feeling.'
    asked: whether, how much
    say: >-
      very; very much; very much so; extremely; terribly; absolutely; totally; completely; hugely; immensely; incredibly; deeply; highly; a lot; lots; loads; a great deal; so much; definitely;
      hell yes; hell yeah; you bet; more than ever; always; constantly; all the time; every day; every single day
    then: {scale: 1.3}
    examples: [{question: "Were you frightened?", text: Very., polarity: negative}]
  - id: a-faint-yes-says-less
    why: '"A bit" admits to a little of it.'
    asked: whether, how much
    say: a bit; a little; a little bit; slightly; somewhat; kind of; sort of; sometimes; at times; at first; i suppose; i suppose so; i guess; i guess so; kinda; occasionally; now and then; a tiny bit; a wee bit; on and off
    then: {scale: 0.6}
    examples: [{question: "Were you terrified?", text: A little., polarity: negative}]
  - id: a-no-denies-what-was-asked
    why: To deny a bad feeling is to report none. To deny a good one is a complaint.
    asked: whether, how much
    say: >-
      no; nope; nah; not; never; 👎; hell no; no way; not at all; not much; not too much; not one bit; not in the least; not in the slightest; not particularly; not especially; not any more; not anymore; not me;
      no longer; far from it; hardly; hardly ever; rarely; seldom; unlikely; <echo> not think so; <echo> afraid not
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
    say: >-
      nothing; none; nothing at all; none at all; nothing much; not much; not a thing; not anything; absolutely nothing; no; nope; not; nil; nobody; no one; nothing in particular; nothing to report; nothing so far;
      there was nothing; there is nothing; there were none; nothing comes to mind; nothing i can think of; nothing that i can think of; can not think of anything; i can not think of anything
    then:
      emotions: 0
      if positive: {polarity: -1, turn: {polarity: disapproval 0.4 sadness 0.3}}
      if negative: {polarity: -1.3, turn: {polarity: joy 0.6 trust 0.5}}
    examples:
      - {question: "What did you dislike?", text: nothing, polarity: positive}
      - {question: "What did you like?", text: Nothing at all., polarity: negative}
  - id: to-fear-nothing-is-no-joy
    why: Whoever is afraid of nothing reports no feeling.
    asked: what
    about: fear
    say: nothing; none; nothing at all; nothing much; not much; absolutely nothing; no; nobody; no one; nothing in particular
    then: {scale: 0}
    examples: [{question: "What are you afraid of?", text: Nothing., polarity: neutral}]
  - id: passing-a-question-names-nothing
    why: '"See above" is not what was liked or disliked, and "not sure" is no denial.'
    asked: whether, how much, what
    say: see above; as above; same as above; see below; same; ditto; pass; skip; dunno; idk; unsure; maybe; not applicable; not sure; not so sure; not quite sure; <echo> not sure; no idea; no comment; no comments; no opinion
    then: {scale: 0}
    examples: [{question: "What did you dislike?", text: See above, polarity: neutral}]
  - id: what-is-named-is-what-was-asked-for
    why: A bare "the parking" is liked or disliked as the question has it.
    asked: what
    say: <something>
    then: {scale: 0.8}
    examples:
      - {question: "What did you dislike?", text: The parking., polarity: negative}
      - {question: "What did you not like?", text: The parking., polarity: negative}
