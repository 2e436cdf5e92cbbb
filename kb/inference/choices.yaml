# Sets of alternatives, of which one orders or books one.
source: model-written
facts:
  IsChoiceOf colour: >-
    red, blue, green, yellow, orange, purple, pink, brown, black, white, grey, gray, beige, navy, teal, turquoise, maroon, burgundy, ivory, khaki, lilac,
    violet, magenta, crimson, tan, charcoal, gold, silver
  IsChoiceOf size: small, medium, large, petite, xs, xl, xxl, xxxl, mini, jumbo
  IsChoiceOf weekday: monday, tuesday, wednesday, thursday, friday, saturday, sunday
  IsChoiceOf month: january, february, march, april, may, june, july, august, september, october, november, december
  IsChoiceOf season: spring, summer, autumn, winter
  IsChoiceOf time of day: morning, noon, afternoon, evening, night, midnight
  IsChoiceOf relative day: today, tomorrow, yesterday, next, tonight
  IsChoiceOf sitting: breakfast, brunch, lunch, dinner
  IsChoiceOf meat: beef, pork, chicken, lamb, turkey, duck, veal, venison, ham, bacon, mutton, fish, tofu, prawn, shrimp, vegan, vegetarian, veggie
  IsChoiceOf fish: salmon, tuna, cod, haddock, trout, mackerel, halibut, plaice, tilapia, hake, sardine
  IsChoiceOf doneness: rare, medium, well-done, medium-rare, medium-well, raw, burnt, charred
  IsChoiceOf cooking method: fried, grilled, boiled, steamed, baked, roasted, poached, scrambled, mashed
  IsChoiceOf diet: vegan, vegetarian, pescatarian, meat
  IsChoiceOf milk: oat, soy, soya, almond, coconut, dairy, skimmed, semi-skimmed, whole
  IsChoiceOf flavour: vanilla, chocolate, strawberry, mint, caramel, lemon, raspberry, pistachio, banana, mango, cherry, toffee, hazelnut
  IsChoiceOf hot drink: coffee, tea, cocoa, chai, matcha
  IsChoiceOf coffee style: latte, cappuccino, espresso, americano, mocha, macchiato, cortado
  IsChoiceOf caffeine: decaf, caffeinated, regular
  IsChoiceOf serving temperature: hot, iced
  IsChoiceOf soft drink: coke, pepsi, lemonade, sprite, fanta, juice, water, tonic
  IsChoiceOf water style: still, sparkling, tap
  IsChoiceOf alcoholic drink: beer, wine, cider, vodka, gin, rum, whisky, tequila, brandy, champagne
  IsChoiceOf wine: merlot, chardonnay, sauvignon, pinot, malbec, shiraz, riesling, rioja, prosecco
  IsChoiceOf beer style: lager, ale, stout, ipa, pilsner
  IsChoiceOf sweetness: sweetened, unsweetened
  IsChoiceOf salting: salted, unsalted
  IsChoiceOf spiciness: mild, medium, hot, spicy
  IsChoiceOf side dish: fries, rice, salad, mash, coleslaw, noodles, couscous
  IsChoiceOf main dish: pizza, burger, pasta, curry, steak, soup, salad, sandwich, risotto, lasagne, sushi, burrito, kebab
  IsChoiceOf bread: white, wholemeal, wholewheat, rye, sourdough, granary, multigrain
  IsChoiceOf sauce: ketchup, mayonnaise, mustard, ranch, barbecue, vinaigrette, gravy, pesto
  IsChoiceOf cheese: cheddar, mozzarella, brie, feta, parmesan, gouda, stilton, halloumi
  IsChoiceOf topping: pepperoni, mushroom, pineapple, anchovy, olive, margherita
  IsChoiceOf thickness: thin, thick
  IsChoiceOf texture: smooth, crunchy, chunky
  IsChoiceOf preservation: fresh, frozen, tinned, canned, dried
  IsChoiceOf fabric: cotton, wool, silk, linen, polyester, nylon, cashmere, denim, velvet, leather, suede, acrylic, viscose, satin
  IsChoiceOf material: wood, plastic, metal, glass, ceramic, stone, rubber, cardboard, marble, granite, concrete
  IsChoiceOf timber: oak, pine, walnut, mahogany, teak, beech, birch, maple, plywood, mdf, chipboard
  IsChoiceOf metal: gold, silver, platinum, brass, copper, bronze, steel, titanium, aluminium, chrome, nickel
  IsChoiceOf gemstone: diamond, ruby, sapphire, emerald, pearl, opal, amethyst, zirconia
  IsChoiceOf flooring: carpet, laminate, vinyl, tile, hardwood, lino
  IsChoiceOf seat: window, aisle, middle
  IsChoiceOf theatre seat: stalls, circle, balcony, gallery, mezzanine
  IsChoiceOf travel class: economy, premium, business, first, first-class, standard
  IsChoiceOf ticket type: one-way, return, round-trip
  IsChoiceOf routing: direct, connecting, indirect
  IsChoiceOf travel mode: train, bus, plane, ferry, taxi, tram
  IsChoiceOf bed size: single, twin, double, queen, king, bunk
  IsChoiceOf room type: suite, studio, dorm, penthouse, standard, deluxe
  IsChoiceOf bathroom type: ensuite, shared, communal
  IsChoiceOf washing facility: bath, shower
  IsChoiceOf smoking rule: smoking, non-smoking, nonsmoking
  IsChoiceOf board: self-catering, half-board, full-board, all-inclusive
  IsChoiceOf floor: ground, top, basement, first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth
  IsChoiceOf storey: upstairs, downstairs
  IsChoiceOf berth: upper, lower
  IsChoiceOf side: left, right
  IsChoiceOf end: front, back, rear
  IsChoiceOf handedness: left-handed, right-handed
  IsChoiceOf seating area: indoor, outdoor
  IsChoiceOf table place: inside, outside
  IsChoiceOf view: sea, garden, city, mountain, pool, courtyard, lake, street
  IsChoiceOf compass point: north, south, east, west
  IsChoiceOf fuel: petrol, diesel, electric, hybrid, lpg
  IsChoiceOf gearbox: manual, automatic
  IsChoiceOf car body: sedan, hatchback, suv, estate, convertible, coupe, minivan, van, pickup
  IsChoiceOf finish: matte, gloss, satin, eggshell, brushed
  IsChoiceOf pattern: plain, striped, checked, floral, spotted, plaid, tartan, paisley
  IsChoiceOf fit: slim, regular, loose, skinny, relaxed, baggy, bootcut, oversized
  IsChoiceOf sleeve: long-sleeved, short-sleeved, sleeveless
  IsChoiceOf width: narrow, wide
  IsChoiceOf shape: round, square, oval, rectangular, triangular
  IsChoiceOf firmness: soft, medium, firm
  IsChoiceOf shade: light, dark
  IsChoiceOf book format: hardback, paperback, ebook, audiobook
  IsChoiceOf disc format: dvd, blu-ray, cd, vinyl, cassette
  IsChoiceOf copy format: digital, physical
  IsChoiceOf orientation: portrait, landscape
  IsChoiceOf connectivity: wired, wireless
  IsChoiceOf console: xbox, playstation, nintendo, pc
  IsChoiceOf operating system: windows, mac, linux, android, ios
  IsChoiceOf language: english, french, german, spanish, italian, portuguese, chinese, japanese, russian, arabic, dutch
  IsChoiceOf hair length: long, short, shoulder-length, cropped, shaved
  IsChoiceOf hair colour: blonde, brunette, auburn, ginger, platinum
  IsChoiceOf hair style: straight, curly, wavy, curl, curls, waves
  IsChoiceOf condition: new, used, refurbished, secondhand
  IsChoiceOf authenticity: genuine, replica, imitation
  IsChoiceOf assembly: assembled, flat-pack
  IsChoiceOf furnishing: furnished, unfurnished
  IsChoiceOf scent: scented, unscented
  IsChoiceOf delivery speed: standard, express, overnight, next-day, same-day, economy
  IsChoiceOf fulfilment: delivery, collection, pickup
  IsChoiceOf payment: cash, card, cheque, paypal, transfer
  IsChoiceOf billing period: weekly, monthly, quarterly, annual
  IsChoiceOf rate type: fixed, variable
  IsChoiceOf currency: dollar, euro, pound, yen, rupee, peso, franc
  IsChoiceOf remedy: refund, voucher, replacement, repair, credit, exchange, coupon
  IsChoiceOf contract hours: full-time, part-time
  IsChoiceOf contract term: permanent, temporary
  IsChoiceOf attendance: online, in-person
  IsChoiceOf course level: beginner, intermediate, advanced
  IsChoiceOf flower: rose, tulip, lily, carnation, orchid, sunflower, daisy, peony, chrysanthemum
  IsChoiceOf weather: sun, sunny, sunshine, rain, rainy, snow, fog, foggy, hail, drizzle, cloudy, overcast, pour
  IsChoiceOf answer: yes, no
  IsChoiceOf match result: win, lose, draw
  IsChoiceOf exam result: pass, fail
  IsChoiceOf decision: accept, reject, approve, refuse, decline, deny
  IsChoiceOf trade: buy, rent, lease
  IsChoiceOf shift: day, night
  IsChoiceOf hand position: top, bottom
  IsChoiceOf position: goal, defence, midfield, attack, bench
  IsChoiceOf instrument: piano, guitar, violin, flute, drum, trumpet, cello, clarinet, recorder, saxophone, tuba, triangle
  IsChoiceOf pet kind: puppy, kitten, hamster, goldfish, rabbit, pony, parrot
  IsChoiceOf dwelling: house, flat, bungalow, caravan, tent, villa, cottage, bedsit, hostel, hotel
  IsChoiceOf birth: natural, caesarean, cesarean, induced
  IsChoiceOf treatment: tablet, injection, surgery, cream, physio
  IsChoiceOf direction: up, down
  IsChoiceOf drink kind: coffee, tea, beer, wine, juice, water, lemonade, milk, cola, cider
  IsChoiceOf serving: whole, sliced, diced, minced, ground, grated
  IsChoiceOf lettering: colour, monochrome, greyscale
  IsChoiceOf subject: maths, physics, chemistry, biology, history, geography, art, music, drama, law, medicine, economics, engineering, accounting, nursing
  IsChoiceOf fate: keep, sell, scrap, close, demolish, remove
  IsChoiceOf opening: open, close, shut
  IsChoiceOf seating: together, apart, separately
  IsChoiceOf going: stay, leave, move
  IsChoiceOf command: save, delete, cancel, send, print, undo
  IsChoiceOf distance: near, far, inland
