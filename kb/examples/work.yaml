# Sentences in which each situation of work holds.
source: model-written
examples:
  career success: |
    Things are really taking off for me professionally.
    best year of my career so far
    She had risen to the top of her field.
  get a job: |
    They rang this morning and the position is mine.
    GUESS WHO'S EMPLOYED
    After eighty applications, somebody said yes.
    "Can you start on Monday?" the manager asked, and shook his hand.
    When I was told I had been chosen for the post.
    Signed the contract today!
    The email began "We are pleased to offer you".
    She was taken on at the bakery the same afternoon.
    I heard back from the interview and they want me.
    Six months of searching are over, I've found work.
  get a dream job: |
    I've wanted to be a zookeeper since I was five, and today they hired me.
    somebody is going to PAY me to write about football
    The one studio she had always longed to work for said yes.
    It's the role I've been aiming at my whole life, and it's mine.
    He would be flying for a living, just as he'd promised himself as a boy.
    Landed the perfect position at my favourite museum.
    I remember the day the orchestra I grew up listening to offered me a chair.
  get an internship: |
    I'll be spending the summer at the newspaper as a trainee!
    got the placement!!
    The garage has agreed to take him on as an apprentice.
    Out of three hundred students they picked me for the summer programme.
    She was offered twelve weeks' work experience in the lab.
    My co-op term is sorted, the engineering firm said yes.
    When the law office accepted me as an intern.
  be promoted at work: |
    As of Monday I'm head of the department.
    ur looking at the new team lead
    They've moved me up to senior after two years.
    She was made partner at thirty-four.
    The supervisor's job came up and it went to me.
    New title, new office, my name on the door.
    When my boss told me I'd be running the branch.
    He came home with sergeant's stripes.
    I've gone up a grade at last.
    From the shop floor to store manager in five years!
  see a loved one get on at work: |
    My daughter has just been made head chef.
    hubby got the job!!!
    Our son rang to say they've put him in charge of the whole region.
    She watched her wife's name go up on the partners' board.
    After a year of looking, my brother starts work on Monday.
    Mum's been promoted at fifty-eight.
    My best friend landed the role she was after.
  get a pay rise: |
    I asked for five percent and they gave me eight.
    salary's going up from next month
    There's an extra three hundred in my packet from now on.
    His hourly rate was bumped up by two dollars.
    They reviewed my pay and put it up.
    She came out of the meeting earning a fifth more.
    The union got us all a decent increase.
  get a work bonus: |
    There was an extra month's pay in December's slip.
    bonus just landed and its a big one
    The owner handed each of us an envelope for the good year.
    She was given two thousand on top for finishing the project.
    Profit share came in at double last year's.
    We all got a thank-you payment from the firm.
    His commission cheque had an unannounced reward added.
  be made permanent: |
    No more temping, they're keeping me on.
    probation passed, they're stuck with me now
    After four years of short contracts she has an open-ended one.
    The committee voted to grant him tenure.
    I'm going from agency to staff next month.
    They've signed me for another three years.
    My trial period ended today with a proper contract.
  do well in an interview: |
    I had an answer for everything and the panel were nodding along.
    think they liked me, we ran 20 mins over just chatting
    She walked out knowing she had won the room.
    They were already talking about start dates by the end.
    I'm through to the final round.
    The hiring manager said mine was the best answer she'd heard.
    He sailed through the technical questions.
  be called to interview: |
    They've read my CV and want to meet me on Thursday.
    made the shortlist!
    At last one of the firms has asked her to come in.
    A recruiter phoned to set up a chat with the director.
    The letter invited him to appear before the selection panel.
    I've got an interview at the hospital!
    My application got through and they'd like to see me.
  be praised at work: |
    My manager told the whole team mine was the best report she'd read.
    got a shout out from the ceo today
    "We couldn't have done it without you," the director told him.
    I was rated outstanding in every category.
    Her photo is on the staff wall as this month's star.
    A client wrote to my boss just to say how good I'd been.
    When the foreman said I was the best worker he had.
  close a deal: |
    They signed this afternoon, three years, full price.
    we won the pitch!!
    After months of talks she shook hands on the biggest order in the firm's history.
    Our tender beat six others.
    The client said yes and the paperwork's in.
    He sold two houses before lunch.
    I've brought in the account everyone said was impossible.
  hit a work target: |
    I made my number with a week to spare.
    130% of quota baby
    We delivered two days early and below cost.
    Her team met every goal for the quarter.
    The report went in at 4:58, on time.
    Our branch beat its sales figure for the first time.
    He cleared the whole backlog by Friday, as promised.
  finish a big project: |
    Eighteen months of work went live today.
    its done. its shipped. im going to sleep
    They stood on the bridge they had spent four years building.
    We handed over the last phase this morning.
    The migration is complete and nothing broke.
    She closed the final file on the job that had eaten her year.
    All those late nights, and the launch came off.
  give a good presentation: |
    I didn't look at my notes once and they applauded at the end.
    smashed my talk
    The board hung on her every slide.
    People came up afterwards to ask for a copy.
    He had the room laughing and then agreeing.
    The demo worked and I handled every question.
    My speech at the conference went down a storm.
  have an idea taken up: |
    The rota I suggested is being rolled out to every branch.
    they're actually going with my design
    The board backed her plan and gave it a budget.
    I mentioned it in passing and now it's company policy.
    His scheme got the nod this morning.
    Management said yes to my pilot.
    Of the five concepts, they picked ours.
  see a business thrive: |
    We're booked solid until March and hiring two more.
    my little shop just had its 1000th order
    The cafe is in the black for the first time.
    Her market stall had grown into three stores.
    Sold out by ten again today.
    A complete stranger bought one of my prints, my very first customer.
    Our turnover has doubled in a year.
  earn a first wage: |
    I remember holding that first brown envelope of my own earnings.
    first ever payday!!
    At sixteen he had money nobody had given him.
    I took my parents to dinner with my very first pay.
    She looked at the slip, the first she had ever worked for.
    Eighty pounds from my Saturday job, the first I've ever made.
    My first month's salary has just gone in.
  get a generous tip: |
    Table six left a hundred on a forty dollar check.
    a customer just gave me 50 for carrying two bags
    She lifted the saucer and found a week's rent under it.
    One passenger told me to keep the change from a fifty.
    The gratuity was bigger than the bill.
    My regular slipped me an envelope for the holidays.
    He made more from one diner than from the whole shift.
  retire after a career: |
    Forty-one years, and today I handed in my badge for good.
    no more alarms ever, im a pensioner
    They gave her a clock and a send-off, and the garden was waiting.
    Dad hung up his tools on Friday after a lifetime in the trade.
    From tomorrow every day is Saturday.
    I've taught my last class and my time is my own.
    He drew his pension at sixty and bought a boat.
  new chapter at work: |
    Big changes ahead for me on the job front.
    transferring to the coast office next month, new adventure
    A whole new stage of her working life was opening.
  start a new job: |
    Lanyard on, lunch packed, day one here I come.
    new job starts monday!
    She ironed a blouse for her first morning at the firm.
    I'm joining the design team next week.
    Met my new colleagues today and got my desk.
    He begins at the depot tomorrow.
    Pleased to share that I'm taking up a post at the council.
  start a business: |
    We open our doors on Saturday.
    registered the company today, its real
    She quit the agency to set up on her own.
    The van has my name on the side and the first job's booked.
    My online shop goes live tonight.
    Two brothers put their savings into a little brewery.
    I'm working for myself from January.
  change career: |
    After fifteen years in banking I'm training to be a midwife.
    goodbye law, hello carpentry
    At forty-five he left the army to teach.
    I'm swapping the office for a farm.
    She enrolled on a coding course to begin again in a new field.
    Gave notice today to try something completely different.
    It's a whole new line of work for me.
  apply for a job: |
    Just sent off my application, fingers crossed.
    threw my hat in the ring for the manager role
    She polished the cover letter and pressed Send.
    I've gone for a vacancy at the library.
    He dropped his resume at every cafe on the street.
    Five more forms submitted tonight, so let's see.
    I've put my name forward for the opening upstairs.
  wait to hear about a job: |
    They said they'd let me know by Friday.
    jumping every time the phone rings in case its them
    It's between me and one other candidate.
    She refreshed her inbox for word from the panel.
    They're checking my references, so any day now.
    The promotions are announced tomorrow and my name's in.
    He should find out this week whether he got it.
  have leave coming: |
    Two more shifts and then a fortnight off.
    auto reply is written, roll on 5pm
    My time off for June has been signed.
    She crossed off the days until her week away from the ward.
    Long weekend coming up and I'm not taking the laptop.
    Only three sleeps till my annual leave.
    His sabbatical begins next month.
  test at work: |
    Tomorrow is make or break for me at the office.
    big scary day at work coming up
    Everyone would be watching how he handled the first solo shift.
  face a job interview: |
    I'm in the lobby and they'll call me in any minute.
    interview at 10, havent slept
    She rehearsed her greatest weakness in the mirror.
    Tomorrow I'm up in front of four people for the post.
    He wiped his palms and waited with the other candidates.
    Final round is on Thursday and I keep going over my answers.
    When I was about to be questioned for my first job.
  face a work presentation: |
    I'm on after lunch in front of two hundred people.
    have to pitch to the directors at 9 and my slides arent done
    She ran through her opening line again outside the boardroom.
    They've asked me to speak at the all-hands.
    His turn at the lectern was ten minutes away.
    Tomorrow I've got to stand up and explain these figures.
    The client demo is in an hour and I'm leading it.
  be called in by the boss: |
    "Have you got a minute? Shut the door."
    manager just sent "we need to talk" with no context
    A meeting with HR has appeared in my calendar with no subject.
    He was told the director wanted him upstairs at once.
    I've been asked to come in early and bring my laptop.
    She was summoned to the corner office and not told why.
    My supervisor wants a word before I leave.
  face a review at work: |
    My annual appraisal is at two.
    inspectors are in tomorrow, everyone's on edge
    She was about to be observed and graded for a whole shift.
    The auditors arrive on Monday to go through my books.
    Today's the day I go in and ask for more money.
    His six-month evaluation was coming and he couldn't read the signs.
    Head office is visiting to assess us this week.
  have a deadline looming: |
    It's due at nine and I'm only halfway.
    three days left and two weeks of work
    The clock was running down on her submission to the client.
    We go to print tonight and four pages are blank.
    I don't see how we finish by Friday.
    The launch date is bearing down on us.
    He had until five to get the bid in.
  have a job at risk: |
    They're cutting forty posts and we find out who next week.
    restructure announced, my whole team might go
    One more bad month and he would be out.
    We've all been put into consultation.
    There's talk that the plant will close.
    My contract ends in March and nobody will say if there's another.
    She had been asked to reapply for her own position.
  get a warning at work: |
    It's gone on my file, and next time I'm out.
    got written up for being 4 mins late
    She was given thirty days to improve.
    I had to sign a formal reprimand today.
    "Consider this your last chance," the foreman told him.
    They've started disciplinary proceedings against me.
    That's my second strike with management.
  be out of one's depth at work: |
    Day three and they've left me running the place alone.
    no clue what anyone in this meeting is talking about
    Nobody showed her the system and the queue was growing.
    I've been handed a project I have no idea how to do.
    He nodded along, understanding none of his new duties.
    This role needs skills I simply haven't got.
    I'm sinking here and there's no one to ask.
  career setback: |
    My career has taken a real knock this year.
    work stuff has not gone my way
    His prospects at the firm had dimmed.
  lose a job: |
    As of today I'm unemployed.
    no job anymore, so thats that
    She carried her things to the car in a cardboard box.
    When my father's work came to an end and mine with it.
    They took my pass and that was twelve years finished.
    He no longer had anywhere to go on Monday mornings.
    My employment ended last week, not by choice.
  be fired from a job: |
    They told me not to bother coming back.
    welp, got the boot
    Security walked him out before lunch.
    I was let go for missing too many shifts.
    "We're terminating you, effective immediately," she was told.
    My boss gave me my marching orders.
    I remember being dismissed from the restaurant in my second week.
  be laid off: |
    My role no longer exists, along with two hundred others.
    got caught in the cuts today
    The factory shut and we were all sent home for good.
    Her whole department was moved overseas.
    Nineteen years, and I'm a line in a cost saving.
    He was handed a severance package in the restructuring.
    They're downsizing and I was on the list.
  see a loved one lose work: |
    My husband came home at noon with his things in a box.
    dad's plant is closing and he's out after 30 yrs
    They let my sister go this morning.
    Her son had been sacked and wouldn't leave his room.
    My wife's post was cut, so we're down to one income.
    Mum got her redundancy letter today.
    His partner's contract was ended without notice.
  be out of work: |
    Month nine without a job.
    another day of job boards and daytime tv
    He had not had a wage since the mill closed.
    I've been signing on since spring.
    There's nothing going round here for someone my age.
    She dreaded being asked what she did, because she did nothing now.
    Graduated a year ago and I'm still not employed.
  be turned down for a job: |
    They rang this morning and the position went to someone else.
    another "unfortunately on this occasion"
    The email began "We regret".
    Four rounds of interviews and it's a no.
    She was told she wasn't the right fit.
    I heard back from the interview and they don't want me.
    When I learned I had not been chosen for the post.
    Overqualified, they said, and showed him the door.
    They've decided to move forward with other applicants.
    I came second for the role again.
  hear nothing from employers: |
    Ninety applications and not even an acknowledgement.
    they said id hear by friday. that was a month ago
    Her CVs went out and nothing ever came back.
    The recruiter was all over me and has now gone silent.
    I did their unpaid task and never got a word.
    It's like posting resumes into a black hole.
    None of the firms he wrote to answered.
  do badly in an interview: |
    I had no answer for anything and the panel stopped writing.
    rambled for 5 mins and got the company name wrong
    She walked out knowing she had lost the room.
    It was meant to last an hour and they ended it after fifteen minutes.
    He dried up on the first technical question.
    I made a complete hash of it with the hiring manager.
    They asked why I wanted the job and I just stared.
  have a job offer withdrawn: |
    I'd already resigned when they called to say the role was frozen.
    offer pulled three days before my start date
    She had moved cities for a post that was then cancelled.
    They said yes on Monday and took it back on Thursday.
    The position he'd been promised lost its funding.
    My contract won't be continued after all.
    We regret that we can no longer honour our offer, the letter told me.
  be demoted at work: |
    I'm back on the shop floor after two years as manager.
    now reporting to the guy i used to supervise
    They took her team away and gave her the filing.
    He was knocked down a rank.
    My title has lost the word "senior".
    I've been removed as lead and put on support.
    They moved me down a grade and out of my office.
  have pay cut: |
    Same work, ten percent less from next month.
    down to two shifts a week
    They've scrapped our overtime rate and the bonus.
    His salary was reduced with a single email.
    We've all been asked to accept lower wages.
    Her hours were halved after Christmas.
    The new commission scheme leaves me four hundred a month worse off.
  get a bad appraisal: |
    I was rated "below expectations" in nearly everything.
    review was an hour of what i do wrong
    Her manager said the year had been a disappointment.
    I finished the quarter bottom of the sales table.
    The report came back from my boss covered in red.
    He was told his work wasn't up to standard.
    Two out of five, after the year I've put in.
  have a project scrapped: |
    A year's work, and they killed it in a ten-minute meeting.
    our product got canned a week before launch
    The board threw out her plan without discussion.
    Priorities have changed, so everything we built goes in a drawer.
    His design will never be made now.
    They pulled the budget from my programme.
    I pitched it and the answer was a flat no.
  lose a client: |
    Our biggest customer is going to a competitor.
    they walked away the day before signing
    The account she had run for ten years gave notice.
    The backer has changed his mind.
    We didn't get the renewal, and that's a third of our income.
    Two of my regulars have dropped me this month.
    He watched the sale slip away over one clause.
  see a business fail: |
    After eleven years we serve our last meal on Sunday.
    winding up the company today, we ran out of cash
    He turned the sign to Closed for the final time.
    The liquidators came for the stock.
    My startup didn't make it.
    Her salon never recovered and the lease was given up.
    The family firm folded on my watch.
  see a colleague leave: |
    The desk next to mine is empty after six years.
    my fave coworker handed in her notice, who do i eat lunch with now
    We signed his card and watched him go.
    The best manager I ever had is moving on.
    She hugged everyone on the ward and gave back her keys.
    It won't be the same here without you.
    One by one the old team has gone elsewhere.
  be stuck in a job: |
    Eight years at the same desk and no way up.
    cant stand it here, cant afford to leave
    He could see the next thirty years, and they were all this.
    There's nowhere to progress to in this company.
    It was meant to be temporary, and that was a decade ago.
    She stayed for the insurance and for nothing else.
    I'm going nowhere in this role.
  burn out at work: |
    I sit in the car park each morning unable to go in.
    nothing left in the tank, this job has emptied me
    The doctor has ordered six weeks away from the office.
    She wept in the supply cupboard between patients.
    I used to care about this work and now I'm just numb.
    He came home, lay on the floor and couldn't face another shift.
    Even after a weekend I'm too worn out to open my inbox.
  miss family life for work: |
    I saw her first steps on a video in the break room.
    on shift while everyone's opening presents
    The kids are asleep when I leave and when I get back.
    He spent their anniversary in an airport hotel on business.
    Another school play I couldn't get away for.
    She ate her birthday cake alone on the night shift.
    Three months on the rig, and my son hardly knows me.
  injustice at work: |
    The way staff are treated here isn't right.
    one rule for management and another for us
    Her employer had dealt with her shabbily.
  be passed over at work: |
    The supervisor's job came up and it went to someone I trained.
    overlooked AGAIN for a guy who's been here 6 months
    She had acted in the role for a year, and they hired an outsider.
    Everyone from my intake has been moved up but me.
    He was told to wait another cycle, for the third time.
    I had the best figures and they chose her.
    When a junior colleague was made my boss instead of me.
  have credit stolen: |
    He presented my slides with his name on them.
    said it in the meeting, silence. he repeats it, genius
    My manager got an award for the system I built.
    She listened as her own plan was praised as someone else's.
    I wrote the whole report and I'm not even mentioned.
    "Something I came up with," said his boss, of his idea.
    A coworker told the director that my fix was hers.
  be underpaid at work: |
    The new hire I'm training earns more than I do.
    five years, twice the duties, same wage
    She found out the men on her team made a third more.
    Record profits, and we got twelve cents an hour.
    It works out at less than the legal minimum.
    I asked for an increase and was offered a mug.
    He did a manager's job on a clerk's salary.
  go unpaid for work: |
    It's the 10th and last month's wages still haven't come.
    client has had the logo since may and i havent seen a penny
    The owner pockets whatever customers leave for us.
    Twenty hours were missing from her payslip.
    They never gave me my final check.
    He picked fruit all summer and the farmer refused to settle up.
    We're made to clock out and then keep cleaning.
  be dismissed unjustly: |
    I told them I was pregnant and a week later I was out.
    sacked by text for being in hospital
    He reported the safety breach and lost his job for it.
    No reason, no hearing, just a disabled login.
    They got rid of her a month before her pension vested.
    I was made to resign over something my manager did.
    Ten spotless years and they threw me out on a made-up charge.
  be refused time off: |
    I asked for one day for the funeral and they said no.
    holiday i booked in january just got revoked
    She was told to come in, fever or not.
    Nine hours on the till and no break allowed.
    Every leave request I put in gets rejected.
    His boss wouldn't release him for his own graduation.
    Apparently we're too busy for me to see the dentist.
  be made to work extra: |
    At five to five he told us nobody was going home.
    so much for my day off, been ordered in
    Saturdays are now compulsory.
    She had her coat on when the manager handed her another three hours.
    I was told to cancel my plans and cover the night.
    They keep us an hour past closing every shift.
    We have no say about the overtime.
  have work dumped on one: |
    Two people left and I've inherited both their jobs.
    he went on holiday and left it all on my desk
    Somehow everything nobody wants ends up with her.
    "You don't mind finishing this, do you?" and off she went.
    I'm doing my manager's tasks on top of my own.
    They keep adding duties to my plate.
    He was landed with the whole stocktake while the rest went to the pub.
  have shifts changed without notice: |
    I turned up and found I'd been moved to nights.
    rota changed at 11pm for a 6am start
    Nobody told her she was now down for Sunday.
    They swapped my days after I'd arranged childcare.
    His shift was cancelled while he was on the bus to it.
    The schedule gets rewritten every week with no warning.
    I was marked absent for hours they added behind my back.
  see favouritism at work: |
    The owner's nephew walked straight into a director's job.
    funny how her mates always get the good shifts
    You only get on here if you golf with the boss.
    The manager's pet could do no wrong.
    The post was never advertised; it went to a friend.
    He strolls in at ten and nothing's said, but we get docked.
    The same inner circle gets every trip and bonus.
  train one's replacement: |
    I have six weeks to teach my job to the people taking it.
    showing the new guy everything so they can get rid of me
    Her severance depended on handing over to the offshore team.
    Turns out the "assistant" I coached was hired to succeed me.
    He came back from leave to find a cheaper man in his chair.
    They've asked me to document my role for the software that will do it.
    My position has been given to a graduate on half the pay.
  go unthanked at work: |
    I stayed all weekend to save the launch and nobody said a word.
    everyone got a mention except me
    Twenty years' service passed without so much as a card.
    They only notice what I do when it isn't done.
    She kept the place running, and no one knew her name.
    Not one thank-you for all the extra shifts.
    His efforts were simply taken as read.
  be shouted at by the boss: |
    My manager tore into me in front of the whole office.
    just got screamed at over a stapler
    The chef bawled in his face until the kitchen went quiet.
    She slammed the desk and called my work garbage.
    I got a ten-minute dressing-down on the shop floor.
    When my supervisor raised his voice and called me useless.
    The foreman let rip at her for asking a question.
  be watched over at work: |
    I have to copy my manager on every email.
    boss messages if my dot goes yellow for 2 mins
    They log how long we spend in the toilet.
    He stood behind her chair while she typed.
    I'm asked for a status update every half hour.
    She rewrites every sentence I produce.
    We can't order a pen without his sign-off.
  be undermined by a colleague: |
    She's sweet to my face and tells the boss I'm not coping.
    coworker "forgot" to tell me the meeting moved
    He went behind my back to get me taken off the account.
    A teammate had been keeping a list of her mistakes for HR.
    My deputy tells the staff to ignore what I say.
    Someone on my own team altered my figures to make me look bad.
    He copies in the director whenever he can show me up.
  be shut out at work: |
    They decided the future of my project in a meeting I wasn't invited to.
    found out from the intern, as usual
    Her suggestions were met with silence and the next item.
    I've raised it with HR three times and nothing happens.
    I've been dropped from the email chain.
    The team goes to lunch and nobody asks him.
    Management never listens to those of us on the floor.
  be harassed at work: |
    My supervisor keeps putting his hand on my back and commenting on my body.
    boss sent me another creepy late night pic
    She was told the promotion depended on dinner at his flat.
    The crew make filthy jokes about me every shift.
    His manager cornered him in the stockroom again.
    I'm bullied daily in that office.
    A senior colleague won't stop propositioning me.
  be abused by a customer: |
    A man called me an idiot because we'd run out of oat milk.
    lady threw her receipt in my face today
    The caller swore at her for twenty minutes.
    I got screamed at over an expired coupon.
    A diner snapped his fingers and told him he was too stupid to wait tables.
    They ran me ragged all night and wrote an insult on the tip line.
    A passenger spat abuse at me for checking her ticket.
  have a colleague who shirks: |
    He watches videos all day while the rest of us answer the phones.
    guess who's "sick" on a friday again
    She vanishes whenever a delivery needs unloading.
    My coworker takes two-hour lunches and leaves at four.
    His partner on the line did about a third of the boxes.
    One of our team hasn't finished a task since March.
    The night shift leave everything undone.
  have lunch taken at work: |
    My sandwich had my name on it and it's gone from the fridge.
    whoever ate my yogurt, i will find you
    She found her tub in the office sink, empty.
    Someone has finished my milk again.
    A colleague was sitting there eating my leftovers.
    They drained the coffee pot and left it for the next person.
    Third time this month his curry has walked from the staff room.
  watch a colleague fawn: |
    He laughs at the director's jokes before they're finished.
    "brilliant idea boss" every five mins, give it a rest
    She brings the manager a latte and a compliment each morning.
    They watched him grovel his way round the senior table.
    My coworker has taken up golf purely to flatter the chief.
    The bootlicking in that meeting was something to see.
    He agrees with whoever has the biggest office.
  clash with a colleague: |
    We had a stand-up row in the middle of the planning meeting.
    me and the other supervisor are at war again
    The two engineers were barely speaking after the review.
    Things got heated between me and my manager today.
    She and the accountant went at it over the budget.
    He and I lock horns on every decision.
    I had words with a coworker about the rota.
  walk out of a job: |
    I put my apron on the counter and left mid-shift.
    told him where to stick his job
    She dropped her keys on the desk and said she was done.
    That was the last straw, so I resigned there and then.
    Half the kitchen downed tools and never came back.
    He sent a two-word email and took the lift down.
    I quit without notice after what they said.
  have demands keep changing: |
    Version fourteen, and now they prefer the first one.
    the brief has changed three times since lunch
    Each time she finished, they wanted something else.
    "Just one more small thing" has doubled the project.
    Yesterday's top priority is today's waste of time.
    They raised the target the moment we reached it.
    He rebuilt it to the new spec and the spec moved again.
  slip at work: |
    I dropped the ball at the office today.
    not my finest hour on shift
    She had let something slide and her manager had noticed.
  make a mistake at work: |
    I ordered ten thousand instead of one thousand.
    just sent the wrong prices to every customer
    She realised she had paid the supplier twice.
    My typo went out on fifty thousand brochures.
    He cut the whole batch an inch short.
    When I gave a patient the wrong chart and had to report it.
    The error in the accounts was mine.
  miss a deadline: |
    It was due on Friday and I still haven't sent it.
    tender closed at noon, i submitted at 12:07
    She had to tell the client it wouldn't be ready.
    We overshot the delivery date by three weeks.
    His copy came in after the paper had gone to press.
    I didn't get the figures to the board in time.
    The filing date went past and I hadn't done it.
  be late for work: |
    I woke at nine for a shift that began at eight.
    running 40 mins behind, pls tell the boss
    He slid into the meeting half an hour after it started.
    That's the third time this week I've clocked in after the bell.
    She arrived to find the shop unopened and the manager waiting.
    I completely forgot the morning call and joined as it ended.
    Overslept on my second day.
  flounder in a presentation: |
    I stood there in front of the board and no words came.
    voice shook, slides in the wrong order, kill me
    She lost her place and shuffled her cards in the silence.
    They asked one question about the numbers and I fell apart.
    He mumbled through it, scarlet, while people checked their phones.
    My demo died and I babbled for ten minutes.
    The talk was a car crash from my first sentence.
  have to dismiss someone: |
    Tomorrow I must tell a father of three that he has no job.
    had to let two of my team go today
    She read the redundancy script to people she had hired.
    I've been told to choose which five we lose.
    He slid the letter across to his oldest employee.
    She cried when I said we couldn't keep her.
    Sacking a friend is the hardest thing I've done as a manager.
  work drudgery: |
    Another day, another slog at the office.
    work is such a grind lately
    The job was dull from morning to night.
  sit in endless meetings: |
    Six hours of calls and nothing decided.
    we are having a meeting about the next meeting
    The committee entered its third hour on item two.
    My calendar is solid from nine to five with people talking.
    He doodled as the ninetieth slide went up.
    This fifteen-minute stand-up has lasted an hour.
    All of that could have been said in two lines.
  do monotonous work: |
    I copy numbers from one sheet to another for eight hours.
    scan, beep, bag, repeat
    She put the same screw in the same hole all day.
    No customers since ten and the clock has stopped moving.
    Four hundred more envelopes to stuff.
    Every shift is identical to the last.
    He stamped forms until his mind went grey.
  return to work unwillingly: |
    Sunday night already, and the office tomorrow.
    ugh monday
    The holiday's over and six hundred emails await.
    She lay looking at her uniform, putting off the moment.
    I'd give anything not to go in today.
    Leave ends this week and I'm not ready.
    He dragged himself back to his desk after the long weekend.
  be swamped with work: |
    For every ticket I close, five more come in.
    300 unread and the phone wont stop
    We're three people down and the ward is full.
    Her in-tray had spilled onto the floor.
    I've got six projects and all are urgent.
    There aren't enough hours to get through it all.
    He was run off his feet from the moment they opened.
  work long hours: |
    In at seven, out at eleven, again.
    day 13 straight
    She hadn't left the office in daylight for a month.
    That's a seventy-hour week and it's only Friday.
    Still at my desk and the cleaners have gone home.
    He came off one shift and went straight onto another.
    I ate dinner at my keyboard for the fourth night running.
  be contacted out of hours: |
    My manager rang at 11pm about a spreadsheet.
    on a beach and getting "quick question" texts from work
    The office called her twice during the wedding.
    He expects replies on Sunday mornings.
    The team chat pings all through my evening.
    I'm off sick and they keep phoning for passwords.
    His boss's messages began at five in the morning.
  work in unsafe conditions: |
    They send us up on the roof with no harness.
    the guard's been off that saw for months
    We breathe the fumes all day and there are no masks.
    The fire exits in the warehouse were chained shut.
    She was left alone at night with violent patients.
    I'm told to drive a truck with failing brakes.
    The men dug on under props everyone knew were rotten.
  release from work: |
    The pressure at the office has finally lifted.
    busy season is OVER
    At last she could put the job out of her mind.
  get time off work: |
    Laptop shut, and that's me until Tuesday.
    boss sent us home at 2!
    No shift today, so I'm still in bed.
    She had a whole free weekday to herself.
    It's Friday and I've clocked out.
    First morning of my leave and no alarm.
    They gave him the rest of the week to rest.
  leave a bad job: |
    I walked out of that place for the last time and could breathe.
    never have to see that manager again
    She deleted the work chat and slept for ten hours.
    Handed back the uniform after three miserable years.
    I'm free of the call centre at last.
    His headaches stopped the week he resigned.
    Getting out of that company was the best thing I ever did.
  keep one's job: |
    The list came out and my name wasn't on it.
    still employed, phew
    They've found the money to save our unit.
    The tribunal ordered them to take her back.
    I thought I was being sacked, but I'm staying.
    The plant won't close after all.
    He came through the restructuring with his post intact.
  be backed by the boss: |
    My manager told the customer I was right and to leave.
    boss took the heat for me today
    "Any complaint about her comes through me," the director said.
    He fought head office to get me my raise.
    She told me to go to my dad and not think about work.
    When it went wrong, his supervisor stood beside him.
    I know my team leader will always stick up for us.
  be covered by a colleague: |
    She took my Saturday so I could go to the wedding.
    coworker stayed late to help me finish, legend
    The others split my rounds while I was ill.
    He quietly handled her calls all afternoon.
    A teammate caught my error and fixed it before anyone saw.
    Thanks for stepping in for me yesterday.
    I came back from leave to find they'd cleared my queue.
  be mentored at work: |
    An old hand spent months teaching me everything he knew.
    my senior sits with me every friday to go thru my work
    She introduced him to everyone who mattered and told him what to say.
    I owe my career to my first editor.
    The head nurse guided her patiently through that first year.
    He put my name forward and coached me for the panel.
    My supervisor saw something in me and brought it on.
  be given responsibility: |
    They've handed me the keys to the shop.
    im running the whole launch?!
    The director left her to handle the biggest client alone.
    "It's your call, I trust your judgement," my boss said.
    I've been given my own budget and team.
    He was chosen to mind the farm while the owner was away.
    For the first time they let me do the operation myself.
  work in a close team: |
    When one of us is struggling, everyone mucks in.
    honestly have the best coworkers
    The crew knew each other's moves without a word.
    We laugh all day and nobody's left to cope alone.
    I can count on every person on my shift.
    It's the people that keep me here.
    Her unit had been through everything together.
  be celebrated by colleagues: |
    I came in to find my desk covered in balloons.
    the team got me a cake!!
    The whole ward had signed a card and bought her a necklace.
    They lured me to a "meeting" that was a baby shower.
    Everyone stood and clapped on his twentieth anniversary with the firm.
    The boss turned up with pizza for all of us.
    My workmates secretly organised a send-off.
  hear of a sudden departure: |
    The CEO is gone as of this morning and nobody knows why.
    wait, she QUIT?
    His desk was cleared overnight.
    Out of the blue our manager announced it was her last day.
    An email says the finance chief has left, effective now.
    None of us saw his resignation coming.
    I got back from lunch and my teammate no longer worked here.
  do as the boss says: |
    I didn't agree, but she's in charge, so I did it.
    yes sir no sir, whatever you want
    He swallowed his objection and redid it their way.
    It's not my place to argue with head office.
    We were told to sign, so we signed.
    She said nothing and carried out the instruction.
    I just do what I'm told and go home.
  find one's work worthwhile: |
    A patient walked again today, and that's why I do this.
    genuinely look forward to mondays
    She went home tired, knowing she had made a difference.
    Twenty years in and I wouldn't do anything else.
    Seeing a family move into a house I built never gets old.
    He lost track of time at the bench and didn't mind.
    My job means something to me.
  watch peers get ahead: |
    Everyone I graduated with is a director now, and here I am.
    another "thrilled to announce" post from my old deskmate
    He read of his friend's new title and put the phone face down.
    She has the career I was supposed to have.
    Why does it all fall into his lap and never mine?
    My younger cousin already runs her own firm.
    I clapped for her award and wished it were me.
  leave colleagues in the lurch: |
    I called in sick when I wasn't, and they were slammed.
    feel awful leaving the team right before the busy season
    Because of her, the others had to stay until midnight.
    I forgot to show up and he worked the shift alone.
    He took his holiday knowing they couldn't cope.
    My unfinished part landed on a coworker with a new baby.
    I kept my job and said nothing while they lost theirs.
  feel a fraud at work: |
    Any day now they'll realise I don't belong here.
    pretty sure they hired me by mistake
    She put every success down to luck and waited to be found out.
    Everyone else in the room seems like a real engineer.
    They call me the expert and I'm bluffing.
    He was sure the promotion had been meant for someone cleverer.
    I can't shake the sense that I'm not good enough for this role.
  look back on an old job: |
    I still think about those summers behind the bar with the old gang.
    drove past my first office, good times
    He kept his miner's lamp and told its stories on Sundays.
    We were paid nothing at that paper and never laughed so much.
    The smell of sawdust takes me back to my apprenticeship.
    She found her old name badge and smiled for a long while.
    Those early days in the garage were the best we had.
  employer treats staff well: |
    They kept me on full pay right through my treatment.
    company just gave everyone fridays off
    Flexible hours, fair wages and managers who listen.
    The firm paid for her degree.
    When orders dried up, the owner cut his own salary and kept us all.
    It's a place that really looks after its people.
    He got six months' leave with the baby, no questions asked.
  hear empty words from management: |
    "We're a family," they said, a week before the layoffs.
    no raises but hey, a wellness webinar
    Another staff survey that will change nothing.
    She had heard "your feedback matters" too often to look up.
    They call it an exciting journey, which means cuts.
    Sure, the promotion is coming next year, like every year.
    The chief spoke of shared sacrifice from his yacht.
