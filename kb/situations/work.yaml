# Working life: finding and losing jobs, bosses, colleagues, workload and business.
source: model-written
situations:
  # Getting on
  career success: {is: achieving something}
  get a job: {is: career success, feel: 0.8 joy 0.85 pride 0.4 anticipation 0.25, say: get|land the job; i find job; land <job>; offer me job|position|role; job offer; hire me; get hired}
  get a dream job: {is: career success, feel: 0.9 joy 0.9 pride 0.5, say: get|land my dream job; job i always want; get paid to do what i love}
  get an internship: {is: career success, say: get|land internship|apprenticeship|placement; offer me internship|apprenticeship; accept me for internship}
  be promoted at work: {is: career success, feel: 0.8 joy 0.85 pride 0.7, say: get|earn promotion; get promoted; promote me; offer|give me promotion; make me manager|supervisor|director}
  see a loved one get on at work: {is: career success, feel: 0.7 joy 0.75 pride 0.6, say: <loved one> get|find job; <loved one> get promoted|promotion; <loved one> get raise}
  get a pay rise: {is: career success, say: get raise; get pay rise|raise|increase; give me raise; raise|increase|double my salary|pay|wage}
  get a work bonus: {is: windfall gain, say: get|receive my bonus; <superior> give me bonus; christmas bonus; year end bonus}
  be made permanent: {is: career success, feel: 0.7 joy 0.75 trust 0.3, say: make me permanent; get permanent contract|position; pass probation; get tenure; renew|extend my contract}
  do well in an interview: {is: career success, feel: 0.6 joy 0.6 anticipation 0.4 optimism 0.6, say: interview go well; <acing verb> interview; get second interview}
  be called to interview: {is: treat ahead, feel: 0.5 anticipation 0.7 joy 0.5 hope 0.5, say: get|land interview; invite|call me for|to interview; shortlist me; recruiter call me}
  be praised at work: {is: career success, feel: 0.7 joy 0.75 pride 0.6 trust 0.25, say: <superior> thank|<praising verb> me; praise|recognise|recognize my work; employee of the month|year; good|glowing performance review}
  close a deal: {is: career success, say: close deal|sale; <winning verb> client|contract|account; sign new client; win bid|tender}
  hit a work target: {is: career success, say: hit|<outdoing verb> my target|quota; meet deadline; finish ahead of schedule; finish under budget}
  finish a big project: {is: career success, say: finally finish|complete project; project be success; launch go smoothly|well; hard work pay off}
  give a good presentation: {is: career success, say: presentation|pitch|talk go well; nail presentation|pitch; client love my idea|design|work}
  have an idea taken up: {is: career success, say: approve|accept my proposal; adopt my idea|suggestion; get green light; get go ahead}
  see a business thrive: {is: career success, say: my business take off; business be booming; make my first sale; get my first customer|client; turn profit}
  earn a first wage: {is: career success, say: my first paycheck|salary|wage|payslip; my first pay cheque; earn my own money}
  get a generous tip: {is: windfall gain, say: leave me big|huge|generous tip; customer tip me; get big|huge tip}
  retire after a career: {is: happy occasion, feel: 0.55 joy 0.6 anticipation 0.3, say: retirement party; finally retire; retire early}

  # What lies ahead
  new chapter at work: {is: fresh start}
  start a new job: {is: new chapter at work, say: start new job|role|position; first day at new job; first day of work; accept offer|position; join new company|team}
  start a business: {is: new chapter at work, say: start|launch|open my own business|company|shop; be my own boss; go freelance; our grand opening}
  change career: {is: new chapter at work, say: change|switch careers; new career; retrain as; hand in my notice}
  apply for a job: {is: awaiting news, feel: 0.1 anticipation 0.6 hope 0.4, say: apply for <job>; send my cv|resume; submit job application; put in for promotion|transfer}
  wait to hear about a job: {is: awaiting news, say: wait to hear about <job>; hear back about <job>; wait for offer; in line for promotion; up for promotion}
  have leave coming: {is: treat ahead, say: book time|week off; approve my leave|vacation|pto; last shift before <holiday>; out of office be on; count down to retirement}
  test at work: {is: ordeal ahead}
  face a job interview: {is: test at work, say: interview tomorrow|today; before job interview; prepare for interview; on my way to interview; face interview panel}
  face a work presentation: {is: test at work, say: presentation|pitch tomorrow; present to board|executives; have to give presentation|speech}
  be called in by the boss: {is: test at work, feel: -0.35 fear 0.65 anxiety 0.6, say: <superior> call me into office; boss|manager want to talk|see; meeting with hr; hr call|email me}
  face a review at work: {is: test at work, say: review|appraisal|audit|inspection tomorrow; performance review come up; ask for raise}
  have a deadline looming: {is: test at work, feel: -0.35 fear 0.45 anticipation 0.25 anxiety 0.6, say: deadline loom|approach; tight deadline; deadline tomorrow|tonight; behind schedule}
  have a job at risk: {is: test at work, feel: -0.55 fear 0.75 sadness 0.25 anxiety 0.6, say: job on the line; job at risk; rumour|rumor of layoffs|redundancies; layoffs|redundancies be coming; threaten to <dismissing verb> me; company be downsizing}
  get a warning at work: {is: test at work, feel: -0.55 fear 0.55 anger 0.35 sadness 0.3, say: written|final warning; <superior> write me up; performance improvement plan; disciplinary hearing|meeting}
  be out of one's depth at work: {is: being helpless, feel: -0.5 fear 0.65 sadness 0.3 anxiety 0.5, say: out of my depth; in over my head; throw me in at deep end; give me no training}

  # Losing work
  career setback: {is: setback}
  lose a job: {is: career setback, feel: -0.7 sadness 0.7 fear 0.4 anger 0.25, say: lose my <job>; out of job; terminate my employment|contract; clear out my desk; get pink slip}
  be fired from a job: {is: lose a job, feel: -0.7 sadness 0.55 anger 0.55 fear 0.3, say: <dismissing verb> me; get fired|sacked|canned; get the sack; dismiss me from <job>; let me go from <job>}
  be laid off: {is: lose a job, say: lay me off; get laid off; make me redundant; eliminate|outsource my position|job|role; furlough me}
  see a loved one lose work: {is: hard times, say: <loved one> lose <job>; <loved one> get fired|sacked; lay off <loved one>; make <loved one> redundant}
  be out of work: {is: hard times, feel: -0.6 sadness 0.6 fear 0.35 pessimism 0.3 despair 0.3, say: out of work; can not find job|work; still unemployed|jobless; on the dole; nobody hire me; still look for job}
  be turned down for a job: {is: being rejected, say: not get <job>; turn me down for <job>; reject my application; rejection letter|email; go with another candidate; regret to inform}
  hear nothing from employers: {is: being rejected, feel: -0.5 sadness 0.55 anger 0.35 pessimism 0.4, say: recruiter ghost me; not hear back after interview; not get single interview; no reply to my applications}
  do badly in an interview: {is: career setback, say: interview go badly; <failing verb> interview; mess|screw up interview; freeze in|during interview}
  have a job offer withdrawn: {is: career setback, feel: -0.7 sadness 0.65 anger 0.5 surprise 0.3, say: rescind|withdraw offer; job fall through; not renew my contract}
  be demoted at work: {is: career setback, feel: -0.6 sadness 0.55 anger 0.5 shame 0.3, say: demote me; get demoted; take me off project; strip me of duties|responsibilities}
  have pay cut: {is: career setback, feel: -0.6 anger 0.5 sadness 0.45 fear 0.3, say: pay cut; cut|reduce my pay|hours|salary|shifts; pay|wage freeze; not get bonus}
  get a bad appraisal: {is: career setback, say: bad|poor|negative performance review; miss my target|quota; <superior> criticise|criticize my work}
  have a project scrapped: {is: career setback, feel: -0.5 sadness 0.5 anger 0.4, say: <cancelling verb> project; reject my proposal|pitch; shoot down my idea; months of work wasted}
  lose a client: {is: career setback, say: lose client|contract|account; deal fall through; client|investor pull out}
  see a business fail: {is: loss, feel: -0.7 sadness 0.75 fear 0.35, say: my business fail; company|business go under|bust; go out of business; have to close my shop|business|restaurant; lose my business}
  see a colleague leave: {is: parting, say: <colleague> be leaving; say goodbye to colleagues|coworkers; my last day at work; work bestie leave|quit}
  be stuck in a job: {is: hard times, feel: -0.5 sadness 0.55 disgust 0.25 pessimism 0.5, say: dead end job; stuck in <job>; career go nowhere; no room for advancement|growth}
  burn out at work: {is: hard times, feel: -0.6 sadness 0.55 anxiety 0.4, say: cry at work; job drain|kill me; no work life balance; sign me off with stress}
  miss family life for work: {is: misfortune, say: have to work on christmas|thanksgiving; work on my birthday; miss <celebration> because of work; work keep me away}

  # Being wronged
  injustice at work: {is: unfair treatment}
  be passed over at work: {is: injustice at work, feel: -0.6 anger 0.65 sadness 0.5 envy 0.35, say: pass me over for promotion; not get promotion; deny me promotion; promote <someone> over me; promotion go to someone else}
  have credit stolen: {is: injustice at work, say: take credit for my work|idea; steal my idea; take all the credit; pass off my work; not give me credit}
  be underpaid at work: {is: injustice at work, say: pay me less; pay peanuts; below minimum wage; <refusing verb> me raise; not get raise; overworked and underpaid}
  go unpaid for work: {is: being cheated, say: not pay me; not get paid; withhold|dock my pay|wages|salary; unpaid overtime|wages|invoice; keep|steal our tips; paycheck|salary be late}
  be dismissed unjustly: {is: injustice at work, say: <dismissing verb> me for no reason; <dismissing verb> me without warning|notice; unfair|wrongful dismissal|termination; <dismissing verb> me by|over text|email; force me to resign|quit}
  be refused time off: {is: injustice at work, say: cancel|<refusing verb> my leave|pto; not give me day|time off; not let me take break; make me work while sick}
  be made to work extra: {is: injustice at work, say: make me work late|overtime|weekend; make me stay late; call me in on day off; mandatory|forced overtime}
  have work dumped on one: {is: injustice at work, say: dump work on me; do one's job for <someone>; pick up one's slack; leave me all the work; do work of <number> people}
  have shifts changed without notice: {is: injustice at work, say: change my shift|rota|schedule without; <superior> change my shift|rota|schedule; schedule me on day off}
  see favouritism at work: {is: injustice at work, feel: -0.6 anger 0.65 disgust 0.5 outrage 0.4 envy 0.2, say: boss|manager play favourites|favorites; get job through connections; hire one's own relative|child; job go to boss's friend|relative}
  train one's replacement: {is: injustice at work, say: train my replacement; replace me with someone cheaper|younger; give my job to <someone>}
  go unthanked at work: {is: being ignored, say: my work go unnoticed; get no recognition; nobody notice|appreciate my work|effort; thankless job|task}
  be shouted at by the boss: {is: being insulted, say: boss|manager|supervisor <shouting verb> at me; <superior> tell me off; <superior> chew me out; <superior> reprimand|berate me}
  be watched over at work: {is: mistreatment, say: micromanage me; breathe down my neck; <superior> be on my back|case; time my breaks}
  be undermined by a colleague: {is: being betrayed, say: <colleague> undermine|sabotage me; go over my head to; report me to boss|manager|hr; <colleague> complain about me; sabotage my work}
  be shut out at work: {is: being ignored, say: leave me out of meeting|loop; ignore my suggestion|input; hr do nothing; management not listen|care}
  be harassed at work: {is: mistreatment, feel: -0.8 disgust 0.65 anger 0.65 fear 0.45, say: <superior> hit on me; <superior> make pass at me; harass me at work; hostile|toxic workplace; toxic work environment}
  be abused by a customer: {is: being insulted, say: customer|client swear|<shouting verb> at me; rude customer|client; customer throw <something> at me; leave no tip}
  have a colleague who shirks: {is: inconsiderate behaviour, say: <colleague> slack off; not pull one's weight; <colleague> do nothing; <colleague> call in sick again; not show up for shift}
  have lunch taken at work: {is: inconsiderate behaviour, say: <someone> steal|eat my lunch; microwave fish; take last coffee without}
  watch a colleague fawn: {is: moral offence, feel: -0.5 disgust 0.7 anger 0.3 contempt 0.6, say: suck up to <superior>; kiss up to <superior>; lick one's boots; brown nose}
  clash with a colleague: {is: quarrelling, say: argue|clash with <colleague>; argument with <superior>; office politics; storm out of meeting}
  walk out of a job: {is: quarrelling, feel: -0.4 anger 0.65, say: quit on the spot; walk off job; resign in protest; tell <superior> to shove it}
  have demands keep changing: {is: hassle, say: move goalposts; client change one's mind again; last minute changes; have to redo everything; scope creep}

  # Slips
  slip at work: {is: own mistake, feel: -0.5 sadness 0.35 fear 0.4 remorse 0.4 shame 0.35}
  make a mistake at work: {is: slip at work, say: mess|screw up at work; make mistake at work; cost company money; i break production}
  miss a deadline: {is: slip at work, say: miss deadline; blow deadline; not finish report on|in time}
  be late for work: {is: slip at work, say: late for|to work; late for my shift|meeting|interview; sleep through my alarm; forget about meeting}
  flounder in a presentation: {is: loss of face, say: presentation|pitch go badly; freeze during presentation|speech; stumble over my words; lose my train of thought}
  have to dismiss someone: {is: misfortune, feel: -0.5 sadness 0.55 guilt 0.4, say: i have to fire <someone>; i have to lay off; have to let staff|employee go}

  # The grind
  work drudgery: {is: tedious time}
  sit in endless meetings: {is: work drudgery, say: back to back meetings; meeting could have been email; meeting drag|overrun; stuck in meeting; meetings all day}
  do monotonous work: {is: work drudgery, say: same thing every day; mountain|pile of paperwork; nothing to do at work; watch the clock; shift drag}
  return to work unwillingly: {is: work drudgery, feel: -0.3 sadness 0.35 disgust 0.25, say: not want to go to work; back to the grind; have to work tomorrow; have to go back to work}
  be swamped with work: {is: hassle, feel: -0.45 anger 0.3 sadness 0.25 fear 0.25 anxiety 0.45, say: swamped with|at work; drown|bury in work|emails; too much work; work pile up; snowed under; short staffed}
  work long hours: {is: hassle, feel: -0.35 sadness 0.3 anger 0.3, say: work double shift; stuck at work|office; work through lunch; no day off; work all weekend}
  be contacted out of hours: {is: hassle, say: <superior> call|text|email me at midnight|night; <superior> call me on <holiday>; work email on weekend; page me at night}
  work in unsafe conditions: {is: peril, feel: -0.6 fear 0.65 anger 0.45, say: unsafe working conditions; no safety equipment|gear; no protective equipment|gear; expose to asbestos}

  # Relief and good company
  release from work: {is: trouble over}
  get time off work: {is: release from work, say: have day off; get day|afternoon|week off; no work tomorrow|today; leave work early; done with work for week}
  leave a bad job: {is: release from work, say: finally quit my job; quit|leave toxic job; never have to work there again}
  keep one's job: {is: release from work, say: my job be safe; survive layoffs|cuts; get my job back; reinstate me}
  be backed by the boss: {is: being helped, say: <superior> back|support|defend me; <superior> have my back; <superior> go to bat for me; supportive boss|manager}
  be covered by a colleague: {is: being helped, say: cover my shift; <colleague> cover for me; <colleague> help me; swap shifts with me; <colleague> pitch in}
  be mentored at work: {is: being helped, say: take me under one's wing; show me the ropes; mentored me; put in good word for me; recommend me for <job>}
  be given responsibility: {is: proof of trust, feel: 0.6 trust 0.65 joy 0.45 pride 0.5, say: put me in charge; trust me with project; ask me to lead; give me free rein; take chance on me}
  work in a close team: {is: relying on someone, feel: 0.65 trust 0.75 joy 0.45, say: team pull together; work well together; supportive colleagues|coworkers|team; colleagues|coworkers be like family}
  be celebrated by colleagues: {is: pleasant surprise, say: <colleague> throw me party; <colleague> bring me cake|flowers; <superior> buy us lunch}
  hear of a sudden departure: {is: unexpected event, say: <superior> suddenly quit|resign; <colleague> quit out of nowhere; resign with immediate effect}
  do as the boss says: {is: giving way, say: follow orders; do what <superior> say; keep my head down; toe the line}
  # Meaning and standing
  find one's work worthwhile: {is: simple pleasure, feel: 0.65 joy 0.65 pride 0.45 trust 0.2}
  watch peers get ahead: {is: misfortune, feel: -0.4 sadness 0.45 anger 0.2 envy 0.75}
  leave colleagues in the lurch: {is: own wrongdoing, feel: -0.4 sadness 0.4 guilt 0.7 remorse 0.4}
  feel a fraud at work: {is: ordeal ahead, feel: -0.4 fear 0.55 sadness 0.25 anxiety 0.6 shame 0.35}
  look back on an old job: {is: simple pleasure, feel: 0.35 joy 0.45 sadness 0.2 sentimentality 0.7}
  employer treats staff well: {is: proof of trust, feel: 0.6 trust 0.65 joy 0.45}
  hear empty words from management: {is: letdown, feel: -0.45 disgust 0.45 anger 0.4 cynicism 0.7}
