# Sentences in which nothing is felt or judged.
source: model-written
plain:
  who is who in a family: |
    My sister is two years older than me.
    I have one brother and two half-sisters.
    Her parents live in the next town.
    My uncle is my mother's younger brother.
    They have three children, all at school.
    His grandmother was born in 1941.
    Our eldest is in Year Six.
    My cousin works for the water company.
    Dad is the second of four.
    Her son has his father's surname.
    My in-laws have a bungalow near the ring road.
    The twins are in different classes.
    My niece turns seven in October.
    I'm the middle child.
    His stepmother is a pharmacist.
    Both my grandfathers were farmers.
    My aunt goes by her middle name.
    We're related on my father's side.
    Her daughter is left-handed.
    My brother and I have the same shoe size.
    Their family comes from the north of the county.
    My mother has two cousins in the same street.
    There are five people in our household.
    His nephew is studying geography.
    My parents are both retired.
    The baby in that photo is my cousin.
    My grandson takes the number nine bus.
    She lists her brother as next of kin.
    Mum's maiden name begins with a K.
    My father wears glasses for reading.
    Our dog is a spaniel cross.
    The cat belongs to my sister.
    My son is about the same height as his cousin.
    Her godmother lives two floors up.
    Dad drives a grey hatchback.
    My wife's brother is the one with the beard.
    The children share the back bedroom.
    My mom works Tuesdays and Thursdays.
    He has an older sibling at the same college.
    The family name is spelled with two Ls.
  household routine: |
    I drop the kids off at half past eight.
    The baby has a bottle at about six.
    Mum does the shopping on Fridays.
    Dad's in the garage.
    My daughter has swimming after school.
    We keep the nappies in the bottom drawer.
    My brother is borrowing the car on Monday.
    The children have their bath before dinner.
    I told my mother we'd be there around two.
    My son needs a packed lunch tomorrow.
    Grandma takes her tea without sugar.
    The pram folds flat.
    We take turns with the washing-up.
    My sister left her umbrella here, so I'll post it.
    The cot goes against that wall.
    I feed the cat before work.
    He walks the dog round the block at seven.
    My parents' spare key is on the hook.
    The toddler group meets in the hall.
    She's upstairs doing her homework.
    I rang Dad to get the postcode.
    Bedtime is eight on school nights.
    My husband puts the bins out on Wednesday.
    Mom asked me to pick up some bread.
    The kids' coats are in the closet.
    My aunt is forwarding the form.
    We usually eat at the kitchen table.
    The car seat faces backwards.
    My brother took the train and I took the bus.
    His mother answered the phone and fetched him.
    The nursery opens at a quarter to eight.
    I put my son's name in his jumper.
    The high chair is behind the door.
    She measured her daughter for school shoes.
    Pocket money is paid on Saturdays.
    My father read the meter and wrote down the figure.
    The family calendar is on the fridge.
    The will is kept in the filing cabinet.
    Each parent signs at the bottom of the page.
    The photo albums are on the second shelf.
  friends and neighbours in passing: |
    My friend lives near the station.
    A friend of mine has the same model.
    I know him through a mutual friend.
    My roommate works nights.
    We were in the same year at school.
    Her friend is the one in the green coat.
    The neighbours have a blue door.
    I'm meeting a classmate to return a textbook.
    My flatmate pays the gas and I pay the electric.
    He sat between two of his friends.
    The group chat is for the car share.
    I sent my friend the address.
    She and her friend take the same train.
    My mate's a plumber.
    The party is at number fourteen.
    The invitation gives the time as seven.
    His birthday is in March.
    There are eight names on the guest list.
    My friend had tea and I had coffee.
    We split the bill three ways.
    The people next door have two cars.
    I got her number from the class list.
    He replied to say he'd seen the message.
    My housemate has the room at the front.
    Her friends call her by her initials.
    The club meets on alternate Mondays.
    The reunion committee has four members.
    I texted him the door code.
    A neighbour is taking in the parcel.
    They know each other from work.
    My buddy drives a pickup.
    We each brought our own towel.
    She added me to the mailing list.
    The teams were picked alphabetically.
    My friend's flat is on the third floor.
    He lent me a pen to fill in the form.
    Visitors park on the left.
    I'll ask my roommate whether it's hers.
    Our guests are in the room over the garage.
    My colleague and I share a locker.
  couples and weddings as plain fact: |
    My husband is a surveyor.
    Her boyfriend takes the earlier train.
    My wife has the other set of keys.
    They have a joint account.
    His girlfriend is from the same town.
    The registry office is on the first floor.
    Marital status is question six.
    My partner does the driving.
    The ring is a size M.
    The ceremony room holds sixty.
    Two witnesses sign the register.
    She kept her own surname.
    The florist is next to the bank.
    The couple in flat two have a bicycle each.
    My fiancé is at the dentist this morning.
    The date on the certificate is the ninth.
    His ex-wife is listed as the previous owner.
    Wedding cards are in aisle four.
    My spouse is on the same policy.
    He sleeps on the side nearest the window.
    The app asks for your age and postcode.
    My girlfriend uses a different network.
    The bride's family usually sits on the left.
    Notice of marriage is given at the council office.
    She handed her husband the map.
    My wife and I file our taxes together.
    The hall does weddings and conferences.
    Roses are sold by the stem or the bunch.
    His partner's name is on the lease as well.
    The form has boxes for single, married and divorced.
    My boyfriend's shift ends at four.
    We have a double bed and two wardrobes.
    Her husband picked up the dry cleaning.
    The dress shop shuts on Mondays.
    I asked my wife what time it was.
    The film is listed under romance.
    Couples and singles pay the same rate per head.
    The jeweller measures the finger first.
    My partner takes milk and I don't.
    They moved the sofa to the other wall.
  everyday dealings between people: |
    He told me the room number.
    She asked me to hold the other end.
    I gave him the receipt.
    They said they'd ring after lunch.
    We stood in the queue for the ticket machine.
    She called my name and I went in.
    He pointed to the second door.
    I passed the message on.
    She looked at me and then at the form.
    The man next to me was reading a paper.
    He took the seat by the aisle.
    I returned the ladder on Sunday.
    She explained how the rota works.
    We spoke briefly about the schedule.
    He knocked and went in.
    They asked for my opinion on the dates.
    I borrowed a stapler from the next desk.
    She ended the call and wrote down the time.
    The driver signalled and changed lanes.
    He put the wrapper in the bin.
    The smoking area is at the rear.
    She washed her hands and dried them.
    He had one beer with his meal.
    I waited by the entrance for a couple of minutes.
    She mentioned that the office had moved.
    He repeated the number so I could write it down.
    We talked about which route to take.
    The woman behind me had a trolley.
    I left a note on his desk.
    She showed me where the switch was.
    He nodded and turned the page.
    They swapped seats at the next stop.
    I answered her question about the timetable.
    She used my desk while I was away, as arranged.
    He said the meeting was in room four.
    The lost property office is by platform one.
    I told her my surname and she found the booking.
    He carried his own bag.
    She read the notice aloud.
    We agreed on the second of the two dates.
  meeting and parting as routine: |
    I met the agent outside the building.
    We see each other at the monthly meeting.
    She left at five and he left at half past.
    Arrivals is on the lower level.
    He introduced himself and sat down.
    They shook hands and took their seats.
    The visit lasts about an hour.
    I saw her in the corridor this morning.
    We said goodbye and I went to the car park.
    He came back from lunch at two.
    Visiting hours are two till four.
    She's returning on the Thursday flight.
    I'll be away from Monday to Wednesday.
    The meeting point is under the clock.
    We walked as far as the corner.
    He called in to collect the keys.
    Everyone wore a name badge.
    The group divided into pairs.
    She joined the call a minute before it started.
    I've met him once, at a training day.
    They arrived separately.
    The school admits pupils from age four.
    The college is on the bus route.
    He signed the visitors' book.
    She showed the caller to the waiting room.
    We went round the table giving our names.
    I pass him most mornings.
    The guests come in by the side entrance.
    He got off one stop before me.
    She waited in the lobby until her name was called.
    The two of them work on different floors.
    I dropped her at the station on my way.
    They meet on the first Tuesday of the month.
    He stayed for the first half of the session.
    We left our coats at the door.
    The coach picks up outside the library.
    She stood up when the next speaker came in.
    I'm seeing the accountant at three.
    The register is taken at nine.
    He went out and came back with a chair.
  questions about family and friends: |
    How many brothers and sisters have you got?
    Is that your mother's car?
    What does your husband do?
    How old is your daughter?
    Which school do your children go to?
    Are you the eldest?
    Where do your parents live?
    Is your friend coming by bus?
    What's your sister's surname?
    Does your wife have a key?
    When is your son's next lesson?
    Is he your cousin or your nephew?
    Are you married or single?
    What size does the baby take?
    Who's collecting the kids?
    Does your roommate have a printer?
    How do you two know each other?
    Is your dad in?
    What time is the wedding?
    Which side of the family is she on?
    Do your neighbours use that gate?
    Is your partner on the same flight?
    What breed is your dog?
    Has your brother got my drill bits or have you?
    Does Grandma take milk?
    Whose turn is it to do the school run?
    What's your friend's address?
    Is your girlfriend vegetarian?
    How many are coming to the party?
    What date is her birthday?
    Do the children need their boots?
    Is Mum using the oven?
    Which floor does your aunt live on?
    Are your in-laws driving or taking the train?
    Does your boyfriend work in town?
    What year was your father born?
    Is this your son's coat?
    Do you and your sister share a room?
    Should I put your wife's name down too?
    Where does the baby seat go?
  talk at home: |
    Dad, your phone's on the table.
    Mum, I'm going to the shop. Do we need milk?
    Tell your brother dinner's at six.
    Put your shoes by the door, please.
    Your sister's in the bath.
    I'll take the kids and you take the bags.
    It's your father on the phone.
    Have you brushed your teeth?
    Your PE kit is in the dryer.
    Ask your mother where the tape is.
    I'm just taking the dog out.
    The baby's bag is in the hall.
    We're leaving in ten minutes, kids.
    Can you pass Grandad the salt?
    Your friend's mum is dropping you back.
    I've put the chicken in. It needs an hour.
    Is the dishwasher clean or dirty?
    I'll be in the garden.
    There's a letter for you on the side.
    Turn the hall light off when you come up.
    Which bin is it this week?
    I've moved your charger to the desk.
    Do you want rice or potatoes?
    The remote's under the cushion.
    I'm putting a wash on. Anything to go in?
    We're low on tea bags.
    Leave the door on the latch.
    Your aunt says Sunday is fine.
    I fed the cat at five.
    It's on the top shelf, behind the flour.
    Set the table for four.
    I'll do the upstairs if you do the kitchen.
    Is the heating on a timer?
    Hang your towel on the rail.
    I'm back at the usual time.
    Your lunch is in the blue box.
    Did you bring the post in?
    The spare sheets are in the chest.
    Shall I shut the curtains?
    My sister's taking the small room.
  remarks on family and friends in conversation: |
    That's my brother. He's parking the car.
    This is my wife.
    She's a friend from work.
    No, he's my uncle.
    We're cousins, actually.
    I'm here to collect my daughter.
    My husband made the booking.
    It's under my mother's name.
    Two adults and one child, please.
    My friend's just behind me.
    He's four and a half.
    They live about an hour away.
    I'll check with my partner and let you know.
    My son will be in to sign for it.
    It's for my niece. She's nine.
    We came in my dad's car.
    My sister has the tickets.
    I'm ringing on behalf of my father.
    She's my emergency contact.
    We've the same address.
    My roommate will let you in.
    He's my friend's brother.
    Only my parents and me.
    I use my married name at work.
    My girlfriend's having the same.
    The children are with their grandmother on Wednesdays.
    We were neighbours at the old address.
    My mum's the account holder.
    One's at primary and one's at secondary.
    I'll give it to my brother when I see him.
    My wife's the named driver.
    That one's my friend's. Mine's the black one.
    He's staying at his cousin's while the course is on.
    Her dad's picking us both up.
    I think my aunt has a copy.
    We're on the family plan.
    It's my boyfriend's bike.
    I sit next to her in maths.
    My grandparents are on the ground floor.
    They're friends of my parents.
  what people said and asked: |
    She said it was on the left.
    He asked what time we closed.
    I said either would do.
    They told us to use the side door.
    She asked whether I had a pen.
    He answered that he lived locally.
    I asked for the blue folder.
    "Second floor," said the porter.
    "It's ten past," she said.
    "Which one?" he asked.
    "Over there," the woman replied.
    He said he'd be about five minutes.
    She suggested Thursday.
    I told him the size I needed.
    "Just the one bag," he said.
    She wanted to know how it was spelled.
    They asked us to fill in both sides.
    "I'll get my coat," she said.
    He explained that the bus stops opposite.
    "Tea, please," said her father.
    I mentioned I'd be out at lunchtime.
    She confirmed the address.
    "After the bridge," the driver said.
    He read the number back to me.
    The receptionist asked me to take a seat.
    "It opens at nine," he told them.
    She said no, she'd had one already.
    I replied that Monday suited.
    "Is this the stop?" she asked.
    He added that there was a lift.
    "About a mile," said the farmer.
    She asked him to move the chair a little.
    They said to bring some ID.
    "Page twelve," the teacher said.
    He said yes and picked up the tray.
    I asked if the seat was free.
    "That's the one," she said.
    He told her where he had parked.
    She called out the next number.
    "Same again," he said.
  questions beginning with a question word: |
    What time is it?
    Where's the nearest cash machine?
    Which way is the lift?
    Who's next?
    When does the library open?
    How much is this one?
    How do you spell that?
    What's the date today?
    Where do I sign?
    Which platform is it?
    Whose jacket is this?
    How many do you need?
    How long does it take to walk?
    What size are you?
    Where did you park?
    When's the next bus?
    Who do I give this to?
    How far is the station?
    What's the wifi password?
    Which drawer do the spoons go in?
    How often does it run?
    What floor are you on?
    Where are you from?
    What do you do for a living?
    How does this lid come off?
    What colour is the door?
    Why don't the two lists have the same order, is one by date?
    What's that in kilos?
    Where shall I put these?
    When did you move here?
    Who's driving?
    How wide is the gap?
    What page are we on?
    Which of these is the decaf?
    What's it made of?
    how do i get to yours from the station
    what time do you finish
    Where does this cable go?
    To whom should I address it?
    What's the difference between the standard and the large?
    How many stops is it from here?
    What did you have for lunch?
    When is the rent due each month?
    Which bus did you get?
    What's the code for the photocopier?
    Who has the key to the store room?
    How old is the building?
    Where do you keep the envelopes?
    What are your opening hours on a Saturday?
    If I take the ring road instead of going through town, which exit do I need for the retail park?
  yes or no questions and tags: |
    Is this seat taken?
    Do you take cards?
    Have you got a pen?
    Are you in the queue?
    Does this train stop at the airport?
    Did you get my email?
    Is it still raining?
    Can I park here?
    Has the post come?
    Will you be in tomorrow?
    Do you live nearby?
    Is there a lift?
    Are these yours?
    Have you eaten?
    Was that the doorbell?
    Should I leave it open?
    Do I need a ticket?
    Is it this way?
    Are we on the same page, forty-two?
    Did she say two or three?
    It's Tuesday today, isn't it?
    You take sugar, don't you?
    This is the number six, right?
    You've been here before, haven't you?
    They close at five, don't they?
    That's the last box, is it?
    You don't need a bag, do you?
    Tea or coffee?
    Left or right here?
    Is that with or without the tax?
    Any milk left?
    Got the keys?
    Ready?
    you on the bus yet
    is the shop open sundays
    Anyone using this chair?
    Do you know if there's a post office round here?
    Could you tell me where the toilets are?
    Do you happen to have the time?
    I was wondering whether you stock printer paper.
    Am I in the right room for the induction?
    Would that be in metres?
    Isn't that the one with the red cover?
    Are you going past the chemist?
    Does it come with batteries?
    Were you at the earlier session?
    May I ask which department you're in?
    Have they changed the timetable for the winter?
    Is it the same price online?
    Do you want the window up or down?
  polite requests: |
    Could you pass the water, please?
    Would you mind moving along one?
    Can I have a receipt?
    May I borrow your pen for a second?
    Could you say that again?
    Would you sign here, please?
    Can you hold this a moment?
    Please take a seat.
    Could I get a glass of tap water?
    Would you close the door behind you?
    Do you mind if I open the window?
    Can you send me the link?
    Could you speak a little more slowly?
    If you'd like to follow me.
    Please wait behind the line.
    I'd like two stamps, please.
    Could we have the bill?
    Can you let me know by Friday?
    Would you write it down for me?
    Please leave your key at the desk.
    can you grab some milk on the way
    pls send the address
    Could you put it on the table?
    Might I use your phone?
    Excuse me, can I just get past?
    Would it be possible to have a copy?
    Kindly complete both sides.
    Can I leave my bag here?
    Could you drop me at the corner?
    If you could just pop your card in.
    Please have your tickets ready.
    Can you turn it down a notch?
    Would you ask him to call me?
    I'll have the soup, please.
    Could you check the spelling for me?
    Let me see the other one, please.
    Can you read me the number on the back?
    Just bear with me one second.
    Would you put your name on the list?
    When you have a minute, could you look over the figures in the second column and initial the bottom of the page?
    Can I try this on?
    Please mind the step.
    Could you print two of those?
    Remind me to buy stamps, would you?
    A single to the town centre, please.
  bare instructions: |
    Turn left at the lights.
    Press the green button.
    Sign and date it.
    Take the second exit.
    Put it on the shelf.
    Come in.
    Sit anywhere.
    Bring a pencil.
    Go straight on.
    Pull the handle towards you.
    Leave it by the door.
    Open your books at page ten.
    Stir it for a minute.
    Hold the other end.
    Call me when you get there.
    Use the back entrance.
    Keep the receipt.
    Write in capitals.
    Follow the signs for the car park.
    Get off at the third stop.
    Ring the top bell.
    Don't bother with the lid.
    Try the other key.
    Move it a bit to the right.
    Lift on three.
    Check the top drawer.
    Type in your postcode.
    Take one and pass them along.
    Wait for the beep.
    Fold it in half.
    Ask at the desk.
    Stand on the mark and look at the camera.
    text me the time
    Give it a quarter turn.
    Don't forget your scarf.
    Cross at the lights, go past the bakery, and take the footpath on your right as far as the school.
    Put the small ones in this box.
    Switch it off at the wall.
    Line them up by size.
    Read me the first line.
    Start from the top.
    Have a look in the other room.
    Leave a space after each one.
    Park behind the van.
    Shut the gate after you.
  offers and replies to offers: |
    Would you like a cup of tea?
    Shall I take your coat?
    Can I get you anything?
    Do you want a bag for that?
    I can print it for you.
    Help yourself to water.
    Want a biscuit?
    I'll get the door.
    Need a pen?
    Shall I put the light on?
    Would you like it wrapped?
    I could drop it round tomorrow.
    Have this chair.
    More coffee?
    Do you want me to write it down?
    Let me move that.
    There's juice if you'd prefer.
    Can I take a message?
    Would you like the receipt emailed?
    I'm going to the shop if you need anything.
    Yes, please.
    No, thanks. I've just had one.
    Just a small one.
    I'm all right for now.
    Water's fine.
    Go on, then. Half a cup.
    No need, I've got one.
    Either is fine.
    Maybe later.
    If you're making one.
    Not for me, thanks.
    Milk, no sugar.
    I'll take a leaflet.
    That's enough, thanks.
    want anything from the canteen
    Shall I call you a taxi?
    We can deliver, or you can collect.
    You can use this socket.
    Would you prefer the aisle or the window?
    I can hold it for you until Saturday.
  short answers: |
    Yes, I have.
    No, I haven't.
    About ten minutes.
    No, the blue one.
    Yes, it is.
    Not yet.
    I think so.
    On the left.
    Half past four.
    Two, please.
    In the drawer.
    Last Tuesday.
    By bus.
    The second one.
    Yes, she does.
    No, they didn't.
    Just the one.
    It's mine.
    Over there.
    Since March.
    Twice a week.
    Around fifty.
    That's right.
    Upstairs, I think.
    Medium.
    Both, actually.
    Neither. It's the grey one.
    Only on weekdays.
    Next to the bank.
    With a C.
    Usually, yes.
    Sometimes.
    It depends on the day.
    Three or four.
    Yes, we are.
    No, that's everything.
    Same as before.
    The one on the end.
    Tomorrow morning.
    Cash, please.
    Yes, this morning.
    No, I walked.
    A couple of miles.
    Room twelve.
    Okay.
    All right.
    Got it.
    I see.
    yep on my way
    no its the other one
    Six foot one.
    From the market.
    Not that I know of.
    After lunch.
    He's at work.
    I did, yes.
    No, go ahead.
    Top right.
    Nine till five.
    More or less.
  greetings and routine courtesies: |
    Good morning.
    Hello there.
    Hi, come in.
    Good afternoon, everyone.
    Evening, all.
    How are you?
    Fine, thanks. And you?
    Not bad. Yourself?
    How do you do?
    Morning. Is the kettle on?
    See you tomorrow.
    Bye for now.
    Good night.
    See you later.
    Speak soon.
    Thanks.
    Thank you. Next, please.
    You're welcome.
    No problem.
    Excuse me.
    Pardon?
    Sorry, which one?
    After you.
    Here you are.
    There you go.
    Cheers, bye.
    Have a good day.
    You too.
    Hi, it's me.
    hey, you about?
    Hello, I'm from the second floor.
    This is my colleague from accounts.
    I don't think we've met. I work in dispatch.
    Mind how you go.
    Right, I'll be off.
    Thanks for coming in.
    Not at all.
    One moment, please.
    Hello again.
    Welcome. Please sign in.
    Until Monday, then.
    That's all from me.
    Sorry, could I just reach that?
    Afternoon. Just the paper, thanks.
    Okay, thanks, bye.
  arranging times: |
    Does Thursday suit you?
    How about half past two?
    I can do any time after three.
    Let's say ten.
    Are you free on the fifth?
    Morning or afternoon?
    I'm in a meeting until eleven.
    Can we make it quarter past?
    Monday's fine.
    I'll put it in the diary.
    Same time next week?
    Shall we meet at the entrance?
    I'll be there by six.
    What day works for you?
    Could we move it to Wednesday?
    I finish at five, so half five is doable.
    It should take about an hour.
    I'll send an invite.
    Is that your time or mine?
    Either day is okay with me.
    Make it the week after.
    I'll pick you up at eight.
    7 ok for you?
    leaving now, there in 20
    I've got you down for the twelfth.
    The earliest I have is nine forty.
    Let me check my calendar.
    Before lunch would be easier.
    So that's Friday at two.
    I'll confirm in the morning.
    Your office or mine?
    We start at nine and break at half ten.
    I'm off on Monday. Try Tuesday.
    Give me a ring when you're outside.
    How long do you need the room for?
    Between twelve and one, then.
    Can you do the following Saturday?
    I'll come straight from work.
    If the ten o'clock slot has gone, put me down for the first one after lunch and I'll come in then.
    Every other Thursday, starting on the third.
    What time should I get there?
    Doors open at seven.
    Let's pencil in the ninth.
    I'll wait by the ticket barrier.
    Noon it is.
  at the bank: |
    I'd like to pay this in, please.
    Which account is it going into?
    Could you enter your PIN?
    How would you like the cash?
    Twenties are fine.
    Do you have any identification with you?
    I've got my driving licence.
    Can I check my balance?
    What's the sort code?
    I want to set up a standing order.
    It goes out on the first of the month.
    Is it a current account or savings?
    The cheque takes two working days to clear.
    I'd like to change my address.
    Can you confirm your date of birth?
    Would you like a printed statement?
    What's the exchange rate today?
    Please sign inside the box.
    The card will come in the post.
    The PIN is sent separately.
    Is the account in your name only?
    I need to transfer two hundred.
    What reference shall I put?
    Counter three, please.
    Can I have some coin bags?
    The machine by the door takes deposits.
    What's the daily limit?
    Do you use online banking?
    I'm here to see the mortgage adviser.
    Is there anything else today?
    That's gone through. Here's your slip.
    Could I have that in tens?
    The rate is fixed for two years.
    What's the routing number?
    I'd like to open a checking account.
  in a shop or cafe: |
    Do you have this in a medium?
    I'm just looking, thanks.
    Where are the light bulbs?
    Aisle seven, on the right.
    That's four fifty, please.
    Cash or card?
    Do you have a loyalty card?
    The fitting rooms are at the back.
    How much are the apples?
    Half a kilo, please.
    Is that everything?
    Tap when you're ready.
    Here's your change.
    Does it come in black?
    I'll check in the stockroom.
    I'll take these two.
    Eat in or take away?
    A small latte, please.
    What name is it?
    Regular or large?
    Can I get that to go?
    White or brown bread?
    A table for two, please.
    Are you ready to order?
    What's the soup today?
    It comes with chips or salad.
    Do you sell stamps?
    They're behind the counter.
    Could you put it on the scales?
    First or second class?
    I've come to collect an order.
    Have you got the order number?
    This till is open.
    Sliced or whole?
    We shut at half five.
    I'd like to swap this for the next size up.
    Receipt in the bag?
    Pump number four.
    Six of those rolls, please. And a loaf.
    The price is on the underside.
    Do you need the hanger?
    Anything to drink with that?
    They're sold in packs of ten.
    Can we pay separately?
    Still or sparkling?
  at a hotel desk: |
    I have a reservation for two nights.
    What name is it under?
    Could I see your passport?
    You're in room 214.
    Breakfast is from seven to ten.
    The lift is just round the corner.
    What time is checkout?
    Would you like one key or two?
    Is parking included?
    Could you fill in your car registration?
    I'd like to check out, please.
    Did you have anything from the minibar?
    Can we leave our luggage until three?
    Do you have a twin room for Friday?
    The wifi code is on the card.
    Could I have a wake-up call at six?
    Is there an iron in the room?
    I'll just take a card for any extras.
    The dining room is through the double doors.
    How many guests is it for?
    Could you book a taxi for eight?
    Shall I charge it to the room?
    Can I have the invoice in the company's name?
    Do you have a map of the town?
    The front door is locked at midnight. Use your key card after that.
    Is that a double or two singles?
    It's on the third floor, facing the street.
    Could we have another towel?
    Dial zero for reception.
    The shuttle leaves on the hour.
    Are you here for the conference?
    Initial here and here, please.
    We'd like to stay one more night.
    Where do I drop the key?
    Check-in starts at two.
  at an interview: |
    Take a seat. Did you come by train?
    Tell me about your current role.
    I've been there for three years.
    What are your main duties?
    I handle invoices and the payroll.
    What's your notice period?
    Four weeks.
    Do you hold a driving licence?
    Which software have you used?
    Mostly spreadsheets and the booking system.
    How many people are in your team?
    There are six of us.
    The hours are nine to five thirty.
    Is the post full-time?
    It's two days in the office and three at home.
    Who would I report to?
    When could you start?
    Where did you study?
    I did a diploma in accounting.
    Can you work weekends?
    Have you brought your certificates?
    We'll need two references.
    My colleague will be taking notes.
    The interview will last about forty minutes.
    Do you have any questions for us?
    Is there a uniform?
    What did you do before that?
    I worked in a warehouse, and then I moved to the transport office at the same firm.
    How did you hear about the vacancy?
    It was on your website.
    Could you talk me through a typical day?
    The salary is paid monthly.
    Which site would I be based at?
    We contact all candidates by email.
    Please hand your badge in at reception.
  at the surgery: |
    I'd like to book an appointment.
    Are you registered with us?
    What's your date of birth?
    I've an appointment at ten twenty.
    Take a seat and the nurse will call you.
    It's just a routine check.
    Could you roll up your sleeve?
    Step on the scales, please.
    Are you taking any medication?
    Do you have any allergies?
    None that I know of.
    Do you smoke?
    No, I never have.
    Breathe in. And out.
    Which pharmacy do you use?
    I've come to pick up a repeat prescription.
    One tablet a day, with food.
    Is it the same address?
    Would you like a phone appointment or one in person?
    Room three, down the corridor.
    Read the bottom line for me.
    Open a little wider.
    Rinse, please.
    We'll see you again in six months.
    Can I have your insurance card?
    Please fill in this form and bring it back.
    How tall are you?
    Left arm or right?
    The clinic runs on Wednesday mornings.
    Do you mind which doctor you see?
    You can check in on the screen.
    When was your last eye test?
    You can put your shoes back on.
    We'll text you a reminder.
    I need to update my phone number.
  on the phone: |
    Hello, accounts department.
    Who's calling, please?
    Can I speak to the office manager?
    Hold the line, please.
    I'll put you through.
    She's at lunch. Can she ring you back?
    What number can he reach you on?
    I'm returning your call.
    Speaking.
    Is that the garage?
    I'm calling about the delivery slot.
    Could you give me the reference number?
    Is that B for bravo?
    Let me read that back.
    It's extension two four one.
    Can you hear me all right?
    Yes, go ahead.
    I'll try her mobile.
    Please leave a message after the tone.
    For opening hours, press one.
    Is now a convenient time?
    I'll just get a pen.
    Tell him I rang.
    He's on another line at the moment.
    I think you want the branch in the high street.
    What's the first line of your address?
    I'll email you the details.
    You're on speaker. There are two of us here.
    Hi, just ringing to say I'm on the train.
    I'll call you back in five.
    Thanks for holding.
    What's it regarding?
    Could you spell the surname?
    I'll share my screen.
    That's all I needed. Goodbye.
  getting about: |
    Does this bus go to the hospital?
    A return, please. Coming back today.
    Change at the next station.
    It's the stop after the bridge.
    Where to?
    The airport, please. Terminal two.
    Anywhere here is fine.
    Tickets, please.
    Is this the quiet coach?
    I think that's my seat. Fourteen A.
    Any bags to check in?
    Just hand luggage.
    It's about five minutes on foot.
    Go past the church and it's on your left.
    I'm not from round here.
    You want the other side of the road.
    Which floor?
    Three, please.
    Is this the end of the line?
    How much is a day pass?
    Are you getting off here?
    Put your bag on the belt.
    What's the purpose of your visit?
    Business. Three days.
    The rank is outside the main doors.
    Do I tap out as well?
    It's pay and display.
    They run every twelve minutes.
    Front four coaches only.
    Keep going until you reach the roundabout.
  small talk and office talk: |
    It's meant to be dry tomorrow.
    I came the usual way.
    I brought sandwiches today.
    I'm popping out for ten minutes.
    The printer's on the other side now.
    I've saved it in the shared folder.
    Have you got the agenda?
    I'll do the minutes.
    Who's on the late shift?
    It's in your pigeonhole.
    We're in the small meeting room.
    I'm working from home on Friday.
    Did you do much at the weekend?
    Not much. Some shopping.
    I usually get the ten past.
    Is that the new form or the old one?
    Put it in my tray.
    I've copied you in.
    Let's move on to item three.
    Can everyone see the slide?
    I'll be at my desk.
    The clocks change this weekend.
    I've lived here about six years.
    It's a ten-minute drive.
    I'll bring it down with me.
    Whose mug is this?
    We use the blue ones for outgoing post.
    I'm nearly at the end of the list.
    That one goes to the second floor.
    I've done the first two pages. The rest is on your desk.
  at counters and on the doorstep: |
    I've come to read the meter.
    It's under the stairs.
    Parcel for number eight. Can you sign?
    Which flat is it for?
    I'd like to renew these books.
    They're due back on the twentieth.
    Have you got your membership card?
    How much would you like off the length?
    About an inch, and the same at the sides.
    Where's your parting?
    I'm dropping the car off for its service.
    What's the mileage?
    It'll be ready about four.
    Two for the seven o'clock showing.
    Front or back row?
    Is the pool open to the public this afternoon?
    The lockers take a coin.
    I'd like this suit cleaned.
    Is Thursday soon enough?
    Can you cut a copy of this key?
    Take a number and watch the screen.
    I need a residents' parking permit.
    Have you got proof of address?
    What's in the package?
    Just documents.
    Where do you want the boxes?
    In the hall, against the wall.
    Do you do passport photos?
    Glasses off, please.
    Single-sided or double?
    Ten copies, stapled.
    I'm here about the flat. The viewing's at two.
    Is the water included in the rent?
    Which day is the recycling collected?
    Could you show me where the stopcock is?
    Cardboard goes in bay three.
    How long is the hire for?
    Just the afternoon.
    Bring it back with a full tank.
    If nobody's in when you come, the side gate is unlocked and you can leave it in the porch.
