# What things are for: what they should and should not do, the state they leave things in, and what they keep out or supply.
source: model-written
classes:
  water craft: boat, ship, canoe, kayak, ferry, yacht, dinghy, raft, barge, lifeboat, trawler, paddleboard, catamaran, sailboat, narrowboat, tanker
  flying craft: plane, airplane, aeroplane, aircraft, helicopter, jet, glider, drone, kite, rocket, airliner
  liquid holder: >-
    bottle, flask, thermos, jug, bucket, mug, cup, kettle, teapot, tank, barrel, carton, watering can, lunchbox, hot water bottle, aquarium, fish tank,
    bathtub, cistern, travel mug, sippy cup, waterbed, pond liner
  plumbing fitting: pipe, tap, faucet, valve, toilet, sink, shower, radiator, boiler, hose, gutter, gasket, water heater, stopcock, showerhead, pump
  rain shield: >-
    roof, umbrella, raincoat, tent, tarp, tarpaulin, anorak, poncho, awning, canopy, gazebo, wellies, wellington, waterproofs, rain cover, rain jacket,
    cagoule, skylight, galoshes
  sticking agent: >-
    glue, superglue, tape, adhesive, sticker, sellotape, duct tape, velcro, band-aid, epoxy, suction cup, magnet, label, decal, sealant, mortar,
    wallpaper paste
  surface coating: paint, varnish, wallpaper, veneer, laminate, coating, plaster, nail polish, lacquer, enamel, render, paintwork, plating, grout, teflon
  face makeup: mascara, eyeliner, lipstick, eyeshadow, concealer, makeup, make-up, blusher, fake tan
  cleaning agent: >-
    detergent, soap, shampoo, bleach, washing powder, washing-up liquid, dish soap, stain remover, disinfectant, cleanser, shower gel, body wash,
    degreaser, oven cleaner, descaler, toothpaste
  cleaning tool: >-
    dishwasher, washing machine, washer, vacuum, vacuum cleaner, hoover, mop, broom, pressure washer, car wash, toothbrush, duster, scourer, robot vacuum,
    carpet cleaner
  cleaning service: cleaner, housekeeper, housekeeping, maid, janitor, dry cleaner, laundrette, laundromat, window cleaner, groomer
  drying device: dryer, tumble dryer, drier, hairdryer, hair dryer, towel, hand dryer, dehumidifier, tea towel, airer, clothesline, wiper
  room heater: >-
    heater, radiator, heating, central heating, boiler, furnace, fireplace, heat pump, electric blanket, wood burner, space heater, underfloor heating
  built structure: >-
    building, house, bridge, wall, roof, ceiling, dam, tunnel, balcony, tower, chimney, scaffolding, staircase, pier, shed, barn, fence, levee,
    embankment, foundation
  motor vehicle: car, van, truck, lorry, bus, motorbike, motorcycle, scooter, moped, tractor, taxi, suv, minivan, campervan, jeep
  writing tool: pen, biro, ballpoint, marker, fountain pen, highlighter, felt tip, pencil, crayon
  flowering plant: >-
    rose, tulip, orchid, daffodil, lily, peony, hydrangea, sunflower, dahlia, geranium, lavender, wisteria, magnolia, petunia, jasmine, camellia
  cropping plant: tomato plant, apple tree, fruit tree, vine, wheat, barley, maize, corn, crop, orchard, vineyard, pear tree, lemon tree
  load bearer: rope, chain, strap, cable, harness, leash, shoelace, bungee, fishing line, tow rope, string, knot, anchor, hook, bracket
  serving worker: >-
    waiter, receptionist, cashier, nurse, doctor, teacher, carer, babysitter, nanny, shop assistant, flight attendant, bartender, dentist, police officer,
    instructor, landlord
facts:
  UsedFor float: water craft, life jacket, lifejacket, buoy, life vest, armband, lilo, pontoon, surfboard
  UsedFor fly: flying craft
  UsedFor stick: sticking agent, wallpaper, stamp, false eyelash
  UsedFor hold: sticking agent, load bearer, dam, levee, clamp, nail, screw, stitch, weld, ceasefire, truce, hairspray, clasp, shelf, peg
  UsedFor stop: brakes, brake, handbrake, emergency stop
  UsedFor ring: warning sounder, bell, telephone, timer
  UsedFor go off: warning sounder, timer, firework, flare, detector
  UsedFor cut: edged tool, lawnmower, mower, strimmer, trimmer, hedge trimmer, can opener, tin opener
  UsedFor write: writing tool
  UsedFor drain: sink, bath, bathtub, shower, drain, gutter, dishwasher, washing machine, colander, basin, soil, plughole
  UsedFor flush: toilet, loo, urinal, cistern
  UsedFor heat: room heater, oven, microwave, stove, hob, grill, iron, kettle, air fryer, water heater, sauna, straightener, hot tub
  UsedFor cool: cold store, fan, coolant, heatsink, ice pack
  UsedFor boil: kettle
  UsedFor clean: cleaning agent, cleaning tool, cleaning service
  UsedFor lather: soap, shampoo, shower gel, shaving foam
  UsedFor dry: drying device, paint, varnish, glue, laundry, washing, nail polish, plaster, cement
  UsedFor absorb: towel, sponge, nappy, diaper, tampon, kitchen roll, paper towel, cat litter, bath mat, sanitary pad
  UsedFor shine: light giver, lighthouse
  UsedFor light: lighter, candle, barbecue, pilot light, burner, firelighter, stove, hob, kindling
  UsedFor burn: firewood, candle, charcoal, kindling, coal, wick, incense
  UsedFor rise: dough, bread, loaf, cake, souffle, sponge, sourdough, scone, yorkshire pudding
  UsedFor set: jelly, jam, custard, concrete, cement, resin, fudge, cheesecake, mousse, gelatin, panna cotta, grout
  UsedFor thicken: gravy, sauce, custard, roux
  UsedFor dissolve: stock cube, sugar, dishwasher tablet, bath bomb, instant coffee, protein powder
  UsedFor bloom: flowering plant, bud
  UsedFor sprout: seed, grass seed
  UsedFor grow: green plant, cropping plant, flowering plant, tree, baby, business, economy, savings, investment
  UsedFor ripen: ripening fruit, fruit
  UsedFor lay: hen
  UsedFor heal: wound, cut, fracture, bone, scar, incision, piercing, tattoo, blister, ulcer, sprain, tendon
  UsedFor beat: heart
  UsedFor clot: blood
  UsedFor open: parachute, door, window, gate, umbrella, drawer, jar, lock, safe, sunroof, garage door, barrier, airway, attachment
  UsedFor close: door, window, gate, lid, drawer, zip, zipper, valve, clasp, blind, curtain, sunroof, garage door
  UsedFor lock: door, padlock, lock, safe, locker, gate, seatbelt, bike lock, deadbolt, latch
  UsedFor seal: lid, gasket, envelope, jar, flask, sealant, caulk, goggles, freezer bag, tupperware
  UsedFor inflate: inflatable thing, airbag, life jacket
  UsedFor deploy: airbag, parachute, landing gear
  UsedFor grip: tyre, tire, sole, pliers, wrench, spanner, vice, clamp, tweezers, yoga mat, crampon, tongs
  UsedFor spin: washing machine, turbine, propeller, fan, wheel, rotor, drill, turntable, windmill
  UsedFor move: escalator, lift, elevator, queue, traffic, conveyor belt, treadmill, stairlift, wheelchair, cursor
  UsedFor fold: stroller, pushchair, buggy, pram, sofa bed, ironing board, deckchair, wheelchair
  UsedFor recline: recliner, sun lounger
  UsedFor bounce: ball, trampoline, basketball, tennis ball
  UsedFor spray: sprinkler, nozzle, aerosol, sprayer, showerhead, atomiser, extinguisher
  UsedFor pour: teapot, jug, spout
  UsedFor suck: vacuum, vacuum cleaner, hoover, breast pump
  UsedFor blend: blender, food processor, concealer, eyeshadow
  UsedFor grind: grinder, pepper mill, coffee grinder
  UsedFor tick: clock, watch, metronome
  UsedFor scan: barcode, qr code, boarding pass, scanner
  UsedFor pay: employer, insurer, insurance, tenant, client, customer, debtor, pension, investment
  UsedFor cover: insurance, warranty, policy, guarantee, concealer, primer, paint
  UsedFor protect: >-
    helmet, sunscreen, vaccine, police, armour, armor, firewall, antivirus, seatbelt, packaging, bodyguard, goggles, shin guard, bubble wrap, union,
    regulator
  UsedFor reply: landlord, seller, customer service, council, helpline, recruiter, agent, lawyer, solicitor, supplier, insurer, host
  UsedFor arrive: >-
    ambulance, plumber, electrician, courier, taxi, engineer, refund, paycheck, guest, fire brigade, police, tow truck, babysitter, letter, replacement
  UsedFor listen: doctor, therapist, counsellor, counselor, manager, teacher, politician, hairdresser
  UsedFor score: striker, forward
  UsedFor save: goalkeeper, goalie, autosave
  UsedFor compile: code, build
  UsedFor sleep: baby, newborn, toddler
  UsedFor eat: baby, toddler, pet, patient
  UsedFor breathe: baby, newborn, patient
  UsedFor work: >-
    contraception, therapy, treatment, diet, repellent, deodorant, password, voucher, coupon, key card, hearing aid, pacemaker, defibrillator, ventilator,
    generator, solar panel, traffic light, atm, intercom, plan, workaround, patch, kidney
  ShouldNot leak: >-
    liquid holder, plumbing fitting, rain shield, water craft, appliance, motor vehicle, inflatable thing, ceiling, window, battery, pen, nappy, diaper,
    engine, gearbox, boot, shoe, dam, pipeline, reactor, gas, oil, coolant, bin bag, goggles, cartridge, bladder, conservatory, personal record
  ShouldNot overflow: water channel, waste holder, bath, bathtub, river, dam, reservoir, washing machine, inbox, cistern, saucepan
  ShouldNot sink: water craft, foundation, house, cake, souffle, mattress, floor, patio, heart, buoy
  ShouldNot wobble: standing support, wheel, tooth, handle, toilet, ceiling fan, handlebar, saddle, heel, monitor, wardrobe, pedal
  ShouldNot shake: motor vehicle, built structure, steering wheel, hand, engine, washing machine, footage, ground, plane, voice, brakes
  ShouldNot rattle: running gear, motor vehicle, appliance, window, door, dashboard, vent, radiator, speaker, chest
  ShouldNot squeak: running gear, furniture, door, floor, stair, shoe, wheel, wiper, pedal, gate, bike, stroller, knee, fan belt
  ShouldNot buzz: light giver, speaker, amplifier, socket, charger, fridge, transformer, fuse box, headphones, dimmer, monitor, ear
  ShouldNot crackle: speaker, headphones, earbud, microphone, audio, phone line, socket, radio, lung, tyre, tire
  ShouldNot grind: brakes, gearbox, clutch, bearing, knee, hip, hard drive
  ShouldNot peel: surface coating, skin, sticker, label, leather, sole, screen protector, pan, ceiling, logo, decal, scalp
  ShouldNot crack: >-
    built structure, viewing glass, table ware, surface coating, screen, tile, tooth, bone, rib, pipe, concrete, leather, lip, skin, heel, helmet, casing,
    worktop, hull, cheesecake
  ShouldNot break: load bearer, standing support, product, handle, zip, zipper, hinge, blade, axle, heel, key, bone, condom, mast, racket, vase, fingernail
  ShouldNot crumble: built structure, brick, concrete, plaster, mortar, tooth, filling, cliff, road, lipstick, marriage
  ShouldNot tear: >-
    clothing, bed textile, paper item, load bearer, bag, bin bag, seam, tent, sail, upholstery, carpet, ligament, tendon, muscle, parachute, net
  ShouldNot bend: aligned thing, phone, laptop, key, blade, frame, door, floorboard, tabletop, tent pole, pan
  ShouldNot sag: mattress, sofa, couch, shelf, ceiling, roof, floor, gutter, skin, cushion, fence, gate, beam, eyelid, tights
  ShouldNot collapse: built structure, standing support, tent, gazebo, lung, souffle, stroller, trench, mine, tree, crane, wardrobe
  ShouldNot melt: frozen treat, plastic, plug, cable, charger, socket, glacier, ice cap, permafrost, spatula, tarmac, lipstick, icing, sole, snowman
  ShouldNot freeze: software, gadget, water channel, screen, video, cursor, stream, lock, diesel, crop, seedling, server
  ShouldNot burn: >-
    built structure, motor vehicle, hot food, baked good, skin, eye, throat, forest, moisturiser, moisturizer, shampoo, urine, wiring, chest
  ShouldNot smoke: gadget, appliance, motor vehicle, engine, socket, plug, brakes, battery, wiring, cable, clutch, fuse box
  ShouldNot spark: gadget, appliance, socket, outlet, plug, wire, wiring, cable, switch, battery, fuse box
  ShouldNot explode: >-
    gadget, appliance, battery, tyre, tire, pipe, bottle, tank, engine, bulb, appendix, dam, pressure cooker, rocket, reactor, airbed, eardrum
  ShouldNot overheat: gadget, appliance, motor vehicle, engine, battery, brakes, processor, cpu, gpu, baby, reactor, motor
  ShouldNot rust: metal work, edged tool, jewellery, jewelry, cutlery, ring, necklace, watch, tap, faucet, battery terminal
  ShouldNot rot: perishable food, ripening fruit, timber, wood, decking, fence, joist, window frame, tooth, root, hay, crop
  ShouldNot wilt: green plant, flowering plant, cropping plant, salad leaf, flower, bouquet
  ShouldNot fade: >-
    clothing, face makeup, paint, dye, hair dye, ink, print, tattoo, curtain, carpet, photo, colour, color, perfume, signal, brakes, upholstery
  ShouldNot shrink: clothing, wool, cotton, sheet, curtain, portion, fabric
  ShouldNot stretch: jumper, sweater, collar, neckline, cardigan, brake cable
  ShouldNot pill: jumper, sweater, cardigan, fleece, leggings, sheet, fabric
  ShouldNot shed: rug, carpet, towel, paintbrush, brush, wig, blanket, jumper, sweater, christmas tree
  ShouldNot run: mascara, eyeliner, dye, nose, tights
  ShouldNot bleed: body part, gum, wound, incision, stitch, mole, dye, ink, marker, ulcer
  ShouldNot smudge: face makeup, writing tool, ink, printer, printout, wiper, nail polish
  ShouldNot slip: >-
    ladder, clutch, rug, mat, yoga mat, tyre, tire, chain, knot, strap, saddle, denture, glasses, deadline, schedule, standard, grade, motor vehicle,
    fan belt, gear
  ShouldNot stick: moving part, pan, frying pan, wok, door, window, lock, key, valve, throttle, brakes, rice, pasta, omelette, pancake
  ShouldNot jam: >-
    moving part, printer, copier, photocopier, shredder, stapler, lock, door, gun, rifle, sewing machine, vending machine, seatbelt, blender, turnstile
  ShouldNot clog: water channel, air channel, body passage, vacuum, printhead, razor, sprinkler, mower
  ShouldNot stall: motor vehicle, flying craft, engine, motor, mower, generator, download, negotiation, talks, career, project, recovery, economy
  ShouldNot flicker: light giver, screen, display, monitor, tv, television, projector, power, light
  ShouldNot lag: software, speedy technology, video, stream, audio, cursor, mouse (device), controller, video call
  ShouldNot skip: cd, dvd, record, turntable, chain, heart, playback
  ShouldNot smell: clean water, bed textile, drain, fridge, carpet, towel, breath, foot, armpit, wound, bin, toilet, dishwasher, washing machine, sewer
  ShouldNot itch: clothing, body part, wool, label, wig, blanket, scar, plaster cast
  ShouldNot pinch: fitted wear, strap, glasses, headphones, saddle, harness, ring, denture, goggles
  ShouldNot sting: face makeup, shampoo, sunscreen, moisturiser, moisturizer, cleanser, eye, eye drops, lotion, deodorant, contact lens
  ShouldNot swell: body part, battery, floorboard, laminate, door, gland, tin, tyre, tire, wall
  ShouldNot curdle: dairy food, sauce, hollandaise, mascara, ganache
  ShouldNot wrinkle: smart clothing, sheet, wallpaper, tablecloth, concealer
  ShouldNot fog: viewing glass, camera, headlight, mask
  ShouldNot detach: >-
    fixing part, fastened part, sticking agent, button, sole, heel, bumper, exhaust, retina, filling, wing mirror, pedal, trailer, propeller, keycap
  ShouldNot deflate: inflatable thing, souffle, meringue
  ShouldNot tangle: trailing line, parachute
  ShouldNot swerve: motor vehicle, trolley, plane
  ShouldNot stop: heart, clock, watch, breathing, pacemaker, ventilator, escalator, pension
  ShouldNot bounce: cheque, check, email, payment, direct debit
  ShouldNot trip: breaker, circuit breaker, fuse, rcd
  ShouldNot blow: fuse, bulb, gasket, tyre, tire, transformer, speaker
  ShouldNot disconnect: speedy technology, bluetooth, headphones, earbud, controller, call, vpn, router
  ShouldNot sleep: duty keeper
  ShouldNot shout: serving worker, boss, manager, neighbour, neighbor
  ShouldNot swear: serving worker, toddler, presenter, newsreader
  ShouldNot bite: pet, toddler
  ShouldNot growl: dog, puppy, bearing
  ShouldNot limp: pet, livestock, child
  ShouldNot sprout: potato, onion, garlic
  ShouldNot move: foundation, ladder, scaffolding, toilet, tile, denture, filling
  Leaves clean: cleaning agent, cleaning tool, cleaning service, shower, bath, filter, purifier, wet wipe, sanitiser, sanitizer
  Leaves dry: drying device, rain shield, nappy, diaper, antiperspirant, sump pump, dry bag, shower curtain, mudguard, bib
  Leaves cold: cold store, ice pack, ice bucket, ice, cool bag
  Leaves cool: fan, ceiling fan, parasol, heatsink, coolant, cooling pad
  Leaves frozen: freezer, ice maker
  Leaves warm: room heater, winter wear, insulation, hot water bottle, double glazing, hand warmer, jacket, sock, incubator
  Leaves hot: kettle, microwave, oven, stove, hob, thermos, water heater, grill, hotplate, slow cooker, chafing dish
  Leaves cooked: oven, grill, barbecue, air fryer, rice cooker, slow cooker, pressure cooker, steamer
  Leaves crisp: toaster, air fryer, fryer, deep fryer
  Leaves smooth: iron, razor, shaver, sander, sandpaper, blender, epilator, plasterer, whisk, steamroller, exfoliant, primer
  Leaves soft: conditioner, fabric softener, softener, moisturiser, moisturizer, lotion, hand cream, lip balm, body butter
  Leaves moist: humidifier, moisturiser, moisturizer, lip balm, eye drops, sprinkler, irrigation, mulch
  Leaves sharp: sharpener, whetstone, pencil sharpener, autofocus
  Leaves awake: coffee, espresso, caffeine, energy drink, alarm clock
  Leaves asleep: sleeping pill, sedative, lullaby, melatonin, sleep aid
  Leaves numb: anaesthetic, anesthetic, epidural, novocaine, lidocaine
  Leaves white: bleach, whitener, whitening strip, toothpaste
  Leaves shiny: polish, shoe polish, car wax, rinse aid
  Leaves straight: straightener, braces, retainer, splint, spirit level
  Leaves bright: light giver
  Leaves dark: blackout curtain, blackout blind, eye mask, sleep mask
  Leaves quiet: silencer, muffler, soundproofing, pacifier
  Leaves fresh: fridge, mouthwash, air freshener, cling film, bread bin, tupperware, deodorant
  Leaves clear: wiper, demister, defroster, decongestant, plunger, drain cleaner, snowplough, snowplow, glass cleaner
  Leaves inflated: bike pump, foot pump, air pump
  Leaves tight: wrench, spanner, screwdriver
  Leaves green: fertiliser, fertilizer, lawn feed
  Leaves calm: meditation, massage, tranquilliser, tranquilizer, yoga, spa
  Leaves tidy: gardener, organiser, housekeeper
  Prevents rain: rain shield, bus shelter, porch
  Prevents leak: sealant, caulk, gasket, flashing, nappy, diaper, tampon
  Prevents draught: draught excluder, double glazing, weatherstrip, insulation
  Prevents draft: weatherstrip, storm door
  Prevents wind: windbreak, windbreaker, windcheater
  Prevents noise: earplug, ear defenders, earmuff, soundproofing, double glazing, muffler, silencer, noise cancellation
  Prevents light: blackout curtain, blackout blind, eye mask, sleep mask
  Prevents glare: sunglasses, visor, sunshade
  Prevents sunburn: sunscreen, sunblock, sun cream, suncream, parasol, sun hat
  Prevents flood: dam, levee, sandbag, flood barrier, dyke, dike, sea wall, storm drain, sump pump
  Prevents fire: extinguisher, fire extinguisher, fire blanket, fire door, firebreak, fireguard
  Prevents mosquito: mosquito net, repellent, insect repellent, bug spray, citronella, deet
  Prevents insect: insecticide, fly screen, flypaper, fly spray, repellent
  Prevents vermin: mousetrap, rat trap, rat poison, exterminator, pest control, fumigation
  Prevents flea: flea collar, flea treatment
  Prevents moth: mothball
  Prevents weed: weedkiller, herbicide, mulch, weed membrane
  Prevents burglar: lock, deadbolt, burglar alarm, guard dog, security guard, security camera
  Prevents theft: padlock, bike lock, safe, immobiliser, immobilizer, cctv, car alarm
  Prevents malware: antivirus, firewall
  Prevents spam: spam filter, captcha
  Prevents advert: ad blocker, adblocker
  Prevents odour: deodorant, air freshener, cat litter, extractor fan
  Prevents odor: deodorant, air freshener, cat litter, deodorizer
  Prevents sweat: antiperspirant, sweatband
  Prevents germ: disinfectant, sanitiser, sanitizer, antiseptic, steriliser, sterilizer, face mask
  Prevents mould: dehumidifier, extractor fan, fungicide, ventilation
  Prevents rust: rustproofing, galvanising, underseal
  Prevents ice: de-icer, deicer, antifreeze, gritter, road salt
  Prevents dust: air purifier, air filter, dust sheet, dust mask
  Prevents stain: apron, bib, coaster, stain remover, mattress protector, placemat
  Prevents scratch: screen protector, phone case
  Prevents injury: helmet, seatbelt, seat belt, airbag, knee pad, shin guard, hard hat, mouthguard, guardrail
  Prevents burn: oven glove, oven mitt, potholder
  Prevents pain: painkiller, anaesthetic, anesthetic, epidural, analgesic
  Prevents blister: insole, moleskin
  Prevents cavity: fluoride, toothpaste, floss
  Prevents frizz: conditioner, hair serum
  Prevents limescale: descaler, water softener
  Feeds warmth: room heater, winter wear, campfire
  Feeds heat: room heater, heat source
  Feeds hot water: boiler, water heater, immersion heater
  Feeds light: light giver, candle, skylight
  Feeds water: tap, faucet, borehole, reservoir, hose, sprinkler, irrigation, water main, standpipe, hydrant
  Feeds power: generator, battery, charger, power bank, solar panel, socket, outlet, alternator, power station, power supply, inverter
  Feeds electricity: generator, solar panel, power station, wind turbine, power line, substation
  Feeds internet: router, modem, hotspot, broadband, isp
  Feeds signal: antenna, aerial, booster, repeater, satellite dish, cell tower
  Feeds sound: speaker, headphones, earbud, soundbar, amplifier, hearing aid
  Feeds air: vent, ventilation, fan, snorkel, air pump
  Feeds oxygen: ventilator, oxygen tank, oxygen mask, respirator
  Feeds shade: parasol, awning, canopy, gazebo, pergola, sunshade
  Feeds privacy: curtain, blind, hedge, vpn, encryption, frosted glass
  Feeds cash: atm, cash machine, cashpoint
  Feeds support: bra, crutch, insole, mattress, walking stick, backrest
  Feeds fruit: orchard, fruit tree, apple tree, vine
  Feeds milk: dairy cow, dairy
  Feeds egg: hen
  Feeds honey: beehive, hive
