# Sentences in which each situation of customer-service holds.
source: model-written
examples:
  company is out of reach: |
    Getting hold of anyone at this company is next to impossible.
    tried phone, chat and dm and got nowhere
    The support line is only open while I'm at work.
  be kept on hold: |
    I was on hold for an hour and forty minutes.
    55 mins of the same pan pipe tune and counting
    You are caller number thirty-eight, it told me, and it stayed that way.
    She cooked and ate a whole dinner with the phone on speaker, waiting for an agent.
    Wait times on your support line are far too long.
    It took nearly an hour for someone to pick up.
    "Just one moment," he said, and I listened to violins until my battery died.
    apparently my call is important to you, 2 hours in
    We have been in the phone queue since the lines opened.
    been holding 90 min trying to rebook, pls pick up
  be cut off on the phone: |
    The agent hung up on me mid-sentence.
    finally got to the front of the queue and the line went dead
    As soon as I mentioned a refund, the chat was ended.
    He was halfway through his account number when he heard the click.
    Your system disconnects me every time I reach an operator.
    She said she'd transfer us and then, dial tone.
    Three calls today and you dropped all three.
  nobody answers the line: |
    It just rings and rings.
    does anyone at your office ever pick up the phone
    I get a busy signal whatever time I try.
    She let it ring forty times before giving up.
    We rang the branch all morning and no one answered.
    Every call goes straight to voicemail during business hours.
    Can't get through to the surgery, engaged since 8.
  reach only a machine: |
    There is no option to speak to an actual person.
    your chatbot keeps sending me back to the same help page
    Press one, press four, press two, and I'm back at the main menu.
    "Representative!" he bellowed at the recording for the fifth time.
    The virtual assistant doesn't understand and won't pass me on.
    All we ever get is a recorded voice telling us to use the website.
    I NEED A HUMAN not a bot
  find no way to make contact: |
    There's no phone number or email anywhere on the site.
    the contact us page just links back to the faq
    Messages to the address on the invoice bounce.
    She hunted through the whole app for a way to write to them and found none.
    The number on your letter is no longer in service.
    Their voicemail is full and the web form won't submit.
    How is a customer meant to reach you when you publish no details?
  be passed from desk to desk: |
    Billing sent me to technical, who sent me back to billing.
    transferred 5 times in one call
    Everyone I speak to says it's another team's job.
    He was shunted through four departments before lunch.
    We've been given the runaround all week.
    Each agent just hands me a different number to ring.
    I ended up with the same woman I'd started with, three transfers later.
  call again and again: |
    This is my sixth call about the same problem.
    had to phone you every single day this week
    It should not take nine contacts to change an address.
    She rang on Monday, on Tuesday and twice on Friday, chasing the same thing.
    I've lost count of how often I have had to chase this.
    We've spent more hours phoning them than using the service.
    Here I am, ringing the gas company yet again.
  repeat the whole story: |
    Every new agent makes me start from the beginning.
    do you people not keep notes, ive explained this 4 times
    I gave my account details to three people in one call.
    Wearily he began the tale of the router once more.
    They keep asking for the photos we already sent.
    Nobody reads the previous emails, so I have to go over it all again.
    She had to spell out the whole problem to each person who came on.
  company stays silent: |
    Since taking my money they have gone completely quiet.
    radio silence from the company
    Not a peep from head office.
  get no reply from a company: |
    I've sent four emails and heard nothing.
    dm'd you 3 days ago, still no answer
    My letter of the 2nd has not even been acknowledged.
    He wrote to head office in March and was still waiting in June.
    They promise a reply in 48 hours and it's been two weeks.
    We filled in the complaint form and it vanished into a black hole.
    hello?? is anyone reading these messages
    Support never responded to my ticket.
    She messaged the company twice and was ignored both times.
    I emailed on Monday and they still haven't got back to me.
  promised call never comes: |
    They said they'd ring within the hour and never did.
    still waiting on that callback from tuesday
    A supervisor was supposed to phone me, and nobody has.
    She carried the phone from room to room all day, but the bank didn't call.
    I have been promised three return calls and had none.
    We left our number twice and no one rang back.
    "Someone will be in touch," they said, a month ago.
  get a form reply: |
    All I got was a copy-and-paste answer that had nothing to do with my question.
    same template apology you send everyone
    The reply began "Dear [Customer Name]".
    Whatever he asked, the agent recited the same three lines.
    Please stop sending me stock paragraphs and read what I wrote.
    We wrote two pages and received a link to the FAQ.
    She was obviously reading off a script.
  ticket is closed unsolved: |
    They marked the case resolved and nothing has been fixed.
    why did you close my ticket, its still broken
    Six weeks on, the problem remains exactly as it was.
    He came off the call no nearer a solution.
    My complaint was shut without anyone speaking to me.
    We got a satisfaction survey for an issue nobody solved.
    After all that, my issue was not resolved.
  be left uninformed: |
    Nobody has told us what is going on.
    3 hours and not one announcement
    I only learned of the change by checking the website myself.
    The passengers were left to guess why nothing was moving.
    There was no communication at any stage.
    A simple text to say it was off would have been something, but we got none.
    no updates, no explanation, nothing
  desk is unattended: |
    There's a line of forty people and nobody behind the counter.
    not a single agent at gate 22
    We rang the bell at reception for ten minutes and no one came.
    She found the help desk dark and the chair empty.
    The service counter was unstaffed in the middle of the day.
    Every window at the ticket office had its blind down.
    I stood at an empty front desk with my bags.
  get no apology: |
    Not once did anybody say sorry.
    ruined my whole day and not even an apology
    Your letter contains no word of regret.
    He put the right plate down without acknowledging the mistake.
    They never admitted they'd got it wrong.
    We'd have settled for a simple sorry, and didn't get one.
    She fixed the error as if she were doing me a favour, no apology.
  staff discourtesy: |
    No manners at all from anyone who works there.
    the way your employees treat people is not ok
    Someone needs to teach this team basic courtesy.
  staff are rude: |
    The woman at the desk was incredibly rude.
    rudest gate agent i have ever come across
    Our waiter was curt and surly all evening.
    He tossed my change on the counter without a word.
    The staff were unfriendly and made it clear we were a nuisance.
    Your representative was abrupt, sarcastic and unprofessional.
    "What do you want?" the receptionist barked.
    The flight attendant was nasty to my elderly mother.
    She was really short with us when we asked a question.
    Not a smile, a please or a thank you from the cashier.
    The owner has a terrible attitude toward customers.
  staff are unhelpful: |
    The agent was no help whatsoever.
    customer service was useless as usual
    I asked for assistance and got none.
    Nobody at the desk made the slightest effort to sort it out.
    The advisor's only suggestion was to look at the website.
    We found the staff indifferent and unwilling to lift a finger.
    He came away from the counter with nothing he didn't know already.
    Worst customer service I have ever dealt with.
    The support you offer is appalling.
    Service was poor from start to finish.
  staff roll their eyes: |
    The cashier rolled her eyes when I asked for a bag.
    asked for water and got a massive sigh
    He smirked at his colleague while I was explaining.
    The clerk tutted and heaved himself off the stool.
    She huffed as though a receipt were an outrageous demand.
    We got a dirty look for wanting to see the menu.
    Your agent groaned audibly at my question.
  staff raise their voice: |
    The manager screamed at me in front of the whole shop.
    just got yelled at by your gate agent
    He kept shouting over me on the call.
    "I said WAIT!" the clerk roared at the old man.
    A member of your staff swore at my wife.
    She snapped at us and then started an argument.
    The driver bawled at me for not having change.
  staff talk down: |
    He explained it to me as if I were five.
    love being called sweetie and told i wouldnt understand by the mechanic
    The advisor's tone was patronising throughout.
    The assistant looked her up and down and said it was probably out of her range.
    We were lectured like naughty schoolchildren.
    They laughed at how I pronounced the wine.
    I was made to feel stupid for asking.
  staff shrug it off: |
    "Not my problem," he said, and turned away.
    told them about the leak and they just shrugged
    I was informed there was nothing they could do, end of story.
    She said that's just how it is and called the next customer.
    The manager couldn't have cared less.
    We reported it and the response was basically "so what".
    He wandered off while I was still speaking.
  staff chat among themselves: |
    Three of them stood gossiping while we waited.
    cashier too busy texting to serve me
    She never lifted her eyes from her screen.
    The two clerks finished discussing their weekend before noticing him.
    I stood at the counter like I was invisible.
    The bar staff were having a laugh together with their backs to the customers.
    He carried on a personal call the whole time he scanned my things.
  customer gets the blame: |
    They told me I must have broken it myself.
    so your system fails and somehow its my fault
    The manager insisted we had ordered wrong.
    She was told she should have read the terms more carefully.
    Your technician put it down to misuse without even looking.
    He implied I was making it up to get a freebie.
    Apparently we caused the leak by using the shower.
  manager will not come: |
    I asked for a supervisor and was told there wasn't one.
    funny how the manager is always in a meeting
    The agent flatly declined to escalate the call.
    The owner stayed in the back and sent a teenager out to deal with them.
    He covered his name badge and wouldn't fetch his boss.
    We waited half an hour for a duty manager who never appeared.
    She wouldn't put me through to anyone senior.
  be refused service: |
    They wouldn't let us in with the guide dog.
    got turned away from a half empty restaurant
    The barman looked at his work boots and said he wasn't serving him.
    We were told to leave for no reason.
    The clerk put up her closed sign rather than deal with me.
    She was shown the door before she could order.
    I was denied entry despite holding a valid ticket.
  company misleads: |
    Nothing they told us at the start turned out to be so.
    this company is not straight with its customers
    The sales pitch left out everything that mattered.
  get conflicting answers: |
    One agent says yes, the next says no.
    3 reps, 3 different stories
    The website says one thing and your staff say another.
    On Monday she was told it was covered, on Tuesday that it wasn't.
    Nobody there can agree on what I owe.
    We were quoted a different policy every time we rang.
    The app says gate 4, the desk says gate 19, which is it
  get wrong information: |
    I was told it would be free, which turned out to be untrue.
    your rep flat out lied to me
    The advisor gave us the wrong deadline and we missed it.
    He followed the clerk's directions and queued at the wrong office.
    They assured me it was compatible and it isn't.
    She was misinformed about the baggage limit by your own agent.
    The opening hours they gave me over the phone were incorrect.
  staff know nothing: |
    The assistant couldn't tell me the first thing about the product.
    nobody working here has a clue
    He read the back of the box to me by way of an answer.
    The waiter didn't know what was in any of the dishes.
    Your agents seem to have had no training at all.
    She had never heard of the plan her own company advertises.
    I had to show them how their own system works.
  company breaks its word: |
    They promised a credit and now deny ever offering it.
    so much for your price guarantee
    The final invoice ignored the quote we agreed.
    She had it in writing, and still the firm backed out.
    I was guaranteed a fix by Friday and they didn't keep to it.
    Promise after promise, and not one kept.
    The deal we shook on was withdrawn the next morning.
  companies blame each other: |
    The shop says ask the maker and the maker says ask the shop.
    airline blames the travel agent, agent blames the airline
    Neither the seller nor the courier will take responsibility.
    He was caught between two firms, each pointing at the other.
    They say it's down to a third party and wash their hands of it.
    We just get a clause in the small print quoted at us.
    It's always some other contractor's fault.
  engineer misses the appointment: |
    I took the day off and the technician never showed.
    8 to 12 slot, its now 4, no engineer
    The installer failed to attend for the second time.
    She sat by the window until dark, but no van came.
    They cancelled the visit without telling us.
    The plumber was due at nine and didn't turn up.
    Your fitter stood me up again.
  repair does not hold: |
    Two days after the repair it was doing the same thing.
    third time back at the garage for the same noise
    The laptop was returned with the fault untouched.
    He paid to have the boiler mended and it failed that night.
    Whatever the technician did lasted about an hour.
    We've had it fixed twice and it still leaks.
    It came back from the workshop worse than it went in.
  redress refused: |
    They won't do a thing to put it right.
    your mistake and im the one left out of pocket
    We were told we're entitled to nothing.
  refund is refused: |
    They won't give me my money back.
    cancelled on me and still said no refund
    My request for reimbursement was declined.
    "All sales are final," the owner told her, though it had never worked.
    The hotel kept the full amount even though we couldn't stay.
    He asked for a refund and was flatly turned down.
    You are keeping my payment for a service you didn't provide.
    I sent it back and they refused to repay me.
    They admit it's faulty but won't return a penny.
    We were denied our money on a technicality.
  refund never comes: |
    It's been nine weeks and the money still isn't in my account.
    where is the refund you promised in january
    Five to seven working days has become three months.
    She checked her statement every morning for a credit that never appeared.
    You received my return on the 4th and I have yet to be repaid.
    We keep being told it's processing.
    I'm still chasing the $300 they agreed to send back.
  be offered only a voucher: |
    All they offered was a coupon for next time.
    a $10 meal voucher for a 9 hour delay, wow
    I paid cash and I'm being fobbed off with store credit.
    For the ruined holiday he was sent five percent off another.
    What use is a travel credit with an airline I won't fly?
    We asked for our money and got a gift card.
    Her only compensation was a few hundred points.
  warranty is not honoured: |
    They say the guarantee doesn't cover that part.
    lifetime warranty apparently means nothing
    It failed a week after the cover ended and they won't help.
    The maker called it wear and tear and sent him a repair bill.
    My warranty was declared void over a tiny scratch.
    We're ten months into a two-year guarantee and they refuse to fix it.
    She bought the extended cover and they found an excuse not to honour it.
  return is refused: |
    The shop wouldn't take it back because I'd opened the box.
    one day past the return window and they said no
    I was denied an exchange with the receipt in my hand.
    The clerk pushed the kettle back across the counter and shook her head.
    Apparently sale items can't be sent back, even unworn.
    They rejected our return and mailed the thing back to us.
    He wasn't allowed to swap it for the right size.
  claim is turned down: |
    My delay compensation claim was rejected.
    airline says weather so they wont pay my expenses
    The carrier has declined liability for the damage.
    She sent in every receipt and the answer was still no.
    The travel insurer found a loophole and paid nothing.
    Our claim for the broken suitcase was thrown out.
    They denied his claim for being filed a day late.
  be charged to make a change: |
    They want $200 to move my flight by one day.
    £110 to fix one letter of my name
    Leaving the contract early will cost me three months' fees.
    She cancelled for a funeral and was charged in full.
    The amendment fee is more than the ticket.
    We had to pay just to switch the date.
    He was stung with a penalty for rescheduling.
  account mishandled: |
    They've made a complete mess of my account.
    somehow you merged my profile with a strangers
    Our details have been wrong on their system for a year.
  cannot cancel a subscription: |
    You can join in one click but leaving takes a registered letter.
    ive been trying to cancel for 2 months
    The cancel button just leads to more offers.
    Each time he asked to leave, the agent read him another deal.
    The gym says I have to come in person, and I've moved states.
    We gave notice three times and the membership is still active.
    There is no way to end this plan online.
  be billed after cancelling: |
    I cancelled in May and you took another payment in June.
    why are you still taking money, i closed this account
    They renewed me for a year after I'd opted out.
    Months after she left the gym, the debits kept coming.
    We returned the equipment and are still getting invoices.
    He ended the trial on day two and got charged regardless.
    Another bill has come for a line that was disconnected.
  bill is wrong: |
    My bill is $80 more than the plan I agreed to.
    another month another incorrect bill
    The statement lists calls I never made.
    He was invoiced for his neighbour's meter.
    The figures on this invoice don't add up.
    They've left our discount off for the third month running.
    She found two bottles of wine on the check that they hadn't ordered.
  be signed up unasked: |
    They added insurance to my account without asking.
    never agreed to premium but here i am paying for it
    I was switched to a dearer tariff without my knowledge.
    She bought one pair of shoes and found herself in a monthly club.
    Your salesman opened a credit card in my name that I didn't request.
    We've been enrolled in something we never ticked.
    His contract was extended two years behind his back.
  service is cut off: |
    They shut off my phone with no warning.
    account suspended and nobody will say why
    Our broadband was disconnected though we're fully paid up.
    The bank closed her account overnight.
    You have terminated my service in error.
    His line was barred in the middle of a work trip.
    They've frozen my funds pending some review.
  be chased for a paid bill: |
    I paid in full and they've sent a debt collector.
    final demand for a bill i settled in march
    You have added a late fee to a payment made on time.
    The red letters kept coming, though he had the receipt.
    We've proved three times that we owe nothing.
    She's being hounded over a balance she cleared last year.
    They reported me as overdue when my account is at zero.
  loyalty points vanish: |
    Sixty thousand miles, wiped without notice.
    where did all my reward points go
    My last three flights were never credited.
    She had saved points for years and they expired overnight.
    Twelve years a customer and the good deals are only for newcomers.
    They took away our status and devalued what we'd earned.
    His stamp card was suddenly worthless.
  be pestered by sales calls: |
    They ring me four times a day trying to sell upgrades.
    unsubscribed 6 times and the emails keep coming
    Please take my number off your marketing list, as I have asked before.
    He requested one quote and his phone never stopped.
    We get promotional texts at all hours.
    Another cold call right in the middle of dinner.
    She bought one lamp and now gets daily junk from them.
  customer has had enough: |
    This is the last straw with you people.
    so done with this company
    I've run out of patience with this firm.
  take one's custom elsewhere: |
    After fifteen years I'm moving to another bank.
    you just lost a customer
    Your competitor will be getting our business from now on.
    She closed the account and signed with the firm across the road.
    I'll happily pay more to fly with someone else.
    We've switched suppliers because of this.
    He now drives an extra five miles to avoid that branch.
  vow never to return: |
    We won't be back.
    never flying with you again
    That was my first and last visit.
    She swore she would not set foot in the place again.
    You couldn't pay me to eat there a second time.
    I will never order from this company again.
    Never again.
    Needless to say, we shan't be returning.
    He said he'd sooner walk than use that airline again.
    Wouldn't stay here again if it were free.
  lodge a complaint: |
    I am writing to make a formal complaint.
    who do i contact to complain about this
    We have taken the matter up with head office.
    He marched to the desk and demanded the manager.
    I expect a full refund and a written explanation.
    She reported the driver to the company that evening.
    Please escalate this to someone with authority.
  call in the regulator: |
    I've referred the case to the ombudsman.
    filing a chargeback with my bank today
    You will be hearing from my solicitor.
    She took the firm to small claims court.
    We have reported them to the consumer protection office.
    He sent the whole file to the aviation authority.
    I've asked the health department to look into this place.
  prompt attention: |
    We were seen to straight away.
    in and out in five minutes, super efficient
    Service was quick and professional.
    Someone was with me the moment I walked in.
  get straight through: |
    Someone picked up on the second ring.
    called and got a real person instantly
    It took under a minute for someone to pick up.
    He had braced for a queue, but a voice answered at once.
    No menus, no music, just a human being.
    We never have to hold when we phone them.
    I was connected to an advisor in seconds.
  get a quick reply: |
    I emailed on Monday and they got back to me within the hour.
    thanks for the speedy response
    Support answered my ticket in ten minutes, on a Sunday.
    She had barely pressed send when the answer came.
    The seller responded to every message almost instantly.
    We had a reply the same morning.
    wow that was fast, cheers for answering
  be called back as promised: |
    They said they'd ring within the hour and they did.
    actually got the callback, right on the dot
    The advisor phoned the next day to check all was working.
    At three exactly, as arranged, the bank called her.
    He followed up a week later just as he'd said.
    We left our number and someone rang back in ten minutes.
    The manager returned my call personally that afternoon.
  be kept informed: |
    They updated me at every stage.
    captain told us exactly what was happening the whole delay
    Communication was clear from start to finish.
    The garage texted her photos as the work went along.
    We never had to chase because they always told us first.
    I always knew where my case stood.
    He got a progress email each morning.
  problem is solved at once: |
    One call and it was sorted.
    all fixed in 5 mins, thank you
    The agent resolved my issue on the first try.
    She tapped a few keys and his problem was gone.
    They corrected the mistake there and then.
    We mentioned it at the desk and it was dealt with immediately.
    Your team got me back online before my tea went cold.
    Thanks for taking care of that so quickly.
    The chat advisor found the cause and cleared it right away.
    My booking was straightened out with no fuss.
  engineer comes on time: |
    The technician arrived at eight on the dot.
    rang at 9, engineer here by 11
    The installer turned up right at the start of the slot.
    The van was outside her house five minutes early.
    They had a plumber with us the same afternoon.
    Your fitter was punctual and done within the hour.
    I took the morning off and the repairman showed up as booked.
  personal attention: |
    They treated me as a person and not a number.
    The service felt tailored to us.
    we were so well looked after
  staff are friendly: |
    The staff were friendly and welcoming.
    loveliest crew on my flight this morning
    Our waitress was warm, cheerful and funny.
    Everyone we met was polite and kind.
    The man at the desk could not have been nicer.
    She chatted and joked with the kids as she served us.
    The agent was courteous and pleasant throughout.
    Such sweet people run this shop.
    He had a kind word for every customer in the line.
    The woman at reception was incredibly gracious.
  staff are helpful: |
    The assistant was really helpful.
    great customer service today, thank you
    Staff were attentive without hovering.
    He found me what I needed and carried it to the till.
    The team were professional and accommodating.
    Whenever we needed something, somebody was there.
    Service was excellent from start to finish.
    She helped me fill in the form and pointed me the right way.
    thanks for all your help getting us home
    Best support I've had from any company.
  staff go out of their way: |
    He drove the part to my house on his day off.
    your agent went above and beyond tonight
    She phoned five other branches to find my size.
    The porter ran three streets to bring them their tickets.
    Nothing we asked was too much bother.
    They did far more than they had to.
    The pharmacist dropped it round herself after her shift.
  staff explain each step: |
    She patiently took me through the whole setup.
    the guy explained every option in plain english
    All my questions were answered without any rush.
    The mechanic showed him the worn part and told him why it mattered.
    He made sure we understood before we signed.
    The advisor listened properly and went at my pace.
    They talked my dad through it click by click.
  staff stay until it is done: |
    He stayed on the line until it was working.
    they kept the shop open 20 mins late just for me
    Her shift had ended but she saw it through.
    The engineer wouldn't leave until every room had a signal.
    The agent stuck with us for two hours to get it right.
    They worked past closing so I could have my car.
    She waited with my mother until the taxi came.
  staff greet with a smile: |
    We were welcomed at the door with a big smile.
    always a cheery good morning from the guy at the counter
    The receptionist greeted me by name.
    The shopkeeper beamed and waved her in.
    They make you feel welcome the second you step inside.
    A warm hello from everyone as we boarded.
    He came out from behind the desk to shake our hands.
  staff know their trade: |
    He diagnosed it in thirty seconds just by listening.
    these people really know their stuff
    The staff are extremely knowledgeable.
    She could tell him the difference between every model on the shelf.
    Our server knew the wine list inside out.
    The agent clearly understood the system and what to do.
    You can tell they've been doing this for decades.
  staff advise against their own profit: |
    The mechanic said the brakes had another year in them and sent me home.
    sales guy talked me INTO the cheaper one
    The job was simpler than expected, so they billed less than the quote.
    She told him to keep his money, as the old one could be mended.
    He could have sold us a new boiler but changed a fuse.
    They pointed me to a rival who had it for less.
    The dentist said I didn't need the work at all.
  staff return lost property: |
    The hotel posted my ring back to me.
    crew found my ipad and got it back to me same day
    A waiter chased us down the street with my wallet.
    The cleaner handed in her purse with every note inside.
    They kept my son's teddy safe until we could collect it.
    The driver came back across town with his phone.
    Lost property rang to say they had my keys.
  commend a member of staff: |
    Please pass my thanks to the young man on the front desk.
    give the attendant on flight 212 a raise
    She is a credit to your company.
    I'd like to single out our server for special praise.
    He wrote to head office to say how good the driver had been.
    big shout out to the night team
    Whoever hired that agent should hire ten more.
  company makes amends: |
    They more than made up for the mix-up.
    fair play, they sorted us out in the end
    The way they handled the problem won me back.
  get a refund: |
    The money was back in my account the next day.
    full refund, no arguing
    They repaid me without asking a single question.
    The manager counted the notes back into her hand.
    I sent it back and they repaid me at once.
    We were reimbursed for the whole stay.
    Thank you, the credit has now reached my card.
  get a replacement: |
    A new one was on my doorstep two days later, free.
    they swapped it on the spot
    The maker honoured the guarantee and sent a fresh unit.
    He emailed a photo of the crack and they shipped another.
    They didn't even want the broken one back before replacing it.
    We got a brand new machine under warranty.
    She walked out with a working one five minutes later.
  fee is waived: |
    They dropped the late charge when I explained.
    change fee waived, thank you
    The agent took the penalty off my account.
    "No charge for that," the mechanic told her.
    We weren't made to pay for the extra bag.
    The bank reversed his overdraft fee.
    They let me off the cancellation cost.
  get a goodwill gesture: |
    They gave me a free month for the trouble.
    got 10k bonus miles as a sorry, nice touch
    A hamper arrived with a note from the manager.
    She was sent a generous voucher on top of the repair.
    They knocked a night off our bill to make up for it.
    He got a $50 credit without asking.
    The airline handed out dinner and drinks to make amends.
  company owns its error: |
    They admitted straight away that it was their mistake.
    respect for owning the screw up
    The owner rang in person to apologise.
    "That's on us," the manager told him, "and we'll fix it."
    There were no excuses, just a sincere sorry.
    We received an honest letter explaining what they'd got wrong.
    She took full responsibility and put it right.
  staff bend a rule: |
    I was past the deadline but they took it back anyway.
    bag was 2kg over and she let it slide
    They made an exception given the circumstances.
    "I'm not supposed to," he said, stamping her form.
    It was out of warranty and they fixed it regardless.
    The guard let us on with the wrong ticket.
    They moved my non-changeable booking when they heard about my dad.
  claim is paid: |
    My delay compensation claim was approved.
    insurance paid out in 4 days
    They covered the hotel, the taxi and the meals.
    She sent in her receipts and a cheque came by return.
    The carrier settled for the damaged case in full.
    Our claim went through without a quibble.
    He got the whole amount from the travel insurer.
  bill is lowered: |
    One phone call took twenty pounds off my monthly bill.
    same plan, $30 less a month now
    The advisor moved us onto a cheaper tariff.
    They halved her premium when she mentioned leaving.
    I've been given a discount for being a long-time customer.
    He came off the phone paying less for more data.
    They recalculated and our payments have gone down.
  wait on a support case: |
    Is there any news on my case?
    ticket submitted, now we wait
    I'm told the claim is with the review team and I should hear soon.
    He kept checking his inbox for the company's decision.
    Just following up to see where my request stands.
    We should get their answer by Friday.
    Sent the details over, hoping to hear back today.
  be sent away for paperwork: |
    I queued an hour to be told I needed a different form.
    they lost my application so i get to do it all again
    The clerk wanted yet another proof of address.
    She was sent home for a stamp nobody had mentioned.
    We've submitted the same documents three times.
    Window four sent him to window nine for a signature.
    My photo was rejected and I have to rebook.
  be sold needless repairs: |
    A second garage said there was nothing wrong with the part they'd replaced.
    went in for an oil change and they invented $900 of work
    I was billed for new filters and the old ones are still in.
    They talked the widow into a roof she didn't need.
    He made up a fault to pad the invoice.
    We paid for a whole new unit when it was only a loose wire.
    The shop charged her for work they never did.
  haircut is not as asked: |
    I asked for a trim and lost six inches.
    wanted ash blonde, got orange
    The fringe is lopsided and nothing like the photo I brought.
    He stared in the mirror at what the barber had done.
    She ignored what I said and gave me a bob.
    One side is visibly shorter than the other.
    I'll be wearing a hat for a month thanks to that salon.
  cleaner spoils a garment: |
    My suit came back from the cleaners two sizes smaller.
    dry cleaner melted the buttons on my coat
    There's a scorch mark that wasn't there when I dropped it off.
    The tailor cut her gown far too short.
    The laundry has lost three of my shirts.
    His white jacket was returned pink.
    They pressed a shine into the silk and it won't come out.
  be lent one meanwhile: |
    The garage gave me a car to use while mine was in.
    got a loaner phone so im not stuck
    They lent us heaters until the boiler part came.
    The shop sent her home with a spare machine for the week.
    The airline put us up in a hotel for the night.
    He was given a courtesy bike during the repair.
    A temporary fridge was dropped off the same day.
  staff are slow: |
    Service was painfully slow.
    25 minutes to make one coffee
    One person was trying to run the whole place alone.
    The clerk moved as if under water.
    They are clearly understaffed and everything takes ages.
    We waited forever for someone to deal with us.
    It took three employees half an hour to do a simple exchange.
    The chat agent took ten minutes over every reply.
    I sat in the waiting area an hour past my appointment.
    line at the service desk hasnt moved in 40 min
  company is disorganised: |
    The left hand doesn't know what the right is doing.
    total chaos at check in, nobody in charge
    They have got every single step of this wrong.
    Staff ran about while nothing got done.
    The whole operation is a shambles.
    It's been one blunder after another since we signed up.
    How does a business this incompetent stay open?
  agent cannot be understood: |
    I couldn't make out a word over the noise in the call centre.
    agent kept misunderstanding a really simple request
    He rattled off jargon and I was none the wiser.
    She mumbled so much that I had to ask four times.
    We went round in circles because they didn't grasp the problem.
    The line to your support desk was too crackly to follow.
    The announcement was an unintelligible garble.
  staff show sympathy: |
    When I said my husband had died, the agent gently took care of everything.
    the attendant sat with me through my panic attack
    She really listened and understood why it mattered.
    The clerk saw him trembling and fetched a chair and some water.
    They were so patient with my autistic son.
    He calmed me down and told me we'd work it out together.
    For once I felt that somebody at the company cared.
  snap at a member of staff: |
    I lost my temper with the poor girl on the helpline and it wasn't her fault.
    feel awful for yelling at the call centre guy
    I owe your receptionist an apology for how I spoke to her.
    He'd been short with the waiter, and it nagged at him all night.
    I took my bad day out on a cashier.
    She wished she hadn't sworn at the driver.
    We made a scene and then found the error was ours.
