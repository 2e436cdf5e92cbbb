# More things and doings whose rise, fall or end is news.
source: model-written
classes:
  wild creature: >-
    swallow, swift, sparrow, skylark, owl, otter, hedgehog, butterfly, bumblebee, salmon, trout, frog, toad, newt, puffin, turtle, whale, dolphin, orchid, wildflower,
    coral, songbird, red squirrel, beaver, hare, nightingale, cuckoo, dragonfly, firefly, penguin, elephant, rhino, tiger, panda
  local service: >-
    branch, post office, night bus, ferry, swimming lesson, youth club, day centre, ward, surgery, maternity unit, bus stop, bin collection, school bus, school meal, free
    lunch, lunch club, nursery, pool, swimming pool, park, museum, theatre, market, village shop, pub, helpline, delivery service, evening class, footpath, cycle lane,
    crossing
  bodily power: >-
    movement, range of motion, flexibility, balance, coordination, concentration, focus, speech, sense of smell, sense of taste, sensation, lung capacity, kidney
    function, liver function, lung function, fertility, libido, alertness, lucidity, lucid spell, vocabulary, reflex, grip strength, bone marrow, platelet, haemoglobin,
    iron level, good day
  trade measure: >-
    footfall, order book, takings, sign-up, signup, subscription count, download count, market share, margin, membership, occupancy, export, tips, viewership,
    listenership, ticket sales, resale value, house value, property value, share value, valuation, enquiry, referral, invitation, poll rating, ranking, applicant,
    recruit, pay cheque, pay packet, working hours
  trade loss: >-
    no-show, chargeback, refund request, return rate, product return, shrinkage, spoilage, wastage, write-off, bad debt, dropout, resignation, walkout, sick day,
    detention, demerit, penalty point, recall, rework, scrap rate, bounce rate, unsubscribe, late payment, running cost, loading time, loading times, journey time, travel
    time, response time, turnaround time, bald patch, numbness, relapse rate, returns
facts:
  HasWorth useful: >-
    wild creature, local service, bodily power, range, water pressure, thatch, insulation, legroom, capacity, lifespan, milk yield, milk, egg, honey, rainfall, snowpack,
    groundwater, well water, fish stock, portion, recess, entitlement, eligibility, coverage area, heartbeat, pulse, remember/v, speak/v, visit/v, feed/v, hear/v,
    listen/v, cuddle/v, hug/v, lay/v, flower/v, bloom/v, reader, listener, viewer, route, food delivery, supply line, hospital bed, sing/v, hire/v, ice sheet, sea ice,
    finances, sand dune, shelter, lifeline, topsoil, lights, novelty, herd, flock, glacier, bench, opening hours, wave/v
  HasWorth good: trade measure, earn/v, laugh/v, sell/v, save/v, win/v, lucid spell, sense of smell, sense of taste
  HasWorth bad: >-
    trade loss, moss, algae, hum/v, buzz/v, beep/v, whine/v, creak/v, click/v, grind/v, stick/v, jam/v, stall/v, wobble/v, shake/v, tremble/v, twitch/v, sweat/v,
    sneeze/v, scratch/v, bite/v, growl/v, whinge/v, moan/v, shout/v, yell/v, stammer/v, faint/v, buffer/v, smell/v, shed/v, slip/v, skid/v, peel/v, fade/v, rust/v,
    clog/v, smear/v, streak/v, spill/v, splash/v, vibrate/v, drift/v, drain/v, sag/v, pinch/v, rub/v, chafe/v, swell/v, throb/v, sting/v, tease/v, worry/v, panic/v,
    relapse/v, wake/v, disconnect/v, fog/v, stain/v, tangle/v, spark/v, squeal/v, screech/v, bang/v, clunk/v, clank/v, thump/v, gurgle/v, hiss/v, groan/v, crackle/v,
    judder/v, shudder/v, splutter/v, flinch/v, wince/v, fidget/v, sulk/v, dribble/v, drool/v, ooze/v, weep/v, reek/v, blink/v, reboot/v, restart/v, trip/v, conviction,
    demolition, closure, deportation, dismissal, expulsion, relegation, repossession, amputation, fits, convulsion, flashback, outburst, meltdown, blackouts, palpitation,
    twitch, stammer
  HasWorth costly: >-
    cost/v, spend/v, wait/v, owe/v, queue/v, commute/v, journey, detour, sentence length, dosage, notice period, service charge, parking charge, mortgage interest, form
    filling
  ShouldBe busy: paying venue, bakery, shop, stall, salon, business, cafe, trade
  ShouldNotBe short: blanket, duvet, sleeve, cord, cable, ladder, curtain, rope, hose, holiday, battery life
  ShouldNotBe sharp: cot, crib, toy, high chair, seat, railing, handle, rim, zip, playpen
  ShouldNotBe chewy: fish, prawn, scallop, egg, pastry, rice, cake, potato
  ShouldNotBe stretchy: tow bar, brake cable, tape measure, ladder, seatbelt
  ShouldNotBe silent: warning sounder, smoke alarm, alarm, doorbell, horn, siren
  ShouldNotBe quiet: warning sounder, smoke alarm, alarm, doorbell, horn, siren
  ShouldNotBe hard: avocado, peach, pear, plum, mango, kiwi, banana, potato, rice, bean, lentil, pillow, towel
  ShouldBe firm: mattress, handshake, tofu
  ShouldBe sour: pickle, lemon, lime, vinegar, sauerkraut, gherkin, sourdough, kimchi, sherbet
  ShouldBe salty: sea, seawater, brine, anchovy, pretzel, olive, soy sauce, crisps, feta
  ShouldBe bitter: espresso, dark chocolate, tonic, stout, marmalade
  ShouldBe empty: road, motorway, waiting room, inbox, bin, queue, ashtray, mousetrap, dishwasher
  ShouldBe slippery: slide, ice rink, soap, lubricant, ski, water slide, sledge
  ShouldBe runny: yolk, egg yolk, honey, syrup
  ShouldBe rough: sandpaper, scourer, nail file, pumice, grip tape
  ShouldBe heavy: anchor, paperweight, doorstop, dumbbell, ballast, safe
  ShouldBe dark: darkroom, cinema, night sky, planetarium
  ShouldBe sticky: glue, tape, plaster, flypaper, toffee, sticker
  ShouldBe loud: siren, alarm, horn, whistle, stadium, crowd, applause, rock concert, cheer
  ShouldBe slow: slow cooker, lullaby, waltz
  ShouldBe smelly: blue cheese, bait
  Measures thing: function, pace, length, duration, period, process, effort, attempt, plan, proposal, bid, decision, motion, batch, dose, string, series, spate
  ShouldNotBe brown: grass, lawn, hedge, leaf, water
  ShouldBe wobbly: jelly, custard, panna cotta
  ShouldNotBe strong: smell, odour, odor, fumes, current, aftertaste
  ShouldNotBe smooth: tyre, tire, tread, sandpaper, sole
  ShouldBe wrinkled: raisin, prune, walnut
  HasWorth none: happy hour, date
