# Thwarted expectation, and questions that the writer answers.
- id: thwarted-expectation
  why: '"..., but it wasn''t" takes back what came before.'
  when:
    cue: >-
      but|yet <something> be|do|have|will|would not; but|yet no; but|yet not so; but|yet <something> never did|was; but|yet me was|were wrong|mistaken;
      but|yet <something> be|do not at all; but|yet <something> be anything but
    position: last
    reach: before
    target: "clear, not aside, not inferred"
  then: {like: negation, mark: settled}
  examples:
    - {text: "They call the beach lovely, but it wasn't.", polarity: negative}
    - {text: "I expected the exam to be horrible, but it was not.", polarity: "neutral, positive"}
  counterexamples: [{text: "The beach was lovely, but it was not warm.", polarity: "negative, neutral, positive"}]

- id: a-belief-owned-to-be-wrong
  why: '"Boy, was I wrong" takes back what the last sentence expected.'
  when: {cue: was|were me wrong|mistaken; how wrong me was|were, position: last, reach: previous sentence, target: "clear, not aside, not inferred, not by the writer, not recognised"}
  then: {like: negation, mark: settled, cue: silent}
  fixed: true
  examples: [{text: "It looked like a lovely, friendly inn. Boy, was I wrong.", polarity: negative}]
  counterexamples: [{text: It looked like a lovely inn., polarity: positive}]

- id: what-held-until-then-is-over
  why: '"It was lovely until the band arrived" tells of the end of it.'
  when: {cue: until; till, role: mark, position: not first, reach: before, target: "positive, clear, past, adjective, not negated, not settled, not presupposed, not aside", missing: verb}
  then: {polarity: -0.6, emotions: 0, turn: {polarity: sadness 0.3 disapproval 0.3}, mark: settled}
  fixed: true
  examples: [{text: The evening was lovely until the band arrived., polarity: negative}]
  counterexamples: [{text: The evening was lovely until midnight., polarity: "neutral, positive"}]

- id: what-held-for-a-while-is-over
  why: A thing that "worked well for the first week" does so no longer.
  when:
    cue: for the first <number> day|week|month|hour|minute|use; for the first few|couple|day|week|month|hour; for about|only|just a|<number> day|week|month; for a while
    clause: past, not by the writer, not by another, not in a denial
    reach: clause
    target: "positive, clear, not negated, not settled, not presupposed, not aside, not noun"
  then: {like: what-held-until-then-is-over, mark: settled}
  fixed: true
  examples: [{text: It was great for about a week., polarity: negative}]
  counterexamples: [{text: It is great for a week away., polarity: positive}]

- id: a-question-answered-no
  why: A writer who asks and answers "no" has denied it.
  when: {cue: no; nope; nah; not at all; not really; never; hardly; absolutely|definitely|certainly not; hell no; no way; not a chance, position: alone, reach: previous sentence, target: question}
  then: {like: negation, mark: settled, cue: silent}
  examples: [{text: "Was it worth the trip and was it fun? No.", polarity: negative}]
  counterexamples: [{text: "Was it fun?", polarity: neutral}]

- id: a-question-answered-yes
  why: A writer who asks and answers "yes" has said it.
  when: {cue: yes; yeah; yep; yup; absolutely; definitely; of course; certainly; you bet; hell|oh yes; very much so, position: alone, reach: previous sentence, target: question}
  then: {scale: 1, mark: settled, cue: silent}
  fixed: true
  examples: [{text: "Was the view wonderful? Yes.", polarity: positive, above: The view was nice.}]
  counterexamples: [{text: "Was it fun?", polarity: neutral}]

- id: what-was-expected-is-not-what-happened
  why: What somebody thought or hoped would be is not a report of what was.
  when:
    cue: >-
      thought|hoped|expected|figured|assumed|feared <something> would; thought|hoped|figured|assumed <something> was|were going to; was|were expecting|hoping; had hoped|expected;
      expected <something> to; supposed|meant to be; wanted to like|love|enjoy; try to be; pretend to; claim to; promised
    reach: rest of clause
    target: "not settled, not aside, not prospect, not inferred"
  then: {scale: 0.3, if positive: {polarity: -0.5, emotions: 0.2}, mark: unreal}
  examples: [{text: It was supposed to be a wonderful holiday., polarity: "neutral, negative", lacks: joy}, {text: He pretended to be kind., polarity: "neutral, negative"}]
  counterexamples: [{text: It was a relaxing holiday., polarity: positive}]
