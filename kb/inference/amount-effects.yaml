# Predicates that make a thing more or less.
source: model-written
facts:
  # These only look like the verbs below.
  Undergoes nothing: grow up, fall asleep, fall in love, drop by, drop in, stop by, pass by, end up, start out, jump in, climb in
  Makes nothing: >-
    end up, cut into, cut up, go down to, have to, get to, get on, get in, get off, keep in mind, raise a question, shed tear, raise warning, raise alarm, raise point,
    raise eyebrow, raise hand, raise voice, raise glass, raise child, raise issue, drop line, drop hint, cut corner, lift finger, catch eye, catch breath, catch glimpse,
    lose count, lose track, keep eye, keep track, keep company, drop of/n, cut of/n, dip of/n, add to that
  Makes more: >-
    increase, raise, boost, double, triple, treble, quadruple, multiply, enlarge, expand, extend, lengthen, widen, broaden, deepen, heighten, intensify, amplify, magnify,
    strengthen, reinforce, bolster, augment, escalate, inflate, swell, hike, elevate, maximise, maximize, accelerate, speed up, hasten, quicken, step up, ramp up, crank
    up, jack up, bump up, push up, drive up, put up, mark up, scale up, build up, pile up, rack up, run up, top up, beef up, turn up, whip up, stir up, add to, pile on,
    heap on, feed, fuel, fan, stoke, nourish, nurture, foster, encourage, stimulate, spur, breed, propagate, compound, prolong, redouble, thicken, fatten, up, replenish,
    refill, recharge, enrich, sharpen, inflame, supercharge, turbocharge, accumulate, amass, lift up, increase/n, rise/n, growth/n, surge/n, spike/n, jump/n, hike/n,
    boost/n, boom/n, upturn/n, uptick/n, upsurge/n, upswing/n, escalation/n, expansion/n, extension/n, spread/n, build-up/n, buildup/n, accumulation/n, doubling/n,
    abundance/n, glut/n, proliferation/n, influx/n, booster/n, put amount on, slap amount on, stick amount on, tack amount on, put amount onto, double up, bulk up,
    stretch out, drag out, spin out, pad out, tighten, toughen, send up, force up, fill up, top off, spread, churn out, spit out, spew, pump out, belch, kick up, blow
    around, delivery of/n, supply of/n, shipment of/n, access to/n, funding for/n, support for/n, campaign for/n, addition to/n, flood of/n, gain in/n, recovery of/n,
    recovery in/n, creation of/n, production of/n, construction of/n, provision of/n, approval of/n, repair of/n, opening of/n, reopening of/n, renewal of/n, rollout
    of/n, availability of/n
  Undergoes more: >-
    increase, rise, grow, climb, soar, surge, rocket, skyrocket, spike, jump, leap, balloon, mushroom, snowball, spiral, swell, expand, enlarge, widen, broaden, deepen,
    lengthen, thicken, heighten, intensify, strengthen, escalate, multiply, double, triple, treble, quadruple, proliferate, spread, mount, accumulate, build, accelerate,
    quicken, boom, burgeon, abound, peak, metastasise, metastasize, advance, progress, rage, flare, inflate, go up, shoot up, creep up, edge up, inch up, tick up, build
    up, pile up, mount up, stack up, add up, ramp up, flare up, pick up, speed up, pour in, flood in, roll in, gain ground, get close, get closer, come closer, draw near,
    draw closer, close in, edge closer, gain strength, gather pace, go through the roof, hit a record high, reach a record high, hit a high, be up, be on the rise, be on
    the increase, be through the roof, be at a record high, be everywhere, get big, get bigger, get high, get higher, get long, get longer, get strong, get stronger, get
    louder, get large, get larger, get deeper, high/a, higher/a, more/a, bigger/a, larger/a, greater/a, longer/a, stronger/a, plentiful/a, abundant/a, ample/a, rife/a,
    rampant/a, widespread/a, endless/a, sky-high/a, astronomical/a, soaring/a, rising/a, growing/a, mounting/a, increased/a, increasing/a, unlimited/a, boundless/a,
    frequent/a, commoner/a, hefty/a, steep/a, gain, tighten, fill up, fill out, bulk up, go through the ceiling, head up, trend up, move up, race ahead, get heavier, get
    thicker, get wider, get steeper, get frequent, come thick and fast, keep coming, keep rising, keep growing, keep climbing, rack up, heavier/a, thicker/a, wider/a,
    deeper/a, louder/a, steeper/a, doubled/a, countless/a, numerous/a, elevated/a, raised/a, get nearer, get near, come nearer, creep closer, move closer, inch closer,
    twice/a, double/a, triple/a, noticeable/a, pronounced/a, intense/a, prevalent/a, persistent/a, dense/a, creep upward, go upward
  Makes less: >-
    decrease, reduce, lower, lessen, diminish, shrink, halve, cut, slash, trim, shorten, narrow, weaken, dilute, minimise, minimize, curb, curtail, limit, restrict, cap,
    ration, deplete, drain, sap, erode, dent, dampen, damp, dull, blunt, numb, deaden, muffle, mute, soften, ease, alleviate, relieve, soothe, allay, assuage, mitigate,
    moderate, temper, calm, quell, subdue, suppress, stifle, slow, stunt, starve, undermine, devalue, downsize, dock, deflate, decimate, tame, offset, cut back, cut back
    on, cut down on, scale back, scale down, bring down, drive down, push down, knock down, mark down, tone down, water down, wear down, whittle down, pare back, slow
    down, calm down, keep down, hold down, rein in, roll back, eat into, eat up, eat away, eat away at, chip away at, use up, burn through, thin out, wind down, pay down,
    crack down on, clamp down on, take the edge off, dip into, skimp on, swallow up, gobble up, guzzle, decrease/n, reduction/n, drop/n, fall/n, decline/n,
    dip/n, slump/n, cut/n, cutback/n, downturn/n, slowdown/n, erosion/n, depletion/n, shrinkage/n, plunge/n, relief/n, reliever/n, easing/n, lull/n, crackdown/n,
    suppressant/n, shortfall/n, take amount off, knock amount off, shave amount off, cut amount off, slice amount off, chop amount off, trim amount off, lop amount off,
    wipe amount off, take amount from, pare, throttle, thin, drag down, force down, hold back on, scale back on, flatten out, cap on/n, limit on/n, limit to/n, curb on/n,
    restriction on/n, freeze on/n, brake on/n, squeeze on/n, discount on/n, relief on/n, rebate on/n, gap between/n, interval between/n, time between/n, break from/n,
    respite from/n, rest from/n, slide in/n, collapse in/n, crash in/n, hole in/n, gap in/n, dent in/n, drain on/n, strain on/n
  Undergoes less: >-
    decrease, fall, drop, decline, dip, sink, slide, slip, slump, plummet, plunge, tumble, nosedive, dive, tank, crater, shrink, dwindle, diminish, lessen, halve, ebb,
    wane, recede, retreat, subside, abate, ease, fade, weaken, slacken, slow, narrow, shorten, thin, taper, erode, shrivel, deflate, drain, reduce, relent, flag, sag,
    stall, stagnate, regress, go down, come down, die down, calm down, settle down, quieten down, quiet down, slow down, wind down, fall off, drop off, tail off, taper
    off, ease off, ease up, let up, level off, thin out, fall away, ebb away, drain away, die away, wear thin, run low, run short, run down, lose ground, back off, back
    away, lose strength, take a hit, take a dive, hit rock bottom, hit a record low, hit a low, fall through the floor, be down, be on the wane, be in decline, be on the
    decline, be in short supply, be at a record low, be under control, be in remission, be in retreat, get small, get smaller, get low, get lower, get short, get shorter,
    get weak, get weaker, low/a, lower/a, less/a, fewer/a, smaller/a, shorter/a, weaker/a, scarce/a, rarer/a, infrequent/a, meagre/a, meager/a, sparse/a, negligible/a,
    minimal/a, dwindling/a, falling/a, shrinking/a, declining/a, reduced/a, diminished/a, depleted/a, loosen, lighten, soften, dim, wither away, waste away, wear away,
    shrink away, head down, trend down, move down, slip back, fall back, drop back, dry out, peter away, trickle away, get thinner, get lighter, get narrower, get rarer,
    get fainter, get milder, be thin on the ground, be few and far between, thinner/a, narrower/a, fainter/a, milder/a, slimmer/a, scarcer/a, halved/a, lowered/a, half/a,
    faint/a, patchy/a, sporadic/a, cool off
