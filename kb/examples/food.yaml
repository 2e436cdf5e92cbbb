# Sentences in which each situation of food holds.
source: model-written
examples:
  foreign body in food: |
    There was something in my soup that definitely wasn't food.
    found a bit of string in my sandwich
    She fished a scrap of paper towel out of the stew.
  hair in the food: |
    A long black hair was wound through my noodles.
    pulled someones hair out of my mouth mid burrito
    There was a hair baked into the crust.
    He lifted the bun and saw a curly strand on the cheese.
    We found hairs in two separate dishes.
    Her latte came with an eyelash floating in it.
    The cook's hair ended up in my omelette.
  insect in the food: |
    Something was crawling in my salad.
    dead fly at the bottom of my coffee
    I found half a cockroach in the rice.
    She turned over a leaf and met a slug.
    The cereal was moving with weevils.
    We cut the fish open and there was a worm.
    His broccoli came with a boiled caterpillar.
  hard object in the food: |
    I bit down on a shard of glass.
    there was a metal screw in my pie
    My daughter nearly swallowed a piece of plastic from your nuggets.
    He cracked a tooth on a stone in the lentils.
    A wire from a scouring pad was in the pasta.
    We found a staple in the fried rice.
    She spat out a chip of crockery.
  grit in the food: |
    The mussels were full of sand.
    crunching on eggshell in my breakfast
    The spinach clearly hadn't been washed.
    He could feel soil between his teeth with every leaf.
    There was mud at the bottom of the salad bowl.
    Our clams were gritty.
    Her leeks still had earth in them.
  mould on the food: |
    The bun had green spots on the underside.
    opened the yogurt and its furry
    I was sold a cake with mould growing on it.
    She had eaten half before she saw the blue fuzz.
    White fluff all over the berries.
    We were served moldy bread.
    His jam had grown a grey coat.
  food has turned: |
    The milk came out in lumps.
    this chicken smells rank
    The meat was slimy and had a sour taste.
    One sniff of the ham and he gagged.
    The cream had clearly gone off.
    We were served rancid butter.
    Her prawn cocktail tasted rotten.
  food is out of date: |
    The date on the pack was three weeks ago.
    they sold me expired baby formula
    Several items on your shelves were past their use-by.
    She noticed the label said last March.
    The yogurts at breakfast had expired.
    We got home and saw the sausages were four days over.
    His crisps were best before two years back.
  poultry is served raw: |
    I cut into the chicken and it was pink and cold.
    blood running out of my wings
    The pork was dangerously undercooked.
    She pushed away a turkey burger still translucent inside.
    They gave my child raw nuggets.
    The middle of his drumstick hadn't seen any heat.
    Our sausages were brown outside and uncooked within.
  fall ill after a meal: |
    We were both vomiting all night after eating here.
    that kebab has destroyed me
    I got food poisoning from the oysters.
    Three hours after the buffet he was doubled over in the bathroom.
    Everyone who had the chicken was ill the next day.
    She spent two days in bed thanks to their sushi.
    My stomach cramped up before we'd got home from the restaurant.
  be served an allergen: |
    I told them twice about my nut allergy and the sauce had cashews.
    found bacon in my "vegan" burger
    The gluten-free pasta was ordinary pasta, and I'm coeliac.
    His lips began to swell though the waiter had sworn there was no sesame.
    We had to use my son's adrenaline pen after their mistake.
    She asked for oat milk and was given dairy.
    They just picked the shrimp off and brought the same plate back.
  dirty eating place: |
    The whole restaurant needs a deep clean.
    glimpsed the kitchen and it was filthy
    Grease on the walls and food trodden into the floor.
    The restroom in this diner was foul.
  tableware is unwashed: |
    My glass had someone else's lipstick on it.
    old egg stuck in the fork
    The plates were greasy before any food was on them.
    She wiped a crust off her knife with the napkin.
    We asked for clean spoons twice and both lots were dirty.
    His mug had a brown ring inside.
    Fingerprints and dried sauce all over the side plates.
  table is not wiped: |
    My sleeves stuck to the table.
    sat 15 mins with the last peoples plates
    The booth was covered in crumbs and ketchup.
    He peeled the menu off the tabletop.
    Not one table had been cleared.
    We had to mop up the spills ourselves before sitting.
    Her tray sat in a puddle of somebody's cola.
  vermin in the restaurant: |
    A mouse ran under our table.
    roach on the wall right by the kitchen
    Flies were crawling all over the buffet.
    She saw a rat slip behind the counter.
    There were droppings next to the bread baskets.
    We watched ants march through the cake display.
    The inspectors closed the café over an infestation.
  food is handled badly: |
    He took cash and then made my sandwich with the same hands.
    watched the cook sneeze on the grill
    The server had her thumb in my gravy.
    The chef dropped the steak, picked it up and plated it.
    She licked the spoon and put it back in the pot.
    They used one knife for raw chicken and salad.
    We saw him leave the toilet without washing and go back to the dough.
  badly made dish: |
    The kitchen made a mess of the risotto.
    whoever cooked this has never seen a lasagne
    The eggs were badly done.
  food tastes bad: |
    The food was awful.
    worst burger ive ever had
    My pasta tasted horrible.
    He took a mouthful and pulled a face.
    Everything we ordered was pretty bad.
    The coffee is bitter and undrinkable.
    The sauce was just nasty.
    She didn't like a single dish.
    The sushi here is terrible.
    This flavour is vile.
  food arrives cold: |
    My soup was barely room temperature.
    cold fries, cold burger
    The mains had obviously been sitting and were tepid.
    The butter wouldn't melt on his potato.
    The lasagne was still icy in the centre.
    Our breakfast came out stone cold.
    She sipped the coffee and found no warmth in it.
    The food was lukewarm at best.
    The gravy had set by the time it reached the table.
    Nothing on my plate was hot.
  drink arrives warm or flat: |
    The lager was as warm as bathwater.
    zero fizz in this coke
    Our white wine hadn't been chilled.
    He stared at a pint with no head and no bubbles.
    The prosecco must have been open since yesterday.
    Her iced tea was tepid.
    The bottle was corked.
  food is burnt: |
    The pizza was black underneath.
    toast = charcoal
    The fish had been cooked to a cinder.
    She scraped the scorched layer off her pancakes.
    Our garlic bread was charred solid.
    The bacon shattered, it was so overdone.
    All I could taste was burnt onion.
  meat is like leather: |
    I was still chewing the first bite of steak minutes later.
    chicken dry as sawdust
    The lamb was tough and mostly gristle.
    He sawed at the chop until the table shook.
    You could resole a boot with that brisket.
    Our calamari was like rubber bands.
    Her knife wouldn't go through the pork.
  food has gone limp: |
    The fries were soggy.
    nachos were a wet heap
    The salad leaves were tired and wilted.
    His slice drooped and the base was sodden.
    The vegetables had been boiled to mush.
    We got yesterday's stale rolls.
    The batter slid off her fish like a damp sock.
  food swims in fat: |
    There was half an inch of oil at the bottom of the dish.
    grease soaked right through the bag
    Everything was far too greasy.
    He blotted the pizza with four napkins.
    The salad was drowned in mayonnaise.
    Fat ran down my wrist from the spring roll.
    Our eggs were floating in lard.
  food tastes of nothing: |
    The curry was completely bland.
    has this kitchen heard of seasoning
    The broth was like hot water.
    She emptied the salt cellar over it and still got nothing.
    It looked pretty but had no flavour.
    We might as well have eaten the box.
    His chicken was plain and tasteless.
    The sauce was insipid.
    I couldn't tell by taste what the soup was meant to be.
    The tacos badly needed some spice.
  food is oversalted: |
    The soup was like drinking seawater.
    so salty i was up all night drinking water
    Somebody's hand slipped with the salt.
    He winced and reached for his glass after each forkful.
    The fries were caked in it, pure sodium.
    Our noodles were drenched in soy and inedibly briny.
    Her steak was wildly over-seasoned.
  food tastes of something else: |
    The rice tasted of washing-up liquid.
    why does my latte taste like bleach
    It leaves a strange metallic aftertaste.
    She thought the pâté was very like cat food.
    The doughnuts had been fried in the fish oil.
    Our water had a plasticky tang.
    His ice cream tasted of freezer and onions.
  food comes from a packet: |
    We could hear the microwave ping before each course.
    $22 for a reheated frozen lasagna
    The "homemade" soup was plainly tinned.
    He recognised the supermarket cheesecake at once.
    The mash was instant.
    Her sauce had come straight out of a jar.
    It had all been sitting under a heat lamp since noon.
  drink is watered: |
    I don't think there was any rum in my mojito.
    cup of ice with a splash of coffee
    The cocktails were very weak.
    He held the whisky to the light, sure it had been diluted.
    The tea was the colour of dishwater and as strong.
    Our juice was mostly tap water.
    Her hot chocolate was thin as rain.
  send a dish back: |
    I had to ask them to take it away and cook it again.
    sent my eggs back twice
    We returned both mains to the kitchen.
    She beckoned the waiter and handed him the plate.
    The remake was no better, so that went back too.
    He refused the fish and asked for something else.
    My order had to be redone.
  leave a dish uneaten: |
    I managed two bites and gave up.
    even the dog wouldnt touch it
    Most of our meal stayed on the plates.
    She spat it discreetly into her napkin.
    It was inedible and went in the trash.
    We declined a box for the untouched pasta.
    He pushed it round the plate and bought a sandwich on the way home.
  portion is tiny: |
    Three ravioli is not a main course.
    had to get a burger after dinner, still starving
    The servings are very small for the price.
    He looked under the garnish for the rest.
    I counted two pieces of chicken in the whole curry.
    We left hungry.
    Her slice of cake was the width of a finger.
    They really skimp on the filling.
    The portions have shrunk since last time.
    My starter was gone in one bite.
  poor table service: |
    The table service was all over the place.
    our server was hopeless tonight
    We had to fetch our own cutlery and menus.
  wait long for food: |
    It was over an hour before our mains came.
    50 mins for two sandwiches
    Tables seated after us had eaten and left before we were served.
    The children had finished every breadstick and there was still no dinner.
    The kitchen is unbelievably slow.
    We gave up and left before the food appeared.
    He asked for the third time where his order had got to.
    Our drinks took half an hour.
    The gap between courses was endless.
    I ordered at noon and ate at half past one.
  wait long for a table: |
    We'd booked for eight and sat down at ten past nine.
    told 15 mins, stood there an hour
    Despite a reservation we were left in the doorway for ages.
    She watched empty tables go unassigned while her party waited.
    It took forever to get seated.
    They parked us at the bar for most of the evening.
    His buzzer didn't go off for ninety minutes.
  table is given away: |
    We were five minutes late and they'd let our table go.
    booked a month ago and they have no record of it
    Our reservation for twelve had not been written down.
    He saw another couple being shown to the window seat he'd reserved.
    The hostess couldn't find my name and they were full.
    They double-booked her birthday dinner.
    Turned up with the confirmation and there was no table.
  be overlooked at the table: |
    We sat twenty minutes without so much as a menu.
    our waiter has vanished off the face of the earth
    Nobody came back once the food was down.
    She waved at three servers and each looked through her.
    My glass stood empty the entire meal.
    They forgot we existed.
    He had to go to the bar to find someone to take the order.
    The waitress served every table but ours.
    No one asked if everything was all right.
    I couldn't catch anybody's eye all night.
  be brought the wrong dish: |
    I asked for the salmon and got the pork.
    said no onions, extra onions arrived
    Three of our four orders were incorrect.
    The waiter set down a soup he hadn't asked for.
    They forgot her starter altogether.
    We were given another table's food.
    The barista made the wrong drink again.
  dishes come out of step: |
    I'd finished before my wife's plate came.
    starters and mains all landed at once
    The sides appeared after we'd eaten the steaks.
    He sat with nothing while the other five ate.
    Our meals came out one at a time over half an hour.
    The wine showed up with dessert.
    Her appetizer followed her entrée.
  be hurried from the table: |
    He whisked my plate away while I was still chewing.
    got the check before we could even order dessert
    We were told repeatedly that they needed the table.
    They began mopping round her feet at nine.
    Three courses pushed through in thirty-five minutes.
    The lights went up and the server hovered till we left.
    I felt rushed from the moment I sat down.
  wait long for the bill: |
    It took forty minutes just to pay.
    asked for the check 3 times
    We sat in our coats waiting for the card machine.
    In the end he walked to the till and begged to settle up.
    The bill took longer than the meal.
    She nearly missed the show waiting for her change.
    Nobody seemed to want our money at the end.
  be seated in a bad spot: |
    They put us right beside the toilets in an empty restaurant.
    table by the door, freezing draught all night
    The kitchen door hit my chair each time it swung.
    Dining alone, she was hidden behind a pillar.
    We were stuck under the speaker next to the bins.
    He got the wobbly table in the corridor.
    Our seats faced the dirty dish station.
  have a drink spilt on one: |
    The waiter tipped red wine down my dress.
    server just dumped a whole coke in my lap
    Hot gravy was slopped over my husband's jacket.
    The tray tilted and the beers went over him.
    She knocked a coffee into my handbag while clearing.
    We got showered in soup by the busboy.
    A plate slid off his arm onto her shoulder.
  kitchen has run out: |
    My first three choices were all unavailable.
    a chicken shop with no chicken
    They had no roasts left by one o'clock.
    She'd come for the pie and it was sold out.
    The kitchen had shut when we got there at eight.
    They've dropped the only dish he goes for.
    Shake machine is down again, of course.
  find nothing one can eat: |
    The only meat-free option was a side of chips.
    not one gluten free thing on the menu
    As a vegan I had to sit and watch.
    She read the card twice and everything had dairy in it.
    They wouldn't adapt any dish for my allergy.
    There was nothing our kids could have.
    He made do with bread since it all contained pork.
  shout over the din: |
    We had to yell across a table for two.
    music so loud i left hoarse
    Conversation was impossible in that dining room.
    He nodded along, unable to catch a word over the racket.
    The waitress couldn't hear our order.
    The noise in there is deafening.
    She asked them to turn it down and it got louder.
  tip is added unasked: |
    They'd slipped a twenty percent gratuity onto the bill.
    auto tip on a takeout coffee, really
    A service charge appeared that nobody had mentioned.
    The waiter followed him out to say the tip was too small.
    We were billed for bread and tap water we assumed were free.
    She tipped twice, not noticing it was already included.
    The machine wouldn't let me pay without adding something.
  well made dish: |
    The kitchen really knows how to do a risotto.
    beautifully presented plates
    Every course was skilfully put together.
  food is delicious: |
    The food was delicious.
    best tacos ive ever had
    Everything we ordered was excellent.
    She took one bite and closed her eyes.
    The lamb was out of this world.
    Their coffee is superb.
    omg this cheesecake
    Really tasty pizza.
    We loved every dish.
    The dumplings are to die for.
    He declared it the finest meal of his life.
    Great food and wonderful cocktails.
  ingredients are fresh: |
    The fish tasted as if it had been caught that morning.
    everything is so fresh here
    You can tell they use top quality produce.
    Her salad had been picked an hour before.
    The tomatoes were ripe and sweet and the herbs bright.
    Our oysters were cold, clean and briny.
    The fruit is always in perfect condition.
  meat falls off the bone: |
    The ribs came apart at the touch of a fork.
    brisket so tender you dont need teeth
    The lamb was meltingly soft.
    He never once picked up his knife.
    The chicken was juicy right through.
    Our pork belly just dissolved on the tongue.
    Her spoon went straight through the beef.
  food arrives hot: |
    My soup was still steaming.
    hot fries, hot burger, as it should be
    All eight plates came out piping.
    The skillet was sizzling as she set it down.
    The bread was warm from the oven.
    Our pies were bubbling when they reached the table.
    Everything on my plate was good and hot.
  food is made in house: |
    They roll their own pasta every morning.
    you can watch them press the tortillas, all from scratch
    Even the ketchup is homemade.
    The owner bakes each loaf herself before dawn.
    Nothing here comes out of a freezer.
    The vegetables are from their own garden, and it shows.
    He squeezed the oranges right in front of us.
  food is crisp outside: |
    The batter shattered and the fish flaked inside.
    perfect crunch on these wings
    The fries were golden and crispy.
    Her croissant fell into buttery shards.
    The crackling snapped just as it should.
    Our pizza had a thin, crackly crust.
    He could be heard crunching the roast potatoes across the room.
  food is full of flavour: |
    The curry was rich and beautifully spiced.
    so much flavor in one little taco
    The broth had real depth.
    Smoke, lime and chilli hit him one after another.
    Everything was seasoned perfectly.
    The sauce was bold, tangy and moreish.
    We could taste every herb.
  clean the plate: |
    I mopped up the last of the sauce with bread.
    inhaled it in 2 minutes
    There wasn't a scrap left on any of our plates.
    He went up for a third helping.
    We ordered a second round of the same dish.
    She scraped the bowl until it shone.
    The whole tray was gone in minutes.
  dish tastes of home: |
    One spoonful and I was back in my grandmother's kitchen.
    tastes exactly like my mums
    I haven't had dumplings like these since I left my village.
    The stew carried him back to Sunday dinners as a boy.
    It's the same pie we ate as kids.
    She went quiet, because it was just how her father made it.
    Thousands of miles away and I found the bread I grew up on.
  keep thinking of a dish: |
    A week later I'm still dreaming about that ramen.
    cant stop thinking about those garlic knots
    I would fly back just for the custard tarts.
    He talked about the pie all the way home.
    We begged the chef for the recipe.
    She could happily eat it every day of her life.
    That sandwich lives in my head.
  fussy eater asks for more: |
    My son, who eats nothing green, wanted seconds.
    picky toddler ate the whole bowl!!
    Even my fussy father-in-law finished his.
    The child who lived on toast held out her plate again.
    Our kids usually refuse fish and they gobbled it up.
    He hates vegetables and asked me to make it again.
    The choosiest one in the family had thirds.
  portion is large: |
    One plate easily fed two of us.
    burrito the size of my arm
    The servings are very generous.
    He had to loosen his belt halfway through.
    I took home enough for tomorrow's lunch.
    Nobody leaves here hungry.
    They don't skimp on the filling.
    Her breakfast hung over the edge of the plate.
    The food was plentiful and hearty.
    The dishes just kept coming, heaped high.
  good table service: |
    Our server looked after us beautifully all evening.
    courses were perfectly paced
    The waiter's recommendations were spot on.
  be seated at once: |
    We were shown straight to our table.
    walked in on a saturday and got seated right away
    They found room for six of us with no booking.
    Her table was laid and waiting when she arrived.
    We'd booked for eight and sat down at eight.
    No wait at all, even at the lunch rush.
    The host squeezed him in at the counter immediately.
  food comes quickly: |
    It was under ten minutes before our mains came.
    food was out before id got my coat off
    The kitchen is impressively fast.
    He had barely ordered when the plate arrived.
    We were fed and back at work within the half hour.
    Drinks appeared almost instantly.
    Her order was ready in no time, busy as they were.
  glass is kept full: |
    My water was topped up before I noticed it was low.
    the coffee just kept coming
    We never had to ask for a refill.
    A fresh beer appeared as he finished the last.
    The waitress was always there with the pot.
    Her glass didn't stand empty once.
    They stayed on top of our drinks all night.
  get something on the house: |
    The owner sent over dessert for nothing.
    barista gave me my coffee free today
    We were brought a round of liqueurs with their compliments.
    "This one's on me," the barman told her.
    They took the starters off the bill without our asking.
    The chef sent out an extra course as a gift.
    He was slipped a free pastry with his tea.
  be known as a regular: |
    They start making my order when they see me cross the road.
    "the usual?" best two words
    The staff remember our names and ask after the kids.
    His corner table was always kept for him.
    After ten years we're treated like family there.
    She'd been away months and the waiter still knew her drink.
    The baker puts my loaf aside without being asked.
  diet is catered for: |
    The chef came out to go through my allergies.
    a whole separate vegan menu!
    They have a dedicated gluten-free fryer.
    For once she could order anything on the page.
    They happily made it without dairy.
    Our son's nut allergy was handled with real care.
    There was loads for vegetarians to choose from.
  chef visits the table: |
    The chef came round to ask how we'd liked it.
    owner pulled up a chair and chatted with us
    They brought out a cake with a candle and sang.
    The old cook emerged, wiping her hands, to meet them.
    He carved it for us himself and explained the dish.
    The proprietor stopped at every table to say hello.
    We were invited to see the kitchen by the head chef.
  leave a large tip: |
    She earned every cent of the thirty percent we left.
    tipped double, he deserved it
    Please give our compliments to the kitchen.
    He tucked a fifty under the saucer for the waitress.
    I gladly added extra on top of the service charge.
    We told him to keep the change, and it was a lot.
    Service like that gets a big tip from me.
  eating pleasure: |
    Sitting in the sun with an ice cream.
    cheese, crackers, sofa, perfect
    We lingered over a long lazy lunch.
  have the first cup: |
    That first mouthful of coffee in a quiet kitchen.
    kettle on, feet up, ahh
    Nothing beats a cold beer after mowing the lawn.
    She wrapped her hands round the mug and breathed in.
    I woke to the smell of bacon and fresh toast.
    We sipped cocoa by the stove.
    He took a long slow pull of his morning tea.
  be cooked for: |
    I came home and dinner was already on the table.
    he made me pancakes in bed
    My neighbour baked me a lemon cake.
    Her father had her favourite stew waiting.
    The kids made us breakfast this morning.
    Gran cooked a full roast just for me.
    She spent all afternoon making him dumplings.
  recipe works out: |
    My sourdough finally rose.
    first attempt at macarons and they have feet!!
    The soufflé came out tall and golden.
    He turned out the tart in one perfect piece.
    I made curry from scratch and it tasted like the restaurant's.
    Our first turkey was a triumph.
    She tried the new recipe and it came out just right.
  cooking goes wrong: |
    My sourdough came out like a brick.
    set off the smoke alarm making rice
    I used salt instead of sugar.
    Her sponge sank in the middle.
    We forgot the roast and it's black.
    He turned his back and the custard scrambled.
    The jam never set and the pan is ruined.
  drop one's food: |
    My toast landed butter side down.
    dropped my entire lunch in the car park
    A gull snatched the pasty out of my hand.
    The scoop slid off her cone onto the pavement.
    I knocked over the coffee I'd just paid for.
    He tripped and the lasagne hit the floor.
    There goes our dinner, all over the tiles.
    My ice cream fell off the cone after one lick.
    dropped the whole lasagne taking it out of the oven
    The toast landed butter side down.
    She tripped and the birthday cake hit the tiles.
    His sandwich slid into the sand.
    The bag broke and a dozen eggs smashed.
    There goes dinner, upside down on the rug.
  scald one's mouth: |
    The cheese took the skin off the roof of my mouth.
    sipped my tea too soon, ow
    I bit into the pie and it was like lava.
    He gulped the soup and yelped.
    My tongue is still numb from that coffee.
    She clutched her forehead after a big slurp of slushie.
    Molten jam, straight on the lip.
  meal ahead: |
    We've got a table at the new place on Friday!
    pizza is 10 mins away
    There's a crumble in the oven and it smells nearly ready.
    He'd been thinking about the anniversary dinner all week.
    I've already read the menu and chosen for tonight.
    Roast at mum's tomorrow, can't wait.
    She skipped lunch to save room for the tasting menu.
  crave a dish: |
    I could murder a curry.
    need tacos immediately
    I've been wanting chocolate all day.
    She could think of nothing but hot buttered toast.
    We really want to try that new noodle bar.
    What I'd give for a proper bagel right now.
    He had a hankering for fried chicken.
  usual restaurant closes: |
    Our Friday night place has shut after thirty years.
    nooo my favourite cafe is closing
    The diner where we met is being turned into flats.
    He found the shutters down and a farewell note on the bakery.
    They served their last pint on Sunday.
    I'll never have their dumplings again now the owners have retired.
    Her corner deli has gone out of business.
  steak is not cooked as asked: |
    I wanted it rare and it came grey throughout.
    asked for well done and its bleeding
    Neither steak was done the way we'd specified.
    He cut into his medium and found no pink at all.
    The burger was way past the medium-rare I ordered.
    Her sirloin was blue when she'd said medium-well.
    Forty dollars for an overdone fillet.
  steak is cooked as asked: |
    I wanted it rare and it came perfectly red.
    spot on medium rare
    All four steaks were done exactly as requested.
    He cut in and found it pink from edge to edge.
    The scallops were seared just right.
    Her eggs had precisely the runny yolk she'd asked for.
    The salmon was cooked to a turn.
  dish is too hot to eat: |
    I asked for mild and it blew my head off.
    cant feel my lips, way too much chilli
    The heat drowned out everything else.
    He gave up, eyes streaming, after three forkfuls.
    The kids' meal was far too spicy for a child.
    We needed a jug of milk to get through it.
    Her korma was unbearably fiery.
  dish is too sweet: |
    It was like eating a bowl of icing.
    this drink is pure syrup
    The sauce was far too sugary for a main course.
    She set down the fork, her teeth aching.
    The cake was cloying after one bite.
    Our cocktails tasted like melted candy.
    He couldn't finish the sickly pudding.
  shellfish smells: |
    We could smell the prawns before they reached the table.
    super fishy tasting shrimp, not fresh
    The mussels had a whiff of low tide.
    He put the oyster down after one sniff.
    The shrimp still had the black vein in.
    Her crab reeked of ammonia.
    My fillet was smelly and riddled with bones.
  fruit is not fit to eat: |
    The avocado was hard as a rock.
    peaches were dry and woolly
    The melon was unripe and the grapes were shrivelled.
    She bit into an apple that was brown inside.
    Pale, mealy tomatoes in the middle of summer.
    Our fruit cup was all green, sour chunks.
    His pears went from wooden to rotten.
  restaurant has slipped: |
    It's not what it used to be.
    this place has really gone downhill
    Standards have dropped since the new owners took over.
    He remembered when the pies here were worth the trip.
    We've been coming for years and the last three visits were poor.
    The old chef left and took the quality with her.
    Used to be the best in town, not any more.
  diners queue round the block: |
    There's a line out the door every day, and for good reason.
    waited 45 mins and would do it again
    It's always packed with locals, which tells you everything.
    People drove from three counties for her barbecue.
    Get there early because they sell out by noon.
    Well worth the wait.
    You have to book weeks ahead, and I can see why.
  taste wins over a doubter: |
    I thought I hated olives until I tried these.
    no way this is vegan
    It looks like a mess but tastes wonderful.
    He sniffed it suspiciously, tried a bit and took the whole plate.
    We expected nothing from a petrol station and were blown away.
    She'd never have guessed it was gluten-free.
    I was sceptical about chilli ice cream, but I'm converted.
  overeat at a meal: |
    I shouldn't have had that third plate.
    ate the whole pizza and now i cant move
    I finished the entire packet without meaning to.
    He lay groaning on the sofa after the buffet.
    We stuffed ourselves until it hurt.
    Dessert was a mistake, I feel like bursting.
    She looked at the empty tub and wished she'd stopped.
  go without a meal: |
    It's four o'clock and I've had nothing but coffee.
    left my lunch on the kitchen counter
    Meetings ran straight through dinner.
    His stomach growled, as he'd had no time for breakfast.
    Everything was shut so we went to bed hungry.
    She worked the whole shift without a bite.
    No chance to eat since yesterday.
  plan to eat there again: |
    We'll definitely be back.
    new favourite lunch spot
    I can't wait to return and try the rest of the menu.
    She booked another table on her way out.
    This is going to be our regular Friday place.
    Will be coming here again for sure.
    He went back the very next day.
    Next time we're in town this is our first stop.
    You've gained two new regulars.
    I'd eat here again in a heartbeat.
  meal is overpriced: |
    Thirty dollars for a plate of plain pasta.
    £8 for a small latte, are you serious
    The food doesn't justify the prices.
    He paid fine-dining money for cafeteria cooking.
    The markup on the wine is outrageous.
    Far too expensive for what you get on the plate.
    We spent two hundred and could have eaten better at home.
    Her salad cost more than a steak would elsewhere.
    Drinks are a rip-off.
    A bit pricey for a sandwich.
  find a hidden gem: |
    We stumbled on this tiny place down an alley and it was wonderful.
    how have i walked past this cafe for years
    Don't be fooled by the strip mall exterior.
    Sheltering from the rain, she happened on the best bistro in town.
    A real hidden gem.
    We only went in because everywhere else was full, and what a find.
    He took a wrong turn and discovered a marvellous little bakery.
  guests love the cooking: |
    Everyone at the table asked for my recipe.
    my brownies were gone in 5 mins at work
    My mother-in-law said my roast was better than hers.
    He glowed as the guests applauded his paella.
    Our barbecue was the hit of the street party.
    They all wanted to know which bakery I'd used, and I'd made it.
    Her pie was the first dish emptied at the potluck.
  make a gaffe at the table: |
    I drank from the finger bowl in front of everyone.
    waiter said enjoy your meal and i said you too
    I had spinach in my teeth for the entire dinner.
    He sent a meatball flying onto his boss's shirt.
    The whole restaurant turned when I knocked the bottle over.
    She mangled the name of the dish and the table sniggered.
    We realised after dessert that neither of us had a wallet.
  covet another's dish: |
    Her plate looked so much better than mine.
    major food envy rn
    I ordered a salad and had to watch him eat ribs.
    He gazed at the next table's lobster over his soup.
    Why didn't I get what you got?
    They're all having cake and I've got a rice cracker.
    She eyed her sister's sundae and wished it were hers.
