# The words by which a clause is given its frame: whether it is denied, how it is meant, and when it holds.
source: model-written
# As an adverb, a determiner or a pronoun, these deny their clause.
negators: not, never, no, neither, nor, none, nothing, nobody, hardly, barely, scarcely, zero
# "Not only" denies nothing.
after a false negator: only, just, merely
# A clause starts at these, whatever the parser made of it.
openers: but, because, although, whereas, unless, until, however, when, whenever, if, which, except, cause, while, though, yet
# The recogniser reads each side of these by itself.
contrasts: but, yet, although, though, whereas
conditions: if, unless, whether, provided, supposing, assuming, barring
requests: please, kindly
obligations: should, must, ought
possibilities: can, could, may, might, would
futures: will, shall
# What the complement of these verbs says is wished, is somebody's words, or is still to come.
wishes: want, wish, hope, need, try, pray, plan, aim, intend, expect, decide, ask, beg, promise, attempt, seek, prefer, like, love
reports: say, tell, claim, insist, reply, answer, shout, whisper, write, report, announce, add, explain, cry, exclaim, mutter
# What follows these is feared or wondered, and so is not asserted.
doubts: fear, afraid, scared, frightened, terrified, worry, worried, anxious, concerned, nervous, dread, suspect, doubt, wonder, imagine, pretend, dream
prospects: go, threaten, about, due, likely
# To fail to do a thing is not to do it.
denials: fail, refuse, forget, neglect, unable, struggle, decline
# With these the subject is in the state that follows: "it went cold", "she is in prison".
links: be, get, become, go, turn, stay, remain, seem, feel, look, taste, smell, sound, come, arrive, grow, prove, run, keep
# A noun of action names its theme after these: "a drop in crime", "a cure for gout".
themes: of, in, on, for, against, from, to
# What is prevented follows this: "kept me from sleeping".
hindrances: from
# "Half of my savings" is about the savings.
portions: none, half, lot, lots, rest, bit, part, most, majority, plenty, load, loads, piece, pair, bunch, kind, sort, type, pool, puddle, layer, lump, chunk, strand, cloud, swarm, bottle, cup, glass, slice, bowl, plate, bag, pint, scoop, tin, packet, plenty
excesses: too, overly, excessively
into: in, into, inside, on, onto, through, down, over, under, up, within
out of: out, off
# What falls or climbs with one of these moves, and is no less or more.
paths: into, onto, on, off, through, down, up, over, out, asleep
# With these, what came is extra and takes nothing's place.
additions: also, too, extra, free, complimentary, plus, well, first
# With these the subject goes, though the verb has an object: "the mice left our barn".
departures: leave, flee, desert
# With these too it is the subject that fares well or ill: "the wasps survived the frost".
endurances: survive, outlive, outlast
# These say what a word means.
definitions: be, mean
motions: pass, leave, depart, move, come
# What one stops in these ways is one's own, and is not taken from anybody else.
renunciations: quit, give up, give up on, leave off, swear off, grow out of, be done with, be through with
toward: toward, towards, to, near, closer, nearer, around
away: away, from
# The verbs that tell what came of an order, the words that stand for what was ordered, and the verbs whose object is what came.
deliveries: be, get, receive, give, send, deliver, bring, serve, arrive, come, have, turn, show, put, hand, ship, install, fit, make, take, charge, cost, last, pay, end, land, book, assign, allocate, seat, supply, provide, offer, finish, score, paint, cut, print, leave, go, become, place, move, send, post, reach, contain, weigh, measure, sell, build, deliver
stand ins: it, one, ones, them, they, that, this, both, exactly, mine, ours, there, dozens, hundreds, plenty
handings: get, receive, give, send, deliver, bring, serve, hand, ship, unwrap, find, offer, assign, allocate, install, fit, supply, issue, prescribe, win, sell, pack, post, pour, make, buy, print, bake
# Of those, the ones whose subject gets it.
takings: get, receive, unwrap, find, have, win
# Before a name or a date, these say where or when something is felt, and not why.
settings: in, on
# A goal ends, and its outcome starts, at one of these.
joiners: and, but, yet, however
reversals: but, yet, however, unfortunately, sadly
# These deny a thing without denying the clause.
lacks: without, minus
# These may foresee a bad thing as well as a good one.
forecasts: expect, estimate, promise, guarantee, tell, suppose, wait
# After these, a "but" tells what stood in the way.
strivings: want, hope, plan, try, need, mean, intend, ask, wish, apply, aim, promise, suppose, book, request, beg, attempt
# These say that something else came.
substitutes: instead, else, another, different, elsewhere, opposite, anyway
arrivals: arrive, come, reach, get, turn, show, land, appear
# To deny one of these of a thing is not to say that it fails.
states: have, need, require, cost, weigh, take, use, matter, mean, mind, care, bother, want, like, know, think, believe, say, exist, belong, make, change, include, contain, leave, wait, help, deserve, lie, miss, happen, mention, appear, add, compare, beat, affect, interfere, disappoint, count
abilities: can, could, manage
# A tool follows these.
instruments: with, through, using
# What a trap or a filter does.
catchings: catch, trap, flag, block
# The object of these is what the subject puts out.
outputs: blow, give, produce, make, print, pour, dispense, deliver, lay, yield, pump, spit, serve, brew, bake, return, take
# With these, a thing happened in spite of something.
persistences: since, still, despite, anyway, regardless, nonetheless, nevertheless
# With these, what comes out of a place was in it.
issuings: come, pour, drip, leak, seep, ooze, gush, billow, trickle, spill, crawl, rise, emerge
# In a denied clause, these say that it used to hold.
cessations: longer, anymore, more
# These say how much a verb holds, alone or with a word of frequency.
degrees: more, less
frequencies: often, frequently, regularly
# "Than" with one of these tells of a change, and with anything else of a comparison.
former times: before, use, last, ever, usual, previously, yesterday, ago, once, earlier, normal, old
# Said of a solid thing, these tell of motion rather than amount.
falls: fall, drop, sink, slide, slip, tumble, dive, plunge, dip, cut, lower, trim, stop, close, lift, clear, go, slow, break, freeze, pull, throw, take, put, turn, switch, shut, be
# A thing belongs to whoever owns what follows these.
seats: in, on, of, at, from
# These stand around a word that is being defined: "to be morpy means being ill".
defining words: to, be, being, is, a, the, if, when, you, someone, somebody, something, get, getting, mean, means, that, are, it, they, very, feel, feeling, word
# Whoever does not do one of these has failed.
attainments: know, find, get, reach, win, take, gain, succeed, score, last, make, sell, see, notice, guess, escape
# "Half as many" is less, and "twice the" more.
multiples: half, twice, double, triple
# What follows these has been got past.
crossings: through, over, past, under
# These stand for the subject where no other owner is named.
third owners: its, their, her, his
# With "through", these say that something got past.
showings: show, hear, feel, smell, soak, get, fall, burn, bite, bleed, poke, shine
# What follows these is needed.
needs: need, needs, require, requires
# Whoever tells of one of these in the past, and then of something else, did not get it.
longings: want, hope, wish, dream, aim, plan, mean, intend, pray, long, count, expect, promise, ask, request, book, reserve, pay, specify, suppose, apply, vote, bid, beg, root, bet, set, strive, yearn, crave, fancy, need, tell, audition, campaign, go, bank, come, head
# These are steps toward a goal rather than its outcome.
steps toward: go, decide, stop, call, ask, look, try, head, search, find, pick, choose, order, buy, walk, drive, think, know, hear, read, check, start, begin, visit, recommend, suggest, explain, help, remember, figure, book, sit, wait, tell, say, talk, speak, use, need, work
# These say that a request was met.
consents: yes, okay, fine, agree, let, oblige, allow, accept, approve, grant, manage, succeed, comply, honour, honor
# A tool that does one of these to what it is made against has not dealt with it.
sparings: fill, cover, feed, add, leave, set, make, miss, ignore, push, move, smear, give, bring, put, spare, skip, let, grow, help, love
# What follows these with "to" comes about. After any other verb it is only meant to.
achievements: manage, start, begin, continue, happen, seem, appear, help, come, get, have, tend, prove, go, use, cease, fail, refuse, forget, neglect, struggle, decline, threaten, be, cause, force, allow, turn, proceed, serve, combine
# With these, a job is only partly done.
limiters: only, just, partly, sometimes, occasionally, half
# These state a goal only with "to": to try a place is not to aim at it.
endeavours: try, attempt, wish, train, mean
# With these, a child or a friend is nobody in particular.
indefinites: a, some, any, every
# Only one side can do these.
contests: win
# Whoever does one of these for the writer settles what the writer gets.
choosings: choose, pick, select, elect, decide, settle, opt, allot, switch, change, swap, substitute, transfer, drive, hit, admit, cast, schedule, vote, see, catch, meet
# These tell more of the ordering, and nothing of what came.
purchases: order, pay, prepay, book, reserve, ask, request, want, need, feel, plan, proceed
# What is asked with these is a question and not a goal.
enquiries: if, whether, about, why, how, what, where, when
# What is there to hold things back must not do these.
admissions: let, allow, admit
# A thing that has one of these done to it is where somebody wants it.
uses: eat, drink, sip, enjoy, read, use, watch, check, order, buy, wear, make, cook, serve, share, try, feed, walk, play, write, sell, store, keep, pack, carry, bring, take, prefer, like, love, want, need
# With "through", these say that something got past.
passings: walk, run, go, pass, slip, squeeze, fly, blow, jump, push, break, cut, work, make, see
# Whoever does one of these "to" do something has that as a goal.
journeys: go, come, drive, fly, travel, walk, run, cycle, sail, hike, climb, queue, rush, hurry, stay, wake, get, save, pay, train, study, move, stop, return, call, ring, phone
# To deny one of these is to deny what follows: "I don't think I will".
stances: think, believe, imagine, see, expect, suppose, doubt, plan, intend, want, go, have, need
# With one of these a sentence is about a place of business.
venues: here, place, service, menu, customer, customers, business, location, order, price, prices, table, room, rooms
# These too say where a thing is.
amid: across, behind, among
# With these a thing is inside another, and not merely on it.
enclosings: in, into, inside
# These say only where something is, or came to be.
whereabouts: be, find, end, land, fall, go, get, lie, sit, stick, lodge, float, drop, spill, pour, run, leak, turn, grow, live, nest, roll, slide, come, discover, embed
# What lies on "its" one of these has gone over.
flanks: side, roof, back, nose
# Whatever its owner is then said to do, one of these has come to nothing.
hopes: hope, pray, dream, count, long, wish, bank
# With these somebody gets what was wanted.
seizures: get, take, buy, win, receive, grab, snatch, land, bag, eat, drink, finish, use, claim
# What a tool does "by" one of these, nobody asked of it.
unbidden: itself, themselves
# What follows these is what a tool is used against, and no fault of its own.
occasions: in, during, at, against, after
# A clause that starts with one of these tells why or when, and not what came of a goal.
subordinators: so, once, which, wherever, whatever, whoever, hopefully, since, because, when, while, if, although, though, as, unless, than
# A goal that names only one of these may be met by anything.
unspecified: something, anything, somewhere, anywhere, someone, somebody
# With these a size or a limit is what the subject needs: "I take a size 9".
fittings: be, take, wear, have
# Before a noun these say which one, and describe no state.
datings: last, next, first, previous, old, usual
# In the present, a clause that starts with one of these reports no event.
habits: after, before, when, whenever, once, until
# Nor does one that starts with these.
suppositions: as though, as if, as long, so long, in case, how long
# What follows these in "-ing" was done.
means: by, after, for, since, despite, in
# A tool that has none of these has done nothing.
results: nothing, effect, difference, good, impact
# With "like", "as" or an adverb of praise or blame, these tell how a thing is dealt with or seems, and change nothing.
manners: treat, handle, come
# To be out of one of these is to lack nothing.
spheres: sight, business, way, town, control, reach, place, question, world, line, touch, character, league, love, spite, respect, curiosity, pity, habit, necessity, kindness, doubt
# What is in one of these is only thought of.
minds: head, mind, heart, dream, memory, thought, imagination
# In a denied clause, these before a quality say that it is at its height: "never ran so well".
pointings: so, such, this, that
# In the present, with a time, these give a timetable: "the lease ends in May".
terms: end, expire, finish, close, lapse
# To want a thing one of these is not to want it.
riddances: out, gone, away
# To lose one of these is not to be rid of it.
struggles: war, battle, fight, argument, dispute, quarrel, struggle, lawsuit, duel, feud, mind, head
# It is no relief when one of these befalls a bad thing.
squanderings: waste, squander, burst, explode, suffer, give way, backfire, begrudge, dismiss
# In the present, these tell of what is still to come, so that nothing has come of it.
intentions: plan, intend, aim, mean
# With a comparative, these say that it is unmatched: "never a kinder host".
rarities: never, rarely, seldom
# Not to do one of these to a better one is to have the best.
encounters: find, meet, see, imagine, think, ask, wish, hope, want, pick, choose, have, know, taste, eat, hear, read
# With these a denied comparative says that nothing changed: "it never got better".
becomings: get, become, grow, turn, afford
# These take away only what is unwanted. Done to a good thing they mean something else: "it lifted my mood".
reliefs: get out of, lift, pay off, repay, control, temper, hand back
# A goal after one of these is held against the rest of its sentence: "although I asked for decaf".
concessions: although, though, when, after, despite
# A goal with one of these is missed by any price.
gratuities: free, complimentary, included, gratis
# When one of these does harm, it has not failed.
arms: weapon, explosive device
# With these a goal is a habit, and no one thing came of it.
routines: always, often, sometimes
# These have a frequent rival sense. In the plural, after a name or after "is a", a fact holds of one only where a cue of kb/words/senses.yaml shows its sense.
homonyms: fan, bat, seal, mole, pitcher, coach, tank, bolt, monitor, cricket
# In the plural and with a capital, these name a team.
mascots: >-
  bear, bull, shark, lion, tiger, wolf, panther, jaguar, hornet, eagle, hawk, falcon, raven, dolphin, ram, colt, cub, duck, penguin, coyote, grizzly, fox, wasp, spur,
  jet, rocket, piston, clipper, charger, net, nugget, flame, hurricane, blade, hammer, bill, sun, twin, pirate, raider, predator, devil
# A verb and a noun that mostly make a figure of speech, so that no chain joins them.
sayings: >-
  break ice, break mould, break mold, break ground, break news, break silence, break sweat, break stride, break rank, break bread, break habit, break internet,
  burn bridge, burn rubber, burn calorie, burst bubble, cut corner, cut slack, cut mustard, cut chase, cut tooth, clear air, clear throat, clear deck,
  clear coast, crack joke, crack smile, crack code, crack whip, drop ball, drop hint, drop line, drop bombshell, drop mic, drop subject, drop guard, drop jaw,
  drown sorrow, eat word, eat crow, eat hat, eat heart, fill shoe, fill void, fill gap, hit road, hit hay, hit sack, hit book, hit spot, hold horse,
  hold tongue, hold fort, hold candle, hold breath, keep eye, keep tab, keep profile, kick bucket, kill time, kill light, lose thread, lose plot, lose marble,
  lose track, lose count, lift finger, lift lid, miss beat, spare expense, spare thought, raise eyebrow, raise roof, raise glass, raise toast, raise hand,
  raise question, raise stake, rock boat, shoot breeze, spill bean, spill gut, split hair, steal show, steal heart, steal glance, steal kiss, steal thunder,
  steal spotlight, steal scene, stop press, stop buck, take biscuit, take plunge, take breath, throw towel, throw shade, turn table, turn tide, turn head,
  turn corner, turn leaf, twist arm, melt heart, blow mind, blow whistle, blow steam, knock sock, bury hatchet, bite bullet, bite tongue, pull leg, pull string,
  open floodgate, push envelope, thicken plot, fly time, fly spark, freeze hell, sail ship
