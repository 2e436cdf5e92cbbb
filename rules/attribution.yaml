# What each piece of evidence judges, who feels it, and what caused it. docs/aspects.md gives the language.
# In each section, the first rule whose path arrives somewhere decides.

# The rules of these files weigh one part of a text against another. An aspect is judged without them.
weighing: contrast, recognition, document
# These rules of inference blame everything but the thing that is named, so they judge no aspect, and leave its word to do so.
singling out: the-only-good-thing-leaves-the-rest-bad
# Evidence with less polarity than this judges nothing, and evidence with less of an emotion gives it no experiencer.
least polarity: 0.15
least emotion: 0.15
# An aspect rests on a word or two, so it is called positive or negative at a smaller score than a whole text is.
neutral within: 0.15
# A word implies its aspect where the text names none. For these topics it always does: "the soup is overpriced" judges both.
always implied: price

aspects:
  - id: a-judged-activity-is-an-aspect
    why: '"Easy to use" judges the using.'
    when: adjective
    path: next (to) > up aux
    finds: activity
    example: {text: It is difficult to navigate., gives: navigate}
  - id: a-situation-judges-its-subject
    why: What does or suffers something is judged by it, sooner than the other things that it involves.
    when: situation
    path: is acomp attr ROOT ccomp advcl relcl xcomp parataxis conj > subject
    finds: known aspect
    example: {text: "The burger, though small, was cooked to order.", gives: burger}
  - id: a-situation-judges-the-thing-in-it
    why: A situation often names its own subject matter.
    when: situation
    path: own words
    finds: known aspect
    example: {text: We waited an hour for the food., gives: food}
  - id: a-description-judges-its-subject
    why: In "X is a good Y", the verdict is on X.
    path: up amod compound > is attr > subject
    finds: known aspect
    example: {text: "The soup, the waiter said, is a lovely starter.", gives: soup}
  - id: a-description-that-comes-first-judges-what-follows
    why: In "the best dish was X" and "the problem is X", the verdict is on X.
    path: up amod > up nsubj > down attr | up nsubj > down attr
    finds: known aspect
    example: {text: "The best dish, they said, was the rice.", gives: rice}
  - id: an-adjective-judges-its-aspect
    why: An adjective judges the noun that it qualifies.
    path: up amod compound nmod acl
    finds: known aspect
    example: {text: It runs on a dreadful battery., gives: battery}
  - id: a-strong-adjective-judges-any-noun
    why: Strong praise or blame makes an aspect of whatever it qualifies, unless that only describes something else.
    when: adjective, strong
    path: up amod > is dobj ROOT appos nsubj
    example: {text: They have gorgeous tulips., gives: tulips}
  - id: liking-judges-its-object
    why: What is loved or hated is judged.
    word: felt verb
    path: down dobj
    example: {text: I love the tulips., gives: tulips}
  - id: a-feeling-judges-its-object
    why: One is pleased or annoyed with something.
    word: felt adjective, felt verb, stirring verb
    path: down prep agent (with by about at in of) > down pobj
    example: {text: I am disappointed with the tulips., gives: tulips}
  - id: a-stirring-verb-judges-its-subject
    why: What annoys or delights is what is judged.
    word: stirring verb
    path: down nsubj
    example: {text: The doorbell annoys the staff., gives: doorbell}
  - id: a-verb-judges-its-object
    why: What is recommended or ruined is judged.
    when: clear
    path: down dobj
    finds: known aspect
    example: {text: "I highly recommend, though, the soup.", gives: soup}
  - id: a-predicate-judges-its-subject
    why: What is said of a subject judges it.
    when: clear, not situation
    unless word: felt adjective, felt verb
    path: is acomp attr ROOT ccomp advcl conj relcl xcomp parataxis > subject
    example: {text: The tulips were gorgeous., gives: tulips}
  - id: a-noun-judges-what-it-is-about
    why: A problem with something, or the beauty of it, is a verdict on that thing.
    when: not event
    path: down prep (with of in on) > down pobj
    finds: known aspect
    example: {text: There is a flaw on the screen., gives: screen}
  - id: a-verdict-in-the-clause-judges-its-subject
    why: An adverb or an object completes what is said of the subject.
    path: subject
    finds: known aspect
    example: {text: "Our waiter, though young, behaved beautifully.", gives: waiter}
  - id: an-adverb-judges-any-definite-subject
    why: A thing that is pointed out and said to do well or badly is judged, whether or not it is under a topic.
    when: clear, adverb
    path: subject > down det (the) > up det
    example: {text: The sprinkler works perfectly., gives: sprinkler}
  - id: an-adverb-judges-its-activity
    why: Where the subject is no aspect, "runs well" judges the running.
    path: up advmod acomp
    finds: activity
    example: {text: It performs beautifully., gives: performs}
  - id: a-phrase-judges-its-activity
    why: A set phrase may hold the verb that it judges.
    when: phrase
    path: own words
    finds: activity
    example: {text: It is easy to use., gives: use}
  - id: an-aspect-takes-the-verdict-beside-it
    why: Where the grammar leads nowhere, as in a list or a fragment, an aspect shares the nearest verdict. So does what was ordered or offered.
    when: clear
    unless word: felt adjective
    path: >-
      around but although though while whereas however except said says told tells > is nsubj nsubjpass attr appos ROOT conj dep
      + around but although though while whereas however except said says told tells > up dobj (have order try get include offer serve share) > down dobj
    finds: known aspect
    last resort: true
    example: {text: "Everything was wonderful: the drinks, the decor.", gives: decor}
  - id: a-verdict-reaches-what-a-thing-is-made-of
    why: A great selection of beers, or a fine burger with blue cheese, speaks well of the beers and the cheese.
    when: clear, not situation
    path: clause > after of with
    finds: known aspect
    last resort: true
    example: {text: They have a great selection of beers., gives: beers}
  - id: what-a-thing-is-good-for-is-judged
    why: '"Great for gaming" says how the gaming goes.'
    when: clear, adjective
    path: down prep (for) > down pobj | up acomp > down prep (for) > down pobj
    finds: known aspect
    last resort: true
    example: {text: It is wonderful for gaming., gives: gaming}
  - id: a-reading-judges-its-subject
    why: Where no word gives a verdict, what the clause reads as is said of its subject.
    when: recognised, clear
    path: subject
    finds: known aspect
    example: {text: The chef clearly knows what he is doing., gives: chef}
  - id: a-reading-judges-its-object
    why: Where the subject is no aspect, as in an order or in what the writer did, the clause is about its object.
    when: recognised, clear
    path: verb > patient + is attr ROOT
    finds: known aspect
    example: {text: You get a lot of food for your money., gives: food}
  - id: a-reading-judges-what-its-clause-goes-on-to
    why: The thing may be named only in a clause that completes the first.
    when: recognised, clear
    path: clause > is nsubj nsubjpass dobj attr appos ROOT conj dep
    finds: known aspect
    example: {text: Nobody came to refill our drinks., gives: drinks}
  - id: a-reading-judges-any-definite-subject
    why: A thing that is pointed out is what its clause is about, whether or not it is under a topic.
    when: recognised, clear
    path: subject > down det (the) > up det
    example: {text: The umbrellas cost money., gives: umbrellas}

experiencers:
  - id: the-object-is-stirred
    why: Whoever is annoyed or delighted by something is the verb's object.
    word: stirring verb
    path: down dobj nsubjpass + patient
    example: {text: The noise annoyed my sister., gives: my sister}
  - id: whom-it-grieves-is-the-object
    why: In "it grieved her to go", the "it" is the going, and feels nothing.
    when: verb, vivid
    word: felt verb
    path: down nsubj (it) > up nsubj > down dobj
    example: {text: It grieved the widow to part with it., gives: the widow}
  - id: an-adjective-names-its-nouns-feeling
    why: An angry customer is the one who is angry, and so is whoever has an angry voice.
    word: felt adjective, showing word
    path: up amod > is attr > down poss + up amod > is attr > subject + up amod acl compound + up amod > down poss + up amod > down prep (of from) > down pobj
    example: {text: I met a furious customer., gives: customer}
  - id: one-is-left-with-a-feeling
    why: Whoever is kept happy or found weeping has the feeling, and not the keeper or the finder.
    word: felt adjective, showing word
    path: up oprd > patient
    example: {text: We kept the children happy., gives: the children}
  - id: the-agent-of-a-passive-feels
    why: Whoever is loved by the village need love nobody.
    word: felt verb, felt adverb, felt phrase, showing word
    path: down agent > down pobj + up advmod > down agent > down pobj
    example: {text: The doctor is hated by the farmers., gives: the farmers}
  - id: the-subject-after-its-verb-feels
    why: In "were the children frightened?", the verb comes first, and the parser hangs the subject on the feeling.
    when: not noun
    word: felt adjective, stirring verb
    path: up acomp ccomp (be) > earlier > down acomp ccomp > down nsubj
    example: {text: Were the guests pleased!, gives: the guests}
  - id: the-subject-feels
    why: A word of feeling is said of whoever has the feeling, and whoever frowns or groans has the one that it shows.
    when: not noun
    word: felt adjective, felt verb, felt adverb, felt phrase, showing word
    path: subject
    example: {text: My sister is afraid of dogs., gives: My sister}
  - id: a-thing-that-is-said-to-feel-does
    why: A market that fears or a house that rejoices stands for its people, and not for the writer.
    when: verb, vivid
    word: felt verb
    path: is ROOT conj ccomp advcl > down nsubj
    finds: thing
    example: {text: The market fears a recession., gives: The market}
  - id: the-owner-feels
    why: A feeling belongs to whoever has it, or has the look or the cry that carries it.
    word: felt noun, felt phrase, showing word
    path: down poss + up conj > down poss + bearer > down poss
    example: {text: We all saw Maria's anger., gives: Maria}
  - id: the-feeling-of-somebody-is-theirs
    why: The anger of the crowd is the crowd's. The fear of dogs is not the dogs'.
    when: noun
    word: felt noun, showing word
    unless word: aimed noun
    path: down prep (of) > down pobj
    example: {text: I remember the fury of the farmers., gives: the farmers}
  - id: the-feeling-of-a-known-person-is-theirs
    why: The hopes of the cousins and the love of a mother are theirs, though the fear of dogs is not the dogs'.
    when: noun, not uncounted
    word: aimed noun
    path: down det (the) > up det > down prep (of) > down pobj > down det poss predet > up det poss predet + down det (the) > up det > down prep (of) > down pobj > named
    example: {text: I have won the admiration of the farmers., gives: the farmers}
  - id: a-feeling-is-given-to-somebody
    why: What brings joy to somebody, is a comfort to them or fills them with dread is theirs to feel.
    word: felt noun, felt phrase, showing word
    path: >-
      bearer > up dobj (give bring cause afford occasion offer) > down dative
      + bearer > up dobj (give bring cause afford occasion strike inspire instil instill rouse arouse excite awaken stir waken kindle raise create produce breed cast throw spread)
      > down dative prep (to into in over among) > down pobj
      + bearer > is attr > down prep (to for) > down pobj + bearer > is attr > down prep > down pobj > down prep (to) > down pobj
      + bearer > up attr > down prep dative (to for) > down pobj
      + bearer > after with but > verb (fill inspire strike overwhelm overcome cover seize thrill infect) > patient
      + down relcl (cause afford occasion inspire rouse arouse excite awaken) > down dative dobj + down relcl (inspire rouse arouse excite awaken) > down prep (in among) > down pobj
      + bearer > after in into to > verb (put throw plunge drive leave send sting goad rouse move reduce stir provoke charm keep) > patient
    example: {text: The letter fills my aunt with dread., gives: my aunt}
  - id: a-feeling-is-where-it-shows
    why: The hatred in his eyes and the smile on her lips are his and hers.
    word: felt noun, showing word
    path: bearer > down prep (in on upon at within of) > down pobj + bearer > verb > down prep (in into on upon over to across through from within down) > down pobj
    finds: seat of feeling
    example: {text: I saw terror in the boy's eyes., gives: the boy}
  - id: a-feeling-comes-over-somebody
    why: Whom terror seizes, shame comes over or a sob breaks from has the feeling.
    word: felt noun, felt phrase, showing word
    path: >-
      bearer > up nsubj > down dobj + bearer > up nsubj > down prep (over upon on through within in to from among) > down pobj + bearer > up pobj > up agent > subject
      + bearer > up nsubj > down dobj (possession hold better) > down prep (of) > down pobj + bearer > is attr > down prep (from among) > down pobj
    example: {text: Terror seizes the clerk., gives: the clerk}
  - id: whoever-shows-a-feeling-has-it
    why: One feels, shows or hides a feeling of one's own.
    word: felt noun, showing word
    path: >-
      bearer > up dobj (feel show express experience voice have know suffer take find entertain harbour harbor nurse cherish conceive betray display exhibit manifest
      hide conceal suppress repress restrain vent lose give heave utter shed let wear force) > subject
      + bearer > down relcl (feel show suffer have experience endure bear give utter repose place entertain cherish conceive express display) > subject
      + down relcl > down prep (with in) > down pobj (which) > subject
    example: {text: The clerk feels great sadness., gives: The clerk}
  - id: whoever-acts-with-a-feeling-has-it
    why: One who speaks in anger or stares with horror is angry or horrified.
    word: felt noun, felt phrase, showing word
    path: bearer > after with in > verb > down agent > down pobj + bearer > after with in into from of for > subject
    example: {text: The clerk reads it with horror., gives: The clerk}
  - id: an-idiom-is-felt-by-its-owner
    why: Whoever's nerves or heart an idiom speaks of has the feeling.
    when: phrase
    word: stirring verb, felt phrase
    path: own words > down poss
    example: {text: The noise really gets on her nerves., gives: her}
  - id: a-feeling-told-in-passing-is-the-nearest-persons
    why: In "he said, in a low and angry voice" the grammar may lead nowhere, but only one person is there to have the feeling.
    when: narrated
    word: felt adjective, felt adverb, felt noun, felt phrase, showing word
    path: is dobj pobj nsubj nsubjpass appos npadvmod advmod amod compound nmod oprd advcl acl prep dep xcomp pcomp > protagonist
    finds: likeliest person
    example: {text: The clerk's letter betrayed a deep anxiety., gives: The clerk}
  - id: the-body-shows-its-owners-feeling
    why: A face, a voice or a heart feels for whoever has it. To call it lovely is the writer's verdict.
    when: not adjective
    path: subject + bearer
    finds: seat of feeling
    example: {text: The clerk's stomach hurts., gives: The clerk}
  - id: a-quality-strikes-somebody
    why: What is hateful to Edith, or whoever is rude to her, stirs her feeling.
    when: adjective, not feeling, not first-hand
    path: is acomp oprd attr > down prep dative (to) > down pobj > named + up acomp oprd > down prep dative (to) > down pobj > named + up oprd ccomp (find think consider) > subject > named
    example: {text: The sight is hateful to Edith., gives: Edith}
  - id: what-is-read-in-a-speech-is-its-speakers
    why: The recogniser reads a speech together with its "said the clerk".
    when: recognised, speech tag
    path: subject + down dobj
    example: {text: '"Somebody is on the stairs," whispered the clerk.', gives: the clerk}
  - id: an-opponents-fortune-is-felt-by-the-other-side
    why: When Anna's rival loses, it is Anna who is glad, and neither the rival nor the writer.
    when: opponent's
    path: >-
      subject > down poss > down poss + subject > down poss > named + subject > down prep (of) > down pobj > named
      + subject > down poss (my our his her) + patient > down poss (my our) + patient > down poss > named
    example: {text: Anna's rival lost the contract., gives: Anna}
  - id: what-one-does-is-felt-by-whom-it-reaches
    why: In "his words reached Anna", the owner of the words is not the one who is moved.
    when: situation, not first-hand, not addressed
    path: subject > down poss > up poss > predicates > patient > named
    example: {text: Robert's car knocked Anna down., gives: Anna}
  - id: a-misfortune-is-felt-by-ones-family
    why: '"Anna''s mother died" is Anna''s sadness.'
    when: situation, bad, not other, not first-hand, not addressed
    path: subject > down poss > named
    example: {text: Anna's brother has failed the exam., gives: Anna}
  - id: a-fortune-is-felt-by-whoever-has-it
    why: '"Anna lost her mother" is Anna''s sadness. Where her brother waits for a ship, the hope is his.'
    when: situation, not other, not first-hand, not addressed
    path: subject > down poss > named > up poss + subject > down poss > named | subject > named | subject > down appos > named
    example: {text: Anna has failed the exam., gives: Anna}
  - id: a-wrong-is-felt-by-whoever-suffers-it
    why: What one person does to another is the other's to feel.
    when: event, negative, clear, not feeling, not first-hand
    path: patient > named | patient > down poss > named | down prep (at) > down pobj > named
    example: {text: They are torturing Anna., gives: Anna}
  - id: in-a-story-a-deed-is-felt-by-whom-it-befalls
    why: A kindness or a wrong is felt by the person to whom it is done.
    when: other
    path: verb > patient + verb > down dative + verb > down dative prep (to at against upon on for from) > down pobj + verb > patient > down poss
    last resort: true
    example: {text: Anna cheated on her husband., gives: her husband}
  - id: in-a-story-harm-is-felt-by-whoever-comes-to-it
    why: Whoever is betrayed or beaten has the feeling, even with no name.
    when: verb, negative, clear, not feeling
    path: patient
    last resort: true
    example: {text: Anna abused the old man., gives: the old man}
  - id: in-a-story-the-character-feels
    why: A narrator who stays out of the story tells what its people feel. A verdict on one of them is still the narrator's.
    when: not adjective
    path: protagonist
    last resort: true
    example: {text: A nightmare woke Anna., gives: Anna}
  - id: in-a-story-a-plight-is-felt-by-whoever-is-in-it
    why: To say that she was alone or unsure is no verdict of the narrator's.
    word: plight adjective
    path: is acomp attr oprd advcl > subject
    last resort: true
    example: {text: Anna was very ill., gives: Anna}
  - id: in-a-story-a-description-is-the-characters-view
    why: What a character sees is described as it strikes the character.
    when: adjective, not other
    path: up amod > is dobj pobj nsubj nsubjpass npadvmod conj > protagonist | subject (it that this there) > protagonist | verb > up ccomp > subject
    last resort: true
    example: {text: Anna saw that it was hideous., gives: Anna}
  - id: in-a-story-a-scene-strikes-whoever-is-there
    why: A sentence with nobody in it tells what is met by the person of the sentence before, or else after.
    path: subject
    finds: person in a sentence nearby
    last resort: true
    example: {text: Anna opened the door. The cellar was filthy., gives: Anna}

causes:
  - id: a-feeling-names-its-cause
    why: A word of feeling is followed by what the feeling is about.
    word: felt adjective, felt verb, felt noun, felt phrase, stirring verb
    path: next (at about by with of over for that to because since when whenever if in on upon against toward towards after as from how what concerning regarding lest)
    span: onward
    example: {text: I am afraid of spiders., gives: of spiders}
  - id: a-phrase-leads-up-to-its-cause
    why: '"Sick of" and "dying to" end with the word that brings the cause.'
    word: felt phrase
    path: last word (of with about on upon over to for in) > next word
    span: onward
    example: {text: I have had enough of the meetings., gives: the meetings}
  - id: the-object-causes-the-feeling
    why: What is loved or hated is the cause.
    word: felt verb
    path: down dobj xcomp ccomp
    span: phrase
    example: {text: She adores the red chair., gives: the red chair}
  - id: a-clause-follows-the-feeling
    why: '"That" is often left out after an adjective of feeling.'
    word: felt adjective
    path: next clause
    span: onward
    example: {text: I am so glad you came., gives: you came}
  - id: the-subject-stirs-the-feeling
    why: What annoys or delights is the cause.
    word: stirring verb
    path: down nsubj csubj
    span: phrase
    last resort: true
    example: {text: The noise annoyed my sister., gives: The noise}
  - id: the-maker-causes-the-feeling
    why: What makes or leaves somebody angry is the cause.
    word: felt adjective, felt verb, stirring verb
    path: up ccomp oprd xcomp acomp (make leave get drive) > subject
    span: phrase
    example: {text: The news left me sad., gives: The news}
  - id: a-clause-gives-the-reason
    why: A clause with "because" or "when" says why, wherever it stands.
    word: felt adjective, felt verb, felt noun, felt phrase, stirring verb
    path: verb > down advcl > down mark advmod (because since when whenever after as that) > up mark advmod
    span: phrase
    example: {text: "When the lights went out, I was terrified.", gives: When the lights went out}
  - id: a-feeling-has-its-cause-further-on
    why: Other words may stand between a feeling and the phrase that says what it is about.
    word: felt adjective, felt verb, felt noun, stirring verb
    path: down prep agent (at about by with over toward towards)
    span: phrase
    example: {text: I was annoyed yesterday by the builders., gives: by the builders}
  - id: a-recognised-clause-is-its-own-cause
    why: The recogniser goes by all that the clause tells.
    when: recognised, clear, not speech tag
    path: here
    span: clause
    last resort: true
    example: {text: Someone is turning the handle of my back door., gives: Someone is turning the handle of my back door}
  - id: an-event-is-its-own-cause
    why: Where no word names the feeling, what happened is the cause.
    when: event, clear, not recognised
    unless word: felt adjective, felt verb, felt phrase, stirring verb
    path: here
    span: event
    last resort: true
    example: {text: Our old beagle died on Sunday., gives: Our old beagle died}
  - id: the-thing-described-causes-the-feeling
    why: What is called disgusting or wonderful is what stirs the writer.
    when: adjective, clear
    unless word: felt adjective
    path: is acomp attr ROOT conj advcl ccomp > subject
    span: phrase
    last resort: true
    example: {text: The bathroom was disgusting., gives: The bathroom}
  - id: the-thing-qualified-causes-the-feeling
    why: The same holds where the adjective stands before its noun.
    when: adjective, strong
    unless word: felt adjective
    path: is amod
    span: event
    last resort: true
    example: {text: They gave us a disgusting room., gives: a disgusting room}
