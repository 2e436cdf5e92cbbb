# The poles of scales: which words stand in for a pole, and which poles oppose each other.
source: model-written
facts:
  CountsAs hot: boiling, scalding, scorching, piping, steaming, sizzling, sweltering, roasting, searing, baking, red-hot, overheated
  CountsAs warm: toasty, heated
  CountsAs cold: freezing, icy, chilly, chilled, frigid, frosty, ice-cold, stone-cold, arctic, unheated, nippy
  CountsAs lukewarm: tepid
  CountsAs frozen: iced over, iced up
  CountsAs melted: molten, melty, thawed, defrosted, liquefied
  CountsAs wet: damp, soaked, soaking, sodden, drenched, dripping, sopping, soggy, waterlogged, saturated, flooded, clammy, dank
  CountsAs dry: parched, arid, bone-dry, dried, dehydrated, desiccated, dried out, dried up
  CountsAs moist: juicy, succulent
  CountsAs sharp: razor-sharp, sharpened, honed
  CountsAs blunt: blunted, unsharpened
  CountsAs jagged: splintered, splintery, spiky, barbed
  CountsAs full: overflowing, brimming, overfull, stuffed, bulging, filled, brimful
  CountsAs empty: emptied, depleted, drained, unfilled, half-empty
  CountsAs crowded: packed, crammed, heaving, overcrowded, rammed, congested, mobbed, gridlocked
  CountsAs deserted: unattended, unmanned, unstaffed, abandoned
  CountsAs tight: taut, skintight, constricting, tightened
  CountsAs loose: slack, loosened, unscrewed, detached, unfastened, undone, untied
  CountsAs baggy: saggy, shapeless, droopy
  CountsAs hard: rock-hard, hardened, rocklike, stony
  CountsAs soft: squishy, squashy, spongy, mushy, softened, pillowy, fluffy, plush
  CountsAs tough: chewy, leathery, rubbery, gristly, stringy, sinewy
  CountsAs stiff: rigid, inflexible, stiffened, unbending
  CountsAs flexible: bendy, supple, pliable, stretchy, elastic
  CountsAs limp: floppy, wilted, flaccid, drooping, withered, shrivelled, shriveled
  CountsAs crisp: crispy, crunchy
  CountsAs loud: noisy, deafening, blaring, booming, thunderous, ear-splitting, raucous, rowdy
  CountsAs quiet: silent, hushed, inaudible, muted, muffled, noiseless, soundless
  CountsAs bright: dazzling, blinding, luminous, well-lit, sunlit, illuminated
  CountsAs dark: dim, unlit, pitch-black, pitch-dark, dingy, darkened, dimmed
  CountsAs big: large, huge, enormous, massive, giant, gigantic, oversized, immense, colossal, vast, bulky
  CountsAs small: tiny, minuscule, miniature, undersized, teeny, microscopic, puny, titchy
  CountsAs spacious: roomy, capacious, cavernous
  CountsAs cramped: poky, pokey, claustrophobic
  CountsAs heavy: weighty, hefty, leaden
  CountsAs light: lightweight, weightless, featherweight, featherlight
  CountsAs thick: chunky, viscous, thickened
  CountsAs thin: paper-thin, wafer-thin, threadbare, thinned
  CountsAs runny: watery, soupy, sloppy
  CountsAs fast: quick, rapid, speedy, swift, snappy, zippy, prompt, instant, brisk, instantaneous
  CountsAs slow: sluggish, glacial, laggy, plodding, slowed
  CountsAs long: lengthy, endless, interminable, prolonged, protracted, overlong
  CountsAs short: brief, short-lived, fleeting, shortened, stubby
  CountsAs deep: bottomless, profound
  CountsAs shallow: superficial, skin-deep
  CountsAs wide: broad, widened
  CountsAs narrow: narrowed, constricted
  CountsAs high: elevated, sky-high, soaring, towering
  CountsAs low: rock-bottom, lowered
  CountsAs steep: precipitous, vertiginous
  CountsAs smooth: silky, velvety, satiny, seamless
  CountsAs rough: coarse, scratchy, abrasive, bristly, prickly
  CountsAs bumpy: uneven, potholed, rutted, choppy, turbulent, jerky
  CountsAs lumpy: clumpy, curdled, congealed, clotted
  CountsAs gritty: sandy, grainy, chalky, powdery
  CountsAs sticky: gummy, gluey, gooey, tacky
  CountsAs slippery: slippy, greased
  CountsAs greasy: oily, fatty
  CountsAs open: ajar, opened, gaping, unsealed, unzipped, wide-open
  CountsAs closed: shut, shuttered, boarded up
  CountsAs locked: bolted, padlocked, latched
  CountsAs unlocked: unbolted, unlatched, unsecured
  CountsAs blocked: clogged, obstructed, bunged up, backed up
  CountsAs stuck: jammed, wedged, seized, immovable
  CountsAs crooked: wonky, askew, lopsided, skewed, slanted, tilted, misaligned, off-centre, off-center
  CountsAs bent: warped, buckled, twisted, bowed, kinked, misshapen
  CountsAs flat: deflated, flattened, punctured
  CountsAs inflated: pumped up, blown up
  CountsAs crushed: squashed, squished, smushed, mangled
  CountsAs wrinkled: creased, crumpled, rumpled, wrinkly, crinkled
  CountsAs tangled: knotted, matted, snarled
  CountsAs clean: spotless, immaculate, pristine, washed, scrubbed, sterile, unstained
  CountsAs dirty: filthy, grimy, grubby, soiled, stained, muddy, dusty, mucky, unwashed, smeared, streaky, sooty, smudged
  CountsAs tidy: neat, orderly, uncluttered
  CountsAs messy: untidy, cluttered, disordered
  CountsAs ripe: ripened
  CountsAs unripe: underripe
  CountsAs raw: uncooked, undercooked, underdone, underbaked, unbaked, doughy
  CountsAs cooked: well-done, cooked through
  CountsAs burnt: burned, charred, scorched, singed, incinerated, cremated, overcooked, overdone
  CountsAs stale: day-old, musty, fusty
  CountsAs rotten: rancid, putrid, decayed, mouldy, moldy, spoilt
  CountsAs transparent: see-through, translucent
  CountsAs clear: crystal-clear, limpid
  CountsAs cloudy: murky, turbid, misty, foggy, fogged, hazy, misted, steamed up
  CountsAs blurry: blurred, fuzzy, unfocused, pixelated, out of focus
  CountsAs faint: faded, washed-out, indistinct
  CountsAs shiny: glossy, gleaming, lustrous
  CountsAs green: greenish, greeny
  CountsAs brown: brownish, browned
  CountsAs black: blackened, blackish
  CountsAs yellow: yellowed, yellowish, yellowing, jaundiced
  CountsAs grey: gray, greyish, grayish, ashen
  CountsAs pink: pinkish
  CountsAs red: reddish, reddened, bloodshot
  CountsAs blue: bluish, blueish
  CountsAs purple: purplish
  CountsAs white: whitish, whitened, bleached
  CountsAs pale: pallid, pasty, wan
  CountsAs fizzy: carbonated, effervescent, bubbly
  CountsAs sour: acidic, vinegary, tart, soured
  CountsAs sweet: sugary, syrupy, sweetened
  CountsAs salty: briny, oversalted, brackish
  CountsAs bitter: acrid
  CountsAs spicy: fiery, peppery
  CountsAs bland: tasteless, flavourless, flavorless, unseasoned, insipid
  CountsAs strong: powerful, potent, mighty
  CountsAs weak: feeble, weakened, diluted, underpowered
  CountsAs sturdy: robust, durable, rugged
  CountsAs flimsy: fragile, brittle, frail, breakable
  CountsAs steady: stable, consistent
  CountsAs wobbly: shaky, rickety, unsteady, unstable, tottering
  CountsAs predictable: formulaic, foreseeable
  CountsAs unpredictable: erratic, volatile, inconsistent, irregular, intermittent, sporadic, patchy, spotty
  CountsAs awake: wide-awake, sleepless, wakeful
  CountsAs asleep: sleeping, dozing, napping, snoozing
  CountsAs sleepy: drowsy, groggy, dozy
  CountsAs drunk: tipsy, intoxicated, inebriated, drunken
  CountsAs still: motionless, stationary, immobile, unmoving, stagnant
  CountsAs late: overdue, delayed, tardy, belated
  CountsAs punctual: timely, on time
  CountsAs old: ancient, outdated, dated, obsolete, antiquated
  CountsAs new: brand-new, unused
  CountsAs used: second-hand, secondhand, pre-owned, reused
  CountsAs bald: balding, hairless, treadless
  CountsAs hairy: furry
  CountsAs swollen: puffy, bloated, distended, enlarged, inflamed
  CountsAs numb: numbed, deadened
  CountsAs visible: noticeable, conspicuous, exposed
  CountsAs hidden: invisible, concealed, obscured, unnoticeable
  CountsAs private: confidential, secret
  CountsAs public: publicised, publicized
  CountsAs simple: easy, straightforward, effortless
  CountsAs complicated: complex, convoluted, fiddly
  CountsAs frequent: constant, incessant, continual, nonstop
  CountsAs rare: infrequent, scarce
  CountsAs near: nearby, adjacent
  CountsAs far: distant, faraway
  CountsAs leaky: leaking, porous
  CountsAs waterproof: watertight, leakproof, weatherproof
  CountsAs draughty: drafty
  CountsAs stuffy: airless, stifling, unventilated, muggy, humid
  CountsAs airy: ventilated, breathable
  CountsAs blank: wiped, erased
  CountsAs offline: disconnected, unplugged, unreachable
  CountsAs online: connected
  CountsAs occupied: double-booked, overbooked
  CountsAs vacant: unoccupied
  CountsAs alive: living
  CountsAs dead: lifeless
  CountsAs smelly: stinky, pungent, whiffy
  CountsAs rusty: rusted, corroded, tarnished
  CountsAs overgrown: weedy, unmown
  CountsAs identical: indistinguishable
  CountsAs different: mismatched, dissimilar
  CountsAs leak/v: drip/v, seep/v, ooze/v, dribble/v, spurt/v
  CountsAs overflow/v: spill over/v, boil over/v, back up/v
  CountsAs sink/v: capsize/v, founder/v, go under/v
  CountsAs wobble/v: sway/v, teeter/v, totter/v, tilt/v, lurch/v
  CountsAs shake/v: vibrate/v, judder/v, shudder/v, tremble/v, quiver/v
  CountsAs rattle/v: clatter/v, clank/v, clunk/v, clang/v
  CountsAs squeak/v: creak/v, squeal/v, screech/v
  CountsAs buzz/v: hum/v, drone/v, whir/v, whirr/v
  CountsAs crackle/v: hiss/v, fizzle/v, sputter/v, splutter/v
  CountsAs peel/v: flake/v, blister/v
  CountsAs crack/v: split/v, fracture/v, splinter/v, chip/v
  CountsAs break/v: snap/v, shatter/v, rupture/v, fall apart/v, come apart/v
  CountsAs crumble/v: disintegrate/v, erode/v
  CountsAs tear/v: rip/v, fray/v, unravel/v
  CountsAs bend/v: warp/v, buckle/v, kink/v, flex/v
  CountsAs sag/v: droop/v, slump/v
  CountsAs collapse/v: cave in/v, give way/v, topple/v, fall down/v, fall over/v, tip over/v
  CountsAs melt/v: thaw/v, liquefy/v
  CountsAs freeze/v: ice up/v, freeze over/v, ice over/v
  CountsAs burn/v: scorch/v, char/v, singe/v, ignite/v, catch fire/v
  CountsAs smoke/v: smoulder/v, smolder/v
  CountsAs explode/v: burst/v, blow up/v, detonate/v
  CountsAs rust/v: corrode/v, tarnish/v, oxidise/v, oxidize/v
  CountsAs rot/v: decay/v, decompose/v, fester/v
  CountsAs wilt/v: wither/v, shrivel/v
  CountsAs fade/v: discolour/v, discolor/v, wash out/v
  CountsAs smudge/v: smear/v, streak/v
  CountsAs slip/v: slide/v, skid/v, slither/v
  CountsAs stick/v: adhere/v, cling/v
  CountsAs jam/v: seize/v, seize up/v, snag/v
  CountsAs clog/v: clog up/v, silt up/v
  CountsAs stall/v: cut out/v, conk out/v
  CountsAs flicker/v: strobe/v, blink/v
  CountsAs lag/v: stutter/v, buffer/v
  CountsAs smell/v: stink/v, reek/v, pong/v
  CountsAs itch/v: prickle/v, tingle/v
  CountsAs pinch/v: chafe/v, dig in/v
  CountsAs swell/v: bulge/v, bloat/v, puff up/v
  CountsAs curdle/v: clump/v, congeal/v
  CountsAs wrinkle/v: crease/v, crumple/v
  CountsAs fog/v: mist/v, fog up/v, mist up/v, steam up/v
  CountsAs detach/v: fall off/v, come off/v, drop off/v, come loose/v, fall out/v, pop off/v
  CountsAs ring/v: chime/v, toll/v
  CountsAs beep/v: bleep/v, chirp/v
  CountsAs bloom/v: blossom/v, flower/v
  CountsAs sprout/v: germinate/v
  CountsAs shine/v: glow/v, gleam/v
  CountsAs spin/v: rotate/v, revolve/v, whirl/v
  CountsAs move/v: budge/v
  CountsAs work/v: function/v, operate/v
  CountsAs reply/v: respond/v, answer/v
  CountsAs arrive/v: turn up/v, show up/v
  CountsAs sleep/v: doze/v, nap/v, snooze/v, nod off/v, doze off/v
  CountsAs wake/v: wake up/v, awaken/v
  CountsAs shout/v: yell/v, scream/v, bellow/v
  CountsAs swear/v: cuss/v, curse/v
  CountsAs bite/v: nip/v
  CountsAs growl/v: snarl/v
  CountsAs bark/v: yap/v, howl/v
  CountsAs deflate/v: go flat/v
  CountsAs close/v: shut/v
  CountsAs drain/v: drain away/v
  CountsAs cool/v: chill/v
  CountsAs heat/v: warm/v, heat up/v, warm up/v
  CountsAs grip/v: grasp/v, clamp/v
  CountsAs harden/v: solidify/v
  CountsAs swerve/v: veer/v
edges:
  - hot Opposes cold, lukewarm
  - warm Opposes cold
  - cool Opposes hot
  - cold Opposes lukewarm
  - frozen Opposes melted
  - wet Opposes dry
  - moist Opposes dry
  - sharp Opposes blunt, dull, blurry
  - full Opposes empty
  - crowded Opposes deserted
  - tight Opposes loose, baggy
  - hard Opposes soft
  - firm Opposes soft, limp
  - tough Opposes tender
  - stiff Opposes flexible
  - crisp Opposes limp, soggy, soft
  - loud Opposes quiet
  - bright Opposes dark
  - big Opposes small
  - spacious Opposes cramped, small
  - heavy Opposes light
  - thick Opposes thin, runny
  - fast Opposes slow
  - long Opposes short
  - tall Opposes short
  - deep Opposes shallow
  - wide Opposes narrow
  - high Opposes low
  - smooth Opposes rough, bumpy, lumpy, gritty
  - grippy Opposes slippery
  - open Opposes closed
  - locked Opposes unlocked
  - blocked Opposes unblocked
  - straight Opposes crooked, bent
  - level Opposes crooked, bumpy
  - inflated Opposes flat
  - fizzy Opposes flat
  - clean Opposes dirty
  - tidy Opposes messy
  - ripe Opposes unripe, overripe
  - raw Opposes cooked
  - fresh Opposes stale, rotten
  - transparent Opposes opaque
  - clear Opposes cloudy, blurry, vague
  - shiny Opposes dull
  - sweet Opposes sour, bitter
  - spicy Opposes mild
  - tasty Opposes bland
  - strong Opposes weak
  - sturdy Opposes flimsy
  - steady Opposes wobbly, unpredictable
  - predictable Opposes unpredictable
  - awake Opposes asleep, sleepy
  - sober Opposes drunk
  - still Opposes moving
  - punctual Opposes late
  - early Opposes late
  - new Opposes old, used
  - visible Opposes hidden
  - private Opposes public
  - simple Opposes complicated
  - frequent Opposes rare
  - near Opposes far
  - waterproof Opposes leaky
  - airy Opposes stuffy
  - online Opposes offline
  - vacant Opposes occupied
  - alive Opposes dead
  - positive Opposes negative
  - identical Opposes different
  - solid Opposes hollow, runny
  - calm Opposes rough
  - upright Opposes upside-down
  - legible Opposes illegible
  - valid Opposes invalid, expired
  - complete Opposes incomplete, partial
  - accurate Opposes inaccurate
  - neutral Opposes biased
  - genuine Opposes fake, counterfeit
  - permanent Opposes temporary
  - odourless Opposes smelly
  - sink/v Opposes float/v
  - melt/v Opposes freeze/v
  - inflate/v Opposes deflate/v
  - stick/v Opposes detach,/v peel/v
  - grip/v Opposes slip/v
  - hold/v Opposes break,/v collapse/v
  - stand/v Opposes collapse/v
  - bloom/v Opposes wilt/v
  - grow/v Opposes wilt/v
  - drain/v Opposes clog,/v overflow/v
  - connect/v Opposes disconnect/v
  - tighten/v Opposes loosen/v
  - harden/v Opposes soften/v
  - remember/v Opposes forget/v
  - win/v Opposes lose/v
  - pass/v Opposes fail/v
  - appear/v Opposes disappear/v
  - fly/v Opposes crash/v
  - seal/v Opposes leak/v
  - move/v Opposes jam/v
  - heal/v Opposes rot/v
  - obey/v Opposes disobey/v
  - listen/v Opposes ignore/v
  - thicken/v Opposes curdle/v
  - rise/v Opposes sink/v
  - accept/v Opposes reject/v
