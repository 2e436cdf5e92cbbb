# What things of the home, the kitchen, the road and travel are worth to whoever has them.
source: model-written
facts:
  HasWorth bad: >-
    rising damp, black mould, black mold, wet rot, dampness, mustiness, water damage, smoke damage, fire damage, storm damage, water stain, damp patch, leakage,
    seepage, burst pipe, blocked drain, gas leak, oil leak, clog, airlock, overflow, short circuit, power surge, power outage, power failure, brownout,
    faulty wiring, grime, dirt, dust, muck, gunk, sludge, slime, scum, soap scum, residue, smear, smudge, streak mark, scuff, scuff mark, scratch, dent,
    scorch mark, burn mark, tarnish, discolouration, discoloration, peeling, flaking, warping, sagging, fraying, pilling, wear and tear, disrepair, dilapidation,
    cobweb, lint, pet hair, dog mess, dog poo, droppings, rubbish, garbage, trash, junk, debris, rubble, eyesore, cockroach, roach, bedbug, bed bug, flea,
    silverfish, clothes moth, carpet beetle, housefly, fruit fly, bluebottle, maggot, gnat, rat, rodent, wasp nest, ant nest, creak, creaking, clunk, clanking,
    banging, thumping, whirring, screech, screeching, squealing, grinding noise, rattling, dripping, wobble, judder, vibration, flickering, overheating, bad smell,
    reek, whiff, aftertaste, staleness, sogginess, gristle, freezer burn, food waste, puncture, flat tyre, flat tire, blowout, flat battery, dead battery, misfire,
    engine trouble, engine failure, brake failure, warning light, wheel clamp, skid, pile-up, pileup, fender bender, car crash, hit-and-run, road rage, tailgating,
    speeding, drink driving, drunk driving, tailback, detour, road closure, lane closure, roadblock, derailment, signal failure, rail strike, replacement bus,
    missed connection, flight delay, overbooking, overcrowding, turbulence, lost luggage, tourist trap, exhaust fume, road noise, traffic noise, aircraft noise,
    engine noise, building work, noise complaint, nuisance, disturbance, inconvenience, malfunction, design flaw, missing part, snag, hosepipe ban, water shortage,
    fly-tipping, squalor, stuffiness, creak/v, clunk/v, clank/v, screech/v, squeal/v, judder/v, wobble/v, sputter/v, splutter/v, misfire/v, stall/v, skid/v, seep/v,
    overflow/v, clog/v, jam/v, flake/v, fray/v, sag/v, warp/v, rust/v, rot/v, reek/v, smoulder/v, curdle/v, backfire/v, malfunction/v, act up/v, play up/v,
    cut out/v, break down/v, tailgate/v, litter/v, hoard/v
  HasWorth good: >-
    cosiness, coziness, cleanliness, tidiness, freshness, spaciousness, peace and quiet, tranquillity, tranquility, natural light, kerb appeal, curb appeal,
    sea view, convenience, reliability, durability, sturdiness, craftsmanship, workmanship, build quality, value for money, energy efficiency, fuel efficiency,
    fuel economy, gas mileage, punctuality, hospitality, neighbourliness, room upgrade, free breakfast, home cooking, aroma, fragrance, crispness, juiciness,
    home comfort, creature comfort, amenity, getaway, road safety
  HasWorth useful: >-
    central heating, underfloor heating, air conditioning, aircon, air con, plumbing, drainage, water pressure, mains water, tap water, clean water, gas supply,
    mains power, lighting, street lighting, double glazing, soundproofing, waterproofing, airflow, suction, refrigeration, storage space, cupboard space,
    closet space, counter space, floor space, living space, shelf space, boot space, trunk space, elbow room, legroom, headroom, parking, parking space,
    parking spot, parking permit, right of way, housing, accommodation, lodging, bin collection, rubbish collection, garbage collection, trash pickup,
    recycling collection, postal service, mail delivery, home delivery, room service, housekeeping, maintenance, shelf life, lifespan, service life, battery life,
    battery capacity, driving range, horsepower, torque, acceleration, braking, steering, power steering, tread, tyre pressure, tire pressure, oil pressure,
    brake fluid, coolant, engine oil, petrol, gasoline, heating oil, roadside assistance, breakdown cover, public transport, public transit, rail service,
    rail link, ferry service, shuttle service, night bus, school bus, direct flight, bus stop, bus lane, cycle lane, bike lane, cycle path, footpath,
    charging point, charging station, baggage allowance, luggage allowance, reservation, seat reservation, step-free access, portion size, groceries, provisions,
    corner shop, post office, launderette, laundromat, flush/v, recycle/v, tidy/v, declutter/v, recharge/v, ventilate/v, steer/v
  HasWorth costly: >-
    housework, ironing, washing-up, laundry pile, dirty laundry, drudgery, errand, school run, journey time, travel time, driving time, flight time, layover,
    stopover, check-in time, cooking time, prep time, drying time, charging time, stopping distance, braking distance, fuel consumption, energy consumption,
    power consumption, energy use, water use, water usage, heat loss, rush hour, room rate, resort fee, cleaning fee, moving cost, repair cost, maintenance cost,
    packaging, noise level
  HasWorth belonging: >-
    apartment, cottage, bungalow, cabin, caravan, motorhome, camper van, garage, shed, greenhouse, conservatory, porch, patio, balcony, decking, driveway, fence,
    gate, chimney, gutter, drainpipe, roof tile, ceiling, floorboard, flooring, carpet, rug, wallpaper, plasterwork, paintwork, brickwork, woodwork, window,
    windowpane, skylight, door, front door, staircase, banister, attic, loft, basement, cellar, kitchen, bathroom, bedroom, living room, worktop, countertop,
    cupboard, wardrobe, dresser, bookcase, shelf, desk, dining table, coffee table, armchair, sofa, couch, furniture, upholstery, cushion, curtain, bed, mattress,
    pillow, duvet, quilt, blanket, bedding, towel, tablecloth, lamp, chandelier, mirror, vase, ornament, clock, painting, photograph, photo album, heirloom,
    keepsake, souvenir, antique, diary, fridge, refrigerator, freezer, oven, cooker, stove, hob, microwave, kettle, toaster, blender, food processor, air fryer,
    coffee machine, dishwasher, washing machine, tumble dryer, vacuum cleaner, hoover, sewing machine, hairdryer, shaver, toothbrush, thermostat, water heater,
    heat pump, air conditioner, bathtub, toilet, faucet, saucepan, frying pan, casserole dish, crockery, cutlery, glassware, teapot, mug, wine glass, lunchbox,
    flask, toolbox, power tool, ladder, lawnmower, lawn mower, wheelbarrow, hosepipe, barbecue, trampoline, clothes, clothing, coat, jacket, raincoat, jumper,
    sweater, cardigan, shirt, blouse, dress, wedding dress, skirt, trousers, jeans, uniform, scarf, glove, hat, sock, shoe, sneaker, sandal, slipper, umbrella,
    sunglasses, jewellery, jewelry, necklace, bracelet, earring, brooch, locket, wedding ring, engagement ring, wristwatch, house key, car key, key fob, keycard,
    car, van, truck, lorry, motorbike, motorcycle, moped, scooter, bicycle, bike, trailer, boat, yacht, dinghy, kayak, engine, gearbox, clutch, alternator, axle,
    exhaust pipe, bumper, bonnet, windscreen, windshield, wiper, wing mirror, headlight, tyre, hubcap, bodywork, number plate, license plate, suitcase, baggage,
    backpack, rucksack, boarding pass, season ticket, plane ticket, train ticket, bus pass, tent, sleeping bag, torch, flashlight, binoculars, toy, doll, guitar,
    piano, violin, cello, drum kit, record collection, belongings, possessions
  HasWorth dangerous: >-
    black ice, live wire, exposed wire, naked flame, chip pan fire, house fire, chimney fire, broken glass, shard, falling masonry, fire hazard, oncoming traffic,
    oncoming car, runaway truck, tree root, standing water, rising water, stray dog, wrecking ball, bulldozer, tow truck, traffic warden
