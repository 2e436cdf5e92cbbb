# Sentences in which each situation of travel holds.
source: model-written
examples:
  journey held up: |
    A two-hour trip took us seven.
    going nowhere fast today
    We were held up at every stage of the way.
  flight runs late: |
    We were meant to take off at six and it's gone nine.
    delayed AGAIN, third time this week
    Their departure slipped by another ninety minutes.
    We landed four hours behind schedule.
    The incoming plane hasn't even left yet.
    She watched the board flick from 14:10 to 17:45.
    2 hrs at the gate and still no boarding
    Both our flights were late.
    Is this airline ever on time?
    His red-eye didn't get off the ground until dawn.
  train or bus runs late: |
    The 7:42 rolled in at twenty past eight.
    late for work again thanks to the train
    This service has not been punctual once this month.
    He stamped his feet on the platform as the minutes were added.
    Our coach got in two hours behind.
    The ferry left long after it should have.
    Her tram was running half an hour behind.
  sit on the tarmac: |
    We've been strapped in for two hours and haven't moved.
    still on the runway, no air, no info
    Passengers were held on the aircraft for three hours before takeoff.
    She stared at the same patch of taxiway all afternoon.
    We pushed back and then just parked.
    Boarded at 4, it's 6:30 and we're still on the ground.
    They won't take off and won't let us off.
  wait for a free gate: |
    We landed early and then sat forty minutes with nowhere to park.
    on the ground but another plane is in our spot
    No stand was available on arrival.
    He could see the terminal, but there was nobody to drive the jet bridge.
    We've been waiting for steps since we touched down.
    Did you not know we were coming? No gate again.
    Her plane idled after landing until a bay came free.
  flight has no crew: |
    The plane is here but the pilots aren't.
    delayed bc we're missing a flight attendant
    The crew went over their hours just as we were boarding.
    They were told the captain was still in another city.
    How do you schedule a flight and forget to staff it?
    We're all at the gate waiting for a first officer.
    Her departure was held until replacement cabin staff could be found.
  plane needs repair: |
    Engineers have had the engine cover off for an hour.
    second broken plane today
    We taxied back because of a technical fault.
    The captain told them a part was being flown in.
    Everyone had to get off owing to a hydraulic leak.
    Maintenance is still on board fiddling with a door.
    His aircraft was taken out of service at the gate.
  flight is diverted: |
    We've landed two hundred miles from where we should be.
    circled for an hour then got sent to another airport
    The aircraft turned round halfway and went back.
    She woke to hear they were putting down in a different city.
    Fog sent us elsewhere and we finished by coach.
    They made an unscheduled stop for fuel and sat there.
    His flight was rerouted to the wrong side of the country.
  gate keeps changing: |
    B12, then C4, now back to B12.
    4th gate change in an hour
    We were sent from one end of the terminal to the other and back.
    The crowd picked up its bags and trudged off to yet another gate.
    They moved the gate with no announcement, twice.
    She'd just sat down when it switched again.
    Pick a gate and stick with it.
  queue at the airport: |
    Security took nearly two hours.
    bag drop line is out the door
    Only two passport booths were open for five planeloads.
    He shuffled round the barriers for most of the morning.
    The check-in queue hasn't moved in ages.
    We stood at immigration longer than we'd flown.
    She inched toward the scanners as her boarding time came and went.
  trouble on the line: |
    We've been stopped outside the station for an hour with a points failure.
    stuck in a tunnel, signals again
    Overhead wires are down and nothing is moving.
    Her train gave up in a field.
    They turfed us off onto a replacement bus.
    A broken-down freight is blocking the track ahead.
    His commute was wrecked by overrunning engineering works.
  bus never comes: |
    Three have been due and none has appeared.
    the 38 just vanished off the board
    I stood at the stop for fifty minutes and then walked.
    She peered up the empty road again for the bus.
    The hotel shuttle never showed.
    We're still at the shelter and it's been an hour.
    His school bus didn't turn up.
  bus drives past: |
    I had my arm out and he sailed by.
    driver looked right at me and shut the doors
    The bus left four minutes early without us.
    She reached the stop just to see it pull off in her face.
    Two went by full and didn't stop.
    It was half empty and it drove straight on.
    He waved and the coach didn't even slow.
  sit in traffic: |
    We've moved half a mile in an hour.
    motorway is a car park
    The commute was gridlock all the way.
    He switched off the engine and stared at the brake lights.
    Tailbacks for nine miles, going to be late.
    I spent my evening crawling round the ring road.
    Her taxi was jammed solid on the bridge.
  transport strike: |
    No trains all week because of the walkout.
    tube strike so its a 2 hour walk
    Industrial action has grounded our flight.
    She found the station gates chained and a picket outside.
    The baggage handlers are out on the day we travel.
    Bus drivers have downed tools again and I can't get to work.
    His ferry was stopped by a port dispute.
  long layover: |
    Nine hours to kill in this terminal.
    ive walked past the same duty free 14 times
    The connection left us sitting from dawn to dusk.
    He had read the whole paper twice and it was still hours to his next flight.
    Nothing is open and we don't board until six.
    She counted ceiling tiles between planes.
    This stopover is never-ending.
  journey falls through: |
    Our travel plans have completely collapsed.
    well thats me not getting there today
    We had to turn round and go home.
  flight is cancelled: |
    They scrapped our flight an hour before departure.
    flight cancelled, no reason given
    After five hours of delays it was called off altogether.
    The board turned red and her flight was gone.
    I woke to a text that we aren't flying.
    The airline axed the last plane home.
    second cancellation in two days with this airline
    Our return leg has been pulled.
    He reached the airport to learn the service wasn't operating.
    Everything out of here is grounded, mine included.
  train or bus is cancelled: |
    The last train home has been taken off.
    2 trains in a row cancelled
    The 8:15 was withdrawn for lack of a driver.
    She learned at the quay that no boats would sail.
    They've scrapped our coach with no alternative.
    Nothing is running on my line today.
    His bus was axed at the last minute.
  miss a flight: |
    We got to the gate as the plane pushed back.
    overslept and my flight left without me
    Check-in had closed three minutes earlier.
    He watched his plane climb away from the terminal window.
    The security line cost me my flight.
    She arrived breathless to a shut door and an empty lounge.
    I mixed up am and pm and it had already gone.
  miss a connection: |
    We landed just as our next flight took off.
    thanks to your delay i missed my connection
    The late arrival meant I lost the onward leg.
    She ran the length of the airport, but the second plane had gone.
    They wouldn't hold the connecting train two minutes.
    He got to the hub too late for the last flight on.
    Our first leg was so late that we didn't make the second.
  miss a train or bus: |
    The doors closed just as I got to the platform.
    missed the bus by 10 seconds
    I dozed off and went past my station.
    He saw the tail lights of the last train.
    We reached the dock as the ferry pulled out.
    She was still buying her ticket when it left.
    Didn't make the 6:05, next one's in an hour.
  be bumped from a flight: |
    They sold more seats than the plane has and I'm the one left behind.
    checked in on time and got bumped
    I was involuntarily denied boarding.
    Her seat had been given to a crew member.
    We had confirmed tickets and were put on standby.
    He was taken off the plane because it was oversold.
    The gate agent said there was no room for us after all.
  be stranded on a journey: |
    We're stuck in a strange city with no way home.
    stranded with 2 kids and no flights
    Passengers were dumped at a closed station at midnight.
    She stood on the empty platform with no more trains and no taxis.
    This is day three of trying to get off the island.
    The coach left him at a service station.
    You've abandoned us here with no hotel and no transport.
  sleep at the airport: |
    We spent the night on the terminal floor.
    my bed tonight is a bench at gate 9
    No hotel was offered, so the children slept on our coats.
    He dozed against his rucksack under the departure boards.
    I was woken by the airport floor polisher at four.
    She lay across three plastic seats until morning.
    They handed out camp beds in the check-in hall.
  be rebooked days later: |
    The next seat they can give me is Thursday.
    rebooked for 2 days from now, are you kidding
    My direct flight was changed to one with two stops the following day.
    She was offered a departure after the wedding would be over.
    They moved us to a 5am flight without asking.
    There's nothing available until next week.
    His new itinerary gets him home three days late.
  trip is called off: |
    We've had to cancel the holiday.
    no beach for us this year after all
    The tour operator has pulled our cruise.
    She unpacked the suitcase she'd never got to use.
    We flew home after two days instead of fourteen.
    The honeymoon is off.
    His long-planned trek was scrapped a week before.
  travel without papers: |
    I got to check-in and my passport was on the kitchen table.
    passport expired last month and i fly tomorrow
    My ticket is nowhere to be found.
    She emptied her bag on the floor, but the boarding pass had gone.
    We didn't know we needed a visa.
    He patted every pocket at the border for his ID.
    Lost my passport on the last day abroad.
  be turned back at the border: |
    They refused me entry and put me on the next plane back.
    visa denied
    I was held in a side room for six hours and then deported.
    The officer closed her passport and shook his head.
    We weren't allowed across and had to drive back.
    His application to visit was rejected by the consulate.
    Immigration wouldn't let my husband in.
  board the wrong train: |
    I realised after three stops that I was heading north, not south.
    went to the wrong airport like an idiot
    We got on the express that doesn't stop at ours.
    He looked up and didn't recognise a single station.
    I waited on the wrong platform the whole time.
    She took the 14 instead of the 41.
    Took the wrong exit and added an hour.
  luggage trouble: |
    This airline can't be trusted with a bag.
    nothing but problems with our luggage
    The baggage handling was a shambles.
  luggage is lost: |
    The airline has no idea where my suitcase is.
    day 5 without my bag
    My case has never been found.
    The belt stopped, and hers had not come out.
    They lost all our luggage.
    I've been in the same clothes since Sunday because my bag is missing.
    His golf clubs vanished somewhere between check-in and arrival.
    you lost my bag, again
    Nobody can trace our stroller.
    I checked two bags and got one back.
  luggage goes elsewhere: |
    I'm here and my suitcase is on another continent.
    bag didnt make the connection
    Our cases were never loaded.
    He was told his rucksack would follow on tomorrow's flight.
    They tagged it to the wrong city.
    Her luggage stayed behind at the departure airport.
    The tracker shows my bag in a place I've never been.
  luggage is damaged: |
    My suitcase came off the belt split open.
    brand new case, one wheel gone
    My wheelchair was returned with a bent frame.
    He watched the handlers hurl his guitar and later found it cracked.
    The handle has been ripped off.
    Our bags were soaked and torn.
    Her stroller came back in two pieces.
  wait at the carousel: |
    Over an hour and the belt hasn't started.
    waited longer for my bag than the flight took
    Baggage delivery was extremely slow.
    She watched one lone box go round for fifty minutes.
    We landed at ten and got our cases at midnight.
    His priority-tagged bag came out dead last.
    Whole flight still standing at baggage claim.
  pay for a bag: |
    Sixty dollars for a carry-on.
    1kg over and they charged me £50
    The luggage cost more than the seat.
    She was made to pay at the gate for her handbag.
    They stung us for each suitcase both ways.
    His backpack stuck out an inch and it cost him dearly.
    Since when is a checked bag extra on long haul?
  be made to check a bag: |
    They took my carry-on at the gate and the bins were half empty.
    forced to gate check again
    There was no locker space left by the time I boarded.
    She had to surrender the case with her camera in it.
    It fits the sizer, but they insisted it go in the hold.
    We packed light on purpose and had our bags taken anyway.
    He was told to hand over his roller at the door.
  luggage turns up: |
    My suitcase was delivered to the hotel at last.
    reunited with my bag after 6 days!
    The airline has located our cases.
    There it was, tumbling onto the belt when she'd given up.
    Got it back with everything still inside.
    His missing skis showed up the night before the race.
    They found my bag!
  discomfort on board: |
    That was the most uncomfortable flight of my life.
    this plane is ancient and the seats are like planks
    The carriage was sweltering and we were jolted the whole way.
  have no legroom: |
    My knees were jammed into the seat in front for six hours.
    these seats are built for toddlers
    The seating is unbearably cramped.
    He folded himself into the row and lost all feeling in his feet.
    I was wedged in the middle and couldn't move my arms.
    We couldn't even lower the tray tables.
    Her seat was narrow and wouldn't tilt back.
  seat is kicked: |
    The child behind drummed on my seat the entire flight.
    guy in front just reclined into my dinner
    My neighbour took both armrests and half my space.
    A knee thudded into her spine every minute.
    Someone keeps yanking my headrest to stand up.
    He spent the trip with a stranger's elbow in his ribs.
    We were booted in the back from takeoff to landing.
  baby cries on board: |
    An infant wailed from takeoff to landing.
    screaming toddler in row 12, 8 hours to go
    Nobody in the cabin slept for the crying.
    The twins across the aisle howled while he tried to read.
    We had a shrieking child behind us in the quiet coach.
    Her headphones were no match for the baby on the bus.
    One kid set off all the others on the night flight.
  be packed into a carriage: |
    I stood for three hours by the toilet.
    2 carriages at rush hour, cant breathe
    The service was dangerously overcrowded.
    Her face was pressed into a stranger's rucksack.
    We couldn't even get through the doors of the bus.
    People were sitting in the luggage racks.
    He paid full fare to be crushed in the aisle.
  be seated apart: |
    They put my four-year-old ten rows from me.
    booked together, sat at opposite ends of the plane
    The seats we paid to choose were reassigned.
    The newlyweds spent the flight in different cabins.
    Our family was scattered all over the aircraft.
    She lost her aisle seat to a change nobody told her about.
    I wasn't allowed to sit with my husband.
  find the seat taken: |
    A man was in my reserved seat and wouldn't budge.
    someone is in my window seat pretending to be asleep
    Two of us held tickets for 14C.
    She showed her reservation and the woman just shrugged.
    A group had taken over our booked table.
    He had to stand while a stranger's bag occupied his place.
    They'd helped themselves to the seats we paid for.
  be downgraded on a flight: |
    I paid for business and flew in the back row.
    upgrade taken away at the gate
    Owing to an aircraft swap we were moved to economy.
    She was walked out of first class to a middle seat.
    They gave our premium seats to someone else.
    His flat bed became a regular chair with no refund.
    Bought extra legroom and got put in a standard row.
  cabin has no comforts: |
    Five hours with no food or even water.
    paid for wifi on this flight and it doesnt work
    My screen was dead for the whole crossing.
    He found no socket, no trolley and no working toilet on the train.
    The air conditioning on the coach was off.
    We weren't offered so much as a blanket.
    They ran out of meals before her row.
  passenger smells: |
    The man beside me hadn't washed in weeks.
    bare feet on my armrest, help
    The carriage stank of urine.
    She breathed through her sleeve next to the reeking passenger.
    Someone's eating boiled eggs on this bus.
    His seatmate's breath could strip paint.
    We endured the body odour from row nine for hours.
  be travel sick: |
    I spent the crossing hanging over the rail.
    these mountain roads, gonna puke
    Our daughter threw up twice in the back seat.
    He turned green as the boat began to roll.
    I needed the paper bag on the descent.
    Reading on the coach made her queasy.
    We were all seasick.
  suffer jet lag: |
    Wide awake at 3am and useless by noon.
    my body has no idea what time zone its in
    It took a week to recover from the time difference.
    She nodded off in her soup the day after flying home.
    The kids are still on holiday time and up all night.
    He stumbled through the meeting, eight hours out of step.
    Flying east always wrecks me.
  fright on a journey: |
    The bus skidded to the very edge of the mountain road.
    thought the ferry was going over
    Our train braked so hard that people screamed.
  hit turbulence: |
    The plane dropped and drinks hit the ceiling.
    roughest flight ever, gripping the armrests
    We were thrown about for an hour over the mountains.
    She prayed as the cabin bucked and rattled.
    Even the crew strapped in and went pale.
    The wings were flapping and people were crying.
    His stomach lurched with each air pocket.
    The plane dropped and drinks hit the ceiling.
    We were thrown about for an hour over the ocean.
    bumpiest flight of my life, people were praying
    Even the cabin crew strapped in and went pale.
    The wings bucked and she dug her nails into the armrest.
    When we flew through a storm and the lockers burst open.
    Every air pocket lifted him out of his seat.
  make an emergency landing: |
    The masks came down and we were told to brace.
    engine caught fire, just landed with fire trucks chasing us
    The cabin filled with smoke and the pilot declared an emergency.
    He heard a bang and the plane turned for the nearest runway.
    We left the aircraft by the slides.
    The wheels wouldn't lower and they came in on foam.
    Her takeoff was aborted at full speed.
  ride with a reckless driver: |
    Our cabbie did ninety while watching videos.
    my driver just ran 2 red lights
    The coach driver kept nodding off at the wheel.
    She clung to the door as the taxi overtook on a blind bend.
    He wove through traffic with one hand, texting.
    We begged him to slow down.
    The shuttle driver smelled of drink and mounted the kerb.
  lose the way abroad: |
    My phone was dead and I couldn't read a single street sign.
    no clue where i am and its getting dark
    We wandered the old town for hours unable to find the hotel.
    Every alley looked the same to her.
    I got off in a strange city and couldn't ask anyone the way.
    He had lost the tour group and his bearings.
    The road turned to a track and we had no map.
  rush for a connection: |
    I've got eleven minutes to change terminals.
    sprinting to gate 54 pray for me
    We ran the length of the airport with our shoes in our hands.
    She took the station stairs three at a time.
    If we don't land soon I won't make the next one.
    He heard his name on the final call and bolted.
    It's going to be very tight for the last train.
  road trouble: |
    The drive was one problem after another.
    satnav sent us down a farm track
    A stone cracked our windscreen on the way.
  taxi never comes: |
    The cab I booked for five didn't show.
    3 drivers cancelled on me in a row
    Our airport transfer failed to arrive.
    She stood in the rain as the app searched and searched.
    "Five minutes away," they said, for an hour.
    We couldn't get a ride for love or money.
    He waited on the kerb for a car that never came.
  taxi pads the fare: |
    He drove us round the city twice for a one-mile trip.
    $90 surge for a 10 min ride
    The driver claimed the meter was broken and named his price.
    She noticed they'd passed the same fountain three times as the fare climbed.
    We were charged triple what locals pay.
    The cabbie invented a luggage supplement.
    The price agreed at the rank doubled when he got there.
  car breaks down on the road: |
    The engine died in the fast lane.
    on the hard shoulder waiting for a tow
    Steam started pouring from the bonnet miles from anywhere.
    She turned the key and got only a click.
    We ran out of gas in the desert.
    His van coughed and rolled to a stop.
    The clutch went halfway to the coast.
  get a flat tyre: |
    I came out to find the back wheel on its rim.
    puncture, in the rain, no spare
    A pothole shredded my front tire.
    He heard the flap-flap and pulled over.
    We had a blowout on the interstate.
    There's a nail in my tyre again.
    Her bike went flat five miles from home.
  find nowhere to park: |
    I drove round for forty minutes looking for a space.
    every level full
    There is never any parking near the clinic.
    She circled the block a sixth time.
    We gave up and left the car a mile off.
    Parking here is a nightmare.
    Each gap he spotted turned out to be a driveway.
  car is ticketed or towed: |
    I was two minutes over and there's a fine on the windscreen.
    my car got towed
    They clamped us outside our own flat.
    He returned to an empty space and an impound notice.
    A camera caught me at thirty-four in a thirty.
    She peeled the yellow envelope off the glass.
    Eighty quid penalty for stopping to unload.
  hire car is not there: |
    We had a reservation and they had no cars.
    booked an suv, got a tiny hatchback
    The rental firm billed me for a dent that was already there.
    He waited two hours at the hire desk for a vehicle.
    The car they gave us was dirty and had a warning light on.
    She was refused her prepaid rental unless she bought their insurance.
    The hire office was shut when our flight got in.
  journey goes well: |
    The whole trip went without a hitch.
    great flight today, thanks
    An easy, comfortable journey from door to door.
    Boarding was orderly and the ride was pleasant.
  travel on time: |
    We were meant to take off at six and we did.
    train bang on time for once
    Both flights were punctual.
    The ferry docked at the very minute she'd been promised.
    Not a single delay there or back.
    The buses here run like clockwork.
    He pulled into the station exactly on schedule.
  land early: |
    We touched down half an hour ahead of time.
    got in 40 mins early, nice work
    A tailwind cut an hour off the crossing.
    She was in arrivals before her lift had left home.
    The train beat the timetable by ten minutes.
    Our pilot made up the delay and then some.
    His coach got there sooner than advertised.
  be moved to first class: |
    The gate agent handed me a new pass for seat 2A.
    got upgraded!! champagne before takeoff
    We were moved up to business at no cost.
    She was asked to turn left for the first time in her life.
    They gave us flat beds for our honeymoon.
    The guard told him to take a seat in first.
    I paid for economy and flew up front.
  have room on board: |
    I had three seats to stretch out on.
    nobody in the middle seat, bliss
    The legroom was generous even at six foot four.
    She had the whole carriage to herself.
    The seats were wide and comfortable.
    We scored the exit row.
    He crossed his legs with space to spare.
  breeze through the airport: |
    Security took four minutes.
    curb to gate in 10, new record
    There was no queue at check-in or passport control.
    She walked straight up to the scanner and out the other side.
    Our bags were on the belt before we got there.
    Immigration waved us through in no time.
    He was off the plane and in a taxi in a quarter of an hour.
  just make the flight: |
    We got to the gate just before the door shut.
    made it with 1 min to spare
    They held the plane for us.
    She fell into her seat as the train began to move.
    I was the last one aboard, but I was aboard.
    He leapt on the final ferry as the ramp lifted.
    Somehow we caught the connection.
  be put on another flight: |
    The agent found me a seat on the very next plane.
    rebooked in 2 mins and home tonight after all
    They had rerouted us before we even landed.
    She was switched to an earlier departure for free.
    Your desk got all five of us on another airline.
    He was handed a new boarding pass and still made the meeting.
    Thanks for getting me out ahead of the storm.
  arrive safely: |
    We're here in one piece.
    landed safe x
    The pilot set us down gently in spite of the storm.
    She texted that she'd got home all right.
    They made it over the pass before the snow.
    Thank you for getting us there safe and sound.
    His ship came into harbour with all well.
  have a clear road: |
    Green lights the entire way.
    roads empty, home in 20
    We sailed down the motorway without braking once.
    She found a space right outside the door.
    I left early and missed all the traffic.
    He had the highway to himself.
    The bridge was clear for once.
  be given a seat: |
    A teenager stood up so I could sit.
    nice man swapped so i could be next to my kid
    The driver saw me running and waited.
    Three people rose when they noticed her bump.
    A woman gave us her window so we could be together.
    Someone offered him their place when they saw the crutches.
    A stranger moved her bags and waved me into the last seat.
  trip ahead: |
    We've got a big adventure coming up.
    so much travel to look forward to this year
    She spent her evenings with guidebooks, dreaming of the trip.
  book a trip: |
    Flights are paid for, we're really going!
    just booked 2 weeks in the sun
    I've reserved the cabin for June.
    He clicked confirm on the round-the-world ticket.
    We put the deposit down on a cruise.
    She finally got her tickets to see the islands.
    Hotel sorted, leave approved, it's happening.
  count down to a trip: |
    Three more sleeps till the beach.
    this time next week ill be on a boat
    My suitcase has been packed since Sunday.
    She crossed off another day before the holiday.
    One more shift and then we're off.
    The kids ask every morning how long until we fly.
    Out of office goes on tomorrow!
  set off on a trip: |
    Car loaded, playlist on, here we go.
    wheels up, see you in 2 weeks
    We're on our way to the mountains at last.
    He shouldered his pack and stepped onto the night train.
    It's my first time ever leaving the country.
    She waved from the deck as the voyage began.
    Airport breakfast, holiday starts now.
  head for home: |
    One more flight and I'm in my own bed.
    homeward bound
    I'm going back to see my family on Friday after a year away.
    Each station brought her nearer to her mother's kitchen.
    We're driving home for the holidays tonight.
    He counted the miles to his own front door.
    Nearly back, put the kettle on.
  papers come through: |
    My visa was approved this morning.
    new passport came with 2 days to spare
    The embassy has granted our permits.
    She opened the envelope and there was the stamp.
    We've got the travel authorisation at last.
    His entry papers were finally issued.
    The consulate said yes!
  see a famous sight: |
    The canyon opened up in front of us and nobody spoke.
    saw the northern lights with my own eyes
    No photograph prepares you for the size of the temple.
    She stood beneath the falls, open-mouthed.
    A whale surfaced right next to our boat.
    We watched the sun come up over the ruins.
    He had waited forty years to see the pyramids, and there they were.
  holiday comes to an end: |
    Last sunset before we fly back.
    back to work tomorrow, take me back
    The fortnight went far too quickly.
    She shook the sand from her bag and closed it.
    We handed in the keys and took one last look at the sea.
    This time yesterday I was on a beach.
    His tan was fading and the inbox was waiting.
  holiday is rained out: |
    It poured for all seven days.
    came for sun, got a monsoon
    We spent our beach week playing cards indoors.
    She never took the swimsuit out of the case.
    Every boat trip was called off for weather.
    There was no snow for the whole of our ski trip.
    He saw nothing of the mountains but cloud.
  sight is overrun: |
    All I saw of the painting was other people's phones.
    came all this way and its covered in scaffolding
    The old town was shoulder to shoulder with tour groups.
    She was swept through the palace by the crowd.
    The famous fountain was drained and fenced off.
    We couldn't find a patch of sand to sit on.
    The viewpoint was a scrum of selfie sticks.
  fare goes up: |
    My season ticket is up another eight percent.
    same flight was half this yesterday
    Bus fares have risen again for a worse service.
    He refreshed the page and the seat cost a hundred more.
    Now we have to pay just to pick where we sit.
    The train costs more than flying these days.
    Her commute got dearer for the third year running.
  be fined on a train: |
    The inspector charged me a hundred for the wrong kind of ticket.
    fined bc the ticket machine was broken
    I was issued a penalty for forgetting my railcard.
    She was put off at the next stop in front of everyone.
    We didn't know you had to validate it and got fined.
    He forgot to tap in and was written up.
    The conductor made me buy a whole new fare.
  be searched at security: |
    They emptied my entire bag in front of the queue.
    "randomly" selected again
    My expensive face cream was confiscated.
    She stood with her arms out while a guard patted her down.
    We were taken aside and swabbed and questioned.
    He had to remove his leg brace for the officers.
    Customs went through everything I owned.
  meet a road closure: |
    The bridge was shut and the detour added an hour.
    roadworks everywhere, every route blocked
    They closed the highway with no signs until the last minute.
    She came round the bend to a row of barriers.
    We crawled behind a tractor for ten miles.
    Temporary lights again and nobody working.
    He was turned back at the flooded pass.
  leave something on board: |
    My tablet is still in the seat pocket.
    left my coat on the train
    I got out of the taxi without my camera.
    She remembered the bag on the rack as the bus drew away.
    We forgot to pack the chargers.
    His glasses flew on to the next city without him.
    I left my daughter's teddy on the plane.
  be met at arrivals: |
    The whole family was at the barrier with a banner.
    he was waiting at the gate with flowers
    My dad drove three hours to be there when I landed.
    She dropped her bags and ran into their arms.
    The grandchildren came racing down the platform to us.
    I came through the doors and there was Mum.
    His friends were on the quay, waving.
  local shows the way: |
    An old man walked us all the way to our hotel.
    lady saw me looking lost and put me on the right bus
    A shopkeeper drew me a map.
    A student went out of her way to take him to the platform.
    A passer-by helped us work the ticket machine.
    Some kids led her back to the main square.
    A farmer had us follow his truck to the road.
  boarding is chaotic: |
    Boarding was a free-for-all.
    they called every group at once, total scrum
    There was no order whatsoever at the gate.
    She was shoved along a stairwell and left there to wait.
    We were herded like cattle onto one bus.
    Priority boarding meant nothing in that mob.
    It took an hour to get everyone on because nobody was directing.
  crew look after passengers: |
    The cabin crew were fantastic.
    flight attendants kept us all smiling through the delay
    The steward brought my son a snack and a set of wings.
    The conductor found her a seat and stowed her case.
    They checked on us all through the night flight.
    The captain came out and spoke to every row.
    Our bus driver was a gem.
  booking a ticket fails: |
    The airline's site crashes every time I get to payment.
    app wont let me check in
    I cannot add my infant to the reservation online.
    He chose his seats four times and got an error each time.
    The ticket machine took our money and printed nothing.
    Her mobile boarding pass wouldn't load at the gate.
    The kiosk couldn't find my booking.
  special assistance never comes: |
    The wheelchair we booked wasn't at the gate.
    left on the plane 50 mins waiting for assistance
    Nobody brought the ramp, so I was carried past my station.
    Her blind father was parked in a corridor and forgotten.
    My ninety-year-old mother had to walk the whole terminal.
    No one escorted our unaccompanied child.
    He had pre-booked help and had to crawl up the steps.
  dread a flight: |
    I fly tomorrow and my palms are already sweating.
    12 hours over the ocean, not ok
    I haven't slept for thinking about takeoff.
    She eyed the little propeller plane and her mouth went dry.
    We're flying into that storm tonight and I keep checking the forecast.
    He needs two drinks just to get down the jet bridge.
    What if something goes wrong up there?
  watch others go on holiday: |
    Everyone's posting beach photos and I'm at my desk.
    must be nice to have a third holiday this year
    My sister's off to the tropics again while I feed her cat.
    He watched the neighbours load their skis and went back to the ironing.
    I wish it were me getting on that plane.
    They get a villa and we get the back yard.
    She scrolled through her friend's cruise pictures on the night shift.
  have a wonderful trip: |
    It was the holiday of a lifetime.
    best week ever, this island is paradise
    We loved every minute of the tour.
    She came home brown, rested and full of stories.
    Our guide made the whole city come alive.
    I've fallen for this place completely.
    They spent ten golden days pottering along the coast.
  vehicle is dirty: |
    My tray table was smeared with old food.
    used tissue in the seat pocket, gross
    The train toilet was overflowing.
    She found gum and crumbs all over her seat.
    The cabin clearly hadn't been cleaned between flights.
    Our taxi had stained seats and rubbish on the floor.
    Cans rolled up and down the sticky aisle of his bus.
