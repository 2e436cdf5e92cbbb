# Sentences in which each situation of school holds.
source: model-written
examples:
  academic success: |
    My studies are going brilliantly this year.
    school is actually going so well
    She shone at everything the college set her.
  pass an exam: |
    The results are up and I got through.
    PASSED!!!
    She ran her finger down the list and there was her number.
    I needed fifty and got sixty-four.
    When I learned I had been successful in my final examinations.
    That's anatomy cleared, no resit for me.
    He opened the envelope and he had made it.
    All four papers, all passes.
    I remember the day I heard I'd got my school certificate.
    We both came through the entrance test.
  excel in an exam: |
    Ninety-eight percent on the chemistry final!
    absolutely destroyed that midterm
    She dropped only one mark on the whole paper.
    I knew every answer and wrote until the bell.
    His entrance score was in the top one percent.
    The examiner said it was the best oral she'd heard all year.
    When I did far more than pass the hardest test of the year.
  pass a course: |
    That's statistics done and the credits are mine.
    made it thru organic chem, never again
    She's been cleared to go on to third year.
    I got through every module this term.
    He completed the evening class and has the certificate.
    Final grade is in and I don't have to take it again.
    When I heard I was moving up to the next form.
  get high marks: |
    My essay came back with an A on it.
    4.0 this semester!!
    Her report card was top grades from start to finish.
    I got a first for my coursework.
    Twenty out of twenty, said the red ink.
    He opened his results and they were all nines.
    When my grades turned out to be excellent.
  come top of the class: |
    Nobody in the year scored higher than me.
    ranked 1st out of 240
    Her name headed the list once again.
    I'm giving the graduation speech as the best student.
    He beat the whole form in mathematics.
    When the teacher announced that I had come first.
    Mine was the only A in the group.
  make the honour roll: |
    A letter from the dean says I'm among this term's top students.
    honor roll third time running
    His name went up in gold on the merit board.
    I've been invited into the honor society.
    She was named pupil of the term in assembly.
    My average earned me a place on the president's list.
    They gave me a certificate for academic distinction.
  see marks improve: |
    From a D in autumn to a B now.
    gpa is finally climbing
    Each test she took came back a little higher.
    The tutoring is working, I'm up fifteen points.
    He has been moved up a set in maths.
    My essays are scoring much better than last year.
    I've turned my average around.
  pass against expectation: |
    I was certain I'd failed, and I got a B.
    guessed half of it and PASSED?? how
    She checked the name twice, since the mark couldn't be hers.
    I never opened the book and somehow got through.
    He had already booked the resit when the pass came.
    When I got a good grade on a paper I thought I had ruined.
    Nobody, me included, thought I'd make it through physics.
  scrape a pass: |
    The pass mark was forty and I got forty-one.
    a D is a pass and ill take it
    She got through by the skin of her teeth.
    Third attempt, and just over the line.
    One mark fewer and he'd have been repeating.
    It wasn't pretty, but the resit is behind me.
    They rounded me up and I squeaked by.
  pass a driving test: |
    The examiner turned to me and said I'd passed, two minors.
    full licence baby, who needs a lift
    She drove home from the test centre without the L plates.
    Fourth time lucky, I can legally drive!
    He came out of the DMV waving his new license.
    I remember the day I was allowed on the road alone.
    Nailed the parallel park and got my certificate.
  graduate from studies: |
    I walked across the stage and they handed me the scroll.
    officially a graduate!!
    Four years, and I've letters after my name.
    They threw their caps in the air.
    She is the first in her family to finish college.
    When my degree was conferred.
    At fifty-two he finally has his high school diploma.
  graduate with honours: |
    I got a First!
    finished my masters with distinction
    She crossed the stage wearing the gold cords.
    His degree came with the highest classification.
    They read "with highest honors" after my name.
    I left university with the top class of degree and the faculty medal.
    Magna cum laude, while working nights.
  see a loved one graduate: |
    They called my daughter's name and I stood on my chair.
    my baby brother got his degree today
    He watched his wife collect her diploma after six years of night classes.
    There was our boy in his cap and gown.
    Mum finished university at sixty and we were all there.
    Her grandson crossed the stage and she clapped until her hands hurt.
    Both twins are now college graduates.
  complete a doctorate: |
    That's Doctor to you.
    viva done, minor corrections!!
    The committee came back in and said, "Congratulations, Doctor."
    After six years my dissertation has been approved.
    She was awarded her PhD on Friday.
    I survived the defense and they all signed.
    He left the examiners' room with a doctorate.
  qualify in a profession: |
    My registration came through, I'm a real nurse.
    chartered at last
    She was called to the bar in July.
    After seven years of training he can practise on his own.
    I've got my electrician's ticket.
    They pinned on my wings today.
    Licensed to teach as of this morning!
  get a paper published: |
    The journal said yes!
    my first article is out, link below
    She saw her name in print above three years of research.
    The reviewers are satisfied and it appears in June.
    Our study got into the top conference.
    His chapter has been taken by the university press.
    I'm a first author at last.
  win a school prize: |
    My volcano took first place at the fair.
    we won the debate final!
    She was called up on speech day for the history cup.
    The class voted me their president.
    He spelled the last word right and the trophy was his.
    I've been chosen as head girl.
    When my poem won the school competition.
  crack a hard problem: |
    After two hours the proof came out.
    omg i finally get integrals
    She saw the trick, and the rest fell into place.
    I worked out the question nobody else in class could do.
    His answer at last matched the back of the book.
    Weeks of fog, and today the grammar made sense.
    I did the starred exercise without any help.
  be admitted to university: |
    I got in!
    the portal had confetti on it, im going to college
    The thick envelope came from the one place she really wanted.
    When I heard that I had a place to study medicine.
    My top choice has made me an offer.
    He starts law school in the fall, they said yes.
    I was on the waiting list and a spot opened up.
    The university wrote to say I had been selected.
    She found her name among those admitted.
    Firm choice confirmed, see you in September!
    The letter says I have a place!
    I start at the academy in September, they took me.
    I GOT IN
    His name was on the list of those admitted.
    When I heard I had been selected for the nursing course.
    The conservatory said yes.
    I passed the entrance exam and they've offered me a spot.
    She was accepted by the college she'd dreamed of.
  win a scholarship: |
    They're covering all four years of tuition.
    got the bursary!! i can actually go
    The foundation chose her for its award, fees and board included.
    I won't pay a cent for my master's.
    He was given a funded place on the strength of his essay.
    When I was picked for the fellowship.
    The college is paying me to study there.
  get research funded: |
    The council is giving us three years of money.
    GRANT GOT FUNDED
    Her proposal was one of eight chosen from two hundred.
    We can keep the lab open and hire a postdoc.
    On the fourth try the panel backed my project.
    He got the award letter for his fieldwork.
    The trial has its financing at last.
  academic failure: |
    My studies have gone badly wrong this year.
    school is a disaster rn
    He had made a mess of university.
  fail an exam: |
    The results are up and I didn't get through.
    failed. again.
    She ran her finger down the list and her number wasn't there.
    I needed fifty and got thirty-one.
    When I learned I had been unsuccessful in my final examinations.
    That's anatomy flunked, so it's a resit for me.
    He opened the envelope and he hadn't made it.
    The midterm was a total wipeout.
    I remember the day I heard I'd not got my school certificate.
    There was a big F on my test paper.
  fail a course: |
    No credit for statistics, after a whole term.
    didnt make it thru organic chem
    She ended the semester with an F in history.
    I've gone down in two modules.
    His final grade was too low to count.
    The transcript shows a fail for the class I need most.
    When I did not get through my first year.
  get low marks: |
    My essay came back with a D on it.
    1.9 this semester
    Her report card was poor from start to finish.
    Four out of twenty, said the red ink.
    I had the worst score in the room.
    He opened his results and they were all threes.
    When my grades turned out to be dreadful.
  see marks slip: |
    From an A in autumn to a C now.
    my gpa is in freefall
    Each test she took came back a little lower.
    I used to be near the top and I'm sliding.
    He has been moved down a set in maths.
    One class has dragged my whole average down.
    My essays are scoring much worse than last year.
  narrowly miss a pass: |
    The pass mark was forty and I got thirty-nine.
    ONE question off
    She fell half a percent below the line.
    Two more points and he'd have been through.
    They wouldn't round up my 59.6.
    I was a whisker from the grade I needed.
    When I missed the entrance score by the smallest margin.
  repeat a year: |
    My friends are moving up and I'm staying behind.
    doing second year all over again
    He was kept down and sat among younger boys.
    I've got to take the whole class again in the summer.
    She was told she must redo the ninth grade.
    Same books, same room, one year older.
    When I had to do my final year twice.
  fail a driving test: |
    The examiner turned to me and said I hadn't reached the standard.
    hit the kerb, instant fail
    Her instructor drove her home from the test centre, L plates still on.
    Third go and still no licence.
    He rolled through a stop sign and that was the end of his road test.
    I was two marks short on the theory, so no driving yet.
    One major at the roundabout and I have to book again.
  be refused a university place: |
    I didn't get in.
    rejected by all five unis
    The thin envelope came from the one place she really wanted.
    When I heard that I had no place to study medicine.
    My top choice has said no.
    He missed his offer and the college wouldn't take him.
    They had many strong applicants this year, and I wasn't one.
  lose a scholarship: |
    My average dipped and they've taken my funding away.
    bursary went to someone else
    The injury cost him his athletic award.
    They won't be covering my tuition next year.
    Her stipend was withdrawn halfway through the degree.
    The grant panel turned us down.
    My aid package has been slashed.
  drop out of studies: |
    I handed in my student card and went home without a degree.
    leaving uni, couldnt make it work
    She had to quit school at fifteen to look after her brothers.
    I withdrew in my third year and never went back.
    He abandoned the doctorate after five years.
    When I had to give up college for lack of money.
    I won't be finishing the course.
  have a paper rejected: |
    Eight months in review and the journal said no.
    reviewer 2 strikes again, rejected
    The editor returned her article within a day.
    My supervisor says the whole thesis must be done again.
    His abstract didn't make the conference.
    That's the fourth journal to turn it down.
    The examiners sent my dissertation back as unacceptable.
  fall behind in class: |
    They're on chapter nine and I'm still lost in four.
    six lectures behind and counting
    Everyone else seemed to follow, and she just copied the board.
    I missed two weeks and can't catch up.
    He hadn't understood a maths lesson since October.
    The course is moving too fast for me.
    My unfinished assignments keep stacking up.
  study in vain: |
    Three weeks of revision and none of it came up.
    studied harder than ever and got the same grade
    She had learned the wrong unit by heart.
    All those nights in the library, for a fail.
    I did every past paper and it made no difference.
    He gave up his whole summer to prepare and still fell short.
    When my hard work for the test came to nothing.
  fall short of parents' hopes: |
    Dad read my results and just left the room.
    how do i tell my mum i failed, she worked 2 jobs for this
    They wanted a doctor and got me.
    She pushed the report to the bottom of her bag before going in.
    "We expected more of you," his mother said quietly.
    My parents paid for all that schooling and I let them down.
    Even a B is never enough at home.
  have an experiment fail: |
    Six months of cultures, all contaminated.
    gel is blank again
    Her results wouldn't replicate.
    The freezer thawed and took my samples with it.
    Another group published our finding last week.
    He ran it a ninth time and got only noise.
    The data show nothing, so my whole study is a bust.
  academic ordeal: |
    This term is going to test me to the limit.
    so much pressure at school rn
    The hardest part of the course still lay before her.
  have an exam coming: |
    Chemistry is at nine tomorrow and my stomach's in knots.
    finals in 3 days
    She lay awake going over dates for the morning's paper.
    I sit the bar next week.
    His whole future hung on Thursday's test.
    The days before my entrance examination.
    Two midterms on Monday, pray for me.
  enter the exam room: |
    We filed in past the rows of single desks.
    outside the hall, they're calling us in
    "You may turn over your papers," and her hand shook.
    I found my seat number and my mouth went dry.
    He waited in the corridor to be called for the oral.
    When the invigilator began giving out the questions.
    Phones in the box, doors closing, here we go.
  be unprepared for an exam: |
    The test is in the morning and I haven't opened the book.
    i know literally nothing and its in 2 hrs
    She had covered three topics of twelve.
    I skipped most of the lectures and now the final's here.
    He walked towards the hall without a minute's revision behind him.
    There's no way I can learn all this by tomorrow.
    When I had to sit a paper I had done no work for.
  go blank in an exam: |
    I turned the page over and everything I knew was gone.
    knew it all last night, couldnt recall one formula
    She stared at question one for twenty minutes.
    The examiner asked and my head was empty.
    His pen hovered, and not a date would come.
    I froze in the test and couldn't think.
    The words on the paper stopped meaning anything.
  run short of exam time: |
    "Five minutes left," and I had a whole essay to go.
    didnt even get to the last page
    She was still scribbling when they took the paper.
    I spent too long on part one and had to guess the rest.
    He looked at the clock with thirty questions unanswered.
    The timer cut me off mid-sentence.
    There was no way to do it all in two hours.
  sit a very hard exam: |
    That paper was nothing like the practice ones.
    what WAS question 6
    People came out of the hall grey-faced.
    Even the best in our class couldn't do half of it.
    Each question was worse than the one before, she found.
    The physics final was a bloodbath.
    I've never seen a test so difficult.
  wait for exam results: |
    Marks go up at eight tomorrow.
    refreshing the portal every 30 secs for my grade
    The envelope lay on the table and she couldn't open it.
    Six more weeks until I know if I passed.
    He paced by the noticeboard where the list would be pinned.
    When I was waiting to learn how I had done in my finals.
    Scores are due any minute.
  wait for an admission decision: |
    Decisions come out on Friday at five.
    apps are in, now we wait
    She watched for the postman and a letter from the college.
    I still don't know whether any university wants me.
    His friends had offers, and his page still said "under review".
    We hear about the school place in March.
    The medical school should be writing any day.
  speak before the class: |
    I'm next to present and my knees are going.
    have to do a 10 min talk in front of everyone tmrw
    She counted the paragraphs to see which she'd have to read out.
    The teacher's eye ran down the register and stopped at me.
    He walked to the front with thirty faces watching.
    When I had to recite a poem to the whole form.
    It's my turn to lead the seminar.
  face a thesis defence: |
    On Tuesday three professors get to pick apart five years of my life.
    viva in the morning
    She reread her dissertation, finding a new hole on every page.
    I defend in a week.
    He waited outside while the committee took their seats.
    The external examiner is famous for being tough, and I'm up tomorrow.
    The hour before I had to answer for my thesis.
  have schoolwork due: |
    Three thousand words by midnight and I have the title.
    essay due in 4 hrs lol help
    Her project had to be in by morning and the glue was still wet.
    I've got two lab reports to hand in tomorrow.
    He had known for a month and began the night before.
    The submission box closes at noon.
    My dissertation deadline is Friday and a chapter's missing.
  be summoned by the head: |
    A note came saying the principal wanted me right away.
    just got called to the office over the speaker
    He sat on the bench outside the headmaster's door.
    The dean has asked to see me and won't say why.
    They've phoned my mum to come in to school.
    "Stay behind after class," the teacher told her.
    When I was sent for by the head of year.
  risk failing out: |
    One more F and the university sends me home.
    if i dont pass this resit im out
    She had one term to lift her average or leave.
    The letter says my enrolment is under review.
    He was on his final permitted attempt.
    I need an eighty on the final just to stay in the programme.
    My attendance is so low they may remove me from the course.
  be new at a school: |
    I stood at the classroom door and didn't know one face.
    starting at a different school midyear, everyone already has friends
    She held her timetable and had no idea where room twelve was.
    When we moved and I had to join a strange class.
    He was the only one in the wrong uniform on his first day.
    It's my third school in four years.
    The teacher made me stand up and say where I'd come from.
  get a surprise test: |
    "Books away, take out a sheet of paper."
    wait theres a test TODAY??
    She walked in to find the desks set out for an exam.
    He sprang a quiz on us first thing on Monday.
    Nobody told me we were being assessed this morning.
    Without warning the lecturer handed round questions.
    I thought it was next week until I saw everyone revising.
  slip at school: |
    I did something daft in class today.
    brought the wrong books again
    He had muddled his timetable and it was his own fault.
  miss an exam: |
    I woke at eleven and the paper had started at nine.
    exam was YESTERDAY. i had it down as today
    She reached the hall after the doors were locked.
    I went to the wrong campus and they wouldn't let me sit it.
    His seat stayed empty while he sat on a stalled bus.
    The online test closed before I remembered it.
    When I failed to turn up for my final.
  forget homework: |
    My worksheet is sitting on the kitchen table.
    we had homework??
    Everyone passed theirs forward and he had nothing.
    I uploaded my shopping list instead of the essay.
    She remembered the assignment as the teacher began collecting it.
    It slipped my mind, so it went in two days late.
    When I came to class without the exercises done.
  make a careless exam error: |
    There were questions on the back and I never turned over.
    it said answer TWO and i did one
    She dropped a minus sign and lost ten marks.
    I filled in every bubble one row out.
    He wrote a fine essay on the wrong poem.
    I realised on the bus that I'd read "increase" as "decrease".
    I knew the answer and ticked the other box.
  neglect one's studies: |
    I partied all term and never went to a lecture.
    gamed all week instead of revising, my own fault
    She had let the reading slide since October.
    I wish I'd tried at school.
    He spent his afternoons in the park when he should have been in class.
    My textbooks are still in their wrapping.
    I wasted the year my parents paid for.
  cheat in an exam oneself: |
    I had the formulas written on my arm.
    looked at her paper for half the answers, not proud
    The essay I handed in wasn't mine.
    He slid the phone from his sleeve and looked it up.
    When I used hidden notes in a test and got the top mark.
    I paid someone to do my coursework.
    She had seen the questions beforehand and told nobody.
  be caught copying: |
    The invigilator lifted my pencil case and there were the notes.
    plagiarism checker got me, 80% match
    The teacher laid their two identical essays side by side.
    My paper was taken away in front of the whole hall.
    She looked up from her neighbour's answers into the examiner's eyes.
    When I was found with a crib during the test.
    He was marched out with the phone still in his hand.
  give a wrong answer in class: |
    I put my hand up, said it loudly, and it was completely wrong.
    said orgasm instead of organism in bio
    The room roared at his answer.
    I called the teacher Mum.
    She got the easy sum wrong on the board with everyone watching.
    When I was asked a simple question in the seminar and talked nonsense.
    I sat ten minutes in the wrong lecture and had to climb out past everybody.
  be disciplined at school: |
    I've got to stay an hour after school on Friday.
    got sent out for talking
    He was made to write a hundred lines.
    The teacher took my phone and put me in isolation.
    She stood facing the wall until the bell.
    They've banned me from the trip for misbehaving.
    When I was kept in at break as a punishment.
  be expelled from school: |
    They told me to empty my locker and not come back.
    suspended for two weeks
    He was thrown out of his third school at fourteen.
    The governors have excluded her permanently.
    The university has removed me for misconduct.
    When I was sent down in my second year.
    The head said there was no longer a place for him there.
  injustice at school: |
    The school treated me very unfairly.
    the rules here only apply to some of us
    The college changed the requirements after she had met them.
  be marked unfairly: |
    We wrote the same answer, and she got full marks while I got half.
    lost 10 points for using a different method, answer was RIGHT
    He graded my essay down because he disagrees with it.
    Her paper had plainly not been read before it was given a C.
    I met every point on the rubric and still got a D.
    When a teacher gave me less than my work had earned.
    The examiner added it up wrong and refuses to change it.
  be accused of copying: |
    I wrote every word and she says it's too good to be mine.
    detector says my own essay is ai
    He was given zero for cheating when he had done no such thing.
    The boy behind copied me and I'm the one on trial.
    They've reported me for plagiarism over a properly cited quote.
    When the teacher claimed I'd looked at my neighbour's test.
    "Who really did this?" he asked of her own drawing.
  be tested on what was not taught: |
    Half the paper was on a chapter he told us to skip.
    we never did ANY of that in class
    The exam bore no relation to the lectures.
    She searched her notes afterwards and the topic wasn't there.
    We were examined on next year's material.
    The revision sheet listed ten things and none came up.
    They asked about a book that wasn't on the course.
  see a teacher play favourites: |
    The same three kids get picked for everything.
    she talks, nothing. i whisper, detention
    His darlings could hand work in whenever they liked.
    That teacher has had it in for me since September.
    The professor only has time for the students he likes.
    The coach's pet got the lead part again.
    She was always the one he blamed, whoever had done it.
  be punished with the whole class: |
    One boy threw a rubber and all thirty of us lost our break.
    whole class has detention bc of two idiots
    Nobody owned up, so the trip was cancelled for everyone.
    She had sat silent and was kept in with the rest.
    We all got extra homework for something I wasn't even there for.
    The entire year is banned from the field over one fight.
    They made every one of us run laps for his lateness.
  be shamed by a teacher: |
    She held up my work as an example of what not to do.
    prof called my question stupid in front of 200 ppl
    The master announced his mark and waited for the laughter.
    My teacher said I'd never amount to anything.
    He mimicked my stammer for the class.
    When the lecturer ripped my drawing off the wall.
    She was made to stand while he listed her mistakes.
  be beaten by a teacher: |
    We got the strap for every wrong answer.
    a teacher slapped my son today
    The master brought the cane down on his palm six times.
    She rapped my knuckles until they bled.
    I remember being dragged to the front by my ear.
    When the headmaster thrashed me for being late.
    He threw the board duster at her head.
  carry a group project: |
    Four names on it and I wrote every page.
    group chat silent, due tomorrow, guess its me again
    Her teammates turned up only to collect the grade.
    My partner's contribution was the title slide.
    He stayed up doing the other three sections as well as his own.
    They all get my A for doing nothing.
    None of the others came to a single meeting about the assignment.
  have one's schoolwork copied: |
    I lent him my essay and he handed it in as his.
    girl next to me is literally copying my test
    She found her own paragraphs in a classmate's report.
    He took a photo of my homework and sent it to everyone.
    My lab results turned up in someone else's write-up.
    When a friend lifted my answers and got a better mark.
    Another student submitted my code with the names changed.
  see classmates cheat: |
    Half the row had their phones out under the desk.
    they all had the answers beforehand and i actually studied
    She watched him unroll a crib from his pen.
    People in my year openly buy their essays.
    The top scorer had someone else sit the test.
    When I saw students passing notes in the final and getting away with it.
    The questions were being sold the night before.
  be refused an extension: |
    I sent a hospital note and he said a deadline's a deadline.
    asked for ONE extra day, nope
    Her essay was two minutes late and they wouldn't mark it.
    My grandmother died and I still have to submit on Monday.
    They won't let me make up the test I missed with flu.
    His plea for more time was turned down flat.
    The department rejected my mitigating circumstances.
  be bullied at school: |
    They waited for me by the gates every afternoon.
    same girls threw my bag in the toilet again
    The bigger boys tripped him in the corridor daily.
    I was called names all through secondary school.
    She hid in the library so they couldn't get at her.
    Kids in my class made a page just to mock me.
    When older pupils held me down and took my shoes.
  be left out at school: |
    Everyone paired up and I was left standing.
    ate in the toilets again, no table wants me
    He was the last one against the wall when teams were chosen.
    The whole class was invited except her.
    I walk round the playground by myself.
    Nobody saves me a seat.
    They moved their desks away when I sat down.
  have a teacher who does not teach: |
    He puts on a video and looks at his phone.
    prof cancelled again and answers no emails
    We've had to learn the whole course from the internet.
    Ask her anything and she says it's in the book.
    Our essays from October still haven't been marked.
    The lecturer arrived late, rambled and explained nothing.
    My supervisor hasn't read a page in six months.
  have one's notes kept: |
    She borrowed my folder in March and the exam is tomorrow.
    he still has my notes and isnt replying
    My classmate left my revision cards on a train.
    I helped her all year and she won't show me one lecture's worth.
    His notebook came back with pages missing.
    When a friend held on to my textbook right through finals.
    They never gave back the summaries I lent them.
  school drudgery: |
    School is the same dull round every day.
    so bored of studying
    Term dragged on, worksheet after worksheet.
  sit through a long lecture: |
    Two hours of a man reading his own slides.
    this class will never end
    She counted ceiling tiles while the professor went on.
    Half the room was asleep by the second diagram.
    Double maths felt like a week.
    I looked at the clock and only four minutes of the lesson had passed.
    His monotone filled the hall until noon.
  have piles of homework: |
    Three essays, a lab and sixty pages, all for Monday.
    every teacher thinks theirs is the only class
    She did worksheets from tea until bedtime.
    There goes my weekend, buried in assignments.
    They've set us work for every day of the holiday.
    His bag was bursting with things to be done by morning.
    I finish one problem set and two more are posted.
  study through the night: |
    It's 4am and I'm on my fifth coffee and ninth chapter.
    birds are singing and im still revising
    She saw the sun come up over her flashcards.
    No sleep, just thermodynamics.
    He stayed in the library until the cleaners came at dawn.
    I'm trying to force a term's work into one night.
    We swotted till morning and went straight to the hall.
  go back to school unwillingly: |
    Summer's over and it's uniform again tomorrow.
    pls dont make me go to class
    He trailed towards the gates as slowly as he could.
    Term starts on Monday and I'd rather do anything else.
    Who schedules a lecture at eight in the morning?
    She pulled the covers over her head at the word school.
    The break went too fast and now it's lessons again.
  be shut out of a class: |
    The one course I need to graduate filled in two minutes.
    47th on the waitlist for bio
    Her two required modules are at the same hour.
    The system dropped me from the seminar and now there's no room.
    He wasn't allowed to enrol without a form nobody had mentioned.
    Every section was taken before my registration slot opened.
    They've cancelled the option I came here to study.
  release from study: |
    No more studying for a while.
    can finally read a book for fun
    The weight of schoolwork was off her at last.
  finish exams: |
    Pens down on the very last paper.
    FINALS ARE DONE
    She walked out of the hall and dropped her notes in the bin.
    That's the last test I'll ever sit.
    Nine exams in two weeks, all behind me.
    They ran from the final paper straight to the beach.
    Nothing left to revise!
  hand in a big assignment: |
    Twelve thousand words, bound and delivered.
    just hit submit on my diss
    She laid the thesis on the office counter and felt a stone lighter.
    The portfolio is in, with an hour to spare.
    His final project was out of his hands at last.
    I've turned in the paper that ate my semester.
    Coursework gone, I'm going to bed.
  break up for the holidays: |
    The bell went and six weeks of summer began.
    no school till september!!
    The children poured through the gates, ties in the air.
    We finish at noon and that's it for the year.
    Spring break starts now.
    She stacked the chairs for the last time until January.
    Term's done and I'm heading home.
  have class called off: |
    The radio read out our school among the closures.
    prof is sick, no 9am, back to bed
    A note on the door said there'd be no lesson today.
    The boiler broke, so they sent us all home.
    We got a free period because the teacher never came.
    He woke to deep snow and no school.
    This afternoon's lab is off!
  be given more time for schoolwork: |
    She said I can hand it in next week instead.
    deadline moved to monday, im saved
    The test has been pushed back a fortnight.
    His tutor allowed him another ten days.
    They're letting me sit it again without penalty.
    My request for extra time on the essay was granted.
    The professor gave the whole class the weekend to finish.
  find an exam easy: |
    Everything I'd revised came up.
    done in 30 mins, that was a gift
    She turned the paper over and nearly laughed, it was so simple.
    The test was far gentler than the mocks.
    He had time to check it all twice.
    Not one question gave me trouble.
    The final was a piece of cake.
  be praised by a teacher: |
    She read my story to the class as the best she'd had.
    prof said i should think about a phd!!
    "Excellent work," the master wrote, and he never wrote that.
    My tutor told me I have a real gift.
    Her painting was pinned up for everyone to see.
    When the lecturer said mine was a first-rate question.
    I got a note home saying how well I'd done.
  be backed by a teacher: |
    He gave up his lunch breaks until I understood fractions.
    my tutor fought the board for me
    One teacher told her she could go to college, and filled in the forms with her.
    She noticed I was struggling and quietly made time.
    My professor wrote me a wonderful letter.
    He never gave up on me when the rest of the school had.
    The librarian paid his exam fee herself.
  be helped by a classmate: |
    She sent me all her notes from the week I was ill.
    my friend explained it in 5 mins and saved my grade
    A boy in his row stayed behind to take him through the sums.
    My roommate quizzed me every night before the test.
    He proofread my whole dissertation for nothing.
    The study group got her through statistics.
    Someone lent me a calculator just as the exam began.
  see a pupil flourish: |
    The boy who couldn't read in September finished a book today.
    every one of my year 11s passed
    A former student wrote to say she's a surgeon because of my class.
    She watched her shyest pupil win the debate.
    I saw it click for him this morning.
    My first doctoral student has her own lab now.
    His beginners played the whole piece without a slip.
  start university: |
    The car's packed and I move into halls tomorrow.
    first day as a college student!
    She pinned up her posters and went to find the lecture theatre.
    At forty I'm beginning the degree I always meant to do.
    Orientation is next week and I've met my roommate online.
    He stepped onto campus with everything ahead of him.
    Got my student card, it all starts Monday.
  go to study abroad: |
    In August I fly out for a year at a university overseas.
    exchange confirmed, six months by the sea!
    She had her student visa and a phrase book.
    I'm doing next term in another country.
    His host family had written, and he left in a week.
    I'll be taking my classes on the other side of the world.
    Packing for two semesters at our partner college.
  have graduation near: |
    Three more weeks and I'll have a degree.
    gown just arrived!!
    She had booked the tickets for her parents to see her walk.
    One last class stands between me and the ceremony.
    Commencement is on Saturday.
    He could see the end of five years' study.
    This time next month we'll be graduates.
  have a school outing ahead: |
    We're going to the zoo with the class tomorrow!
    prom is saturday and my dress is here
    He had packed his lunch for the museum trip two days early.
    The coach leaves for camp at seven.
    She's been asked to the leavers' ball.
    Permission slip signed, theme park on Friday.
    Only a week until our year goes skiing.
  part from schoolfriends: |
    We signed each other's shirts and went our separate ways.
    last lunch at our table ever
    After seven years together the class was scattering.
    My housemates have all gone and the degree is over.
    She hugged her old teacher at the gate for the last time.
    We're off to different colleges and it won't be the same.
    He looked round the empty classroom where they'd all grown up.
  be gripped by a subject: |
    One lecture on black holes and I've borrowed five books.
    cant stop reading about the bronze age, its not even assigned
    She stayed behind every week with more questions.
    I want to know everything about how cells work.
    The hour flew by and he wished the seminar were longer.
    This module has me looking things up at midnight for fun.
    The more grammar I learn, the more I want to.
  remember one's schooldays: |
    The smell of poster paint takes me right back to infant class.
    found my old yearbook, we were babies
    He could still hear the bell and the rush for the field.
    We used to share chips on the wall after lessons, and I miss it.
    Those college years were the best of my life.
    She walked past her old school and stood a while at the railings.
    I often think of our little classroom with the stove.
  be outshone by a classmate: |
    She never studies and beats me every time.
    he got into my dream school and i didnt
    His friend's A lay on the desk beside his own C.
    I wish I had half her brains.
    Everyone's posting their offers and I have none.
    The prize I'd worked for went to the boy who gets everything.
    Why does it come so easily to them?
  see one's child do well at school: |
    His teacher says he's the best reader in the class.
    my girl got straight As!!
    Our son has won a place at university.
    She stuck her daughter's certificate on the fridge and rang everyone.
    Parents' evening was nothing but praise.
    My youngest got full marks in spelling.
    He watched his boy go up for the maths prize.
  see one's child struggle at school: |
    My son is eight and still can't read a page.
    she cries over her homework every night and i cant fix it
    The teacher says he's slipping further behind.
    Our daughter begs not to be sent in each morning.
    He watched his boy try so hard and fail again.
    Another call from school about her grades.
    My kid thinks he's stupid because of those tests.
  course is well taught: |
    The instructor makes hard ideas seem simple.
    best class ive ever taken, learned so much
    Every lesson builds neatly on the last.
    Her lectures were so clear that nobody needed the book.
    Useful examples, quick feedback and a good pace.
    He brings history to life.
    I came knowing nothing and left able to do it.
  face an unruly class: |
    I spent the whole lesson asking them to sit down.
    year 9 were feral today
    Paper flew the moment she turned to the board.
    Not one of my students would put their phone away.
    They talked over him until he gave up.
    Thirty children shouting and no teaching done.
    A pupil swore at me and the rest cheered.
