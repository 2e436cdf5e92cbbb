# What tools are made against and what they should leave behind, so that a failure is seen in any words.
source: model-written
classes:
  working thing: >-
    gadget, appliance, software, motor vehicle, machine, power tool, edged tool, cutting tool, cleaning agent, cleaning tool, drying device, room heater, cold store,
    light giver, warning sounder, measuring tool, writing tool, sticking agent, moving part, medicine, body joint, plumbing fitting, brake, brakes, engine, motor, pump,
    battery, charger, remote, remote control, key, key card, lock, clock, watch, lift, elevator, escalator, atm, cash machine, cashpoint, vending machine, ticket machine,
    card reader, parking meter, kiosk, turnstile, scanner, printer, copier, projector, satnav, gps, sensor, thermostat, timer, doorbell, intercom, horn, wiper, indicator,
    headlight, radio, microphone, speaker, hearing aid, inhaler, pacemaker, wheelchair, stairlift, sewing machine, mower, lawnmower, chainsaw, drill, sander, stapler,
    eraser, sharpener, corkscrew, can opener, peeler, grater, whisk, blender, mixer, juicer, lighter, torch, sprinkler, hose, tractor, harvester, generator, boiler, fan,
    filter, trap, antenna, modem, router, server, link, button, password, voucher, coupon, code, search box, plugin, script, macro, glasses, binoculars, telescope,
    microscope, compass, detector, plunger, zip, zipper, valve, tap, shower, toilet, tool, implement, utensil, device, scissors, razor, spellchecker, autocorrect,
    calculator, translator, map, extinguisher, padlock, mousetrap, scales, sieve, rake, spade, shovel, hammer, saw, screwdriver, spanner, wrench, pliers, tweezers, comb,
    brush, iron, kettle, shredder, laminator, dispenser, feeder, spreader, conveyor, baler, robot
  water barrier: >-
    rain shield, boot, wellington, welly, wader, wetsuit, drysuit, goggles, hull, boat, canoe, kayak, dinghy, dam, levee, sandbag, sea wall, window, windscreen, skylight,
    shower curtain, shower screen, dry bag, groundsheet, sealant, grout, waterproofs, rain jacket, jacket, coat, shoe, flashing, damp course, diving mask, watch case
  animal barrier: fence, gate, netting, net, mesh, chicken wire, cattle grid, fly screen, screen door, cage, coop, hedge, electric fence
  dirt remover: >-
    vacuum, vacuum cleaner, hoover, mop, broom, duster, dustpan, sponge, scourer, cleaning agent, cleaning tool, lint roller, wet wipe, doormat, cloth, brush
  cooling device: air conditioner, air conditioning, aircon, ac, fan, ceiling fan, cooler, chiller
  cooking device: oven, stove, hob, grill, microwave, air fryer, slow cooker, rice cooker, barbecue, toaster, fryer, steamer
  light blocker: blind, curtain, shutter, blackout blind, blackout curtain, eye mask, sleep mask, shade
  leak holder: >-
    nappy, diaper, bin bag, bin liner, carrier bag, lid, stopper, cork, plug, seal, gasket, liquid holder, lunchbox, balloon, tyre, tire, airbed, air mattress, valve,
    dressing
  stand-in thing: >-
    thing, lot, order, food, meal, message, email, call, reply, response, answer, confirmation, text, notification, time, look, chance, idea, attention, service, table,
    seat, bill, check, receipt, menu, way, one, portion, number
  sealing thing: >-
    earplug, earplugs, ear defenders, dam, levee, dyke, sandbag, sea wall, flood barrier, raincoat, waterproofs, umbrella, tent, tarp, roof, ceiling, groundsheet, nappy,
    diaper, bandage, dressing, plaster, mosquito net, netting, fence, firewall, spam filter, sieve, bin bag, carrier bag, paper bag, blackout curtain, blackout blind,
    oven glove, sole, wetsuit, dye, primer, concealer, soundproofing, double glazing, mattress protector, apron, armour, net, mattress, barrier, lid, seal, coat, jacket,
    boot, glove, mask, wrapper, packaging
  botching verb: >-
    chew/v, chew up/v, mangle/v, squash/v, smear/v, smudge/v, scatter/v, bend/v, fold/v, crush/v, tear/v, rip/v, pull/v, tug/v, snag/v, eat/v, swallow/v, spit/v, drop/v,
    spill/v, burn/v, scorch/v, singe/v, scratch/v, melt/v, shred/v, crumple/v, crease/v, lose/v, miss/v, skip/v, ignore/v, forget/v, garble/v, scramble/v, mix up/v,
    muddle/v, jumble/v, distort/v, blur/v, stain/v, dent/v, chip/v, crack/v, snap/v, strip/v, shrink/v, stretch/v, tangle/v, knot/v, flood/v, soak/v, splash/v,
    splatter/v, spatter/v, fling/v, throw/v, pinch/v, nick/v, gouge/v, bruise/v, trap/v, reject/v, refuse/v, misread/v, miscount/v, invent/v, duplicate/v, erase/v,
    wipe/v, delete/v, corrupt/v, dribble/v, drip/v, leak/v, shed/v, dump/v, push around/v, char/v, blacken/v, mash/v, flatten/v, break/v, split/v, shatter/v, smash/v,
    snip/v, scuff/v, fray/v, warp/v, clog/v, jam/v
facts:
  Prevents water: water barrier, towel, sponge, mop, kitchen roll, drain, gutter, pump, sump pump, plughole
  Prevents rain: water barrier
  Prevents damp: water barrier
  Prevents wind: coat, jacket, tent, window, shelter, windscreen
  Prevents cold: winter wear, insulation, double glazing, sleeping bag, duvet, blanket, glove, scarf, wetsuit, room heater, draught excluder
  Prevents heat: cooling device, oven glove, oven mitt, parasol, awning, cool box, heat shield, sunshade
  Prevents sun: parasol, awning, sunshade, sun hat, sunglasses, light blocker, visor
  Prevents light: light blocker
  Prevents daylight: light blocker
  Prevents sunlight: light blocker, parasol, awning
  Prevents wild beast: animal barrier
  Prevents farm predator: animal barrier, guard dog, sheepdog
  Prevents creeping pest: fly screen, mosquito net, insecticide, repellent, bug spray, fly spray, flypaper, pesticide, trap, mousetrap, zapper
  Prevents garden pest: slug pellet, pesticide, netting, copper tape, insecticide
  Prevents bird: scarecrow, bird netting, bird scarer, net, netting
  Prevents crow: scarecrow
  Prevents pigeon: scarecrow, bird netting, spikes
  Prevents dirt: dirt remover
  Prevents dust: dirt remover, filter
  Prevents crumb: dirt remover
  Prevents fluff: dirt remover
  Prevents stain: cleaning agent, washing machine, dry cleaner
  Prevents grease: cleaning agent, dishwasher
  Prevents crease: iron, steamer, trouser press
  Prevents wrinkle: iron, steamer, retinol
  Prevents mark: eraser, rubber, stain remover, cleaning agent
  Prevents spam: filter, junk filter
  Prevents virus: antivirus, firewall, vaccine, mask
  Prevents hacker: firewall, password, encryption, antivirus
  Prevents thief: lock, padlock, alarm, safe, guard dog, deadbolt, bike lock
  Prevents intruder: lock, alarm, guard dog, fence, deadbolt
  Prevents sound: earplug, ear defenders, soundproofing, double glazing
  Prevents traffic: earplug, soundproofing, double glazing
  Prevents snoring: earplug, cpap, nasal strip
  Prevents burn: sunscreen, sun cream, sunblock, oven glove
  Prevents bite: repellent, insect repellent, mosquito net, bug spray, muzzle
  Prevents headache: painkiller, aspirin, paracetamol, ibuprofen
  Prevents dandelion: weedkiller, herbicide
  Prevents moss: weedkiller, moss killer
  Prevents smell: deodorant, air freshener, extractor fan, cat litter
  Prevents steam: extractor fan, cooker hood
  Prevents smoke: extractor fan, cooker hood, chimney, flue
  Prevents moisture: dehumidifier, silica gel, desiccant
  Prevents frost: cloche, fleece cover, de-icer, antifreeze
  Prevents snow: snowplough, snowplow, snow blower, shovel, roof
  Prevents stubble: razor, shaver
  Prevents tangle: conditioner, detangler, comb
  Prevents dandruff: shampoo
  Prevents pregnancy: contraception, contraceptive, condom
  Prevents blockage: plunger, drain cleaner
  Prevents shock: shock absorber, suspension
  Prevents thirst: drinking fountain
  Feeds money: atm, cash machine, cashpoint
  Feeds battery: charger, power bank, alternator
  Leaves cool: cooling device, shade, cool box, sunshade, awning, blind, shutter, sun hat, cool bag, fridge, radiator fan, heat shield
  Leaves cold: cooling device, cooler, cool box, ice box, icebox, wine cooler, ice cube
  Leaves cooked: cooking device
  Leaves hot: >-
    cooking device, flask, boiler, hairdryer, iron, radiator, heater, travel mug, coffee machine, shower, urn, warming drawer, tea cosy, heat lamp, insulated bag
  Leaves brown: toaster, grill, fake tan, sunbed
  Leaves dark: light blocker
  Leaves dry: water barrier, wiper, squeegee, mop, clothesline, airer, salad spinner, shed, canopy, bus shelter, talc, poncho
  Leaves warm: >-
    sleeping bag, duvet, blanket, glove, scarf, wetsuit, coat, slipper, stove, wood burner, thermal, thermals, jumper, sweater, fleece, quilt, heated seat, hot water
    bottle, heat lamp, greenhouse, campfire
  Leaves clean: dirt remover, toothbrush, car wash, water filter, bleach, disinfectant, launderette, laundry, bath, purifier, pressure washer, napkin
  Leaves legible: printer, copier, photocopier, scanner, pen
  Leaves clear: >-
    glasses, binoculars, telescope, microscope, contact lens, lens, hearing aid, filter, demister, windscreen wiper, wiper, rinse aid, pool filter, nasal spray,
    antihistamine
  Leaves sharp: camera, lens, projector, knife sharpener, grindstone, glasses, binoculars
  Leaves locked: lock, padlock, key fob, deadbolt
  Leaves flat: iron, rolling pin, roller, press
  Leaves short: mower, lawnmower, trimmer, clippers, strimmer
  Leaves fine: grinder, mill, sieve
  Leaves afloat: life jacket, lifejacket, armband, buoy, float, life raft
  Leaves steady: tripod, gimbal, stabiliser, stabilizer, clamp
  Leaves charged: charger, power bank
  Leaves empty: pump, drain, bilge pump
  Leaves alert: coffee, caffeine, energy drink
  ShouldNot let in: water barrier, animal barrier, light blocker, earplug, firewall, mask
  ShouldNot let through: water barrier, animal barrier, light blocker, earplug, firewall, filter, mask, oven glove
  ShouldNot let out: leak holder, animal barrier, thermos, insulation, playpen, stair gate
  ShouldNot keep in: rain shield, colander, sieve, drain, gutter, chimney, vent
  ShouldNot spit out: vacuum, vacuum cleaner, hoover, vending machine, card reader
  ShouldNot pull under: life jacket, lifejacket, armband, float
  ShouldNot drag down: life jacket, lifejacket, parachute
  ShouldNot back up: drain, toilet, sink, sewer, gutter
  ShouldNot come off: sticking agent, surface coating, fastened part, fixing part, lid, chain, sole, label
  ShouldNot fall off: sticking agent, fastened part, fixing part, magnet, shelf, hook, mirror, wig, artifact
  ShouldNot fall down: standing support, built structure, shelf, tent, trousers, sock, blind, curtain
  ShouldNot fall over: standing support, tripod, lamp, vase, bike stand, christmas tree, fence
  ShouldNot tip over: standing support, water craft, stroller, wheelchair, high chair, crane, artifact
  ShouldNot come undone: knot, shoelace, strap, buckle, seam, zip, stitch, bandage, harness
  ShouldNot come open: suitcase, bag, parcel, lid, clasp, nappy, bonnet
  ShouldNot give way: load bearer, standing support, built structure, body joint, floor, ice
  ShouldNot cut out: engine, motor, gadget, appliance, speedy technology, microphone, sound
  ShouldNot switch off: fridge, freezer, pacemaker, ventilator, life support, server
  ShouldNot turn inside: umbrella
  ShouldNot blow away: tent, umbrella, gazebo, roof, awning, tarp
  ShouldNot roll away: motor vehicle, stroller, pram, wheelchair, trolley
  ShouldNot run out: ink, toner, fuel, oxygen, battery
  ShouldNot wash off: tattoo, hair dye, paint, varnish, sunscreen, permanent marker
  ShouldNot wear off: surface coating, anaesthetic, anesthetic, painkiller, lettering
  ShouldNot hide: guard dog, watchdog, bodyguard, security guard, lifeguard, police
  ShouldNot move: tooth, fence post, handrail, banister, wall, anchor
  ShouldNot lock: body joint, steering, wheel
  ShouldNot click: body joint, hard drive, jaw
  ShouldNot bend: key, nail, screw, needle, drill bit, spoon, fork, spade, shelf, axle
  ShouldNot slide: rug, mat, ladder, chopping board, mattress, saddle, tyre, tire, shoe, boot, sole, brake
  ShouldNot spin: screw, drill bit, room, compass, tyre, tire
  ShouldNot drift: clock, watch, anchor, joystick, steering, motor vehicle
  UsedFor sound: warning sounder, horn, siren, buzzer
  UsedFor wake: alarm, alarm clock
  UsedFor slow: brake, brakes, parachute, speed bump
  UsedFor turn: key, wheel, handle, knob, steering wheel, tap, screwdriver
  UsedFor bend: body joint, hinge
  UsedFor bark: guard dog, watchdog
  UsedFor feed: baby, newborn, lamb, calf
  UsedFor run: tap, faucet, engine, train service, bus service, ferry
  UsedFor freeze: freezer, ice maker
  UsedFor charge: charger, power bank, battery
  UsedFor warm: room heater, winter wear, hot water bottle
  UsedFor cool: cooling device
  UsedFor cook: cooking device
  UsedFor slice: edged tool, cutting tool, mandoline
  UsedFor cut: cutting tool, saw, chainsaw, mower, lawnmower
  UsedFor print: printer, copier
  UsedFor erase: eraser, rubber, software
  UsedFor sharpen: sharpener, whetstone
  UsedFor tighten: spanner, wrench, screwdriver
  UsedFor soothe: balm, ointment, lotion, lozenge, dummy, pacifier
  UsedFor calm: sedative, tranquilliser, lullaby
  UsedFor whiten: bleach, whitener, toothpaste
  UsedFor soften: conditioner, softener, moisturiser, moisturizer
  UsedFor straighten: straightener, braces, splint
  UsedFor smooth: iron, sander, sandpaper
  UsedFor hide: concealer, curtain, wig, camouflage
  UsedFor lift: jack, crane, hoist, winch, forklift
  UsedFor attract: magnet, bait, lure, bird feeder
  UsedFor repel: repellent, raincoat, waterproofs
  UsedFor catch: trap, mousetrap, net, safety net, gutter, bib, flypaper
  UsedFor support: crutch, bra, brace, beam, shelf, insole, trellis
  UsedFor shorten: shortcut, bypass
  UsedFor compress: zip file, compressor
  ShouldNot split: artifact
  ShouldNot buckle: artifact
  ShouldNot snap: artifact
  ShouldNot crumple: artifact
  ShouldNot disintegrate: artifact
  ShouldNot warp: artifact
  ShouldNot fray: artifact
  ShouldNot unravel: artifact
  ShouldNot leak: artifact
  ShouldNot melt: artifact
  ShouldNot sag: artifact
  ShouldNot jam: artifact
  ShouldNot fold: ladder, table, chair, shelf, bridge
  ShouldNot send back: drain, toilet
  ShouldNot lift off: sticking agent, roof, tile, veneer
  ShouldNot slip: dog collar, leash, lead, harness
  UsedFor hold: >-
    bag, basket, shelf, hook, rack, bracket, peg, magnet, clip, pocket, tray, padlock, lock, knot, rope, anchor, ladder, bolt, seatbelt, leash, harness, belt, brake,
    handbrake, fence, gate
  Leaves awake: coffee, tea, alarm, smelling salts
  UsedFor shred: shredder, grater, food processor
  UsedFor crush: crusher, press, compactor, blender, mortar, juicer, grinder
  UsedFor mash: masher, blender, mixer
  UsedFor melt: microwave, stove, hob, de-icer, soldering iron, furnace, glue gun, road salt, heater
  UsedFor pull: tractor, winch, tow truck, engine, pliers, tweezers, corkscrew, magnet, locomotive, motor vehicle
  UsedFor strip: stripper, sander, wire stripper
  UsedFor burn: incinerator, furnace, stove, wood burner, boiler, engine, lighter, treadmill
  UsedFor trap: trap, filter, mousetrap, net
  UsedFor delete: software, antivirus, filter, button
  UsedFor wipe: wiper, cloth, sponge, mop
  UsedFor scatter: spreader, sprinkler, gritter
  UsedFor throw: projector, torch, lamp, sprinkler
  UsedFor shrink: medicine, compressor
  UsedFor flatten: iron, roller, press
  UsedFor reject: filter, firewall
  UsedFor skip: remote, player, ad blocker
  UsedFor blur: software
  UsedFor soak: sponge, sprinkler, hose, towel
  UsedFor stay on: sticking agent, plaster, lid, wig, bandage, hat, helmet, lipstick
  UsedFor shave: razor, shaver
  UsedFor join: stapler, glue, solder, zip
  UsedFor scare: scarecrow, alarm, guard dog
  UsedFor wash: dishwasher, washing machine, shampoo, soap
  UsedFor empty: pump, drain, plughole
  UsedFor amplify: hearing aid, amplifier, megaphone, microphone
  UsedFor toast: toaster
  UsedFor open: can opener, tin opener, corkscrew, bottle opener, key
  UsedFor carry: bag, basket, trolley, wheelbarrow, backpack, rack
  UsedFor block: sunscreen, light blocker, earplug, firewall, ad blocker, spam filter
  ShouldNot slide off: artifact
  ShouldNot slip off: artifact
  ShouldNot drop off: artifact
  ShouldNot peel off: artifact
  ShouldNot pop off: artifact
  ShouldNot fly off: artifact
  ShouldNot snap off: artifact
  ShouldNot pop open: artifact
  ShouldNot fly open: artifact
  ShouldNot spring open: artifact
  ShouldNot fall out: fixing part, earbud, plug, filling, battery, bristle, screw, lens
  ShouldNot burst: artifact
  ShouldNot tip: standing support, water craft, vessel
  ShouldNot hiss: extinguisher, speaker, tyre, tire, pipe, battery
  ShouldNot fill: water craft, boot, goggles, tent, cellar, basement
  ShouldNot fill up: water craft, boot, goggles, tent, cellar, basement, lung
  ShouldNot absorb: rain shield, water barrier
  ShouldNot stay shut: parachute, airbag, valve
  ShouldNot go backwards: clock, watch, escalator
  Leaves frozen: cooler, cool box, ice box, icebox, cold store
  Leaves loud: hearing aid, amplifier, megaphone, microphone, speaker
  Leaves quiet: earplug, earplugs, ear defenders, double glazing, oil can, dummy, noise cancellation
  Leaves soft: hand lotion, balm, softener, tenderiser, marinade, cushion, pillow
  Leaves moist: hand cream, lotion, balm, watering can, hose, conditioner
  Leaves wet: sprinkler, watering can, hose
  Leaves bright: torch, flashlight, lamp, headlight, bulb, skylight, lantern
  Leaves white: detergent, washing powder
  Leaves tight: belt, knot, clamp, vice, lid, strap, wrench
  Leaves loose: lubricant, penetrating oil, laxative
  Leaves straight: ruler, iron, plumb line
  Leaves smooth: filler, roller, mixer, food processor, shaving foam
  Leaves fresh: freezer bag, airtight container, vacuum sealer, vase, preservative, chewing gum
  Leaves asleep: sleeping tablet, white noise, anaesthetic, cradle
  Leaves shiny: polisher, wax, varnish, gloss
  Leaves green: sprinkler, plant food, compost
  Prevents typo: spellchecker, spellcheck, autocorrect, proofreader
  Prevents error: spellchecker, calculator, checker, validator
  Prevents fly: fly screen, flypaper, fly spray, swatter, zapper, net
  Prevents rabbit: animal barrier
  Prevents slug: slug pellet, copper tape, beer trap
  Prevents mouse: mousetrap, trap, rat poison
  Prevents wasp: wasp trap, fly screen
  Prevents hair: razor, epilator, wax strip, lint roller, drain guard
  Prevents spot: acne cream, cleanser, concealer
  Prevents acne: acne cream, cleanser, face wash
  Prevents itch: antihistamine, calamine, hydrocortisone
  Prevents fever: paracetamol, ibuprofen, aspirin, calpol
  Prevents seasickness: travel pill, seasickness pill
  Prevents flame: extinguisher, fire extinguisher, fire blanket, sprinkler
  Prevents spark: fireguard
  Prevents splash: apron, splashback, mudguard, shower curtain, lid
  Prevents mud: doormat, mudguard, boot scraper, gaiter, dirt remover
  Prevents leaf: gutter guard, rake, leaf blower, pool cover
  Prevents lump: sieve, whisk, blender
  Prevents squeak: lubricant, oil can, grease gun
  Prevents rust: rust remover, primer
  Prevents fog: demister, anti-fog spray, defogger
  Prevents condensation: dehumidifier, extractor fan, double glazing
  Prevents pollen: air purifier, air filter, mask
  Prevents vibration: damper, shock absorber
  Prevents bump: suspension, shock absorber
  Prevents nuisance call: call blocker
  Prevents ad: ad blocker, adblocker
  UsedFor break: hammer, crusher, nutcracker, breaker, drill, axe
  UsedFor split: axe, wedge, splitter
  UsedFor crack: nutcracker
  Prevents filth: dirt remover
  Prevents grime: dirt remover
  Prevents spill: sponge, mop, kitchen roll, paper towel, lid, bib, tray
  Prevents insomnia: sleeping pill
  ShouldNot drag: anchor, brake, exhaust, door
  ShouldNot go out: candle, pilot light, torch, lamp, bulb, stove, barbecue, fire
  ShouldNot slide down: artifact
  ShouldNot slip down: artifact
  ShouldNot ride up: clothing
  ShouldNot turn out: umbrella
  ShouldNot cave in: artifact
  ShouldNot topple: artifact
  ShouldNot blow over: artifact
  ShouldNot roll off: artifact
