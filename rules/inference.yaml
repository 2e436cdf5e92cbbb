# Who gains or loses what. docs/inference.md explains the method and the tags.
# A word with this much polarity is a good or a bad thing. An adjective needs more to make its noun one.
clear: {good: 0.35, bad: 0.22}
# A word with less is only slightly so: "punch", "fight". It counts where little else is said, and yields to what a verb presumes.
slight: 0.36
strong: 0.5
# A worth or a tie passes down WordNet's kinds only from these. From others it would go astray: a driver is a manipulator.
sound classes: >-
  criminal, wrongdoer, relative, friend, disease, illness, symptom, injury, infection, tumor, inflammation, pain, crime, disaster, pest, vermin, parasite, weed, poison, toxin,
  pathogen, virus, pollution, noise, debt, tax, fee, income, crop, medicine, defect, mistake, accident
# Where one of these is out of place has many exceptions. It counts only in a short sentence that says no more than that one is in the other.
broad classes: artifact, animal, food, body of water, substance
# What `Makes` and `Undergoes` can say. `way` is the effect on the thing; `holder` is whose fortune that is, if not its owner's.
# That somebody is chosen, believed or named is news only `on people: opponents`.
effects:
  more: {way: 1}
  less: {way: -1}
  start: {way: 1, on clauses: true}
  stop: {way: -1, on clauses: true}
  prevent: {way: -1, on clauses: true}
  allow: {way: 1, on clauses: true}
  remove: {way: -1}
  return: {way: 1, on clauses: true}
  keep: {way: 1, on clauses: true}
  contain: {way: 1, holder: subject}
  lack: {way: -1, holder: subject}
  gain: {way: 1, holder: subject}
  lose: {way: -1, holder: subject}
  give: {way: 1, holder: recipient}
  withhold: {way: -1, holder: recipient}
  reach: {way: 1, holder: place}
  help: {way: 1, on people: true}
  harm: {way: -1, on people: true}
  consume: {way: -1}
  favour: {way: 1, on people: only}
  prefer: {way: 1, on people: opponents}
  expose: {way: -1, on people: opponents}
  punish: {way: -1, on people: only}
  mend: {way: 1, on people: true, absolute: true}
  worsen: {way: -1, absolute: true}
# What `Expresses` can say, and whether the thing is then good or bad for whoever feels so.
attitudes: {goal: 1, promise: 1, ceiling: 1, standard: 1, liking: 1, dislike: -1, dread: -1}
# A thing takes the worth of what it is tied to by these, or the opposite.
passes worth: {Causes: 1, Feeds: 1, Prevents: -1, Harms: -1}
# These say too little of a kind in general, and enough where the text troubles to assert them.
passes worth when told: {IsA: 1, PartOf: 1, HasA: 1, UsedFor: 1, HasProperty: 1, CapableOf: 1, Desires: 1}
# The situations that befall somebody, and so turn round when that is an opponent.
fortunes: misfortune, good fortune, calamity, mishap

# The first rule that holds decides. `a|b` is either tag.
rules:
  - id: a-request-for-better-is-a-complaint
    why: Nobody asks for less of a bad thing, or more of a good one, unless things are not as they should be.
    when: change, request|counterfactual, welcome, more|less|stop|remove|return|mend, bad|costly|useful, not denied
    then: asking for better
    examples: [{text: Please lower your prices., polarity: negative}]
  - id: what-is-not-asserted-is-no-outcome
    why: A thing that is asked, wished, supposed or intended has not been gained or lost.
    when: question|request|wish|condition|counterfactual|purpose clause
    then: nothing
    examples: [{text: "Has attendance doubled?", polarity: neutral}, {text: We met to cut the pension., polarity: neutral}]

  - id: what-may-come-is-not-yet-gained
    why: Nobody is relieved by what only might happen, though they may fear it.
    when: change, possibility, welcome, not derived
    then: nothing
    examples: [{text: Attendance might double., polarity: neutral}]
  - id: how-things-are-done-is-no-news
    why: '"Tax is withheld at source" tells how things work, and of nothing that has happened.'
    when: change, general, not derived
    then: nothing
    examples: [{text: Tax is deducted by the employer., polarity: neutral}]
  - id: what-things-do-in-general-is-no-relief
    why: '"Ladybirds prey on aphids" tells of no pest that has gone, and its grim words are no complaint.'
    when: change, lore, welcome, down, not person
    then: as it should be
    examples: [{text: Ladybirds prey on aphids., polarity: neutral}]
  - id: what-can-be-done-has-not-been
    why: That a thing can be cancelled or stopped is mostly a feature of it.
    when: change, possibility, present, not denied, not ours, not derived, not good
    then: nothing
    examples: [{text: The heating can be switched off., polarity: neutral}, {text: The lease can be ended., polarity: neutral}]
  - id: a-figure-in-a-description-is-no-verdict
    why: '"The uploads that took all night" says which are meant, often before telling that things have changed.'
    when: amount, describing, past
    then: nothing
    examples: [{text: The battery that lasted two hours is in the drawer., polarity: neutral}]

  - id: a-wrongdoers-loss-is-relief
    why: What goes badly for somebody who does harm goes well for those who suffer it.
    when: for the wrongdoer, welcome
    then: a wrongdoer stopped
    examples: [{text: The man who mugged me was arrested., polarity: positive, compare: trust, above: My rival was arrested.}]
  - id: a-wrongdoers-gain-is-a-wrong
    why: What goes well for somebody who does harm is unjust, and a danger.
    when: for the wrongdoer, unwelcome
    then: a wrongdoer's gain
    examples: [{text: My stalker has been released., polarity: negative, has: anger}]
  - id: an-opponents-loss-is-a-gain
    why: Where two compete, one's setback is the other's advantage.
    when: for the opponent, welcome
    then: an opponent's setback
    examples: [{text: Our main competitor went bankrupt., polarity: positive}, {text: My rival failed the exam., polarity: positive}]
  - id: an-opponents-gain-is-envied
    why: What one's rival gets, one does not.
    when: for the opponent, unwelcome
    then: an opponent's gain
    examples: [{text: My rival got the job I wanted., polarity: negative, has: envy, lacks: joy}]

  - id: a-goal-bettered-is-a-pleasant-surprise
    why: Nobody minds getting something else if it is better.
    when: goal, welcome, bettered
    then: a goal bettered
    examples: [{text: I was expecting a machine and got Carol., polarity: positive, has: surprise}]
  - id: a-goal-missed-is-a-letdown
    why: What came is not what was ordered, promised or hoped for.
    when: goal, unwelcome
    then: a goal missed
    examples: [{text: We booked a double room and they gave us a single., polarity: negative}]
  - id: a-goal-met-satisfies
    why: What came is what was wanted.
    when: goal, welcome
    then: a goal met
    examples: [{text: I hoped for a window seat and I got one., polarity: positive, has: joy}]
  - id: a-wanted-property-is-lacking
    why: Soup should be hot and ice cream cold, so the same word is a fault in one and not in the other.
    when: property, unwelcome
    then: not as it should be
    examples: [{text: The tyre is bald., polarity: negative}]
  - id: a-purpose-is-failed
    why: A thing that does not do what it is for, or does what it should not, has let its owner down.
    when: purpose, unwelcome
    then: fail its purpose
    examples: [{text: The kettle won't boil., polarity: negative}]
  - id: as-it-should-be-is-no-complaint
    why: A thing that is as it should be gives no cause for feeling, whatever the word would mean of something else.
    when: property|purpose|amount|place, welcome, not in passing, not good
    then: as it should be
    examples: [{text: The ice cream was cold., polarity: "neutral, positive", lacks: disgust}]
  - id: a-danger-out-of-place-is-feared
    why: What bites, cuts, burns or poisons is a threat where one does not look for it, and so is a child or a pet astray.
    when: place, unwelcome, dangerous
    then: a danger out of its place
    examples: [{text: There was a snake in the sleeping bag., has: fear, lacks: disgust}]
  - id: dirt-out-of-place-disgusts
    why: Filth and vermin foul whatever they are in, and any stray thing fouls food.
    when: place, unwelcome, dirty
    then: dirt out of its place
    examples: [{text: There was a slug in my slipper., has: disgust, lacks: fear}]
  - id: out-of-place-is-a-mishap
    why: A harmless thing is a fault where it should not be.
    when: place, unwelcome
    then: out of its place
    examples: [{text: Our car is in the river., polarity: negative, lacks: disgust}]
  - id: too-dear-is-poor-value
    why: A price far past the usual one is a complaint.
    when: amount, money, costly, unwelcome
    then: dearer than it should be
    examples: [{text: The coffee cost 25 dollars., polarity: negative, above: The fridge lasted three weeks., compare: anger}]
  - id: past-its-norm-is-a-fault
    why: People know how long things should last and take, and give the figure when it is far off.
    when: amount, unwelcome
    then: outside its norm
    examples: [{text: The fridge lasted three weeks., polarity: negative}]
  - id: well-inside-its-norm-is-praise
    why: People also give the figure when a thing lasts far longer, or comes far sooner, than it need.
    when: amount, duration, good, fact, not future
    then: better than it need be
    examples: [{text: The fridge lasted thirty years., polarity: positive}]
  - id: a-bad-thing-near-is-a-threat
    why: A bad thing matters more the nearer it comes.
    when: nearness|reach, unwelcome, bad, not denied
    then: a bad thing at hand
    examples: [{text: The lava is approaching our village., has: fear}, {text: The wolf is near our tent., polarity: negative}]

  - id: having-the-ordinary-is-no-news
    why: That one has, gets or keeps an everyday thing, or has a cost, says nothing of how one feels.
    when: change, contain|gain|give|keep|start|allow|reach, useful|costly|belonging, not denied, not derived
    then: nothing
    examples: [{text: The room has wifi., polarity: neutral}]
  - id: an-object-is-not-an-amount
    why: To raise or stop an object is only to move it.
    when: change, belonging, not harm|consume|less|lose|remove|lack|return|mend|denied
    then: nothing
    examples: [{text: The porter raised our suitcase., polarity: neutral}]
  - id: whose-it-is-says-little
    why: Of a thing that is only known to be somebody's, all one can say is that they would not have it damaged, cut or lost.
    when: change, assumed, not harm|lose|consume|less|stop
    then: nothing
    examples: [{text: My frimble has returned., polarity: neutral}]
  - id: a-description-reports-no-change
    why: '"The law that protects our pensions" says which law, not that anything has got better.'
    when: change, describing, present, welcome
    then: nothing
    examples: [{text: I read the clause that raises the allowance., polarity: neutral}]
  - id: support-for-a-thing-is-no-news
    why: People save, back and look after things all the time. It is news when the thing is the writer's.
    when: change, help, welcome, useful|belonging|good, not ours, not person, not derived
    then: nothing
    examples: [{text: The state subsidises the harvest., polarity: neutral}]
  - id: what-one-has-not-is-no-loss
    why: '"I never had the whisky" and "I don''t have a car" tell how one lives, and of nothing that was due.'
    when: change, contain, denied, belonging, by the writer, not derived
    then: nothing
    examples: [{text: I do not have a bicycle., polarity: neutral}]
  - id: what-one-does-not-give-is-no-loss
    why: Whoever keeps back their money still has it.
    when: change, give, denied, by the writer
    then: nothing
    examples: [{text: I did not give them money., polarity: neutral}]
  - id: coming-and-going-is-no-loss
    why: A bus that leaves has not been lost.
    when: change, moving, useful|belonging|costly, stop|remove, not derived
    then: nothing
    examples: [{text: The bus service departs., polarity: neutral}, {text: Our train passes at noon., polarity: neutral}]
  - id: falling-is-not-shrinking
    why: An object that drops or is lowered has moved, and is no smaller.
    when: change, moving, belonging, less
    then: nothing
    examples: [{text: My curtain was lowered., polarity: neutral}]
  - id: food-is-for-eating
    why: What is eaten or used is no loss, unless a pest has had it.
    when: change, consume, not derived
    then: nothing
    examples: [{text: We ate our sandwiches., polarity: neutral}]
  - id: whose-belonging-matters
    why: Things are moved, cleared and broken all day. It is news when they are the writer's.
    when: change, belonging, not ours, not derived
    then: nothing
    examples: [{text: The waiter removed the fruit., polarity: neutral}]
  - id: what-one-does-oneself-is-no-loss
    why: Whoever turns an everyday thing off, down or up meant to.
    when: change, by the writer, useful|belonging, more|less|stop|prevent|remove|withhold, not derived
    then: nothing
    examples: [{text: I turned off the heating., polarity: neutral}]
  - id: a-passing-more-is-no-news
    why: '"More light" and "a high window" say what is meant, not that anything has changed.'
    when: change, in passing, useful|belonging|good|bad, welcome
    then: nothing
    examples: [{text: The leaflet mentions higher yields., polarity: neutral}]
  - id: a-passing-less-is-no-news
    why: '"Low lighting" and "a smaller tip" say which kind is meant.'
    when: change, in passing, useful|belonging, not ours
    then: nothing
    examples: [{text: They sell a smaller mattress., polarity: neutral}, {text: The bar uses low lighting., polarity: neutral}]
  - id: plain-words-need-no-inference
    why: Where a good or bad thing is simply there, its own word says more than a rule could.
    when: change, contain|gain|give|keep|start|allow|reach, good|bad, not denied, not derived, not unfelt
    then: nothing
    examples: [{text: The room has a stench., has: disgust}]
  - id: somebody-is-dear-only-to-somebody
    why: A child or a friend who is nobody's is only mentioned, and has not been lost or won.
    when: change, anybody, not derived
    then: nothing
    examples: [{text: She is without a boyfriend., polarity: neutral}]
  - id: a-person-is-not-an-amount
    why: What befalls people is better told by its own words, unless they are opponents.
    when: change, person, not derived, not unfelt
    then: nothing
    examples: [{text: My brother was murdered., has: sadness}, {text: The crash injured my brother., has: fear}]
  - id: what-did-not-go-wrong-is-little-news
    why: To say that a bad thing is not there, or a good one not lost, is to say that all is as usual.
    when: change, denied, welcome, not more|return|start
    then: as it should be
    examples: [{text: Zorbex causes cancer. Our water contains no zorbex., polarity: "neutral, positive", lacks: joy}]

  - id: harm-by-another-is-blamed
    why: When somebody else takes a good thing away or brings a bad one, the writer is angry with them.
    when: change, unwelcome, by another, not denied, not future
    then: harm done by another
    examples: [{text: The landlord cut off our heating., has: anger}]
  - id: a-loss-to-come-is-feared
    why: A good thing that is not yet lost is feared for.
    when: change, unwelcome, future|possibility, good|useful|belonging
    then: a good thing under threat
    examples: [{text: The frost will wipe out our harvest., has: fear}]
  - id: a-bad-thing-that-stays-wears-one-down
    why: To say that a bad thing has not eased is to have waited for it to.
    when: change, unwelcome, denied, bad|costly
    then: a bad thing goes on
    examples: [{text: The swelling hasn't gone down., polarity: negative, above: The long story lacks all warmth., compare: anger}]
  - id: a-good-thing-lacking-is-a-letdown
    why: People say that they are without a good thing when they expected to have it.
    when: change, unwelcome, denied|lack|withhold
    then: a good thing lacking
    examples: [{text: The story lacks warmth., polarity: negative, has: disapproval}]
  - id: a-higher-cost-annoys
    why: Nobody wants to pay or wait more.
    when: change, unwelcome, costly
    then: a higher cost
    examples: [{text: My commute has tripled., polarity: negative, has: anger}]
  - id: more-of-a-bad-thing-is-worse
    why: What starts, feeds or brings back a bad thing is bad.
    when: change, unwelcome, bad
    then: more of a bad thing
    examples: [{text: Zorbex causes cancer. Our water contains zorbex., polarity: negative, has: fear}]
  - id: less-of-a-good-thing-is-a-setback
    why: What takes from a good thing is bad.
    when: change, unwelcome, less|worsen
    then: less of a good thing
    examples: [{text: Our savings are dwindling., polarity: negative, above: Our savings are vanishing.}]
  - id: a-good-thing-ended-is-a-loss
    why: The end of a good thing is mourned, however happy its name.
    when: change, unwelcome
    then: a good thing lost
    examples: [{text: All her hopes of happiness were now at an end., polarity: negative, has: sadness}]

  - id: a-lower-cost-pleases
    why: Everybody would rather pay or wait less.
    when: change, welcome, costly
    then: a lower cost
    examples: [{text: My commute has halved., polarity: positive, below: My income has doubled.}]
  - id: relief-by-another-is-gratitude
    why: When somebody else takes a bad thing away, the writer is grateful to them.
    when: change, welcome, bad, by another
    then: relief thanks to another
    examples: [{text: The dentist got rid of my toothache., has: trust}]
  - id: a-bad-thing-kept-away-is-safety
    why: Harm that is prevented, or does not come back, leaves one safe.
    when: change|nearness, welcome, bad, prevent|denied|lack|nearness
    then: a bad thing kept away
    examples: [{text: We avoided a disaster., polarity: positive, has: trust}]
  - id: less-of-a-bad-thing-is-relief
    why: What takes from a bad thing is good.
    when: change, welcome, bad, less
    then: less of a bad thing
    examples:
      - {text: My tumour shrank., polarity: positive, has: joy, below: My tumour vanished.}
      - {text: Complaints have dropped by half., polarity: positive, lacks: anger}
  - id: a-bad-thing-ended-is-relief
    why: The end of a bad thing is a relief, however grim its name.
    when: change, welcome, bad
    then: a bad thing ended
    examples: [{text: The rash has disappeared., polarity: positive}, {text: My tumour vanished., above: My income doubled., compare: joy}]
  - id: a-good-thing-from-another-is-gratitude
    why: When somebody else adds to a good thing or restores it, the writer is grateful to them.
    when: change, welcome, by another, not denied
    then: a good thing thanks to another
    examples: [{text: My boss doubled my allowance., has: trust}]
  - id: a-good-thing-back-is-relief
    why: What was taken for granted is a joy once it has been missed.
    when: change, welcome, return|mend|help|favour
    then: a good thing regained
    examples: [{text: My appetite has returned., polarity: positive, below: My income has doubled., compare: optimism}]
  - id: more-of-a-good-thing-is-a-gain
    why: What adds to a good thing is good.
    when: change, welcome
    then: more of a good thing
    examples: [{text: Attendance has doubled., polarity: positive}]
