# Sentences in which each situation of home holds.
source: model-written
examples:
  household breakdown: |
    Something else in this house has broken.
    garage door is stuck halfway again
    The place was falling to bits around them.
  heating fails: |
    The radiators are stone cold and it's minus four out.
    boiler's dead, wearing three jumpers
    The furnace quit on the coldest night of the year.
    They slept in their coats waiting for the engineer.
    We've had no heat in the flat since Sunday.
    The pilot light went out and won't relight.
    She turned the thermostat right up and nothing stirred.
  have no hot water: |
    The shower turned to ice with shampoo in my hair.
    day 5 of washing from a kettle
    Both taps run cold.
    He let it run ten minutes and it never warmed.
    The immersion heater has packed up.
    We're showering at the gym until the tank is replaced.
    She boiled pans to bath the baby.
  air conditioning fails: |
    It's 98 outside and the vents are blowing warm.
    ac picked the heatwave to die
    The cooling unit rattled once and stopped.
    We're lying on the tiles because the compressor's gone.
    Her apartment hit ninety with the system running flat out.
    No cold air since Friday and the repairman's booked up.
    They sweated through the night under a dead air conditioner.
  power goes out: |
    Everything went off in the middle of cooking dinner.
    whole street's dark, where are the candles
    We've had no electric for fourteen hours and the freezer's thawing.
    The lights flickered twice and died.
    The breaker trips whenever I use the kettle.
    A blackout left them without lights or lift.
    The storm brought the lines down and we're still cut off.
  water is off: |
    I turned the tap and got a cough of air.
    no water since 6am, cant even flush
    The main has burst and the whole road is dry.
    She carried buckets from the standpipe for three days.
    Our pipes are frozen solid and nothing comes out.
    They shut the supply off without telling the tenants.
    We're brushing our teeth from bottles.
  pipe bursts: |
    I came downstairs into two inches of water.
    water is SPRAYING out from under the sink where is the stopcock
    A joint gave way in the loft and soaked three floors.
    They got home to find the kitchen afloat.
    The washing machine hose blew off and flooded the hall.
    Our basement is a swimming pool.
    He put a nail straight through the plumbing.
  roof leaks: |
    We put out buckets whenever it rains.
    its dripping on my bed
    A brown stain was spreading across her ceiling.
    Rain is getting in round the chimney.
    The attic is soaked where the tiles came off.
    Water's running down the light fitting from above.
    The skylight lets in every shower.
  tap drips: |
    Plink, plink, plink from the bathroom all night.
    kitchen faucet wont shut off properly
    However hard he turned it, a drop still gathered.
    The cistern never stops trickling.
    There's always a little puddle under the basin.
    I've changed the washer twice and it still dribbles.
    The shower head weeps all day.
  toilet is blocked: |
    I flushed and it rose to the brim.
    an hour with the plunger and its still not going down
    The loo has overflowed onto the bathroom floor.
    Waste was coming back up through their downstairs pan.
    Our only toilet is backed up.
    The bowl filled and kept filling as she watched.
    The septic tank has sent everything back indoors.
  drain is blocked: |
    I shower ankle-deep in grey water.
    sink's been full since last night
    She pulled a rope of hair from the plughole and it still wouldn't empty.
    The kitchen waste pipe gurgles and stinks.
    The bath takes an hour to go down.
    Two bottles of unblocker have done nothing.
    Dishwater is bubbling up from the gully outside.
  kitchen machine dies: |
    The fridge is warm and everything in it has to go.
    washer stopped mid cycle with my clothes locked in
    The oven gave up on the morning of the dinner party.
    Our dishwasher hums and does nothing.
    He found the freezer silent and dripping.
    The dryer drum won't turn.
    That's the cooker gone, a month after the microwave.
  lift is out of order: |
    Eleven flights with the shopping again.
    elevator's down for the third week
    She bumped the pram up the stairs past the taped-off doors.
    My neighbour in a wheelchair can't get out until it's mended.
    Both lifts in the block are broken.
    He pressed the call button, saw the sign and began to climb.
    We moved in on the one day the elevator wasn't running.
  house is draughty: |
    The curtains move with the windows shut.
    wind comes straight under the door
    There was ice on the inside of her bedroom pane.
    This place never gets warm, the heat just leaks out.
    We stuff towels in the gaps every winter.
    Cold air whistles up between the floorboards.
    He wore a hat to bed in that cottage.
  be locked out of the house: |
    The door clicked shut with my keys on the table.
    sat on the step in pyjamas waiting for a locksmith
    She could see her key through the letterbox.
    I can't get in and nobody's home until six.
    The key broke off in his front door at midnight.
    I only stepped out to do the bins and the wind slammed it.
    We got back from holiday with no way into the flat.
    The door clicked shut with my keys on the table.
    locked out in my pyjamas
    I can see the car keys sitting on the seat.
    She got home at midnight and had no way in.
    His key snapped off in the front door.
    We had to pay a locksmith to get into our own flat.
    My keys just went down the drain.
  danger at home: |
    This house isn't safe to live in.
    the banister came away in my hand at the top of the stairs
    The balcony shifted under her feet.
  smoke alarm sounds: |
    The alarm started shrieking at two in the morning.
    chip pan just went up
    Black smoke was rolling out of the oven.
    She ran downstairs to the siren and a smell of burning.
    The tea towel caught on the hob and set everything off.
    Flames shot out of the toaster.
    The fire bell went and the hallway was hazy.
  wiring sparks: |
    There was a blue flash when I plugged in the iron.
    light switch just zapped me
    The fuse box is buzzing and smells scorched.
    He found bare live cable behind the cot.
    The outlet has gone black and it's hot to touch.
    Something crackles in the wall when the lights are on.
    She got a jolt from the shower fitting.
  ceiling comes down: |
    Half the plaster landed on the bed we'd just left.
    theres an oak tree in our living room
    With a groan the bathroom dropped into the kitchen.
    A crack I can put my hand in has opened in the wall.
    The chimney came through their roof in the night.
    The joists have given way over the hall.
    She heard a roar and the room was full of dust and laths.
  leave the stove on: |
    Halfway to the airport I remembered the iron.
    omg i think the hob is still lit
    She came home to find the ring glowing under an empty pan.
    I went to bed with the front door wide open.
    He had left a candle burning and was an hour away.
    The oven's been on since yesterday.
    My straighteners are plugged in on the duvet and I'm at work.
  squalor at home: |
    The flat is filthy from top to bottom.
    this house is a pigsty
    Grime coated every surface of his kitchen.
  mould on the walls: |
    Black spots are spreading behind the wardrobe.
    my shoes have grown fur in this flat
    The bathroom ceiling is green and fuzzy.
    She bleached it off and it was back in a week.
    The wallpaper's peeling with damp and the room smells musty.
    There's mildew all round the baby's window.
    Mushrooms were growing from their skirting board.
  rodents in the house: |
    Something has chewed through the cereal box and left pellets.
    a rat just ran across my kitchen
    She heard them scurrying in the walls at night.
    We've trapped six mice this week.
    A tail disappeared behind the cooker.
    There's a nest in the loft and gnawed wires.
    He opened the drawer and a mouse looked back.
  insects in the house: |
    I turn on the light and roaches scatter.
    ants. everywhere. in the sugar
    She lifted the mattress and found bedbugs in the seam.
    The carpet is hopping with fleas.
    Moths have got into all our flour.
    Termites had eaten through his porch.
    There are silverfish all over the bathroom.
  bin overflows: |
    The lid won't close and there's juice pooling underneath.
    nobody has taken the trash out in 2 weeks and it reeks
    She lifted the bag and it split, crawling.
    Sacks are heaped by the back door with flies on them.
    The communal bins are spilling across the yard.
    He balanced another carton on the stinking heap.
    You can smell our garbage from the stairs.
  dishes pile up: |
    Every plate we own is dirty and in the sink.
    eating cereal from a saucepan, no clean bowls
    A week of crusted pans covered the counter.
    I can't reach the tap for the washing-up.
    She came home to the same greasy stack, only higher.
    That pot has been "soaking" since Sunday.
    Mugs with skins on them stood all round his kitchen.
  pet soils the house: |
    I stepped in cat sick in my bare feet.
    puppy has peed on the bed again
    The dog had diarrhoea all over the new rug.
    She found a little pile behind the sofa.
    Our tom keeps spraying the curtains.
    He came down to puddles across the kitchen from the old spaniel.
    The kitten used my laundry basket as a tray.
  something rots in the fridge: |
    I found a tub at the back that used to be chili.
    cucumber has turned to liquid in the drawer
    She opened the fridge and gagged.
    The leftovers have grown a blue coat.
    Forgotten chicken had been in there for a month.
    Something's gone off behind the milk and I can't find it.
    He peeled back the foil on a furry green lump.
  rubbish is not collected: |
    The truck drove straight past our bins again.
    three weeks and no recycling pickup
    Bags lined the street, waiting for a lorry that never came.
    I am writing because our waste has been missed for the fourth time.
    They left hers full with a sticker on it.
    The binmen skipped the whole road.
    We put it out on time and it's still there.
  neighbour nuisance: |
    The people next door are a nightmare to live beside.
    neighbours at it again
    Their floodlight shone into her bedroom all night and they didn't care.
  neighbours play music: |
    My walls are thumping with next door's playlist.
    3am karaoke from upstairs, on a tuesday
    The flat below had another party until dawn.
    I know every word of his one album, through the ceiling.
    Their subwoofer rattles our plates.
    She banged on the wall and they turned it up.
    The man opposite has speakers in his garden all weekend.
  neighbours keep one awake: |
    The couple upstairs seem to move furniture at midnight.
    next door are screaming at each other and i have work at 6
    He lay listening to heels crossing the floor above.
    They slam doors at all hours and I've not slept.
    Who hammers at one in the morning?
    Her baby was woken again by shouting on the landing.
    I haven't had a full night since they moved in.
  dog barks for hours: |
    They go to work and it yaps until six.
    next doors dog has been going since 5am
    The hound across the way howled the whole night through.
    I can't take a call for the woofing.
    That terrier never draws breath.
    She shut every window and could still hear it baying.
    It's left in the yard to bark at nothing all day.
  driveway is blocked: |
    Some van is across my gate and I can't get out.
    someone's in my space AGAIN
    She was late because next door's visitor had boxed her in.
    I pay for that bay and there's always a stranger in it.
    School-run parents leave their cars over our entrance.
    He came home to find a truck on his own drive.
    They've parked so I can't open my garage.
  rubbish is dumped outside: |
    Somebody has left a mattress against our fence.
    next door keep chucking their cig ends in my garden
    She found bags of nappies tipped by her gate.
    He lets his dog foul our lawn every morning.
    They fill my bin with their trash.
    A load of rubble appeared in our lane overnight.
    Beer cans come over the wall every weekend.
  alarm wails outside: |
    That car has been whooping since four.
    jackhammer outside my window at 7 on a saturday
    The shop's siren rang all weekend and nobody came.
    The building site starts up before dawn.
    She was woken by a man blowing leaves.
    They're digging up the road all night under our bedroom.
    It stops for ten seconds and then the horn begins again.
  housemate takes things: |
    My milk is empty and back in the fridge.
    roommate is wearing my jumper. didnt ask
    He had eaten the dinner she'd been saving.
    My shampoo goes down twice as fast since she moved in.
    The guy I live with helps himself to my beer.
    I've started keeping my pans in my bedroom because they walk.
    Her flatmate drained the hot tank and used her towel.
  housemate shirks: |
    He hasn't touched the vacuum in the year he's lived here.
    cleaning rota is just my name apparently
    Her flatmate stepped over the bin bag for the third day.
    I'm the only one who ever buys loo roll or wipes a counter.
    She's late with her share again and leaves her mess for me.
    My husband drops his clothes beside the basket.
    They cook, and I find the kitchen.
  neighbour lends a hand: |
    The man next door had cleared our path before we were up.
    neighbour brought my bins in and fed the cat all week
    The woman opposite looked in on him every day after the fall.
    He came over with jump leads in his dressing gown.
    Next door lent us a ladder and held it too.
    Downstairs did my shopping while I was ill.
    She got home to find they'd mended her fence.
  be welcomed to the street: |
    We'd barely unloaded when someone knocked with a pie.
    new neighbours left a card and a plant on our step
    The whole close came out to say hello.
    On her first night the couple upstairs asked her to supper.
    They added us to the street chat and threw a barbecue.
    An old man brought eggs and told him he'd like it here.
    Within a week everyone on the landing knew our names.
  landlord trouble: |
    Our landlord is making life impossible.
    letting agency being awful as usual
    The owner treated his tenants as he pleased.
  landlord makes no repairs: |
    I reported the leak in October and it's now March.
    6 emails about the broken lock, nothing
    The agent says someone will come, and no one does.
    His answer to the damp was to open a window.
    He's quick to collect and never mends a thing.
    Her work orders were closed without a visit.
    We've been without an oven for months and the owner won't replace it.
  landlord walks in: |
    I came out of the shower and the landlord was in my kitchen.
    agent let himself in with viewers while i was asleep
    The owner used her key whenever she liked.
    Things had been moved, and it turned out he'd been round while we were out.
    No call, no knock, just the manager in my hallway.
    She found the landlady going through her cupboards.
    Maintenance entered my unit with no warning.
  be told to move out: |
    We've got two months to leave after nine years here.
    landlord's selling so we're out
    The notice was taped to her door.
    They want the flat back for their son.
    Our tenancy won't be extended and there's nothing else nearby.
    He had until the first to find somewhere.
    The whole building is being cleared for redevelopment.
  tradesperson fails to come: |
    I took the day off and the plumber never appeared.
    "between 8 and 1" and its now 5
    The roofer has put us off for the fourth time.
    She waited in all day for an electrician who didn't ring.
    He swore he'd be here Monday, and that was two Mondays ago.
    No sign of the fitter and his phone's off.
    The decorator cried off by text an hour after he was due.
  building work is botched: |
    The tiles are crooked and the door no longer shuts.
    paid 8k for a bathroom that leaks into the hall
    They left her with no kitchen and a hole in the wall.
    A second firm says it all has to come out.
    The painter did the sockets, the carpet and some of the wall.
    His new extension was cracking within a month.
    Six weeks has become six months and double the quote.
  movers do damage: |
    They dropped the piano down the front steps.
    box marked fragile arrived flat
    Her table came off the van with three legs.
    The removal men gouged every doorframe.
    Two cartons never reached the new house.
    The crew turned up five hours late and smashed the mirror.
    His sofa was delivered torn and soaked from their truck.
  tradesperson does the job: |
    He came within the hour and had the leak stopped in ten minutes.
    electrician was on time, tidy and charged what he quoted
    The roofers finished a day early and swept the drive.
    She found the fault three others had missed.
    The joiner's work is immaculate.
    Our new bathroom was fitted exactly as planned.
    The locksmith had them back inside in no time.
  landlord acts quickly: |
    I reported the leak at nine and it was mended by noon.
    fridge died, landlady had a new one here same day
    The whole bond was back in her account within a week.
    Our building manager always picks up and always sorts it.
    He knocked a bit off the rent for the inconvenience.
    The owner came round on a Sunday to see to the heating.
    Any problem, and the agent has someone out next morning.
  household slip: |
    I've made a right mess in the kitchen.
    knocked the paint tin off the ladder
    He let the bath run over.
  face a heap of chores: |
    Four loads to fold and the bathroom still to do.
    my whole day off is going on housework
    She had no sooner mopped than it needed doing again.
    The ironing has reached the windowsill.
    Hoover, dust, scrub, repeat, for ever.
    His list of jobs round the house ran to two sides.
    I tidy all day and it looks the same.
  spoil the washing: |
    My best jumper would now fit a doll.
    one red sock. everything's pink
    He had left a pen in his pocket and inked the whole load.
    The heavens opened just as the sheets were dry.
    Everything's covered in shredded tissue.
    She put the silk on a boil wash.
    I forgot it in the machine for three days and it smells.
  spill on the furnishings: |
    A full glass of red went over the cream carpet.
    curry on the new sofa
    She scrubbed, and the coffee mark only spread.
    I've tipped nail varnish on the duvet.
    His elbow sent the gravy across the good tablecloth.
    There's a juice patch on the rug that won't shift.
    Candle wax all down the armchair.
  smash the crockery: |
    My favourite mug slid off the counter.
    just dropped a whole stack of plates
    Her grandmother's teapot lay in pieces on the tiles.
    I caught the vase with my sleeve and that was that.
    The casserole dish shattered, dinner and all.
    He's still finding slivers of the wine glass.
    That's the last of the wedding bowls broken.
  pet wrecks the furniture: |
    I came home to the insides of the couch all over the floor.
    cat has climbed the curtains to ribbons
    The puppy had eaten a table leg and one of each shoe.
    Our rabbit has been through the lamp cord and the carpet.
    The toddler has done the hallway in marker.
    Her armchair was clawed down to the frame.
    The dog dug a hole in the mattress.
  struggle with flat-pack: |
    Step 31, and I find that step 4 was upside down.
    four hours in and this wardrobe is a parallelogram
    They had six dowels left over and a drawer that wouldn't close.
    The diagram shows a bolt that isn't in the bag.
    None of the pre-drilled bits match up.
    He sat among the panels with a stripped Allen key.
    This bookcase has taken the entire weekend to put together.
  run out of a staple: |
    Poured the cereal and there's no milk.
    no coffee in this house. none
    He noticed the bare cardboard tube too late.
    We're out of nappies and the shop's shut.
    She was halfway through the cake with no eggs left.
    There's only mustard and a lemon in the fridge.
    Not a drop of washing-up liquid anywhere.
  mislay something indoors: |
    I had my glasses a minute ago.
    WHERE are my keys im so late
    He pulled every cushion off looking for the remote.
    My passport is somewhere in this house and I've tried every drawer.
    She had put it in a safe place and now couldn't think which.
    The scissors have vanished again.
    I've searched each room twice for that other shoe.
  new home ahead: |
    We'll be living somewhere new by summer.
    big move coming up!
    A different town and a different front door were waiting for her.
  get the keys to a home: |
    We completed at noon and it's ours.
    HOMEOWNERS
    She turned her own key in her own door for the first time.
    After twelve years of renting I've bought a place.
    They ate pizza on the floor of the house they now owned.
    Closing went through this morning!
    I remember the day the agent handed us the keys.
  move into a new home: |
    First night in the new flat, boxes everywhere.
    moving day!!
    He carried the last carton up to a place all his own.
    We're in, and the kids have picked their rooms.
    The van comes Saturday and then it's our new address.
    She hung a picture before she'd even unpacked the kettle.
    I've left my parents' and got a little studio.
  offer on a house is taken: |
    The sellers said yes!
    we got the flat!! beat 6 other couples
    The agent rang to tell her the cottage was hers at that price.
    We're under contract on the one with the porch.
    His bid was the one they chose.
    Our rental application has been approved.
    It's come off the market, sold to us.
  hunt for a home: |
    We've three viewings lined up on Saturday.
    scrolling listings again, this one has a garden
    She was looking for two bedrooms near the river.
    Off to see a place that might be the one.
    They drove round the neighbourhood noting For Sale boards.
    I'm searching for a flat for September.
    We're going back for a second look tomorrow.
  plan to do up a room: |
    I'm thinking dark green walls and shelves to the ceiling.
    tester pots bought, spare room you're next
    She had sketched where the new island would go.
    We're knocking through in the spring.
    He spent the winter with seed catalogues, laying out the beds.
    I've got a whole mood board for the nursery.
    Next project is turning the loft into a studio.
  house purchase collapses: |
    The vendors took a higher offer the day before exchange.
    lost the house. chain broke
    Their buyer walked away with the van already booked.
    The survey found subsidence and the deal's off.
    That's the fifth place we've lost to a cash bid.
    She had measured for curtains when the owner changed his mind.
    We were a week from closing and it all came apart.
  leave an old home: |
    I took one last look at the height marks on the door frame.
    handing back the keys to the flat where it all happened
    She walked through the empty rooms where she'd raised them.
    Mum and Dad's house belongs to strangers from Friday.
    Forty years, and we pulled the door shut behind us.
    He watched the old place shrink in the mirror.
    It's our final evening under this roof.
  home comfort: |
    There's nowhere like my own four walls.
    so cosy in here tonight
    The kitchen was warm and smelled of toast.
  sleep in one's own bed: |
    Three weeks of hotels, and tonight my own pillow.
    home at last, hello mattress
    She dropped her bags and sank into the familiar hollow.
    Nothing beats your own duvet after a trip.
    Out of hospital and under my own covers.
    He slept eleven hours his first night back.
    It's good to walk through my own front door again.
  slip into fresh sheets: |
    Clean bedding and just-shaved legs.
    new sheets night, best night
    The linen was crisp and smelled of the line.
    I wrapped up in a towel straight off the radiator.
    She slid between cool, newly washed covers.
    Pyjamas still warm from the dryer.
    He buried his face in the laundered pillowcase.
  curl up indoors: |
    Rain on the window, blanket, tea and a novel.
    sofa, cat, film, not moving
    They sat in their socks before the stove while it snowed.
    I'm tucked up in the armchair with cocoa.
    She drew the curtains and nestled into the cushions.
    Fire lit, slippers on, nowhere to be.
    We spent the evening snug under one quilt.
  soak in the bath: |
    An hour in the tub with candles and the door locked.
    up to my chin in bubbles
    He lowered himself into the steaming water and sighed.
    I stood under the hot shower until the day washed off.
    She topped up the warm with her toe and lay back.
    Salts, a book and a deep bath.
    My aching legs melted in the water.
  get the house in order: |
    Every room is clean and the laundry basket is empty.
    last box unpacked!!
    She stood back from the gleaming kitchen.
    Six bags to the charity shop and I can see the floor.
    He had the garage sorted and labelled by teatime.
    Everything has a place at last.
    The flat is spotless and smells of lemon.
  garden comes up: |
    The first daffodils are out by the gate.
    my beans have sprouted!!
    She picked a bowl of strawberries she had grown herself.
    The orchid I'd given up on has five buds.
    His borders were a blaze of colour.
    Tonight's salad came entirely from our plot.
    There's a new leaf on the monstera.
  mend it oneself: |
    One video, a four-dollar part, and the dryer runs again.
    changed the tap all by myself, no plumber
    She stood on the deck she had built with her own hands.
    I tiled the bathroom and it's actually level.
    He took the mower apart and got it going.
    Those shelves? I put them up.
    We did the whole kitchen ourselves and it's finished.
  utilities come back: |
    The fridge hummed and all the lights came on.
    WE HAVE HOT WATER
    After three days the radiators began to tick and warm.
    A cheer went up along the street as the power returned.
    The taps are running again.
    She had her first proper shower in a week.
    The engineer's been and the house is heating up.
  pests are gone: |
    The traps have been empty for a month.
    not one roach since the treatment
    She slept through the night with no bites at last.
    No more scratching in the loft.
    The exterminator gave us the all-clear.
    We've finally seen the last of the ants.
    He blocked the hole and the mice never came back.
  find something behind the wall: |
    We pulled off the panelling and there was a door.
    theres a whole mosaic floor under our carpet??
    In the rafters she came upon a tin of wartime letters.
    The builders uncovered a fireplace nobody knew about.
    I lifted a board and found a child's shoe and a coin from 1890.
    His spade struck the lid of an old well.
    Someone had signed the plaster beneath the wallpaper a century ago.
  energy bill soars: |
    Gas and electric have gone from ninety a month to three hundred.
    heating one room and still paying double
    She watched the smart meter climb and switched off the fire.
    Our direct debit for power has been hiked again.
    Filling the oil tank costs twice what it did.
    We sit in coats because of the price of warmth.
    His winter fuel came to more than the rent.
  tap water runs brown: |
    What comes out of the tap looks like tea.
    ran a bath and its orange
    The water stinks of sulphur.
    She held up a glass with bits swirling in it.
    We've been told to boil it before drinking.
    Rusty sludge spat from his faucet.
    Our supply is murky and tastes of metal.
  smoke drifts in from next door: |
    My bedroom smells of their cigarettes.
    cant open a window for downstairs' weed
    He lit a bonfire the moment her washing was out.
    Their fumes come through the vent into the baby's room.
    The stairwell reeks of someone's tobacco.
    Next door's wood burner fills our house.
    We don't smoke, but all our clothes smell as if we do, thanks to the flat below.
  neighbour crosses the boundary: |
    He's put his new fence two feet into our garden.
    came home and next door had chopped my tree down
    Their extension overhangs her yard.
    They use our drive as a shortcut.
    The man behind us has ripped out my hedge.
    She found them laying a patio on her side of the line.
    The neighbours wander onto our land as if it's theirs.
  smoke alarm chirps: |
    One beep every forty seconds, and always at 3am.
    which detector is it. WHICH ONE
    He stood on a chair in the dark wrestling with the battery cover.
    I've changed the battery and it's still pipping.
    The thing goes off whenever I make toast.
    She stalked the hall waiting for the next cheep.
    That low-battery noise has been going for two days.
  have the house to oneself: |
    Everyone's out until six and it's gloriously silent.
    roommates away all weekend, dancing in the kitchen
    She shut the door behind them and had the whole place.
    Kids at Grandma's, the remote is mine.
    He padded from room to room with nobody wanting anything.
    A slow morning alone with the coffee pot.
    No one home but me and the radio, just how I like it.
  place begins to feel like home: |
    With the books on the shelves it finally feels like ours.
    caught myself calling this place home today
    She knew which stair creaked now, and liked knowing.
    The baker knows my order and I've stopped using the map.
    We've put down roots here.
    For the first time he was glad to turn into that street.
    I belong in this little flat.
  be far from home: |
    I'd give anything for Mum's kitchen right now.
    3000 miles away and missing my own town
    Nothing in this city smelled or sounded like where she came from.
    I keep checking the weather back home.
    He lay in the dormitory thinking of the farm.
    Hearing my own accent on the bus nearly undid me.
    It's my first winter away and I ache for the hills.
  visitors see the mess: |
    My mother-in-law dropped by with underwear drying on every chair.
    landlord saw the state of my room, want to die
    She kept the caller on the step so he wouldn't see inside.
    The guest opened the one cupboard I'd shoved it all in.
    He apologised for the dishes, reddening, as they picked their way in.
    The plumber had to climb over my laundry.
    My boss gave me a lift and asked to use our filthy bathroom.
  covet another's house: |
    Her pantry is bigger than my bedroom.
    why cant i have a garden like theirs
    He walked home past the big lit windows, wanting one.
    All my friends own lovely places and I'm in a box room.
    I came back from their house and hated mine.
    They've got the sea view I always dreamed of.
    She couldn't stop looking at next door's new extension.
  live in cramped quarters: |
    Five of us share two rooms.
    can touch the cooker from my bed
    The baby slept in a drawer for want of space.
    We're on top of each other all day.
    There's nowhere to put anything in this shoebox.
    He worked, ate and slept in the same nine square metres.
    I haven't had a door to close in three years.
  come home to a chore done: |
    I walked in and he'd cleaned the entire flat.
    kids did the dishes without being asked??
    She got back from her shift to dinner made and the washing folded.
    My roommate had defrosted the freezer as a surprise.
    The lawn was mown when we returned, and nobody had said a thing.
    He opened the door to find his sister had painted the hall.
    Mum filled the fridge and changed the beds while I was in hospital.
  regret buying a home: |
    We should never have bought this place.
    wish we'd kept renting
    She knew within a week that the move had been a mistake.
    If only I'd paid for the full survey.
    I rushed into this flat and now I'm stuck with it.
    He lay awake thinking of the house they hadn't chosen.
    Leaving our old street was the worst decision we made.
