# The properties that things should and should not have.
source: model-written
classes:
  frozen treat: ice cream, gelato, sorbet, ice lolly, lolly, popsicle, sundae, ice cube, frozen yogurt, ice pack, slushie, snow cone
  chilled dish: salad, sushi, sashimi, coleslaw, gazpacho, yogurt, yoghurt, oyster, cheesecake, trifle, mousse, tiramisu, potato salad, ceviche
  heat source: >-
    radiator, heater, oven, stove, hob, grill, griddle, sauna, hot tub, jacuzzi, hot water bottle, electric blanket, heating, furnace, boiler,
    water heater, heat pad, straightener, soldering iron, barbecue
  cold store: fridge, refrigerator, freezer, cooler, cool box, icebox, minibar, chiller, air conditioner, air conditioning, aircon
  indoor quarters: >-
    house, home, flat, apartment, bedroom, living room, hotel room, nursery, classroom, office, cottage, bungalow, caravan, dorm, ward, lounge, studio,
    bedsit
  bed textile: sheet, bedsheet, bedding, duvet, pillow, pillowcase, blanket, quilt, comforter, mattress, sleeping bag, bedspread, linen
  paper item: >-
    book, letter, document, newspaper, magazine, notebook, passport, certificate, envelope, homework, map, poster, photograph, textbook, diary, paperwork,
    ticket, receipt, postcard, manuscript
  dry good: >-
    flour, sugar, salt, cereal, grain, hay, straw, firewood, kindling, tinder, charcoal, gunpowder, matchbox, washing powder, sawdust, plasterboard,
    drywall, insulation, timber
  edged tool: >-
    knife, blade, razor, scissors, shears, chisel, axe, ax, hatchet, cleaver, machete, scalpel, saw, chainsaw, secateurs, drill bit, needle, pencil,
    grater, mandoline, scythe, sword, penknife, slicer, skate
  waste holder: >-
    bin, dustbin, wheelie bin, trash can, garbage can, dumpster, wastebasket, ashtray, septic tank, cesspit, litter box, litter tray, nappy, diaper,
    potty, bedpan, vacuum bag, lint trap, laundry basket, landfill
  data holder: disk, hard drive, memory card, sd card, inbox, mailbox, voicemail, storage, memory, ssd, cache, partition
  money holder: wallet, purse, bank account, account, savings account, piggy bank, till, coffers, treasury, cash machine, atm, pension pot, cash register
  supply holder: >-
    fridge, pantry, larder, cupboard, shelf, fuel tank, petrol tank, gas tank, tank, reservoir, cartridge, dispenser, vending machine, inhaler,
    extinguisher, fire extinguisher, first aid kit, granary, water bottle, canteen, oxygen tank, toner
  paying venue: restaurant, theatre, theater, stadium, auditorium, concert hall, dance floor, order book, high street
  limited place: >-
    car park, parking lot, hotel, hostel, flight, bus, train, carriage, campsite, hospital, ward, shelter, waiting room, waiting list, daycare, lifeboat,
    tram, ferry
  inflatable thing: >-
    tyre, tire, inner tube, air mattress, airbed, air bed, balloon, football, basketball, volleyball, beach ball, dinghy, lilo, bouncy castle,
    paddling pool
  water channel: drain, pipe, sink, toilet, gutter, sewer, plughole, downpipe, drainpipe, culvert, u-bend, loo, waste pipe, storm drain, hose
  air channel: vent, chimney, flue, filter, nozzle, duct, exhaust, air filter, showerhead, shower head
  body passage: artery, vein, airway, nose, sinus, bowel, windpipe, pore, nostril, intestine, tear duct, catheter, stent
  way through: >-
    road, street, lane, motorway, highway, freeway, bridge, tunnel, path, footpath, pavement, sidewalk, driveway, runway, exit, entrance, fire exit, ramp,
    trail, bike lane, junction
  walking surface: floor, stair, staircase, step, pavement, sidewalk, path, deck, decking, tile, patio, ramp, platform, walkway, floorboard
  public amenity: >-
    shop, store, pharmacy, chemist, bank, post office, library, museum, restaurant, cafe, pool, gym, spa, clinic, surgery, supermarket, bakery, pub,
    playground, airport, ticket office, reception, gallery, zoo, petrol station, gas station
  secured thing: safe, vault, gun cabinet, medicine cabinet, cage, locker, strongbox, baby gate, stair gate, bike lock, padlock, enclosure
  sealed pack: parcel, package, packaging, packet, envelope, seal, wrapper, sachet, blister pack, carton
  fixing part: >-
    screw, bolt, nut, rivet, bracket, hinge, clamp, knot, lid, cap, seal, clasp, buckle, harness, seatbelt, seat belt, handrail, banister, railing,
    handlebar, saddle, rung, doorknob, shoelace, crown, denture, slate, brick, plug, fan belt, chain, tap, faucet
  standing support: >-
    ladder, stepladder, table, chair, stool, desk, shelf, bookcase, scaffold, scaffolding, tripod, bench, fence, railing, balcony, bridge, crib, cot,
    high chair, bunk bed, easel, workbench, bed frame, trolley
  aligned thing: >-
    wall, fence, shelf, tile, picture frame, door frame, seam, hem, fringe, wallpaper, axle, wheel, rim, mast, beam, plank, ruler, spine, tooth, nose,
    worktop, curtain rail, pole, post, rod, spoke, arrow, cue
  warning sounder: >-
    alarm, alarm clock, smoke alarm, smoke detector, fire alarm, siren, doorbell, buzzer, horn, ringer, ringtone, whistle, car alarm, burglar alarm
  running gear: >-
    engine, fan, exhaust, gearbox, brakes, brake, bearing, suspension, tyre, tire, transmission, clutch, pipe, hinge, floorboard, extractor, heat pump,
    treadmill, ceiling fan
  light giver: >-
    lamp, bulb, light bulb, lightbulb, torch, flashlight, headlight, headlamp, lantern, streetlight, floodlight, bike light, backlight, spotlight
  viewing glass: >-
    window, windscreen, windshield, lens, glasses, spectacles, goggles, visor, mirror, binoculars, telescope, contact lens, skylight, double glazing
  clean water: tap water, drinking water, water, pool, swimming pool, bathwater, aquarium, fish tank, hot tub, well water
  green plant: >-
    lawn, grass, leaf, foliage, houseplant, plant, hedge, fern, shrub, seedling, turf, pasture, conifer, christmas tree, basil, herb, sapling, crop
  salad leaf: lettuce, spinach, rocket, arugula, kale, cabbage, celery, broccoli, watercress, parsley, coriander, cilantro, asparagus
  firm produce: apple, carrot, cucumber, radish, onion, grape, pepper, courgette, zucchini, celery, turnip, parsnip
  ripening fruit: >-
    banana, avocado, peach, pear, plum, mango, melon, watermelon, strawberry, tomato, pineapple, nectarine, apricot, kiwi, papaya, raspberry, blueberry,
    cherry, fig
  pale meat: chicken, turkey, pork, poultry, sausage, chicken breast, drumstick, nugget, chicken wing, pork chop
  butchered food: meat, beef, steak, mince, ham, bacon, lamb, chicken, pork, turkey, salami, sausage, salmon, tuna, prawn, shrimp, veal
  baked good: >-
    bread, loaf, cake, sponge, muffin, cupcake, scone, bun, baguette, croissant, pastry, brownie, souffle, doughnut, donut, bagel, pancake, sourdough,
    brioche
  crunchy snack: >-
    crisps, cracker, biscuit, popcorn, pretzel, cornflakes, cereal, granola, wafer, tortilla chip, poppadom, crouton, meringue, breadstick, taco shell,
    peanut
  dairy food: milk, cream, butter, yogurt, yoghurt, custard, cream cheese, cottage cheese, mayonnaise, formula
  sweet dish: dessert, cake, pudding, ice cream, custard, cookie, brownie, icing, frosting, jam, cheesecake, milkshake, cupcake, fudge, candy
  smooth mixture: >-
    gravy, custard, sauce, batter, mash, mashed potato, puree, icing, frosting, paint, varnish, lotion, hummus, ganache, plaster, porridge, nail polish,
    mascara
  table ware: plate, bowl, cup, mug, glass, fork, spoon, cutlery, crockery, napkin, tablecloth, tray, saucer, chopstick, silverware, wine glass
  smart clothing: shirt, suit, dress, blouse, trousers, skirt, tie, uniform, gown, blazer, tuxedo, wedding dress
  covering garment: dress, blouse, leggings, skirt, swimsuit, bikini, trousers, shorts, shirt, t-shirt, yoga pants, curtain, blind, swimming costume
  winter wear: coat, parka, jumper, sweater, fleece, glove, mitten, scarf, duvet, blanket, sleeping bag, thermals, slipper, wetsuit, anorak, beanie
  body extremity: finger, toe, hand, foot, lip, ear, fingertip, leg, arm, ankle
  body joint: knee, neck, back, shoulder, hip, elbow, wrist, ankle, jaw, joint, muscle, hamstring, calf, knuckle
  disease test: >-
    biopsy, covid test, drug test, hiv test, swab, smear, smear test, pap smear, mammogram, breathalyser, breathalyzer, doping test, std test, strep test,
    pcr, lateral flow, cancer screening
  received opinion: >-
    review, feedback, comment, reaction, rating, publicity, press, coverage, appraisal, reference, verdict, outlook, attitude, impression, experience,
    impact, outcome
  money balance: balance, bank balance, cash flow, equity, net worth, growth, margin, earnings, profit
  duty keeper: >-
    driver, pilot, guard, security guard, lifeguard, babysitter, watchman, sentry, surgeon, captain, juror, judge, air traffic controller, nanny, carer,
    referee, receptionist, trucker, childminder, anaesthetist
  public process: >-
    government, council, pricing, billing, election, audit, inquiry, investigation, procurement, policy, accounting, leadership, management, charity,
    tender process
  personal record: >-
    password, passcode, pin number, medical record, diary, bank details, home address, browsing history, tax return, payslip, ballot,
    social security number, private key
  official permit: >-
    passport, visa, licence, license, permit, ticket, voucher, coupon, warranty, insurance, certificate, gift card, credit card, prescription, membership,
    subscription
  measuring tool: thermometer, scale, gauge, meter, clock, watch, speedometer, thermostat, compass, gps, pedometer, ruler, odometer, timer
  trailing line: cable, cord, wire, hose, rope, fishing line, yarn, necklace, earphones, leash, hair, fur, fairy lights
  metal work: >-
    bike, car, chassis, bodywork, gate, railing, nail, screw, bolt, pipe, blade, pan, chain, hinge, exhaust, barbecue, radiator, hull, girder, wok
facts:
  ShouldBe hot: >-
    hot food, hot drink, heat source, served dish, shower, bath, bathwater, hot water, kettle, iron, fry-up, hot dog, casserole, fondue, mulled wine,
    paella, enchilada, quesadilla, fajita, schnitzel, panini, hotpot, goulash, biryani, gnocchi, ravioli, macaroni, oatmeal
  ShouldNotBe hot: >-
    gadget, battery, plug, socket, outlet, cable, wire, brakes, forehead, handle, bedroom, hotel room, carriage, classroom, office, tent, bearing,
    adapter, cold store, cold drink, chilled dish, frozen treat
  ShouldBe cold: cold drink, cold store, frozen treat, chilled dish, ice water, ale, frappe, rose wine, ice bath, cold compress
  ShouldNotBe warm: cold drink, cold store, frozen treat, chilled dish
  ShouldBe warm: indoor quarters, winter wear, room, bed, pool, swimming pool, incubator, greenhouse, personal manner, coop, kennel
  ShouldNotBe cold: body extremity, baby, newborn, child, toddler, patient, puppy, kitten, floor, dinner, lunch, breakfast, supper, takeaway, takeout
  ShouldBe frozen: frozen treat, ice rink, rink, frozen food
  ShouldNotBe frozen: >-
    hot food, water channel, screen, computer, laptop, phone, tablet, app, software, cursor, bank account, account, asset, card, credit card, pay, salary,
    wage, pension, budget, funding, lock, windscreen, windshield, shoulder, body extremity, green plant, salad leaf, road, tap, faucet, trough, video,
    touchscreen
  ShouldNotBe melted: >-
    frozen treat, chocolate bar, plastic, plug, cable, wire, socket, charger, lipstick, crayon, icing, frosting, snowman, glacier, casing, sole, handle,
    spatula
  ShouldBe dry: >-
    bed textile, paper item, dry good, dry belonging, clothing, gadget, indoor quarters, towel, laundry, washing, nappy, diaper, sofa, couch, seat, rug,
    cellar, loft, attic, garage, wiring, socket, fuse box, luggage, toilet paper, bandage, plaster cast, floor, toilet seat, shed, upholstery
  ShouldNotBe dry: >-
    moist food, baked good, green plant, skin, lip, mouth, throat, eye, scalp, hair, soil, well, reservoir, river, riverbed, pond, lake, stream, tap,
    faucet, oasis, borehole, wet wipe, pen, marker, ink, mascara, risotto, meatloaf, falafel, lecture, textbook, trough, water bowl, cuticle
  ShouldNotBe soggy: baked good, crunchy snack, crisp food, sandwich, pizza, salad, pie, burger, taco, burrito, quiche, tart, cardboard, pitch, lawn
  ShouldBe sharp: edged tool, viewed image, eyesight, vision, memory, mind, wit, reflex, focus
  ShouldNotBe sharp: toy, rattle, teether, pain, zipper, seam, rim, armrest, corner, filling, tongue
  ShouldNotBe jagged: edge, rim, toy, fingernail, handrail, banister, bench, decking, scar
  ShouldNotBe full: waste holder, data holder, limited place, bladder, gutter, sink, prison, morgue
  ShouldNotBe empty: >-
    money holder, supply holder, paying venue, sealed pack, battery, stomach, promise, apology, life, well, water bowl, trough, lunchbox, pocket,
    toilet roll, gesture, net
  ShouldBe full: battery, reservoir, refund, recovery, fuel tank, signal, piggy bank, larder, pantry
  ShouldNotBe crowded: >-
    transport, way through, beach, pool, gym, museum, waiting room, classroom, ward, hospital, prison, lift, elevator, airport, platform, supermarket,
    carriage, campsite, lounge, sauna
  ShouldNotBe deserted: paying venue, front desk, reception, help desk, checkout, nurses station
  ShouldNotBe flat: >-
    inflatable thing, battery, fizzy drink, comic material, souffle, cake, loaf, sponge, pillow, cushion, singing, acting, performance, character,
    dialogue, sales, growth, mood, hair, sparkling water, ale, ginger ale
  ShouldBe flat: stomach, tummy, worktop, countertop, pitch, runway, tabletop, floorboard, chopping board, cutting board
  ShouldBe fizzy: fizzy drink, sparkling water, seltzer, ginger ale, cava, kombucha, root beer
  ShouldNotBe fizzy: dairy food, hummus, salsa, soup, orange juice, coleslaw, jam, sauce
  ShouldNotBe bald: tyre, tire, tread, lawn, carpet
  ShouldBe soft: >-
    soft furnishing, skin fabric, soft bake, skin, hair, fur, teddy, teddy bear, slipper, carpet, rug, tissue, marshmallow, scarf, landing, nappy, diaper,
    insole, cashmere, bathrobe
  ShouldNotBe soft: firm produce, crunchy snack, tyre, tire, brakes, brake pedal, floorboard, joist, decking, bone, frozen treat, demand, sales
  ShouldNotBe hard: ripening fruit, baked good, rice, pasta, potato, bean, lentil, pea, noodles, lump, saddle, contact lens, life, childhood, fudge
  ShouldBe firm: firm produce, handshake, grip, foundation, footing, tofu, jelly
  ShouldNotBe mushy: ripening fruit, pasta, rice, noodles, vegetable, broccoli, fish, prawn, shrimp, keyboard, button
  ShouldBe tender: tender food, prawn, shrimp, lobster, mutton, venison, fillet, sirloin, pork chop, turkey
  ShouldNotBe tender: body joint, gum, breast, abdomen, scalp, lump, scar
  ShouldNotBe tough: baked good, omelette, omelet, egg, crust, dumpling, asparagus
  ShouldBe crisp: crisp food, crunchy snack, salad leaf, firm produce, pickle, fried chicken, samosa, schnitzel
  ShouldNotBe crunchy: >-
    rice, pasta, risotto, mash, mashed potato, omelette, omelet, scrambled egg, custard, soup, bean, lentil, towel, gearbox, knee, hair, lawn, porridge
  ShouldNotBe limp: green plant, flower, rose, tulip, bouquet, hair, handshake, baby, salad
  ShouldNotBe stiff: body joint, moving part, skin fabric, lock, tap, faucet, door, shoe, boot, acting, dialogue, jeans, finger, leg
  ShouldBe flexible: schedule, working hours, employer, booking, hose, joint, cancellation policy, spine
  ShouldBe tight: fixing part, security, tourniquet, guy rope, drumhead, defence, defense
  ShouldNotBe tight: >-
    fitted wear, clothing, chest, throat, budget, money, deadline, schedule, margin, hamstring, muscle, legroom, ring, bandage, plaster cast, finances,
    supply, parking space
  ShouldNotBe loose: >-
    fastened part, dangerous animal, livestock, prisoner, filling, cable, connection, button, thread, heel, sole, carpet, paving, stair, step,
    stool sample, bowel, steering, wiring, gutter, bumper, wing mirror, pedal, braces
  ShouldNotBe baggy: tights, leggings, sock, swimsuit, wetsuit, skin, mattress, sofa, ceiling, roof, waistband, elastic
  ShouldBe loud: warning sounder, wanted sound, applause, ovation, megaphone, loudspeaker
  ShouldBe quiet: >-
    background machine, running gear, restful place, nearby party, ward, nursery, office, study, night, exam hall, retreat, spa, laptop, computer, car,
    suburb, cinema
  ShouldNotBe loud: snoring, snore, traffic, chewing, barking, roadworks, building work, advert, commercial, tinnitus, toilet, mattress
  ShouldNotBe silent: helpline, hotline, speaker, headphones, earbud, radio, baby monitor, heartbeat, microphone, phone line, hearing aid
  ShouldBe bright: light giver, wanted light, future, prospect, kitchen, living room, office, classroom, smile, outlook
  ShouldNotBe dark: stairwell, staircase, alley, car park, parking lot, underpass, corridor, hallway, street, photo, footage, urine, footpath, subway
  ShouldBe dark: darkroom, blackout curtain, blackout blind
  ShouldBe big: wanted helping, wanted space, wanted saving, wanted income, wanted choice, harvest, turnout, audience, tip, donation, inheritance, yield
  ShouldNotBe big: >-
    unwanted cost, unwanted flaw, unwanted load, unwanted risk, tumour, tumor, lump, pothole, queue, class size, carbon footprint, scar, blister, spider,
    leak, crack
  ShouldNotBe small: reading matter, wanted clearance, towel, blanket, duvet, locker, overhead bin
  ShouldBe spacious: indoor quarters, wanted clearance, cabin, car, tent, cage, hutch, kennel, seat, lift, elevator, bathroom, kitchen
  ShouldBe light: >-
    carried thing, workload, traffic, sponge, souffle, pastry, wheelchair, bike, bicycle, helmet, schoolbag, handbag, drone, running shoe, meringue,
    crutch, kayak
  ShouldNotBe heavy: >-
    rain, snow, snowfall, bleeding, period, loss, casualties, fine, penalty, debt, burden, heart, eyelid, steering, clutch, defeat, drinking, smoking,
    damage, pollution, fighting
  ShouldNotBe light: sleep, wallet, paycheck, pay packet
  ShouldBe thick: padded thing, rich liquid, winter wear, hair, eyelash, wall, doormat, wool
  ShouldNotBe thick: fog, smog, smoke, dust, traffic, mud, mucus, phlegm, bezel, grime, limescale
  ShouldNotBe thin: ice, plot, evidence, excuse, patience, margin, bin bag, trash bag, sole, tread, enamel, ozone, attendance, staffing, curtain
  ShouldBe thin: slim gadget, crepe, filo
  ShouldNotBe runny: nose, eye, jelly, jam, icing, frosting, cheesecake, omelette, omelet, quiche, mousse, meringue, mascara, mash, fudge, paint, poo
  ShouldBe long: wanted duration, wanted reach, holiday, vacation, life, lunch break, lie-in, eyelash, parental leave, remission
  ShouldBe short: unwanted duration, dull occasion, to-do list, illness, hospital stay, recession, power cut, traffic jam
  ShouldNotBe short: temper, fuse, notice, supply, staff, sleep, breath, paycheck, money, cash, memory, deadline
  ShouldBe fast: >-
    speedy technology, awaited service, setup chore, recovery, ambulance, train, car, lift, elevator, kettle, reflex, progress, waiter, courier,
    racehorse, runner, sprinter, striker, server, ssd, search, database, compiler, scanner, traffic, queue, drain, healing, diagnosis, rescue
  ShouldNotBe fast: heartbeat, pulse, heart rate, battery drain, erosion, decline, deterioration, taxi meter
  ShouldNotBe slow: business, trade, sales, growth, economy, clock, watch, story pace, puncture
  ShouldBe deep: sleep, breath, friendship, bond, understanding, foundation, bathtub, character, analysis, discount, topsoil
  ShouldNotBe deep: >-
    wound, cut, gash, scratch, dent, crack, pothole, debt, recession, depression, floodwater, mud, wrinkle, rut, cavity, snowdrift, rift, trouble
  ShouldNotBe shallow: breathing, written craft, conversation, relationship, person, apology, story
  ShouldBe wide: wanted choice, aisle, doorway, seat, parking space, bike lane, pavement, sidewalk, viewing angle
  ShouldNotBe narrow: artery, airway, staircase, bed, road, mind, corridor
  ShouldBe high: >-
    wanted score, wanted standard, wanted specification, wanted spirit, wanted income, wanted prospect, yield, turnout, attendance, visibility, immunity,
    literacy, ceiling
  ShouldBe low: unwanted cost, unwanted rate, unwanted reading, unwanted overhead, unwanted risk, unwanted load, pollen count, humidity, mileage
  ShouldNotBe low: >-
    wanted supply, oxygen, blood sugar, tyre pressure, tire pressure, oil, coolant, reservoir, stock, balance, energy, platelet, haemoglobin, hemoglobin
  ShouldNotBe steep: unwanted cost, stair, staircase, learning curve, ramp, driveway, fine, penalty
  ShouldBe smooth: >-
    smooth mixture, skin, road, runway, flight, ride, landing, journey, crossing, transition, handover, rollout, shave, gearbox, steering, scrolling,
    animation, playback, whisky, whiskey, worktop, ice rink, recovery, takeoff
  ShouldNotBe rough: skin fabric, sea, neighbourhood, neighborhood, night, week, day, childhood, toilet seat, handrail, dentist, engine, tissue
  ShouldNotBe lumpy: dairy food, mattress, pillow, duvet, sofa, cushion, breast, neck, foundation, soup, smoothie
  ShouldNotBe gritty: salad leaf, mussel, clam, oyster, scallop, ice cream, chocolate, coffee, eye, bed textile, fudge
  ShouldBe sticky: glue, tape, adhesive, sticker, label, sellotape, duct tape, band-aid, velcro, stamp, post-it, flypaper, suction cup, sealant, decal
  ShouldNotBe sticky: >-
    touched surface, table ware, moving part, hand, finger, hair, handle, door handle, handrail, armrest, screen, steering wheel, lock, valve, sunscreen,
    lotion, moisturiser, moisturizer, varnish, worktop, desk, sofa, pasta, weather, throttle, inflation, bed textile
  ShouldNotBe slippery: >-
    walking surface, road, bath, bathtub, shower, sole, shoe, handle, grip, yoga mat, ladder, pitch, runway, steering wheel, pedal, rug, driveway,
    handrail, court
  ShouldNotBe icy: walking surface, way through, windscreen, windshield, stare, tone
  ShouldNotBe greasy: table ware, touched surface, meal, hair, skin, hob, sunscreen, lotion, moisturiser, moisturizer, screen, pillow, window
  ShouldBe open: public amenity, way through, airway, mind, parachute, helpline
  ShouldNotBe open: sealed pack, wound, sore, manhole, sewer, freezer, cage, safe, flies, incision, stair gate, baby gate
  ShouldBe locked: secured thing
  ShouldNotBe unlocked: front door, back door, door, car, house, gate, shed, garage, bike, bicycle, van
  ShouldNotBe locked: account, bank account, fire exit, emergency exit, toilet, restroom, jaw, knee, steering, sim, profile
  ShouldNotBe blocked: water channel, air channel, body passage, way through, ear, view, card, credit card, account, payment, signal, doorway
  ShouldNotBe stuck: >-
    moving part, door, window, lock, key, lift, elevator, printer, lid, valve, gate, car, truck, tractor, parcel, download, update, seatbelt, brake,
    throttle, sunroof, shredder, traffic, gun, rifle
  ShouldBe straight: aligned thing, answer, posture, parting, stitching, logo, label, painting, headboard
  ShouldNotBe bent: >-
    key, fork, needle, pin, frame, blade, antenna, aerial, door, lid, phone, laptop, card, photo, book, record, bumper, glasses, floorboard, pedal, prong,
    racket
  ShouldNotBe crushed: sealed pack, baked good, ripening fruit, body extremity, box, luggage, hat, flower, bouquet, egg, sandwich, car, glasses
  ShouldNotBe wrinkled: smart clothing, paper item, sheet, tablecloth, curtain, wallpaper, apple, carpet, screen protector
  ShouldNotBe tangled: trailing line, parachute, net, kite, mane, chain
  ShouldBe clean: >-
    table ware, bed textile, clothing, room, lodging, viewing glass, clean water, walking surface, touched surface, towel, laundry, hand, hair, tooth,
    fingernail, air, river, beach, sea, street, park, oven, fridge, sink, shower, bathtub, needle, wound, bandage, car, criminal record, conscience,
    energy, filter, nappy, diaper, cage, litter box
  ShouldBe tidy: indoor quarters, room, desk, garden, yard, handwriting, wiring, code, beard, workshop, garage
  ShouldBe ripe: ripening fruit, fruit, brie, camembert
  ShouldNotBe raw: >-
    pale meat, baked good, burger, patty, meatball, potato, rice, pasta, pizza, pie, dumpling, omelette, omelet, fries, chips, prawn, shrimp, bacon,
    skin, throat, gum, crust, lasagne, lasagna
  ShouldNotBe burnt: >-
    meal, hot food, baked good, coffee, popcorn, garlic, onion, pan, saucepan, body part, carpet, clothing, plug, socket, clutch, worktop
  ShouldBe fresh: >-
    perishable food, baked good, crunchy snack, butchered food, salad leaf, dairy food, air, breath, flower, bouquet, coffee, towel, sheet, idea, herb,
    juice
  ShouldBe transparent: public process, fee, terms, contract
  ShouldNotBe transparent: covering garment, lie, excuse, ploy, envelope, bathroom door, underwear
  ShouldBe clear: >-
    viewing glass, clean water, given explanation, sky, skin, complexion, urine, vision, view, scan, x-ray, mammogram, lung, airway, road, conscience,
    audio, sound, voice, answer, rule, contract, diamond, head, sea, vodka, margin, handwriting
  ShouldNotBe cloudy: eye, cornea, headlight, glass, wine, varnish, future, judgement, judgment
  ShouldNotBe faint: ink, print, printout, pulse, heartbeat, signal, hope, road marking, colour, color, dye, tattoo, jeans, curtain, paintwork
  ShouldBe shiny: hair, paintwork, chrome, silverware, jewellery, jewelry, diamond, brass
  ShouldBe green: green plant, salad leaf, traffic light, build, test suite
  ShouldNotBe green: >-
    butchered food, clean water, bread, loaf, cheese, potato, egg, milk, toenail, tooth, skin, finger, wound, phlegm, mucus, snot, pus, strawberry, ring,
    necklace, grout, ceiling
  ShouldNotBe brown: green plant, salad leaf, clean water, avocado, guacamole, banana, apple, cauliflower, tooth, urine, ceiling, snow, petal, sea, grout
  ShouldNotBe black: >-
    green plant, clean water, body extremity, toast, toenail, fingernail, tooth, gum, tongue, screen, display, monitor, banana, avocado, grout, sealant,
    ceiling, lung, exhaust, pizza, sausage, wound, mood
  ShouldNotBe yellow: >-
    green plant, bed textile, clean water, tooth, skin, eye, toenail, fingernail, broccoli, spinach, ceiling, grout, snow, collar, phone case, newborn,
    baby, towel, wedding dress
  ShouldNotBe grey: butchered food, face, skin, complexion, sky, weather, laundry, tooth, gum, water
  ShouldNotBe pink: pale meat, eye, urine, grout, laundry, tap water
  ShouldNotBe red: eye, skin, wound, gum, urine, throat, incision, scar, build, test suite, tonsil
  ShouldNotBe blue: body extremity, baby, newborn, face, skin, tongue, fingernail, bread
  ShouldNotBe purple: body extremity, face, skin, toenail, knee
  ShouldBe white: tooth, grout
  ShouldNotBe white: tongue, tonsil, gum, coral, knuckle
  ShouldNotBe pale: face, complexion, gum, patient, baby, child, toast, fries, chips, crust
  ShouldNotBe sour: dairy food, butchered food, sweet dish, soup, rice, coffee, beer, wine, breath, towel, laundry, mood, relationship, stomach, gravy
  ShouldBe sweet: sweet dish, ripening fruit, grape, orange, clementine, sweetcorn, honey, tangerine
  ShouldNotBe sweet: gravy, steak, omelette, omelet, mash, lasagne, lasagna, fries, burger, pizza, risotto
  ShouldNotBe salty: >-
    sweet dish, hot drink, tap water, drinking water, milk, juice, lemonade, soup, stew, curry, sauce, gravy, rice, risotto, soil, well water, smoothie
  ShouldNotBe bitter: cucumber, lettuce, soup, sauce, milk, rice, courgette, zucchini, almond, divorce, dispute, wind, aftertaste
  ShouldBe spicy: curry, chili, chilli, salsa, vindaloo, hot sauce, jalapeno, kimchi, wasabi
  ShouldNotBe spicy: baby food, korma, porridge, toothpaste
  ShouldBe mild: symptom, side effect, winter, infection, concussion, reaction, baby shampoo
  ShouldBe strong: >-
    wanted signal, wanted force, wanted bond, offered argument, brewed drink, password, encryption, immune system, bone, muscle, heart, pulse, economy,
    currency, rope, foundation, defence, defense, leadership, demand, sales, cast, candidate, team
  ShouldNotBe strong: odour, odor, stench, fumes, craving, aftertaste, headwind, undertow, earthquake, tremor, side effect
  ShouldBe sturdy: >-
    standing support, furniture, building material, luggage, tent, umbrella, stroller, pram, box, packaging, bag, toy, phone case, gate, shed, lock,
    helmet
  ShouldBe steady: >-
    standing support, hand, income, job, pulse, heartbeat, connection, voltage, footage, marriage, government, economy, blood pressure, patient,
    condition, wheel, bike, handlebar, toilet, boat
  ShouldBe predictable: relied-on thing, routine, rota, cash flow, bill, cost, braking, release, commute, weather
  ShouldNotBe predictable: story element, comic material, password, passcode, mystery, whodunit, puzzle, tactic, surprise, gameplay
  ShouldBe awake: duty keeper, audience
  ShouldBe sober: duty keeper, teacher, doctor, nurse, cyclist, motorist, dentist, electrician
  ShouldNotBe still: traffic, queue, escalator, conveyor belt, production line, turbine, economy, career, wage, sales
  ShouldBe punctual: >-
    transport, parcel, payment, salary, wage, paycheck, rent, ambulance, plumber, employee, courier, refund, appointment, harvest, diagnosis, homework,
    invoice, guest, contractor
  ShouldNotBe old: perishable food, crunchy snack, firmware, antivirus, wiring, boiler, mattress, timetable, map, backup, decor, plumbing
  ShouldNotBe used: needle, syringe, toothbrush, razor, tissue, condom, bandage, earplug, underwear, napkin, towel, gift card, voucher
  ShouldNotBe hairy: meal, table ware, bed textile, soap, bathtub, plughole, butter, strawberry
  ShouldNotBe swollen: body part, body joint, gland, tonsil, gum, lymph node, eyelid, battery, tin, floorboard, laminate, door, river
  ShouldNotBe numb: body extremity, face, tongue, thumb, cheek
  ShouldBe visible: road sign, signage, road marking, cyclist, exit sign, price tag, lighthouse, number plate, cursor, warning
  ShouldNotBe visible: scar, stain, scratch, dent, underwear, bra strap, glue, wiring, bald patch, crack, password, rib, blemish
  ShouldNotBe hidden: fee, charge, cost, surcharge, clause, agenda, defect, damage
  ShouldBe private: personal record
  ShouldBe simple: setup chore, given explanation, interface, form, recipe, navigation, refund, cancellation, controls
  ShouldBe frequent: bus, train, tram, shuttle, ferry, backup
  ShouldBe rare: outage, crash, error, accident, side effect, complication, power cut, seizure, relapse, breakdown, complaint
  ShouldBe near: bus stop, station, beach, hospital, supermarket, pharmacy, parking, school, amenity
  ShouldBe waterproof: >-
    roof, tent, raincoat, anorak, wellies, wellington, boot, boat, hull, tarp, tarpaulin, umbrella, flask, bottle, seal, skylight, nappy, diaper,
    lunchbox, goggles, dry bag, pipe, tap, faucet, radiator
  ShouldNotBe draughty: indoor quarters, window, door, hallway, attic
  ShouldNotBe stuffy: indoor quarters, room, nose, carriage, cabin, bus, train, tent, gym
  ShouldNotBe blank: photocopy, scan, receipt, screen, display, monitor, mind, printout, recording, memory, hard drive, dashboard, webpage
  ShouldBe online: server, website, router, printer, database, network, modem, payment system, security camera, atm
  ShouldBe alive: pet, loved one, green plant, livestock, patient, hostage, bee, coral, yeast, tree
  ShouldNotBe dead: battery, gadget, engine, socket, outlet, pixel, phone line, link, bulb, signal, car
  ShouldNotBe alive: vermin
  ShouldBe negative: disease test
  ShouldBe positive: received opinion, money balance
  ShouldBe valid: official permit, contract, signature, password, claim
  ShouldBe accurate: measuring tool, forecast, map, description, translation, diagnosis, bill, invoice, estimate, subtitles, label, sizing
  ShouldBe complete: order, kit, jigsaw, backup, download, recovery, paperwork, manual, application
  ShouldBe neutral: referee, umpire, judge, jury, mediator, moderator, examiner, arbitrator
  ShouldBe genuine: banknote, diamond, signature, apology, smile, review, antique, passport, ticket, autograph, painting, medicine
  ShouldBe legible: handwriting, label, prescription, receipt, barcode, signage, reading matter
  ShouldNotBe permanent: injury, damage, scar, stain, hearing loss, disability, ban, closure, paralysis, blindness
  ShouldNotBe smelly: >-
    clothing, room, bed textile, breath, foot, armpit, fridge, drain, towel, carpet, water, taxi, wound, dishwasher, washing machine, butchered food
  ShouldNotBe rusty: metal work, edged tool, clean water, skill
  ShouldNotBe overgrown: garden, lawn, path, footpath, hedge, yard, allotment, grave, toenail, trail, hoof
  ShouldNotBe hollow: promise, apology, victory, praise, cheek, laugh
  ShouldBe calm: sea, crossing, pilot, patient, horse, crowd, classroom, market
  ShouldBe upright: mast, fence, lamppost, gravestone, lorry, truck, boat, kayak, canoe, crane
