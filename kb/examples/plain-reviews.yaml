# Sentences in which nothing is felt or judged.
source: model-written
plain:
  contacting a company: |
    I called customer service on Tuesday.
    The helpline is open from eight to six.
    She asked for my account number and date of birth.
    Press two for billing.
    I used the chat window on the website.
    Calls may be recorded for training purposes.
    The agent looked up my booking.
    He gave me a reference number.
    I sent an email with the details.
    The support team is based in the north of the city.
    Refunds go back to the original payment method.
    The warranty runs for twelve months.
    My contract is up for renewal in March.
    The bill comes on the first of the month.
    We pay by direct debit.
    The technician's visit is down for Thursday morning.
    I spoke to someone in the accounts department.
    The manager's office is on the first floor.
    There is a service desk near the entrance.
    Staff wear blue uniforms.
    The receptionist handed me a form.
    I rang to give a meter reading.
    You can reach them by phone, email or post.
    Each ticket is assigned a number.
    Members earn one point per dollar.
    The subscription renews annually.
    She works in a call centre three days a week.
    The advisor read out the terms.
    I have a personal account and a business account.
    Complaints are logged in the same system as enquiries.
    The hold button is on the left of the handset.
    He transferred the call to sales, as I'd asked.
    The claim form has two pages.
    I took the car in for its annual service.
    The mechanic asked for the keys.
    I had my hair cut on Saturday.
    The dry cleaner is next to the bank.
    Their reply came by email.
    The survey link was at the bottom of the message.
    I updated my address over the phone.
    The policy number is printed at the top of the letter.
    We have had broadband with them since we moved.
    The cancellation terms are in section four.
    A supervisor signs off each shift.
    The clerk stamped the form and kept a copy.
    I was calling about a change of name.
    The branch opens at half past nine on Wednesdays.
    The engineer checked the socket in the hall.
    Statements are available online.
    The agent's name was on the email.
    The menu has five options.
    I verified my identity with a code.
    They asked whether I wanted paper billing.
    The voucher is valid in all branches.
    He filled in the contact form on his lunch break.
  parcels and post: |
    The parcel came on Wednesday.
    I chose standard delivery.
    It ships from a warehouse in the Midwest.
    The box measures forty by thirty centimetres.
    The courier scanned the label.
    I signed for it.
    The post usually comes around eleven.
    Delivery takes three to five working days.
    The tracking number is in the email.
    It came in a cardboard box.
    The order was sent in two packages.
    I had it delivered to my office.
    There's a parcel locker at the station.
    The driver parked across the road.
    She posted the letter on her way to work.
    The packing slip lists the contents.
    Orders are dispatched Monday to Friday.
    The depot is on the ring road.
    We get our groceries delivered on Thursdays.
    I picked the two-to-four slot.
    The customs form asks for the value and weight.
    Postage is calculated at checkout.
    The envelope was addressed to both of us.
    He took the package to the post office.
    The return label is inside the box.
    The van is white with a green stripe.
    Our mailbox is at the end of the drive.
    The sender's address goes on the back.
    It was wrapped in brown paper.
    A signature is required for this service.
    I selected click and collect.
    The shipment weighs four kilos.
    They use two different carriers.
    We ordered a pizza through the app.
    The rider came by bicycle.
    The food came in paper bags.
    Substitutions can be switched on or off in settings.
    Collection is from the side door.
    The billing and shipping addresses are the same.
    I flattened the box for recycling.
    Large items go by freight.
    The florist delivers within ten miles.
    There is no post on Sundays.
    The invoice was in a pouch on the outside.
    He works as a delivery driver.
    The mail room is in the basement.
    I put the parcel on the hall table.
    The status changes when the label is scanned.
    Stamps are sold at the counter.
    The sofa comes in three sections.
    She opened the box with scissors.
    The order number begins with a seven.
    The package contains printer paper.
    Letters are sorted by postcode.
    We have a delivery bay at the back.
  restaurants and kitchens: |
    I ordered the soup and my friend had the salad.
    The menu is on a chalkboard.
    We sat at a table by the wall.
    The waiter took our order.
    The burger comes with fries.
    They serve breakfast until eleven.
    You order at the counter.
    The steak is served with a pepper sauce.
    We split the bill.
    The kitchen is at the back.
    I had a coffee.
    The chicken is grilled over charcoal.
    The soup is served cold.
    It's a seafood restaurant.
    There are about fifteen tables.
    The waitress brought the menus.
    He asked for his steak medium.
    The curry comes in mild, medium or hot.
    The pizza is twelve inches across.
    We had a reservation for seven.
    The bar is to the left as you go in.
    She had tea with milk.
    The set lunch is two courses.
    Rice is ordered separately.
    The dish is made with lentils and spinach.
    I paid by card and left the tip in cash.
    The chef works the evening shift.
    They have a lunch menu and a dinner menu.
    The sauce comes on the side.
    Portions come in small or large.
    The café is closed on Mondays.
    I made pasta for dinner.
    Bake for twenty minutes.
    Add salt and stir.
    The milk is in the fridge door.
    He put the plates in the dishwasher.
    We ate at about six.
    The bread is sliced at the counter.
    Vegetarian dishes are marked with a V.
    The fish is fried in batter.
    Cutlery is on the stand by the till.
    The wine is sold by the glass or bottle.
    I took a sandwich to work.
    The recipe serves four.
    She chopped an onion.
    The ribs are smoked and then glazed.
    There is seating inside and outside.
    The dessert menu is a separate card.
    Drinks came first, then the starters.
    The noodles are made from buckwheat.
    The use-by date is on the lid.
    The server cleared the plates.
    It used to be a bank and is now a pizzeria.
    The salad has tomato, cucumber and olives.
    We asked for the check.
  hotels and rooms: |
    We stayed for three nights.
    Our room was on the fourth floor.
    Check-in is from three.
    The hotel has eighty rooms.
    Breakfast is served in the basement.
    The room had a double bed and a desk.
    I booked a twin room.
    The pool is on the roof.
    Reception is through the glass doors.
    We were given two key cards.
    The bathroom has a shower over the bath.
    Towels are on the rail.
    The window faces east.
    There's a kettle and a small fridge.
    The lift is at the end of the corridor.
    Housekeeping comes in the morning.
    We checked out on Sunday.
    The wifi password is on the card.
    The host lives in the flat below.
    The key is kept in a lockbox.
    It's a two-bedroom apartment.
    The carpet is grey.
    The thermostat is by the door.
    They take a card imprint on arrival.
    The hotel is part of a chain.
    I was in room 312.
    The gym opens at six.
    The sofa converts to a bed.
    The safe is in the wardrobe.
    We had half board.
    The car park is behind the building.
    The hostel has dorms and private rooms.
    We pitched the tent in the second field.
    The campsite is open from April to October.
    The receptionist photocopied our passports.
    The building dates from 1920.
    Rooms are in the main house or the annexe.
    I unpacked and had a shower.
    The sheets are white cotton.
    City tax is paid at the desk.
    The conference rooms are on the mezzanine.
    The fire exits are shown on the back of the door.
    We left the key on the table.
    She works on the front desk at weekends.
    The resort has an east wing and a west wing.
    There are sunbeds on the terrace.
    My company made the booking.
    The curtains are on a pull cord.
    The cabin sleeps six.
    Guests sign in at the gate.
    A shuttle runs on the hour.
    The minibar price list is in the folder.
    I hung my coat in the closet.
    The television is mounted on the wall.
    The laundry room takes tokens.
  flights, trains and roads: |
    The flight leaves at six.
    I was in seat 23C.
    We flew economy.
    Boarding is by group number.
    I checked one bag.
    The gate is shown on the screens.
    The flight takes about two hours.
    We changed planes once.
    The crew did the safety demonstration.
    The pilot announced our cruising altitude.
    My suitcase is black with a red tag.
    Bags come out on belt five.
    I showed my passport.
    Security is upstairs.
    The train stops at every station.
    I take the bus to work.
    It departs from platform two.
    The conductor checked our tickets.
    The ferry runs twice a day.
    We took a taxi from the airport.
    The driver asked for the address.
    I parked on level three.
    We stopped for petrol.
    The route follows the river.
    The timetable changes in May.
    A return ticket is valid for a month.
    The plane has two aisles.
    She had the window and I had the aisle.
    A snack was served after takeoff.
    We landed in the afternoon.
    The airline uses terminal one.
    I checked in online.
    The cabin bag goes in the overhead bin.
    The bus stop is outside the chemist.
    He drives to the station.
    The car hire desks are in arrivals.
    The toll is paid at the bridge.
    The connection is at the same terminal.
    I fly this route for work about once a month.
    The tour starts at the town hall.
    The museum is the third stop.
    The visa form is online.
    Local time is one hour ahead.
    Traffic joins from the left.
    The tyres were changed in spring.
    My passport is in the top drawer.
    The carriage has a luggage rack at each end.
    We got off at the last stop.
    The lounge is near gate ten.
    I read on the train.
    The meter starts when the cab moves.
    The cruise calls at four ports.
    The flight number is on the boarding pass.
    She topped up her travel card.
    on the 7:15 into town
  shops and purchases: |
    I bought it in March.
    The price is on the label.
    It cost twenty-five dollars.
    I paid at the till.
    The shop sells hardware and garden tools.
    The fitting rooms are at the back.
    I got the blue one.
    It comes in three sizes.
    The receipt is in the bag.
    The cashier scanned the items.
    I used the self checkout.
    The store opens at nine.
    Shoes are on the second floor.
    I usually wear a medium.
    We do our shopping on Saturdays.
    The sale section is by the stairs.
    I added it to my basket.
    The seller is based overseas.
    Prices include tax.
    The assistant asked if I had a loyalty card.
    She tried on a jacket.
    The trolleys are by the entrance.
    It's sold in packs of six.
    Stock is counted each quarter.
    The listing has five photos.
    I compared two models.
    The table comes flat-packed.
    He picked up milk and bread.
    The gift card can be used online.
    The auction ends on Sunday.
    The market is held in the square.
    I entered the code at checkout.
    The shirt is cotton.
    Returns are handled at the upstairs desk.
    They take cash and cards.
    The barcode is on the base.
    The brand also makes kettles.
    I washed it at thirty degrees.
    The lid screws on.
    She applies the cream at night.
    The queue forms to the right.
    The aisle numbers hang from the ceiling.
    This is the 2021 model.
    The zip is at the side.
    He put the change in his pocket.
    Reviews are sorted by date.
    Ratings run from one to five stars.
    The battery is under the back cover.
    The keyboard has a number pad.
    The charger plugs in on the left.
    The decor is mostly wood and brick.
    The wine list is on the last page.
    The screen is thirteen inches.
    It has two ports.
    The manual is a PDF.
  what was ordered: |
    We started with the calamari.
    I had the lamb.
    My husband went for the fish and chips.
    She got a latte and a croissant.
    We shared a plate of nachos.
    For mains we chose the duck and the risotto.
    The kids had chicken strips.
    I ordered two tacos and a soda.
    He had the full breakfast.
    We got a bottle of the house red.
    I went with the special.
    For dessert, one tiramisu and two spoons.
    My order was a number four with extra cheese.
    We both had the tasting menu.
    I asked for brown rice.
    They had beers and I had water.
    Our table ordered a mix of small plates.
    got the pork belly bowl
    I picked the vegetarian option.
    My sister had the omelette with toast.
    We ordered takeout for four.
    I tried the mushroom soup this time.
    One margherita, one pepperoni.
    I got mine without onions.
    She chose the salmon with new potatoes.
    We skipped starters.
    I ordered the king size in grey.
    I bought the two-pack.
    We went for the mid-range model.
    I selected the 64 GB version.
    The order was for three shirts and a belt.
    I purchased this along with the matching case.
    We took the basic package.
    I signed up for the monthly plan.
    He ordered a size ten.
    I got the one with the wooden handle.
    We booked the standard double with breakfast.
    I had a cut and blow-dry.
    We ordered blinds for two windows.
    I chose the paperback.
    It was a medium iced coffee.
    Between us we had two curries, a rice and a naan.
    My colleague had the club sandwich, and I had the soup of the day with a roll.
    I usually get the number twelve.
    We added a side of greens.
    I ordered ink and a ream of paper.
    She bought the refill rather than the bottle.
    We had the buffet.
    Mine was the beef.
    He finished with an espresso.
  where the place is: |
    It's on the corner of Mill Street and Park Road.
    The entrance is round the side.
    The restaurant is inside the shopping centre.
    It is opposite the post office.
    You'll find it on the second floor.
    The hotel is on the north side of the river.
    It's between a pharmacy and a laundromat.
    The shop is in the old town.
    Take exit fourteen and turn left.
    They have another branch by the university.
    It's about three miles from the airport.
    The café is in the museum courtyard.
    The nearest stop is the library.
    It sits at the top of the hill.
    Look for the green door.
    The office is in unit six.
    There's street parking and a garage.
    It's in a row of shops off the main road.
    The bar is downstairs.
    They moved here from the high street.
    The farm is two kilometres past the church.
    The stall is at the far end of the market.
    It shares a building with a dentist.
    The pickup point is outside door three.
    We walked there from the station.
    The motel is just off the interstate.
    It's in the business district.
    The food truck parks by the courthouse on weekdays.
    The store is on the retail park.
    Go through the arch and it's on your right.
    The beach is to the west of the village.
    This review is for the downtown location.
    The clinic is behind the supermarket.
    The sign is above the window.
    It's the last house on the lane.
    The ticket office faces the square.
    The restrooms are past the bar.
    The salon is above a shoe shop.
    The number nine bus goes there.
    It is in the terminal, after security.
    The garden is at the rear.
    The showroom is on the edge of town.
    its the one next to the gas station
    The postcode takes you to the main gate.
    From the car park, follow the path along the fence until you reach the second building.
    The pub is by the canal.
    Their warehouse is in the next county.
    The area is mostly offices.
  when we went and with whom: |
    We went on a Friday evening.
    I came here with two colleagues.
    There were six of us.
    We visited in late September.
    I stopped in on my lunch break.
    My wife and I were in town for a conference.
    This was our second visit.
    We arrived at about half past seven.
    I was travelling alone.
    We came with our two children, aged five and nine.
    It was a weekday afternoon.
    I went with my mother.
    We were passing through on the way north.
    I stayed here on business.
    Our group had eleven people.
    We dropped in after the cinema.
    Date of visit: June.
    I was there for about an hour.
    We had the dog with us.
    My brother met us there.
    It was my first time at this branch.
    We got there shortly after opening.
    I came in last week.
    We were there from Monday to Thursday.
    went sat morning with my roommate
    A neighbour and I went together.
    We booked two weeks beforehand.
    I walked in without an appointment.
    It was during the school holidays.
    We left at around ten.
    My appointment was at 2:15.
    I flew out on the 3rd and back on the 9th.
    Travelled as a couple.
    We ate here on the first night.
    The last time I went was in the spring.
    I was in the area for a meeting.
    We drove over on Sunday.
    Three adults and one infant.
    My in-laws joined us for the second half of the week.
    I popped in before work.
    We came for brunch.
    It was a team lunch.
    I visited the store twice in April.
    We stayed one night before an early flight.
    She came along because she had the car.
    It was around noon when we sat down.
    I go roughly every other month.
    We were a party of four.
  specifications: |
    It weighs 1.2 kilograms.
    The cable is two metres long.
    Capacity: 1.7 litres.
    It takes four AA batteries.
    The frame is aluminium.
    Dimensions are 120 by 60 by 75 centimetres.
    There are three speed settings.
    The fabric is sixty percent cotton and forty percent polyester.
    It runs on mains power.
    The box contains the unit, a cable and a leaflet.
    Available in black, white and red.
    The motor is rated at 800 watts.
    It has a twelve-hour timer.
    The shelves are adjustable.
    Machine wash cold.
    The lens has a 52 mm thread.
    It connects by Bluetooth or cable.
    The tank holds two gallons.
    Maximum load is 100 kg.
    The mattress is ten inches deep.
    There's a pocket on each side.
    The switch is on the underside.
    It uses a standard bayonet bulb.
    The book has 340 pages.
    The blade is stainless steel.
    Each tablet contains 500 mg.
    The heel is five centimetres.
    The display shows time and temperature.
    Suitable for ages three and up.
    The strap is detachable.
    The resolution is 1920 by 1080.
    It has a glass lid.
    The set includes four plates and four bowls.
    The inseam is thirty-two inches.
    The light turns blue when it is on.
    This version has 16 GB of memory.
    The legs are beech.
    It folds in the middle.
    The bottle is 250 ml.
    Input voltage is 100 to 240.
    The model number is on a sticker at the back.
    The rug is rectangular.
    Ingredients: oats, sugar, sunflower oil, salt.
    It mounts with two screws.
    The drawer is on the right-hand side.
    The filter is a cartridge type.
    The aircraft seats 180 in a three-three layout.
    The room is twenty-two square metres.
    The plan includes ten gigabytes a month.
    The dial goes from one to nine.
  procedures: |
    You take a number and wait to be called.
    First you choose a base, then the toppings.
    Scan the code on the table to see the menu.
    Payment is taken at the time of booking.
    Bring photo ID when you collect.
    Enter your surname and booking reference.
    They give you a buzzer when you order.
    Trays go on the rack by the door.
    Hold the button for three seconds to pair.
    You pay on the way out.
    Fill in the form and attach the receipt.
    Tickets are checked at the barrier.
    Rinse before first use.
    Select the item and click "start a return".
    A code is sent to your phone.
    Liquids go in a clear bag.
    The deposit is held until the keys are handed back.
    You weigh the fruit and print a label.
    Appointments are made online.
    Leave your tray table up for landing.
    Insert the card with the arrow facing up.
    The host seats you and a server comes over.
    Changes can be made under "manage booking".
    Remove the film and heat for four minutes.
    Each guest gets a wristband.
    You tap in when you board and tap out when you leave.
    Attach part A to part B.
    The form goes to the regional office.
    Orders placed after two are processed the next day.
    Sign at the bottom of page three.
    They measure you first and then bring out the sizes.
    Park in any numbered bay.
    To reset it, unplug it and plug it in again.
    Tables are allocated on the day.
    Keep the stub for the cloakroom.
    The car is inspected at pickup and drop-off.
    Your username is your email address.
    Meter readings are submitted monthly.
    Charge it fully before switching on.
    You write your choices on the slip and hand it to the counter.
    Boarding passes can be printed at the kiosk.
    Descale every three months.
    Groups of eight or more use the set menu.
    Put the key in the box when you leave.
    The system sends a reminder the day before.
    Coats are left at the entrance.
    Choose a date from the calendar.
    After the consultation they email a written quote, which is valid for thirty days.
  questions to a company: |
    What time do you open on Sunday?
    Do you ship to islands?
    Is breakfast served at weekends?
    Can I bring a stroller to the gate?
    Does this come in green?
    How do I add a bag to my booking?
    Which terminal do you fly from?
    Is there parking at the hotel?
    Do you take reservations?
    What's the weight limit for hand luggage?
    Are dogs allowed on the terrace?
    How long is the cord?
    Can I pay in instalments?
    Is the soup vegetarian?
    do you guys sell gift cards
    Where do I find my account number?
    Does the room have a bath or a shower?
    What is the difference between the two plans?
    Can I collect from the store?
    Is this dishwasher safe?
    How many does the large one serve?
    When does online check-in open?
    Do I need to print the ticket?
    Is the price per person or per room?
    whats the wifi network called
    Are you open on the bank holiday?
    Can two vouchers be used together?
    Which size corresponds to a 38?
    Does the train have a buffet car?
    Is there a minimum order?
    Do you have high chairs?
    How do I change the language setting?
    Will it fit a standard socket?
    Can I choose my seat at the airport?
    What documents should I bring?
    Is the pool indoors or outdoors?
    Does the fare include a meal?
    Who is the manufacturer?
    Is assembly required?
    hi, is the 5pm a direct flight
    Do you do half portions?
    What currency will I be charged in?
    Are batteries included?
    Could you tell me which entrance is for deliveries?
    Is the menu the same at both branches?
    How often does the shuttle run?
    If I book two singles rather than a return, do the same baggage rules apply?
    Where is the nearest drop-off point?
    Do you have a branch in the north?
    Is tax included in that figure?
  requests to a company: |
    Please send me a copy of the invoice.
    I'd like to book a table for two.
    Could you update my email address?
    Please add my frequent flyer number to the reservation.
    I would like a quote for three windows.
    Kindly confirm the dates.
    Please leave it with reception.
    We'll need a cot in the room.
    Can you put the company name on the receipt?
    I'd like to switch to paperless statements.
    Please note that we will arrive after nine.
    A table for four, please.
    I need a VAT receipt.
    Please quote the reference in your reply.
    Could we have the bill?
    I'd like to move my appointment to the afternoon.
    Send me the size chart, please.
    Please deliver to the side entrance.
    We would like twin beds.
    I want to add a second driver.
    Please find the form attached.
    My booking reference is below.
    dm sent
    Here is the serial number you asked for.
    I am writing to request a brochure.
    Two returns to the city, please.
    Put me down for the vegetarian meal.
    Please use my work number during the day.
    I'd like it in a medium.
    Can I get that to go?
    Please change the name on the account to my married name.
    We require an invoice for each room.
    I'll take the aisle seat.
    Just a glass of tap water for me.
    Please let me know the dimensions.
    I'm enquiring about availability in August.
    Could you call a taxi for eight?
    Please pass this to the relevant department.
    I would like to order a spare filter.
    The order is under my husband's name.
    ok, following you now so i can send the details
    Please address it to the accounts office.
    I'd like to top up by ten pounds.
    No bag, I have my own.
    Reply by email rather than phone, please.
    We are a group of twelve and would like to see the set menus for a weekday lunch.
  what the staff said: |
    The waiter said the soup was leek and potato.
    She asked if we wanted still or sparkling.
    He told us the kitchen closes at ten.
    The receptionist said breakfast starts at seven.
    "Is that for here or to go?"
    The agent asked me to spell my surname.
    They said it comes in two colours.
    The driver asked which terminal.
    "Your table is this way."
    The server listed the specials.
    He said the lift was on the left.
    The assistant asked what size I take.
    "Would you like a receipt?"
    She mentioned that the menu changes monthly.
    The captain said the flight time was ninety minutes.
    I was told to use the second door.
    "Any allergies at the table?"
    The barista asked for a name for the cup.
    He explained that the fish is sold by weight.
    The clerk said the form was in the rack.
    "Sign here, please."
    They asked how many nights we were staying.
    The guard announced the next station.
    "Chicken or pasta?"
    She said the shop is run by two sisters.
    The pharmacist asked if I'd taken it before.
    The guide told us the bridge was built in 1890.
    "That's twelve fifty."
    He asked whether we'd been before.
    The hostess asked for the name on the booking.
    They told me the part number.
    "Please have your boarding pass ready."
    The salesman said both models use the same motor.
    She asked if I wanted it wrapped.
    The porter asked for our room number.
    According to the waitress, the sauce contains cream.
    "Next customer, please."
    The mechanic wrote down the mileage.
    He said to follow the yellow line.
    The email said my statement was available.
    "Are you ready to order?"
    The stylist asked where I part my hair.
    The owner said they get their bread from the bakery next door.
    The sign says to wait here to be seated.
    "Please send us your confirmation number by direct message."
    The attendant asked us to raise the blinds.
  background to a story: |
    Some background first.
    I live in a two-bedroom flat.
    We moved to the area last year.
    I work from home three days a week.
    For context, I'm five foot six.
    I bought this for my kitchen.
    We have two cats and a dog.
    I have had an account with them since 2018.
    My previous one was a different make.
    I use it mainly for email and spreadsheets.
    I saw it advertised in the paper.
    A coworker mentioned the place.
    We were looking for somewhere to have lunch.
    I needed a cable for the printer.
    My daughter starts at the college in autumn, so we were visiting the campus.
    I've been using it for about three weeks.
    Our house has wooden floors.
    I commute by train.
    I found them through a search.
    We are a family of five.
    I have straight, shoulder-length hair.
    The car is a 2015 hatchback.
    I cook most evenings.
    This is my first review.
    I'm a teacher.
    I keep it in the garage.
    We normally shop at the other branch.
    It was raining, so we took the car.
    I had a meeting across the street.
    The trip was arranged by my employer.
    We were redoing the spare room.
    I drink two cups a day.
    My partner does most of the driving.
    I measured the space beforehand.
    It started with a phone call in January.
    So we went inside.
    Then we walked back to the hotel.
    After that I went home.
    The next morning I rang the office.
    Anyway, on to the food.
    I'll go through each in turn.
    We had been at the museum earlier.
    I wear glasses for reading.
    Our water is from the mains.
    I run about twice a week.
    The flat is rented.
    I own the smaller version as well.
    At the time I was living in the suburbs and going into the city on weekdays.
    I don't eat meat.
    We had not been to this part of the country before.
  survey answers: |
    Not applicable.
    No comment.
    About once a month.
    By phone.
    I heard about it from a leaflet.
    Business travel.
    Mostly weekends.
    I did not use the gym.
    We didn't eat at the hotel.
    Age 35 to 44.
    Two adults in the household.
    I paid by debit card.
    Online.
    I have not contacted support.
    The reason for my visit was to open an account.
    I came by bus.
    Nothing to add.
    See previous answer.
    I use the app and the website about equally.
    Less than a year.
    It was a routine check.
    I was buying for someone else.
    Self-employed.
    I don't remember.
    Evenings are when I usually call.
    I only used the ticket machine.
    First-time customer.
    I haven't tried that feature.
    Contact me by text.
    The nearest branch to my home.
    Groceries and household items.
    Between ten and twenty dollars.
    I was there to collect an order.
    We used the car park.
    Three or four times a year.
    No changes to my details.
    I booked through an agent.
    My query was about opening hours.
    I can't speak for the dinner menu, as we only came at lunch.
    Same as last year.
    I travelled in standard class.
    Department: finance.
    I spoke to one person.
    Yes, I received the email.
    I did not need assistance.
    The main account holder is my wife.
  forum posts and updates: |
    Has anyone taken this route in winter?
    I have the same model.
    Mine is the older version with the round button.
    Photos attached.
    Edit: added the measurements.
    It depends on which fare you book.
    The link is in the first post.
    Moved to the travel section.
    See page twelve of the manual.
    I think it's the same company under a different name.
    Which one did you get?
    The setting is under "general".
    They changed the logo last year.
    Posting the timetable for reference.
    We did it in the opposite direction.
    You can take either the bus or the tram.
    That's the price for two people.
    I measured mine and it's 58 cm.
    same here, size 8
    There's a thread on this from March.
    The small one is for the side panel.
    As far as I know it runs daily.
    The two are made in the same factory.
    Mine came with a black cable.
    To clarify, I mean the outbound leg.
    Was that before or after the merger?
    I use the medium setting.
    It's listed under accessories.
    Tickets are sold at the kiosk and online.
    Update: I have moved it to the living room.
    For reference, the second photo shows the back.
    The name means "harbour" in the local language.
    They are open seven days.
    It was called something else back then.
    Both airports have a rail link.
    Which year is yours?
    The code is printed inside the lid.
    I'm on the monthly tariff.
    That applies to domestic flights only.
    The summer schedule is on their site.
    Original review below.
    I keep the receipts in a folder.
    The one in the picture is the large.
    We stayed on the east side of the island and drove to the other towns.
    Typo, I meant Tuesday.
    It's a franchise.
  describing the premises: |
    The dining room is long and has booths down one side.
    There's a counter with six stools.
    The walls are painted white.
    A television hangs over the bar.
    They have a patio with umbrellas.
    The shop has two floors.
    The tills are at the front.
    Music was playing.
    About half the tables were occupied.
    The customers were mostly office workers.
    There is a coat stand by the door.
    The menu is in two languages.
    The lobby has a sofa and a clock.
    The waiting room has a water cooler.
    Pastries are in a glass case.
    The floor is tiled.
    It's a family-run business.
    They also do catering.
    There were two people behind the counter.
    The place has a nautical theme.
    The garage has three bays.
    The gym has treadmills on one side and weights on the other.
    There's a drive-through.
    The tables have paper cloths.
    They sell coffee beans as well.
    The station has four platforms.
    A map of the region hangs in the hall.
    The salon has five chairs.
    Orders appear on a screen.
    The function room is upstairs.
    It opened in 2009.
    The building is brick.
    Napkins and straws are on a side table.
    The store is laid out by department.
    The pharmacy counter is at the rear.
    There are lockers in the changing area.
    It is a café by day and a bar in the evening.
    The oven is visible from the seating area.
    The front door opens onto the street.
    They have a stand at the Saturday market.
    The corridor leads to a courtyard.
    Each table has a number.
    The bakery section is next to the produce.
    There is a ramp and a set of steps.
    The ceiling has wooden beams.
    The hours are posted on the door.
  using a product: |
    I plugged it in and pressed start.
    I use it on the lowest setting.
    It sits on my desk.
    We put it in the hallway.
    I charge it overnight.
    I wear it with jeans.
    She takes one each morning.
    I mix it with water.
    We run it twice a week.
    I installed the app and made an account.
    He mounted it above the sink.
    I cut it to length.
    The first step is to fill the tank.
    I store it in the case it came with.
    It beeps at the end of the cycle.
    I paired it with my phone.
    We use it for camping.
    I applied two coats.
    I wipe it down with a cloth.
    My son uses it for school.
    I set the timer for ten minutes.
    It goes in the top rack.
    I swapped the strap for a brown one.
    I connected it to the router.
    We feed her half a cup a day.
    I carry it in my work bag.
    The light blinks while it's charging.
    I followed the diagram.
    I planted them in April.
    We keep the spare in the car.
    I read it over two weekends.
    He uses it with an external monitor.
    I put the cover on in winter.
    It switches to standby after an hour.
    I took it out of the box and removed the tags.
    I change the filter when the indicator comes on.
    We have it on a shelf beside the window, next to the radio.
    I brew it for four minutes.
    She hemmed them by an inch.
    I registered the serial number online.
  notices from a company: |
    Our opening hours are listed below.
    This mailbox is monitored on weekdays.
    Terms and conditions apply.
    Your reference is shown at the top of this message.
    Colours may vary by screen.
    Menu items change with the season.
    All times are local.
    Seats are assigned at check-in.
    This store accepts contactless payment.
    The registered office is at the address overleaf.
    Please keep this receipt for your records.
    Lifts serve all floors.
    Prices are per night.
    The front four coaches go on to the coast.
    Calorie information is available on request.
    Children under five travel on an adult's ticket.
    The entrance on King Street is for staff.
    Sizes are given in centimetres.
    This is an automated message.
    Trolleys take a one-pound coin.
    The bar serves food from noon.
    Guests may use either staircase.
    Items are sold individually.
    Your statement covers the period from the first to the thirtieth.
    Baskets are by the door.
    Last orders are at half past ten.
    We are on the ground floor of the main building.
    Bicycles go in the rear carriage.
    Deliveries are received between seven and three.
    The table of fares is on the reverse.
    You can change your preferences in the account section.
    Wine is served in 175 ml measures.
    The kitchen uses both gas and induction.
    Boarding begins forty minutes before departure.
    This line is for business customers.
    Each voucher has a sixteen-digit code.
    Recycling bins are in the yard.
    The survey has eight questions.
    Model shown is wearing a small.
    Rates differ between high and low season.
    Our phone menu has separate options for sales, accounts and technical enquiries.
    Tickets are issued electronically.
    Room numbers beginning with two are on the second floor.
    Serving suggestion shown.
  steps of a visit: |
    We parked and went in.
    I gave my name at the desk.
    We looked at the menu.
    I took a seat by the window.
    She handed me the card machine.
    We hung up our coats.
    I walked over to the electronics section.
    He wrote our order on a pad.
    Then the mains arrived.
    I showed the code on my phone.
    We went up to the room.
    I put my bag on the scale.
    We boarded through the rear door.
    I picked up a basket.
    The server brought water and bread.
    I filled in my details.
    We moved to the bar for coffee.
    I dropped the car off at eight and collected it at five.
    She took my measurements.
    We went down for breakfast.
    I tapped my card.
    He printed the label.
    We followed the signs to departures.
    I tried on both sizes.
    They put it in a bag.
    We paid and left.
    I logged in and opened my orders.
    She typed something into the computer.
    We took the stairs.
    I read the label.
    He went to the stockroom.
    We ordered a second round.
    I handed over the keys.
    The bus pulled in and we got on.
    I went back the following week for the fitting.
    We sat in the second row.
    I clicked through to the payment page.
    She tore off the ticket.
    We collected our bags and went to the taxi rank.
    I asked where the light bulbs were.
    He checked the size on the box.
    We had a look round the ground floor.
    I stood my umbrella by the door.
    They called my number.
  comparing without a verdict: |
    The lunch menu is different from the dinner one.
    One is round and the other is square.
    The large has two more slices than the medium.
    This branch has a café and the other has a pharmacy.
    The morning flight goes direct and the evening one stops once.
    Some rooms face the street and some face the courtyard.
    The new model has the button on top.
    The red sauce is tomato and the green one is coriander.
    My wife's came in a bowl and mine on a plate.
    The women's version has a different cut.
    It is the same size as a sheet of letter paper.
    Weekday and weekend timetables differ.
    The app shows the same information as the website.
    One key is for the gate and one is for the door.
    The two hotels have the same owner.
    They do both thin and deep crust.
    You can have it hot or iced.
    It's about the height of a dining chair.
    The outbound was by train and the return by coach.
    The left tap is hot.
    The first box held the frame and the second held the slats.
    Upstairs is table service and downstairs is counter service.
    The matte and gloss versions cost the same.
    She had hers with rice, and I had mine with noodles.
    The older trains are blue.
    One setting is for wool and another for cotton.
    The sizes are labelled by number rather than by letter.
    It's a chain, with branches in several towns.
    The dark roast comes in a brown bag.
    Both routes end at the harbour.
    The cord is white on this one.
    I've used the shop and the website.
    The starter can also be had as a main.
    In summer they open the terrace and in winter they use the back room.
    Half the group flew and half drove.
    The kit comes with metric and imperial fittings.
  short fragments: |
    Size medium.
    Table for two.
    Window seat.
    Paid cash.
    Order 48213.
    Second floor, room nine.
    Two nights in May.
    Colour: navy.
    Lunch, Tuesday.
    Aisle six.
    Pack of twelve.
    Standard shipping.
    One way.
    Dine in.
    Purchased in store.
    Gate B7.
    Regular fit.
    Black coffee, no sugar.
    Terminal two, departures.
    Model year 2019.
    Family of four.
    Collected in person.
    Queen bed.
    Quantity: three.
    Evening sitting.
    Carry-on only.
    Receipt attached.
    Monthly billing.
    Unscented version.
    Platform four.
    Solo trip.
    Side of rice.
    Opens at ten.
    Details below.
    Hardback edition.
    Economy, row 31.
    Counter service.
    Weekly rental.
    Front entrance.
    Part two of three.
    at the airport
    in the hotel lobby
    on the bus now
    picking up groceries
