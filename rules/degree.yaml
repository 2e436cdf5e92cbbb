# Intensifiers, diminishers, and emphasis in the typing.
- id: strong-intensifier
  why: These words push what they modify toward its extreme, and lose their own meaning as they do.
  when:
    cue: >-
      extremely; incredibly; absolutely; utterly; totally; completely; deeply; hugely; immensely; enormously; exceptionally; extraordinarily;
      unbelievably; insanely; ridiculously; terribly; awfully; dreadfully; horribly; amazingly; remarkably; thoroughly; profoundly; intensely;
      seriously; super; fucking; freaking; frigging; bloody; damn; goddamn; hella; supremely; wildly; desperately; severely; downright; stupidly;
      utter; total; absolute; sheer; extreme; as fuck|hell
    role: advmod, amod, compound, prep, intj, nmod
    reach: modified
    target: clear
  then: {scale: 1.45, cue: silent, mark: intensified}
  examples:
    - {text: The view was extremely beautiful., above: The view was beautiful.}
    - {text: The staff were terribly kind., polarity: positive}
  counterexamples: [{text: The staff behaved terribly., polarity: negative}]

- id: swearing-intensifies-praise
  why: Before a word of praise a swear word only makes it stronger.
  when: {cue: fucking; freaking; damn; damned; bloody; awful; wicked; dead; mad; crazy, reach: next word, target: "positive, clear, adjective, not intensified"}
  then: {scale: 1.35, cue: silent, mark: intensified}
  examples: [{text: I am fucking great., lacks: anger}, {text: He is dead clever., polarity: positive}]
  counterexamples: [{text: The soup is awful., polarity: negative}]

- id: praise-of-a-bad-thing-is-its-size
  why: A "spectacular failure" is a large failure, and nothing in it is admired.
  when:
    cue: >-
      spectacular; great; perfect; grand; magnificent; epic; monumental; tremendous; fantastic; incredible; amazing; glorious; royal; right; proper;
      stunning; remarkable; impressive; outstanding; extraordinary; phenomenal; stupendous; astonishing; astounding; breathtaking; terrific; fine; resounding; world class
    role: amod, compound
    reach: modified
    target: "negative, clear, not adjective, not adverb, not classifier"
  # A villain or a tragedy can be well made, and a fight well fought.
  unless: <quality> <person>; <quality> horror|thriller|mystery|drama|fight|battle|attack|scare|twist|revenge|escape|challenge
  then: {scale: 1.3, cue: silent, mark: intensified}
  fixed: true
  examples:
    - {text: It was a spectacular failure., below: It was a failure., lacks: joy}
    - {text: The trip was a perfect nightmare., polarity: negative}
  counterexamples: [{text: He plays a magnificent villain., above: He plays a villain.}]

- id: intensifier
  why: These words make what they modify stronger.
  when:
    cue: >-
      very; really; so; truly; highly; most; such; definitely; certainly; especially; particularly; genuinely; greatly; strongly; much; far; way;
      real; so|very much; a lot; lots of; a lot of; huge; massive; major; complete; pure; deep; what a; how; always
    role: advmod, amod, predet, det, npadvmod, attr, dobj, pobj, ROOT
    reach: modified
    target: not intensified
  unless: so far; so that; how to|do|does|did|can|many|much; not much
  then: {scale: 1.25, mark: intensified}
  examples: [{text: The bread was very good., above: The bread was good.}]
  counterexamples: [{text: "So far, the bread is good.", polarity: positive}]

- id: diminisher
  why: These words make what they modify weaker.
  when:
    cue: slightly; somewhat; a bit; a little; a little bit; a tad; a touch; kind|sort of; mildly; marginally; faintly; vaguely; partly; minor; slight; mild; occasionally; sometimes; at times
    reach: modified
    target: clear
  unless: a|the|this|that|what|any|some kind|sort of
  then: {scale: 0.65, cue: silent}
  fixed: true
  examples: [{text: The film was slightly boring., above: The film was boring.}, {text: "It was all a bit bland, honestly.", lacks: disgust}]
  counterexamples: [{text: It is the kind of dreadful film that I hate., polarity: negative}]

- id: moderator
  why: '"Fairly" and "pretty" take a little off what they modify, and are not praise themselves.'
  when: {cue: fairly; pretty; rather; reasonably; relatively; moderately; mostly; largely, role: advmod, reach: modified, target: clear}
  then: {scale: 0.85, cue: silent}
  examples:
    - {text: The bread was fairly good., below: The bread was good.}
    - {text: The bread was pretty bad., polarity: negative}
  counterexamples: [{text: The garden is pretty., polarity: positive}]

- id: too-much-is-bad
  why: Too much of anything is a complaint, even of a good thing.
  when: {cue: too <quality>; too much|many|often|late|long|soon|far|hard|fast|slowly|quickly|early|little|few|easily; overly; excessively, reach: clause, missing: "negative, clear"}
  unless: not too; not be too; me|you too; too much fun; too cute|funny|good|kind|adorable; too happy|glad|thankful|grateful|delighted|pleased to; <someone> too; too <quality> to miss|ignore|pass|resist|refuse|skip|waste; too <quality> to be missed|ignored|forgotten
  then: {evoke: going too far}
  fixed: true
  examples: [{text: The sleeves are too long., polarity: negative}]
  counterexamples: [{text: The sleeves are not too long., polarity: "neutral, positive"}]

- id: too-much-spoils-praise
  why: '"Too sweet" does not praise sweetness.'
  when: {cue: too; overly; excessively, role: advmod, reach: modified, target: "positive, adjective"}
  unless: not too; not be too; too cute|funny|good|kind|adorable; too happy|glad|thankful|grateful|delighted|pleased to; too <quality> to miss|ignore|pass|resist|refuse|skip|waste; too <quality> to be missed|ignored|forgotten
  then: {scale: 0.1}
  fixed: true
  examples: [{text: The waiter was too friendly., polarity: negative}]
  counterexamples: [{text: The puppy is too cute., polarity: positive}]

- id: not-enough-is-bad
  why: What is not enough falls short, whatever it is.
  when: {cue: not enough; not <quality> enough; not have|get|give enough; not nearly enough}
  unless: can not get|have enough
  then: {evoke: falling short, scale: 1.5, mark: affirmed}  # it holds the "not" already
  fixed: true
  examples: [{text: The shelf is not deep enough., polarity: negative, below: The shelf is not deep today.}]
  counterexamples: [{text: The cable is long enough., polarity: "neutral, positive"}]

- id: capitals-emphasise
  why: Capitals are a raised voice.
  when: {target: capitals}
  then: {scale: 1.2}
  fixed: true
  examples: [{text: The bread was GOOD., above: The bread was good.}]
  counterexamples: [{text: Good bread., polarity: positive}]

- id: stretching-emphasises
  why: A stretched word is said with feeling.
  when: {target: stretched}
  then: {scale: 1.25}
  fixed: true
  examples: [{text: The bread was gooooood., above: The bread was good.}]
  counterexamples: [{text: The bread was good., polarity: positive}]

- id: exclamation-emphasises
  why: An exclamation mark makes the whole sentence stronger.
  when: {target: exclaimed}
  then: {scale: 1.2}
  examples: [{text: My bread was good!, above: My bread was good.}]
  counterexamples: [{text: The bread was good., polarity: positive}]

- id: a-closing-hashtag-sums-up
  why: A hashtag at the end is the writer's own label for the post.
  when: {target: "hashtag, aside"}
  then: {scale: 1.2}
  fixed: true
  examples: [{text: "Third meeting today #annoying", below: Third meeting today annoying}]
  counterexamples: [{text: "I am #annoyed by the noise", has: anger}]
