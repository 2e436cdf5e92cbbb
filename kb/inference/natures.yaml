# What things are by their nature, though the same word would be a fault in something else.
source: model-written
facts:
  IsNaturally hard: >-
    ice, rock, stone, steel, diamond, concrete, brick, granite, marble, anvil, helmet, hard hat, shell, nut, walnut, oak, enamel, boiled sweet, toffee, parmesan,
    biscotti, floor, tile, hammer, armour, cement, plaster cast, puzzle, crossword, exam, chess, marathon, coconut, bone, pavement, worktop, nail, glass
  IsNaturally soft: >-
    butter, brie, camembert, jelly, mousse, sponge, clay, putty, dough, wax, mud, moss, snow, sand, wool, cotton, feather, velvet, silk, foam, kitten, puppy, rabbit,
    tofu, mash, mashed potato, custard, marshmallow, fudge, beanbag, cushion, pillow, avocado, peach, fig, eraser
  IsNaturally wet: >-
    water, rain, sea, ocean, lake, river, pond, puddle, swamp, marsh, bog, dew, sponge, mop, flannel, washcloth, dishcloth, wet wipe, clay, soil, compost, moss, fish,
    frog, otter, seal, tongue, swimsuit, wetsuit, umbrella, raincoat, oar, paddle, pool, shower, bath, sink, rainforest, paintbrush, cement, mortar, ink, paint, lotion,
    seaweed
  IsNaturally dry: >-
    desert, sand, cracker, crispbread, biscotti, toast, raisin, jerky, biltong, hay, straw, wine, sherry, gin, martini, champagne, cider, vermouth, chalk, powder,
    humour, wit, cactus, kibble, pasta, lentil, herb, tea leaf, rusk
  IsNaturally cold: >-
    ice, snow, frost, winter, glacier, iceberg, arctic, antarctica, ice rink, cellar, cave, marble, steel, plunge pool, spring water, mountain stream, north pole, sleet,
    milk, compress, morgue
  IsNaturally hot: >-
    fire, flame, sun, lava, desert, ember, coal, steam, furnace, kiln, forge, pepper, chilli, chili, mustard, wasabi, horseradish, curry, vindaloo, salsa, campfire,
    bonfire, hot spring, geyser, tropics, summer, candle, blowtorch
  IsNaturally sour: >-
    lemon, lime, vinegar, pickle, gherkin, sauerkraut, kimchi, sourdough, yogurt, yoghurt, kefir, buttermilk, sour cream, grapefruit, rhubarb, gooseberry, cranberry,
    tamarind, sherbet, kombucha, lemonade, cooking apple
  IsNaturally bitter: >-
    coffee, espresso, dark chocolate, cocoa, hop, ale, stout, ipa, tonic, campari, grapefruit, marmalade, chicory, endive, radicchio, olive, rocket, aspirin, quinine
  IsNaturally salty: >-
    sea, ocean, seawater, brine, crisps, chips, fries, pretzel, peanut, popcorn, anchovy, olive, caper, bacon, ham, feta, halloumi, soy sauce, miso, tear, sweat, caviar,
    salami, jerky, seaweed, stock cube
  IsNaturally sticky: >-
    honey, syrup, treacle, toffee, caramel, jam, marmalade, resin, sap, tar, gum, chewing gum, sticky rice, bun, flapjack, date, baklava, dough, putty, web, cobweb,
    plaster, sticky note, candy floss, lint roller, paste, rib
  IsNaturally slippery: >-
    oil, soap, grease, lubricant, ice, ice rink, rink, slide, water slide, eel, fish, butter, ski, skate, sledge, toboggan, silk, satin, teflon, wax, banana skin,
    conditioner, seaweed
  IsNaturally greasy: grease, oil, butter, lard, lubricant, vaseline, ointment, chain, bearing, axle, mackerel, sardine, lanolin
  IsNaturally rough: >-
    sandpaper, emery board, nail file, file, rasp, pumice, loofah, scourer, bark, doormat, burlap, hessian, gravel, grater, tweed, rope, scrubbing brush, exfoliator, cat
    litter, rugby, stubble
  IsNaturally tough: >-
    toffee, caramel, nougat, gum, chewing gum, jerky, biltong, licorice, liquorice, bagel, mochi, leather, canvas, rope, tarp, boot, tyre, tire, kevlar, denim, helmet,
    phone case, suitcase, chew toy, dog chew, flapjack, fudge
  IsNaturally flexible: >-
    rubber, rubber band, elastic, elastic band, bungee, spring, hose, straw, cable, wire, leggings, tights, swimsuit, waistband, bandage, gymnast, dancer, willow,
    fishing rod, dough, mozzarella, balloon, hair tie, spatula, diving board
  IsNaturally stiff: >-
    board, cardboard, plank, beam, girder, ruler, splint, plaster cast, corset, collar, frame, egg white, meringue, broom, drink, whisky, ski boot, helmet, starch
  IsNaturally heavy: >-
    anchor, anvil, dumbbell, barbell, kettlebell, weight, paperweight, doorstop, safe, sledgehammer, hammer, boulder, lead, gold, ballast, sandbag, piano, elephant,
    tank, steamroller, weighted blanket, cast iron, mortar, counterweight, bowling ball
  IsNaturally light: feather, balloon, foam, cork, bubble, kite, tissue, chiffon, snowflake, polystyrene, shuttlecock, balsa
  IsNaturally dark: >-
    night, cave, cinema, tunnel, mine, cellar, shadow, forest, midnight, chocolate, coffee, stout, rum, ebony, planetarium, sunglasses, theatre, soil, ink, comedy,
    thriller
  IsNaturally loud: >-
    thunder, drum, trumpet, bagpipes, firework, concert, gig, rock band, nightclub, stadium, cannon, jet, lion, rooster, cockerel, bell, gong, foghorn, waterfall, cheer
  IsNaturally quiet: library, monastery, chapel, night, desert, mouse, snow, cemetery, mime, owl, forest, electric car, countryside, village, hotel
  IsNaturally slow: snail, tortoise, turtle, sloth, slug, glacier, waltz, lullaby, ballad, slow cooker, barge, narrowboat, stroll, tai chi, sunset
  IsNaturally hollow: >-
    drum, pipe, tube, straw, bamboo, flute, bell, reed, easter egg, barrel, log, gourd, guitar, violin, ball, macaroni, penne, chimney, tunnel, shell, profiterole
  IsNaturally flat: >-
    pancake, crepe, tortilla, flatbread, pitta, pita, naan, pizza, cracker, plate, tray, table, desk, floor, screen, paper, map, plain, prairie, field, lake, road, path,
    shoe, sandal, roof, ironing board, mat
  IsNaturally thin: paper, tissue, wafer, thread, wire, needle, foil, cling film, spaghetti, noodles, pancake, tortilla, crust, veil, gauze, blade, laptop, phone, broth
  IsNaturally thick: forest, jungle, hedge, book, dictionary, rope, honey, treacle, porridge, fur, steak, plank, trunk, paste
  IsNaturally runny: yolk, egg yolk, honey, syrup, broth, juice, water, milk, ink, oil, vinaigrette, dressing, fondue, brie, camembert
  IsNaturally lumpy: cottage cheese, rice pudding, tapioca, chutney, salsa, crumble, gravel, muesli, toad, cobblestone
  IsNaturally wrinkled: prune, raisin, date, walnut, elephant, pug, bulldog, crepe paper, linen, seersucker, savoy, passion fruit
  IsNaturally hairy: kitten, cat, dog, puppy, rabbit, bear, teddy, teddy bear, peach, kiwi, coconut, caterpillar, bee, blanket, slipper, rug, tennis ball, hamster, moss
  IsNaturally fuzzy: peach, kiwi, apricot, kitten, chick, duckling, caterpillar, blanket, slipper, sock, sweater, jumper, tennis ball, teddy, moss, felt, bee
  IsNaturally cloudy: sky, cider, apple juice, lemonade, wheat beer, miso, ouzo, frosted glass
  IsNaturally steamy: sauna, steam room, shower, bath, kettle, jungle, hot spring, soup, hot tub, romance
  IsNaturally smelly: cheese, blue cheese, stilton, garlic, onion, durian, manure, compost, skunk, kipper, incense, pigsty, farmyard
  IsNaturally rotten: compost, leaf mould, manure, blue cheese, stilton, roquefort, gorgonzola
  IsNaturally crumbly: crumble, shortbread, feta, biscuit, cookie, scone, pastry, flake, soil, compost, fudge, cheddar, chalk, streusel
  IsNaturally raw: sushi, sashimi, oyster, tartare, carpaccio, ceviche, salad, carrot, celery, honey, crudites, coleslaw
  IsNaturally old: wine, whisky, whiskey, brandy, port, antique, castle, cathedral, church, oak, ruin, fossil, manuscript, violin, cheddar, tradition, village, friend
  IsNaturally sharp: thorn, claw, fang, tack, pin, nail, arrow, spear, dart, cheddar, lemon, skewer, hook, cactus
  IsNaturally blunt: butter knife, spoon, mallet, crayon, safety scissors, practice sword
  IsNaturally transparent: glass, window, water, cling film, lens, ice, veil, crystal, jar, aquarium, greenhouse, tracing paper, varnish
  IsNaturally empty: desert, road, beach, bin, dishwasher, sink, ashtray, inbox, laundry basket, in-tray, waiting room, motorway, trap
  IsNaturally deep: ocean, sea, lake, well, canyon, mine, cave, pool, voice, bowl, pocket, drawer, root
  IsNaturally shallow: paddling pool, puddle, ford, tray, dish, saucer, stream, lagoon
  IsNaturally steep: cliff, mountain, ski slope, roller coaster, slide, roof, gorge
  IsNaturally tight: knot, drum, hug, wetsuit, corset, compression sock, lid, seal
  IsNaturally loose: pyjamas, pajamas, robe, kaftan, smock, tea, change, sand, soil, gravel, poncho
  IsNaturally bent: banana, hook, bow, boomerang, horseshoe, sickle, arch, elbow, crook, paper clip, hockey stick
  IsNaturally bouncy: ball, trampoline, spring, diving board, bouncy castle, mattress, puppy, kangaroo, hair, curl, sponge, pogo stick
  IsNaturally wobbly: jelly, blancmange, panna cotta, custard, flan, foal, wobble board
  IsNaturally burnt: creme brulee, caramel, charcoal, ash
  IsNaturally smoky: fire, bonfire, campfire, barbecue, whisky, bacon, kipper, paprika, incense, chimney, salmon, sauce
  IsNaturally shrill: whistle, bagpipes, piccolo, siren, alarm, cricket, kettle
  IsNaturally limp: raisin, prune, date, sultana, rag doll, ribbon, spaghetti
  IsNaturally scary: ghost train, horror film, horror movie, ghost story, haunted house, halloween costume, thriller
  IsNaturally sad: elegy, lament, requiem, tragedy, blues
  IsNaturally poisonous: rat poison, weedkiller, insecticide, pesticide
  IsNaturally fragile: glass, crystal, porcelain, egg, eggshell, meringue, wafer, butterfly, snowflake
  IsNaturally frozen: glacier, tundra, pea, pond, lake, ice, icicle
  IsNaturally brown: toast, bread, crust, chocolate, coffee, tea, gravy, soil, wood, leather, bark, onion, steak
  IsNaturally black: coal, soot, ink, tyre, tire, coffee, tea, olive, liquorice, crow, night, tar, pepper, charcoal
  IsNaturally blue: sky, sea, stilton, cheese, blueberry, jeans
  IsNaturally wobble/v: jelly, blancmange, panna cotta, custard, flan, spinning top
  IsNaturally melt/v: candle, wax, butter, cheese, chocolate, snow, ice, solder, sugar, marshmallow, frost, glue stick
  IsNaturally sink/v: anchor, stone, submarine, diver, weight, sinker, sun, plumb line
  IsNaturally bend/v: straw, hose, wire, spring, bow, fishing rod, willow, reed, diving board, cable
  IsNaturally stretch/v: elastic, rubber band, bungee, leggings, tights, spring, dough, bandage
  IsNaturally explode/v: firework, dynamite, popcorn, firecracker, party popper, cracker
  IsNaturally smoke/v: chimney, incense, bonfire, campfire, barbecue, smoker, volcano, cigar
  IsNaturally burn/v: fire, log, match, fuse, torch, bonfire, campfire, fuel
  IsNaturally buzz/v: bee, buzzer, doorbell, razor, shaver, timer, toothbrush, phone, pager, clippers
  IsNaturally shake/v: rattle, maraca, tambourine, massager, phone, pager, controller, toothbrush, sander
  IsNaturally rattle/v: rattle, maraca, tambourine, rattlesnake, dice
  IsNaturally squeak/v: mouse, toy, dog toy, rubber duck, guinea pig, halloumi
  IsNaturally crackle/v: fire, bonfire, campfire, log, crackling
  IsNaturally leak/v: sieve, colander, strainer, watering can, sprinkler, soaker hose, dropper, drip, icicle, teabag
  IsNaturally crumble/v: feta, shortbread, stock cube, biscuit, cookie, soil, chalk
  IsNaturally tear/v: perforation, tissue, wrapping paper, sachet, coupon
  IsNaturally snap/v: cracker, biscuit, twig, popper, clasp, mousetrap, trap, glow stick, chocolate
  IsNaturally collapse/v: telescope, tripod, pushchair, deckchair, folding chair
  IsNaturally slip/v: sledge, sled, ski, skate, drawer, puck, sliding door, toboggan, curtain, zip
  IsNaturally peel/v: orange, banana, tangerine, backing, birch, peeler
  IsNaturally rot/v: compost, manure, leaf
  IsNaturally fade/v: bruise, scar, stain, rash, daylight
  IsNaturally swell/v: sponge, rice, dough, bud, sail
