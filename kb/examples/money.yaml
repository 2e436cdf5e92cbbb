# Sentences in which each situation of money holds.
source: model-written
examples:
  money coming in: |
    A nice lump sum has come our way.
    suddenly a lot richer than last week
    The cash was rolling in for them.
  win the lottery: |
    All six numbers, I've checked them five times.
    scratched off 50 grand at the petrol station
    Their syndicate took the top prize on Saturday's draw.
    She looked from the ticket to the television and was a millionaire.
    We've won the lotto!
    The last ball dropped and it was his.
    I remember the night Dad's line came up.
  win a sum of money: |
    My horse came in at twenty to one.
    up 600 at blackjack
    She left the quiz show with ten thousand.
    Our team took the cash at trivia night.
    The machine lit up and poured coins into his lap.
    I got a full house at bingo and two hundred quid.
    All five results came good on my accumulator.
  win a prize draw: |
    They pulled my ticket out of the hat for the hamper.
    i never win anything and i just won the giveaway
    Her name was drawn for a weekend at a spa.
    The radio station rang to say the concert seats are mine.
    He filled in a card at the supermarket and got a car.
    We're the lucky entry, flights and hotel included.
    Pink 214, that's me!
  find some money: |
    There was a twenty in last winter's coat.
    tenner on the pavement, dont mind if i do
    She opened the old book and three banknotes fell out.
    I cleaned under the car seats and came out forty dollars richer.
    He spotted a folded fifty in the gutter.
    An old birthday card still had the cash in it.
    When I came across a roll of notes at the back of a drawer.
  inherit some money: |
    A great-aunt I barely knew has left me thirty thousand.
    turns out grandpa put me in his will
    The solicitor told her the whole estate was hers.
    My share of the legacy came through today.
    He was bequeathed enough to buy a house.
    We're named as beneficiaries, and it's a lot.
    Her godmother's savings passed to her.
  get a tax refund: |
    The tax office owes ME for once.
    rebate just hit, 1400!
    She had overpaid all year and got it back in a lump.
    The brown envelope turned out to hold a cheque.
    I filed on Monday and I'm getting two grand back.
    His code had been wrong, and the revenue repaid three years.
    Our return came out nicely in our favor.
  be given money: |
    Gran slipped fifty into my hand as I left.
    dad just sent me 200 for no reason
    The card from her uncle had a cheque inside.
    My parents gave us five thousand towards the wedding.
    His pocket money was doubled.
    I got a hundred in vouchers for my birthday.
    "Buy yourself something nice," she said, and handed me an envelope.
  get paid at last: |
    Wages are in, after the longest month ever.
    PAYDAY
    The invoice from March has finally been settled.
    She checked at midnight and her salary was there.
    They've sent all the arrears they owed me.
    His account had money in it again.
    Direct deposit landed, we eat tonight.
  find more in the account than thought: |
    I braced myself to check my balance and there's six hundred in there.
    why do i have money?? not complaining
    She had forgotten a whole savings account.
    Turns out we're in credit with the gas company.
    He reached the end of the month with far more than he'd reckoned.
    An old pension I'd lost track of is worth thousands.
    A payment I wasn't expecting has appeared.
  profit on an investment: |
    I bought at four and sold at nineteen.
    portfolio up 40% this year
    The shares she had held for a decade made her rich.
    Our flat is worth twice what we paid.
    His small stake in the startup came back tenfold.
    The fund has done far better than the market.
    That punt on gold has come good.
  sell for a good price: |
    The house went in two days for twenty over.
    someone paid 300 for my old console lol
    Bidding on her vase climbed to ten times the estimate.
    I got more for the car than I gave for it.
    The buyer didn't even haggle.
    His comics fetched a small fortune.
    We cleared eight hundred at the yard sale.
  be awarded compensation: |
    The tribunal ordered them to pay me twelve thousand.
    airline finally coughed up 600 for the delay
    After three years she received damages for the injury.
    They settled out of court and the money's arrived.
    The judge found for us, with costs.
    His claim for the accident was met in full.
    We're getting redress for the mis-sold policy.
  reach a fundraising goal: |
    We asked for five thousand and you gave eight.
    100% funded with a day to go!!
    The thermometer outside the church reached the top.
    Her sponsored swim brought in enough for the new ward.
    The appeal has made its total.
    Our bake sale covered the whole trip.
    One last gift took his campaign over the line.
  pay less than expected: |
    I'd budgeted five hundred and the garage charged eighty.
    insurance renewal went DOWN
    Switching supplier has knocked a third off our bills.
    She got out her card and was told there was nothing to pay.
    The vet's fee was half what he had feared.
    It rang up cheaper than the label.
    Refinancing saves us two hundred a month.
  money worries over: |
    We're back on our feet financially.
    first month in years i havent had to count pennies
    The lean times were behind them.
  pay off a debt: |
    Balance: zero, after nine years.
    student loans GONE
    She sent the last instalment and cut up the card.
    We don't owe anybody a penny.
    The house is all ours now, the bank has no claim on it.
    Twenty-five years of mortgage ended this morning.
    He finally owned the car outright.
  have a debt forgiven: |
    The letter says the rest of my loan has been discharged.
    hospital wiped the whole bill
    Her uncle tore up the IOU.
    They've agreed I needn't repay the remainder.
    "Forget what you owe me," his friend said.
    The council has cancelled our arrears.
    Forty thousand, written off under the scheme.
  get a loan approved: |
    The bank said yes!
    mortgage offer came thru
    She got the financing for her food truck.
    Underwriting has signed off and the funds arrive Friday.
    The credit union will lend us the full amount.
    His student finance was confirmed just in time.
    We qualified, and at a decent rate.
  be paid back: |
    He turned up with the two hundred, just as he'd said.
    she actually sent the money she owed me
    Ten years on, his brother returned the loan with interest.
    My friend settled up the day she got her wages.
    Everything I lent them has come back.
    An envelope came through the door with what she had borrowed.
    They squared up with me without being asked.
  be able to afford something: |
    For the first time I did the shopping without adding it up.
    bought the good coat and didnt even wince
    At last they had enough for a holiday.
    I paid for the car in cash I'd earned.
    She could say yes to the school trip this year.
    There's something left after the bills now.
    We can stretch to a place with a garden.
  reach a savings goal: |
    The deposit fund hit twenty thousand today.
    first 10k saved!!
    Three years of packed lunches, and she had the full amount.
    I've put away six months' expenses, as I set out to.
    His jar was finally full.
    My credit rating has reached "excellent".
    We got to our number a year early.
  be financially secure: |
    If the boiler goes tomorrow, we can cover it.
    bills on autopay and i never think about them
    Her pension would keep her comfortably for life.
    We have enough put by for whatever comes.
    He had no debts and a year's pay in the bank.
    Money doesn't keep me awake any more.
    The children's futures are provided for.
  be covered by insurance: |
    The operation cost forty thousand and the policy took care of all of it.
    bank spotted the dodgy charge and put it straight back
    Luckily she had taken out travel cover.
    The whole roof is being replaced at the insurer's expense.
    All I had to find was the excess.
    Their pet plan met every vet's fee.
    Good thing we were protected for flood.
  recover lost valuables: |
    My wallet was under the car seat all along, cash and all.
    FOUND MY RING
    Lost property had her handbag with everything in it.
    The police rang to say they have my watch.
    He went back to the cafe and his card was behind the till.
    The envelope of rent turned up in the recycling.
    I've got my purse again and nothing's missing.
  help with money: |
    My family helped us out when funds were low.
    a charity got us through the winter financially
    Someone saw to it that she didn't go short.
  be lent money in need: |
    My sister transferred the rent and said to return it whenever.
    mate spotted me 100 till friday, lifesaver
    His boss advanced him a month's wages for the funeral.
    When no bank would, my uncle put up the cash.
    She borrowed the fare from a neighbour who didn't hesitate.
    Dad stood guarantor so I could get the flat.
    A friend fronted the repair money.
  have a bill paid by another: |
    I asked for the check and someone had already settled it.
    the lady behind me paid for my shopping
    Her grandparents took care of the fees for all three years.
    My brother quietly cleared my electricity account.
    "Put that away, this one's on me," he said.
    A stranger covered our vet's charges.
    His aunt met the rent while he was ill.
  have friends club together: |
    They passed a hat round and raised my airfare.
    my friends all put in to replace my stolen bike
    The village collected three thousand after their fire.
    My coworkers pooled their money for my treatment.
    Forty people gave to the page her sister set up.
    The whole team went shares on his new wheelchair.
    Everybody on the street put something in the envelope for us.
  be given time to pay: |
    The landlord said next month would be fine.
    they let me split it into instalments, phew
    The mechanic told her to settle up when she was working again.
    The bank has paused our repayments for six months.
    "No rush, whenever you have it," said the grocer.
    They've frozen the interest while I get straight.
    He was allowed until spring to find the fees.
  entrust money to someone: |
    I gave her my card and PIN without a second thought.
    we've put everything in one account now
    He left his savings in his brother's hands.
    Our adviser has managed it all for twenty years and I never check.
    I lent it on his word, nothing in writing.
    She signed her finances over to her daughter.
    My partner holds the purse and that suits me.
  money plans: |
    We're getting our finances sorted for the years ahead.
    thinking about what to do with my money next year
    She was working out how to retire at sixty.
  save up for something: |
    Every spare pound goes in the house fund.
    no takeaways till ive got enough for the trip
    He dropped his tips in a jar marked Guitar.
    We're halfway to the cost of the wedding.
    Fifty a week, and by June the bike is mine.
    She was putting a little by for college.
    I'm squirrelling away for a camper van.
    Every spare coin goes in the jar for the trip.
    She took extra shifts towards the piano.
    200 more and that guitar is mine
    He put by a little each week for a ring.
    We're skipping takeaways to build the deposit.
    "I'm saving up for a telescope."
    Their camper van fund is halfway there.
  draw up a budget: |
    From this month every dollar gets a job.
    made a spreadsheet, gonna be good with money this year
    They sat down to plan what they could spend.
    I'm going to cap groceries at sixty a week.
    She set out envelopes for rent, food and fun.
    We've mapped out how to clear the cards by next winter.
    I'll be paying into a pension from now on.
  wait for payday: |
    Four more days until my wages go in.
    is it the 28th yet
    He was counting the hours to Friday's envelope.
    I'll get it as soon as my salary lands.
    Just have to hold out till the end of the month.
    Her check was due in the morning.
    Roll on Thursday, when I have money again.
  wait for a lender's answer: |
    Our application is with the underwriters.
    still no word on the mortgage
    The bank said five working days, and this is the fourth.
    She had sent in the payslips and could only wait.
    We find out tomorrow whether they'll lend.
    Everything hangs on the credit decision.
    He kept his phone by him for the broker's call.
  try one's luck with money: |
    I've got a line on tonight's rollover.
    tenner on the outsider, come on
    She put it all on red and watched the wheel.
    Bought five strips for the raffle, you never know.
    He has money riding on the last race.
    This could be our week on the pools.
    My bid's in and there's an hour to go.
  money trouble: |
    Our finances are in a bad way.
    money stuff is really bad rn
    The family had fallen on hard times.
  have no money: |
    I have 43 cents until next week.
    skint. totally skint
    He turned out his pockets and found a button.
    There's nothing in the account and nothing in the jar.
    She didn't even have the bus fare.
    We're cleaned out.
    I've been going through the sofa for coins.
  be unable to afford something: |
    I looked at the price and put it back.
    everyone's going but its way beyond my budget
    They would never earn enough for a house in their own town.
    I had to tell her we can't manage the lessons.
    He needed new glasses and they would have to wait.
    The course costs more than I make in a year.
    We just don't have the money for a car.
  struggle to get by: |
    Two jobs and there's still nothing left by the 20th.
    which bill do i skip this month
    She counted every coin and it was never quite enough.
    We're barely keeping our heads above water.
    My wages are gone the day they arrive.
    They lived from one week's pay to the next.
    It's a constant juggle just to cover the basics.
  be unable to pay the rent: |
    Rent's due Friday and I'm four hundred short.
    no idea how im paying the landlord this month
    They were three months behind with the mortgage.
    She hid when he knocked for the week's money.
    I've had to tell the agent I haven't got it.
    The house payment is going to bounce again.
    We owe two months on the flat and have nothing coming in.
  have bills mount up: |
    There's a stack of red envelopes I daren't open.
    gas, water, phone, all overdue
    Every post brought another demand.
    I pay one and three more arrive.
    She spread the reminders over the table and couldn't cover half.
    We're late on everything.
    The unpaid invoices on his fridge had run out of magnets.
  be deep in debt: |
    I owe thirty-eight thousand across six cards.
    using one loan to pay another now
    The interest alone was more than he could meet.
    We'll never dig ourselves out of what we've borrowed.
    She added it all up and it came to two years' pay.
    I'm up to my neck in repayments.
    Every card is at its limit.
  carry student debt: |
    Ten years of payments and I owe more than when I graduated.
    80k for a degree i dont use
    Her college loans take a third of her pay.
    I'll be paying for university until I'm sixty.
    He left law school owing the price of a house.
    I can't find next semester's fees.
    What I borrowed to study follows me everywhere.
  face medical bills: |
    One night in the ER and I owe nineteen thousand.
    rationing my insulin bc of the cost
    The chemo took everything they had and the invoices kept coming.
    I need the operation and have no way to pay for it.
    She left the prescription at the counter when she heard the price.
    The vet wants four grand to save him.
    We're still paying for the ambulance two years later.
  go without food for lack of money: |
    I tell the kids I've already eaten.
    sleep for dinner again, no money till tues
    The cupboard held half a bag of rice and her purse held nothing.
    We queued for a charity parcel for the first time.
    He skipped meals to keep the meter going.
    I've lived on toast for nine days because it's all I can buy.
    There wasn't enough for both bread and rent.
  be unable to give gifts: |
    I had to tell my son there'd be no birthday present this year.
    cant get my kids anything for christmas
    She went to the wedding empty-handed, having nothing to spare.
    All he asked for was a bike, and I can't do it.
    The stockings will be empty this time.
    He had no money for even a card for his wife.
    Everyone's swapping presents and I couldn't buy any.
  be overdrawn at the bank: |
    My balance is minus 312.
    in the red again and its only the 9th
    The direct debit was returned unpaid.
    Her wages only brought the account back up to zero.
    One coffee tipped me below nothing.
    His rent check came back for lack of funds.
    The bank texted to say I've gone past my limit.
  go bankrupt: |
    I signed the insolvency papers this morning.
    its official, chapter 7
    The court declared him unable to pay his creditors.
    We lost the lot and a trustee has taken over.
    At fifty-five she was ruined.
    There was no way left but to go bust.
    My father was wiped out and had to petition.
  lose a home to debt: |
    The lender changed the locks on Tuesday.
    our house is being auctioned by the bank
    They fell behind, and the farm was taken.
    We handed the keys back after eighteen years of payments.
    She watched strangers bid for her home on the courthouse steps.
    The possession order gives us a month.
    I couldn't keep up the mortgage and now we've nowhere.
  have goods repossessed: |
    The finance company towed my car in the night.
    two men just took the telly and the sofa
    The bailiff went round her kitchen with a list.
    They're taking a quarter of my pay by court order.
    His tools were seized for the arrears.
    The store came and fetched the washing machine back.
    I missed three payments and the truck's gone.
  have utilities cut off for debt: |
    They disconnected us for the unpaid bill.
    meter's run out and i cant top it up
    The family sat by candles because the account was in arrears.
    My phone's been stopped until I pay.
    A man came and capped her gas over what she owed.
    We've no water because I couldn't find the money.
    The notice says the power goes off Monday unless we settle.
  have to sell belongings: |
    I let Mum's ring go to cover the rent.
    selling my guitar, need the cash, dont want to
    He took his father's watch to the pawnshop.
    Piece by piece the furniture went to pay for food.
    We had to part with the car to stay afloat.
    She listed everything she could bear to lose, then the rest.
    I've cashed in my retirement fund just to live.
  have benefits stopped: |
    They've decided I'm fit for work and ended my payments.
    sanctioned for missing one appointment
    Her widow's allowance simply didn't arrive, and won't again.
    Our food assistance has been halved.
    His disability claim was thrown out.
    I earned ten pounds too much and lost all my housing support.
    The letter says my entitlement ceases on the first.
  be refused credit: |
    The bank said no.
    mortgage declined
    She couldn't get financing even for a phone.
    Three lenders have turned us away.
    His application failed the affordability check.
    My score has plunged and nobody will give me a card.
    We didn't qualify for the loan.
  grow up poor: |
    We had cardboard in our shoes as kids.
    i was the free lunch kid in hand me downs
    Six of them shared one bed and often no supper.
    I remember hiding from the rent man with my mother.
    She was raised in a house with no heat and no money.
    There was never enough of anything when I was small.
    His childhood was one long shortage.
  be chased for debt: |
    The agency rings eight times a day about what I owe.
    theres a man at the door about the loan again
    The lender's friends told him they knew where he lived.
    They're threatening court unless I pay by Friday.
    She stopped answering unknown numbers because of the collectors.
    Now they've started phoning my work for the money.
    Another letter warns that enforcement agents will visit.
  face a tax inquiry: |
    The revenue wants six years of my receipts.
    being audited, send help
    An inspector was coming to go through her books.
    They say my return is under investigation.
    He opened the letter and read that he had underpaid since 2019.
    I've been called in to explain my expenses to the tax office.
    Our accountant says they've opened a compliance check.
  have nothing put by: |
    I'm fifty-eight with no pension at all.
    one flat tyre away from disaster
    The rainy-day money was all used up.
    If I lost my job we'd last a week.
    She would have to work until she dropped.
    We've never managed to save a cent.
    His cushion was gone and there was nothing behind it.
  have a card declined: |
    The machine beeped "not authorised" with a queue behind me.
    card bounced on a first date
    The waiter came back and murmured that it hadn't gone through.
    I had to ask the cashier to take off the nappies.
    She tried a second card, then a third, while people stared.
    He left the full trolley at the till and walked out.
    I was two dollars short and everyone saw.
    The machine beeped "declined" with a queue behind me.
    card bounced buying groceries, wanted to disappear
    I had to put half the shopping back when my payment failed.
    He tried a second card while the cashier waited.
    "Do you have another way to pay?" she asked, loudly.
    Our card wouldn't go through in front of everyone.
    She left the full trolley and walked out red-faced.
  have to ask for money: |
    At forty I had to ring my dad for the rent.
    hate asking but can anyone lend me 20
    He stood in his brother's kitchen working up to the request.
    I went cap in hand to my in-laws.
    She swallowed her pride and asked for an advance.
    I'm back in my childhood bedroom because I can't support myself.
    We've had to set up a page begging for help.
  see others better off: |
    They're on their third holiday and I can't fix my car.
    must be nice having parents who buy you a flat
    She looked at her sister's kitchen and thought of her own overdraft.
    All my friends earn double what I do.
    He has never had to check a price in his life, unlike me.
    Why do they get to have so much?
    I scroll past their new cars and eat my noodles.
  money lost: |
    We're badly out of pocket.
    well thats money ill never see again
    The affair had cost him dearly.
  lose a sum of money: |
    The envelope with three hundred in it fell out of my coat.
    dropped a fifty somewhere between here and the shop
    She was two thousand down and nothing to show for it.
    I walked off and left my cash in the machine.
    The mix-up has cost us eight hundred.
    His week's wages had gone through a hole in his pocket.
    When I mislaid the money for the trip.
  lose one's savings: |
    Thirty years of putting by, and it's all gone.
    everything we saved. everything.
    The bank collapsed with her nest egg inside it.
    My retirement fund has been wiped to nothing.
    The lawsuit swallowed all they had ever put away.
    He was seventy and had to start from zero.
    The house deposit we built up for a decade has vanished.
  lose a wallet: |
    I got to the till and my back pocket was empty.
    left my purse on the bus with all my cards
    She tipped out her bag twice, and it wasn't there.
    My licence, cash and cards are somewhere in this city.
    He retraced his steps to the station looking for his billfold.
    My debit card has gone missing.
    When my wallet disappeared on holiday.
  lose on an investment: |
    I bought at nineteen and sold at four.
    portfolio down 40% this year
    The shares she had held for a decade were worthless.
    Our flat is worth less than we owe on it.
    His stake in the startup went to nothing.
    The coin collapsed the day after I went in.
    That punt on gold has gone badly.
  lose a bet: |
    My horse fell at the last.
    one leg let my acca down
    She put it on red and it came up black.
    I left the tables two hundred lighter.
    He tore up his slip at the final whistle.
    Not a single number on my ticket.
    I said they'd win and now I owe him twenty.
  forfeit a deposit: |
    We had to cancel and the venue keeps the thousand.
    non refundable, of course, so thats 200 gone
    Her gift card ran out the week before she tried it.
    Pulling out means saying goodbye to our down payment.
    He missed the date and the booking fee went with it.
    The flight credit lapsed unused.
    I changed my mind and it cost me the holding fee.
  money misspent: |
    I've been foolish with my money.
    what was i thinking paying for that
    He had frittered it all away.
  gamble money away: |
    I put the rent through a slot machine.
    kept betting to win it back and now its all gone
    He lost the children's college fund at cards.
    My wages were gone on the betting app by midnight.
    She fed her pension to the casino month after month.
    I haven't told my wife what the horses have cost us.
    One more spin, I said, until there was nothing.
  spend too much: |
    I went in for milk and came out two hundred poorer.
    just looked at my statement, i did this to myself
    She got through a month's pay in a weekend.
    We went way overboard at Christmas.
    He couldn't believe what he'd run up on takeaways.
    I really didn't need a fourth pair of boots.
    Last night's rounds have emptied my account.
  forget to pay: |
    The card bill was due yesterday and it slipped my mind.
    free trial rolled into a full year bc i forgot
    She found the unpaid invoice under a magazine.
    I typed one digit wrong and sent the rent to a stranger.
    He had let the insurance lapse without noticing.
    I meant to do the transfer and never did.
    Totally overlooked the water bill.
  fail to repay someone: |
    She lent me five hundred two years ago and I've not returned it.
    been avoiding him bc i owe him money
    He crossed the road rather than face the friend he'd borrowed from.
    I promised Dad he'd have it by June, and he hasn't.
    My gran died before I gave back what she lent me.
    I spent the money I was meant to return to my brother.
    She never mentions the loan, and I never make good on it.
  unwelcome cost: |
    Yet another thing to pay for.
    there goes more money i didnt plan on spending
    The extra expense came at the worst time.
  get a huge bill: |
    I opened the envelope and it said 2,300.
    900 for WATER??
    She read the total and had to sit down.
    The lawyer's invoice is five times the estimate.
    Came home to a phone bill the size of my rent.
    He thought the decimal point was in the wrong place.
    They want how much for one night?
  have the rent raised: |
    The landlord wants three hundred more a month.
    lease renewal came, up 22%
    Her flat would cost a third more from April.
    Same damp rooms, higher rent, every year.
    Our fixed rate ended and the repayments have jumped.
    The agent says pay the new figure or leave.
    It's the second increase on his apartment in twelve months.
  pay rising prices: |
    The same basket costs twenty more than last year.
    eggs are HOW much now
    Everything goes up except my wages.
    She remembered when a tank of fuel was half that.
    My car insurance has leapt again with no claims.
    Fares rise every January.
    Their money bought less each week.
  pay for a costly repair: |
    The gearbox is going to be two and a half thousand.
    new roof. bye bye savings
    The plumber's visit ate her holiday money.
    That little noise cost me nine hundred.
    He had just paid for the brakes when the clutch went.
    This house swallows cash, now it's the wiring.
    We had to find four grand for a boiler.
  get a fine: |
    There was a yellow packet under my wiper.
    100 quid for 3 mins in a bus lane
    The camera caught her at thirty-six and the penalty came by post.
    I came out to find the car on a tow truck.
    The inspector charged him eighty for the wrong ticket.
    The cop wrote me up for rolling a stop sign.
    We've been penalised for putting the bins out early.
  be charged a penalty fee: |
    Thirty-five dollars for being two dollars overdrawn.
    one day late and they slapped on 25
    The bank took a charge for having too little money.
    It costs two hundred to leave the contract early.
    She was billed for missing the appointment.
    They've added interest on top of the surcharge.
    His early repayment came with a hefty levy.
  lose pay to tax: |
    My bonus was a thousand and I saw five-fifty.
    gross vs net is a sick joke
    After deductions her raise had all but disappeared.
    I did my return and I owe another three grand.
    The property levy has gone up again.
    He worked until May just for the government.
    The taxman gets more of my overtime than I do.
  be cut off from one's money: |
    The bank has locked everything pending a review.
    cash machine kept my card and im abroad
    Her wages were in there and she couldn't touch them.
    They're holding my balance for 180 days.
    Withdrawals have been suspended with no date given.
    His card was stopped for security on a Friday night.
    It's my own money and I can't get at it.
  being swindled: |
    We were taken for a ride and it cost us thousands.
    got ripped off good and proper
    The crook had fleeced her.
  fall for a scam: |
    The caller said he was from my bank, and I moved the money.
    paid for tickets that never existed
    She sent eight thousand to a man who wasn't real.
    I put a deposit on a flat that wasn't his to let.
    He bought the gift cards and read out the numbers.
    The puppy, the breeder and my five hundred were all a fiction.
    I believed every word and they took the lot.
  have a loved one swindled: |
    Someone rang Gran pretending to be me and got three thousand.
    they tricked my dad out of his pension
    Doorstep roofers took her mother's savings for nothing.
    My widowed aunt has been sending money to a fake soldier.
    His grandfather was talked into handing over his card.
    Fraudsters cleaned out my parents.
    A fake helpline robbed my brother.
  find an account emptied: |
    I logged in and the balance was zero.
    there are 14 payments on my card i never made
    Someone had been withdrawing her money in another city.
    My wages went in and a stranger took them out.
    He stared at a transfer of six thousand he knew nothing about.
    My card's been copied and used for televisions.
    Overnight our savings were moved to an unknown payee.
  be shortchanged at the till: |
    I gave him a twenty and got change for a ten.
    cashier kept a fiver and swore she didnt
    She counted the coins outside and they were three short.
    The taxi driver palmed me off with a forged note.
    The stallholder handed back less than he owed and turned away.
    The exchange booth skimmed thirty off the pile.
    My change was light again at that kiosk.
  not be paid back: |
    I lent her six hundred in March and she's posting holiday photos.
    "next week" he says, for a year now
    His cousin now denies there was ever a loan.
    I bought everyone's tickets and nobody has sent their bit.
    She blocked me when I asked for my money.
    I'll never see that two grand again, and he was my friend.
    They borrowed from us and have gone very quiet.
  have someone make off with money: |
    The builder took half up front and we never saw him again.
    treasurer has vanished with the club funds
    Her partner emptied the safe and left the country.
    The photographer cashed our cheque and shut his phone off.
    My flatmate collected our rent and skipped town.
    The agent absconded with everyone's fares.
    He handed over the cash and the man was gone by morning.
  have a deposit withheld: |
    We left it spotless and he's keeping the whole bond.
    400 off my deposit for "dust"
    The agency charged her for a carpet that was stained when she came.
    Three months since I moved out and my security money hasn't been returned.
    The landlady invented damage so as not to give it back.
    The hire firm is hanging on to his five hundred for an old scratch.
    They've docked us for ordinary wear and tear.
  have an insurance claim refused: |
    Twenty years of premiums and they say it's the wrong kind of water.
    insurer says my surgery wasnt necessary
    They found a clause and paid her nothing.
    Apparently it counts as a pre-existing condition.
    His policy was voided over a typo after the fire.
    The adjuster called it wear and tear and closed the file.
    We're told the theft isn't covered.
  be lured into a bad scheme: |
    They promised twenty percent a month, and it was new members' money.
    garage full of leggings i cant sell, thanks "business opportunity"
    The founders dumped the token and disappeared.
    I borrowed three hundred and the small print makes it two thousand.
    She was talked into a timeshare she can never leave.
    His adviser steered him into a fund that only paid the adviser.
    The seminar was just a funnel to a costlier seminar.
  be cut out of a will: |
    I nursed him for six years and he left it all to my brother.
    not even mentioned in mums will
    The solicitor read to the end and her name never came.
    My stepmother has kept everything Dad meant for us.
    He was struck from the inheritance for marrying her.
    My sister got the will changed in the last month.
    The cousins divided the estate and gave me nothing.
    Dad left everything to my brother and not a penny to me.
    I nursed her for ten years and my name isn't in it.
    found out i've been disinherited, cool
    The lawyer read to the end, and the eldest son was not mentioned.
    My stepmother got him to change it a month before he died, so we get nothing.
    All the grandchildren got a share except me.
    The farm I was promised went to my cousin.
    She was struck from her father's will for marrying as she chose.
  be sponged off: |
    He's forgotten his wallet at every meal this year.
    she's lived here 5 months and not bought so much as milk
    They ordered lobster and slipped out before the check.
    My brother only rings when he's short.
    Her boyfriend lay on the sofa while she paid for everything.
    Somehow it's always my round.
    I'm a cash machine to that family.
  have a partner hide spending: |
    I found statements for a card I didn't know he had.
    she's been draining our joint account for a year
    His wife had remortgaged the house without telling him.
    The college fund is empty and my husband knew.
    He's borrowed twenty thousand in my name.
    She came upon the parcels and receipts hidden in the garage.
    My fiance lied about what he owes.
  quarrel over money: |
    We had another shouting match about the credit card.
    me and my sister arent speaking over who pays for mums care
    The brothers came to blows over the estate.
    Every conversation about spending ends in a row.
    They bickered for an hour over splitting the bill.
    He says I waste it, I say he hoards it, and off we go.
    My parents fought about bills every night.
  be denied child support: |
    He hasn't sent a penny for the kids since January.
    new truck but nothing for his daughter
    She works cash in hand so that she needn't contribute for our son.
    The court ordered four hundred a month and I've had none.
    Their father owes eleven thousand in maintenance.
    My ex quit his job to avoid paying for the children.
    Again nothing came for the boys' upkeep.
  get scam calls: |
    That's the fifth call today about my car's warranty.
    another text about a parcel fee, nice try
    A recorded voice told her she was about to be arrested for tax.
    Someone "from the bank" wanted my PIN again.
    His phone rang all day with fake investment offers.
    I'm sick of princes emailing me.
    They keep ringing to say my computer has a virus.
  see greed rewarded: |
    They tripled the price of water during the flood.
    ceo gets 40 million, staff get food banks
    The bankers who caused it kept their bonuses.
    The firm charges a thousand for a pill that costs a dime.
    He made his fortune evicting widows.
    Shareholders were paid while sewage filled the river.
    Billionaires pay less tax than their cleaners.
  see wealth flaunted: |
    He told us the price of his watch three times over dinner.
    posing with stacks of cash, classy
    She had the car parked where everyone must walk round it.
    They spent more on a dog's party than I earn in a year, and filmed it.
    My brother-in-law works his salary into every sentence.
    Gold taps, and he makes sure you notice.
    The table beside us sprayed champagne just to show they could.
  provide for one's family: |
    I handed my mother the keys to a house of her own.
    paid off my parents' loan today
    On a cleaner's wage she put three children through college.
    My kids have never gone without, and I did that.
    He sent home enough to roof his father's house.
    I could finally take the whole family to the sea, my treat.
    Now it's my turn to pay for Dad's dinner.
  miss out on a gain: |
    I sold the week before it went up tenfold.
    my numbers came up the one time i didnt play
    He had been offered a share for a hundred and said no.
    We could have bought that flat for a quarter of today's price.
    If only I'd started a pension at twenty.
    She gave away the painting that later made a fortune.
    I'm kicking myself for not fixing the rate.
  be a financial burden: |
    My parents are spending their retirement on me.
    she pays for everything and i bring in nothing
    He knew what his care was costing the children.
    My husband works nights because of my debts.
    I eat their food and can't contribute a cent.
    Her sister went without so that she could stay at college.
    Everyone would be better off without my bills.
  hide being poor: |
    I said I wasn't hungry so they wouldn't know I couldn't pay.
    told them im busy, truth is im broke
    She got off a stop early so no one would see where she lived.
    I drive to a food bank two towns away in case I'm recognised.
    He kept his feet under the chair to hide the holes.
    I never had friends round because of how little we had.
    She cut the charity shop label out before school.
  be content with little: |
    We haven't much, but it's all we need.
    small flat, old car, wouldnt swap
    A roof, a stove and his garden were riches enough for him.
    I earn half what I did and live twice as well.
    She wanted nothing that she didn't already have.
    The bills are met and there's soup on, and that'll do me.
    Our best days cost nothing.
  see savings at risk: |
    The market's sliding and I retire next year.
    rumours my bank is about to go under
    She watched her pension pot shrink by the hour.
    If rates rise again I don't know what we'll do.
    All his money was in a firm that had stopped answering.
    Inflation is eating what we put by.
    Our whole deposit is tied up in a builder who may fold.
  belonging proves worthless: |
    The jeweller says Gran's diamond is glass.
    20 years of collecting and the dealer offered me a tenner
    The family's old master turned out to be a print.
    The trade-in quote was a fifth of what I'd counted on.
    He had the coins valued and they were worth face value.
    The survey put our house far below what we hoped.
    Nobody bid at all on her heirloom.
