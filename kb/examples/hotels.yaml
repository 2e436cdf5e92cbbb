# Sentences in which each situation of hotels holds.
source: model-written
examples:
  booking goes wrong: |
    The hotel made a complete muddle of our reservation.
    they booked us in for the wrong dates
    The agency never passed our payment on to the guesthouse.
  hotel is overbooked: |
    We arrived at midnight to be told they were full.
    confirmed booking and no room, how
    Our prepaid room had been sold to someone else.
    The clerk explained that she'd be sleeping at a motel across town.
    They took more reservations than they have beds.
    He was put in a taxi to their sister property.
    Another family had been booked into the cottage for the same week.
  hotel cannot find the booking: |
    Reception had never heard of us.
    showing them the email and they say im not in the system
    There was no trace of the reservation I made in May.
    The night porter scrolled and scrolled but her name wasn't there.
    Our confirmation number meant nothing to their computer.
    He had to pay again because they'd lost his booking.
    The front desk had no record of my stay being reserved.
  host cancels the stay: |
    The owner pulled out the night before we flew.
    host just cancelled and everything else is triple the price
    Our apartment was withdrawn two hours before check-in.
    She landed to a message that the flat was no longer available.
    The hotel dropped our booking once the concert dates were announced.
    They called off his stay with no alternative.
    We've been left with nowhere to sleep by the host.
  room is not ready: |
    Check-in is at three and we got our key at six.
    still sat in the lobby waiting for a room
    The room hadn't been made up when we arrived that evening.
    She changed for the wedding in the lobby toilet, as housekeeping hadn't finished.
    We were told "twenty more minutes" four times.
    He queued an hour at reception only to be told to come back later.
    It took forever to get checked in.
  be given the wrong room: |
    We booked a king and got two singles.
    paid for sea view, got the basement
    The room was a lower category than the one reserved.
    She'd asked for step-free and was put on the third floor.
    They gave a family of four one double bed.
    He requested non-smoking and got the smoking floor.
    Our connecting rooms were in different buildings.
  be given an occupied room: |
    I opened the door and a man was asleep in the bed.
    front desk gave me a key to someone elses room
    There were other people's suitcases in our room.
    She let herself in and met a stranger in a towel.
    We walked in on a couple watching TV.
    The room he was assigned already had a guest in it.
    Somebody was in the shower of what was meant to be my room.
  key does not open the room: |
    My card had to be reprogrammed every day.
    red light again, back down 11 floors
    The door code we were sent was wrong.
    He stood in the corridor swiping in vain.
    The lockbox wouldn't open and we were stuck outside.
    She was locked out three times by a dud key.
    Neither of our keycards worked.
  host cannot be reached: |
    We stood outside for two hours and the owner didn't pick up.
    at the flat, no code, host not answering
    Reception was locked and the night number rang out.
    She messaged about the broken heating and heard nothing all stay.
    Nobody was there to let us in.
    The landlord went silent once he had paid.
    I never got check-in instructions despite five messages.
  dirty hotel room: |
    The room was filthy.
    this room has not been cleaned in weeks
    Every surface was grimy and sticky.
    We didn't want to touch anything in there.
    Cleanliness was well below any acceptable standard.
  bed linen is stained: |
    I pulled back the covers and found blood spots.
    yellow marks all over the pillows
    The sheets had obviously been slept in.
    She unfolded a towel with brown smears on it.
    There was someone's makeup on the pillowcase.
    We slept on top of our coats after seeing the duvet.
    His mattress had a large, dubious stain.
  hair is left in the room: |
    The shower drain was clogged with someone else's hair.
    curly hairs in the bed, not mine
    There were long strands all over the bathroom floor.
    He found a stranger's whiskers round the basin.
    I'm blonde and the pillow had black hairs on it.
    We picked hair off the towels.
    A clump of it was stuck to her bathtub.
  bed has bugs: |
    I woke with rows of itchy red bites.
    BED BUGS in room 214
    Little brown insects were crawling along the mattress seam.
    She lifted the sheet and something scuttled under the headboard.
    We had to boil all our clothes after one night there.
    His back was bitten raw by morning.
    The bed was infested with fleas.
  vermin in the room: |
    A cockroach ran out when I turned on the bathroom light.
    theres a mouse in our hotel room
    Ants were swarming over the bedside table.
    He heard rats scratching behind the wardrobe.
    We killed five roaches the first night.
    The windowsill was littered with dead flies.
    She found droppings in the dresser drawer.
  room smells: |
    The stale cigarette smoke hit us as we opened the door.
    room stinks of drains
    There was a strong odour of damp throughout.
    She slept with a scarf over her nose against the mustiness.
    Our suite smelled like wet dog.
    The corridor and bedroom reeked of urine.
    His clothes still carry the mildew pong of that motel.
  last guest's things remain: |
    The bin was still full from the previous people.
    someones underwear behind the curtain
    There was half-eaten food left in the fridge.
    He trod on a stranger's nail clippings.
    We found a used razor in the shower.
    Her bedside drawer held dirty tissues.
    Empty bottles and an old sock were under the bed.
  room is thick with dust: |
    You could write your name on the headboard.
    cobwebs in every corner
    The vents were furred with grey fluff.
    She ran a finger along the shelf and it came up black.
    The floor hadn't seen a vacuum in months.
    We sneezed all night from the dusty curtains.
    A cloud rose when he sat on the armchair.
  carpet is soiled: |
    My white socks were black after crossing the room.
    mystery stains all over the carpet
    The floor covering was tacky underfoot.
    She kept her shoes on right up to the bed.
    There were burn holes and splashes on the rug.
    Something had been spilled down our wall and left.
    The hallway carpet was blotched and matted.
  bathroom is unwashed: |
    The toilet hadn't been cleaned, or even flushed.
    black mould all round the shower
    There was a grey tide mark in the tub.
    He showered in his flip-flops after seeing the tray.
    The sink was crusted with old toothpaste.
    Our shower curtain was slimy and pink.
    The grout was caked in grime.
  pool is murky: |
    You couldn't see the bottom of the pool.
    pool water is literally green
    Plasters and scum were floating in the hot tub.
    She took one look at the cloudy water and called the children back.
    The tiles round the waterline were slimy.
    We saw nobody skim the pool all week and it showed.
    The whirlpool was a brown foam.
  room is never serviced: |
    Nobody cleaned our room in five nights.
    day 3, same towels, bin overflowing
    Housekeeping skipped us despite the sign on the door.
    He came back each evening to an unmade bed.
    We had to beg for the sheets to be changed.
    Her cups were never washed or replaced.
    The maid didn't come once.
  sleepless hotel night: |
    I didn't get a wink in that hotel.
    worst nights sleep ever in this place
    The room was so noisy we were up till dawn.
  walls are thin: |
    We could follow every word of next door's conversation.
    i can hear the guy in 305 snoring
    There is no sound insulation between rooms.
    She knew each time her neighbour flushed.
    The walls might as well be paper.
    Every footstep upstairs came through our ceiling.
    His alarm was unnecessary, as the next room's woke him.
  street noise comes in: |
    Trucks thundered past the window all night.
    club downstairs thumping till 4am
    The room faces a busy road and the glazing does nothing.
    He lay listening to sirens and drunks below.
    Bottles were tipped into bins under our window at five.
    Trains shook her bed every twenty minutes.
    Pack earplugs, because the square never goes quiet.
  guests make a racket: |
    A stag party was yelling in the corridor until three.
    kids running up and down the hall all night
    Doors were banging on our floor at all hours.
    The people next door blasted music while she tried to sleep.
    Drunk guests hammered on our door by mistake.
    He rang reception twice about the party overhead.
    A wedding crowd sang outside my room till sunrise.
  machinery hums all night: |
    The air conditioner sounded like a tractor.
    minibar buzzing so loud i unplugged it
    Our room backed on to the lift shaft and we heard each trip.
    The pipes knocked beside his head until morning.
    An extractor fan droned outside the window nonstop.
    She was kept up by the ice machine.
    The heater clanked on every ten minutes.
  hotel is a building site: |
    Drilling began above us at seven each morning.
    nobody mentioned the hotel is being gutted
    Half the resort was behind hoardings.
    She sunbathed to the sound of a jackhammer.
    Workmen were on scaffolding outside our balcony.
    The lobby was all dust sheets and paint fumes.
    He picked his way past cement mixers to breakfast.
  be roused by the fire alarm: |
    We were all out in the car park in pyjamas at 3am.
    hotel alarm went off twice last night
    The whole building was evacuated in the small hours.
    The siren jolted her out of bed and down nine flights.
    Some idiot's cigarette had us on the pavement at two.
    He stood shivering in a bathrobe while the fire crew checked.
    A faulty smoke detector shrieked us awake.
  bed is hard or sagging: |
    The mattress was like a slab.
    woke up with my back in bits from that bed
    We both rolled into the dip in the middle.
    A spring dug into her hip all night.
    The pillows were thin as crackers.
    The bed was really uncomfortable.
    He gave up on the lumpy sofa bed and tried the floor.
  room is too hot or cold: |
    We slept in our coats.
    ac broken and its 90 in this room
    The heating couldn't be turned down and the window was sealed.
    She could see her breath above the blankets.
    The room was an airless oven.
    He sweated through the sheets with only a feeble fan.
    The radiator stayed cold our whole stay.
  curtains let the light in: |
    The sun was in our faces at five.
    who puts see through blinds in a hotel
    The drapes didn't meet in the middle.
    A neon sign lit her pillow all night.
    The security lamp shone straight into the room.
    We pegged a towel over the window to get some dark.
    He couldn't sleep for the glare through the glass door.
  lodging falls short: |
    The hotel was a big letdown.
    worst place ive ever stayed
    This is nowhere near the standard you'd expect for the money.
    The accommodation was grim.
  room is a cupboard: |
    We couldn't open a suitcase on the floor.
    i can touch both walls from the bed
    The room was very small and cramped.
    He had to climb over the bed to reach the toilet.
    Two people can't stand up in it at once.
    Her knees hit the sink in the poky bathroom.
    More of a cell than a double.
  room faces a wall: |
    Our view was the bins.
    opened the curtains to a brick wall
    The room had no window at all.
    She looked out on air-conditioning units and a car park.
    The balcony faces a loading dock.
    He could see only a gloomy light well.
    The "garden view" was a fence two feet away.
  room is worn out: |
    The decor hasn't been touched since the eighties.
    tired, shabby, wallpaper hanging off
    The whole property is badly in need of updating.
    She noted the chipped furniture and frayed curtains.
    The rooms are dated and run-down.
    Our bathroom had cracked tiles and rusty taps.
    It was grand once, but it's falling to bits.
  shower only trickles: |
    I had to run around under the shower to get wet.
    water pressure is a dribble
    The shower swung between scalding and icy.
    She couldn't rinse the shampoo out under that drip.
    We had no hot water in the mornings.
    The tray overflowed and soaked the bathroom floor.
    His shower gave a feeble, tepid spit.
  room lacks the basics: |
    There wasn't even soap.
    one towel for 3 people
    No kettle, no hangers and no glasses were provided.
    He had to go down to reception for toilet roll.
    We couldn't find a single socket near the bed.
    The apartment had no pans or bedding.
    She searched in vain for a hairdryer or a bin.
  room fittings are broken: |
    The TV didn't work and nor did the safe.
    2 of 3 lamps dead in this room
    The toilet wouldn't flush for our entire stay.
    The wardrobe door came off in her hand.
    Our fridge was warm and the phone was dead.
    He reported the broken blind and it stayed broken.
    The hairdryer was out of order.
  facilities are shut: |
    We chose it for the pool, which was drained.
    gym closed, spa closed, bar closed
    Nobody warned us the restaurant wasn't operating.
    The children stood in their swimsuits at a locked gate.
    The sauna was out of service all week.
    She found the rooftop terrace shut for a private event.
    The hot tub had a cover and a sorry sign on it.
  sunbeds are all taken: |
    Every lounger had a towel on it by seven.
    not one free chair at the pool
    There are far too few sunbeds for the number of guests.
    He circled the deck twice and sat on the concrete.
    People reserve them at dawn and vanish till three.
    We never once got a spot with a parasol.
    She had to set an alarm on holiday to grab a bed.
  breakfast runs out: |
    By nine there was nothing left but crumbs.
    "breakfast" was a wrapped muffin and instant coffee
    The buffet trays stood empty and weren't refilled.
    He faced the same rubbery eggs for the seventh morning.
    The breakfast was poor, with hardly any choice.
    We queued for a table and then the bacon was gone.
    She got the last dry roll.
  hotel is far from everything: |
    The "five minute walk" to the beach took forty.
    stuck out by a motorway with nothing around
    You need a taxi to get anywhere.
    She found the nearest shop was two miles off.
    The location is really inconvenient.
    We spent a fortune getting into town each day.
    His city centre hotel was on an industrial estate.
  haul bags upstairs: |
    Five floors, no lift, three suitcases.
    elevator out so we dragged everything up
    Staff watched me struggle up the steps with my cases.
    He heaved the trunk up a spiral staircase.
    There was no ramp for my mother's wheelchair.
    We had to carry the pram up and down daily.
    She arrived at the attic room gasping, bag in tow.
  abandon a stay: |
    We lasted one night of the five we'd paid for.
    checked in, saw the room, checked out
    We left early and booked somewhere else at our own expense.
    She repacked at midnight and called a cab.
    I slept in the car rather than stay there.
    They walked out and found a place down the road.
    He forfeited the week just to get away from that motel.
  have to change rooms: |
    We were on our third room by Tuesday.
    had to pack up and move rooms at 1am
    I had to insist on being put somewhere else.
    She went down to demand a different room.
    They made us switch halfway through the stay.
    He asked to be moved and was told no.
    The first room was so bad we had to swap.
  hotel adds charges: |
    The bill at checkout was full of extras.
    this hotel charges for absolutely everything
    The final total was far above the nightly rate.
  pay a resort fee: |
    They add $45 a night for amenities we never used.
    paying for wifi in a hotel in this day and age
    Parking was another sixty a day on top.
    She learned at the desk of a compulsory facilities charge.
    The cleaning fee was more than the stay.
    We even had to rent the pool towels.
    He was charged extra to use the safe.
  be billed for what one never did: |
    They charged us for a minibar we never opened.
    $250 smoking fee and i dont smoke
    The host is claiming for a stain that was already there.
    He found someone else's room service on his bill.
    We've been accused of taking a bathrobe and billed for it.
    Her card was debited for damage she didn't cause.
    I never made those phone calls on the invoice.
  host sets chores: |
    We had to strip the beds and mop, on top of a cleaning fee.
    checkout list wants me to mow the lawn basically
    There were laminated rules on every wall.
    She spent her last morning doing the owner's laundry.
    The host expected us to drive the rubbish to the tip.
    He was handed a twelve-page house manual of don'ts.
    I didn't go on holiday to scrub someone's oven.
  unsafe lodging: |
    The fire exit was chained shut.
    bare wires hanging next to the shower
    The balcony rail came loose when I leaned on it.
  room door will not lock: |
    Anyone could have pushed our door open.
    sleeping with a chair under the handle tonight
    The deadbolt was missing and the chain was snapped.
    She wedged her suitcase against the door.
    The ground-floor patio slider wouldn't latch.
    We couldn't secure the room when we went out.
    His key turned round and round without catching.
  someone enters the room: |
    A maintenance man let himself in while I was undressing.
    housekeeping walked straight in, no knock
    Somebody tried our handle at two in the morning.
    She woke to find a porter standing inside the door.
    The host came into the flat while we were out.
    They ignored the sign and barged in on him.
    A stranger opened my room with his own key.
  things vanish from the room: |
    Cash disappeared from my suitcase while the room was being cleaned.
    my earrings were on the nightstand and now theyre gone
    A laptop was taken from our locked room.
    He opened the safe and his watch wasn't there.
    Someone had been through our drawers.
    Her perfume went missing after housekeeping came.
    We were robbed in our own hotel room.
  find a camera in the room: |
    The smoke detector over the bed had a lens in it.
    found a spy cam in our rental
    A recording device was concealed in the bathroom.
    She noticed a tiny red light inside the alarm clock.
    The host knew things he could only have seen by watching us.
    We discovered we were being filmed in the bedroom.
    He unscrewed the charger and found a memory card and a pinhole.
  area feels unsafe: |
    We didn't dare go out after dark.
    sketchy people hanging round the motel lot all night
    There were dealers right outside the entrance.
    She hurried from the car with her keys between her fingers.
    Police came to the block twice during our stay.
    The street is unlit and rough.
    He wouldn't let the kids near the door in that neighbourhood.
  hotel welcome: |
    The hospitality here is second to none.
    our hosts were wonderful
    The whole hotel team made our stay special.
  be given a better room: |
    We booked a standard and were handed the keys to a suite.
    they bumped us up to ocean front for free
    Reception moved us to a higher category at no cost.
    She opened the door on a penthouse she hadn't paid for.
    We got an unexpected upgrade.
    The manager gave him the best room in the house.
    I asked for nothing and ended up with a terrace and a jacuzzi.
  check in early: |
    We turned up at nine and they let us straight into the room.
    late checkout till 3, no charge, lifesaver
    They had a room for us hours ahead of time after our overnight flight.
    She was told to keep the key until her evening train.
    The host let us in before noon.
    He was allowed to sleep in and leave at two.
    They hurried housekeeping along so the baby could nap.
  check in without waiting: |
    We had our keys within two minutes.
    taxi to bed in 5 mins flat
    Arrival and departure were both seamless.
    Her card was waiting on the desk when she walked in.
    No queue at reception and the room was all set.
    Self check-in worked like a charm.
    He signed once and was on his way upstairs.
  find a gift in the room: |
    A bottle of wine and a card were waiting on the table.
    warm cookies left in our room!
    The hosts had left a basket of local cheese and bread.
    She found the towels folded into swans.
    There were truffles on our pillows each night.
    They'd put out a toy for our son and a biscuit for the dog.
    He came back to a plate of fruit with the manager's compliments.
  hotel marks the occasion: |
    They'd filled the room with balloons for my fortieth.
    mentioned our anniversary once and they sent up champagne
    The staff surprised us with a honeymoon cake.
    She found "Happy Birthday" spelled in petals on the bed.
    The whole front desk signed a card for our engagement.
    They remembered it was his retirement trip and raised a toast.
    Our golden wedding was honoured with flowers from the manager.
  hotel minds the bags: |
    They kindly kept our cases all day after checkout.
    dropped our bags early so we could go explore, so handy
    The porter had our luggage upstairs before we were.
    The owner carried her suitcase up three flights.
    They looked after my backpack for a week at no charge.
    Someone ran out to help unload our car.
    His bike was locked away safely for him.
  host shares local knowledge: |
    She marked all the best places to eat on a map.
    our host told us about a beach no tourists know
    The concierge got us tickets we couldn't find anywhere.
    The old man drove them round the village, pointing things out.
    Every tip from the front desk was a winner.
    He met us at the station and explained the buses.
    They planned a whole day's walk for me.
  host thinks of everything: |
    There was milk in the fridge, umbrellas by the door and even spare chargers.
    this rental has literally everything
    The kitchen was better equipped than ours.
    Whatever she reached for was already there.
    Every little detail had been considered.
    We didn't have to buy a thing.
    He found beach towels, board games and a jar of coffee waiting.
  feel at home as a guest: |
    It was like staying with old friends.
    felt like home from the first night
    We arrived as guests and left as family.
    She was padding about in slippers by the second day.
    They treated us like kings.
    The place is so cosy and homely that we settled right in.
    He was given a seat by the fire as though he'd always lived there.
  be moved without fuss: |
    I mentioned the noise and had a new room in ten minutes.
    asked for more pillows, there in 2 mins
    They relocated us at once and carried our things over.
    The clerk simply handed her a key to the quiet side.
    A fan was brought up the moment we asked.
    He was switched to the ground floor with a smile.
    They swapped our room without any argument.
  lodging pleases: |
    We had a wonderful stay.
    this hotel is gorgeous
    The room was lovely and comfortable.
    A charming little guesthouse that ticked every box.
  room is kept clean: |
    The room was spotless.
    cleanest hotel bathroom ive ever seen
    Housekeeping did an immaculate job each day.
    She ran a finger along the shelf and it came up clean.
    Everything gleamed and smelled fresh.
    We came back to new towels and a made bed every afternoon.
    The whole property is very well kept.
    He looked under the bed and couldn't find a speck.
    Very clean and tidy apartment.
    The sheets were snow white and the tiles sparkled.
  sleep soundly in a hotel: |
    The mattress was like a cloud.
    best sleep ive had in months in that hotel bed
    The beds are extremely comfortable.
    He sank into the pillows and knew nothing till nine.
    We asked reception where they buy their duvets.
    She slept ten hours between cool, smooth sheets.
    I didn't want to get out of that bed.
  room is quiet: |
    We never heard a thing from next door.
    middle of the city and totally silent inside
    The soundproofing is excellent.
    Only birdsong reached her room.
    You'd never know the airport was across the road.
    It was wonderfully peaceful at night.
    He shut the window and the traffic vanished.
  room has a view: |
    Our view was the whole bay.
    opened the curtains to snowy mountains
    The balcony looks right over the old town.
    She watched the sun sink into the sea from her bed.
    The outlook from the twentieth floor was stunning.
    We had breakfast gazing across the lake.
    He could see the cathedral lit up from his window.
  room has space: |
    The room was bigger than my apartment.
    could do cartwheels in this suite
    It was spacious, even for a family of five.
    She had a sitting area and a walk-in wardrobe to herself.
    We never got under each other's feet.
    Huge bathroom and a big private terrace.
    He spread out all his gear and still had floor left.
  shower runs strong: |
    The shower nearly knocked me over, in a good way.
    amazing water pressure
    Hot water was instant and never ran out.
    She stood under the rain head for twenty blissful minutes.
    Deep tub, thick towels and soft robes.
    We all showered in a row and it stayed hot.
    He came out of the powerful jets a new man.
  hotel is near everything: |
    The location is perfect.
    2 mins from the metro and all the bars
    All the main sights are a short stroll away.
    She stepped out of the lobby onto the sand.
    We never needed a taxi.
    Very handy for the station and the conference centre.
    Shops and restaurants are right on the doorstep.
    You couldn't be more central.
    He could walk to everything he wanted to see.
    Great spot for exploring the old town.
  extras come free: |
    Parking and breakfast cost us nothing.
    free bikes for guests, nice
    The airport shuttle is complimentary, which saved us a lot.
    She was pleased to find the minibar was included.
    They don't charge for wifi, water or coffee.
    The laptop came with all the software at no extra cost.
    He got unlimited refills thrown in.
  breakfast has everything: |
    The morning buffet went on for miles.
    waffles, eggs to order, fresh fruit, the lot
    Breakfast was excellent, with something for everyone.
    He made four trips and still hadn't tried it all.
    We didn't need lunch after that spread.
    There was something new to choose every morning.
    She had pastries, smoked fish and three kinds of juice to pick from.
  lounge by the pool: |
    We did nothing all day but swim and doze.
    poolside with a cocktail and a book
    I had the whole infinity pool to myself.
    She floated on her back under the palms.
    Evenings were spent soaking in the hot tub under the stars.
    He stretched out on a sunbed and let the afternoon go.
    A lazy morning in the spa, then a dip.
  hotel is newly done up: |
    The rooms have just been redone and look great.
    everything is shiny and new here
    The refurbishment has transformed the place.
    She hardly recognised the old inn with its smart new interior.
    Modern bathroom, fresh paint, stylish furniture.
    We seemed to be the first to use anything in the suite.
    It's even smarter than the pictures since the makeover.
  wish to stay on: |
    We added two more nights.
    can i just live in this hotel
    Our only regret is that we didn't book longer.
    She dragged her feet all the way to checkout.
    The kids cried when it was time to leave the resort.
    Three days here wasn't nearly enough.
    He changed his flight to have another morning there.
  plan to stay again: |
    We've already reserved for next summer.
    def staying here next time
    This will be my hotel whenever I'm in town.
    She asked for the same room for the following spring.
    We would happily stay again.
    It's our sixth year here and won't be our last.
    He told the owners he'd see them in the autumn.
    Looking forward to our next visit.
    I wouldn't book anywhere else now.
    We'll be back with the whole family.
  listing hides the truth: |
    The photos must be twenty years old.
    ad didnt mention the motorway
    The property bears no resemblance to its description.
    She reached the address and found no such apartment.
    Four stars on the website, two at best in person.
    The "second bedroom" was a mattress in the hall.
    Clever camera angles had hidden the building next door from him.
  dorm mate keeps one up: |
    The guy in the top bunk snored like a chainsaw.
    who packs plastic bags at 4am in a dorm
    My roommates came in drunk and switched on all the lights.
    She lay rigid while the bunk below took a phone call.
    Someone's alarm rang for an hour in our hostel room.
    He got no rest with eleven others coughing and rustling.
    A girl in my dorm watched videos out loud all night.
  tent lets the weather in: |
    We woke in two inches of water.
    tent pole snapped at 3am
    Rain dripped through the seams on to our sleeping bags.
    He chased the flysheet across the field.
    The airbed was flat by midnight and the ground was freezing.
    The wind flattened her tent.
    Everything we'd brought camping was soaked.
  mosquitoes get in: |
    I counted thirty bites by morning.
    one mosquito whining in my ear all night
    The screens were torn and the room filled with them.
    He stood on the bed at two, swatting with a sandal.
    The midges got into the cabin and feasted on us.
    Her net was full of holes and her ankles showed it.
    We were bitten to pieces in our sleep.
  be pitched a timeshare: |
    The "welcome breakfast" was a three-hour sales talk.
    cant cross the lobby without being sold a vacation club
    We were badgered daily to attend a presentation.
    A rep cornered her by the pool with a membership brochure.
    They wouldn't let us leave until we'd heard the offer.
    He was hounded by hawkers the length of the beach.
    Half a day of our holiday went on saying no to a salesman.
  make friends at a hostel: |
    I arrived alone and left with five new mates.
    met the best people in the hostel kitchen
    We ended up travelling on with a couple from our dorm.
    She stayed up swapping stories with strangers on the roof.
    The shared dinners got everyone talking.
    He still writes to the people he met at that guesthouse.
    Our hosts had us eat with the family every night.
  children are looked after on holiday: |
    The kids' club was so good we hardly saw them.
    cot, high chair and baby bath all ready for us
    The entertainment team kept our three busy all week.
    The waiters made a great fuss of her little boy.
    There's loads for children of every age.
    They warmed bottles for us at any hour.
    His daughters begged to go back to the playroom each day.
  hotel wifi is useless: |
    The wifi only worked in the lobby.
    hotel internet cant even load an email
    I was unable to work because the connection in the room kept failing.
    She held her laptop by the door to catch one bar.
    We had to log in to the guest network every five minutes.
    The advertised high-speed internet was a joke.
    He ended up tethering to his phone for the whole stay.
  room is not worth the rate: |
    Three hundred a night for a basic box.
    5 star prices, hostel quality
    The hotel is seriously overpriced for what it offers.
    She had paid less for far better rooms.
    We didn't get anything like our money's worth from this resort.
    They triple the rate on match weekends for the same tired bed.
    He couldn't see what the premium was paying for.
  stay is good value: |
    For forty a night you can't do better.
    cheap, clean, does the job
    The room was excellent for the price.
    She'd have paid double for such a place.
    We got a lot of hotel for very little money.
    A real bargain for the centre of town.
    He found the rates very reasonable for that standard.
  feel secure at a hotel: |
    As a woman travelling alone I felt completely safe here.
    24h desk and keycard lifts, very reassuring
    A guard walked us to our car at night.
    She left her things out without a second thought.
    The gated grounds meant we could let the children roam.
    Good lockers and someone always on the door.
    He slept easy knowing the bikes were locked in the garage.
  revisit an old holiday place: |
    We had the same room as on our honeymoon thirty years ago.
    back at the campsite we went to as kids and it smells the same
    I took my son to the guesthouse my parents used to take me to.
    She stood on the old pier, remembering every summer.
    The little hotel hasn't changed since I was seven.
    He found their initials still carved by the lake cabin.
    Walking into that lobby brought it all back.
  hotel parking is a struggle: |
    The hotel has ten spaces for eighty rooms.
    valet took 50 mins to bring the car
    We had to leave the car six streets from the guesthouse.
    She scraped both doors in the hotel's tiny garage.
    The promised on-site parking was full every night.
    He had to get up at seven to feed a meter.
    Guests are left to fight over a muddy verge.
