# The states that goals ask for, the other words by which an outcome tells of them, and what an undertaking needs.
source: model-written
facts:
  CountsAs light: lose weight/v, lose kilo/v, lose pound/v, lose stone/v, shed kilo/v, shed pound/v, slim/v, slim down/v, drop kilo/v, drop pound/v, slimmer, lighter
  CountsAs heavy: gain weight/v, gain kilo/v, gain pound/v, gain stone/v, put on/v, pile on/v, bulk up/v, fatten/v, heavier, fatter
  CountsAs asleep: sleep/v, sleep in/v, lie in/v, nap/v, nap/n, sleep/n, lie-in/n, sleep
  CountsAs awake: wake/v, wake up/v, stay up/v, get up/v, keep up/v, lie awake/v, wide-awake, sleepless, insomnia/n
  CountsAs wet: rain/v, rain/n, drizzle/v, drizzle/n, downpour/n, rainy, bucket down/v, thunderstorm/n, storm/n, sleet/v, pour down/v, pour/v, hail/v, shower/v
  CountsAs dry: sun/n, sunshine/n, sunny, cloudless, drought/n, heatwave/n
  CountsAs quiet: quietly/r, silence/n, peace/n, peaceful, tranquil, whisper/v, hush/n
  CountsAs loud: >-
    noise/n, traffic/n, siren/n, building site/n, ring/v, racket/n, din/n, drill/v, hammer/v, blare/v, bark/v, scream/v, shout/v, bang/v, snore/v, nightclub/n, disco/n, loudspeaker/n, speaker/n,
    roadworks/n, motorway/n, jackhammer/n, karaoke/n
  CountsAs fast: quickly/r, soon/r, promptly/r, immediately/r, instantly/r, speed up/v, overnight/r
  CountsAs slow: slowly/r, crawl/v, drag on/v, slow down/v, forever/r, ages/n
  CountsAs big: enlarge/v, grow huge/v, widen/v
  CountsAs short: shorten/v, crop/v, shave off/v, cut off/v, take off/v, chop off/v, shave/v, buzz cut/n
  CountsAs long: lengthen/v, extend/v, grow hair/v, grow out/v
  CountsAs open: open/v, reopen/v, unlock/v
  CountsAs closed: close/v, shut/v, close down/v, shut down/v, lock/v
  CountsAs private: anonymous, hush up/v, keep quiet/v, secret/n, surprise/n, hide/v
  CountsAs public: announce/v, publish/v, blab/v, reveal/v, leak out/v, find out/v, let slip/v, broadcast/v, blurt/v, know/v, guess/v
  CountsAs cheap: inexpensive, affordable, budget, bargain/n
  CountsAs expensive: pricey, costly, dear, fortune/n, overpriced
  CountsAs subtle: understated, discreet, muted, restrained
  CountsAs garish: neon, gaudy, lurid, flashy, fluorescent
  CountsAs alone: undisturbed, solitude/n, privacy/n
  CountsAs disturbed: interrupt/v, disturb/v, barge in/v, pester/v, crowd/n
  CountsAs available: in stock, vacant, spare
  CountsAs unavailable: sell out/v, sold out, book up/v, discontinue/v, run out/v
  CountsAs cancel/v: call off/v, scrap/v, abandon/v, postpone/v, fall through/v, pull out/v, back out/v, rain off/v, axe/v
  CountsAs proceed/v: go ahead/v, take place/v, go through/v, carry on/v
  Expresses promise: be down for, be slated for, be pencilled in for
  CountsAs keep/v: leave standing/v, spare/v, preserve/v, retain/v, hold onto/v, renew/v
  CountsAs remove/v: >-
    gone, sell/v, knock down/v, cut down/v, chop down/v, pull down/v, tear down/v, take down/v, take away/v, throw out/v, throw away/v, fell/v, demolish/v, get rid/v, bin/v,
    delete/v, give away/v, rip out/v, dig up/v
  CountsAs stay/v: leave standing/v, spare/v, stay on/v, remain/v, stick around/v, wait/v, stay put/v
  CountsAs leave/v: depart/v, go away/v, move out/v, move away/v, walk out/v, drive off/v, walk off/v, pull away/v, go home/v, quit/v, resign/v, emigrate/v
  CountsAs win/v: come first/v, finish first/v, triumph/v, prevail/v, elect/v, victory/n, winner/n, champion/n, take gold/v, qualify/v
  CountsAs lose/v: come last/v, finish last/v, defeat/n, relegate/v, knock out/v, crash out/v, eliminate/v, come second/v, runner-up/n, loser/n
  CountsAs accept/v: say yes/v, nod/v, admit/v, approve/v, grant/v, hire/v, offer place/v, offer job/v, take on/v, acceptance/n, get in/v, shortlist/v, sign/v, agree/v, consent/v
  CountsAs reject/v: say no/v, shake head/v, turn down/v, refuse/v, decline/v, deny/v, rejection/n, turn away/v, pass over/v, waitlist/v, veto/v
  CountsAs remember/v: recall/v
  CountsAs forget/v: overlook/v, slip mind/v
  CountsAs attend/v: show up/v, turn up/v
  CountsAs absent: stay away/v, stay home/v, no-show/n
  CountsAs raise/v: put up/v, turn up/v, go up/v, rise/v, increase/v, climb/v, more, extra
  CountsAs lower/v: turn down/v, go down/v, come down/v, fall/v, reduce/v, decrease/v, cut/v, halve/v, fewer, less
  CountsAs on: switch on/v, turn on/v
  CountsAs off: switch off/v, turn off/v, unplug/v
  CountsAs hit/v: strike/v
  CountsAs together: side by side, adjoining, adjacent, reunite/v
  CountsAs apart: separate, separately/r, separate/v, split up/v
  CountsAs near: together, next, beside/r, near/r, opposite/r, close
  CountsAs far: avoid/v, dodge/v, stay away/v, stay home/v, keep away/v, apart, away/r, far/r, mile/n
  CountsAs snowy: snow/n, snow/v, snowfall/n, powder/n
  CountsAs windy: blow/v, gust/v, wind/n, breeze/n, breezy, gale/n
  CountsAs windless: becalmed, calm, airless
  CountsAs cloudy: cloud/n, overcast, fog/n, mist/n, cloud over/v
  CountsAs pregnant: conceive/v, expect baby/v
  Needs dry: >-
    picnic, barbecue, beach, camping, hike, cricket, tennis, golf, fireworks, parade, harvest, haymaking, sunbathe/v, camp/v, hike/v, mow/v, outdoor/a, outdoors/r,
    outside/r, festival, walk, bonfire, fete
  CountsAs noticed: notice/v, stare/v, look at/v, spot/v, recognise/v, recognize/v, gawp/v, point at/v, stand out/v, catch sight/v
  CountsAs unnoticed: blend in/v, inconspicuous, incognito, unseen, slip away/v, slip out/v, sneak/v, lie low/v
  CountsAs in touch: call/v, phone/v, ring back/v, text/v, email/v, contact/v, reply/v, write back/v, get back/v, callback/n, drop by/v, come round/v
  CountsAs direct: nonstop, nonstop/n, non-stop, through train/n
  CountsAs indirect: layover/n, stopover/n, connection/n, detour/n
  CountsAs rare: pink, bloody, medium-rare
  CountsAs well-done: grey, charred, cook through/v, cremate/v
  CountsAs meatless: vegetable/n, lentil/n, tofu/n, chickpea/n, bean/n, falafel/n, vegetarian, vegan, veggie, meat-free, plant-based
  CountsAs decaffeinated: decaf/n, decaf, caffeine-free
  CountsAs caffeinated: espresso/n, caffeine/n
  CountsAs weak: watery, dishwater/n, water down/v
  Needs alone: hide/v, privacy, solitude
  Needs private: surprise/v
  Needs clear: stargazing, eclipse, sunset, sunrise, meteor, comet, aurora, view, star, stargaze/v
  Needs snowy: ski/v, skiing, sledge/v, sled/v, snowboard/v, snowman, sledging
  Needs windy: regatta, sail/v, kite, windsurf/v, sailing
  Needs quiet: sleep/v, sleep in/v, nap/v, study/v, concentrate/v, read/v, meditate/v, rest/v, relax/v, revise/v
  Needs open: visit/v, see/v, tour/v, shop/v, buy/v, swim/v, eat/v
  Needs available: buy/v, want/v, order/v, need/v, come for/v, look for/v, be after/v, queue for/v, book/v
  Needs win/v: support/v, back/v, bet on/v, vote for/v, root for/v, cheer for/v, pull for/v, campaign for/v, put amount on/v, bet amount on/v, stand for/v
  Needs accept/v: apply for/v, apply to/v, audition for/v, try out for/v, put in for/v, bid for/v, bid on/v, propose/v, ask for/v, request/v, ask/v, beg/v
  Needs pass/v: study for/v, revise for/v
  Expresses goal: >-
    size/n, be head, head for, be bound for, set off for, set out for, tick, bet amount on, put amount on, be set on, have my heart set on, keep my fingers crossed for, cross my fingers for, hold out hope for, work toward, work towards,
    strive for, revise for, be hoping for, be desperate for, be desperate, be keen, be determined, be eager, be dying for, be dying, idea/n,
    purpose/n, point/n, brief/n, instruction/n, preference/n, resolution/n, favourite/n, arrange, arrange for, set my sights on, have my eye on, be in the mood for, be looking for, be saving,
    buy ticket for, buy ticket to, put my name down for, be going for, put in a order for, place a order for, be in the market for, hunt for, shop for
  Expresses liking: root for, cheer for, vegan/a, vegetarian/a, teetotal/a, coeliac/a, celiac/a
  CountsAs outdoor: outdoors/r, outside/r, garden/n, terrace/n, patio/n, lawn/n, courtyard/n, open air/n
  CountsAs indoor: indoors/r
  CountsAs high: top/n, peak/n
  CountsAs low: bottom/n
  Expresses standard: call for
  CountsAs cat/n: kitten/n
  CountsAs dog/n: puppy/n
  CountsAs horse/n: foal/n, pony/n
  CountsAs late: last, midnight/n, overdue, delay/v
  CountsAs seated: seat/n, sit/v, sit down/v
  CountsAs sprout/v: germinate/v, seedling/n
  Makes mend: resurface, repave, replaster, rewire, repoint, reseal, retile, reroof
  IsChoiceOf landscape: coast, seaside, mountain, countryside, desert, lake, city
  CountsAs brown: tan/n, tanned, bronzed
  IsChoiceOf gait: run, walk, crawl, limp, jog
  IsChoiceOf time of day: dawn, dusk, sunrise, sunset, daybreak, nightfall, lunchtime, midday
  IsChoiceOf channel: email, phone, letter, text, fax, writing, voicemail
  IsChoiceOf terminus: airport, station, harbour, port, hotel, hospital, stadium
  IsChoiceOf outlook: sea, ocean, park, wall, bins, car park, courtyard, motorway, alley
  IsChoiceOf footwear: boot, sandal, trainer, sneaker, slipper, heel, loafer
  IsChoiceOf garment: shirt, jumper, jacket, dress, skirt, trousers, coat, scarf, sock
  IsChoiceOf device: laptop, tablet, phone, desktop, monitor, printer, toaster, kettle
  IsChoiceOf bird: cockerel, rooster, hen, duck, goose
  IsChoiceOf sport: football, rugby, cricket, tennis, hockey, netball, basketball, baseball, golf, swimming
  IsChoiceOf part in a play: lead, chorus, understudy, extra, narrator
  IsChoiceOf coin side: heads, tails
  IsChoiceOf colour: cream, mustard, olive, peach, coral, lime, indigo, mauve, taupe, scarlet
  CountsAs alcohol-free: teetotal, non-alcoholic, virgin, mocktail/n
  CountsAs gluten-free: coeliac, celiac
  CountsAs dairy-free: lactose-free
  CountsAs hot: fiery, spicy
  CountsAs sweet: sugary, syrupy
  CountsAs matte: matt
  CountsAs shiny: glossy, gloss
  IsChoiceOf milk: cow, goat, rice
  IsChoiceOf showing: matinee, evening
  IsChoiceOf measuring system: metric, imperial, inch, centimetre
  IsChoiceOf test result: positive, negative
  IsChoiceOf metal: zinc, iron, tin, pewter
  IsChoiceOf finish: matt, glossy
  IsChoiceOf sweetness: sweet, savoury, savory, dry
  IsChoiceOf access: stairs, lift, ramp
  IsChoiceOf sale: new, ex-display, reconditioned
  IsChoiceOf binding: lined, blank, squared, dotted
  IsChoiceOf age range: adult, junior, infant
  IsChoiceOf crust: thin, deep, stuffed
  IsChoiceOf container: bottle, can, glass, cone, cup, tub, carton
  IsChoiceOf remedy: cash, apology
edges:
  - alcohol-free Opposes wine/n, beer/n, rum/n, vodka/n, gin/n, brandy/n, whisky/n, alcohol/n, alcoholic
  - gluten-free Opposes wheat/n, gluten/n, barley/n, breadcrumb/n, pasta/n
  - dairy-free Opposes cheese/n, butter/n, cream/n, yogurt/n
  - meatless Opposes lamb/n, steak/n, turkey/n, salami/n, chorizo/n, meatball/n, gelatine/n, gelatin/n, anchovy/n, prawn/n, duck/n
  - before/r Opposes after/r
  - above/r Opposes below/r
  - inside/r Opposes outside/r
  - cheap Opposes expensive
  - subtle Opposes garish
  - alone Opposes disturbed
  - available Opposes unavailable
  - on Opposes off
  - seated Opposes stand/v
  - sprout/v Opposes bare
  - stay/v Opposes remove/v
  - noticed Opposes unnoticed
  - alone Opposes in touch
  - direct Opposes indirect
  - rare Opposes well-done
  - meatless Opposes meat/n, bacon/n, ham/n, beef/n, pork/n, chicken/n, sausage/n, pepperoni/n, mince/n, lard/n
  - decaffeinated Opposes caffeinated
  - together Opposes apart
  - windy Opposes windless
  - absent Opposes attend/v, present
  - cancel/v Opposes proceed/v
  - keep/v Opposes remove/v
  - hit/v Opposes miss/v
  - catch/v Opposes miss/v
  - save/v Opposes spend/v, delete/v
  - include/v Opposes exclude/v, omit/v
  - allow/v Opposes forbid/v, ban/v
  - continue/v Opposes stop/v
  - start/v Opposes stop/v
  - succeed/v Opposes fail/v
  - live/v Opposes die/v
  - survive/v Opposes die/v
  - laugh/v Opposes cry/v, yawn/v, groan/v
  - cheer/v Opposes boo/v
  - lend/v Opposes borrow/v
  - join/v Opposes leave/v
  - marry/v Opposes divorce/v
  - acquit/v Opposes convict/v
  - upgrade/v Opposes downgrade/v
  - empty/v Opposes charge/v
  - plain Opposes fancy, patterned, ornate
  - formal Opposes casual, informal
  - modern Opposes traditional, antique
  - natural Opposes artificial, synthetic
  - indoor Opposes outdoor
  - upstairs Opposes downstairs
  - public Opposes anonymous
  - free Opposes busy, paid
  - benign Opposes malignant
  - easy Opposes difficult, hard
  - young Opposes old
  - rich Opposes poor
  - straight Opposes curly, frizzy
  - matte Opposes shiny
  - local Opposes remote, imported
  - single Opposes double
  - mild Opposes hot, strong, severe
  - same Opposes different
  - right Opposes wrong
