# More of what things are for: what holds things back, what must not disturb, and the state that each should leave things in.
source: model-written
classes:
  restraining thing: >-
    water barrier, animal barrier, light blocker, leak holder, filter, coffee filter, strainer, trap, mousetrap, belt, braces, strap, leash, lead, harness, clamp, clip, peg, hook,
    knot, lock, latch, brake, handbrake, anchor, earplug, firewall, antivirus, mask, insulation, double glazing, draught excluder, door, wall, roof, flask, thermos, cool box,
    freezer, fridge, playpen, guard, security guard, bouncer, goalkeeper, bag, pocket, basket, bandage, sunscreen, repellent
  sleeping aid: bed, mattress, pillow, duvet, earplug, eye mask, blackout blind, blackout curtain, cot, hammock, camomile, chamomile
  background appliance: >-
    fridge, refrigerator, freezer, boiler, dishwasher, washing machine, air conditioner, air conditioning, fan, radiator, pipe, heater, pump, lift, elevator, toilet, tap, bed,
    mattress, generator, traffic, neighbour, neighbor
  sealing thing: window, wall, hull, door, curtain, blind, helmet, goggles, shoe, sock, tights, filter, screen door, cage, gate, hedge, flask, cup, box, bag, sunscreen, paint
  working thing: >-
    door, hearing aid, umbrella, parachute, airbag, ladder, pen, pencil, marker, highlighter, candle, match, firelighter, thermometer, barometer, alarm, smoke alarm, radar, sonar, oven,
    toaster, grill, microwave, dishwasher, heater, radiator, humidifier, purifier, nebuliser, defibrillator, ventilator, crutch, walker, oar, rudder, anchor, winch, jack, pulley,
    plough, incubator, milking machine, fishing rod, reel, chatbot, assistant, search engine, antivirus, vpn, keyboard, mouse (device), trackpad, touchscreen, stylus, webcam, headset,
    dashcam, baby monitor, tracker, pedometer, vacuum, mop, broom, sponge, towel, soap, glue, tape, sealant
  botching verb: >-
    streak/v, blot/v, blotch/v, crumble/v, curdle/v, fog/v, cloud/v, dull/v, blunt/v, bleach/v, discolour/v, dye/v, rust/v, pierce/v, puncture/v, sting/v, chafe/v, rub/v,
    blister/v, shock/v, scald/v, choke/v, deafen/v, blind/v, misplace/v, misdirect/v, mistranslate/v, mishear/v, misspell/v, overcharge/v, undercook/v, overcook/v, overwrite/v,
    waste/v, swap/v, confuse/v, strand/v, slash/v, bury/v, scrape/v, spread/v, redistribute/v, rearrange/v
  hurting verb: >-
    cut/v, nick/v, slice/v, graze/v, scrape/v, pinch/v, rub/v, chafe/v, blister/v, bruise/v, crick/v, strain/v, jab/v, poke/v, prick/v, squeeze/v, trap/v,
    numb/v, cramp/v, irritate/v, dig/v, sting/v, skin/v
  flesh and bone: skin, finger, thumb, hand, wrist, arm, elbow, shoulder, neck, back, hip, leg, knee, shin, ankle, heel, foot, toe, lip, gum, tongue, scalp, face, chin, eye, ear
facts:
  Leaves asleep: sleeping aid
  ShouldNotBe dark: nightlight, night light, beacon
  Leaves bright: nightlight, night light, candle, beacon, lighthouse
  Leaves solid: freezer, mould, cement
  Leaves pale: sunscreen, sunblock, sun cream
  Leaves full: charger, pump
  Leaves dry: tent, boat, canoe, kayak, hull, wader, towel, hairdryer, dehumidifier, gutter, drain, apron
  Leaves clean: dishwasher, cleaner, maid, window cleaner, wiper, eraser, floss, mouthwash, shower gel, flannel
  Leaves sharp: spectacles, reading glasses, magnifier, contact lens, scanner, monitor
  Leaves warm: fireplace, hat, boot, earmuffs, sauna, electric blanket, underfloor heating, tea cosy
  Leaves cool: air conditioning, ice pack, cold shower, linen, vent
  Leaves smooth: conditioner, plane, file, nail file, steamer, shock absorber, suspension, moisturiser, moisturizer
  Leaves level: spirit level, leveller, shim
  Leaves calm: sedative, dummy, pacifier, lullaby, camomile, therapy
  Leaves loose: stretching, massage, physio
  Leaves closed: zip, zipper, latch, clasp, stitch, button, velcro, lid
  Leaves open: doorstop, wedge, stent, decongestant
  Leaves hidden: concealer, camouflage, curtain, wig, vpn
  Leaves visible: reflector, high-vis, headlight, bike light, flare, highlighter, torch, microscope
  ShouldNot wake: background appliance
  ShouldNot soak up: water barrier
  ShouldNot take in: water craft, water barrier
  ShouldNot hold water: raincoat, rain jacket, jacket, coat, boot, tent, roof, umbrella, shoe
  ShouldNot push in: corkscrew
  ShouldNot wither: plant, tomato, crop, flower, vine, seedling, tree
  ShouldNot take on: water craft
  ShouldNot keep in: water barrier, mosquito net, fly screen
  ShouldNot keep out: key, key card, password, ticket
  ShouldNot lock out: lock, safe, door, password, app, phone, bank
  ShouldNot give: load-bearing part, load bearer
  ShouldNot stop short: ladder, cable, hose, rope, blanket, curtain
  ShouldNot fall short: ladder, cable, hose, rope
  ShouldNot whistle: hearing aid, microphone, speaker, window, radiator, pipe, brake, boiler
  ShouldNot flood: washing machine, dishwasher, shower, toilet, sink, bath, engine, tent, cellar, basement
  ShouldNot go off: milk, meat, fish, cream, yogurt, gun
  ShouldNot roll: parked car, ladder, table
  ShouldNot sway: ladder, scaffolding, bookcase, wardrobe, bunk bed, tower, table
  ShouldNot shock: appliance, gadget, socket, switch, kettle, toaster, charger
  ShouldNot trip: rug, mat, cable, step, shoelace
  ShouldNot blind: headlight, screen, lamp, mirror
  ShouldNot deafen: artifact
  ShouldNot scratch: clothing, towel, sheet, blanket, label, razor
  ShouldNot choke: collar, tie, seatbelt, scarf, necklace
  ShouldNot burn: sunscreen, laptop, phone, handle, charger, razor, deodorant, seat
  ShouldNot come apart: artifact
  ShouldNot fall apart: artifact
  ShouldNot shatter: artifact
  ShouldNot crumble: artifact
  ShouldNot rust: artifact
  ShouldNot rot: artifact
  ShouldNot dissolve: bag, box, straw, paper straw, cup, plate, sponge, glove, label, swimsuit
  ShouldNot evaporate: perfume, savings
  ShouldNot float: anchor, sinker, diving weight
  ShouldNot sleep: guard dog, watchdog
  ShouldNot wander: compass, satnav, gps, cursor, steering
  UsedFor let through: sieve, colander, strainer, turnstile, vent, window, skylight
  UsedFor let in: skylight, vent, cat flap, key, ticket, password
  UsedFor let out: vent, chimney, valve, drain, cat flap
  UsedFor hold water: bucket, tank, bottle, kettle, vase, jug, dam, reservoir, pond, bath, sponge
  UsedFor shed water: rain shield, water barrier
  UsedFor stay: peg, tent peg, nail, screw, anchor, plaster, bandage, lid, clip, stake
  UsedFor tear: shredder
  UsedFor tear up: shredder
  UsedFor chop: axe, knife, cleaver, food processor, blender
  UsedFor peel: peeler
  UsedFor grate: grater
  UsedFor mow: mower, lawnmower
  UsedFor dig: spade, shovel, trowel, digger, excavator
  UsedFor sweep: broom, brush
  UsedFor scrub: scourer, brush, sponge
  UsedFor pump: pump, heart
  UsedFor filter: filter, purifier, kidney
  UsedFor measure: measuring tool, tape measure
  UsedFor record: camera, recorder, dashcam, microphone, cctv
  UsedFor focus: camera, lens, projector, binoculars, microscope, telescope
  UsedFor detect: detector, sensor, smoke alarm, radar, scanner, antivirus
  UsedFor warn: warning sounder, sensor, lighthouse
  UsedFor translate: translator, interpreter
  UsedFor steer: rudder, steering wheel, steering
  UsedFor brew: coffee machine, teapot, percolator
  UsedFor bake: oven, bread maker
  UsedFor fry: fryer, frying pan, air fryer, wok
  UsedFor iron: iron, steamer
  UsedFor sew: sewing machine, needle
  UsedFor staple: stapler
  UsedFor drill: drill
  UsedFor hatch: incubator, egg
  UsedFor numb: anaesthetic, anesthetic, epidural, ice pack
  UsedFor cushion: helmet, airbag, insole, bubble wrap, crash mat, knee pad
  UsedFor insulate: insulation, flask, thermos, wetsuit
  UsedFor shade: parasol, awning, canopy, blind
  UsedFor reflect: mirror, reflector
  UsedFor magnify: magnifier, microscope, telescope, binoculars
  UsedFor reach: ladder, hose, cable, extension lead, wifi, signal
  UsedFor fit: key, lid, shoe, glove, plug, helmet, adapter, ring
  UsedFor unlock: key, key card, password, fob
  UsedFor start: engine, motor vehicle, mower, generator, chainsaw, boiler
  UsedFor point: compass, signpost
  UsedFor sound: alarm, bell, doorbell
  UsedFor beep: timer, detector, scanner, microwave, alarm
  Prevents junk: spam filter, filter
  Prevents ache: painkiller, aspirin, paracetamol, ibuprofen
  Prevents cough: cough syrup, cough mixture, lozenge, linctus
  Prevents nausea: travel pill, antiemetic, ginger
  Prevents heartburn: antacid
  Prevents indigestion: antacid
  Prevents constipation: laxative
  Prevents sneeze: antihistamine, nasal spray
  Prevents wheeze: inhaler
  Prevents rash: nappy cream, barrier cream, antihistamine
  Prevents bleeding: bandage, plaster, tourniquet, stitch, dressing
  Prevents blood: bandage, plaster, tourniquet, dressing
  Prevents static: dryer sheet, fabric softener
  Prevents echo: soundproofing, acoustic panel
  Prevents slip: bath mat, grip tape, crampon
  Prevents skid: winter tyre, snow chain, abs
  Prevents draught: door, window, curtain, coat
  Prevents smell: bin lid, mouthwash, charcoal filter
  Prevents plaque: toothbrush, toothpaste, floss, mouthwash
  Prevents tarnish: silver polish
  Prevents lice: nit comb, lice shampoo
  Prevents tick: flea collar, repellent
  Prevents ant: ant powder, ant trap, ant bait
  Prevents cockroach: roach trap, insecticide
  Prevents squirrel: squirrel baffle
  Prevents deer: animal barrier
  Prevents algae: chlorine, algaecide, pond filter
  Prevents mildew: dehumidifier, mould spray, bleach
  Prevents grounds: coffee filter, filter
  Prevents fraud: pin, chip, two-factor authentication
  CountsAs blurry: blurrier, fuzzier
  CountsAs burnt: sunburnt, sunburned
edges:
  - pale Opposes red, burnt, pink
  - streak/v Opposes clean/v, wipe/v
